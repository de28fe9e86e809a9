#include "platform/files.hpp"

#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "platform/page.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <random>
#include <set>
#include <system_error>
#include <thread>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> protected_files;

std::error_code last_error() { return {errno, std::generic_category()}; }

fs::file_status status_of(const fs::path& path) {
    std::error_code ignored; // Opening the file gives the reason.
    return fs::status(path, ignored);
}

/// A stream is written directly. /dev/stdout may lead to an ordinary file, but the shell holds that file
/// open and would not see a replacement.
bool is_stream(const fs::path& path) { return fs::is_other(status_of(path)) || names_open_stream(path); }

std::error_code write_bytes(const fs::path& path, const char* mode, std::string_view bytes) {
    std::FILE* file = std::fopen(path.string().c_str(), mode);
    if (file == nullptr) {
        return last_error();
    }
    // Without the sync, a power cut could leave the new name on a file whose bytes never reached the disk.
    const bool is_written = (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
                            std::fflush(file) == 0 && (is_stream(path) || sync_to_disk(file));
    const std::error_code error = is_written ? std::error_code{} : last_error();
    return std::fclose(file) != 0 && !error ? last_error() : error;
}

/// On Windows, a file cannot be renamed or replaced while a virus scanner has it open. That soon passes.
std::error_code rename_patiently(const fs::path& from, const fs::path& to) {
    constexpr int retries = on_windows ? 40 : 0;
    std::error_code error;
    fs::rename(from, to, error);
    for (int i = 0; error && i < retries; ++i) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        fs::rename(from, to, error);
    }
    return error;
}

std::error_code replace_atomically(const fs::path& path, std::string_view bytes) {
    const fs::path target = real_path(path); // A symbolic link stays a link.
    const fs::file_status old = status_of(target);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }
    // The draft is in the same folder, because a rename is atomic only within one file system.
    const fs::path draft = target.parent_path() / fmt::format(".hitbox-{:08x}.tmp", std::random_device{}());
    std::error_code ignored;
    std::error_code error = write_bytes(draft, "wbx", bytes);
    if (!error) {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored); // Some disks have no permissions.
        }
        error = rename_patiently(draft, target);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

std::ifstream open_file(const fs::path& path) {
    protect_file(path);
    if (fs::is_directory(status_of(path))) {
        throw InputError(fmt::format("{}: this is a folder; name a file inside it", path.string()));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        const std::string reason = last_error().message();
        throw InputError(
            fmt::format("{}: cannot be opened ({}); {}", path.string(), reason, cure_for_missing_file));
    }
    return file;
}

Fingerprint fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325; // This is FNV-1a.
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100'0000'01B3;
    }
    return fmt::format("{:016x}", hash);
}

std::string peek_file(const fs::path& path, std::size_t most) {
    std::error_code no_size; // A pipe has none. It can be read only once, so it must not be used up here.
    const auto size = std::min<std::uintmax_t>(fs::file_size(path, no_size), most);
    std::string start(no_size ? 0 : static_cast<std::size_t>(size), '\0');
    return !no_size && std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) ? start
                                                                                                   : "";
}

std::string read_file(const fs::path& path) {
    std::ifstream file = open_file(path);
    std::string bytes;
    std::array<char, 65536> chunk{}; // A pipe has no size to ask for.
    while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
        if (bytes.size() + file.gcount() > limit::file_bytes) {
            throw InputError(fmt::format("{}: the file is larger than the limit of {} MB; use a smaller one",
                                         path.string(), limit::file_megabytes));
        }
        bytes.append(chunk.data(), file.gcount());
    }
    if (file.bad()) {
        throw std::system_error(last_error(), fmt::format("{}: cannot be read", path.string()));
    }
    return bytes;
}

void protect_file(const fs::path& path) {
    if (fs::is_regular_file(status_of(path))) {
        protected_files.insert(real_path(path));
    }
}

void unprotect_file(const fs::path& path) {
    std::erase_if(protected_files, [&](const fs::path& file) { return is_same_file(file, path); });
}

void unprotect_all_files() { protected_files.clear(); }

std::string objection_to_writing(const fs::path& path, FileKind kind, const Fingerprint& as_read) {
    std::error_code no_file;
    const std::uintmax_t size = fs::file_size(path, no_file);
    if (no_file || size == 0 || is_stream(path)) {
        return "";
    }
    const bool updates = !as_read.empty();
    if (updates && fingerprint_of(peek_file(path)) != as_read) {
        return fmt::format("{}: this file has changed since Hitbox opened it; save under another name to "
                           "keep both versions",
                           path.string());
    }
    // A file of no known kind may be updated by whoever has read it, and by nobody else.
    if (const FileKind old = kind_of_file(path); old == FileKind::other ? !updates : old != kind) {
        return fmt::format("{}: this is {}, and Hitbox will not replace it with {}; choose another name",
                           path.string(), words_for(old), words_for(kind));
    }
    if (!updates && std::ranges::any_of(protected_files,
                                        [&](const fs::path& file) { return is_same_file(file, path); })) {
        return fmt::format("{}: Hitbox is using this file, and will not replace it; choose another name",
                           path.string());
    }
    return "";
}

void write_file(const fs::path& path, std::string_view bytes, const Fingerprint& as_read) {
    if (const std::string objection = objection_to_writing(path, kind_of(bytes), as_read);
        !objection.empty()) {
        throw InputError(objection);
    }
    overwrite_own_file(path, bytes);
}

void write_file(const fs::path& path, std::span<const std::uint8_t> bytes) {
    write_file(path, std::string(bytes.begin(), bytes.end()));
}

std::string saved_status(const fs::path& path) {
    return (in_browser ? "Download requested: " : "Saved ") + to_utf8(path.filename().string());
}

void overwrite_own_file(const fs::path& path, std::string_view bytes) {
    if (!path.has_filename() || fs::is_directory(status_of(path))) {
        throw InputError(fmt::format("{}: this is a folder; add a file name", path.string()));
    }
    if (path.has_parent_path() && !fs::is_directory(status_of(path.parent_path()))) {
        throw InputError(fmt::format("{}: there is no folder {}; make it first", path.string(),
                                     path.parent_path().string()));
    }
    if (const std::error_code error =
            is_stream(path) ? write_bytes(path, "ab", bytes) : replace_atomically(path, bytes)) {
        throw std::system_error(error, fmt::format("{}: cannot be written", path.string()));
    }
    if constexpr (in_browser) {
        page_file_written(path.string().c_str());
    }
}

} // namespace hitbox
