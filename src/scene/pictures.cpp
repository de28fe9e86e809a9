#include "scene/pictures.hpp"

#include "base/packing.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "scene/object_writer.hpp"

#include <set>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

Fingerprint origin_of(const fs::path& file) { return fingerprint_of(real_path(file).string()); }

fs::path name_from(const fs::path& folder, const Sprite& image) {
    const fs::path inside = is_packed(image) ? image.file : image.file.lexically_relative(folder);
    return inside.empty() || inside.has_root_path() || *inside.begin() == ".." ? image.file.filename()
                                                                               : inside;
}

/// Sets the path of each sprite, the art's included, to the name that its whole image is given.
void name_images(Scene& scene, const std::function<std::string(const Sprite&)>& name_of_image) {
    for (SceneBody& body : scene.bodies) {
        body.sprite_path = body.sprite ? name_of_image(*image_of(body.sprite)) : "";
    }
    for (ArtTile& tile : scene.art.tiles) {
        tile.sprite_path = name_of_image(*image_of(tile.sprite));
    }
}

/// The name, with a number if it is taken. It is taken from now on.
std::string take_name(std::set<std::string>& taken, const fs::path& wanted) {
    fs::path name = wanted;
    for (int i = 2; !taken.insert(to_utf8(name.generic_string())).second; ++i) {
        name.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), i, wanted.extension().string()));
    }
    return to_utf8(name.generic_string());
}

std::string read_base64(const Field& field) {
    const std::optional<Bytes> bytes = from_base64(read_text(field));
    if (!bytes) {
        refuse(field, "this is not base64, so the picture is damaged; ask for the scene again");
    }
    return {bytes->begin(), bytes->end()};
}

} // namespace

void pack_pictures(const fs::path& file, Scene& scene, const SpriteLibrary& sprites, PictureNames names) {
    const fs::path folder = file.empty() ? file : real_path(absolute_path(file).parent_path());
    std::map<const Sprite*, std::string> named;
    std::set<std::string> taken;
    // A built-in sprite is found only by its own name, so those are given out first.
    name_images(scene, [&](const Sprite& image) {
        if (const std::string name = image.file.filename().string();
            !named.contains(&image) && sprites.is_built_in(image) && !sprites.own_file(name, folder)) {
            taken.insert(named[&image] = name);
        }
        return std::string();
    });
    scene.pictures.clear();
    name_images(scene, [&](const Sprite& image) {
        std::string& name = named[&image];
        if (name.empty()) {
            name = take_name(taken, names == PictureNames::absolute ? image.file : name_from(folder, image));
            const bool has_origin = !is_packed(image) && !file.empty();
            scene.pictures.push_back({name, image.encoded, has_origin ? origin_of(image.file) : ""});
        }
        return name;
    });
}

std::shared_ptr<const Sprite> unpack_picture(const PackedPicture& picture, const fs::path& folder,
                                             SpriteLibrary& sprites) {
    if (const std::optional<fs::path> file = sprites.own_file(picture.name, folder)) {
        protect_file(*file); // It may well be the original, redrawn since its folder was moved.
        if (origin_of(*file) == picture.origin || peek_file(*file) == picture.image->bytes) {
            return sprites.find(picture.name, folder);
        }
    }
    const fs::path name = picture.name;
    return std::make_shared<const Sprite>(
        decode_sprite({picture.image->bytes, picture.image->sharp_bytes, true, picture.image->pose_bytes},
                      name.has_root_path() ? name.filename() : name));
}

std::vector<PackedPicture> read_pictures(const Field& list) {
    std::vector<PackedPicture> pictures;
    std::set<std::string> names;
    for (const Field& entry : read_list(list)) {
        allow_keys(entry, {"name", "origin", "data", "data_4x", "data_poses"});
        const std::string name = read_text(need_key(entry, "name", R"("hero.png")"));
        if (!names.insert(name).second) {
            refuse(entry, fmt::format("there is a picture {} already; rename one of them", excerpt(name)));
        }
        EncodedImage image{read_base64(need_key(entry, "data", R"("iVBORw0KGgo...")"))};
        read_with(entry, "data_4x", image.sharp_bytes, read_base64);
        read_with(entry, "data_poses", image.pose_bytes, read_base64);
        pictures.push_back({name, std::make_shared<const EncodedImage>(std::move(image))});
        read_optional(entry, "origin", pictures.back().origin);
    }
    return pictures;
}

std::string picture_json(const PackedPicture& picture) {
    const auto base64 = [](const std::string& bytes) { return to_base64(Bytes(bytes.begin(), bytes.end())); };
    ObjectWriter members;
    members.add("name", picture.name);
    members.add_unless("origin", picture.origin, {});
    members.add("data", base64(picture.image->bytes));
    members.add_unless("data_4x", base64(picture.image->sharp_bytes), {});
    members.add_unless("data_poses", base64(picture.image->pose_bytes), {});
    return members.on_one_line();
}

} // namespace hitbox
