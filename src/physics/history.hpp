// Rewinding. Running the physics backward fails as soon as a bounce has lost energy, so a copy of the world
// is kept now and then, and any step is reached by replaying from the copy before it.
//
//     K-------K-------K---E---K-K-K-K-now      K: a keyframe
//                                              E: a keyframe just after an edit, which no replay could give
//
// When memory is short, keyframes stay close together only just before the present step, wherever that is.
#pragma once

#include "physics/world.hpp"

#include <deque>
#include <functional>
#include <memory>

namespace hitbox {

class History {
public:
    static constexpr std::size_t usual_budget = std::size_t{192} << 20U;

    /// Past `budget` bytes the keyframes are thinned out, and then the oldest are forgotten.
    explicit History(const World& start, std::size_t budget = usual_budget);

    /// Call this after each step, a replayed one too; some of the worlds become keyframes.
    void passed(const World& world);
    /// Call this after the world is changed by hand. All later keyframes are forgotten.
    void edited(const World& world);

    /// The earliest step that can be reached.
    [[nodiscard]] std::int64_t first_step() const { return keyframes_.front().step; }
    /// The step of the last keyframe at or before `step`, or of the first if there is none.
    [[nodiscard]] std::int64_t nearest_step(std::int64_t step) const { return before(step)->step; }
    /// The world of that keyframe.
    [[nodiscard]] World nearest(std::int64_t step) const;
    /// That world or an earlier one, with no edit since and the same bodies. Unlike `nearest`, it copies
    /// nothing.
    [[nodiscard]] const World& whole_before(std::int64_t step) const { return *before(step)->whole; }
    [[nodiscard]] bool has_edit_at(std::int64_t step) const;
    [[nodiscard]] std::size_t bytes() const;

    /// Visits the world at each step from `first` to `last`, bit for bit as it was.
    void replay(std::int64_t first, std::int64_t last, const std::function<void(const World&)>& visit) const;

private:
    /// A world without its lists of bodies, starts and slots, which are most of its bytes and seldom change.
    struct Difference {
        World rest;
        std::vector<Motion> motions;
    };
    /// Its parts are shared, so that a history is cheap to copy. Neighbours share a whole world too.
    struct Keyframe {
        std::int64_t step = 0;
        bool is_edit = false;
        std::shared_ptr<const World> whole;
        std::shared_ptr<const Difference> difference; ///< Null if `whole` is of this very step.
        std::size_t whole_bytes = 0;
        std::size_t difference_bytes = 0;
    };

    [[nodiscard]] std::deque<Keyframe>::const_iterator before(std::int64_t step) const;
    void keep(const World& world, bool is_edit);
    void drop_one(std::int64_t now);

    std::deque<Keyframe> keyframes_;
    std::size_t budget_;
    std::int64_t spacing_; ///< Steps between keyframes, until they are thinned out.
};

} // namespace hitbox
