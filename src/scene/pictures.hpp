// The pictures that a scene carries inside it, so that it opens with nothing beside it.
//
// A packed picture is a copy. The file of its name is used instead, and so is reloaded when it is redrawn,
// only if that is the file that was copied or has the same bytes. Someone else's hero.png is neither.
#pragma once

#include "scene/json_field.hpp"
#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

namespace hitbox {

/// How a packed picture is named.
enum class PictureNames : std::uint8_t {
    relative, ///< By its path from the scene's folder if it is under that, and otherwise by its file's name.
    absolute, ///< By its whole path, for a copy that stays on this machine.
};

/// Names the sprites for a scene that will be saved as `file`, which is empty for a link. Packs the user's
/// own, and any built-in one that a file of the same name in that folder would hide.
void pack_pictures(const std::filesystem::path& file, Scene& scene, const SpriteLibrary& sprites,
                   PictureNames names = PictureNames::relative);

/// The sprite for a picture of a scene in `folder`. Throws `InputError` if the image is damaged.
[[nodiscard]] std::shared_ptr<const Sprite>
unpack_picture(const PackedPicture& picture, const std::filesystem::path& folder, SpriteLibrary& sprites);

[[nodiscard]] std::vector<PackedPicture> read_pictures(const Field& list);
[[nodiscard]] std::string picture_json(const PackedPicture& picture);

} // namespace hitbox
