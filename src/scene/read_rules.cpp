#include "scene/read_rules.hpp"

#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "scene/scene.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

bool flag_or(const Field& object, std::string_view key, bool usual) {
    const auto field = find_key(object, key);
    return field ? read_flag(*field) : usual;
}

double number_or(const Field& object, std::string_view key, Range range, double usual) {
    const auto field = find_key(object, key);
    return field ? read_number(*field, range) : usual;
}

std::optional<Player> read_player(const Field& field) {
    if (const bool* flag = std::get_if<bool>(&field.json->value)) {
        return *flag ? std::optional(Player{}) : std::nullopt;
    }
    allow_keys(field, std::to_array<std::string_view>({"mover", "speed", "jump"}));
    Player player;
    if (const auto mover = find_key(field, "mover")) {
        player.mover = static_cast<Mover>(read_choice(*mover, mover_names));
    }
    player.speed = number_or(field, "speed", {0, limit::speed}, player.speed);
    player.jump = number_or(field, "jump", {0, limit::speed}, player.jump);
    return player;
}

void read_how_it_moves(const Field& field, Body& body) {
    const bool is_map = type_of(body.shape) == ShapeType::tiles;
    body.is_static = flag_or(field, "static", is_map);
    body.is_kinematic = flag_or(field, "kinematic", false);
    if (const auto player = find_key(field, "player")) {
        body.player = read_player(*player);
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
        body.motion.since_reversal = number_or(field, "since_reversal", {0, limit::seconds}, 0);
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

void read_rules(const Field& field, Body& body, std::vector<std::string>& layers) {
    read_how_it_moves(field, body);
    body.is_sensor = flag_or(field, "sensor", false);
    body.fixed_rotation = flag_or(field, "fixed_rotation", false);
    body.one_way = flag_or(field, "one_way", false);
    if (const auto on_hit = find_key(field, "on_hit")) {
        body.on_hit = static_cast<OnHit>(read_choice(*on_hit, on_hit_names));
    }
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
        const PlayerInput keys{read_number(time, {0, limit::seconds}), number_or(entry, "x", {-1, 1}, 0),
                               number_or(entry, "y", {-1, 1}, 0), flag_or(entry, "jump", false)};
        if (!input.empty() && keys.time < input.back().time) {
            refuse(time, fmt::format("{} is before the entry above, at {}; list the input in order of time",
                                     keys.time, input.back().time));
        }
        input.push_back(keys);
    }
    return input;
}

} // namespace hitbox
