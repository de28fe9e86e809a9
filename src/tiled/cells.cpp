#include "tiled/cells.hpp"

#include "base/packing.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hitbox::tiled {
namespace {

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

std::vector<Gid> unpack_cells(const Field& layer, const Field& data, std::size_t count) {
    std::vector<Gid> cells;
    if (const auto* list = std::get_if<Json::List>(&data.json->value)) {
        check_count(data, list->size(), count);
        Field cell = data;
        for (const Json& entry : *list) {
            cell.json = &entry;
            cells.push_back(read_whole_number(cell, UINT32_MAX));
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
