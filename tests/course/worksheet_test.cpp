#include "base/quantities.hpp"
#include "course/fixture.hpp"

#include <cmath>
#include <regex>

namespace hitbox::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Each piece of the page that lies between the two marks.
std::vector<std::string> pieces_between(const std::string& html, std::string_view from, std::string_view to) {
    std::vector<std::string> pieces;
    for (std::size_t at = 0; (at = html.find(from, at)) != std::string::npos;) {
        at += from.size();
        pieces.push_back(html.substr(at, html.find(to, at) - at));
    }
    return pieces;
}

std::vector<double> numbers_printed_in(const std::string& html) {
    static const std::regex entity("&#?\\w+;");
    static const std::regex digits(R"((−)?\d+(\.\d+)?)");
    const std::string text = std::regex_replace(html, entity, "");
    std::vector<double> numbers;
    for (std::sregex_iterator found(text.begin(), text.end(), digits); found != std::sregex_iterator();
         ++found) {
        numbers.push_back(read_quantity(found->str(), ""));
    }
    return numbers;
}

using Given = const std::vector<double>&;

/// Works a question by hand, from the numbers in its text, in the order that they are printed.
struct ClosedForm {
    double (*answer)(Given) = nullptr; ///< Null for a question with choices.
    const char* unit_or_choice = "";
    bool is_given_rounded = false; ///< The text rounds a number, or the run is stepped, so it is good to 1%.
};

double sine(double angle) { return std::sin(radians(angle)); }
double cosine(double angle) { return std::cos(radians(angle)); }

double bullet_hits(Given n) {
    double hits = 0;
    for (int step = 1; step <= 5; ++step) {
        hits += std::abs(n[1] + step * n[2] - n[4]) <= n[0] + n[3] / 2 ? 1 : 0;
    }
    return hits;
}

double speed_after_seam(Given n) {
    const double move = n[0] * n[2];
    const double into_tile = std::ceil(n[1] / move) * move - n[1];
    return into_tile < n[3] ? 0 : n[0];
}

double speed_of_center(Given n) { return (n[0] * n[1] - n[2] * n[3]) / (n[0] + n[2]); }

