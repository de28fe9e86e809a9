#include "physics/walls.hpp"

#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {

std::string_view wall_name(BodyId wall, Units units) {
    const Vec2 outward = as_seen(wall_normal(wall), units);
    if (outward.x != 0) {
        return outward.x < 0 ? "left wall" : "right wall";
    }
    return outward.y < 0 ? "top wall" : "bottom wall";
}

Vec2 wall_normal(BodyId wall) {
    const std::array<Vec2, 4> normals{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return normals.at(wall - first_wall);
}

double wall_distance(const Bounds& box, const Bounds& walls, BodyId wall) {
    const std::array gaps{box.min.x - walls.min.x, box.min.y - walls.min.y, walls.max.x - box.max.x,
                          walls.max.y - box.max.y};
    return gaps.at(wall - first_wall);
}

double wall_gap(const Bounds& box, const Bounds& walls, BodyId wall) {
    const double gap = wall_distance(box, walls, wall);
    return std::abs(gap) <= tolerance::touch ? 0 : gap;
}

Vec2 clamp_inside_walls(Vec2 point, Vec2 half, const Bounds& walls) {
    return glm::clamp(point, glm::min(walls.min + half, center(walls)),
                      glm::max(walls.max - half, center(walls)));
}

Core wall_core(const Bounds& walls, BodyId wall, Vec2 origin, double half_length, std::vector<Vec2>& buffer) {
    const Vec2 normal = wall_normal(wall);
    const Vec2 half = perpendicular(normal) * half_length;
    buffer.assign({half, -half, -normal, normal});
    return {.at = normal * wall_gap({origin, origin}, walls, wall),
            .corners = std::span(buffer).first(2),
            .normals = std::span(buffer).last(2)};
}

Contact wall_contact(const Collider& collider, const Bounds& walls, BodyId wall, double reach) {
    const Vec2 normal = wall_normal(wall);
    const Vec2 along = perpendicular(normal);
    Contact contact{.distance = wall_gap(collider.bounds(), walls, wall), .normal = normal};

    // Each corner of a core, moved out by the core's radius, could be a contact point. Two are kept, which
    // stop the shape from rocking: the deepest, and the one within reach that is farthest from the deepest.
    const auto for_each_tip = [&](const auto& visit) {
        for (std::size_t i = 0; i < collider.core_count(); ++i) {
            const Core core = collider.core(i, collider.origin());
            for (std::size_t k = 0; k < core.corners.size(); ++k) {
                visit(core.oval ? support(core, normal) : corner(core, k) + core.radius * normal, i);
            }
        }
    };
    Vec2 deepest = support(collider.core(0, collider.origin()), normal);
    for_each_tip([&](Vec2 tip, std::size_t core) {
        if (glm::dot(tip - deepest, normal) > 0) {
            deepest = tip;
            contact.core_a = core;
        }
    });
    const auto distance_at = [&](Vec2 tip) { return contact.distance + glm::dot(deepest - tip, normal); };
    const auto spread = [&](Vec2 tip) { return std::abs(glm::dot(tip - deepest, along)); };
    Vec2 other = deepest;
    for_each_tip([&](Vec2 tip, std::size_t /*core*/) {
        if (distance_at(tip) <= reach + tolerance::touch && spread(tip) > spread(other)) {
            other = tip;
        }
    });

    const auto add_point = [&](Vec2 tip) {
        contact.points.add({collider.origin() + tip + normal * (distance_at(tip) / 2), distance_at(tip)});
    };
    if (contact.distance <= reach) {
        add_point(deepest);
        if (spread(other) > tolerance::touch) {
            add_point(other);
        }
    }
    const bool level = glm::dot(deepest - other, normal) <= tolerance::touch;
    contact.on_a = collider.origin() + (level ? (deepest + other) / 2.0 : deepest);
    contact.on_b = contact.on_a + contact.distance * normal;
    return contact;
}

} // namespace hitbox
