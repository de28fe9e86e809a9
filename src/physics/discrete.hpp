// Discrete stepping, as in most first games: move everything, see what overlaps, then respond. The method is
// simple, and has the faults that the lessons look at: shapes sink into each other before anyone notices, and
// a fast body can jump right over a thin one (tunnelling).
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/detector.hpp"

namespace hitbox {

class DiscreteStepper {
public:
    void step(World& world, StepReport& report);

private:
    void push_apart(World& world, BodyPair pair, const Contact& contact);
    void respond(World& world, BodyPair pair, StepReport& report);
    void reset_new_contacts(World& world, StepReport& report);

    Detector detector_;
    ContactTracker tracker_;
    std::vector<BodyPair> pairs_;
};

} // namespace hitbox
