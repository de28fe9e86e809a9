// Convex decomposition cuts a concave polygon into convex pieces.
//
//      +--+    +--+        +--+    +--+        +--+    +--+
//      |  |    |  |        | /|    |\ |        |  |    |  |
//      |  +----+  |        |/ +----+ \|        |  +----+  |
//      |          |        |/  _ -   \|        |/        \|
//      +----------+        +----------+        +----------+
//
//   1. Clip ears. An ear is a corner whose triangle holds no other vertex, and every polygon has one.
//      Clipping them all leaves triangles.
//   2. Undo every cut that is not needed to keep both of its ends convex, after Hertel and Mehlhorn.
//
// A dent needs at most two cuts, so r dents give at most 2r + 1 pieces.
#include "geometry/compound.hpp"

#include "geometry/bounds.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"

#include <array>
#include <map>
#include <numeric>
#include <set>

namespace hitbox {
namespace {

using Indices = std::vector<std::size_t>;

/// The squared length of the cut that clips the corner at `ring[at]`, or infinity if that corner is no ear.
double cut_cost(std::span<const Vec2> outline, const Indices& ring, std::size_t at) {
    const auto vertex = [&](std::size_t step) { return outline[ring[(at + step) % ring.size()]]; };
    const std::array ear{vertex(ring.size() - 1), vertex(0), vertex(1)};
    if (orientation(ear[0], ear[1], ear[2]) <= 0) {
        return infinity;
    }
    const Bounds box = bounds_of(ear);
    const auto is_in_the_way = [&](std::size_t index) {
        const Vec2 point = outline[index];
        return contains(box, point) && std::ranges::count(ear, point) == 0 && in_triangle(ear, point);
    };
    return std::ranges::any_of(ring, is_in_the_way) ? infinity : length_squared(ear[2] - ear[0]);
}

/// Ear clipping, shortest cut first to avoid slivers. A triangle's cut joins its last vertex to its first.
std::vector<Indices> triangles_of(std::span<const Vec2> outline) {
    Indices ring(outline.size());
    std::iota(ring.begin(), ring.end(), 0);
    std::vector<double> costs;
    for (std::size_t at = 0; at < ring.size(); ++at) {
        costs.push_back(cut_cost(outline, ring, at));
    }
    std::vector<Indices> triangles;
    while (ring.size() > 3) {
        const auto cheapest = std::ranges::min_element(costs) - costs.begin();
        const auto at = static_cast<std::size_t>(cheapest);
        triangles.push_back(
            {ring[(at + ring.size() - 1) % ring.size()], ring[at], ring[(at + 1) % ring.size()]});
        ring.erase(ring.begin() + cheapest);
        costs.erase(costs.begin() + cheapest);
        for (const std::size_t neighbour : {(at + ring.size() - 1) % ring.size(), at % ring.size()}) {
            costs[neighbour] = cut_cost(outline, ring, neighbour);
        }
    }
    triangles.push_back(ring);
    return triangles;
}

/// `outline` is as `corners_only` gives it, and does not cross itself. The pieces are wound positively.
std::vector<Loop> convex_pieces(std::span<const Vec2> outline) {
    // Each edge of a piece, with the vertices that come before it and after it in that piece.
    using DirectedEdge = std::pair<std::size_t, std::size_t>;
    struct Neighbours {
        std::size_t before = 0;
        std::size_t after = 0;
    };
    std::map<DirectedEdge, Neighbours> edges;
    std::vector<DirectedEdge> cuts;
    for (const Indices& triangle : triangles_of(outline)) {
        for (std::size_t i = 0; i < 3; ++i) {
            edges[{triangle[i], triangle[(i + 1) % 3]}] = {triangle[(i + 2) % 3], triangle[(i + 2) % 3]};
        }
        cuts.emplace_back(triangle[2], triangle[0]);
    }
    cuts.pop_back(); // The last triangle is what was left.

    std::ranges::stable_sort(cuts, {}, [&](DirectedEdge cut) {
        return -length_squared(outline[cut.first] - outline[cut.second]);
    });
    const auto stays_convex = [&](std::size_t before, std::size_t at, std::size_t after) {
        return orientation(outline[before], outline[at], outline[after]) >= 0;
    };
    for (const auto& [p, q] : cuts) {
        const Neighbours one = edges.at({p, q});
        const Neighbours other = edges.at({q, p});
        if (stays_convex(one.before, p, other.after) && stays_convex(other.before, q, one.after)) {
            edges.at({one.before, p}).after = other.after;
            edges.at({p, other.after}).before = one.before;
            edges.at({other.before, q}).after = one.after;
            edges.at({q, one.after}).before = other.before;
            edges.erase({p, q});
            edges.erase({q, p});
        }
    }

    std::vector<Loop> pieces;
    while (!edges.empty()) {
        Loop piece;
        for (auto edge = edges.begin(); edge != edges.end();) {
            piece.push_back(outline[edge->first.first]);
            const DirectedEdge next{edge->first.second, edge->second.after};
            edges.erase(edge);
            edge = edges.find(next);
        }
        pieces.push_back(convex_hull(piece)); // This drops the vertices that now lie on a straight edge.
    }
    return pieces;
}

/// Halves the list across its longer side, again and again, just as `Collider::halves` will.
void put_neighbours_together(std::span<Loop> pieces) {
    if (pieces.size() < 3) {
        return;
    }
    const auto middle = [](const Loop& piece) { return center(bounds_of(piece)); };
    Bounds all;
    for (const Loop& piece : pieces) {
        all = merged(all, {middle(piece), middle(piece)});
    }
    const int axis = size(all).x >= size(all).y ? 0 : 1;
    std::ranges::stable_sort(pieces, {}, [&](const Loop& piece) { return middle(piece)[axis]; });
    put_neighbours_together(pieces.first(pieces.size() / 2));
    put_neighbours_together(pieces.subspan(pieces.size() / 2));
}

std::shared_ptr<const Compound> finished(Compound compound) {
    put_neighbours_together(compound.pieces);
    compound.spread = mass_spread_of_pieces(compound.pieces);
    return std::make_shared<const Compound>(std::move(compound));
}

} // namespace

std::shared_ptr<const Compound> polygon_compound(std::span<const Vec2> vertices) {
    const Loop outline = corners_only(vertices);
    return outline.size() < 4 ? nullptr : finished({.pieces = convex_pieces(outline), .outline = {outline}});
}

std::shared_ptr<const Compound> mask_compound(std::shared_ptr<const BitGrid> pixels) {
    std::optional<std::vector<Loop>> outline = trace_outline(*pixels, limit::mask_corners);
    if (!outline || outline->empty()) {
        return nullptr;
    }
    const Vec2 middle = Vec2{pixels->width(), pixels->height()} / 2.0;
    Compound compound{.outline = std::move(*outline), .pixels = std::move(pixels)};
    for (Loop& loop : compound.outline) {
        for (Vec2& corner : loop) {
            corner -= middle;
        }
    }
    for (const Bounds& rectangle : rectangles_of(*compound.pixels)) {
        compound.pieces.push_back(corners_of(moved(rectangle, -middle)));
    }
    return finished(std::move(compound));
}

// An edge that two tiles share runs one way round the first and the other way round the second, so the two
// cancel. The edges that are left join up into the outline.
std::shared_ptr<const Compound> tile_compound(const TileMap& map, std::span<const Cell> cells) {
    using Corner = std::pair<double, double>;
    std::set<std::pair<Corner, Corner>> edges;
    Compound compound;
    for (const Cell cell : cells) {
        Loop& piece = compound.pieces.emplace_back();
        for (const Vec2 point : corners_of(map.at(cell))) {
            piece.push_back(Vec2(cell) + point);
        }
        Corner from{piece.back().x, piece.back().y};
        for (const Vec2 point : piece) {
            const Corner to{point.x, point.y};
            if (edges.erase({to, from}) == 0) {
                edges.emplace(from, to);
            }
            from = to;
        }
    }
    while (!edges.empty()) {
        Loop& loop = compound.outline.emplace_back();
        const Corner first = edges.begin()->first;
        Corner at = first;
        do {
            loop.emplace_back(at.first, at.second);
            at = edges.extract(edges.lower_bound({at, {-infinity, -infinity}})).value().second;
        } while (at != first);
    }
    return finished(std::move(compound));
}

} // namespace hitbox
