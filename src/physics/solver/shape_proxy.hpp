// A body's shape as the solver sees it: convex cores around the centre of mass, worked out once. A core is
// turned only when a neighbour comes near it, so a mask of a thousand pieces costs little more than a box.
#pragma once

#include "geometry/collider.hpp"
#include "physics/body.hpp"
#include "physics/edit_hash.hpp"
#include "physics/solver/tuning.hpp"

namespace hitbox::solver {

/// A body's position and rotation.
struct Transform {
    Vec2 center{}; ///< The centre of mass.
    Rotation rotation;
};

/// Where `guest` stands for someone who has moved and turned with `home`.
[[nodiscard]] inline Transform seen_from(const Transform& home, const Transform& guest) {
    const Rotation back{home.rotation.cos, -home.rotation.sin};
    return {rotate(back, guest.center - home.center), back * guest.rotation};
}

/// A disc is centred on its centre of mass, and a polygon is convex. Neither is thin.
enum class ProxyKind : std::uint8_t { disc, polygon, other };

/// The default measures are a wall's.
struct ShapeMeasures {
    MassSpread spread;
    double radius = 0; ///< The whole shape lies within this distance of the centre of mass.
    double swing = 0;  ///< The most that the outline moves for each radian of turn. Zero for a circle.
    double thickness = infinity; ///< About the radius of the largest circle inside any one core.
    double scale = 0;            ///< The length scale of tuning.hpp. Zero for a point.
    ProxyKind kind = ProxyKind::other;
    bool turns = false; ///< Impulses can spin any shape but an AABB and a point.
    bool has_pieces = false;
    std::uint64_t hash = 0;
};

class ShapeProxy : public ShapeMeasures {
public:
    ShapeProxy() = default;
    ShapeProxy(const ShapeProxy&) = delete; // `first_` points into `collider_`.
    ShapeProxy& operator=(const ShapeProxy&) = delete;

    /// `aabb_angle` is how far an AABB's body has turned, since the box's size depends on that. For any other
    /// shape it is zero.
    [[nodiscard]] bool fits(const Shape& shape, double aabb_angle) const;
    void fit(const Shape& shape, double aabb_angle = 0);

    /// The first core, unturned and measured from the centre of mass.
    [[nodiscard]] const Core& first_core() const { return first_; }
    /// Any core, likewise.
    [[nodiscard]] Core own_core(std::size_t index) const {
        return index == 0 ? first_ : collider_.core(index, spread.center);
    }
    [[nodiscard]] const Collider& collider() const { return collider_; }
    /// A point of the world, as the unmoved collider sees it.
    [[nodiscard]] Vec2 to_collider(const Transform& placement, Vec2 point) const {
        return collider_.origin() + unrotate(placement.rotation, point - placement.center) - first_.at;
    }
    /// Whether the shape has next to no inside, like a point or a segment, in a pair of this length scale.
    [[nodiscard]] bool is_thin(double pair_scale) const { return thickness <= tuning::skin * pair_scale; }

    /// The box round the turned shape, measured from the centre of mass.
    [[nodiscard]] Bounds bounds(Rotation rotation) const;

    /// One core, in coordinates whose (0, 0) is the world's `frame`. The corners are written into `scratch`.
    [[nodiscard]] Core core(std::size_t index, const Transform& placement, Vec2 frame,
                            std::vector<Vec2>& scratch) const;

    /// Calls `visit(index)`, in order, for each core that may come within `reach` of a point of the world.
    void for_cores_near(const Transform& placement, Vec2 point, double reach, const auto& visit) const {
        for_cores_in(around(unrotate(placement.rotation, point - placement.center), Vec2{reach}), visit);
    }
    /// The same for a box that is unturned, and measured from the centre of mass.
    void for_cores_in(const Bounds& box, const auto& visit) const {
        collider_.for_cores_near(moved(box, collider_.origin() - first_.at),
                                 [&](std::size_t index) { visit(static_cast<std::uint32_t>(index)); });
    }

private:
    void measure_cores(EditHash& outline);

    Core first_;
    Bounds bounds_;
    double aabb_angle_ = 0;
    Shape shape_;
    Collider collider_;
};

} // namespace hitbox::solver
