#include "base/packing.hpp"

#include <zlib.h>

#include <algorithm>

namespace hitbox {
namespace {

/// Each digit stands for six bits (RFC 4648).
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string to_base64(std::span<const std::uint8_t> bytes) {
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - i);
        std::uint32_t bits = 0;
        for (std::size_t j = 0; j < 3; ++j) {
            bits = (bits << 8) | (j < count ? bytes[i + j] : 0);
        }
        for (std::size_t j = 0; j < 4; ++j) {
            text += j <= count ? base64_digits[(bits >> (18 - 6 * j)) & 63] : '=';
        }
    }
    return text;
}

std::optional<Bytes> from_base64(std::string_view text) {
    constexpr std::string_view filler = "= \t\r\n";
    Bytes bytes;
    std::size_t bits = 0;
    unsigned waiting = 0;
    for (const char letter : text) {
        if (const std::size_t digit = base64_digits.find(letter); digit != std::string_view::npos) {
            bits = (bits << 6U) | digit;
            waiting += 6;
        } else if (filler.find(letter) == std::string_view::npos) {
            return std::nullopt;
        }
        if (waiting >= 8) {
            waiting -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> waiting));
        }
    }
    return bytes;
}

Bytes deflated(std::span<const std::uint8_t> bytes) {
    const auto size = static_cast<uLong>(bytes.size());
    uLong packed_size = compressBound(size);
    Bytes packed(packed_size);
    if (compress(packed.data(), &packed_size, bytes.data(), size) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(packed_size);
    return packed;
}

std::optional<Bytes> inflated(Bytes packed, std::size_t most) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    constexpr std::uint64_t best_ratio = 1032; // The format can compress no further.
    Bytes bytes(static_cast<std::size_t>(std::min<std::uint64_t>(most, best_ratio * (packed.size() + 1))));
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) {
        throw std::bad_alloc();
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out > 0) {
        return std::nullopt;
    }
    bytes.resize(stream.total_out);
    return bytes;
}

} // namespace hitbox
