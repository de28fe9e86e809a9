// Well-known wrong versions of collision code, to run beside the right one. The engine never uses them.
// The window draws them (show.hpp), and `hitbox check` looks for them in a student's code (check/models).
#pragma once

#include "collision/claim.hpp"
#include "geometry/collider.hpp"
#include "physics/body.hpp"

#include <cstdint>
#include <span>

namespace hitbox {

enum class Mistake : std::uint8_t {
    corner_for_center,
    diameters_for_radii,
    corners_only,
    box_not_resized,
    strict_comparison,
    flipped_vector,
    no_approach_check,
};

struct MistakeInfo {
    Mistake mistake;
    const char* id;         ///< The mistake's scene is assets/mistakes/ID.json.
    const char* title;      ///< At most 28 characters.
    const char* wrong_code; ///< One line of at most 38 characters.
    const char* right_code; ///< One line of at most 38 characters.
    const char* symptom;    ///< What the player sees.
    const char* needs;      ///< The shapes that it applies to, to follow "This mistake needs".
};

/// Lists the mistakes in the order of `Mistake`.
[[nodiscard]] std::span<const MistakeInfo> all_mistakes();
[[nodiscard]] const MistakeInfo& info_of(Mistake mistake);

/// What a piece of collision code says about a pair.
struct Answer {
    bool intersects = false;
    double distance = 0;
    Vec2 normal{1, 0};
    Vec2 velocity_a{}; ///< The velocities are those after a bounce with no spin or friction.
    Vec2 velocity_b{};
};

/// Bodies that slide along each other close or part by a rounding error, which is below this many px/s.
inline constexpr double least_speed = 1e-9;

/// Whether code for these two shapes could have the mistake in it.
[[nodiscard]] bool applies(Mistake mistake, const Body& a, const Body& b);

[[nodiscard]] Answer right_answer(const Body& a, const Body& b);

/// What code with the mistake says. If the mistake does not apply, that is the right answer.
[[nodiscard]] Answer wrong_answer(Mistake mistake, const Body& a, const Body& b);

/// How the wrong code and the right code differ for a pair. A wrong hit test is judged by hit or miss alone.
enum class Verdict : std::uint8_t { agree, false_hit, missed_hit, wrong_push, wrong_bounce };

[[nodiscard]] Verdict verdict_of(Mistake mistake, const Body& a, const Body& b);

/// The shape that the wrong code believes the body to have. Most mistakes leave most shapes as they are.
[[nodiscard]] Collider believed_shape(Mistake mistake, const Body& body);
/// A body at rest that has that shape.
[[nodiscard]] Body believed_body(Mistake mistake, const Body& body);

/// The bounce of a first game: physics/impulse.hpp, with no turning terms and no test that the bodies close.
[[nodiscard]] Velocities bounced(const Velocities& before, Vec2 normal, double restitution,
                                 double inverse_mass_a, double inverse_mass_b);

/// The points that the corners-only test tries. For a round shape they are its centre, or its caps' centres.
[[nodiscard]] std::vector<Vec2> tested_corners(const Collider& collider);

/// The tested corners of `own` that lie in `other`.
[[nodiscard]] std::vector<Vec2> corners_inside(const Collider& own, const Collider& other);

} // namespace hitbox
