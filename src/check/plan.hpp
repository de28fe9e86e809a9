// The options of one check, and the search for other options under which a failing program passes.
#pragma once

#include "check/generator.hpp"
#include "check/runner.hpp"

#include <functional>

namespace hitbox::check {

struct TestPlan {
    TestSet set;
    Program program;
};

/// The command that runs this plan, quoted for this system's shell.
[[nodiscard]] std::string command_line(const TestPlan& plan);

/// Says what a program that passes `other` does differently, as in "takes angles in radians".
[[nodiscard]] std::vector<std::string> differences(const TestPlan& plan, const TestPlan& other);

/// Returns the plan with the fewest changes for which `passes` is true. The format is changed only on
/// request, as a program that has answered must have understood it.
[[nodiscard]] std::optional<TestPlan> find_passing_plan(const TestPlan& failed, bool try_other_format,
                                                        const std::function<bool(const TestPlan&)>& passes);

} // namespace hitbox::check
