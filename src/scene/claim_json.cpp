#include "scene/claim_json.hpp"

#include "physics/game/player.hpp"
#include "physics/simulation.hpp"
#include "scene/parts.hpp"
#include "scene/write.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr int most_steps_saved = 18'000;
constexpr Range any_number = either_way(infinity);

double read_claimed_number(const Field& field) {
    const auto* text = field.as<std::string>();
    if (field.is<std::monostate>() || (text != nullptr && *text == "NaN")) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return read_number(field, any_number);
}

Vec2 read_claimed_vector(const Field& field) {
    const auto* list = field.as<Json::List>();
    if (list == nullptr || list->size() != 2) {
        return read_pair(field, any_number);
    }
    const std::vector<Field> parts = read_list(field);
    return {read_claimed_number(parts[0]), read_claimed_number(parts[1])};
}

PlacedShape read_placed_shape(const Field& object, std::string_view key) {
    const Field field = need_key(object, key, R"({"shape": {"type": "point"}, "position": [0, 0]})");
    allow_keys(field, {"shape", "position", "angle", "velocity", "mass"});
    PlacedShape placed{read_shape(need_key(field, "shape", R"({"type": "point"})"))};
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

Rect read_rect(const Field& field) {
    const std::vector<double> numbers = read_numbers(field, {"x", "y", "w", "h"}, any_number);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::string rect_json(const Rect& rect) { return numbers_json({rect.x, rect.y, rect.w, rect.h}); }

} // namespace

Claim read_claim(const Field& object, TestType type) {
    if (type == TestType::bounce) {
        const auto velocity = [&](std::string_view key) {
            return read_claimed_vector(need_key(object, key, "[-20, 5]"));
        };
        return {.intersects = true, .velocities = Velocities{velocity("velocity_a"), velocity("velocity_b")}};
    }
    Claim claim{.intersects = read_flag(need_key(object, "intersects", "true"))};
    if (type != TestType::sweep) {
        read_with(object, "distance", claim.distance, read_claimed_number);
    } else if (claim.intersects) {
        claim.time = read_claimed_number(need_key(object, "t", "0.25"));
    } else {
        return claim;
    }
    read_with(object, "normal", claim.normal, read_claimed_vector);
    return claim;
}

ClaimedPair read_claimed_pair(const Field& object) {
    allow_keys(object, {"a", "b", "intersects", "distance", "normal", "test", "t", "velocity_a", "velocity_b",
                        "move", "restitution", "touching_misses"});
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
    members.add_unless("test", word_for(pair.type, test_type_names), test_type_names.front());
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

MoveAnswers read_answers(const Field& field) {
    allow_keys(field, {"integers", "moves"});
    MoveAnswers answers;
    read_optional(field, "integers", answers.integers);
    for (const Field& entry : read_list(need_key(field, "moves", "[]"))) {
        allow_keys(entry, {"box", "wish", "solids", "to"});
        const Vec2 wish = read_pair(need_key(entry, "wish", "[3, 0]"), any_number);
        BoxMove move{read_rect(need_key(entry, "box", "[0, 0, 20, 30]")), wish.x, wish.y};
        std::ranges::transform(read_list(need_key(entry, "solids", "[]")), std::back_inserter(move.solids),
                               read_rect);
        answers.corners[move] = read_pair(need_key(entry, "to", "[3, 0]"), coordinate_range);
    }
    return answers;
}

std::string answers_json(const MoveAnswers& answers) {
    const auto move_json = [](const std::pair<const BoxMove, Vec2>& answer) {
        ObjectWriter members;
        members.add_json("box", rect_json(answer.first.box));
        members.add("wish", answer.first.wish());
        members.add_json("solids", list_json(answer.first.solids, rect_json));
        members.add("to", answer.second);
        return members.on_one_line();
    };
    ObjectWriter members;
    members.add_if("integers", answers.integers);
    members.add_json("moves", list_json(answers.corners, move_json, 4));
    return members.on_one_line();
}

MoveAnswers answers_in_use(const Scene& scene) {
    if (!scene.answers) {
        return {};
    }
    MoveAnswers used{scene.answers->integers};
    Simulation simulation(make_world(scene));
    for (int step = 0; step < most_steps_saved && used.corners.size() < scene.answers->corners.size();
         ++step) {
        std::vector<TracedMove> moves;
        simulation.step(&moves);
        std::erase_if(moves, [](const TracedMove& move) { return !has_own_mover(move.body); });
        if (moves.empty() || std::ranges::any_of(moves, &TracedMove::is_unanswered)) {
            break;
        }
        for (const TracedMove& move : moves) {
            used.corners.insert(*scene.answers->corners.find(move.boxes.move));
        }
    }
    return used;
}

} // namespace hitbox
