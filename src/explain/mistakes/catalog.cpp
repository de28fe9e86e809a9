#include "explain/mistakes/mistakes.hpp"

#include <array>

namespace hitbox {
namespace {

constexpr std::array<MistakeInfo, 7> catalog{{
    {.mistake = Mistake::corner_for_center,
     .id = "corner-for-centre",
     .title = "Corner and centre mixed up",
     .wrong_code = "left = x; right = x + w;",
     .right_code = "left = x - w/2; right = x + w/2;",
     .symptom = "Hits come too early on one side and too late on the other.",
     .needs = "a box: an AABB or an OBB"},
    {.mistake = Mistake::diameters_for_radii,
     .id = "diameters-for-radii",
     .title = "Diameters for radii",
     .wrong_code = "hit = dist <= a.width + b.width;",
     .right_code = "hit = dist <= a.radius + b.radius;",
     .symptom = "Round things collide with empty space still between them.",
     .needs = "a circle, an ellipse or a capsule"},
    {.mistake = Mistake::corners_only,
     .id = "corners-only",
     .title = "Testing only the corners",
     .wrong_code = "hit = cornerIn(a,b) || cornerIn(b,a);",
     .right_code = "hit = !gapOnAnyAxis(a, b);",
     .symptom = "Long, thin things cross each other and nothing happens.",
     .needs = "a box, a polygon or a segment, against anything but points or a mask"},
    {.mistake = Mistake::box_not_resized,
     .id = "box-not-resized",
     .title = "Box not resized on turning",
     .wrong_code = "box.size = sprite.size;",
     .right_code = "box = boundsOf(turnedCorners);",
     .symptom = "Once it turns, a ship's nose goes through things and its sides hit thin air.",
     .needs = "a box: an AABB or an OBB"},
    {.mistake = Mistake::strict_comparison,
     .id = "strict-comparison",
     .title = "< in place of <=",
     .wrong_code = "hit = gap < 0;",
     .right_code = "hit = gap <= 0;",
     .symptom = "A player standing exactly on the floor counts as in the air, and cannot jump.",
     .needs = "any two shapes"},
    {.mistake = Mistake::flipped_vector,
     .id = "flipped-vector",
     .title = "Vector's sign flipped",
     .wrong_code = "b.position -= depth * normal;",
     .right_code = "b.position += depth * normal;",
     .symptom = "Things are sucked into each other, and pop out on the far side.",
     .needs = "any two shapes"},
    {.mistake = Mistake::no_approach_check,
     .id = "no-approach-check",
     .title = "No approach check",
     .wrong_code = "if (hit) bounce();",
     .right_code = "if (hit && closing > 0) bounce();",
     .symptom = "Things stick together and shiver instead of bouncing apart.",
     .needs = "two convex shapes, one of them free to move"},
}};

} // namespace

std::span<const MistakeInfo> all_mistakes() { return catalog; }

const MistakeInfo& info_of(Mistake mistake) { return catalog.at(static_cast<std::size_t>(mistake)); }

} // namespace hitbox
