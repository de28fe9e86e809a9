// Writing colliders in the forms that game engines take, for `hitbox fit` and for the window.
#pragma once

#include "image/sheet.hpp"

#include <array>
#include <span>

namespace hitbox {

enum class ColliderFormat : std::uint8_t {
    hitbox, ///< The shape as a scene file has it, from the frame's centre.
    rect,   ///< The box around the collider, from the frame's top left.
    pieces, ///< Convex polygons that Box2D takes, from the frame's top left.
    tiled,  ///< A Tiled tileset (.tsx) with collision objects.
};

inline constexpr auto collider_format_names =
    std::to_array<std::string_view>({"hitbox", "rect", "pieces", "tiled"});

/// Convex polygons of up to 8 vertices that cover the shape, wound positively. A curve gets a polygon around
/// it. A shape with no area has no pieces.
[[nodiscard]] std::vector<std::vector<Vec2>> engine_pieces(const Shape& shape);

/// A line of JSON for each collider, or one tileset, which names its picture `image_name`. Throws
/// `InputError` if pieces are wanted of a shape with no area.
[[nodiscard]] std::string export_colliders(ColliderFormat format, const Sheet& sheet,
                                           std::span<const FrameCollider> colliders,
                                           const std::filesystem::path& image_name);

/// The path by which a tileset saved as `file` finds the sheet's image.
[[nodiscard]] std::filesystem::path image_name_from(const std::filesystem::path& file, const Sheet& sheet);

} // namespace hitbox
