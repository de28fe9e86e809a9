#include "base/errors.hpp"
#include "scene/csv.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

const Scene two_balls{
    .bodies = {{"=1+1,\"x\"\n", {.shape = {Circle{5}}, .motion = {{0, 0}, 0, {3, 4}}, .mass = 2}},
               {"b", {.shape = {Circle{5}}, .motion = {{30, 0}}}}}};

TEST(Csv, HasTheTotalsThenEachBody) {
    CsvTable table(two_balls, BodyPair{0, 1}, 1);
    table.add_row(make_world(two_balls));
    EXPECT_THAT(table.text(),
                testing::EndsWith("\n0,25,0,25,6,8,10,0,20,0,0,0,3,4,0,6,8,30,0,0,0,0,0,0,0\n"));
}

TEST(Csv, KeepsANameAsText) {
    EXPECT_THAT(CsvTable(two_balls, {}, 1).text(), testing::HasSubstr(R"csv(,"x (=1+1,""x"" )",)csv"));
}

TEST(Csv, MakesNoFormulaWhenSplitAtSemicolonsOrTabs) {
    const std::vector<std::pair<std::string, std::string>> headings{{"a;=1+1;b", "a;'=1+1;b"},
                                                                    {"a;\t+1;-1;@b", "a;' +1;'-1;'@b"},
                                                                    {"a;\"=1", "a;'\"\"=1"},
                                                                    {"a\t=1+1", "a =1+1"},
                                                                    {"ball -1; x=2;", "ball -1; x=2;"}};
    for (const auto& [name, heading] : headings) {
        const Scene scene{.bodies = {{name, {.shape = {Circle{5}}}}}};
        EXPECT_THAT(CsvTable(scene, {}, 1).text(), testing::HasSubstr(",\"x (" + heading + ")\","));
    }
}

TEST(Csv, RefusesMoreRowsThanASpreadsheetTakes) {
    EXPECT_THROW(CsvTable(two_balls, {}, 2'000'000), InputError);
}

} // namespace
} // namespace hitbox::test
