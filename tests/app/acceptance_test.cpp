// Cases whose answers were worked out independently of Hitbox, run through the commands.
#include "app/commands.hpp"
#include "geometry/bounds.hpp"
#include "image/scratch_folder.hpp"
#include "physics/simulation.hpp"
#include "platform/data_folder.hpp"
#include "scene/read.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace hitbox {
namespace {

using nlohmann::json;

Vec2 vec(const json& pair) { return {pair.at(0).get<double>(), pair.at(1).get<double>()}; }

/// How far a convex body extends from its position along the unit vector `n`, without the engine's help.
double reach(const json& body, Vec2 n) {
    const json& shape = body.at("shape");
    const std::string type = shape.at("type");
    const double c = std::cos(radians(body.value("angle", 0.0)));
    const double s = std::sin(radians(body.value("angle", 0.0)));
    const Vec2 local{c * n.x + s * n.y, c * n.y - s * n.x};
    const Vec2 half =
        (shape.contains("size") ? vec(shape["size"]) : Vec2{shape.value("length", 0.0), 0}) / 2.0;
    if (type == "aabb") {
        return std::abs(n.x) * (std::abs(c) * half.x + std::abs(s) * half.y) +
               std::abs(n.y) * (std::abs(s) * half.x + std::abs(c) * half.y);
    }
    if (type == "ellipse") {
        return glm::length(vec(shape["radii"]) * local);
    }
    if (type == "segment" || type == "polygon") {
        double farthest = -infinity;
        for (const json& vertex :
             type == "polygon" ? shape["vertices"] : json::array({shape["from"], shape["to"]})) {
            farthest = std::max(farthest, glm::dot(vec(vertex), local));
        }
        return farthest;
    }
    return glm::dot(glm::abs(local), half) + shape.value("radius", 0.0);
}

void expect_right_answer(const json& known, const json& got) {
    const double tolerance = known.value("tolerance", 1e-7);
    const double distance = known.at("distance");
    const Vec2 normal = vec(got.at("normal"));
    if (known.contains("intersects") || std::abs(distance) > tolerance) {
        EXPECT_EQ(got.at("intersects").get<bool>(), known.value("intersects", distance <= 0));
    }
    EXPECT_NEAR(got.at("distance").get<double>(), distance, tolerance);
    EXPECT_NEAR(glm::length(normal), 1, 1e-9);
    if (known.contains("normal")) {
        EXPECT_LE(glm::distance(vec(known["normal"]), normal), 1e-4 + tolerance);
        return;
    }
    // Several normals can be right, so the test is the gap between the two shadows along this one.
    const json& a = known.at("a");
    const json& b = known.at("b");
    const double apart = glm::dot(normal, vec(b["position"]) - vec(a["position"]));
    EXPECT_NEAR(apart - reach(a, normal) - reach(b, -normal), distance, 10 * tolerance);
}

TEST(Acceptance, QueryAnswersEveryPair) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/pairs.jsonl"));
    ASSERT_EQ(cases.size(), 1534);
    std::string questions;
    for (const json& known : cases) {
        questions += json{{"a", known["a"]}, {"b", known["b"]}}.dump() + "\n";
    }
    const Outcome outcome = run_command({"query", "-"}, questions);
    ASSERT_EQ(outcome.code, 0) << outcome.err;
    const std::vector<json> answers = json_lines(outcome.out);
    ASSERT_EQ(answers.size(), cases.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        SCOPED_TRACE(cases[i]["id"].dump());
        expect_right_answer(cases[i], answers[i]);
    }
}

/// What a case's `run.` keys measure, over every step.
json measure_run(const std::filesystem::path& scene, double seconds) {
    SpriteLibrary sprites(data_folder() / "assets" / "sprites");
    Simulation simulation(make_world(read_scene(scene, sprites)));
    const World& world = simulation.world();
    const auto energy = [&] { return kinetic_energy(world) + potential_energy(world); };
    const double first_energy = energy();
    std::vector<Bounds> paths(world.bodies.size());
    std::vector<Bounds> last_paths(world.bodies.size());
    std::vector<Event> events;
    double bottom = -infinity;
    for (auto left = std::lround(seconds / world.settings.timestep); left > 0; --left) {
        std::ranges::copy(simulation.step().events, std::back_inserter(events));
        for (BodyId id = 0; id < paths.size(); ++id) {
            const Bounds place = around(world.bodies[id].motion.position, {});
            paths[id] = world.steps == 1 ? place : merged(paths[id], place);
            last_paths[id] = left >= 120 ? place : merged(last_paths[id], place);
        }
        bottom = std::max(bottom, Collider(world.bodies[0].shape, pose_of(world.bodies[0])).bounds().max.y);
    }
    json run{{"energy_change", energy() - first_energy},
             {"bottom", bottom},
             {"last_move", 0.0},
             {"events_out_of_order", std::ranges::is_sorted(events, {}, &Event::time) ? 0 : 1}};
    std::set<BodyPair> touching;
    run["events_unpaired"] = std::ranges::count_if(events, [&](const Event& event) {
        return event.type == Event::Type::begin
                   ? !touching.insert({event.a, event.b}).second
                   : event.type == Event::Type::end && touching.erase({event.a, event.b}) == 0;
    });
    for (BodyId id = 0; id < paths.size(); ++id) {
        const auto count = [&](Event::Type type) {
            return std::ranges::count_if(events, [&](const Event& event) {
                return event.type == type && (event.a == id || event.b == id);
            });
        };
        run[std::to_string(id)] = {{"y_min", paths[id].min.y},
                                   {"y_max", paths[id].max.y},
                                   {"begins", count(Event::Type::begin)},
                                   {"crushes", count(Event::Type::crush)}};
        run["last_move"] =
            std::max({run["last_move"].get<double>(), size(last_paths[id]).x, size(last_paths[id]).y});
    }
    return run;
}

