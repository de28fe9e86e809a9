// `hitbox import` writes a Tiled map as a scene.
#include "app/subcommand.hpp"

#include "platform/files.hpp"
#include "scene/write.hpp"
#include "tiled/import.hpp"

namespace hitbox {
namespace {

struct ImportOptions {
    std::string map;
    std::string output;
    std::vector<std::string> solid;
    bool as_marked = false;
    std::optional<bool> has_gravity;
};

[[noreturn]] void ask_for_layers(const tiled::Map& map, std::string_view question) {
    std::string list;
    for (const tiled::LayerChoice& layer : tiled::as_marked(map).layers) {
        if (layer.marked + layer.unmarked > 0) {
            list += fmt::format("\n  {}: {}", excerpt(layer.name), layer.contents);
        }
    }
    tiled::refuse_map(map, fmt::format("{}. The layers are:{}", question, list));
}

void run_import(const ImportOptions& options, std::ostream& err) {
    SpriteLibrary sprites = built_in_sprites();
    const tiled::Map map = tiled::parse_map(read_file(options.map), options.map);
    tiled::Choices choices = tiled::as_marked(map);
    for (const std::string& name : options.solid) {
        tiled::choose_solid(choices, map, name);
    }
    choices.has_gravity = options.has_gravity ? options.has_gravity : map.has_gravity;
    tiled::Imported imported = tiled::import_map(map, choices, sprites);
    if (!imported.scene) {
        ask_for_layers(map,
                       "nothing in this map is marked solid; add --solid LAYER for each layer to stand on");
    }
    if (const std::vector<std::size_t> ground = tiled::unmarked_ground(map);
        !ground.empty() && options.solid.empty() && !options.as_marked) {
        ask_for_layers(map,
                       fmt::format("too little is marked solid to be the level, and the player would pass "
                                   "through {}; add --solid LAYER for each layer to stand on, or "
                                   "--as-marked if that is right",
                                   excerpt(map.layers[ground.front()].name)));
    }
    write_scene(options.output, std::move(*imported.scene), sprites);
    for (const std::string& warning : imported.warnings) {
        err << "hitbox: warning: " << warning << '\n';
    }
}

} // namespace

void set_up_import(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<ImportOptions>();
    command.add_option("MAP", options->map, "A .tmx, .tmj or .json file")->required();
    add_value(command, "-o,--output", "SCENE", options->output, "The scene to write")->required();
    command.add_option("--solid", options->solid, "A layer or group that is solid; repeat it for each")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    command.add_flag("--as-marked", options->as_marked, "Take the map's marks as they are, however few");
    command.add_flag("--gravity,!--no-gravity", options->has_gravity,
                     "The map is seen from the side, or from above; otherwise this is guessed");
    command.footer("Example:\n  hitbox import level.tmx -o level-scene.json --solid Ground");
    command.callback([options, &call] { run_import(*options, call.err); });
}

} // namespace hitbox
