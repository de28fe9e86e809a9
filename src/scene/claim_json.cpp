#include "scene/claim_json.hpp"

#include "scene/object_writer.hpp"
#include "scene/read_shape.hpp"
#include "scene/write.hpp"

#include <cmath>

namespace hitbox {
namespace {

double read_claimed_number(const Field& field) {
    const auto* text = std::get_if<std::string>(&field.json->value);
    if (std::holds_alternative<std::monostate>(field.json->value) || (text != nullptr && *text == "NaN")) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return read_number(field, either_way(infinity));
}

Vec2 read_claimed_vector(const Field& field) {
    const auto* list = std::get_if<Json::List>(&field.json->value);
    if (list == nullptr || list->size() != 2) {
        return read_pair(field, either_way(infinity));
    }
    const std::vector<Field> parts = read_list(field);
    return {read_claimed_number(parts[0]), read_claimed_number(parts[1])};
}

PlacedShape read_placed_shape(const Field& object, std::string_view key) {
    const Field field = need_key(object, key, R"({"shape": {"type": "point"}, "position": [0, 0]})");
    allow_keys(field, std::to_array<std::string_view>({"shape", "position", "angle", "velocity", "mass"}));
    FitCache fits;
    PlacedShape placed{read_shape(need_key(field, "shape", R"({"type": "point"})"), nullptr, 1, fits)};
    placed.pose.position = read_pair(need_key(field, "position", "[100, 200]"), coordinate_range);
    read_optional(field, "angle", placed.pose.angle, coordinate_range);
    read_optional(field, "velocity", placed.velocity, coordinate_range);
    read_optional(field, "mass", placed.mass, {limit::least_mass, limit::mass});
    return placed;
}

std::string placed_json(const PlacedShape& placed) {
    return to_json(SceneBody{
        .body = {placed.shape, {placed.pose.position, placed.pose.angle, placed.velocity}, placed.mass}});
}

std::string claimed_json(double value) { return std::isfinite(value) ? to_json(value) : R"("NaN")"; }

std::string claimed_json(Vec2 vector) {
    return fmt::format("[{}, {}]", claimed_json(vector.x), claimed_json(vector.y));
}

} // namespace

Claim read_claim(const Field& object, TestType type) {
    if (type == TestType::bounce) {
        const auto velocity = [&](std::string_view key) {
            return read_claimed_vector(need_key(object, key, "[-20, 5]"));
        };
        return {.intersects = true, .velocities = Velocities{velocity("velocity_a"), velocity("velocity_b")}};
    }
    Claim claim{.intersects = read_flag(need_key(object, "intersects", "true"))};
    if (type == TestType::sweep) {
        if (!claim.intersects) {
            return claim;
        }
        claim.time = read_claimed_number(need_key(object, "t", "0.25"));
    } else if (const auto distance = find_key(object, "distance")) {
        claim.distance = read_claimed_number(*distance);
    }
    if (const auto normal = find_key(object, "normal")) {
        claim.normal = read_claimed_vector(*normal);
    }
    return claim;
}

ClaimedPair read_claimed_pair(const Field& object) {
    allow_keys(object, std::to_array<std::string_view>({"a", "b", "intersects", "distance", "normal", "test",
                                                        "t", "velocity_a", "velocity_b", "move",
                                                        "restitution", "touching_misses"}));
    ClaimedPair pair{read_placed_shape(object, "a"), read_placed_shape(object, "b")};
    read_optional(object, "test", pair.type, std::span(test_type_names).first(3)); // A move has `answers`.
    read_optional(object, "move", pair.move, coordinate_range);
    read_optional(object, "restitution", pair.restitution, {0, 1});
    read_optional(object, "touching_misses", pair.touching_misses);
    pair.claim = read_claim(object, pair.type);
    return pair;
}

std::string claim_json(const ClaimedPair& pair) {
    const Claim& claim = pair.claim;
    ObjectWriter members;
    if (pair.type != TestType::overlap) {
        members.add("test", std::string(test_type_names.at(static_cast<std::size_t>(pair.type))));
    }
    if (claim.velocities) {
        members.add_json("velocity_a", claimed_json(claim.velocities->a));
        members.add_json("velocity_b", claimed_json(claim.velocities->b));
    } else {
        members.add_json("intersects", claim.intersects ? "true" : "false");
    }
    if (claim.distance) {
        members.add_json("distance", claimed_json(*claim.distance));
    }
    if (claim.time) {
        members.add_json("t", claimed_json(*claim.time));
    }
    if (claim.normal) {
        members.add_json("normal", claimed_json(*claim.normal));
    }
    members.add_json("a", placed_json(pair.a));
    members.add_json("b", placed_json(pair.b));
    members.add_unless("move", pair.move, Vec2{});
    members.add_unless("restitution", pair.restitution, 1.0);
    members.add_if("touching_misses", pair.touching_misses);
    return members.on_one_line();
}

} // namespace hitbox