json simulated(const std::string& scene, const json& seconds) {
    const Outcome outcome = run_command({"simulate", scene, "--seconds", seconds.dump(), "--events"});
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    return json::parse(outcome.out);
}

/// The scene with a case's pyramid of boxes, or with its row of distant bodies.
json with_added_bodies(const json& known) {
    json scene = known["scene"];
    for (int rows = known.value("pyramid", 0), row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i) {
            scene["bodies"].push_back({{"shape", {{"type", "obb"}, {"size", {30, 30}}}},
                                       {"position", {16 * row + 32 * i, -15 - 30 * row}},
                                       {"restitution", 0},
                                       {"friction", 0.6}});
        }
    }
    for (int i = 0; known.contains("far") && i < known["far"]["count"]; ++i) {
        json body = known["far"]["first"];
        body["position"][0] = body["position"][0].get<double>() + i * known["far"]["pitch"].get<double>();
        scene["bodies"].push_back(body);
    }
    return scene;
}

/// How far any of the first bodies is from its place among the second.
double farthest_apart(const json& bodies, const json& others) {
    double farthest = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        farthest = std::max(farthest, glm::distance(vec(bodies[i]["position"]), vec(others[i]["position"])));
    }
    return farthest;
}

void expect_known_motion(const std::vector<json>& cases) {
    ScratchFolder folder;
    for (const json& known : cases) {
        SCOPED_TRACE(known["id"].dump() + ": " + known["why"].dump());
        const json whole = with_added_bodies(known);
        const std::string scene = folder.add("scene.json", whole.dump()).string();
        json got = simulated(scene, known["seconds"]);
        if (known.contains("far")) {
            const json alone =
                simulated(folder.add("alone.json", known["scene"].dump()).string(), known["seconds"]);
            got["far_change"] = farthest_apart(alone["bodies"], got["bodies"]);
        } else if (known.contains("pyramid")) {
            got["farthest_move"] = farthest_apart(whole["bodies"], got["bodies"]);
        } else {
            got["run"] = measure_run(scene, known["seconds"]);
        }
        for (const auto& [path, value_and_slack] : known["expect"].items()) {
            std::string pointer = "/" + path;
            std::ranges::replace(pointer, '.', '/');
            const json& found = got.at(json::json_pointer(pointer));
            EXPECT_NEAR(found.is_boolean() ? static_cast<double>(found.get<bool>()) : found.get<double>(),
                        value_and_slack[0].get<double>(), value_and_slack[1].get<double>())
                << path;
        }
    }
}

TEST(Acceptance, SimulateMatchesTheClosedFormsOfMotion) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/motion.jsonl"));
    ASSERT_EQ(cases.size(), 28);
    expect_known_motion(cases);
}

TEST(Acceptance, SimulateIsRightOnScenesThatAreHardOnASolver) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/hard_motion.jsonl"));
    ASSERT_EQ(cases.size(), 30);
    expect_known_motion(cases);
}

TEST(Acceptance, SimulateIsRightOnJointsDragTallPilesAndLargeWorlds) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/mechanics_motion.jsonl"));
    ASSERT_EQ(cases.size(), 37);
    expect_known_motion(cases);
}

TEST(Acceptance, SimulateHasNoneOfTheBugsThatPlayersOfOtherEnginesReport) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/play_motion.jsonl"));
    ASSERT_EQ(cases.size(), 309);
    expect_known_motion(cases);
}

TEST(Acceptance, SimulateKeepsTheRulesOfAGameAndMovesItsPlayer) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/game_motion.jsonl"));
    ASSERT_EQ(cases.size(), 40);
    expect_known_motion(cases);
}

} // namespace
} // namespace hitbox
