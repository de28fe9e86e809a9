// Puts the beginners' movers of movers/ to the check, in their own languages.
#include "check/check.hpp"
#include "explain/game/symptom_words.hpp"
#include "platform/files.hpp"

#include <gmock/gmock.h>

#include <map>

namespace hitbox::check {
namespace {

struct LabelledMover {
    std::string label; ///< The file's first line.
    TestPlan plan;

    [[nodiscard]] bool says(std::string_view words) const { return label.find(words) != std::string::npos; }
};

std::vector<LabelledMover> labelled_movers() {
    std::vector<LabelledMover> movers;
    for (const auto& entry : std::filesystem::directory_iterator(HITBOX_TESTS "/check/movers")) {
        if (language_of(entry.path())) {
            const std::string text = read_file(entry.path());
            LabelledMover& mover = movers.emplace_back(LabelledMover{text.substr(0, text.find('\n'))});
            mover.plan = {
                {.type = TestType::move,
                 .conventions = {.integers = mover.says("--integers"), .fast = mover.says("--fast")}},
                {runner_command(entry.path()), Format::plain, 120, FileFunction{entry.path(), "move"}}};
            // The system's own Python is the one that has pygame.
            if (language_of(entry.path()) == Language::python &&
                std::filesystem::exists("/usr/bin/python3")) {
                mover.plan.program.command[0] = "/usr/bin/python3";
            }
        }
    }
    return movers;
}

TEST(BeginnersMovers, NoRightOneFailsAndEachWrongOneHasItsSymptomNamedFirst) {
    const std::vector<LabelledMover> movers = labelled_movers();
    ASSERT_EQ(movers.size(), 36);
    for (const LabelledMover& mover : movers) {
        SCOPED_TRACE(mover.plan.program.function->file.filename());
        const std::vector<TestCase> tests = generate_cases(mover.plan.set);
        const RunResult answers = run_program(mover.plan.program, tests);
        ASSERT_FALSE(answers.error) << answers.error->message;
        const std::vector<WrongMove> symptoms = find_symptoms(tests, answers.claims);
        EXPECT_THAT(mover.label,
                    testing::HasSubstr(symptoms.empty() ? "right" : info_of(symptoms[0].symptom).title));
    }
}

/// A tenth of the moves. To fail on these is to fail on all, and they are far quicker to try.
std::vector<TestCase> sample_of(std::span<const TestCase> tests) {
    std::vector<TestCase> sample;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (i % 300 < 30 && !(i % 300 == 0 && tests[i].is_tiled)) {
            sample.push_back(tests[i]);
        }
    }
    return sample;
}

TEST(BeginnersMovers, EachWrongOneFailsOnEachOfTwentySeeds) {
    std::map<std::tuple<bool, bool, std::uint32_t>, std::vector<TestCase>> samples;
    for (LabelledMover& mover : labelled_movers()) {
        if (mover.says("right")) {
            continue;
        }
        SCOPED_TRACE(mover.plan.program.function->file.filename());
        TestSet& set = mover.plan.set;
        std::vector<TestCase> tests;
        std::vector<std::size_t> starts{0};
        for (set.seed = 1; set.seed <= 20; ++set.seed) {
            std::vector<TestCase>& sample =
                samples[{set.conventions.integers, set.conventions.fast, set.seed}];
            sample = sample.empty() ? sample_of(generate_cases(set)) : sample;
            tests.insert(tests.end(), sample.begin(), sample.end());
            starts.push_back(tests.size());
        }
        const std::vector<Claim> claims = collect_answers(mover.plan.program, tests).claims;
        ASSERT_EQ(claims.size(), tests.size());
        for (set.seed = 1; set.seed <= 20; ++set.seed) {
            const std::size_t start = starts[set.seed - 1];
            const std::size_t count = starts[set.seed] - start;
            if (find_symptoms(std::span(tests).subspan(start, count), std::span(claims).subspan(start, count))
                    .empty()) {
                EXPECT_FALSE(check_program(mover.plan).passed()) << "seed " << set.seed;
            }
        }
    }
}

TEST(MoverCases, KeepThePromisesOfTheDocs) {
    for (const bool integers : {false, true}) {
        for (const TestCase& test :
             generate_cases({.type = TestType::move, .conventions = {.integers = integers}})) {
            const BoxMove& move = test.box_move;
            std::vector numbers{move.box.x, move.box.y, move.box.w, move.box.h, move.dx, move.dy};
            double shortest = std::min(move.box.w, move.box.h);
            for (const Rect& solid : move.solids) {
                numbers.insert(numbers.end(), {solid.x, solid.y, solid.w, solid.h});
                shortest = std::min({shortest, solid.w, solid.h});
                ASSERT_FALSE(overlaps(grown(bounds_of(solid), -1e-9), bounds_of(move.box)));
            }
            ASSERT_LT(glm::length(move.wish()), shortest);
            ASSERT_TRUE(std::ranges::all_of(
                numbers, [&](double x) { return std::fmod(x, integers ? 1 : 0.25) == 0; }));
        }
    }
}

} // namespace
} // namespace hitbox::check
