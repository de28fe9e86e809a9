// Recognises the files of other game tools, so that a message can say what a file is and what to do with it.
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/read.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// What the text is, and the cure. Returns nothing if it is from no tool that is known here.
std::string_view describe_other_tools_text(std::string_view text) {
    const std::string_view root = root_element(text);
    const std::vector<std::string_view> keys = outer_keys(text);
    const auto has = [&](std::string_view key) { return find_word(key, keys).has_value(); };
    if (kind_of(text) == FileKind::map) {
        return "";
    }
    if (root == "tileset" || has("tilewidth")) {
        return "this is a Tiled tileset, not a map; use the map (.tmx or .tmj) that is made with it";
    }
    if (root == "template") {
        return "this is a Tiled template, not a map; use the map (.tmx or .tmj) that is made with it";
    }
    if (has("maps") && text.find("fileName") != std::string_view::npos) {
        return "this is a Tiled world, which lists several maps; use one of them (.tmx or .tmj)";
    }
    if (text.starts_with("return {") && text.find("tiledversion") != std::string_view::npos) {
        return "this is a Tiled map exported as Lua; use the map itself (.tmx or .tmj)";
    }
    if (has("__header__") || has("jsonVersion") || has("layerInstances")) {
        return "this is an LDtk file, which Hitbox does not read; turn on the export to Tiled in LDtk's "
               "project settings, save, and use one of the .tmx files that it writes";
    }
    if (has("frames") && has("meta")) {
        return "this lists the frames of a sprite sheet from Aseprite or a texture packer; use the sheet's "
               "PNG instead, and choose its frame size in Hitbox";
    }
    return "";
}

} // namespace

void refuse_other_tools_file(std::string_view bytes, std::string_view file) {
    constexpr std::size_t aseprite_mark_at = 4;
    std::string_view problem;
    if (bytes.size() > aseprite_mark_at && bytes.substr(aseprite_mark_at).starts_with("\xE0\xA5")) {
        problem = "this is an Aseprite file, which Hitbox does not read; in Aseprite, choose File > Export "
                  "Sprite Sheet, and use the PNG";
    } else if (read_image_header(bytes)) {
        problem = R"(this is an image, not a scene or a map; name it as a body's "sprite" in a scene)";
    } else {
        problem = describe_other_tools_text(to_utf8(bytes));
    }
    if (!problem.empty()) {
        throw InputError(fmt::format("{}: {}", file, problem));
    }
}

} // namespace hitbox
