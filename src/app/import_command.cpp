#include "app/import_command.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"
#include "scene/file_kinds.hpp"
#include "scene/write.hpp"
#include "tiled/import.hpp"

#include <fmt/format.h>

#include <ostream>

namespace hitbox {

void run_import(const ImportOptions& options, SpriteLibrary& sprites, std::ostream& err) {
    tiled::Imported imported = tiled::import_map(read_file(options.map), options.map, options.solid, sprites);
    if (!imported.scene) {
        std::string layers;
        for (const tiled::LayerSummary& layer : imported.layers) {
            layers += fmt::format("\n  {}: {}", excerpt(layer.name), layer.contents);
        }
        throw InputError(fmt::format("{}: nothing in this map is marked solid; add --solid LAYER for each "
                                     "layer to stand on. The layers are:{}",
                                     options.map, layers));
    }
    if (is_tiled_map(options.output)) {
        throw InputError(fmt::format(
            "{}: this is a Tiled map, which the scene would replace; give -o another name", options.output));
    }
    write_scene(options.output, std::move(*imported.scene), sprites);
    for (const std::string& warning : imported.warnings) {
        err << "hitbox: warning: " << warning << '\n';
    }
}

} // namespace hitbox
