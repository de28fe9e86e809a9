#include "geometry/collider.hpp"

#include "base/overloaded.hpp"
#include "geometry/compound.hpp"

#include <array>
#include <cmath>

namespace hitbox {

void Collider::place(const Shape& shape, const Pose& pose) {
    const Pose placed = form_pose(shape, pose);
    const Rotation turned = rotation(placed.angle);
    type_ = type_of(shape);
    origin_ = placed.position;
    radius_ = 0;
    oval_.reset();
    corners_.clear();
    normals_.clear();
    core_ends_.clear();
    compound_.reset();
    turned_ = turned;
    scale_ = 1;

    const auto add_point = [&](Vec2 point) { add_core(std::array{point}, turned); };
    const auto add_segment = [&](Vec2 from, Vec2 to, Rotation by) {
        add_core(std::span<const Vec2>(std::array{from, to}).first(from == to ? 1 : 2), by);
    };
    const auto add_box = [&](Vec2 half, Rotation by) {
        if (half.x == 0 || half.y == 0) {
            add_segment(-half, half, by);
        } else {
            add_core(std::array{-half, Vec2{half.x, -half.y}, half, Vec2{-half.x, half.y}}, by);
        }
    };
    std::visit(Overloaded{
                   [&](const Point&) { add_point({}); },
                   [&](const PointSet& set) { std::ranges::for_each(set.points, add_point); },
                   [&](const Segment& segment) { add_segment(segment.from, segment.to, turned); },
                   [&](const Aabb& box) {
                       // Each side of the turned rectangle adds its own shadow to the width and the height.
                       const Vec2 size = glm::abs(rotate(turned, {box.size.x, 0})) +
                                         glm::abs(rotate(turned, {0, box.size.y}));
                       add_box(size / 2.0, {});
                   },
                   [&](const Obb& box) { add_box(box.size / 2.0, turned); },
                   [&](const Circle& circle) {
                       add_point({});
                       radius_ = circle.radius;
                   },
                   [&](const Ellipse& ellipse) {
                       if (ellipse.radii.x == 0 || ellipse.radii.y == 0) {
                           add_segment(-ellipse.radii, ellipse.radii, turned);
                       } else {
                           add_point({});
                           oval_ = Oval{ellipse.radii, turned};
                       }
                   },
                   [&](const Capsule& capsule) {
                       add_segment({-capsule.length / 2, 0}, {capsule.length / 2, 0}, turned);
                       radius_ = capsule.radius;
                   },
                   [&](const Polygon& polygon) {
                       if (polygon.compound()) {
                           add_pieces(polygon.compound(), 1);
                       } else {
                           add_core(polygon.hull(), turned);
                       }
                   },
                   [&](const Mask& mask) { add_pieces(mask.compound, mask.scale); },
               },
               shape.form);

    local_bounds_ = {};
    if (core_count() > 0) {
        group_bounds_.resize(2 * core_count() - 2);
        local_bounds_ = measure(all_cores());
    }
}

Bounds Collider::measure(const CoreGroup& group) {
    if (group.count == 1) {
        return bounds_of(core(group.first, origin_));
    }
    Bounds both;
    for (const CoreGroup& half : halves(group)) {
        group_bounds_[half.node - 1] = measure(half);
        both = merged(both, local_bounds(half));
    }
    return both;
}

void Collider::add_pieces(const std::shared_ptr<const Compound>& compound, double scale) {
    compound_ = compound;
    scale_ = scale;
    for (const std::vector<Vec2>& piece : compound->pieces) {
        add_core(piece, turned_);
    }
}

void Collider::add_core(std::span<const Vec2> corners, Rotation turned) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 edge = corners[i + 1 < corners.size() ? i + 1 : 0] - corners[i];
        corners_.push_back(rotate(turned, corners[i] * scale_));
        normals_.push_back(rotate(turned, -perpendicular(direction_of(edge))));
    }
    core_ends_.push_back(static_cast<std::uint32_t>(corners_.size()));
}

Core Collider::core(std::size_t index, Vec2 frame) const {
    const std::size_t first = index == 0 ? 0 : core_ends_[index - 1];
    const std::size_t count = core_ends_[index] - first;
    return {.at = origin_ - frame,
            .corners = std::span(corners_).subspan(first, count),
            .normals = std::span(normals_).subspan(first, count > 1 ? count : 0),
            .radius = radius_,
            .oval = oval_};
}

} // namespace hitbox
