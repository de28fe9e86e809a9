#include "collision/tiles.hpp"

#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"

namespace hitbox {
namespace {

/// The search for a way out gives up this many tiles deep. The shape then gets out in several moves.
constexpr double deepest_search = 32;
constexpr std::size_t most_cut_out = 20'000;

double gap_between(const Bounds& a, const Bounds& b) {
    return glm::length(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0));
}

double gap_to_nearest_tile(const TileMap& map, const Bounds& box) {
    double gap = infinity;
    double margin = map.tile_size() / 2;
    const double to_map = gap_between(box, map.bounds());
    do {
        margin *= 2;
        map.for_tiles_in(grown(box, to_map + margin),
                         [&](Cell cell) { gap = std::min(gap, gap_between(box, map.bounds(cell))); });
    } while (gap > to_map + margin);
    return gap;
}

struct TileContact {
    Collider cut_out;
    Contact contact;
};

TileContact search_tiles(const Collider& collider, const Collider& other) {
    const TileMap& map = *collider.tiles();
    const Bounds box = collider.to_map(other.bounds());
    double margin = gap_to_nearest_tile(map, box) + map.tile_size();
    for (;;) {
        std::vector<Cell> cells;
        map.for_tiles_in(grown(box, margin), [&](Cell cell) {
            if (cells.size() < most_cut_out && gap_between(box, map.bounds(cell)) <= margin) {
                cells.push_back(cell);
            }
        });
        TileContact found{collider.cut_out(cells)};
        found.contact = collide(found.cut_out, other);
        const double distance = found.contact.distance;
        if (cells.size() == most_cut_out ||
            (distance < -margin && margin >= deepest_search * map.tile_size())) {
            found.contact.shortest = false;
            return found;
        }
        if (std::abs(distance) <= margin) {
            return found;
        }
        margin = distance > 0 ? distance + map.tile_size() : 2 * margin;
    }
}

} // namespace

Collider deciding_tiles(const Collider& map, const Collider& other) {
    return search_tiles(map, other).cut_out;
}

Contact collide_tiles(const Collider& map, const Collider& other) {
    auto [cut_out, contact] = search_tiles(map, other);
    // A piece of the cut-out is in units of cells, so its top left corner names its cell.
    contact.core_a = map.tiles()->index_of(bounds_of(cut_out.compound()->pieces[contact.core_a]).min);
    return contact;
}

} // namespace hitbox
