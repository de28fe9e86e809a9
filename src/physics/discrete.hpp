// The stepper that most first games have: move everything, see what overlaps, then respond. It is simple,
// and it has the faults that the lessons look at: shapes sink into each other before anyone notices, and a
// fast body can jump right over a thin one.
#pragma once

#include "physics/detector.hpp"
#include "physics/step_report.hpp"

namespace hitbox {

class DiscreteStepper {
public:
    void step(World& world, StepReport& report);

private:
    void push_apart(World& world, BodyPair pair, const Contact& contact);
    void respond(World& world, BodyPair pair, StepReport& report);
    void reset_those_that_met(World& world, StepReport& report);

    Detector detector_;
    std::vector<BodyPair> pairs_;
};

} // namespace hitbox
