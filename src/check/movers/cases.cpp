// The moves that a mover is tested with: along floors, walls and ceilings, round and into corners, down
// steps and through gaps. Each is made with a floor below the box, and then turned or mirrored.
#include "check/generator.hpp"

#include "check/random.hpp"

namespace hitbox::check {
namespace {

constexpr int moves_of_a_layout = 400;

/// What lies round (0, 0), which the box's bottom right corner approaches from above and from the left.
///
///     seam        ledge       corner      step        tunnel      mouth
///                               B#                    ######         ###
///       B           B           B#          B           B           B
///     ######         #        ####           #        ######         ###
///                                           ##
enum class Layout : std::uint8_t { seam, ledge, corner, step, tunnel, mouth };

/// The sizes of one case.
struct Scale {
    double tile = 16;
    Vec2 box{8, 12};
    double reach = 4; ///< The longest move along an axis.
    double unit = 1;  ///< Every length is a multiple of this.
    int length = 1;   ///< How many tiles a slab goes on for, to either side of (0, 0).
};

/// A length from one unit to `most`.
double some_length(Random& random, const Scale& scale, double most) {
    return scale.unit * random.integer(1, std::max(static_cast<int>(most / scale.unit), 1));
}

/// Mostly forward, at times exactly zero, and now and then backward.
double some_distance(Random& random, const Scale& scale, int zeros_in_twelve) {
    const int draw = random.integer(1, 12);
    return draw <= zeros_in_twelve ? 0 : some_length(random, scale, scale.reach) * (draw > 10 ? -1 : 1);
}

Scale some_scale(Random& random, const Conventions& conventions) {
    Scale scale{.tile = 8.0 * random.integer(2, 6), .unit = conventions.integers ? 1 : 0.25, .length = 2};
    for (const int axis : {0, 1}) {
        scale.box[axis] = random.integer(0, 3) == 0 ? scale.tile : 8 + some_length(random, scale, scale.tile);
    }
    // Even a diagonal move stays shorter than a tile and than the box.
    scale.reach = 0.7 * std::min({scale.tile, scale.box.x, scale.box.y});
    return scale;
}

std::vector<Bounds> slabs_of(Layout layout, Random& random, const Scale& scale) {
    const double tile = scale.tile;
    const double far = scale.length * tile;
    const Bounds floor{{-far, 0}, {far, tile}};
    const Bounds ledge{{0, 0}, {tile, tile}};
    const double slack = some_distance(random, scale, 5);
    const auto overhead = [&](const Bounds& slab, double room) { return moved(slab, {0, -tile - room}); };
    switch (layout) {
    case Layout::seam:
        return {floor};
    case Layout::ledge:
        return {ledge};
    case Layout::corner:
        return {{{-far, 0}, {tile, tile}}, {{0, -far}, {tile, 0}}};
    case Layout::step:
        return {ledge, moved(ledge, {-tile, std::min(some_length(random, scale, scale.reach), tile)})};
    case Layout::tunnel:
        return {floor, overhead(floor, scale.box.y + std::abs(slack))};
    case Layout::mouth:
        break;
    }
    return {ledge, overhead(ledge, std::max(scale.box.y + slack, scale.unit))};
}

std::vector<Bounds> cut_into_tiles(std::span<const Bounds> slabs, double tile) {
    std::vector<Bounds> tiles;
    for (const Bounds& slab : slabs) {
        const Cell counts(size(slab) / tile);
        for (int i = 0; i < counts.x * counts.y; ++i) {
            const Vec2 corner = slab.min + tile * Vec2(Cell{i % counts.x, i / counts.x});
            tiles.push_back({corner, corner + tile});
        }
    }
    return tiles;
}

/// One of the eight ways to turn or mirror a layout, and then a shift.
struct Placing {
    bool swaps_axes = false;
    Vec2 signs{1};
    Vec2 shift{};

    [[nodiscard]] Vec2 vector(Vec2 given) const {
        return (swaps_axes ? Vec2{given.y, given.x} : given) * signs + 0.0; // Adding 0 mends −0.
    }
    [[nodiscard]] Bounds box(const Bounds& given) const {
        return moved(bounds_of(std::array{vector(given.min), vector(given.max)}), shift);
    }
};

/// Adds a move among whole slabs, and then the same among their tiles. Returns false if it starts in one.
bool add_move(std::vector<TestCase>& tests, Layout layout, Random& random, const Scale& scale,
              const Conventions& conventions) {
    const std::vector<Bounds> slabs = slabs_of(layout, random, scale);
    const Vec2 foot = -Vec2{some_distance(random, scale, 4), some_distance(random, scale, 4)};
    const Bounds box{foot - scale.box, foot};
    if (std::ranges::any_of(slabs, [&](const Bounds& slab) { return overlaps(grown(slab, -0.1), box); })) {
        return false;
    }
    Placing placing{random.boolean(), {random.boolean() ? 1 : -1, random.boolean() ? 1 : -1}};
    // A small case starts at (0, 0), to be easy to read. The others lie anywhere.
    Bounds all = placing.box(box);
    for (const Bounds& slab : slabs) {
        all = merged(all, placing.box(slab));
    }
    placing.shift = scale.length == 1 ? -all.min : glm::round(Vec2{100} + random.within(Vec2{300}));
    const Vec2 wish = placing.vector({some_distance(random, scale, 2), some_distance(random, scale, 2)});
    const bool is_reversed = random.integer(0, 2) == 0;

    const auto add = [&](std::span<const Bounds> solids, bool is_tiled) {
        BoxMove move{rect_of(placing.box(box)), wish.x, wish.y};
        std::ranges::transform(solids, std::back_inserter(move.solids),
                               [&](const Bounds& solid) { return rect_of(placing.box(solid)); });
        // Most games list their tiles row by row, but a mover must not count on that.
        std::ranges::sort(move.solids, {}, [&](const Rect& solid) {
            return is_reversed ? std::pair{-solid.y, -solid.x} : std::pair{solid.y, solid.x};
        });
        tests.push_back(
            {.type = TestType::move, .conventions = conventions, .box_move = move, .is_tiled = is_tiled});
    };
    add(slabs, false);
    if (const std::vector<Bounds> tiles = cut_into_tiles(slabs, scale.tile); tiles.size() > slabs.size()) {
        add(tiles, true);
    }
    return true;
}

} // namespace

std::vector<TestCase> generate_moves(std::uint32_t seed, const Conventions& conventions) {
    using enum Layout;
    Random random(seed);
    std::vector<TestCase> tests;
    for (const Layout layout : {seam, ledge, corner, step, tunnel, mouth}) {
        for (int count = 0; count < moves_of_a_layout * (conventions.fast ? 3 : 2) / 2;) {
            Scale scale = count % 2 == 0 ? Scale{} : some_scale(random, conventions);
            scale.reach = count < moves_of_a_layout ? scale.reach : 2 * (scale.tile + scale.box.y);
            count += add_move(tests, layout, random, scale, conventions) ? 1 : 0;
        }
    }
    return tests;
}

} // namespace hitbox::check
