// A test case is a pair of shapes to send to a student's program. This file also judges the answer.
#pragma once

#include "collision/claim.hpp"
#include "geometry/collider.hpp"
#include "physics/body.hpp"

#include <array>
#include <string>

namespace hitbox::check {

/// A shape of any type but a mask, held as a list of numbers, which is easy to print and to shrink.
struct TestShape {
    ShapeType type = ShapeType::point;
    Vec2 position{};
    std::vector<double> sizes; ///< The order is that of the plain format. Listed points go x, y, x, y...
    double angle = 0;

    bool operator==(const TestShape&) const = default;
};

/// Whether a shape of this type is sent with an angle.
[[nodiscard]] bool has_angle(ShapeType type);

/// Whether the `sizes` of this type of shape are points, measured from the shape's position.
[[nodiscard]] bool lists_points(ShapeType type);

/// Reads the shape's `sizes` as points, and adds `origin` to each.
[[nodiscard]] std::vector<Vec2> listed_points(const TestShape& shape, Vec2 origin = {});

[[nodiscard]] Body body_of(const TestShape& shape);
[[nodiscard]] Collider collider_of(const TestShape& shape);

/// Returns words such as "circle centred on (0, 0), radius 2".
[[nodiscard]] std::string describe(const TestShape& shape);

/// The arrangements that collision code tends to get wrong, from the plainest to the hardest.
enum class CaseKind : std::uint8_t {
    apart,
    overlapping,
    contained,
    concentric,
    near_corners,
    crossed,
    turned,
    touching
};

inline constexpr auto kind_names =
    std::to_array<std::string_view>({"apart", "overlapping", "contained", "concentric", "near corners",
                                     "crossed", "turned", "exactly touching"});

[[nodiscard]] std::string_view name_of(CaseKind kind);

struct TestCase {
    CaseKind kind = CaseKind::apart;
    TestShape a;
    TestShape b;

    bool operator==(const TestCase&) const = default;
};

/// A distance may be wrong by this many pixels. Single precision errs by about 1e-4 at the coordinates that
/// are sent, and a program may print just two decimals.
inline constexpr double distance_tolerance = 0.01;

/// A normal may be this far from a right one, which is two decimals or about half a degree.
inline constexpr double normal_tolerance = 0.01;

/// What can be wrong with an answer, from the worst to the mildest.
enum class Fault : std::uint8_t { false_hit, missed_hit, wrong_distance, wrong_normal, none };

[[nodiscard]] std::string_view name_of(Fault fault);

/// Hitbox's own answer, which serves as the test oracle.
[[nodiscard]] Claim right_claim(const TestCase& test);

/// Returns the worst fault of a program's answer. Where several normals are right, any of them passes.
[[nodiscard]] Fault judge(const TestCase& test, const Claim& claim);

struct TestResult {
    TestCase test;
    Claim claim; ///< The program's answer.
    Fault fault = Fault::none;
};

} // namespace hitbox::check
