// A convex polygon is a triangle fan about its middle, with one triangle for each edge. Each triangle reaches
// past the edge to take in the pixels that the edge crosses, and shaders/common.glsl fades those pixels.
//
// A line is a rectangle around each of its segments, in which shaders/shape.frag keeps the pixels that are
// near enough to the segment. That rounds the ends and the joints, and a disc is a line of no length.
#include "render/tessellation.hpp"

#include "geometry/polygon.hpp"

#include <array>
#include <numeric>

namespace hitbox {
namespace {

/// Up to this radius, a float places a round edge to a hundredth of a pixel.
constexpr double largest_radius = 1e5;

/// Points nearer than this count as one: the direction between them would be mostly rounding.
constexpr double shortest_edge = 0.01;

/// How far triangles reach past an edge: half a pixel, and a little for the rounding of vertices.
constexpr double fringe = 0.55;

/// Drops each point that is too near the one before. Returns no points if any is not finite.
std::vector<Vec2> distinct_points(std::span<const Vec2> points, bool closed) {
    std::vector<Vec2> kept;
    kept.reserve(points.size());
    for (const Vec2 point : points) {
        if (!is_finite(point)) {
            return {};
        }
        if (kept.empty() || glm::distance(point, kept.back()) >= shortest_edge) {
            kept.push_back(point);
        }
    }
    while (closed && kept.size() > 1 && glm::distance(kept.front(), kept.back()) < shortest_edge) {
        kept.pop_back();
    }
    return kept;
}

struct InwardEdge {
    Vec2 from{};
    Vec2 inward{};
};

double depth(const InwardEdge& edge, Vec2 point) { return glm::dot(point - edge.from, edge.inward); }

/// Where two edges meet once both have moved out by the fringe. A needle's tip is cut short.
Vec2 outer_corner(const InwardEdge& before, const InwardEdge& after) {
    const double closeness = std::max(1 + glm::dot(before.inward, after.inward), 0.02);
    return after.from - (before.inward + after.inward) * (fringe / closeness);
}

/// The polygon's part in view, wound positively, with no edge too short to have a direction.
std::vector<Vec2> visible_part(std::span<const Vec2> outline, const Bounds& view) {
    // The edges that clipping makes are faded like any other, so keep them out of sight.
    const Bounds area = grown(view, 2);
    std::vector<Vec2> points = distinct_points(outline, true);
    const Bounds reach = bounds_of(points);
    if (!overlaps(reach, area)) {
        return {};
    }
    if (merged(reach, area) != area) {
        points = distinct_points(clip_polygon(points, corners_of(area)), true);
    }
    if (points.size() >= 3 && signed_area(points) < 0) {
        std::ranges::reverse(points);
    }
    return points;
}

/// `before` and `after` are the far ends of the neighbouring pieces. With no neighbour, pass the piece's end.
void add_piece(Batch& batch, Segment piece, Vec2 before, Vec2 after, const LineStyle& line) {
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
void append_dashes(std::vector<Segment>& dashes, Segment piece, double travelled, const LineStyle& line) {
    const auto [dash, cap] = dash_pattern(line.dash, line.width);
    const double length = glm::distance(piece.from, piece.to);
    const auto at = [&](double distance) {
        // A dash that bends round a corner is joined only if both halves have exactly the same point.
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
                                    const LineStyle& line) {
    std::vector<Segment> pieces;
    double travelled = 0;
    for (std::size_t i = 0; i < path.size() - (closed ? 0 : 1); ++i) {
        const Segment whole{path[i], path[(i + 1) % path.size()]};
        if (const std::optional<Segment> piece = clip_to_bounds(area, whole)) {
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

void add_polygon(Batch& batch, const Bounds& view, std::span<const Vec2> outline, const FillStyle& paint) {
    const std::vector<Vec2> points = visible_part(outline, view);
    const std::size_t count = points.size();
    if (count < 3) {
        return;
    }
    const Vec2 middle = std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<double>(count);
    const auto edge = [&](std::size_t i) {
        const Vec2 from = points[i % count];
        return InwardEdge{from, perpendicular(direction_of(points[(i + 1) % count] - from))};
    };
    double width = infinity;
    for (std::size_t i = 0; i < count; ++i) {
        width = std::min(width, 2 * depth(edge(i), middle));
    }
    if (width <= 0) {
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const InwardEdge before = edge(i + count - 1);
        const InwardEdge own = edge(i);
        const InwardEdge after = edge(i + 1);
        const auto vertex = [&](Vec2 point) {
            const Vec2 in_texture = unrotate(paint.texture_rotation, point - paint.texture_center);
            return Vertex{.position = point,
                          .color = paint.color,
                          .pattern = paint.pattern,
                          .width = static_cast<float>(width),
                          .depths = {depth(before, point), depth(own, point), depth(after, point)},
                          .uv = in_texture / paint.texture_size + 0.5};
        };
        batch.add(
            std::array{vertex(middle), vertex(outer_corner(before, own)), vertex(outer_corner(own, after))},
            paint.texture);
    }
}

void add_line(Batch& batch, const Bounds& view, std::span<const Vec2> points, bool closed,
              const LineStyle& line) {
    const std::vector<Vec2> path = distinct_points(points, closed);
    if (path.size() == 1) {
        add_disc(batch, view, path.front(), line.width / 2, line.color);
    } else if (path.size() > 1 && line.width > 0) {
        const LineStyle pen{line.color, std::min(line.width, 2 * largest_radius), line.dash};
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
        add_polygon(batch, view, disc_as_polygon(view, center, radius), {.color = color});
    }
}

} // namespace hitbox
