#include "physics/solver/shape_proxy.hpp"

#include "collision/narrow/faces.hpp"

namespace hitbox::solver {
namespace {

/// About the radius of the largest circle inside a core: for a polygon, twice its area over its perimeter.
double thickness_of(const Core& core) {
    if (core.oval) {
        return std::min(core.oval->radii.x, core.oval->radii.y);
    }
    double twice_area = 0;
    double perimeter = 0;
    for (std::size_t i = 0; i < core.corners.size(); ++i) {
        twice_area += cross(corner(core, i), corner(core, i + 1));
        perimeter += glm::distance(corner(core, i), corner(core, i + 1));
    }
    return core.radius + (perimeter > 0 ? twice_area / perimeter : 0);
}

} // namespace

bool ShapeProxy::fits(const Shape& shape, double aabb_angle) const {
    return !first_.corners.empty() && shape == shape_ && aabb_angle == aabb_angle_;
}

void ShapeProxy::fit(const Shape& shape, double aabb_angle) {
    const bool is_aabb = type_of(shape) == ShapeType::aabb;
    shape_ = shape;
    aabb_angle_ = aabb_angle;
    spread = mass_spread(shape_);
    collider_.place(shape_, {{}, aabb_angle});
    const Vec2 frame = is_aabb ? collider_.origin() : spread.center;
    first_ = collider_.core(0, frame);
    bounds_ = moved(collider_.local_bounds(), first_.at);
    turns = !is_aabb && spread.gyration > 0;
    has_pieces = collider_.core_count() != 1;
    kind = ProxyKind::other;

    EditHash outline;
    outline.add(spread.center).add(spread.gyration).add(shape_.tilt).add(turns ? 1 : 0);
    if (const TileMap* map = collider_.tiles()) {
        // A map is measured by one tile, so bodies behave alike on a small map and a large one.
        outline = EditHash(outline.value() ^ map->hash());
        thickness = map->tile_size() / 2;
        swing = radius = glm::length(size(map->bounds())) / 2;
        scale = std::max(thickness * tuning::scale_of_thickness, tuning::least_scale);
    } else {
        measure_cores(outline);
    }
    hash = outline.value();
}

void ShapeProxy::measure_cores(EditHash& outline) {
    double farthest = 0; // Without the radius of a circle or a capsule.
    thickness = radius = 0;
    for (std::size_t i = 0; i < collider_.core_count(); ++i) {
        Core piece = collider_.core(i);
        piece.at = first_.at;
        const Vec2 radii = piece.oval.value_or(Oval{}).radii;
        thickness = std::max(thickness, thickness_of(piece));
        outline.add(piece.radius).add(radii);
        for (const Vec2 point : piece.corners) {
            const double reach = glm::length(piece.at + point) + std::max(radii.x, radii.y);
            farthest = std::max(farthest, reach);
            radius = std::max(radius, reach + piece.radius);
            outline.add(point);
        }
    }
    swing = turns ? farthest : 0;
    scale = std::max(thickness * tuning::scale_of_thickness, radius * tuning::scale_of_radius);
    scale = scale > 0 ? std::max(scale, tuning::least_scale) : 0;
    if (!has_pieces && !is_thin(scale) && (farthest == 0 || has_faces(first_))) {
        kind = farthest == 0 ? ProxyKind::disc : ProxyKind::polygon;
    }
}

Bounds ShapeProxy::bounds(Rotation rotation) const {
    return swing == 0 ? bounds_ : shared(turned_box(bounds_, rotation), around({}, Vec2{radius}));
}

Core ShapeProxy::core(std::size_t index, const Transform& placement, Vec2 frame,
                      std::vector<Vec2>& scratch) const {
    Core core = own_core(index);
    const Rotation by = placement.rotation;
    core.at = placement.center - frame + rotate(by, core.at);
    if (by.cos == 1 && by.sin == 0) {
        return core;
    }
    const std::size_t count = core.corners.size();
    if (scratch.size() < 2 * count) {
        scratch.resize(2 * count);
    }
    for (std::size_t i = 0; i < count; ++i) {
        scratch[i] = rotate(by, core.corners[i]);
        scratch[count + i] = count > 1 ? rotate(by, core.normals[i]) : Vec2{};
    }
    core.corners = std::span(scratch).first(count);
    core.normals = std::span(scratch).subspan(count, core.normals.size());
    if (core.oval) {
        core.oval->rotation = by * core.oval->rotation;
    }
    return core;
}

} // namespace hitbox::solver
