// Reading what a game adds to a scene: each body's rules, the names of the layers, and the player's input.
#include "base/strings.hpp"
#include "scene/parts.hpp"

#include <set>

namespace hitbox {
namespace {

std::optional<Player> read_player(const Field& field, Units units) {
    if (const bool* flag = field.as<bool>()) {
        return *flag ? std::optional(usual_player(units)) : std::nullopt;
    }
    allow_keys(field, {"mover", "speed", "jump", "push", "step_up", "max_slope"});
    Player player = usual_player(units);
    read_optional(field, "mover", player.mover, mover_names);
    read_optional(field, "speed", player.speed, {0, limit::speed});
    read_optional(field, "jump", player.jump, {0, limit::speed});
    read_optional(field, "push", player.push, {0, limit::stiffness});
    read_optional(field, "step_up", player.step_up, {0, limit::coordinate});
    read_optional(field, "max_slope", player.max_slope, {0, steepest_max_slope});
    return player;
}

void read_how_it_moves(const Field& field, Body& body, Units units) {
    const bool is_map = type_of(body.shape) == ShapeType::tiles;
    body.is_static = is_map;
    read_optional(field, "static", body.is_static);
    read_optional(field, "kinematic", body.is_kinematic);
    read_with(field, "player", body.player, read_player, units);
    if (is_map && (!body.is_static || body.is_kinematic || body.player)) {
        refuse(field, "a tile map is always static; leave out `static`, `kinematic` and `player`, or use a "
                      "`compound` shape");
    }
    if (body.is_static && (body.is_kinematic || body.player)) {
        refuse(field, fmt::format("a static body never moves; leave out either `static` or `{}`",
                                  body.player ? "player" : "kinematic"));
    }
    read_optional(field, "serve", body.motion.awaits_serve);
    if (body.motion.awaits_serve && !is_dynamic(body)) {
        refuse(field,
               "only a loose body is served; leave out `serve`, or `static`, `kinematic` and `player`");
    }
    if (const auto period = find_key(field, "reverse_every")) {
        body.reverse_every = read_number(*period, {limit::least_timestep, limit::seconds},
                                         "For a body that never turns back, leave it out");
        if (!body.is_kinematic) {
            refuse(*period, R"(only a kinematic body turns back; add "kinematic": true)");
        }
        read_optional(field, "since_reversal", body.motion.since_reversal, {0, limit::seconds});
    }
}

[[noreturn]] void refuse_new_layer(const Field& field) {
    refuse(field, read_text(field).empty()
                      ? R"(a layer needs a name, such as "enemies")"
                      : "a scene has at most 32 layers, counting `default`; put this in one of the others");
}

/// The number of the layer that the field names. A new name is added to `layers`.
std::uint8_t read_layer(const Field& field, std::vector<std::string>& layers) {
    const std::optional<std::uint8_t> layer = layer_named(layers, read_text(field));
    if (!layer) {
        refuse_new_layer(field);
    }
    return *layer;
}

/// `ignores` is one name, or a list of them.
std::vector<Field> ignored_names(const Field& body) {
    const auto names = find_key(body, "ignores");
    if (!names) {
        return {};
    }
    return names->is<Json::List>() ? read_list(*names) : std::vector{*names};
}

[[noreturn]] void refuse_misspelt(const Field& field, std::string_view meant) {
    refuse(field, fmt::format("unknown layer {}; did you mean {}? If it is another layer, list all their "
                              "names under `layers`",
                              excerpt(read_text(field)), excerpt(meant)));
}

/// Whether two names differ by a plural, swapped letters, or a letter left out before the last. Other near
/// names, such as "wall" and "ball" or "plane" and "planet", may well be two layers.
bool differ_by_a_slip(std::string_view one, std::string_view other) {
    const auto singular = [](std::string_view name) {
        const std::string word = lower_case(name);
        return word.ends_with("ies") ? word.substr(0, word.size() - 3) + 'y'
                                     : word.substr(0, word.find_last_not_of('s') + 1);
    };
    std::string a = singular(one);
    std::string b = singular(other);
    if (a.size() > b.size()) {
        std::swap(a, b);
    }
    const std::size_t at = std::ranges::mismatch(a, b).in1 - a.begin();
    return at == a.size() ? a == b
                          : at > 0 && (a.substr(at) == b.substr(at + 1) || std::ranges::is_permutation(a, b));
}

/// With a list of layers, any other name is a mistake. With none, a body may ignore a layer that is empty so
/// far, unless the name is nearly that of another.
void check_spelling(const Field& field, std::span<const std::string> layers, bool is_listed) {
    const std::string name = read_text(field);
    const std::vector<std::string_view> known(layers.begin(), layers.end());
    if (name.empty() || find_word(name, known)) {
        return;
    }
    for (const std::string_view layer : known) {
        if (differ_by_a_slip(name, layer)) {
            refuse_misspelt(field, layer);
        }
    }
    if (const std::optional<std::string_view> meant = nearest_word(name, known)) {
        refuse_misspelt(field, *meant);
    }
    if (is_listed) {
        refuse(field, fmt::format("unknown layer {}; add it to `layers`, or {}", excerpt(name),
                                  suggest(name, known)));
    }
}

} // namespace

std::vector<std::string> read_layers(const Field& scene) {
    std::vector<std::string> listed = Scene{}.layers;
    const bool has_list = find_key(scene, "layers").has_value();
    const std::vector<Field> names = read_optional_list(scene, "layers");
    for (const Field& field : names) {
        // Names that differ only in letter case are two layers if the list has both.
        const std::string name = read_text(field);
        const bool is_default = &field == names.data() && same_word(name, listed.front());
        if (!is_default && std::ranges::count(listed, name) == 0) {
            if (name.empty() || listed.size() == layer_count) {
                refuse_new_layer(field);
            }
            listed.push_back(name);
        }
    }
    const std::vector<Field> bodies = read_optional_list(scene, "bodies");
    std::vector<std::string> known = listed;
    std::vector<Field> first_uses; // Of the layers that no list names.
    for (const Field& body : bodies) {
        if (const auto layer = find_key(body, "layer"); layer && has_list) {
            check_spelling(*layer, known, true);
        } else if (const std::size_t count = known.size(); layer && read_layer(*layer, known) == count) {
            first_uses.push_back(*layer);
        }
    }
    std::set<std::string> ignored;
    for (const Field& body : bodies) {
        for (const Field& name : ignored_names(body)) {
            check_spelling(name, known, has_list);
            ignored.insert(read_text(name));
        }
    }
    // A body with a slip in its own layer's name would be hit by those that ignore that layer.
    const std::vector<std::string_view> meant(ignored.begin(), ignored.end());
    for (const Field& layer : first_uses) {
        for (const std::string_view name : meant) {
            if (differ_by_a_slip(read_text(layer), name) && !find_word(read_text(layer), meant)) {
                refuse_misspelt(layer, name);
            }
        }
    }
    return listed;
}

void read_rules(const Field& field, Body& body, std::vector<std::string>& layers, Units units) {
    read_how_it_moves(field, body, units);
    read_optional(field, "sensor", body.is_sensor);
    read_optional(field, "fixed_rotation", body.fixed_rotation);
    read_optional(field, "one_way", body.one_way);
    read_optional(field, "on_hit", body.on_hit, on_hit_names);
    if (const auto layer = find_key(field, "layer")) {
        body.layer = read_layer(*layer, layers);
    }
    for (const Field& name : ignored_names(field)) {
        body.ignores |= layer_set(read_layer(name, layers));
    }
}

std::vector<PlayerInput> read_input(const Field& list) {
    std::vector<PlayerInput> input;
    for (const Field& entry : read_list(list)) {
        allow_keys(entry, {"time", "x", "y", "jump", "drop"});
        const Field time = need_key(entry, "time", "0");
        PlayerInput keys{read_number(time, {0, limit::seconds})};
        read_optional(entry, "x", keys.x, {-1, 1});
        read_optional(entry, "y", keys.y, {-1, 1});
        read_optional(entry, "jump", keys.jump);
        read_optional(entry, "drop", keys.drop);
        if (!input.empty() && keys.time < input.back().time) {
            refuse(time, fmt::format("{} is before the entry above, at {}; list the input in order of time",
                                     keys.time, input.back().time));
        }
        input.push_back(keys);
    }
    return input;
}

} // namespace hitbox
