// The broad phase made visible: the structure that it built, and the pairs that it passed on.
//
//     survey.take(world, BroadPhase::grid);       // when the world has changed
//     draw_broad_phase(sketch, survey, choice);   // over the bodies
#pragma once

#include "draw/sketch.hpp"
#include "explain/moment.hpp"

namespace hitbox {

/// One search of a world as it stands. Keep it between frames: it reuses its memory.
class BroadSurvey {
public:
    void take(const World& world, BroadPhase method) {
        asked_for_ = method;
        detector_.detect(world, method);
    }

    /// The counts, the method that ran, and the time of each phase.
    [[nodiscard]] const StepCost& cost() const { return detector_.cost(); }
    /// Whether there were too many bodies for all pairs, so that another method ran in its place.
    [[nodiscard]] bool was_too_many() const { return !can_run(asked_for_, detector_.colliders().size()); }
    [[nodiscard]] const Detector& detector() const { return detector_; }

private:
    BroadPhase asked_for_ = BroadPhase::automatic;
    Detector detector_;
};

/// "All pairs", "Sort and sweep"...
[[nodiscard]] const char* title_of(BroadPhase method);

/// One sentence.
[[nodiscard]] const char* how_it_works(BroadPhase method);

/// "4,999,950,000"
[[nodiscard]] std::string with_commas(std::uint64_t count);

/// A few thousand primitives at most, however many bodies there are. The title says what is left out.
/// `choice` is among the bodies of the surveyed world.
void draw_broad_phase(Sketch& sketch, const BroadSurvey& survey, const Choice& choice = {});

} // namespace hitbox
