// Cases whose answers were worked out independently of Hitbox, run through the commands.
#include "app/commands.hpp"
#include "geometry/bounds.hpp"
#include "image/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <cmath>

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

TEST(Acceptance, SimulateMatchesTheClosedFormsOfMotion) {
    const std::vector<json> cases = json_lines(read_file(HITBOX_TESTS "/app/data/motion.jsonl"));
    ASSERT_EQ(cases.size(), 28);
    ScratchFolder folder;
    for (const json& known : cases) {
        SCOPED_TRACE(known["id"].dump() + ": " + known["why"].dump());
        const std::string scene = folder.add("scene.json", known["scene"].dump()).string();
        const Outcome outcome =
            run_command({"simulate", scene, "--seconds", known["seconds"].dump(), "--events"});
        ASSERT_EQ(outcome.code, 0) << outcome.err;
        const json got = json::parse(outcome.out);
        for (const auto& [path, value_and_slack] : known["expect"].items()) {
            std::string pointer = "/" + path;
            std::ranges::replace(pointer, '.', '/');
            EXPECT_NEAR(got.at(json::json_pointer(pointer)).get<double>(), value_and_slack[0].get<double>(),
                        value_and_slack[1].get<double>())
                << path;
        }
    }
}

} // namespace
} // namespace hitbox
