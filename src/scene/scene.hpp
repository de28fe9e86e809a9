// What a scene file holds: a world's starting point, and the names and pictures that go with it.
#pragma once

#include "collision/claim.hpp"
#include "image/sheet.hpp"
#include "physics/crowd.hpp"
#include "physics/world.hpp"
#include "scene/art.hpp"

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace hitbox {

struct SceneBody {
    std::string name;
    Body body;
    std::string sprite_path;              ///< The path as the file gives it, or empty.
    std::shared_ptr<const Sprite> sprite; ///< Null if the body has no sprite.
    double scale = 1;                     ///< The sprite's scale.
    /// The last shape of each type that the user has switched away from. These are not saved.
    std::vector<Shape> earlier_shapes;
    SheetGaps gaps; ///< Where the other frames of the sprite's sheet lie.
};

struct PackedPicture {
    std::string name; ///< What bodies and tiles call it.
    std::shared_ptr<const EncodedImage> image;
    std::string origin; ///< The fingerprint of the path of the file that it is a copy of, if any.
};

/// Switches of the window, by their names in `switch_names`.
using Switches = std::map<std::string, bool, std::less<>>;

/// The window's four ways of explaining a pair of bodies, then code to take home, and the student's own.
enum class Tab : std::uint8_t { why, steps, response, mistakes, cure, code };

enum class Plot : std::uint8_t {
    energy,
    momentum_x,
    momentum_y,
    distance,
    position_x,
    position_y,
    velocity_x,
    velocity_y,
    force
};

/// Whether each `Plot` is shown.
using PlotSet = std::array<bool, 9>;

/// What the window is explaining as a scene opens. Whatever is left empty, the window chooses.
struct Subject {
    std::optional<std::array<BodyId, 2>> pair; ///< A and B.
    bool selects_a = false;                    ///< Of that pair, A is selected and not B.
    bool keeps_pair = false;                   ///< The pair stays when the selected body meets another.
    std::optional<std::size_t> algorithm;      ///< Its place in `algorithm_words`.
    std::size_t step = 0;                      ///< The greatest value stands for the last step.
    std::optional<double> axis_angle;
    std::optional<int> iterations;
    bool warm_start = false;
    std::optional<std::size_t> mistake; ///< Its place in `mistake_words`.

    bool operator==(const Subject&) const = default;
};

/// The version of the file format that is written. Every earlier version is read.
inline constexpr int format_version = 2;

struct Scene {
    std::string title;
    std::string description; ///< A few sentences that the window shows beside the scene.
    Settings settings;
    Switches show;
    std::vector<SceneBody> bodies;
    std::optional<ClaimedPair> claim; ///< A student's answer, saved by `hitbox check`.
    std::optional<Crowd> crowd;       ///< What generated the last bodies, which may have been edited since.
    Tab tab = Tab::why;               ///< The tab that the scene opens on.
    std::string topic;                ///< A built-in scene's heading in the gallery.
    std::vector<std::string> layers{"default"}; ///< The name of each `Body::layer`.
    std::vector<PlayerInput> input;
    Art art;
    bool is_track = false;        ///< The bodies are carts, which the window keeps on their line.
    std::optional<PlotSet> plots; ///< The plots that the scene opens with.
    Subject subject;
    std::vector<PackedPicture> pictures;        ///< The images that the file carries. See pictures.hpp.
    std::vector<Joint> joints;                  ///< As the scene starts.
    std::shared_ptr<const MoveAnswers> answers; ///< They are recorded as the input is, and may be null.
};

/// The number of a layer, which is added if it is new. Returns nothing for an empty name, or if there is no
/// room.
[[nodiscard]] std::optional<std::uint8_t> layer_named(std::vector<std::string>& layers,
                                                      const std::string& name);

/// A player with the usual speeds, in these units.
[[nodiscard]] Player usual_player(Units units);

/// The scene at time zero.
[[nodiscard]] World make_world(const Scene& scene);

/// Removes each body for which `goes(id)` is true, with its joints, and renumbers the rest.
void erase_bodies(Scene& scene, const std::function<bool(BodyId)>& goes);

/// A body's name, or a wall's.
[[nodiscard]] std::string name_of(const Scene& scene, BodyId id);

/// Adds the crowd's bodies after the scene's own, and adds walls to suit the crowd if the scene has none.
/// Returns false, and changes nothing, if there is no room.
[[nodiscard]] bool add_crowd(Scene& scene, const Crowd& crowd);

/// Whether the scene's last bodies are still exactly what `scene.crowd` generates.
[[nodiscard]] bool has_unchanged_crowd(const Scene& scene);

/// Whether two bodies look to a player as if they touch. A body with a sprite counts by its solid pixels,
/// and any other body by its shape. Returns nothing if a sprite is too ragged to have a mask.
[[nodiscard]] std::optional<bool> pixel_perfect_hit(const SceneBody& a, const Pose& pose_a,
                                                    const SceneBody& b, const Pose& pose_b);

} // namespace hitbox
