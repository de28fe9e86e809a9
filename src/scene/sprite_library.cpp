#include "scene/sprite_library.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "image/codecs.hpp"
#include "platform/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

/// The sorted names of a folder's entries, or none if the folder cannot be listed.
std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        names.push_back(entry->path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

/// Finds a file under `place`. A scene made on Windows may have a name in the wrong letter case, which is
/// forgiven when only one file can be meant.
std::optional<fs::path> locate(fs::path place, const fs::path& relative) {
    std::error_code ignored;
    for (const fs::path& part : relative) {
        if (fs::exists(place / part, ignored)) {
            place /= part;
            continue;
        }
        std::vector<std::string> names = names_in(place);
        const std::string wanted = lower_case(part.string());
        std::erase_if(names, [&](const std::string& name) { return lower_case(name) != wanted; });
        if (names.size() != 1) {
            return std::nullopt;
        }
        place /= names.front();
    }
    return fs::is_regular_file(place, ignored) ? std::optional(place) : std::nullopt;
}

std::string not_found(const std::string& name, const fs::path& beside, const fs::path& built_in_folder) {
    if (in_browser && !beside.empty()) {
        return fmt::format("there is no image {}; {}", excerpt(name), cure_for_missing_file);
    }
    std::vector<std::string> names = names_in(built_in_folder);
    std::erase_if(
        names, [](const std::string& file) { return !file.ends_with(".png") || file.ends_with("@4x.png"); });
    const std::vector<std::string_view> known(names.begin(), names.end());
    return fmt::format("there is no image {} {}among the built-in sprites; {}", excerpt(name),
                       beside.empty() ? "" : fmt::format("in the folder {} or ", excerpt(beside.string())),
                       known.empty() ? "check the name" : suggest(name, known));
}

Sprite load_sprite(const fs::path& path) {
    Sprite sprite = make_sprite(load_image(path));
    sprite.file = fs::canonical(path);
    const fs::path larger = path.parent_path() / (path.stem().string() + "@4x.png");
    if (std::error_code ignored; fs::is_regular_file(larger, ignored)) {
        sprite.sharp = std::make_shared<const Bitmap>(load_image(larger));
    }
    return sprite;
}

} // namespace

SpriteLibrary::SpriteLibrary(const fs::path& built_in_folder)
    : built_in_folder_(fs::weakly_canonical(built_in_folder)) {}

bool SpriteLibrary::is_built_in(const Sprite& sprite) const {
    return sprite.file.parent_path() == built_in_folder_;
}

SpriteLibrary SpriteLibrary::built_in_only() const {
    SpriteLibrary library = *this;
    library.built_in_only_ = true;
    return library;
}

std::shared_ptr<const Sprite> SpriteLibrary::find(const std::string& name, const fs::path& beside) {
    std::string with_slashes = name;
    std::ranges::replace(with_slashes, '\\', '/');
    const fs::path wanted = with_slashes;

    std::optional<fs::path> path;
    if (built_in_only_) {
        path = wanted.has_parent_path() ? std::nullopt : locate(built_in_folder_, wanted);
        if (!path) {
            throw InputError(not_found(name, {}, built_in_folder_));
        }
    } else if (wanted.is_absolute()) {
        path = locate(wanted.root_path(), wanted.relative_path());
    } else {
        path = beside.empty() ? std::nullopt : locate(beside, wanted);
        path = path ? path : locate(built_in_folder_, wanted);
    }
    if (!path) {
        throw InputError(wanted.is_absolute()
                             ? fmt::format("there is no image {}; {}", excerpt(name), cure_for_missing_file)
                             : not_found(name, beside, built_in_folder_));
    }
    const fs::file_time_type written = fs::last_write_time(*path);
    Loaded& entry = loaded_[fs::canonical(*path)];
    if (!entry.sprite || entry.written != written) {
        entry = {written, std::make_shared<const Sprite>(load_sprite(*path))};
    }
    return entry.sprite;
}

} // namespace hitbox