std::map<std::string, std::vector<ClosedForm>> closed_forms() {
    return {
        {"two-intervals", {{[](Given n) { return std::min(n[1], n[3]) - std::max(n[0], n[2]); }, "px"}}},
        {"circles", {{[](Given n) { return std::hypot(n[2], n[3]) - n[0] - n[1]; }, "px"}}},
        {"way-out", {{[](Given n) { return std::min(n[0], n[1]); }, "px"}}},
        {"turning", {{[](Given n) { return n[0] * cosine(n[2]) + n[1] * sine(n[2]); }, "px"}}},
        {"minkowski", {{[](Given n) { return n[0] + n[1]; }, "px"}}},
        {"gjk", {{[](Given n) { return n[1] - n[0]; }, "px"}}},
        {"concave", {{[](Given n) { return std::hypot(n[0], n[1]); }, "px"}}},
        {"respond", {{[](Given n) { return n[0]; }, "px/s"}}},
        {"impulse", {{[](Given n) { return 2 * n[0] * n[1] / (n[0] + n[2]); }, "px/s"}}},
        {"glancing", {{[](Given) { return 90.0; }, "°"}}},
        {"tunnelling", {{bullet_hits}}},
        {"rest", {{speed_after_seam, "px/s"}}},
        {"sticking", {{[](Given) { return 0.0; }, "px/s"}}},
        {"slopes", {{[](Given) { return 0.0; }, "px/s"}}},
        {"sensors", {{[](Given n) { return n[0]; }, "px/s"}}},
        {"platforms", {{[](Given n) { return n[0] + n[1] * n[2]; }, "px"}}},
        {"two-bricks", {{[](Given n) { return -n[0]; }, "px/s"}}},
        {"falling-through", {{[](Given n) { return n[0] * n[1]; }, "px/s"}}},
        {"momentum",
         {{[](Given n) { return n[0] * n[1] / (n[0] + n[2]); }, "m/s"},
          {[](Given n) { return n[0] * (n[1] + n[3]); }, "kg·m/s", true},
          {nullptr, "Neither: the changes are the same size"}}},
        {"energy",
         {{nullptr, "Only momentum"},
          {[](Given n) { return n[0] * n[2] / (n[0] + n[2]) * n[1] * n[1] / 2; }, "J"},
          {[](Given n) { return n[2] * std::pow((1 + n[3]) * n[0] * n[1] / (n[0] + n[2]), 2) / 2; }, "J"}}},
        {"centre-of-mass",
         {{speed_of_center, "m/s"},
          {nullptr, "Zero, before and after the hit"},
          {[](Given n) { return speed_of_center(n) - n[1]; }, "m/s"}}},
        {"two-dimensions",
         {{nullptr, "It gets as much momentum up as B gets down"},
          {[](Given n) { return n[2] * n[3] * sine(n[4]) / n[0]; }, "m/s", true},
          {[](Given n) { return n[0] * n[1] - n[2] * n[3] * cosine(n[4]); }, "kg·m/s", true}}},
        {"junction",
         {{[](Given n) { return std::hypot(n[0] * n[1], n[2] * n[3]) / (n[0] + n[2]); }, "m/s"},
          {[](Given n) { return degrees(std::atan2(n[0] * n[1], n[2] * n[3])); }, "°"}}},
        {"recoil",
         {{[](Given n) { return n[0] * n[2] / n[1]; }, "m/s"},
          {[](Given n) { return n[0] * n[2] * n[2] / 2 * (1 + n[0] / n[1]); }, "J"}}},
        {"bumper",
         {{[](Given n) { return n[0] * n[2] / n[1]; }, "N", true},
          {[](Given n) { return n[1] * std::sqrt(n[0] * n[2] / (n[0] + n[2]) / n[3]); }, "m", true}}},
        {"ballistic-pendulum",
         {{[](Given n) { return std::pow(n[0] * n[1] / (n[0] + n[2]), 2) / (2 * n[3]); }, "m", true},
          {nullptr, "The hit turns most of the kinetic energy into heat"}}},
        {"hinged-rod",
         {{nullptr, "Angular momentum about the hinge"},
          {[](Given n) {
               return degrees(n[0] * n[1] * n[4] / (n[2] * n[3] * n[3] / 3 + n[0] * n[4] * n[4]));
           },
           "°/s", true}}},
    };
}

void expect_key(const ClosedForm& form, const std::string& question, const std::string& key) {
    SCOPED_TRACE(question);
    if (form.answer == nullptr) {
        EXPECT_EQ(key, form.unit_or_choice);
        EXPECT_THAT(question, HasSubstr("☐ " + key));
        return;
    }
    const double expected = form.answer(numbers_printed_in(question));
    // The key has two decimals, or three figures if that is finer.
    const double rounding = std::min(0.005, 0.005 * std::abs(expected)) + 1e-9;
    EXPECT_NEAR(read_quantity(key, form.unit_or_choice), expected,
                form.is_given_rounded ? 0.01 * std::abs(expected) : rounding);
    EXPECT_THAT(key, testing::EndsWith(form.unit_or_choice));
}

