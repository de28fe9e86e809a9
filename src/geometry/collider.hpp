// A collider is a shape placed in the world, in the form that the collision algorithms take.
#pragma once

#include "geometry/core.hpp"
#include "geometry/shape.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace hitbox {

/// A node of a collider's bounding volume hierarchy: the tree that halves its list of cores again and again.
struct CoreGroup {
    std::size_t node = 0;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// A list of convex cores: one for each probe of a point set, one for each piece of a concave polygon or a
/// mask, those of all its parts for a compound shape, and just one for any other shape. A tile map lists
/// none: its cores are looked up with `for_cores_near`. Corners are kept relative to `origin`, so that a pair
/// far from (0, 0) is worked out as precisely as a near one.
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
    [[nodiscard]] std::size_t core_count() const { return tiles_ ? 0 : core_ends_.size(); }

    /// A core, measured from the world point `frame`. The core is valid until the next `place`.
    [[nodiscard]] Core core(std::size_t index, Vec2 frame = {}) const;

    /// Calls `visit(index)`, in order, for each core whose bounds overlap or touch `box`. A tile's index is
    /// that of its cell.
    void for_cores_near(const Bounds& box, const auto& visit) const {
        if (tiles_) {
            tiles_->for_tiles_in(to_map(box), [&](Cell cell) { visit(tiles_->index_of(cell)); });
        } else {
            search(all_cores(), moved(box, -origin_), visit);
        }
    }

    [[nodiscard]] CoreGroup all_cores() const { return {0, 0, core_count()}; }
    /// The two children of a group that has two cores or more.
    [[nodiscard]] static std::array<CoreGroup, 2> halves(const CoreGroup& group) {
        const std::size_t half = group.count / 2;
        return {{{group.node + 1, group.first, half},
                 {group.node + 2 * half, group.first + half, group.count - half}}};
    }
    [[nodiscard]] const Bounds& local_bounds(const CoreGroup& group) const {
        return group.node == 0 ? local_bounds_ : group_bounds_[group.node - 1];
    }

    /// The concave polygon or mask that the cores are pieces of, or null for any other shape.
    [[nodiscard]] const Compound* compound() const { return compound_.get(); }
    /// These two convert between the compound's own coordinates and offsets from `origin`.
    [[nodiscard]] Vec2 from_compound(Vec2 point) const { return rotate(turned_, point * scale_); }
    [[nodiscard]] Vec2 to_compound(Vec2 point) const { return unrotate(turned_, point) / scale_; }

    /// The tile map, or null for any other shape.
    [[nodiscard]] const TileMap* tiles() const { return tiles_ ? &*tiles_ : nullptr; }
    /// For a tile map: a box in the map's own coordinates that holds a box of the world.
    [[nodiscard]] Bounds to_map(const Bounds& box) const;
    /// For a tile map: some of its tiles, as a concave shape in the same place.
    [[nodiscard]] Collider cut_out(std::span<const Cell> cells) const;

private:
    /// What a core has besides its corners.
    struct Curve {
        double radius = 0;
        std::optional<Oval> oval;
    };

    void search(const CoreGroup& group, const Bounds& box, const auto& visit) const {
        if (!overlaps(local_bounds(group), box)) {
            return;
        }
        if (group.count == 1) {
            visit(group.first);
            return;
        }
        for (const CoreGroup& half : halves(group)) {
            search(half, box, visit);
        }
    }

    void add_form(const Form& form, Rotation turned);
    /// Without `normals`, it works them out. It leaves the box round these corners in `local_bounds_`.
    void add_core(std::span<const Vec2> corners, Rotation turned, std::span<const Vec2> normals = {});
    void add_pieces(const std::shared_ptr<const Compound>& compound, double scale, Rotation turned);
    void add_tile_kinds(const TileMap& map);
    void add_parts(const CompoundShape& compound, double angle);
    [[nodiscard]] Core listed_core(std::size_t index, Vec2 at) const;
    void measure_all();
    Bounds measure(const CoreGroup& group);

    ShapeType type_ = ShapeType::point;
    Vec2 origin_{};
    Bounds local_bounds_;
    Curve curve_;
    std::vector<Curve> part_curves_; ///< In a compound shape, each core has its own.
    std::optional<TileMap> tiles_;   ///< A map's lists hold one core for each kind of tile.
    std::vector<Vec2> corners_;
    std::vector<Vec2> normals_;
    std::vector<std::uint32_t> core_ends_; ///< Where each core's corners end.
    std::vector<Bounds> group_bounds_;     ///< The box of each group below the root.
    std::shared_ptr<const Compound> compound_;
    Rotation turned_;
    double scale_ = 1;
};

} // namespace hitbox
