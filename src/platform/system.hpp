// The services of the operating system that the C++ library lacks. Each system has a source file of its own.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace hitbox {

/// The running program's own file, with every link followed.
[[nodiscard]] std::filesystem::path executable_path();

/// Whether the user may make files in the folder.
[[nodiscard]] bool may_write_in(const std::filesystem::path& folder);

/// Whether the path names an open stream, such as /dev/stdout, whatever file the stream leads to.
[[nodiscard]] bool names_open_stream(const std::filesystem::path& path);

/// Waits until the bytes of a flushed file are on the disk. A failure returns false and sets `errno`.
[[nodiscard]] bool sync_to_disk(std::FILE* file);

/// An exclusive lock on a file, held until the last copy is destroyed or the program ends, even by a crash.
using FileLock = std::shared_ptr<const void>;

/// Locks the file, making an empty one if there is none. Returns null if the file is locked already or cannot
/// be opened.
[[nodiscard]] FileLock try_lock_file(const std::filesystem::path& path);

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Makes a write to a closed pipe, or past the limit on a file's size, fail instead of ending the program.
void survive_failed_writes();

} // namespace hitbox
