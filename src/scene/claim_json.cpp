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

Vec2 read_claimed_normal(const Field& field) {
    const auto* list = std::get_if<Json::List>(&field.json->value);
    if (list == nullptr || list->size() != 2) {
        return read_pair(field, either_way(infinity));
    }
    const std::vector<Field> parts = read_list(field);
    return {read_claimed_number(parts[0]), read_claimed_number(parts[1])};
}

PlacedShape read_placed_shape(const Field& object, std::string_view key) {
    const Field field = need_key(object, key, R"({"shape": {"type": "point"}, "position": [0, 0]})");
    allow_keys(field, std::to_array<std::string_view>({"shape", "position", "angle"}));
    FitCache fits;
    PlacedShape placed{read_shape(need_key(field, "shape", R"({"type": "point"})"), nullptr, 1, fits)};
    placed.pose.position = read_pair(need_key(field, "position", "[100, 200]"), coordinate_range);
    if (const auto angle = find_key(field, "angle")) {
        placed.pose.angle = read_number(*angle, coordinate_range);
    }
    return placed;
}

std::string placed_json(const PlacedShape& placed) {
    return to_json(SceneBody{.body = {placed.shape, {placed.pose.position, placed.pose.angle}}});
}

} // namespace

Claim read_claim(const Field& object) {
    Claim claim{.intersects = read_flag(need_key(object, "intersects", "true"))};
    if (const auto distance = find_key(object, "distance")) {
        claim.distance = read_claimed_number(*distance);
    }
    if (const auto normal = find_key(object, "normal")) {
        claim.normal = read_claimed_normal(*normal);
    }
    return claim;
}

ClaimedPair read_claimed_pair(const Field& object) {
    allow_keys(object, std::to_array<std::string_view>({"a", "b", "intersects", "distance", "normal"}));
    return {read_placed_shape(object, "a"), read_placed_shape(object, "b"), read_claim(object)};
}

std::string claim_json(const ClaimedPair& pair) {
    const auto number = [](double value) { return std::isfinite(value) ? to_json(value) : R"("NaN")"; };
    const Claim& claim = pair.claim;
    ObjectWriter members;
    members.add_json("intersects", claim.intersects ? "true" : "false");
    if (claim.distance) {
        members.add_json("distance", number(*claim.distance));
    }
    if (claim.normal) {
        members.add_json("normal", fmt::format("[{}, {}]", number(claim.normal->x), number(claim.normal->y)));
    }
    members.add_json("a", placed_json(pair.a));
    members.add_json("b", placed_json(pair.b));
    return members.on_one_line();
}

} // namespace hitbox
