// A line is a rectangle around each of its segments, in which shaders/shape.frag keeps the pixels that are
// near enough to the segment. That rounds the ends and the joints, and a disc is a line of no length.
#include "render/shapes.hpp"

#include <array>

namespace hitbox {
namespace {

/// `before` and `after` are the far ends of the pieces joined to this one, or else its own ends.
void add_piece(Batch& batch, Segment piece, Vec2 before, Vec2 after, const Line& line) {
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

/// Appends the dashes on a piece that starts `travelled` along the whole line.
void append_dashes(std::vector<Segment>& dashes, Segment piece, double travelled, const Line& line) {
    const auto [dash, cap] = dashes_of(line.dash, line.width);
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

std::vector<Segment> visible_pieces(const Bounds& area, std::span<const Vec2> path, bool closed,
                                    const Line& line) {
    std::vector<Segment> pieces;
    double travelled = 0;
    for (std::size_t i = 0; i < path.size() - (closed ? 0 : 1); ++i) {
        const Segment whole{path[i], path[(i + 1) % path.size()]};
        if (const std::optional<Segment> piece = part_in(area, whole)) {
            if (line.dash > 0) {
                append_dashes(pieces, *piece, travelled + glm::distance(whole.from, piece->from), line);
            } else {
                pieces.push_back(*piece);
            }
        }
        travelled += glm::distance(whole.from, whole.to);
    }
    return pieces;
}

} // namespace

void add_line(Batch& batch, const Bounds& view, std::span<const Vec2> points, bool closed, const Line& line) {
    const std::vector<Vec2> path = distinct_points(points, closed);
    if (path.size() == 1) {
        add_disc(batch, view, path.front(), line.width / 2, line.color);
    } else if (path.size() > 1 && line.width > 0) {
        const Line pen{line.color, std::min(line.width, 2 * largest_radius), line.dash};
        const std::vector<Segment> pieces =
            visible_pieces(grown(view, pen.width / 2 + 2), path, closed && path.size() > 2, pen);
        const std::size_t count = pieces.size();
        for (std::size_t i = 0; i < count; ++i) {
            const Segment piece = pieces[i];
            const Segment before = pieces[(i + count - 1) % count];
            const Segment after = pieces[(i + 1) % count];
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
        add_polygon(batch, view, disc_near(view, center, radius), {.color = color});
    }
}

} // namespace hitbox
