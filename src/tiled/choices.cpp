#include "tiled/choices.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitbox::tiled {
namespace {

/// The length that the spans cover together.
double covered_width(std::vector<Interval> spans) {
    std::ranges::sort(spans, {}, &Interval::min);
    double width = 0;
    double reached = -infinity;
    for (const Interval& span : spans) {
        width += std::max(0.0, span.max - std::max(span.min, reached));
        reached = std::max(reached, span.max);
    }
    return width;
}

/// The stretch of x that the object covers.
Interval span_of(const Object& object, double origin) {
    Bounds box = merged({{}, object.size}, bounds_of(object.points));
    box = moved(turned_box(box, rotation(object.pose.angle)), object.pose.position);
    return {origin + box.min.x, origin + box.max.x};
}

/// Ground reaches across its cell, to join the next. A coin or a spike is round or narrow.
bool could_be_ground(const TileDetails& tile, double cell_width) {
    std::vector<Interval> spans;
    for (const Object& object : tile.collision) {
        if (object.kind != Object::Kind::ellipse) {
            spans.push_back(span_of(object, 0));
        }
    }
    return tile.collision.empty() || covered_width(spans) >= 0.9 * cell_width;
}

/// Some of a layer's tiles or objects: how many, and where those lie that could be ground.
struct Tally {
    std::size_t count = 0;
    std::vector<Interval> ground;
};

/// Tallies what is solid in the layer with one solidity, and not with the one before it.
Tally tally(const Map& map, const Layer& layer, Solidity solidity) {
    const Solidity before = solidity == Solidity::all ? Solidity::marked : Solidity::none;
    Tally found;
    for (const Object& object : layer.objects) {
        if (is_solid(object, solidity) && !is_solid(object, before)) {
            ++found.count;
            found.ground.push_back(span_of(object, layer.offset.x));
        }
    }
    for (int x = 0; x < layer.counts.x; ++x) {
        bool has_ground = false;
        for (int y = 0; y < layer.counts.y; ++y) {
            const std::optional<TileUse> tile = tile_of(map.tilesets, layer.cells[y * layer.counts.x + x]);
            if (tile && is_solid(details_of(*tile), solidity) && !is_solid(details_of(*tile), before)) {
                ++found.count;
                has_ground = has_ground || could_be_ground(details_of(*tile), map.cell_size.x);
            }
        }
        if (const double left = layer.offset.x + (layer.first.x + x) * map.cell_size.x; has_ground) {
            found.ground.push_back({left, left + map.cell_size.x});
        }
    }
    return found;
}

LayerChoice layer_as_marked(const Map& map, const Layer& layer) {
    LayerChoice choice{.name = layer.name,
                       .marked = tally(map, layer, Solidity::marked).count,
                       .unmarked = tally(map, layer, Solidity::all).count};
    const std::size_t tiles = layer.cells.size() - std::ranges::count(layer.cells, Gid{0});
    const std::size_t count = tiles + layer.objects.size();
    choice.contents = count == 1 ? (tiles > 0 ? "1 tile" : "1 object")
                                 : fmt::format("{} {}", count, tiles > 0 ? "tiles" : "objects");
    if (choice.marked > 0) {
        choice.contents += choice.marked == count ? ", marked" : fmt::format(", {} marked", choice.marked);
    }
    choice.contents += layer.opacity > 0 ? "" : ", hidden";
    if (layer.mark == true) {
        choice.solidity = Solidity::all;
    } else if (!layer.mark && choice.marked > 0) {
        choice.solidity = Solidity::marked;
    }
    return choice;
}

bool is_named(const Layer& layer, std::initializer_list<std::string_view> words) {
    const std::string name = lower_case(layer.name);
    return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != name.npos; });
}

/// How strongly a layer's name says that it is solid. Zero says that it is not.
int rank_as_ground(const Layer& layer) {
    if (layer.mark || is_named(layer, {"back", "bg", "sky", "cloud", "deco", "water", "coin"})) {
        return 0;
    }
    if (is_named(layer, {"colli", "solid"})) {
        return 3;
    }
    if (is_named(layer, {"ground", "terrain", "platform", "wall", "block", "obstacle"})) {
        return 2;
    }
    return layer.cells.empty() ? 0 : 1; // Most objects are things for the game to make, such as enemies.
}

} // namespace

bool is_solid(const TileDetails& tile, Solidity layer) {
    return layer != Solidity::none && tile.mark.value_or(layer == Solidity::all || !tile.collision.empty());
}

bool is_solid(const Object& object, Solidity layer) {
    return layer != Solidity::none && object.mark.value_or(layer == Solidity::all);
}

bool holds_crates(const Layer& layer) { return is_named(layer, {"crate", "dynamic", "pushable"}); }

Choices as_marked(const Map& map) {
    Choices choices{.has_gravity = map.has_gravity};
    for (const Layer& layer : map.layers) {
        choices.layers.push_back(layer_as_marked(map, layer));
    }
    return choices;
}

void choose_solid(Choices& choices, const Map& map, const std::string& name) {
    std::vector<std::string_view> names;
    for (const Layer& layer : map.layers) {
        names.insert(names.end(), layer.groups.begin(), layer.groups.end());
        names.emplace_back(layer.name);
    }
    const bool is_exact = std::ranges::count(names, name) > 0; // Letter case matters only if it has to.
    const auto is_wanted = [&](std::string_view other) {
        return is_exact ? other == name : same_word(other, name);
    };
    if (std::ranges::none_of(names, is_wanted)) {
        std::ranges::sort(names);
        names.erase(std::ranges::unique(names).begin(), names.end());
        refuse_map(map, fmt::format("there is no layer {}; {}", excerpt(name), suggest(name, names)));
    }
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        const Layer& layer = map.layers[i];
        if (is_wanted(layer.name) || (layer.mark != false && std::ranges::any_of(layer.groups, is_wanted))) {
            choices.layers[i].solidity = Solidity::all;
        }
    }
}

std::vector<std::size_t> unmarked_ground(const Map& map) {
    std::vector<Interval> solid;
    double solid_count = 0;
    for (const Layer& layer : map.layers) {
        for (const Solidity solidity : {Solidity::marked, Solidity::all}) {
            if (layer.mark.value_or(solidity == Solidity::marked)) {
                const Tally part = tally(map, layer, solidity);
                solid.insert(solid.end(), part.ground.begin(), part.ground.end());
                solid_count += static_cast<double>(part.count);
            }
        }
    }
    const double solid_width = covered_width(solid);
    std::map<int, std::vector<std::size_t>> by_rank;
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        const Layer& layer = map.layers[i];
        const Tally rest = tally(map, layer, Solidity::all);
        // A layer with no gaps is a backdrop, such as the grass under some trees, unless next to nothing is
        // solid. Even then it is the last guess.
        const auto count = static_cast<double>(rest.count);
        const bool is_full =
            layer.counts.y > 2 && count + solid_count > 0.9 * layer.counts.x * layer.counts.y;
        if (rank_as_ground(layer) > 0 && covered_width(rest.ground) >= 2 * solid_width && count > 0 &&
            (!is_full || 100 * solid_count < count)) {
            by_rank[is_full ? 0 : rank_as_ground(layer)].push_back(i);
        }
    }
    return by_rank.empty() ? std::vector<std::size_t>{} : by_rank.rbegin()->second;
}

} // namespace hitbox::tiled
