#include "scene/read.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "physics/simulation.hpp"
#include "scene/claim_json.hpp"
#include "scene/parts.hpp"
#include "scene/pictures.hpp"
#include "scene/subject_json.hpp"

namespace hitbox {
namespace {

constexpr Range speeds = either_way(limit::speed);

constexpr auto scene_keys = std::to_array<std::string_view>(
    {"version", "title",    "description", "response", "stepper", "broad_phase", "timestep",
     "gravity", "walls",    "show",        "bodies",   "crowd",   "claim",       "tab",
     "topic",   "layers",   "input",       "art",      "units",   "track",       "plots",
     "explain", "pictures", "joints",      "lives",    "answers"});
constexpr auto body_keys = std::to_array<std::string_view>(
    {"name",           "shape",       "position", "angle",     "velocity",      "spin",
     "mass",           "restitution", "friction", "static",    "sprite",        "scale",
     "sensor",         "layer",       "ignores",  "kinematic", "reverse_every", "since_reversal",
     "fixed_rotation", "one_way",     "on_hit",   "player",    "frame",         "background",
     "gaps",           "drag",        "serve",    "sticky",    "stiffness"});

/// Adds the body to the scene, and any layer that it is the first to name.
void read_body(const Field& field, Scene& scene, SpriteSource& sprites) {
    if (const auto elasticity = find_key(field, "elasticity")) {
        refuse(*elasticity, "that is the window's word; in a file, write `restitution`");
    }
    allow_keys(field, body_keys);
    SceneBody entry;
    read_optional(field, "name", entry.name);
    if (entry.name.empty()) {
        entry.name = fmt::format("body {}", scene.bodies.size());
    }
    read_optional(field, "sprite", entry.sprite_path);
    entry.sprite = sprites.sprite_of(field);
    read_optional(field, "scale", entry.scale, {limit::least_scale, limit::scale});
    if (const auto gaps = find_key(field, "gaps")) {
        const std::vector<double> pixels = read_numbers(*gaps, {"margin", "spacing"}, {0, limit::image_side});
        entry.gaps = {static_cast<int>(pixels[0]), static_cast<int>(pixels[1])};
    }

    Body& body = entry.body;
    const Field shape = need_key(field, "shape", R"({"type": "circle", "radius": 20})");
    body.shape = sprites.shape_of(shape, entry.sprite.get(), entry.scale);
    body.motion.position = read_pair(need_key(field, "position", "[100, 200]"), coordinate_range);
    read_optional(field, "angle", body.motion.angle, coordinate_range);
    read_optional(field, "velocity", body.motion.velocity, speeds);
    read_optional(field, "spin", body.motion.spin, speeds);
    read_optional(field, "mass", body.mass, {limit::least_mass, limit::mass},
                  R"(For a body that never moves, leave the mass out and write "static": true)");
    read_optional(field, "restitution", body.restitution, {0, 1});
    read_optional(field, "friction", body.friction, {0, limit::friction});
    read_optional(field, "drag", body.drag, {0, limit::drag});
    read_optional(field, "sticky", body.is_sticky);
    read_optional(field, "stiffness", body.stiffness, {limit::least_stiffness, limit::stiffness},
                  "For a rigid surface, leave it out");
    read_rules(field, body, scene.layers, scene.settings.units);
    scene.bodies.push_back(std::move(entry));
}

/// Refuses the scene's last body if the scene's units, or its track, cannot take it.
void check_suits_scene(const Field& field, const Scene& scene) {
    const Body& body = scene.bodies.back().body;
    if (scene.settings.units == Units::metres && type_of(body.shape) == ShapeType::tiles) {
        refuse(field,
               R"(a tile map is laid out in pixels, with y down; use boxes, or write "units": "pixels")");
    }
    const double line = scene.bodies.front().body.motion.position.y;
    if (scene.is_track && (type_of(body.shape) != ShapeType::aabb || body.motion.position.y != line ||
                           body.motion.velocity.y != 0 || scene.settings.gravity.y != 0)) {
        refuse(
            field,
            fmt::format("on a track, every body is an `aabb` at y = {}, with no velocity or gravity along y; "
                        "change this one, or remove `track`",
                        line));
    }
}

Bounds read_walls(const Field& field, Units units) {
    const std::string_view least_y = units == Units::metres ? "bottom" : "top";
    const std::string_view greatest_y = units == Units::metres ? "top" : "bottom";
    const auto sides = read_numbers(field, {"left", least_y, "right", greatest_y}, coordinate_range);
    if (sides[0] >= sides[2] || sides[1] >= sides[3]) {
        refuse(
            field,
            fmt::format("the walls enclose nothing; write [left, {0}, right, {1}], with left less than right "
                        "and {0} less than {1} (y points {2})",
                        least_y, greatest_y, units == Units::metres ? "up" : "down"));
    }
    return {{sides[0], sides[1]}, {sides[2], sides[3]}};
}

Settings read_settings(const Field& root) {
    Settings settings;
    if (const auto units = find_key(root, "units")) {
        settings.units = same_word(read_text(*units), "meters")
                             ? Units::metres
                             : static_cast<Units>(read_choice(*units, units_names));
    }
    read_optional(root, "response", settings.response, response_names);
    read_optional(root, "stepper", settings.stepper, stepper_names);
    read_optional(root, "broad_phase", settings.broad_phase, broad_phase_names);
    read_optional(root, "timestep", settings.timestep, {limit::least_timestep, limit::timestep});
    read_optional(root, "gravity", settings.gravity, speeds);
    read_with(root, "walls", settings.walls, read_walls, settings.units);
    if (const auto lives = find_key(root, "lives")) {
        settings.lives = static_cast<int>(read_whole_number(*lives, 99));
    }
    return settings;
}

Switches read_switches(const Field& field) {
    allow_keys(field, switch_names);
    Switches switches;
    for (const std::string_view name : switch_names) {
        if (const auto on = find_key(field, name)) {
            switches.emplace(name, read_flag(*on));
        }
    }
    return switches;
}

PlotSet read_plots(const Field& list) {
    PlotSet plots{};
    for (const Field& name : read_list(list)) {
        plots.at(read_choice(name, plot_names)) = true;
    }
    return plots;
}

/// The largest crowd of the largest size still has its walls within `limit::coordinate`.
constexpr Range crowd_sizes{0.01, 1e6};

void read_crowd(const Field& field, Scene& scene) {
    allow_keys(field, {"count", "seed", "size", "speed", "shapes"});
    const std::size_t places_left = limit::bodies - std::min(scene.bodies.size(), limit::bodies);
    Crowd crowd{.count =
                    read_whole_number(need_key(field, "count", "100"), static_cast<double>(places_left),
                                      fmt::format("A scene holds at most {} bodies in all", limit::bodies))};
    crowd.size *= pixel_length_in(scene.settings.units);
    crowd.speed *= pixel_length_in(scene.settings.units);
    if (const auto seed = find_key(field, "seed")) {
        crowd.seed = read_whole_number(*seed, 1e9);
    }
    read_optional(field, "size", crowd.size, crowd_sizes);
    read_optional(field, "speed", crowd.speed, {0, limit::speed});
    read_optional(field, "shapes", crowd.shapes, crowd_shape_names);
    if (!add_crowd(scene, crowd)) {
        const char* unit = unit_names(scene.settings.units).length;
        const Vec2 room = size(walls_for(crowd));
        refuse(field,
               fmt::format("there is no room for {} bodies of {}; lower `count` or `size`, or set `walls` "
                           "that leave {} by {} free",
                           crowd.count, number(crowd.size) + unit, room.x, number(room.y) + unit));
    }
}

/// Brings a scene of an earlier version up to date. No other code looks at a scene's version.
void migrate(Scene& scene, int version) {
    if (version < 2) {
        // A file lists only the switches that differ from the defaults, and these were on by default.
        for (const char* on : {"contacts", "gap", "shadows", "diagonal", "velocities", "impulses", "state"}) {
            scene.show.try_emplace(on, true);
        }
    }
}

} // namespace

int read_version(const Field& root, int if_absent) {
    const auto field = find_key(root, "version");
    const double version = field ? read_number(*field, either_way(infinity)) : if_absent;
    if (version != 1 && version != format_version) {
        refuse(*field,
               fmt::format("this Hitbox reads files of version 1 or 2, not {}; {}", version,
                           version > format_version ? "use a newer Hitbox" : R"(write "version": 2)"));
    }
    return static_cast<int>(version);
}

Scene read_scene(const std::filesystem::path& path, SpriteLibrary& sprites) {
    return parse_scene(read_file(path), path, sprites);
}

Scene parse_scene(std::string_view text, const std::filesystem::path& origin, SpriteLibrary& sprites) {
    const std::string file = origin.string();
    try {
        const Json json = parse_json(text, file);
        const Field root{.json = &json, .file = file};
        if (find_key(root, "scene") && !find_key(root, "bodies")) {
            refuse(root, "this is a lesson, not a scene; name a scene's file here");
        }
        return scene_in(root, origin, sprites);
    } catch (const InputError&) {
        refuse_other_tools_file(text, file);
        if (kind_of(text) == FileKind::map) {
            throw InputError(file + ": this is a Tiled map, not a scene; make a scene of it first, with "
                                    "`hitbox import MAP -o scene.json`");
        }
        throw;
    }
}

Scene scene_in(const Field& root, const std::filesystem::path& origin, SpriteLibrary& sprites,
               int file_version) {
    // The version comes first, because a newer file will have keys that are unknown here.
    const int version = read_version(root, file_version);
    allow_keys(root, scene_keys);

    Scene scene;
    read_optional(root, "title", scene.title);
    read_optional(root, "description", scene.description);
    scene.settings = read_settings(root);
    read_with(root, "show", scene.show, read_switches);
    read_optional(root, "tab", scene.tab, tab_names);
    read_optional(root, "topic", scene.topic);
    read_optional(root, "track", scene.is_track);
    read_with(root, "plots", scene.plots, read_plots);
    scene.layers = read_layers(root);
    read_with(root, "input", scene.input, read_input);
    if (const auto answers = find_key(root, "answers")) {
        scene.answers = std::make_shared<const MoveAnswers>(read_answers(*answers));
    }
    read_with(root, "pictures", scene.pictures, read_pictures);
    SpriteSource source(origin, sprites, scene.settings.units, scene.pictures);
    const auto crowd = find_key(root, "crowd");
    if (!crowd || find_key(root, "bodies")) {
        for (const Field& body : read_list(need_key(root, "bodies", "[]"))) {
            read_body(body, scene, source);
            check_suits_scene(body, scene);
        }
    }
    if (crowd) {
        read_crowd(*crowd, scene);
        scene.is_track = false; // A crowd's bodies are no carts.
    }
    read_with(root, "joints", scene.joints, read_joints, scene.bodies);
    if (const auto art = find_key(root, "art")) {
        if (scene.settings.units == Units::metres) {
            refuse(*art, R"(art is laid out in pixels, with y down; remove it, or write "units": "pixels")");
        }
        scene.art = read_art(*art, source);
    }
    read_with(root, "explain", scene.subject, read_subject, scene.bodies.size());
    read_with(root, "claim", scene.claim, read_claimed_pair);
    if (const auto objection = stepper_objection(make_world(scene))) {
        refuse(find_key(root, "stepper").value_or(root), *objection);
    }
    migrate(scene, version);
    return scene;
}

QueryPair parse_query_pair(std::string_view text, const std::filesystem::path& origin, std::size_t line,
                           SpriteLibrary& sprites) {
    const std::string file = origin.string();
    const Json json = parse_json(text, file, line);
    const Field root{.json = &json, .file = file};
    SpriteSource source(origin, sprites);
    // Other keys are the caller's own, such as an id. Both `a` and `b` are needed, so a typo cannot hide.
    constexpr std::string_view example = R"({"shape": {"type": "point"}, "position": [0, 0]})";
    Scene scene;
    read_body(need_key(root, "a", example), scene, source);
    read_body(need_key(root, "b", example), scene, source);
    return {std::move(scene.bodies[0]), std::move(scene.bodies[1])};
}

} // namespace hitbox
