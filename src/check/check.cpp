#include "check/check.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "check/shrinker.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

namespace hitbox::check {
namespace {

/// Shapes with no thickness can meet only exactly, where rounding decides and there is no one normal.
void refuse_if_untestable(const TestSet& set, std::span<const TestCase> tests) {
    const auto is_proper_hit = [](const TestCase& test) {
        return test.type != TestType::sweep || right_claim(test).time > 0.0;
    };
    if (std::ranges::none_of(tests, is_proper_hit)) {
        throw InputError(fmt::format("--shapes {},{} are too thin for a {}; make one of them a circle",
                                     name_of(set.a), name_of(set.b),
                                     test_type_names.at(static_cast<std::size_t>(set.type))));
    }
}

std::ptrdiff_t count_wrong(std::span<const TestResult> results) {
    return std::ssize(results) - std::ranges::count(results, Fault::none, &TestResult::fault);
}

/// Runs the program under other options, until it passes or hangs.
std::optional<TestPlan> try_other_options(const TestPlan& failed, bool try_other_format) {
    bool has_hung = false;
    return find_passing_plan(failed, try_other_format, [&](const TestPlan& plan) {
        const std::vector<TestCase> tests = has_hung ? std::vector<TestCase>{} : generate_cases(plan.set);
        if (tests.empty()) {
            return false;
        }
        const RunResult answers = collect_answers(plan.program, tests);
        has_hung = answers.timed_out;
        // Only a full run waits to see whether the program prints more than its answers.
        return answers.claims.size() == tests.size() && count_wrong(judge_all(tests, answers.claims)) == 0 &&
               !run_program(plan.program, tests).error;
    });
}

/// A program that places its boxes otherwise, and also has a fault, passes under no options. But the fault is
/// far easier to see under its own.
std::optional<TestPlan> try_other_origin(TestPlan plan, std::ptrdiff_t wrong_as_given) {
    if (!is_box(plan.set.a) && !is_box(plan.set.b)) {
        return std::nullopt;
    }
    Conventions& conventions = plan.set.conventions;
    conventions.origin = conventions.origin == Origin::center ? Origin::corner : Origin::center;
    std::optional<TestPlan> closest;
    std::ptrdiff_t to_beat = wrong_as_given / 2;
    for (const Touching touching : {Touching::hit, Touching::miss}) {
        conventions.touching = touching;
        const std::vector<TestCase> tests = generate_cases(plan.set);
        const RunResult answers = collect_answers(plan.program, tests);
        if (answers.claims.size() < tests.size()) {
            break;
        }
        if (const std::ptrdiff_t wrong = count_wrong(judge_all(tests, answers.claims)); wrong < to_beat) {
            to_beat = wrong;
            closest = plan;
        }
    }
    return closest;
}

Vec2 upside_down(Vec2 vector) { return {vector.x, 0 - vector.y}; } // Unlike -y, 0 - y is never −0.

/// The window's y points down, so a case whose y points up is mirrored to look as it does in its game.
void turn_upside_down(TestCase& test, Claim& claim) {
    for (TestShape* shape : {&test.a, &test.b}) {
        shape->position = upside_down(shape->position);
        shape->velocity = upside_down(shape->velocity);
        shape->angle = 0 - shape->angle;
        for (std::size_t y = 1; lists_points(shape->type) && y < shape->sizes.size(); y += 2) {
            shape->sizes[y] = 0 - shape->sizes[y];
        }
    }
    test.move = upside_down(test.move);
    if (claim.normal) {
        claim.normal = upside_down(*claim.normal);
    }
    if (claim.velocities) {
        claim.velocities = {upside_down(claim.velocities->a), upside_down(claim.velocities->b)};
    }
}

Scene scene_of(const TestCase& test) {
    Scene scene{.settings = {.response = Response::none},
                .show = {{"contacts", true}, {"gap", true}, {"hold", false}, {"state", true}},
                .bodies = {{std::string(name_of(test.a.type)), body_of(test.a)},
                           {std::string(name_of(test.b.type)), body_of(test.b)}}};
    if (test.type != TestType::overlap) {
        // The marks of the overlap would crowd those of the motion.
        for (const char* mark : {"overlap", "gap", "vectors", "ghost", "shadows", "diagonal"}) {
            scene.show[mark] = false;
        }
    }
    if (test.type == TestType::sweep && test.move != Vec2{}) {
        // The view frames the bodies, so a body at the end of the move keeps the whole move in sight.
        Body end = body_of(test.a);
        end.motion.position += test.move;
        end.ignores = layer_set(0);
        scene.bodies.push_back({"end of move", end});
    }
    return scene;
}

/// The report of one run, with no search for other options and no shrinking.
Report report_of_run(std::span<const TestCase> tests, const RunResult& answers) {
    Report report = answers.error ? Report{.error = answers.error} : report_on(tests, answers.claims);
    report.standard_error = answers.standard_error;
    return report;
}

Report try_mover(const TestPlan& plan) {
    const std::vector<TestCase> tests = generate_cases(plan.set);
    return report_of_run(tests, run_program(plan.program, tests));
}

Report check_mover(const TestPlan& plan) {
    Report report = try_mover(plan);
    if (!report.passed() && !plan.set.conventions.integers) {
        TestPlan whole = plan; // Code for whole numbers may round fractions, fail on them, or loop for ever.
        whole.set.conventions.integers = true;
        if (const Report other = try_mover(whole); other.passed()) {
            report.passing_plan = whole;
        } else if (!other.error && (report.error || other.symptoms.size() < report.symptoms.size())) {
            report.closer_plan = whole;
        }
    }
    // A move is run once more alone, so that the program's debugging output is about that move.
    if (!report.symptoms.empty() && !report.standard_error.empty()) {
        report.standard_error = run_program(plan.program, {&report.symptoms.front().test, 1}).standard_error;
    }
    return report;
}

} // namespace

Report report_on(std::span<const TestCase> tests, std::span<const Claim> claims) {
    if (tests.front().type == TestType::move) {
        return {.move_count = tests.size(), .symptoms = find_symptoms(tests, claims)};
    }
    Report report{.results = judge_all(tests, claims)};
    if (const TestResult& worst = *std::ranges::min_element(report.results, {}, &TestResult::fault);
        worst.fault != Fault::none) {
        report.failure = worst;
        report.diagnoses = diagnose(report.results);
    }
    return report;
}

std::ptrdiff_t count_faults(const Report& report) {
    return count_wrong(report.results) + std::ssize(report.symptoms);
}

Report check_program(const TestPlan& plan) {
    if (plan.set.type == TestType::move) {
        return check_mover(plan);
    }
    const std::vector<TestCase> tests = generate_cases(plan.set);
    refuse_if_untestable(plan.set, tests);
    const RunResult answers = run_program(plan.program, tests);
    Report report = report_of_run(tests, answers);
    if (!report.passed() && !answers.timed_out) {
        report.passing_plan = try_other_options(plan, answers.claims.empty());
    }
    if (!report.failure) {
        return report;
    }
    if (!report.passing_plan && report.diagnoses.empty()) {
        report.closer_plan = try_other_origin(plan, count_wrong(report.results));
    }
    const TestResult& failure =
        report.failure.emplace(shrink(*report.failure, [&](std::span<const TestCase> simpler) {
            return collect_answers(plan.program, simpler).claims;
        }));

    // The shrunk case is run once more alone, so that the program's debugging output is about that case.
    const RunResult alone = run_program(plan.program, {&failure.test, 1});
    report.reproducible = !alone.claims.empty() && judge(failure.test, alone.claims[0]) == failure.fault;
    report.standard_error = alone.standard_error;
    return report;
}

std::optional<Scene> failure_scene(const Report& report) {
    if (!report.symptoms.empty()) {
        return replay_of(report.symptoms.front());
    }
    if (!report.failure &&
        !(report.error && report.error->test && report.error->test->type != TestType::move)) {
        return std::nullopt;
    }
    auto [test, claim, fault] = report.failure ? *report.failure : TestResult{*report.error->test};
    if (test.conventions.y_up) {
        turn_upside_down(test, claim);
    }
    Scene scene = scene_of(test);
    if (report.failure) {
        scene.title = fmt::format("Check: {}", name_of(fault));
        scene.description = "Your program's answer is in red.";
        scene.claim = claimed_pair(test, claim);
    } else {
        scene.title = "Check: no answer";
        scene.description = "Your program gave no answer for this pair.";
    }
    if (test.type == TestType::bounce) {
        scene.description += fmt::format(" The arrows are velocities, and e is {}.", test.restitution);
    }
    if (!report.diagnoses.empty()) {
        scene.description += fmt::format(" Likely mistake: {}.", lower_case(report.diagnoses.front().title));
    }
    if (test.conventions.y_up) {
        scene.description += " The picture is the same way up as your game, so each y has its sign changed.";
    }
    return scene;
}

} // namespace hitbox::check
