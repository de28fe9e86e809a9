#include "check/movers/verdict.hpp"

#include "explain/game/symptom_words.hpp"
#include "physics/game/player.hpp"
#include "physics/simulation.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox::check {
namespace {

/// Orders moves from the easiest to work through on paper.
std::pair<std::size_t, double> difficulty_of(const BoxMove& move) {
    return {move.solids.size(), glm::length(corner_of(move.box)) + 100 * glm::length(size(move.box)) +
                                    10 * glm::length(move.wish())};
}

/// A mover that keeps a skin never brings a box into touch with a solid, so need not cope with one that is.
bool keeps_skin(std::span<const TestCase> tests, std::span<const Claim> claims) {
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const BoxMove& move = tests[i].box_move;
        if (!meets_solid(move, corner_of(move.box)) && meets_solid(move, *claims[i].corner)) {
            return false;
        }
    }
    return true;
}

/// To such a mover, a solid that the box would only brush is in the way too.
BoxMove with_thicker_solids(BoxMove move) {
    for (Rect& solid : move.solids) {
        solid = rect_of(grown(bounds_of(solid), 1e-3));
    }
    return move;
}

Body box_body(const Rect& rect) { return {{Aabb{size(rect)}}, {center(bounds_of(rect))}}; }

} // namespace

std::vector<WrongMove> find_symptoms(std::span<const TestCase> tests, std::span<const Claim> claims) {
    const bool has_skin = keeps_skin(tests, claims);
    std::vector<WrongMove> found(symptom_count);
    std::array<std::tuple<bool, std::size_t, double>, symptom_count> least;
    bool slabs_were_wrong = false;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const BoxMove& move = tests[i].box_move;
        if ((has_skin && meets_solid(move, corner_of(move.box))) ||
            (tests[i].is_tiled && (slabs_were_wrong || claims[i].corner == claims[i - 1].corner))) {
            continue;
        }
        const std::optional<Finding> finding =
            judge_move(has_skin ? with_thicker_solids(move) : move, *claims[i].corner);
        slabs_were_wrong = finding && !tests[i].is_tiled;
        if (!finding) {
            continue;
        }
        // Whatever a move loses among tiles, and not among whole slabs, it has lost to a seam.
        const Symptom symptom =
            tests[i].is_tiled && finding->symptom <= Symptom::stops_short ? Symptom::seams : finding->symptom;
        const auto rank = std::tuple_cat(std::tuple{symptom != finding->symptom}, difficulty_of(move));
        const auto kind = static_cast<std::size_t>(symptom);
        if (const int count = ++found[kind].count; count == 1 || rank < least.at(kind)) {
            least.at(kind) = rank;
            found[kind] = {symptom, tests[i], *claims[i].corner, count};
        }
    }
    std::erase_if(found, [](const WrongMove& wrong) { return wrong.count == 0; });
    std::ranges::stable_sort(found, std::greater{}, &WrongMove::count);
    return found;
}

Scene replay_of(const WrongMove& wrong) {
    BoxMove move = wrong.test.box_move;
    Vec2 end = wrong.end;
    if (wrong.test.conventions.y_up) { // The window's y points down.
        end.y = -end.y - move.box.h;
        move.dy = -move.dy;
        move.box.y = -move.box.y - move.box.h;
        for (Rect& solid : move.solids) {
            solid.y = -solid.y - solid.h;
        }
    }
    // A step of one second is slow enough to watch, and a speed that is a power of two keeps the wish exact.
    const double speed =
        std::exp2(std::ceil(std::log2(std::max({std::abs(move.dx), std::abs(move.dy), 1.0}))));
    Scene scene{.title = fmt::format("Check: {}", info_of(wrong.symptom).title),
                .description = "This is one move of your code, in slow motion. ↺ plays it again, and the "
                               "scene's title above leads back to a level.",
                .settings = {.timestep = 1},
                .show = {{"shapes", true}, {"names", false}},
                .bodies = {{"box", box_body(move.box)}},
                .input = {{0, move.dx / speed, move.dy / speed}, {1}}};
    scene.bodies[0].body.player = Player{Mover::mine, speed, 0};
    for (const Rect& solid : move.solids) {
        scene.bodies.push_back({fmt::format("solid {}", scene.bodies.size()), box_body(solid)});
        scene.bodies.back().body.is_static = true;
    }
    // The engine lists the solids in its own order, so the answer is recorded for the question that it asks.
    std::vector<TracedMove> asked;
    Simulation(make_world(scene)).step(&asked);
    scene.answers = std::make_shared<const MoveAnswers>(MoveAnswers{.corners = {{asked[0].boxes.move, end}}});
    return scene;
}

} // namespace hitbox::check
