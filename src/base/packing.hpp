// Base64 and zlib, by which a text file or a link holds bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

using Bytes = std::vector<std::uint8_t>;

[[nodiscard]] std::string to_base64(std::span<const std::uint8_t> bytes);

/// Skips white space and padding. Returns nothing if there is any other letter that is no digit.
[[nodiscard]] std::optional<Bytes> from_base64(std::string_view text);

/// Compresses in zlib's format.
[[nodiscard]] Bytes deflated(std::span<const std::uint8_t> bytes);

/// Unpacks zlib or gzip. Stops after `most` bytes, since a few kilobytes can unpack to gigabytes.
/// Returns nothing if the bytes are damaged or cut short.
[[nodiscard]] std::optional<Bytes> inflated(Bytes packed, std::size_t most);

} // namespace hitbox
