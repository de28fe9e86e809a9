// Finding, loading and cutting out the images that a scene or a map names.
#pragma once

#include "image/sprite.hpp"

#include <map>
#include <tuple>

namespace hitbox {

/// Throws `InputError` if the image is damaged, or does not fit in memory.
[[nodiscard]] Sprite decode_sprite(EncodedImage image, const std::filesystem::path& file);

/// Finds sprites by name, and loads each file once.
class SpriteLibrary {
public:
    explicit SpriteLibrary(const std::filesystem::path& built_in_folder);

    /// `name` is an absolute path, or is looked up in the folder `beside` (if there is one) and then among
    /// the built-in sprites. Throws `InputError` rather than return null.
    [[nodiscard]] std::shared_ptr<const Sprite> find(const std::string& name,
                                                     const std::filesystem::path& beside = {});

    /// Unlike `find`, this looks at the disk only once, so it may be called for every frame.
    [[nodiscard]] std::shared_ptr<const Sprite> built_in(const std::string& name);

    /// The file that `name` leads to, leaving the built-in sprites aside.
    [[nodiscard]] std::optional<std::filesystem::path> own_file(const std::string& name,
                                                                const std::filesystem::path& beside) const;

    [[nodiscard]] bool is_built_in(const Sprite& sprite) const;

    /// Frees the user's images that nothing else holds.
    void forget_unused();

    /// A library that finds only the built-in sprites, by their bare names. It is for a scene from a link,
    /// which comes from a stranger and has no folder.
    [[nodiscard]] SpriteLibrary built_in_only() const;

private:
    struct Loaded {
        std::filesystem::file_time_type written; ///< A file that has been redrawn is loaded again.
        std::shared_ptr<const Sprite> sprite;
    };

    std::filesystem::path built_in_folder_; ///< With every link followed, as in a sprite's `file`.
    std::map<std::filesystem::path, Loaded> loaded_;
    bool built_in_only_ = false;
};

/// Many bodies or tiles of one file show the same pixels, which are cut out only once.
class CutoutCache {
public:
    /// Returns null once the different cutouts have more than `limit::cut_pixels` in all.
    [[nodiscard]] std::shared_ptr<const Sprite> cut(const std::shared_ptr<const Sprite>& image,
                                                    const Cutout& cutout);

private:
    /// The image, the frame's four numbers and the background. A file's cutouts all have the same units.
    using Key = std::tuple<const Sprite*, int, int, int, int, std::string>;

    std::map<Key, std::shared_ptr<const Sprite>> sprites_;
    std::size_t pixels_ = 0;
};

} // namespace hitbox
