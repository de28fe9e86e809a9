#include "scene/read_rules.hpp"

#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "scene/scene.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

std::optional<Player> read_player(const Field& field, Units units) {
    if (const bool* flag = std::get_if<bool>(&field.json->value)) {
        return *flag ? std::optional(usual_player(units)) : std::nullopt;
    }
    allow_keys(field, std::to_array<std::string_view>({"mover", "speed", "jump"}));
    Player player = usual_player(units);
    read_optional(field, "mover", player.mover, mover_names);
    read_optional(field, "speed", player.speed, {0, limit::speed});
    read_optional(field, "jump", player.jump, {0, limit::speed});
    return player;
}

void read_how_it_moves(const Field& field, Body& body, Units units) {
    const bool is_map = type_of(body.shape) == ShapeType::tiles;
    body.is_static = is_map;
    read_optional(field, "static", body.is_static);
    read_optional(field, "kinematic", body.is_kinematic);
    if (const auto player = find_key(field, "player")) {
        body.player = read_player(*player, units);
    }
    if (is_map && (!body.is_static || body.is_kinematic || body.player)) {
        refuse(field, "a tile map is always static; leave out `static`, `kinematic` and `player`, or use a "
                      "`compound` shape");
    }
    if (body.is_static && (body.is_kinematic || body.player)) {
        refuse(field, fmt::format("a static body never moves; leave out either `static` or `{}`",
                                  body.player ? "player" : "kinematic"));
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

} // namespace

std::uint8_t read_layer(const Field& field, std::vector<std::string>& layers) {
    const std::string name = read_text(field);
    const std::optional<std::uint8_t> layer = layer_named(layers, name);
    if (!layer) {
        refuse(field,
               name.empty()
                   ? R"(a layer needs a name, such as "enemies")"
                   : "a scene has at most 32 layers, counting `default`; put this in one of the others");
    }
    return *layer;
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
    if (const auto ignores = find_key(field, "ignores")) {
        const bool is_one_name = std::holds_alternative<std::string>(ignores->json->value);
        for (const Field& name : is_one_name ? std::vector{*ignores} : read_list(*ignores)) {
            body.ignores |= layer_set(read_layer(name, layers));
        }
    }
}

std::vector<PlayerInput> read_input(const Field& field) {
    std::vector<PlayerInput> input;
    for (const Field& entry : read_list(field)) {
        allow_keys(entry, std::to_array<std::string_view>({"time", "x", "y", "jump"}));
        const Field time = need_key(entry, "time", "0");
        PlayerInput keys{read_number(time, {0, limit::seconds})};
        read_optional(entry, "x", keys.x, {-1, 1});
        read_optional(entry, "y", keys.y, {-1, 1});
        read_optional(entry, "jump", keys.jump);
        if (!input.empty() && keys.time < input.back().time) {
            refuse(time, fmt::format("{} is before the entry above, at {}; list the input in order of time",
                                     keys.time, input.back().time));
        }
        input.push_back(keys);
    }
    return input;
}

} // namespace hitbox
