#include "geometry/collider.hpp"

#include "base/overloaded.hpp"
#include "geometry/compound.hpp"

#include <array>
#include <cassert>
#include <cmath>
#include <utility>

namespace hitbox {

void Collider::place(const Shape& shape, const Pose& pose) {
    const auto [position, angle] = form_pose(shape, pose);
    type_ = type_of(shape);
    origin_ = position;
    curve_.radius = 0;
    curve_.oval.reset();
    part_curves_.clear();
    tiles_.reset();
    corners_.clear();
    normals_.clear();
    core_ends_.clear();
    compound_.reset();
    turned_ = rotation(angle);
    scale_ = 1;
    if (const auto* map = std::get_if<TileMap>(&shape.form)) {
        add_tile_kinds(*map);
        return;
    }
    if (const auto* compound = std::get_if<CompoundShape>(&shape.form)) {
        add_parts(*compound, angle);
    } else {
        add_form(shape.form, turned_);
    }
    measure_all();
}

void Collider::add_form(const Form& form, Rotation turned) {
    const auto add_point = [&](Vec2 point) { add_core(std::array{point}, turned); };
    const auto add_segment = [&](Vec2 from, Vec2 to, Rotation by) {
        add_core(std::span<const Vec2>(std::array{from, to}).first(from == to ? 1 : 2), by);
    };
    const auto add_box = [&](Vec2 half, Rotation by) {
        if (half.x == 0 || half.y == 0) {
            add_segment(-half, half, by);
        } else {
            add_core(std::array{-half, Vec2{half.x, -half.y}, half, Vec2{-half.x, half.y}}, by,
                     std::to_array<Vec2>({{0, -1}, {1, 0}, {0, 1}, {-1, 0}}));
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
                       curve_.radius = circle.radius;
                   },
                   [&](const Ellipse& ellipse) {
                       if (ellipse.radii.x == 0 || ellipse.radii.y == 0) {
                           add_segment(-ellipse.radii, ellipse.radii, turned);
                       } else {
                           add_point({});
                           curve_.oval = Oval{ellipse.radii, turned};
                       }
                   },
                   [&](const Capsule& capsule) {
                       add_segment({-capsule.length / 2, 0}, {capsule.length / 2, 0}, turned);
                       curve_.radius = capsule.radius;
                   },
                   [&](const Polygon& polygon) {
                       if (polygon.compound()) {
                           add_pieces(polygon.compound(), 1, turned);
                       } else {
                           add_core(polygon.hull(), turned, polygon.normals());
                       }
                   },
                   [&](const Mask& mask) { add_pieces(mask.compound, mask.scale, turned); },
                   [](const auto&) { assert(false && "a tile map or a compound shape is no part"); },
               },
               form);
}

void Collider::add_tile_kinds(const TileMap& map) {
    tiles_ = map;
    scale_ = map.tile_size();
    for (const Tile tile : {Tile::solid, Tile::rising, Tile::falling}) {
        add_core(corners_of(tile), turned_);
    }
    local_bounds_ = turned_box(map.bounds(), turned_);
}

void Collider::add_parts(const CompoundShape& compound, double angle) {
    for (const Shape& part : compound.parts) {
        const std::size_t first_corner = corners_.size();
        const auto* box = std::get_if<Aabb>(&part.form);
        add_form(box != nullptr ? Obb{box->size} : part.form, rotation(angle + part.tilt));
        for (Vec2& point : std::span(corners_).subspan(first_corner)) {
            point += rotate(turned_, part.offset);
        }
        part_curves_.resize(core_ends_.size(), std::exchange(curve_, {}));
    }
    compound_.reset(); // A concave part's outline is not that of the whole.
}

Bounds Collider::to_map(const Bounds& box) const {
    return turned_box(moved(box, -origin_), {turned_.cos, -turned_.sin});
}

Collider Collider::cut_out(std::span<const Cell> cells) const {
    Collider part;
    part.type_ = type_;
    part.origin_ = origin_;
    part.turned_ = turned_;
    part.add_pieces(tile_compound(*tiles_, cells), scale_, turned_);
    part.measure_all();
    return part;
}

void Collider::measure_all() {
    if (core_count() == 0) {
        local_bounds_ = {};
    } else if (core_count() == 1 && part_curves_.empty() && !curve_.oval) {
        local_bounds_ = grown(local_bounds_, curve_.radius); // `add_core` has measured its corners.
    } else {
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

void Collider::add_pieces(const std::shared_ptr<const Compound>& compound, double scale, Rotation turned) {
    compound_ = compound;
    scale_ = scale;
    for (const std::vector<Vec2>& piece : compound->pieces) {
        add_core(piece, turned);
    }
}

void Collider::add_core(std::span<const Vec2> corners, Rotation turned, std::span<const Vec2> normals) {
    Bounds box;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 point = rotate(turned, corners[i] * scale_);
        box = merged(box, {point, point});
        corners_.push_back(point);
        normals_.push_back(rotate(turned, normals.empty() ? edge_normal(corners, i) : normals[i]));
    }
    local_bounds_ = box;
    core_ends_.push_back(static_cast<std::uint32_t>(corners_.size()));
}

Core Collider::core(std::size_t index, Vec2 frame) const {
    if (tiles_) [[unlikely]] {
        const Cell cell = tiles_->cell_of(index);
        const auto kind = static_cast<std::size_t>(std::max(tiles_->at(cell), Tile::solid));
        return listed_core(kind - 1, origin_ - frame + from_compound(cell));
    }
    return listed_core(index, origin_ - frame);
}

inline Core Collider::listed_core(std::size_t index, Vec2 at) const {
    const Curve& curve = part_curves_.empty() ? curve_ : part_curves_[index];
    const std::size_t first = index == 0 ? 0 : core_ends_[index - 1];
    const std::size_t count = core_ends_[index] - first;
    return {.at = at,
            .corners = std::span(corners_).subspan(first, count),
            .normals = std::span(normals_).subspan(first, count > 1 ? count : 0),
            .radius = curve.radius,
            .oval = curve.oval};
}

} // namespace hitbox
