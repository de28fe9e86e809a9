#include "tiled/fields.hpp"

#include "base/packing.hpp"
#include "base/strings.hpp"
#include "scene/parts.hpp"

#include <charconv>

namespace hitbox::tiled {
namespace {

/// A property can be of any type, and people also write true and false as text or as a number.
std::optional<bool> truth_of(const Field& value) {
    if (const auto* text = value.as<std::string>()) {
        if (const std::optional<double> number = to_number(*text)) {
            return *number != 0;
        }
        const auto word = find_word(*text, std::to_array<std::string_view>({"false", "true", "no", "yes"}));
        return word ? std::optional(*word % 2 == 1) : std::nullopt;
    }
    if (const auto* number = value.as<double>()) {
        return *number != 0;
    }
    const auto* flag = value.as<bool>();
    return flag != nullptr ? std::optional(*flag) : std::nullopt;
}

[[noreturn]] void refuse_damaged(const Field& data, std::string_view problem) {
    refuse(data, fmt::format("{}; save the map again from Tiled", problem));
}

void check_count(const Field& data, std::size_t found, std::size_t count) {
    if (found != count) {
        refuse_damaged(data, fmt::format("the width and height call for {} cells, but there are {}", count,
                                         found > count ? "more" : fmt::format("only {}", found)));
    }
}

/// Stops after one cell too many.
std::vector<Gid> from_csv(const Field& data, std::string_view text, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<Gid> cells;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size() && cells.size() <= count;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const auto [end, error] =
            std::from_chars(word.data(), word.data() + word.size(), cells.emplace_back());
        if (error != std::errc{} || end != word.data() + word.size()) {
            refuse_damaged(data, excerpt(word) + " is not the number of a tile");
        }
        at = text.find_first_not_of(separators, at + word.size());
    }
    return cells;
}

std::vector<Gid> from_packed(const Field& layer, const Field& data, std::string_view text,
                             std::size_t count) {
    std::string compression;
    read_optional(layer, "compression", compression);
    if (!compression.empty() && compression != "zlib" && compression != "gzip") {
        refuse(layer,
               fmt::format("the cells are compressed with {}, which Hitbox does not read; in Tiled, open "
                           "Map > Map Properties, set Tile Layer Format to CSV, and save",
                           compression == "zstd" ? "zstd (Zstandard)" : excerpt(compression)));
    }
    std::optional<Bytes> bytes = from_base64(text);
    if (!bytes) {
        refuse_damaged(data, "the cells are not valid base64");
    }
    if (!compression.empty()) {
        bytes = inflated(std::move(*bytes), (count + 1) * sizeof(Gid));
    }
    if (!bytes) {
        refuse_damaged(data, "the compressed cells are damaged or cut short");
    }
    // Each cell has four bytes, the lowest first.
    std::vector<Gid> cells(bytes->size() / sizeof(Gid));
    for (std::size_t i = 0; i < cells.size() * sizeof(Gid); ++i) {
        cells[i / sizeof(Gid)] |= Gid{(*bytes)[i]} << (8 * (i % sizeof(Gid)));
    }
    return cells;
}

} // namespace

std::vector<Field> list_at(const Field& object, std::string_view key) {
    const auto field = find_key(object, key);
    if (!field || field->is<Json::Members>()) {
        return {};
    }
    if (const auto* list = field->as<Json::List>(); list != nullptr && list->size() > limit::bodies) {
        refuse(*field, fmt::format("there are more than {}; remove some", limit::bodies));
    }
    return read_list(*field);
}

std::vector<std::pair<std::string, Field>> members_at(const Field& object, std::string_view key) {
    std::vector<std::pair<std::string, Field>> found;
    const auto field = find_key(object, key);
    if (const auto* members = field ? field->as<Json::Members>() : nullptr) {
        for (const JsonMember& member : *members) {
            found.emplace_back(member.key, field->at(member.json));
        }
    }
    return found;
}

Vec2 pair_at(const Field& object, std::string_view x, std::string_view y, Range range, Vec2 usual) {
    read_optional(object, x, usual.x, range);
    read_optional(object, y, usual.y, range);
    return usual;
}

std::optional<bool> property_flag(const Field& owner, std::string_view key, WordList names) {
    std::vector<std::pair<std::string, Field>> properties = members_at(owner, key);
    for (const Field& property : list_at(owner, key)) {
        const auto name = find_key(property, "name");
        if (const auto value = find_key(property, "value"); name && value) {
            properties.emplace_back(read_text(*name), *value);
        }
    }
    std::optional<bool> flag;
    for (const auto& [name, value] : properties) {
        if (const std::optional<bool> truth = truth_of(value); truth && find_word(name, names)) {
            flag = flag.value_or(true) && *truth;
        }
    }
    return flag;
}

std::filesystem::path read_path(const Field& field) {
    std::string name = read_text(field);
    std::ranges::replace(name, '\\', '/');
    return name.empty() ? std::filesystem::path() : std::filesystem::path(field.file).parent_path() / name;
}

Picture read_picture(const Field& owner) {
    Picture picture{.size = pair_at(owner, "imagewidth", "imageheight", pixel_range)};
    read_with(owner, "image", picture.file, read_path);
    read_with(owner, "transparentcolor", picture.transparent_color, read_background);
    return picture;
}

std::vector<Gid> unpack_cells(const Field& layer, const Field& data, std::size_t count) {
    std::vector<Gid> cells;
    if (const auto* list = data.as<Json::List>()) {
        check_count(data, list->size(), count);
        for (const Json& entry : *list) {
            cells.push_back(read_whole_number(data.at(entry), UINT32_MAX));
        }
        return cells;
    }
    const auto encoding = find_key(layer, "encoding");
    const std::string text = read_text(data);
    const bool is_base64 =
        encoding && read_choice(*encoding, std::to_array<std::string_view>({"csv", "base64"})) == 1;
    cells = is_base64 ? from_packed(layer, data, text, count) : from_csv(data, text, count);
    check_count(data, cells.size(), count);
    return cells;
}

} // namespace hitbox::tiled
