// A line is a rectangle around each of its segments, in which shaders/shape.frag keeps the pixels that are
// near enough to the segment. That rounds the ends and the joints, and a disc is a line of no length.
#include "render/shapes.hpp"

#include <array>

namespace hitbox {
namespace {

struct Piece {
    Vec2 from{};
    Vec2 to{};
};

/// `before` and `after` are the far ends of the pieces joined to this one, or else its own ends.
void add_piece(Batch& batch, Piece piece, Vec2 before, Vec2 after, const Line& line) {
    const Vec2 along = direction_of(piece.to - piece.from) * (line.width / 2 + fringe);
    const Vec2 across = perpendicular(along);
    const auto vertex = [&](Vec2 point) {
        return Vertex{.position = point,
                      .color = line.color,
                      .pattern = Pattern::line,
                      .width = static_cast<float>(line.width),
                      .segment = {piece.from, piece.to},
                      .neighbors = {before, after}};
    };
    batch.add(std::array{vertex(piece.from - along - across), vertex(piece.to + along - across),
                         vertex(piece.to + along + across), vertex(piece.from - along + across)});
}

/// Cuts off what lies beyond each side of the area in turn. False if nothing is left.
bool cut_to(const Bounds& area, Piece& piece) {
    for (const int axis : {0, 1}) {
        if (std::max(piece.from[axis], piece.to[axis]) < area.min[axis] ||
            std::min(piece.from[axis], piece.to[axis]) > area.max[axis]) {
            return false;
        }
        const Vec2 along = piece.to - piece.from;
        for (Vec2* end : {&piece.from, &piece.to}) {
            const double limit = std::clamp((*end)[axis], area.min[axis], area.max[axis]);
            if (limit != (*end)[axis]) {
                *end += along / along[axis] * (limit - (*end)[axis]);
                (*end)[axis] = limit;
            }
        }
    }
    // Rounding can leave an end outside when the coordinates were enormous.
    return contains(grown(area, 1), piece.from) && contains(grown(area, 1), piece.to);
}

/// Appends the dashes on a piece that starts `travelled` along the whole line.
void append_dashes(std::vector<Piece>& dashes, Piece piece, double travelled, const Line& line) {
    const double dash = std::max({line.dash, line.width, 1.0});
    // The round ends count toward a dash's length.
    const double cap = std::min(line.width / 2, dash / 2 - 2 * shortest_edge);
    const double length = glm::distance(piece.from, piece.to);
    const auto at = [&](double distance) {
        // The very same point at a corner is what joins a dash to its other half.
        return distance < length ? piece.from + (piece.to - piece.from) * (distance / length) : piece.to;
    };
    const double phase = std::fmod(travelled, 2 * dash);
    for (int i = 0; 2 * dash * i - phase < length; ++i) {
        const double start = 2 * dash * i - phase;
        const double from = std::max(start + cap, 0.0);
        const double to = std::min(start + dash - cap, length);
        if (to - from >= shortest_edge) {
            dashes.push_back({at(from), at(to)});
        }
    }
}

std::vector<Piece> visible_pieces(const Bounds& area, std::span<const Vec2> path, bool closed,
                                  const Line& line) {
    std::vector<Piece> pieces;
    double travelled = 0;
    for (std::size_t i = 0; i < path.size() - (closed ? 0 : 1); ++i) {
        const Piece whole{path[i], path[(i + 1) % path.size()]};
        if (Piece piece = whole; cut_to(area, piece)) {
            if (line.dash > 0) {
                append_dashes(pieces, piece, travelled + glm::distance(whole.from, piece.from), line);
            } else {
                pieces.push_back(piece);
            }
        }
        travelled += glm::distance(whole.from, whole.to);
    }
    return pieces;
}

/// The part of an enormous disc that can be in view: a stretch of its rim, and a slab behind that.
std::vector<Vec2> rim_near(const Bounds& view, Vec2 disc_center, double radius) {
    constexpr int steps = 64;
    const double reach = glm::length(size(view)) / 2 + 2;
    const Vec2 outward = direction_of(center(view) - disc_center);
    const double rim = std::clamp(radius - glm::distance(center(view), disc_center), -2 * reach, 2 * reach);
    const auto at = [&](double out, double aside) {
        return center(view) + outward * out + perpendicular(outward) * aside;
    };
    std::vector<Vec2> outline{at(-3 * reach, reach), at(-3 * reach, -reach)};
    for (int i = -steps; i <= steps; ++i) {
        const double aside = reach * i / steps;
        // This is radius − √(radius² − aside²), in a form that does not subtract two large numbers.
        const double sag = aside * aside / (radius + std::sqrt((radius - aside) * (radius + aside)));
        outline.push_back(at(rim - sag, aside));
    }
    return outline;
}

} // namespace

void add_line(Batch& batch, const Bounds& view, std::span<const Vec2> points, bool closed, const Line& line) {
    const std::vector<Vec2> path = distinct_points(points, closed);
    if (path.size() == 1) {
        add_disc(batch, view, path.front(), line.width / 2, line.color);
    } else if (path.size() > 1 && line.width > 0) {
        const Line pen{line.color, std::min(line.width, 2 * largest_radius), line.dash};
        const std::vector<Piece> pieces =
            visible_pieces(grown(view, pen.width / 2 + 2), path, closed && path.size() > 2, pen);
        const std::size_t count = pieces.size();
        for (std::size_t i = 0; i < count; ++i) {
            const Piece piece = pieces[i];
            const Piece before = pieces[(i + count - 1) % count];
            const Piece after = pieces[(i + 1) % count];
            // Two pieces that ran there and back would each leave every pixel to the other.
            const bool follows = before.to == piece.from && (i > 0 || count > 2);
            const bool leads = piece.to == after.from && (i + 1 < count || count > 2);
            add_piece(batch, piece, follows ? before.from : piece.from, leads ? after.to : piece.to, pen);
        }
    }
}

void add_disc(Batch& batch, const Bounds& view, Vec2 center, double radius, glm::vec4 color) {
    const bool in_view = radius > 0 && overlaps(around(center, Vec2{radius + 1}), view);
    if (in_view && radius <= largest_radius) {
        add_piece(batch, {center, center}, center, center, {.color = color, .width = 2 * radius});
    } else if (in_view) {
        add_polygon(batch, view, rim_near(view, center, radius), {.color = color});
    }
}

} // namespace hitbox
