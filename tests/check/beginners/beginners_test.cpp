#include "check/beginners/beginners.hpp"
#include "check/diagnosis.hpp"
#include "check/plan.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace hitbox::check {
namespace {

std::vector<Beginner> all_beginners() {
    std::vector<Beginner> all = box_and_circle_programs();
    std::ranges::copy(polygon_and_segment_programs(), std::back_inserter(all));
    std::ranges::copy(bounce_and_sweep_programs(), std::back_inserter(all));
    return all;
}

TestResult result_of(const Beginner& program, const TestCase& test) {
    std::istringstream in(request_line(test, Format::plain));
    std::ostringstream out;
    program.answer(in, out);
    const Claim claim = std::get<Claim>(parse_reply(out.str(), Format::plain, test.type));
    return {test, claim, judge(test, claim)};
}

bool passes(const Beginner& program, std::span<const TestCase> tests) {
    return std::ranges::all_of(
        tests, [&](const TestCase& test) { return result_of(program, test).fault == Fault::none; });
}

/// Many programs have the same options, and generating takes longer than answering.
const std::vector<TestCase>& cases_for(TestSet set, std::uint32_t seed) {
    static std::map<std::string, std::vector<TestCase>> made;
    set.seed = seed;
    const auto [place, is_new] = made.try_emplace(command_line({set}));
    if (is_new) {
        place->second = generate_cases(set);
    }
    return place->second;
}

TEST(Beginners, RightOnesPassAndNoWrongOnePassesOnAnyOf20Seeds) {
    const std::vector<Beginner> all = all_beginners();
    EXPECT_GE(all.size(), 30);
    for (const Beginner& program : all) {
        // A right program answers every case, which takes far longer than finding one fault.
        const bool is_right = program.mistake.empty();
        for (std::uint32_t seed = 1; seed <= (is_right ? 3 : 20); ++seed) {
            EXPECT_EQ(passes(program, cases_for(program.options, seed)), is_right)
                << program.name << ", seed " << seed;
        }
    }
}

TEST(Beginners, FourInFiveMistakesAreRightlyNamedAndNoneWrongly) {
    int wrong = 0;
    int named = 0;
    for (const Beginner& program : all_beginners()) {
        std::vector<TestResult> results;
        for (const TestCase& test : cases_for(program.options, 1)) {
            results.push_back(result_of(program, test));
        }
        const std::vector<Diagnosis> found = diagnose(results);
        for (const Diagnosis& diagnosis : found) {
            EXPECT_EQ(diagnosis.title, program.mistake) << program.name;
        }
        wrong += program.mistake.empty() ? 0 : 1;
        named += found.empty() ? 0 : 1;
    }
    EXPECT_GE(5 * named, 4 * wrong) << named << " of " << wrong;
}

TEST(Beginners, RightOnesRunUnderTheDefaultsAreToldTheirOwnOptions) {
    for (const Beginner& program : all_beginners()) {
        TestPlan own{program.options};
        own.set.conventions.y_up = false; // It changes no answer.
        TestPlan usual = own;
        usual.set.conventions = {};
        if (program.mistake.empty() && own.set.conventions != Conventions{}) {
            const std::optional<TestPlan> found = find_passing_plan(
                usual, false, [&](const TestPlan& plan) { return passes(program, cases_for(plan.set, 1)); });
            EXPECT_EQ(found ? command_line(*found) : "none", command_line(own)) << program.name;
        }
    }
}

} // namespace
} // namespace hitbox::check
