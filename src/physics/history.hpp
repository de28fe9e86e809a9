// Rewinding. Running the physics backward fails as soon as a bounce has lost energy, so a copy of the world
// is kept now and then, and any step is reached by replaying from the copy before it.
//
//     K-------K-------K---E---K-------K      K: a keyframe
//                     |->|                   E: a keyframe just after an edit, which no replay could give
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

    /// Call this after each step; some of the worlds become keyframes.
    void passed(const World& world);
    /// Call this after the world is changed by hand. All later keyframes are forgotten.
    void edited(const World& world);

    /// The earliest step that can be reached.
    [[nodiscard]] std::int64_t first_step() const { return keyframes_.front().world->steps; }
    /// The last keyframe at or before `step`, or the first if there is none.
    [[nodiscard]] const World& nearest(std::int64_t step) const;
    /// The world as an edit left it at this step; null if there was no edit.
    [[nodiscard]] const World* edit_at(std::int64_t step) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Visits the world at each step from `first` to `last`, bit for bit as it was.
    void replay(std::int64_t first, std::int64_t last, const std::function<void(const World&)>& visit) const;

private:
    struct Keyframe {
        std::shared_ptr<const World> world; ///< Shared, so that a history is cheap to copy.
        bool is_edit = false;
    };

    [[nodiscard]] const Keyframe& before(std::int64_t step) const;
    void keep(const World& world, bool is_edit);

    std::deque<Keyframe> keyframes_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::int64_t spacing_; ///< Steps between keyframes.
};

} // namespace hitbox
