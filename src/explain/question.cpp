#include "explain/question.hpp"

#include "base/overloaded.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr std::size_t most_listed = 12;

std::string listed(std::span<const Vec2> points, const Pose& pose) {
    if (points.size() > most_listed) {
        return "as drawn";
    }
    std::string list = "at";
    for (const Vec2 point : points) {
        list += " " + vector_text(to_world(pose, point));
    }
    return list;
}

std::string measurements(const Body& body) {
    const Pose pose = form_pose(body.shape, pose_of(body));
    const std::string place = "centre " + vector_text(pose.position);
    std::string turned = place + (pose.angle == 0 ? "" : ", turned " + number(pose.angle) + "°");
    const auto box = [&](Vec2 sides) {
        return fmt::format("{} × {}, {}", number(sides.x), pixels(sides.y), turned);
    };
    return std::visit(
        Overloaded{
            [&](const Point&) { return "at " + vector_text(pose.position); },
            [&](const PointSet& set) { return listed(set.points, pose); },
            [&](const Segment& segment) {
                return "ends " + listed(std::array{segment.from, segment.to}, pose);
            },
            [&](const Aabb& aabb) { return box(aabb.size); },
            [&](const Obb& obb) { return box(obb.size); },
            [&](const Circle& circle) { return fmt::format("radius {}, {}", pixels(circle.radius), place); },
            [&](const Ellipse& ellipse) {
                return fmt::format("radii {} px, {}", vector_text(ellipse.radii), turned);
            },
            [&](const Capsule& capsule) {
                return fmt::format("length {}, radius {}, {}", pixels(capsule.length), pixels(capsule.radius),
                                   turned);
            },
            [&](const Polygon& polygon) { return "vertices " + listed(polygon.vertices(), pose); },
            [&](const Mask&) { return turned; },
        },
        body.shape.form);
}

std::string arrival(const RigidState& body, Vec2 point) {
    if (body.inverse_mass == 0) {
        return "static";
    }
    std::string words =
        fmt::format("{} kg, velocity {} px/s", number(1 / body.inverse_mass), vector_text(body.velocity));
    if (body.inverse_inertia > 0) {
        words += fmt::format(", spin {}°/s, inertia {} kg·px², r {} px", number(degrees(body.spin)),
                             number(1 / body.inverse_inertia), vector_text(point - body.center));
    }
    return words;
}

} // namespace

Working pair_question(const Body& a, const Body& b) {
    return {{"Question",
             {{in_a(fmt::format("A: {}", title_of(type_of(a.shape)))), measurements(a)},
              {in_b(fmt::format("B: {}", title_of(type_of(b.shape)))), measurements(b)}},
             "Do A and B intersect? If so, find the penetration vector; if not, the gap. y points down."}};
}

Working impact_question(const Impact& impact) {
    return {{"Question",
             {{in_a("A"), arrival(impact.a_before, impact.point)},
              {in_b("B"), arrival(impact.b_before, impact.point)},
              {"Normal", vector_text(impact.normal, 3)},
              {"Restitution", number(impact.surface.restitution)},
              {"Friction", number(impact.surface.friction)}},
             "A and B collide. Find the impulse, and both velocities afterwards. y points down."}};
}

} // namespace hitbox
