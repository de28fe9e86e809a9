// A test case is a pair of shapes to send to a student's program, and what the program is asked about them.
#pragma once

#include "collision/claim.hpp"
#include "geometry/collider.hpp"
#include "physics/body.hpp"
#include "physics/game/box_move.hpp"

#include <array>
#include <string>

namespace hitbox::check {

/// What a box's position is. Its corner is the one with the least x and y, before it turns about its centre.
enum class Origin : std::uint8_t { center, corner };
inline constexpr auto origin_names = std::to_array<std::string_view>({"centre", "corner"});

/// The right answer for shapes that only touch.
enum class Touching : std::uint8_t { hit, miss, either };
inline constexpr auto touching_names = std::to_array<std::string_view>({"hit", "miss", "either"});

/// The choices on which right programs differ.
struct Conventions {
    Origin origin = Origin::center;
    Touching touching = Touching::hit;
    bool integers = false;
    bool radians = false;
    bool y_up = false; ///< The arithmetic is the same either way up, so this changes only the picture.
    bool fast = false; ///< A mover also takes moves that are longer than a tile.

    bool operator==(const Conventions&) const = default;
};

/// A shape of any type but a mask, held as a list of numbers, which is easy to print and to shrink.
struct TestShape {
    ShapeType type = ShapeType::point;
    Vec2 position{};           ///< The centre, whatever the conventions.
    std::vector<double> sizes; ///< The order is that of the plain format. Listed points go x, y, x, y...
    double angle = 0;          ///< Degrees, whatever the conventions.
    Vec2 velocity{};           ///< Only a bounce has velocities and masses.
    double mass = 1;

    bool operator==(const TestShape&) const = default;
};

[[nodiscard]] bool is_box(ShapeType type);

/// Whether the type has no area.
[[nodiscard]] bool is_thin(ShapeType type);

/// Whether a shape of this type is sent with an angle.
[[nodiscard]] bool has_angle(ShapeType type);

/// Whether the `sizes` of this type of shape are points, measured from the shape's position.
[[nodiscard]] bool lists_points(ShapeType type);

/// Whether the type has straight edges. A capsule's edge is the segment between its caps' centres.
[[nodiscard]] bool has_edges(ShapeType type);

/// Reads the shape's `sizes` as points, and adds `origin` to each.
[[nodiscard]] std::vector<Vec2> listed_points(const TestShape& shape, Vec2 origin = {});

/// Makes the shape's `sizes` these points.
void list_points(TestShape& shape, std::span<const Vec2> points);

/// The vertices in the world, in the order in which they are sent. A round shape's are its centres.
[[nodiscard]] std::vector<Vec2> vertices_of(const TestShape& shape);

/// The edges in the world. The last one closes the outline.
[[nodiscard]] std::vector<Segment> edges_of(const TestShape& shape);

/// Half a box's size, and zero for any other shape.
[[nodiscard]] Vec2 half_size(const TestShape& shape);

[[nodiscard]] Vec2 sent_position(const TestShape& shape, const Conventions& conventions);
[[nodiscard]] double sent_angle(const TestShape& shape, const Conventions& conventions);

/// Returns nothing for a shape that cannot be sent: a mask, a tile map, or a concave or compound shape.
[[nodiscard]] std::optional<TestShape> test_shape_of(const Body& body);

/// The body is at rest.
[[nodiscard]] Body body_of(const TestShape& shape);
[[nodiscard]] Collider collider_of(const TestShape& shape, Vec2 moved_by = {});

/// Returns words such as "circle centred on (0, 0), radius 2".
[[nodiscard]] std::string describe(const TestShape& shape, const Conventions& conventions = {});

/// The arrangements that collision code tends to get wrong. docs/check.md describes each.
enum class CaseKind : std::uint8_t {
    apart,
    overlapping,
    contained,
    concentric,
    near_corners,
    crossed,
    turned,
    touching,
    nearly_touching,
    level,
    parallel,
    collinear,
    shared_vertex,
    // A bounce has these, and is also turned or touching.
    head_on,
    glancing,
    one_at_rest,
    overtaking,
    parting,
    // A sweep has these, and is also turned or touching.
    running_into,
    passing_through,
    grazing,
    falling_short,
    moving_away,
    along_an_axis,
    starting_inside,
    standing_still
};

[[nodiscard]] std::string_view name_of(CaseKind kind);

struct TestCase {
    CaseKind kind = CaseKind::apart;
    TestShape a;
    TestShape b;
    TestType type = TestType::overlap;
    Conventions conventions{};
    Vec2 move{};            ///< A's move, in a sweep.
    double restitution = 1; ///< Of a bounce.
    BoxMove box_move{};     ///< The whole question for a mover, which has no A and B.
    bool is_tiled = false;  ///< It is the case before it again, with each slab cut into tiles.

    bool operator==(const TestCase&) const = default;
};

/// The signed distance of the two shapes, before any move.
[[nodiscard]] double gap_of(const TestCase& test);

/// Whether the shapes meet at their rims alone. Two segments that share a stretch have a gap of zero too, but
/// they overlap, and so does a point that lies within a segment.
[[nodiscard]] bool only_touch(const TestCase& test);

/// The case as a scene holds it.
[[nodiscard]] ClaimedPair claimed_pair(const TestCase& test, const Claim& claim = {});

} // namespace hitbox::check
