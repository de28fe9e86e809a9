#include "scene/sprite_copies.hpp"

#include "base/errors.hpp"
#include "image/png.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

/// Whether a scene in `folder` that gave this name would get these very pixels.
bool leads_to(const Sprite& sprite, const fs::path& name, const fs::path& folder, SpriteLibrary& sprites) {
    try {
        const Bitmap& found = *sprites.find(name.generic_string(), folder)->pixels;
        return found.width == sprite.pixels->width && found.rgba == sprite.pixels->rgba;
    } catch (const InputError&) {
        return false;
    }
}

fs::path reachable_name(const Sprite& sprite, const fs::path& folder, SpriteLibrary& sprites) {
    const fs::path inside = sprite.file.lexically_relative(folder);
    for (const fs::path& name : {inside, sprite.file.filename()}) {
        if (!name.empty() && *name.begin() != ".." && leads_to(sprite, name, folder, sprites)) {
            return name;
        }
    }
    // From the pixels in hand, since the file that they came from may have changed or gone.
    for (int count = 1;; ++count) {
        const std::string stem = sprite.file.stem().string() + (count > 1 ? fmt::format("-{}", count) : "");
        const fs::path name = fs::path("sprites") / (stem + ".png");
        if (!fs::exists(folder / name)) {
            fs::create_directory(folder / "sprites");
            if (sprite.sharp != sprite.pixels && !fs::exists(folder / "sprites" / (stem + "@4x.png"))) {
                write_file(folder / "sprites" / (stem + "@4x.png"), encode_png(*sprite.sharp));
            }
            write_file(folder / name, encode_png(*sprite.pixels));
            return name;
        }
        if (leads_to(sprite, name, folder, sprites)) {
            return name;
        }
    }
}

} // namespace

void keep_sprites_beside(const fs::path& file, Scene& scene, SpriteLibrary& sprites) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(file).parent_path());
    std::map<const Sprite*, std::string> names;
    for (SceneBody& body : scene.bodies) {
        if (body.sprite) {
            std::string& name = names[body.sprite.get()];
            name = name.empty() ? reachable_name(*body.sprite, folder, sprites).generic_string() : name;
            body.sprite_path = name;
        }
    }
}

} // namespace hitbox
