// Reads and writes whole files, with errors that name the path and the cure.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

namespace hitbox {

namespace limit {
inline constexpr std::size_t file_megabytes = 64;
inline constexpr std::size_t file_bytes = file_megabytes * 1024 * 1024;
} // namespace limit

/// Throws `InputError` if the file is missing, a folder or unreadable.
[[nodiscard]] std::ifstream open_file(const std::filesystem::path& path);

/// Throws `InputError` as `open_file` does, and for more than `limit::file_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// Replaces the file whole or not at all: a failure leaves the old one. A device or a pipe, such as
/// /dev/stdout, is written directly. Throws `InputError` for a path that cannot be a file.
void write_file(const std::filesystem::path& path, std::string_view bytes);
void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);

} // namespace hitbox