TEST_F(Lessons, EveryNumericQuestionHasWorksheetsWhoseKeysMatchClosedForms) {
    constexpr int count = 30;
    const auto forms = closed_forms();
    for (const LessonEntry& entry : course.lessons) {
        SCOPED_TRACE(entry.id);
        const bool is_numeric =
            std::ranges::any_of(read_lesson(entry.path, sandbox.sprites()).questions,
                                [](const Question& asked) { return asked.choices.empty(); });
        ASSERT_EQ(forms.contains(entry.id), is_numeric);
        if (!is_numeric) {
            continue;
        }
        const std::string html = worksheet_html({entry.path, count, 7}, sandbox);
        const std::vector<std::string> questions = pieces_between(html, "</h2><div>", "</div>");
        const std::vector<std::string> keys = pieces_between(html, "<b>", "</b>");
        ASSERT_EQ(keys.size(), count);
        EXPECT_EQ(pieces_between(html, "<svg", "</svg>").size(), 2 * count);
        EXPECT_EQ(std::set(questions.begin(), questions.begin() + count).size(), count);
        std::vector<ClosedForm> in_turn = forms.at(entry.id);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const ClosedForm form = in_turn.at(i);
            expect_key(form, questions[i], keys[i]);
            if (form.answer != nullptr) { // A question with choices does not come round again.
                in_turn.push_back(form);
            }
        }
    }
}

TEST_F(Lessons, AWorksheetDependsOnItsSeedAndItsFiguresShareNoIds) {
    const std::filesystem::path lesson = find_lesson(course, "turning").path;
    const std::string html = worksheet_html({lesson, 3, 1}, sandbox);
    EXPECT_EQ(html, worksheet_html({lesson, 3, 1}, built_in("Carts")));
    EXPECT_NE(pieces_between(html, "<b>", "</b>"),
              pieces_between(worksheet_html({lesson, 3, 2}, sandbox), "<b>", "</b>"));
    const std::vector<std::string> ids = pieces_between(html, " id=\"", "\"");
    EXPECT_GE(ids.size(), 3);
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), ids.size());
}

TEST_F(Lessons, AWorksheetKeepsWordsAsTextAndNeverRepeatsAQuestion) {
    ScratchFolder scratch;
    const std::filesystem::path lesson = scratch.add("mine.json", std::string_view(R"({"title": "<script>",
        "numbers": {"x": {"min": 1, "max": 4}},
        "question": {"text": "<script> {{{x}}}", "ask": "distance", "because": "<script>",
                     "when": {"distance": {"min": 2}}},
        "scene": {"bodies": [{"name": "<script>", "shape": {"type": "point"}, "position": [0, 0]},
                             {"shape": {"type": "point"}, "position": ["{x}", 0]}]}})"));
    const std::string html = worksheet_html({lesson, 3, 1}, sandbox);
    EXPECT_THAT(html, Not(HasSubstr("<script")));
    EXPECT_THAT(html, HasSubstr("&lt;script&gt; {2}"));
    EXPECT_THAT(pieces_between(html, "<b>", "</b>"), testing::UnorderedElementsAre("2 px", "3 px", "4 px"));
    EXPECT_THAT(refusal([&] { return worksheet_html({lesson, 4, 1}, sandbox); }),
                HasSubstr("gave 3; ask for fewer"));
}

TEST_F(Lessons, AFormulaFollowsTheUsualRulesAndAMistakeInOneIsNamed) {
    const auto filled = [&](const std::string& text) {
        const std::string file =
            R"({"title": "T", "scene": "01-two-jets.json", "numbers": {"a": 3}, "text": ")";
        return parse_lesson(file + text + "\"}", sandbox.assets() / "scenes" / "mine.json", sandbox.sprites())
            .text;
    };
    EXPECT_EQ(filled("{1 + 2*a^2} {-a^2} {12/a/2} {a-1-1} {sqrt(a*(a+9))} {sin(30)} {1/a}"),
              "19 −9 2 1 6 0.5 0.333");
    for (const auto& [text, cure] : {std::pair{"{b}", "text: the formula `b` uses `b`"},
                                     {"{1/0}", "division by zero"},
                                     {"{2 a}", "left over"},
                                     {"{(a}", "closing bracket"},
                                     {"{a", "no closing }"}}) {
        EXPECT_THAT(refusal([&, bad = text] { return filled(bad); }), HasSubstr(cure));
    }
}

} // namespace
} // namespace hitbox::test
