// The parts of a scene file that have source files of their own. read.cpp and write.cpp put them together.
#pragma once

#include "scene/json_field.hpp"
#include "scene/names.hpp"
#include "scene/object_writer.hpp"
#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

namespace hitbox {

inline constexpr Range coordinate_range = either_way(limit::coordinate);

// read_shape.cpp

/// Reads a shape that gives its own size.
[[nodiscard]] Shape read_shape(const Field& field);

[[nodiscard]] Background read_background(const Field& field);

/// The sprites of one file. Many bodies share one, so each is looked up, cut out and fitted only once.
class SpriteSource {
public:
    /// Sprites are looked for among `pictures`, which must outlive this, and then beside the file `origin`.
    SpriteSource(const std::filesystem::path& origin, SpriteLibrary& library, Units units = Units::pixels,
                 std::span<const PackedPicture> pictures = {})
        : library_(&library), folder_(origin.has_parent_path() ? origin.parent_path() : "."), units_(units),
          pictures_(pictures) {}

    /// Reads the keys `sprite`, `frame` and `background`. Returns null if the body has no sprite.
    [[nodiscard]] std::shared_ptr<const Sprite> sprite_of(const Field& body);
    /// Reads a shape. One that has none of its size keys is fitted to `sprite`, unless that is null.
    [[nodiscard]] Shape shape_of(const Field& field, const Sprite* sprite, double scale);

private:
    [[nodiscard]] std::shared_ptr<const Sprite> image_named(const Field& name);

    SpriteLibrary* library_;
    std::filesystem::path folder_;
    Units units_;
    std::span<const PackedPicture> pictures_;
    std::map<std::string, std::shared_ptr<const Sprite>> images_;
    CutoutCache cutouts_;
    std::map<std::tuple<const Sprite*, ShapeType, double>, Shape> fits_; ///< By sprite, type and scale.
    std::size_t mask_pieces_ = 0; ///< The rectangles in the masks of all the bodies so far.
};

// read_rules.cpp

/// Reads `static` and the keys of the game rules. The body must have its shape. New names go into `layers`.
void read_rules(const Field& field, Body& body, std::vector<std::string>& layers, Units units);
/// The names under the scene's `layers`, after `default`. Refuses any body that misspells a layer.
[[nodiscard]] std::vector<std::string> read_layers(const Field& scene);
[[nodiscard]] std::vector<PlayerInput> read_input(const Field& list);

// joints_json.cpp

/// A joint names each of its bodies by an index into `bodies`, or by a name that only one of them has.
[[nodiscard]] std::vector<Joint> read_joints(const Field& list, std::span<const SceneBody> bodies);
[[nodiscard]] std::string joint_json(const Joint& joint);

// art_json.cpp

[[nodiscard]] Art read_art(const Field& field, SpriteSource& sprites);
/// The art must have layers.
[[nodiscard]] std::string art_json(const Art& art);

} // namespace hitbox
