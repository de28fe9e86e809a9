#include "tiled/document.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

namespace hitbox::tiled {
namespace {

/// The elements that JSON gathers in lists, and the key of each list.
const std::map<std::string_view, std::string>& list_keys() {
    static const std::map<std::string_view, std::string> keys{
        {"layer", "layers"},   {"objectgroup", "layers"}, {"imagelayer", "layers"},
        {"group", "layers"},   {"tileset", "tilesets"},   {"tile", "tiles"},
        {"object", "objects"}, {"chunk", "chunks"},       {"property", "properties"}};
    return keys;
}

/// The attributes of <image>, and the keys that JSON gives them in the image's owner.
constexpr std::array<std::pair<const char*, const char*>, 4> image_keys{
    {{"source", "image"}, {"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}}};

/// Turns "0,0 16,-8" into [{"x": 0, "y": 0}, {"x": 16, "y": -8}]. A point too many is kept, to be refused.
Json::List points_as_json(const std::string& text, std::size_t line) {
    Json::List points;
    std::istringstream words(text);
    for (std::string word; points.size() <= limit::bodies && words >> word;) {
        const std::size_t comma = word.find(',');
        const std::string y = comma == std::string::npos ? "" : word.substr(comma + 1);
        points.push_back({Json::Members{{"x", {word.substr(0, comma), line}}, {"y", {y, line}}}, line});
    }
    return points;
}

/// The text in <data> or <chunk>. The oldest maps have a <tile> for each cell, and those become CSV.
std::string cells_as_text(pugi::xml_node holder) {
    std::string text = holder.child_value();
    for (const pugi::xml_node tile : holder.children("tile")) {
        text.append(tile.attribute("gid").as_string("0")) += ',';
    }
    return text;
}

class XmlConverter {
public:
    XmlConverter(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    Json convert() {
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) {
            refuse_at(file_, line_at(result.offset),
                      fmt::format("the XML is damaged or cut short ({}); save the file again from Tiled",
                                  lower_case(result.description())));
        }
        return object_for(document.document_element(), 0);
    }

private:
    /// Elements are met in the order of the text, so the count of lines only goes on.
    std::size_t line_at(std::ptrdiff_t offset) {
        for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    Json object_for(pugi::xml_node element, std::size_t depth) {
        const std::size_t line = line_at(element.offset_debug());
        Json::Members members;
        if (const std::string_view name = element.name();
            name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
            members.push_back({"type", {name == "layer" ? "tilelayer" : element.name(), line}});
        }
        add_contents(members, element, depth);
        return {std::move(members), line};
    }

    void add_contents(Json::Members& members, pugi::xml_node element, std::size_t depth) {
        const std::size_t line = line_at(element.offset_debug());
        if (depth == limit::nesting) {
            refuse_at(file_, line,
                      fmt::format("elements are nested more than {} deep; use fewer groups", limit::nesting));
        }
        for (const pugi::xml_attribute attribute : element.attributes()) {
            members.push_back({attribute.name(), {attribute.value(), line}});
        }
        const std::string_view name = element.name();
        const bool holds_cells = name == "chunk" || (name == "data" && element.child("chunk").empty());
        if (holds_cells) {
            members.push_back({"data", {cells_as_text(element), line}});
            return;
        }
        std::map<std::string, Json::List> lists;
        for (const pugi::xml_node child : element.children()) {
            const std::string_view kind = child.name();
            const auto list = list_keys().find(kind);
            if (name == "template" || kind == "tileoffset" || (name == "tile" && kind == "objectgroup")) {
                members.push_back({child.name(), object_for(child, depth + 1)});
            } else if (list == list_keys().end()) {
                add_detail(members, child, depth + 1);
            } else if (lists[list->second].size() <= limit::bodies) {
                lists[list->second].push_back(object_for(child, depth + 1));
            }
        }
        for (auto& [key, list] : lists) {
            members.push_back({key, {std::move(list), line}});
        }
    }

    /// Adds a child that JSON writes among its parent's own keys. Unknown elements are left out.
    void add_detail(Json::Members& members, pugi::xml_node child, std::size_t depth) {
        const std::string_view kind = child.name();
        const std::size_t line = line_at(child.offset_debug());
        if (kind == "data" || kind == "properties") {
            add_contents(members, child, depth);
        } else if (kind == "polygon" || kind == "polyline") {
            members.push_back(
                {child.name(), {points_as_json(child.attribute("points").value(), line), line}});
        } else if (kind == "ellipse" || kind == "capsule" || kind == "point" || kind == "text") {
            members.push_back({child.name(), {true, line}});
        } else if (kind == "image") {
            for (const auto& [attribute, key] : image_keys) {
                if (!child.attribute(attribute).empty()) {
                    members.push_back({key, {child.attribute(attribute).value(), line}});
                }
            }
        }
    }

    std::string_view text_;
    std::string_view file_;
    std::ptrdiff_t counted_ = 0; ///< How much of the text `line_` accounts for.
    std::size_t line_ = 1;
};

} // namespace

Json parse_document(std::string_view bytes, std::string_view file) {
    const std::string text = to_utf8(bytes);
    // A layer's list of cells may be far longer than any list in a scene.
    return trimmed(text).starts_with('<') ? XmlConverter(text, file).convert()
                                          : parse_json(text, file, 1, limit::values);
}

} // namespace hitbox::tiled
