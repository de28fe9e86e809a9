#include "base/strings.hpp"
#include "image/scratch_folder.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/lab/plots.hpp"
#include "sandbox/picture.hpp"
#include "scene/lab_table.hpp"
#include "support/pictures.hpp"
#include "support/sandboxes.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>

namespace hitbox::test {
namespace {

using testing::HasSubstr;

/// The numbers of A, of B and the total, as a line of the momentum table shows them.
std::array<double, 3> table_line(const Sandbox& sandbox, const std::string& quantity, bool after) {
    const std::vector<std::vector<Text>> table = explain_response(sandbox).at(0).table;
    const auto heading =
        std::ranges::find_if(table, [&](const auto& line) { return plain(line[0]).starts_with(quantity); });
    const std::vector<Text>& line = table.at(heading - table.begin() + (after ? 2 : 1));
    const auto value = [&](std::size_t column) {
        const std::string cell = plain(line.at(column));
        return cell.starts_with("−") ? -std::stod(cell.substr(std::string_view("−").size()))
                                     : std::stod(cell);
    };
    return {value(1), value(2), value(3)};
}

/// The table has four figures, and at least three.
void expect_line(const std::array<double, 3>& shown, double a, double b) {
    const std::array wanted{a, b, a + b};
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        EXPECT_NEAR(shown.at(i), wanted.at(i), 5e-4 * std::abs(wanted.at(i)) + 5e-5);
    }
}

TEST(MomentumLab, CartsThatHaveStuckTogetherLoseAllTheirMomentumAndEnergyToTheWall) {
    for (const double mass : {0.1, 0.5, 1.5, 4.0, 20.0}) {
        SCOPED_TRACE(mass);
        Sandbox sandbox = built_in("Carts");
        for (const Command& command :
             std::initializer_list<Command>{command::Play{false}, command::Select{0}, command::SetMass{mass},
                                            command::SetElasticity{0}, command::Seek{2400}}) {
            perform_or_throw(sandbox, command);
        }
        const double speed = 0.6 * mass / (mass + 1.5);
        expect_line(table_line(sandbox, "Momentum,", false), mass * speed, 1.5 * speed);
        expect_line(table_line(sandbox, "Momentum,", true), 0, 0);
        EXPECT_THAT(plain(explain_response(sandbox).at(1).remark),
                    testing::AllOf(HasSubstr("a wall"), HasSubstr(number(0.6 * mass * speed / 2, 0) +
                                                                  " J of kinetic energy (100%) is lost")));
    }
}

TEST(MomentumLab, TheTableAgreesWithTheClosedFormsFromTheGroundAndFromTheCentreOfMass) {
    std::mt19937 random(16);
    const auto between = [&](double low, double high) {
        return low + (high - low) * (static_cast<double>(random() % 1000) / 1000);
    };
    Sandbox sandbox = built_in("Two pucks");
    perform(sandbox, command::Play{false});
    for (int i = 0; i < 25; ++i) {
        const double mass_a = between(0.1, 5);
        const double mass_b = between(0.1, 5);
        const double speed = between(0.3, 2);
        const double aside = between(0.02, 0.18);
        const double e = between(0, 1);
        const bool from_center = i % 2 == 1;
        for (const Command& command : std::initializer_list<Command>{
                 command::Select{1}, command::SetMass{mass_b}, command::Select{0}, command::SetMass{mass_a},
                 command::SetPosition{{0.25, 1 + aside}}, command::SetVelocity{{speed, 0}},
                 command::SetElasticity{e},
                 command::SetObserver{from_center ? Observer::center_of_mass : Observer::ground}}) {
            perform_or_throw(sandbox, command);
        }
        const Vec2 normal = Vec2{std::sqrt(0.04 - aside * aside), -aside} / 0.2;
        const Vec2 impulse = (1 + e) * speed * normal.x * mass_a * mass_b / (mass_a + mass_b) * normal;
        const Vec2 frame{from_center ? mass_a * speed / (mass_a + mass_b) : 0, 0};
        for (const bool after : {false, true}) {
            const Vec2 a = mass_a * (Vec2{speed, 0} - frame) - (after ? impulse : Vec2{});
            const Vec2 b = mass_b * -frame + (after ? impulse : Vec2{});
            expect_line(table_line(sandbox, "Momentum x", after), a.x, b.x);
            expect_line(table_line(sandbox, "Momentum y", after), a.y, b.y);
            expect_line(table_line(sandbox, "Kinetic", after), length_squared(a) / (2 * mass_a),
                        length_squared(b) / (2 * mass_b));
        }
    }
}

TEST(MomentumLab, EqualPucksPartAtARightAngleAndStraightApartFromTheCentreOfMass) {
    const InspectedHit hit = inspected_hit(built_in("Two pucks")).value();
    EXPECT_NEAR(angle_between_paths(exchange_in(hit, Observer::ground)).value(), 90, 1e-9);
    EXPECT_NEAR(angle_between_paths(exchange_in(hit, Observer::center_of_mass)).value(), 180, 1e-9);
}

TEST(MomentumLab, TheTableSaysWhyAFloorChangesTheTotal) {
    const Explanation explanation = explain_response(built_in("A bouncing ball"));
    EXPECT_THAT(plain(explanation.at(1).remark), HasSubstr("(36%) is lost"));
    EXPECT_THAT(plain(explanation.at(1).remark), HasSubstr("whatever holds B pushes from outside"));
}

TEST(MomentumLab, TheViewMovesWithTheCentreOfMass) {
    Sandbox sandbox = built_in("Carts");
    perform(sandbox, command::SetObserver{Observer::center_of_mass});
    perform(sandbox, command::Seek{120});
    EXPECT_NEAR(sandbox.camera().center.x, (0.5 * 0.4 + 1.5 * 1.6) / 2 + 0.15 * 2, 1e-12);
}

TEST(Track, NoEditTakesACartOffItsLineOrIntoAnother) {
    Sandbox sandbox = built_in("Carts");
    perform(sandbox, command::Play{false});
    drag(sandbox, {0.4, 0.2}, {1.62, 0.45});
    perform(sandbox, command::Nudge{{0, -5}});
    perform(sandbox, command::SetVelocity{{1, 3}});
    EXPECT_NEAR(motion_of(sandbox, 0).position.x, 1.3, 1e-12);
    EXPECT_FALSE(shows(sandbox, Control::shape) || shows(sandbox, Control::response));
    perform(sandbox, command::Play{});
    play_for(sandbox, 20);
    for (const BodyId id : {0, 1}) {
        EXPECT_EQ(motion_of(sandbox, id).position.y, 0.2);
    }
}

TEST(Track, TakesCartsUntilItIsFullAndAnyNumberWithoutWallsAndStillSaves) {
    Sandbox sandbox = built_in("Carts");
    for (int i = 0; i < 5; ++i) {
        perform(sandbox, command::AddBody{ShapeType::aabb});
    }
    EXPECT_EQ(sandbox.scene().bodies.size(), 4U); // The gaps of 0.9 m and 0.45 m take one each.
    EXPECT_THAT(sandbox.messages().error, HasSubstr("untick World > Walls"));
    perform(sandbox, command::SetWalls{false});
    for (int i = 0; i < 5; ++i) {
        perform_or_throw(sandbox, command::AddBody{ShapeType::aabb});
    }
    EXPECT_TRUE(sandbox.snapshot().contacts().empty());
    perform(sandbox, command::SetWalls{});
    for (const Bounds& cart : sandbox.snapshot().all_bounds()) {
        EXPECT_TRUE(contains(sandbox.scene().settings.walls.value(), cart));
    }
    ScratchFolder scratch;
    perform_or_throw(sandbox, command::Save{scratch.path() / "carts.json"});
    EXPECT_EQ(Sandbox(HITBOX_DATA, scratch.path() / "carts.json").scene().bodies.size(), 9U);
}

TEST(Track, ACartLeavesItWithoutWallsAndTheWallsComeBackWhereTheyWere) {
    Sandbox sandbox = built_in("Carts");
    const Bounds walls = sandbox.scene().settings.walls.value();
    perform(sandbox, command::SetWalls{false});
    perform(sandbox, command::Seek{600});
    EXPECT_NEAR(motion_of(sandbox, 1).position.x, 1.6 + 0.3 * 8.5, 1e-9);
    perform(sandbox, command::Restart{});
    perform(sandbox, command::SetWalls{});
    EXPECT_EQ(sandbox.scene().settings.walls, walls);
}

TEST(Track, HasLargeCartsThatBearTheirMassesUnderTheirSpeedsAndAScaleButNoGrid) {
    Sandbox sandbox = built_in("Carts");
    perform(sandbox, command::Resize{{940, 300}});
    perform(sandbox, command::Seek{120});
    EXPECT_GT(size(to_view(sandbox.camera(), sandbox.snapshot().bounds(0))).x, 110);
    const DrawList picture = picture_of(sandbox);
    EXPECT_TRUE(is_legible(picture));
    EXPECT_THAT(words_in(picture),
                testing::IsSupersetOf({"A · 0.5 kg", "heavy cart", "0.3 m/s", "0", "0.2", "2.2 m"}));
    EXPECT_THAT(words_in(picture), testing::Not(testing::Contains("y in m")));
}

TEST(CloseUp, NoWordsCoverABody) {
    for (const char* title : {"Carts", "Two pucks"}) {
        const DrawList figure =
            impact_figure(inspected_hit(built_in(title)).value(), {470, 570}, Theme::dark);
        EXPECT_TRUE(is_legible(figure));
        int outlines = 0;
        for (const Primitive& item : figure.items) {
            const auto* outline = std::get_if<Stroke>(&item);
            if (outline == nullptr || !outline->closed || outline->points.size() < 4) {
                continue;
            }
            ++outlines;
            EXPECT_GT(size(bounds_of(outline->points)).x, 60) << title;
            for (const Primitive& other : figure.items) {
                if (const auto* words = std::get_if<TextLine>(&other)) {
                    const Vec2 half{text_width(words->text, words->size) / 2, words->size / 2};
                    EXPECT_FALSE(
                        overlaps(around(words->at + Vec2{half.x, 0}, half), bounds_of(outline->points)))
                        << title << ": " << plain(words->text);
                }
            }
        }
        EXPECT_EQ(outlines, 6);
    }
}

TEST(LabTable, RowsAreAtRoundTimesEvenBetweenSteps) {
    Sandbox sandbox = built_in("Carts");
    perform(sandbox, command::SetTimestep{0.07});
    perform(sandbox, command::Seek{30});
    const std::string table = lab_table(sandbox.scene(), sandbox.playback().history(), 30, 1);
    EXPECT_THAT(table,
                testing::StartsWith(
                    R"csv(time in s,"mass in kg (light cart)","x in m (light cart)","velocity x in m/s)csv"));
    EXPECT_THAT(table, testing::EndsWith("total momentum x in kg m/s,total kinetic energy in J\n"
                                         "0,0.5,0.4,0.6,0.3,0.09,1.5,1.6,0,0,0,0.3,0.09\n"
                                         "1,0.5,1,0.6,0.3,0.09,1.5,1.6,0,0,0,0.3,0.09\n"
                                         "2,0.5,1.15,-0.3,-0.15,0.0225,1.5,1.75,0.3,0.45,0.0675,0.3,0.09\n"));
}

std::string all_words(const DrawList& picture) {
    return fmt::format("{}\n", fmt::join(words_in(picture), "\n"));
}

TEST(Metres, NoTabStepOrPlotSpeaksOfPixels) {
    for (const ShapeType type : {ShapeType::aabb, ShapeType::circle, ShapeType::ellipse, ShapeType::points}) {
        Sandbox sandbox = built_in("Two pucks");
        perform(sandbox, command::Play{false});
        perform(sandbox, command::SwitchShape{type});
        perform(sandbox, command::Select{0});
        perform(sandbox, command::SwitchShape{ShapeType::aabb});
        perform(sandbox, command::SetPosition{{type == ShapeType::ellipse ? 0.3 : 0.72, 1.05}});
        perform(sandbox, command::ShowMomentum{type == ShapeType::circle});
        std::string words = all_words(
            figure_of(sandbox, {.panes = {.plots = {true, true, true, true, true, true, true, true}}}));
        words += all_words(figure_of(sandbox, {.question = true}));
        perform(sandbox, command::ShowTab{Tab::why});
        words += all_words(figure_of(sandbox, {}));
        for (std::size_t algorithm = 0; algorithm < algorithm_names.size(); ++algorithm) {
            perform(sandbox, command::Explain{static_cast<Algorithm>(algorithm)});
            for (std::size_t step = 0; step <= std::min<std::size_t>(open_step(sandbox)->last(), 6); ++step) {
                perform(sandbox, command::GoToStep{step});
                words += all_words(figure_of(sandbox, {}));
            }
        }
        perform(sandbox, command::ShowTab{Tab::mistakes});
        for (const MistakeInfo& info : all_mistakes()) {
            perform(sandbox, command::SetMistake{info.mistake});
            words += all_words(figure_of(sandbox, {}));
        }
        EXPECT_THAT(words, testing::AllOf(HasSubstr(" m\n"), HasSubstr("in m/s"), HasSubstr("in J")));
        EXPECT_EQ(words.find("px"), std::string::npos) << words.substr(words.find("px") - 40, 80);
    }
}

TEST(Metres, UpOnTheScreenIsGreaterYAndASpritesFitStandsUpright) {
    Sandbox in_pixels = built_in();
    Sandbox in_metres = built_in();
    perform(in_pixels, command::New{});
    perform(in_metres, command::New{Units::metres});
    for (Sandbox* sandbox : {&in_pixels, &in_metres}) {
        perform(*sandbox, command::AddBody{ShapeType::polygon, "robot.png"});
        perform(*sandbox, command::SetPosition{});
        perform(*sandbox, command::Nudge{{0, -10}});
        perform(*sandbox, command::SwitchShape{ShapeType::mask});
    }
    EXPECT_EQ(motion_of(in_metres, 0).position, Vec2(0, 0.1));
    EXPECT_LT(to_view(in_metres.camera(), Vec2{0, 1}).y, to_view(in_metres.camera(), Vec2{}).y);
    const Vec2 balance = center_of_mass(in_pixels.scene().bodies[0].body);
    EXPECT_GT(std::abs(balance.y + 10), 0.1) << "the robot must be lopsided";
    EXPECT_NEAR(glm::distance(center_of_mass(in_metres.scene().bodies[0].body), balance * Vec2{0.01, -0.01}),
                0, 1e-12);
}

TEST(Ruler, ItsEndsAreDraggedAndItSaysItsLength) {
    Sandbox sandbox = built_in("Two pucks");
    perform(sandbox, command::Play{false});
    perform(sandbox, command::Show{&Overlays::ruler});
    drag(sandbox, sandbox.view().ruler->at(0), {0.2, 0.2});
    drag(sandbox, sandbox.view().ruler->at(1), {0.5, 0.6});
    EXPECT_THAT(all_words(picture_of(sandbox)), HasSubstr("0.5 m  (0.3, 0.4) m"));
}

} // namespace
} // namespace hitbox::test
