// Programs in the style of a first game, right and wrong. A model wrote them; they are not students' work.
// They read a line of text and print one, and use none of Hitbox's geometry.
#pragma once

#include "check/generator.hpp"

#include <functional>
#include <istream>
#include <ostream>

namespace hitbox::check {

struct Beginner {
    std::string name;
    TestSet options;     ///< Those that its author would give.
    std::string mistake; ///< Its title in a report. It is empty for a right program.
    std::function<void(std::istream&, std::ostream&)> answer;
};

std::vector<Beginner> box_and_circle_programs();
std::vector<Beginner> polygon_and_segment_programs();
std::vector<Beginner> bounce_and_sweep_programs();

} // namespace hitbox::check
