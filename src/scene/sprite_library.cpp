#include "scene/sprite_library.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "image/sheet.hpp"
#include "platform/page.hpp"
#include "platform/paths.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    std::erase_if(names, [](const std::string& file) {
        return !file.ends_with(".png") || file.find('@') != std::string::npos;
    });
    const std::vector<std::string_view> known(names.begin(), names.end());
    return fmt::format("there is no image {} {}among the built-in sprites; {}", excerpt(name),
                       beside.empty() ? "" : fmt::format("in the folder {} or ", excerpt(beside.string())),
                       known.empty() ? "check the name" : suggest(name, known));
}

fs::path with_slashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

/// A file that goes with an image, such as hero@4x.png with hero.png.
fs::path companion_of(const fs::path& image, const char* ending) {
    return image.parent_path() / (image.stem().string() + ending);
}

std::vector<std::shared_ptr<const Bitmap>> decode_poses(const std::string& bytes, const fs::path& file) {
    const Bitmap strip = decode_image(bytes, file);
    if (strip.width % stance_count != 0) {
        throw InputError(
            fmt::format("{}: a width of {} px is not that of five equal pictures; put stand, two "
                        "strides, jump and hurt side by side",
                        file.string(), strip.width));
    }
    std::vector<std::shared_ptr<const Bitmap>> poses;
    for (int i = 0; i < 2 * stance_count; ++i) {
        Bitmap pose{strip.width / stance_count, strip.height};
        for (std::ptrdiff_t y = 0; y < pose.height; ++y) {
            for (int x = 0; x < pose.width; ++x) {
                const int column = i / 2 * pose.width + (i % 2 == 0 ? x : pose.width - 1 - x);
                std::copy_n(strip.rgba.begin() + 4 * (y * strip.width + column), 4,
                            std::back_inserter(pose.rgba));
            }
        }
        poses.push_back(std::make_shared<const Bitmap>(std::move(pose)));
    }
    return poses;
}

Sprite load_sprite(const fs::path& path) {
    const auto read_companion = [&](const char* ending) {
        std::error_code ignored;
        const fs::path file = companion_of(path, ending);
        return fs::is_regular_file(file, ignored) ? read_file(file) : "";
    };
    Sprite sprite = decode_sprite(
        {read_file(path), read_companion("@4x.png"), false, read_companion("@poses.png")}, path);
    sprite.file = real_path(path);
    return sprite;
}

} // namespace

Sprite decode_sprite(EncodedImage image, const fs::path& file) try {
    Sprite sprite = make_sprite(decode_image(image.bytes, file));
    if (!image.sharp_bytes.empty()) {
        sprite.sharp =
            std::make_shared<const Bitmap>(decode_image(image.sharp_bytes, companion_of(file, "@4x.png")));
    }
    if (!image.pose_bytes.empty()) {
        sprite.poses = decode_poses(image.pose_bytes, companion_of(file, "@poses.png"));
    }
    sprite.file = file;
    sprite.encoded = std::make_shared<const EncodedImage>(std::move(image));
    return sprite;
} catch (const std::bad_alloc&) {
    throw InputError(file.string() +
                     ": there is not enough memory for this image; use fewer images, or smaller ones");
}

SpriteLibrary::SpriteLibrary(const fs::path& built_in_folder)
    : built_in_folder_(built_in_folder.empty() ? built_in_folder : real_path(built_in_folder)) {}

bool SpriteLibrary::is_built_in(const Sprite& sprite) const {
    return sprite.file.parent_path() == built_in_folder_;
}

SpriteLibrary SpriteLibrary::built_in_only() const {
    SpriteLibrary library = *this;
    library.built_in_only_ = true;
    return library;
}

std::optional<fs::path> SpriteLibrary::own_file(const std::string& name, const fs::path& beside) const {
    const fs::path wanted = with_slashes(name);
    if (built_in_only_ || (beside.empty() && !is_absolute_path(wanted))) {
        return std::nullopt;
    }
    if (!is_absolute_path(wanted)) {
        return locate(beside, wanted);
    }
    std::error_code ignored;
    return fs::is_regular_file(wanted, ignored) ? wanted : locate(wanted.root_path(), wanted.relative_path());
}

std::shared_ptr<const Sprite> SpriteLibrary::find(const std::string& name, const fs::path& beside) {
    const fs::path wanted = with_slashes(name);
    std::optional<fs::path> path = own_file(name, beside);
    if (!path && (built_in_only_ ? !wanted.has_parent_path() : !is_absolute_path(wanted))) {
        path = locate(built_in_folder_, wanted);
    }
    if (!path) {
        throw InputError(is_absolute_path(wanted) && !built_in_only_
                             ? fmt::format("there is no image {}; {}", excerpt(name), cure_for_missing_file)
                             : not_found(name, built_in_only_ ? "" : beside, built_in_folder_));
    }
    const fs::file_time_type written = fs::last_write_time(*path);
    Loaded& entry = loaded_[real_path(*path)];
    if (!entry.sprite || entry.written != written) {
        entry = {written, std::make_shared<const Sprite>(load_sprite(*path))};
    }
    return entry.sprite;
}

std::shared_ptr<const Sprite> SpriteLibrary::built_in(const std::string& name) {
    const auto known = loaded_.find(built_in_folder_ / name);
    return known != loaded_.end() && known->second.sprite ? known->second.sprite : find(name);
}

void SpriteLibrary::forget_unused() {
    std::erase_if(loaded_, [this](const auto& entry) {
        const std::shared_ptr<const Sprite>& sprite = entry.second.sprite;
        return !sprite || (sprite.use_count() == 1 && !is_built_in(*sprite));
    });
}

std::shared_ptr<const Sprite> CutoutCache::cut(const std::shared_ptr<const Sprite>& image,
                                               const Cutout& cutout) {
    const auto [corner, sides] = cutout.frame.value_or(PixelRect{});
    const std::string background = cutout.background ? background_text(*cutout.background) : "";
    std::shared_ptr<const Sprite>& sprite =
        sprites_[{image.get(), corner.x, corner.y, sides.x, sides.y, background}];
    if (!sprite) {
        const glm::ivec2 cut_size = cutout.frame ? sides : pixel_size(*image);
        pixels_ += cutout == Cutout{} ? 0 : static_cast<std::size_t>(cut_size.x) * cut_size.y;
        sprite = pixels_ <= limit::cut_pixels ? cut_out(image, cutout) : nullptr;
    }
    return sprite;
}

} // namespace hitbox
