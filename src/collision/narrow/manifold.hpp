// Contact points. A corner or a curve presses at one point. Two edges press along a stretch, and its two
// ends stand for it; with one point, a box could not lie flat on the floor.
//
//         \   b  /
//          \____/ incident edge        1. The reference edge is the one whose normal is the contact normal.
//       :  x    x  :                   2. The incident edge is the other shape's edge that most faces it.
//       :__________: reference edge    3. Clip the incident edge to the sides of the reference edge.
//       |    a     |                   4. Keep the ends that reach the reference edge.
#pragma once

#include "collision/narrow/separation.hpp"
#include "collision/trace.hpp"

#include <array>
#include <cstdint>

namespace hitbox {

struct ContactPoint {
    Vec2 position{};     ///< Half way between the two surfaces.
    double distance = 0; ///< The signed distance of the surfaces here.
};

/// Up to two contact points.
class Manifold {
public:
    void add(const ContactPoint& point) { points_.at(count_++) = point; }
    /// This takes no branch, since whether a point counts is often a toss-up.
    void add_if(bool counts, const ContactPoint& point) {
        points_.at(count_) = point;
        count_ += counts ? 1 : 0;
    }

    [[nodiscard]] Manifold moved(Vec2 offset) const {
        Manifold result;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            result.points_[i] = {points_[i].position + offset, points_[i].distance};
        }
        result.count_ = count_;
        return result;
    }
    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] const ContactPoint& operator[](std::size_t index) const { return points_[index]; }
    /// Half way between the points, of which there must be one at least.
    [[nodiscard]] Vec2 middle() const { return (points_[0].position + points_[count_ - 1].position) / 2.0; }
    /// There must be one point at least.
    [[nodiscard]] const ContactPoint& deepest() const {
        return points_[points_[count_ - 1].distance < points_[0].distance ? 1 : 0];
    }
    [[nodiscard]] const ContactPoint* begin() const { return points_.data(); }
    [[nodiscard]] const ContactPoint* end() const { return points_.data() + count_; }

private:
    std::array<ContactPoint, 2> points_{};
    std::size_t count_ = 0;
};

using Edge = std::array<Vec2, 2>;

struct ClipStep {
    enum class Kind : std::uint8_t { reference, incident, clip_start, clip_end, keep };
    Kind kind{};
    bool reference_on_a = true;
    Vec2 normal{}; ///< Points out of the reference edge.
    Edge reference{};
    Edge incident{}; ///< What is left of the incident edge after this step.
};

/// The points that face each other along the normal. Where two edges are parallel, the middle ones.
struct NearestPoints {
    Vec2 on_a{};
    Vec2 on_b{};
};

struct ContactPatch {
    NearestPoints nearest;
    Manifold points; ///< Where the surfaces are at most `reach` apart.
};

[[nodiscard]] ContactPatch contact_patch(const Core& a, const Core& b, const Separation& separation,
                                         double reach = 0, Trace<ClipStep> trace = {});

[[nodiscard]] inline NearestPoints nearest_points(const Core& a, const Core& b,
                                                  const Separation& separation) {
    return contact_patch(a, b, separation, -infinity).nearest;
}

[[nodiscard]] inline Manifold contact_points(const Core& a, const Core& b, const Separation& separation,
                                             double reach = 0, Trace<ClipStep> trace = {}) {
    return separation.distance > reach ? Manifold{} : contact_patch(a, b, separation, reach, trace).points;
}

} // namespace hitbox
