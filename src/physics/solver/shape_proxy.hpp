// A body's shape as the solver sees it: convex cores around the centre of mass, worked out once. A core is
// turned only when a neighbour comes near it, so a mask of a thousand pieces costs little more than a box.
#pragma once

#include "geometry/collider.hpp"
#include "physics/body.hpp"
#include "physics/solver/tuning.hpp"

#include <vector>

namespace hitbox::solver {

/// Where a figure stands.
struct Transform {
    Vec2 center{}; ///< Of mass.
    Rotation rotation;
};

/// Where `guest` stands for someone who has moved and turned with `home`.
[[nodiscard]] inline Transform seen_from(const Transform& home, const Transform& guest) {
    const Vec2 axis = unrotate(home.rotation, {guest.rotation.cos, guest.rotation.sin});
    return {unrotate(home.rotation, guest.center - home.center), {axis.x, axis.y}};
}

class ShapeProxy {
public:
    /// A disc is centred on its centre of mass, and a polygon is convex. Neither is thin.
    enum class Kind : std::uint8_t { disc, polygon, other };

    ShapeProxy() = default;
    ShapeProxy(const ShapeProxy&) = delete; // `first_` points into `collider_`.
    ShapeProxy& operator=(const ShapeProxy&) = delete;
    ShapeProxy(ShapeProxy&&) = default;
    ShapeProxy& operator=(ShapeProxy&&) = default;
    ~ShapeProxy() = default;

    [[nodiscard]] bool fits(const Body& body) const;
    void fit(const Body& body);

    [[nodiscard]] Kind kind() const { return kind_; }
    /// Unturned, and measured from the centre of mass.
    [[nodiscard]] const Core& first_core() const { return first_; }
    [[nodiscard]] const MassSpread& spread() const { return spread_; }
    /// Whether impulses can spin it: not an AABB, and not a point.
    [[nodiscard]] bool turns() const { return turns_; }
    /// All of it lies within this distance of the centre of mass.
    [[nodiscard]] double radius() const { return radius_; }
    /// The most that its outline moves for each radian that it turns. Zero for a circle.
    [[nodiscard]] double swing() const { return swing_; }
    /// About the radius of the largest circle inside one of its cores.
    [[nodiscard]] double thickness() const { return thickness_; }
    /// Whether it has next to no inside, like a point or a segment.
    [[nodiscard]] bool is_thin() const { return thickness_ < tuning::skin; }
    [[nodiscard]] bool has_pieces() const { return has_pieces_; }
    [[nodiscard]] std::uint64_t stamp() const { return stamp_; }

    /// Measured from the centre of mass.
    [[nodiscard]] Bounds bounds(Rotation rotation) const;

    /// One core, in coordinates whose (0, 0) is the world's `frame`. Its corners are written into `room`.
    [[nodiscard]] Core core(std::size_t index, const Transform& placement, Vec2 frame,
                            std::vector<Vec2>& room) const;

    /// Calls `visit(index, center, radius)`, in order, with a disc around each core that may come within
    /// `reach` of `point`.
    void for_cores_near(const Transform& placement, Vec2 point, double reach, const auto& visit) const {
        const Vec2 local = unrotate(placement.rotation, point - placement.center) - first_.at;
        search(collider_.all_cores(), local, reach, [&](std::size_t index, const Bounds& box) {
            visit(static_cast<std::uint32_t>(index),
                  placement.center + rotate(placement.rotation, first_.at + center(box)),
                  glm::length(size(box)) / 2);
        });
    }

private:
    void search(const CoreGroup& group, Vec2 point, double reach, const auto& visit) const {
        const Bounds& box = collider_.local_bounds(group);
        if (length_squared(point - glm::clamp(point, box.min, box.max)) > reach * reach) {
            return;
        }
        if (group.count == 1) {
            visit(group.first, box);
            return;
        }
        for (const CoreGroup& half : Collider::halves(group)) {
            search(half, point, reach, visit);
        }
    }

    Core first_;
    Bounds bounds_;
    MassSpread spread_;
    double radius_ = 0;
    double swing_ = 0;
    double thickness_ = infinity; ///< A figure that was never fitted stands for a wall.
    Kind kind_ = Kind::other;
    bool turns_ = false;

    bool has_pieces_ = false;
    std::uint64_t stamp_ = 0;
    double angle_ = 0; ///< What an AABB was fitted at, since its size depends on that.
    Shape shape_;
    Collider collider_;
};

} // namespace hitbox::solver
