#pragma once

#include "geometry/core.hpp"
#include "geometry/shape.hpp"

#include <cstdint>
#include <vector>

namespace hitbox {

/// A shape placed in the world, as a list of convex cores: one for each probe of a point set, and just
/// one for any other shape. Corners are kept relative to `origin`, so that a pair far from (0, 0) is
/// worked out as precisely as a near one.
class Collider {
public:
    Collider() = default;
    Collider(const Shape& shape, const Pose& pose) { place(shape, pose); }

    /// Starts again with another shape or pose, reusing the memory.
    void place(const Shape& shape, const Pose& pose);
    void move_by(Vec2 offset) { origin_ += offset; }

    [[nodiscard]] ShapeType type() const { return type_; }
    [[nodiscard]] Vec2 origin() const { return origin_; }
    [[nodiscard]] Bounds bounds() const { return moved(local_bounds_, origin_); }
    /// The bounds, measured from `origin`.
    [[nodiscard]] const Bounds& local_bounds() const { return local_bounds_; }
    [[nodiscard]] std::size_t core_count() const { return core_ends_.size(); }

    /// A core, in coordinates whose (0, 0) is the world's `frame`. It is valid until the next `place`.
    [[nodiscard]] Core core(std::size_t index, Vec2 frame = {}) const;

private:
    void add_core(std::span<const Vec2> corners, Rotation turned);

    ShapeType type_ = ShapeType::point;
    Vec2 origin_{};
    Bounds local_bounds_;
    double radius_ = 0;
    std::optional<Oval> oval_;
    std::vector<Vec2> corners_;
    std::vector<Vec2> normals_;
    std::vector<std::uint32_t> core_ends_; ///< Where each core's corners end.
};

} // namespace hitbox
