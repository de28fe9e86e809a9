#include "check/plan.hpp"

#include "platform/system.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

namespace hitbox::check {
namespace {

/// The plan with every mix of the options that change what is sent, the fewest changes first.
std::vector<TestPlan> other_ways_to_send(const TestPlan& plan, bool try_other_format) {
    std::vector<TestPlan> plans{plan};
    const auto vary = [&](bool matters, const auto& change) {
        for (std::size_t i = 0, count = plans.size(); matters && i < count; ++i) {
            TestPlan changed = plans[i];
            change(changed);
            plans.push_back(changed);
        }
    };
    const TestSet& set = plan.set;
    vary(is_box(set.a) || is_box(set.b), [](TestPlan& other) {
        Origin& origin = other.set.conventions.origin;
        origin = origin == Origin::center ? Origin::corner : Origin::center;
    });
    vary(has_angle(set.a) || has_angle(set.b),
         [](TestPlan& other) { other.set.conventions.radians = !other.set.conventions.radians; });
    vary(!set.conventions.integers, [](TestPlan& other) { other.set.conventions.integers = true; });
    vary(set.a != set.b, [](TestPlan& other) { std::swap(other.set.a, other.set.b); });
    vary(try_other_format && !plan.program.function, [](TestPlan& other) {
        other.program.format = other.program.format == Format::json ? Format::plain : Format::json;
    });
    std::ranges::stable_sort(plans, {},
                             [&](const TestPlan& other) { return differences(plan, other).size(); });
    return plans;
}

TestPlan with_touching(TestPlan plan, Touching touching) {
    plan.set.conventions.touching = touching;
    return plan;
}

} // namespace

std::string command_line(const TestPlan& plan) {
    const auto& [a, b, seed, type, conventions] = plan.set;
    const std::optional<FileFunction>& function = plan.program.function;
    std::string line = "hitbox check" + (function ? " " + shell_word(function->file.string()) : "");
    line += function && function->name != usual_function(type) ? " --function " + function->name : "";
    line += type == TestType::move ? "" : fmt::format(" --shapes {},{}", name_of(a), name_of(b));
    // The first of each option's words is its default.
    const auto add_choice = [&](std::string_view option, auto choice,
                                std::span<const std::string_view> words) {
        if (const auto index = static_cast<std::size_t>(choice); index != 0) {
            line += fmt::format(" {} {}", option, words[index]);
        }
    };
    add_choice("--test", type, test_type_names);
    add_choice("--format", function ? Format::json : plan.program.format, format_names);
    add_choice("--origin", conventions.origin, origin_names);
    add_choice("--touching", conventions.touching, touching_names);
    line += conventions.integers ? " --integers" : "";
    line += conventions.radians ? " --radians" : "";
    line += conventions.fast ? " --fast" : "";
    line += conventions.y_up ? " --y up" : "";
    line += seed != TestSet{}.seed ? fmt::format(" --seed {}", seed) : "";
    line += plan.program.timeout != usual_timeout ? fmt::format(" --timeout {}", plan.program.timeout) : "";
    if (!function) {
        line += " --";
        for (const std::string& word : plan.program.command) {
            line += " " + shell_word(word);
        }
    }
    return line;
}

std::vector<std::string> differences(const TestPlan& plan, const TestPlan& other) {
    const Conventions& given = plan.set.conventions;
    const Conventions& own = other.set.conventions;
    std::vector<std::string> found;
    const auto add_if = [&](bool differs, std::string_view words) {
        if (differs) {
            found.emplace_back(words);
        }
    };
    constexpr auto of_touching = std::to_array<std::string_view>(
        {"counts touching as a hit", "counts touching as a miss", "counts only some touching as a hit"});
    add_if(other.program.format != plan.program.format,
           other.program.format == Format::plain ? "reads bare numbers" : "reads JSON");
    add_if(other.set.a != plan.set.a, "reads the shapes in the other order");
    add_if(own.origin != given.origin,
           own.origin == Origin::corner ? "places a box by its corner" : "places a box by its centre");
    add_if(own.touching != given.touching, of_touching.at(static_cast<std::size_t>(own.touching)));
    add_if(own.integers != given.integers, "works in whole numbers");
    add_if(own.radians != given.radians, own.radians ? "takes angles in radians" : "takes angles in degrees");
    return found;
}

std::optional<TestPlan> find_passing_plan(const TestPlan& failed, bool try_other_format,
                                          const std::function<bool(const TestPlan&)>& passes) {
    for (const TestPlan& plan : other_ways_to_send(failed, try_other_format)) {
        // Starting a program is slow, so one run that forgives any touching rules out all three rules.
        const TestPlan forgiving = with_touching(plan, Touching::either);
        if (!passes(forgiving)) {
            continue;
        }
        for (const Touching touching : {failed.set.conventions.touching, Touching::hit, Touching::miss}) {
            TestPlan stricter = with_touching(plan, touching);
            if (!differences(failed, stricter).empty() && passes(stricter)) {
                return stricter;
            }
        }
        // A program that passes the very plan that it has just failed cannot be advised.
        return differences(failed, forgiving).empty() ? std::nullopt : std::optional(forgiving);
    }
    return std::nullopt;
}

} // namespace hitbox::check
