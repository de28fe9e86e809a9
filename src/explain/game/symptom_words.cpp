#include "explain/game/symptom_words.hpp"

#include "explain/words.hpp"

#include <fmt/format.h>

#include <array>

namespace hitbox {

const SymptomInfo& info_of(Symptom symptom) {
    // In the order of `Symptom`.
    static constexpr std::array<SymptomInfo, symptom_count> all{{
        {"Sticks to walls", "{mover} lost the part of the move that was free.", "stuck to this side",
         "Only the part of a move that goes into a surface should be lost, and the part along it kept. Move "
         "along one axis at a time.",
         "sticking"},
        {"Catches on seams", "{mover} caught on a seam between two tiles.", "caught on a seam",
         "A tile pushed back through a side that its neighbour covers. Move along one axis at a time, so "
         "that the way out is always the way in.",
         "seams"},
        {"Stops short", "{mover} stopped before it reached what was in the way.",
         "stopped short of this side",
         "Taking a move back leaves a gap, and so does rounding it. Put the box right against the side that "
         "it hit.",
         "sticking"},
        {"Ends inside a solid", "{mover} ended a move inside a solid.", "went in here",
         "A solid was missed, or the way out of one led into another. After the move along each axis, test "
         "every solid at the box's newest position.",
         "seams"},
        {"Thrown to the wrong side", "{mover} went backward, or farther than it wished.",
         "thrown out of this side",
         "The box left a solid by a side that it did not come in by. Let the direction of the move choose "
         "the side, one axis at a time, and take touching for no overlap.",
         "which-side"},
        {"Passes through", "{mover} passed right through a solid.", "passed through this side",
         "The move was longer than the solid is thick, and only its end was tested. Sweep the box along the "
         "whole move, and stop at the first hit.",
         "tunnelling"},
    }};
    return all.at(static_cast<std::size_t>(symptom));
}

std::string wish_and_move(const BoxMove& move, Vec2 end) {
    const Vec2 moved = glm::round((end - corner_of(move.box)) * 1e4) / 1e4; // The question was rounded too.
    return fmt::format("The wish was {wish} and the move was {move}.",
                       fmt::arg("wish", vector_text(move.wish())), fmt::arg("move", vector_text(moved)));
}

} // namespace hitbox
