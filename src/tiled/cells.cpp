#include "tiled/cells.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <charconv>

namespace hitbox::tiled {
namespace {

using Bytes = std::vector<std::uint8_t>;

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

/// Base64 (RFC 4648): each digit gives six bits.
Bytes from_base64(const Field& data, std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view filler = "= \t\r\n";
    Bytes bytes;
    std::size_t bits = 0;
    unsigned waiting = 0;
    for (const char letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = (bits << 6U) | digit;
            waiting += 6;
        } else if (filler.find(letter) == std::string_view::npos) {
            refuse_damaged(data, "the cells are not valid base64");
        }
        if (waiting >= 8) {
            waiting -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> waiting));
        }
    }
    return bytes;
}

/// Stops after `most` bytes, since a few kilobytes can unpack to gigabytes.
Bytes inflated(const Field& data, Bytes packed, std::size_t most) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    Bytes bytes(most);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(most)};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) {
        throw std::bad_alloc();
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out > 0) {
        refuse_damaged(data, "the compressed cells are damaged or cut short");
    }
    bytes.resize(most - stream.avail_out);
    return bytes;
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
    Bytes bytes = from_base64(data, text);
    if (!compression.empty()) {
        bytes = inflated(data, std::move(bytes), (count + 1) * sizeof(Gid));
    }
    // Each cell has four bytes, the lowest first.
    std::vector<Gid> cells(bytes.size() / sizeof(Gid));
    for (std::size_t i = 0; i < cells.size() * sizeof(Gid); ++i) {
        cells[i / sizeof(Gid)] |= Gid{bytes[i]} << (8 * (i % sizeof(Gid)));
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
