#include "sandbox/files/folder_listing.hpp"

#include "base/strings.hpp"
#include "image/codecs.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <tuple>

namespace hitbox {
namespace {

namespace fs = std::filesystem;
using Kind = PathVerdict::Kind;

fs::file_status status_of(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored);
}

PathVerdict refuse(const fs::path& path, std::string_view why) {
    return {Kind::refused, path, fmt::format("“{}” {}", path.filename().string(), why)};
}

/// The checks that opening and saving share: a folder is entered, and a file's folder must exist.
std::optional<PathVerdict> check_folder_of(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) {
        return PathVerdict{Kind::folder, path};
    }
    // Windows says only that such a name is not there.
    constexpr std::size_t longest_name = 255;
    if (path.filename().native().size() > longest_name) {
        return refuse(path, "cannot be used, as it is too long. Choose a shorter name.");
    }
    if (!fs::status_known(status)) {
        return refuse(path,
                      fmt::format("cannot be used ({}). Choose another name or folder.", error.message()));
    }
    if (!fs::is_directory(status_of(path.parent_path()))) {
        return PathVerdict{
            Kind::refused, path,
            fmt::format("There is no folder “{}”. Check the path.", path.parent_path().string())};
    }
    return std::nullopt;
}

} // namespace

bool has_extension(std::string_view name, std::span<const std::string> extensions) {
    return std::ranges::any_of(extensions, [&](const std::string& extension) {
        return lower_case(name).ends_with(lower_case(extension));
    });
}

FolderListing list_folder(const fs::path& folder, std::span<const std::string> extensions) {
    FolderListing listing{folder.has_filename() ? folder : folder.parent_path()};
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        std::error_code broken_link;
        FolderEntry entry{at->path().filename().string(), at->is_directory(broken_link)};
        if (!entry.name.starts_with('.') &&
            (entry.is_folder || extensions.empty() || has_extension(entry.name, extensions))) {
            listing.entries.push_back(std::move(entry));
        }
    }
    if (error) {
        listing.problem = fmt::format("The folder “{}” cannot be read ({}). Choose another.",
                                      listing.folder.string(), error.message());
    }
    std::ranges::sort(listing.entries, {}, [](const FolderEntry& entry) {
        return std::tuple(!entry.is_folder, lower_case(entry.name), entry.name);
    });
    return listing;
}

fs::path typed_path(std::string_view typed, const fs::path& folder) {
    typed = trimmed(typed);
    if (typed.size() >= 2 && typed.front() == typed.back() &&
        (typed.front() == '"' || typed.front() == '\'')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    fs::path path = is_absolute_path(typed) ? fs::path(typed) : folder / typed;
    if (typed == "~" || typed.starts_with("~/")) {
        path = home_folder() += typed.substr(1);
    }
    return path.has_filename() ? absolute_path(path) : absolute_path(path) / "";
}

PathVerdict check_path_to_open(const fs::path& path, std::span<const std::string> extensions) {
    if (const std::optional<PathVerdict> verdict = check_folder_of(path)) {
        return *verdict;
    }
    fs::path file = path;
    for (const std::string& extension : extensions) {
        if (!fs::exists(status_of(file))) {
            file = fs::path(path) += extension;
        }
    }
    if (!fs::exists(status_of(file))) {
        return refuse(path, "is not there. Check the name, or pick a file from the list.");
    }
    // Opening a pipe would hold up the window until something wrote to it.
    if (!fs::is_regular_file(status_of(file))) {
        return refuse(file, "is not an ordinary file. Choose another.");
    }
    if (!std::ifstream(file)) {
        return refuse(file, "cannot be read. Check its permissions, or choose another file.");
    }
    return {Kind::file, file};
}

PathVerdict check_path_to_save(const fs::path& path, std::span<const std::string> extensions) {
    if (const std::optional<PathVerdict> verdict = check_folder_of(path)) {
        return *verdict;
    }
    if (!extensions.empty() && !has_extension(path.filename().string(), extensions)) {
        return check_path_to_save(fs::path(path) += extensions.front(), extensions);
    }
    if (!extensions.empty() && !path.has_extension()) {
        return refuse(path, "is only a type. Put a name in front of it.");
    }
    if (!may_write_in(path.parent_path())) {
        return refuse(path, "cannot be saved there, as the folder is read-only. Choose another folder.");
    }
    const fs::file_status old = status_of(path);
    if (!fs::exists(old)) {
        return {Kind::file, path};
    }
    if (!fs::is_regular_file(old) || (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return refuse(path, "is read-only, or not an ordinary file. Choose another name.");
    }
    return {Kind::replaces_file, path};
}

fs::path unused_name(const fs::path& path) {
    fs::path unused = path;
    for (int i = 2; fs::exists(status_of(unused)); ++i) {
        unused.replace_filename(fmt::format("{} {}{}", path.stem().string(), i, path.extension().string()));
    }
    return unused;
}

std::vector<std::string> image_extensions() { return {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp"}; }

bool is_image_file(const fs::path& path) {
    const std::string start = peek_file(path, 64);
    return read_image_header(start) ||
           (has_extension(path.string(), image_extensions()) && fs::is_regular_file(status_of(path)) &&
            start.find('{') == std::string::npos);
}

PathVerdict make_folder(const fs::path& path) {
    const fs::path folder = path.has_filename() ? path : path.parent_path();
    std::error_code error;
    fs::create_directory(folder, error);
    if (error) {
        return refuse(folder,
                      fmt::format("cannot be made ({}). Choose another name or place.", error.message()));
    }
    return {Kind::folder, folder};
}

} // namespace hitbox
