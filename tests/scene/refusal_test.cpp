#include "scene/reading.hpp"

#include "scene/limits.hpp"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void expect_refused(const std::string& text, int line, const std::string& words) {
    const std::string message = refusal([&] { return parse(text); });
    EXPECT_THAT(message, StartsWith("scene.json, line " + std::to_string(line) + ": "));
    EXPECT_THAT(message, HasSubstr(words));
}

std::string with_shape(const std::string& shape) { return with(clean, R"("obb", "size": [40, 60])", shape); }

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

TEST(Refusals, BrokenJsonGetsItsLineAndACure) {
    expect_refused("", 1, "empty");
    expect_refused(" // nothing\n", 1, "empty");
    expect_refused(clean + std::string(1, '\0'), 1, "not text");
    expect_refused(clean.substr(0, clean.find("2.5")) + "\n\n", 5, "cut short");
    expect_refused(with(clean, "2.5", "2,5"), 5, "decimals with a point");
    expect_refused(with(clean, "2.5", "5/2"), 5, "fraction");
    expect_refused(with(clean, "2.5", ".5"), 5, "write numbers like");
    expect_refused(with(clean, "2.5", "1e999"), 5, "too large");
    expect_refused(with(clean, "2.5", "NaN"), 5, "digits");
    expect_refused(with(clean, "2.5},", "2.5}"), 6, "comma");
    expect_refused(with(clean, "[150, 0]", "[,]"), 5, "comma");
    expect_refused(with(clean, "\"mass\"", "“mass”"), 5, "straight double quotes");
    expect_refused(with(clean, "Café\"", "Café"), 2, "close its quotes");
    expect_refused("```json\n" + clean + "```", 1, "Markdown");
    expect_refused(clean + "}", 9, "more after");
    expect_refused(clean + "/* never closed", 9, "comment");
}

TEST(Refusals, LinesAreCountedThroughComments) {
    expect_refused("/* one\r\ntwo */ // three\r" + with(clean, "2.5}", "-1\n}"), 7, "mass");
}

TEST(Refusals, ATypoGetsASuggestion) {
    expect_refused(with(clean, "velocity", "velocty"), 5,
                   "bodies[0]: unknown key `velocty`; did you mean `velocity`?");
    expect_refused(with(clean, "position", "pos"), 5, "did you mean `position`?");
    expect_refused(with(clean, "circle", "cirlce"), 4, "did you mean `circle`?");
    expect_refused(with(clean, "circle", "blob"), 4, "use one of: point, points, segment");
    expect_refused(with(clean, "{", R"({"response": "bonce",)"), 1, "did you mean `bounce`?");
    expect_refused(with(clean, "radius", "size"), 4, "radius");
}

TEST(Refusals, AWrongValueGetsItsKeyAndWhatWouldDo) {
    expect_refused(with(clean, "2.5", "0"), 5, R"("static": true)");
    expect_refused(with(clean, "2.5", "2e12"), 5, "bodies[0].mass: 2000000000000 is out of range");
    expect_refused(with(clean, "2.5", R"("2,5")"), 5, "no comma or unit");
    expect_refused(with(clean, "2.5", R"("nan")"), 5, "write a number");
    expect_refused(with(clean, "2.5", R"(1, "restitution": 1.5)"), 5, "from 0 to 1");
    expect_refused(with(clean, "150", "1e300"), 5, "bodies[0].velocity[0]");
    expect_refused(with(clean, "150", "1,5"), 5, "2 numbers, [x, y]");
    expect_refused(with(clean, "40", "-40"), 6, "bodies[1].shape.size[0]");
    expect_refused(with(clean, "true", "2"), 6, "true or false");
    expect_refused(with(clean, "{", R"({"timestep": 0,)"), 1, "timestep");
    expect_refused(with(clean, "{", R"({"walls": [0, 600, 800, 0],)"), 1, "y points down");
    expect_refused("[]", 1, "write an object");
}

TEST(Refusals, AMissingRepeatedOrMisnamedKeyIsNamed) {
    expect_refused(with(clean, R"("position": [100, 300],)", ""), 4, "`position` is missing");
    expect_refused(with_shape(R"("capsule", "radius": 3)"), 6, "`length` is missing");
    expect_refused(with(clean, "2.5", "2.5,\n\"MASS\": 7"), 6, "bodies[0].mass: this key is also on line 5");
    expect_refused(with(clean, "2.5", R"(2.5, "elasticity": 1)"), 5, "in a file, write `restitution`");
}

TEST(Refusals, ANewerVersionIsNamedBeforeItsUnknownKeys) {
    expect_refused(with(clean, "{", R"({"joints": [], "version": 3,)"), 1, "newer Hitbox");
}

TEST(Refusals, ShapesThatTheEngineCannotTakeAreToldApart) {
    expect_refused(with_shape(R"("polygon", "vertices": [[0, 0], [4, 4], [4, 0], [0, 4]])"), 6, "cross");
    expect_refused(with_shape(R"("polygon", "vertices": [[0, 0], [2, 2], [4, 4], [4, 0], [2, 2], [0, 4]])"),
                   6, "cross");
    expect_refused(with_shape(R"("polygon", "vertices": [])"), 6, "from 3 to 1024");
    expect_refused(with_shape(R"("points", "points": [])"), 6, "from 1 to 1024");
    expect_refused(with_shape(R"("mask")"), 6, "give the body one");
    expect_refused(with(with_shape(R"("mask")"), "true", R"(true, "sprite": "gone.png")"), 6, "gone.png");
}

TEST(Refusals, AStepperThatCannotRunTheSceneSaysSo) {
    expect_refused(with(clean, "{", "{\"gravity\": [0, 9],\n\"stepper\": \"exact\","), 2, "stepper: ");
}

TEST(Refusals, TooMuchOfAnythingNamesTheLimit) {
    expect_refused(R"({"bodies": )" + std::string(200'000, '['), 1, "nested more than 64");
    expect_refused(R"({"bodies": [)" + repeated("0,", limit::bodies + 1) + "]}", 1, "200000 bodies");
    expect_refused(R"({"title": "A lesson", "scene": {"bodies": []}})", 1, "a lesson, not a scene");
    expect_refused("{" + repeated(R"("": 0,)", limit::keys + 1) + "}", 1, "1024 keys");
    const auto polygon = [](std::size_t count) {
        return with_shape(R"("polygon", "vertices": [)" + repeated("[0, 0],", count) + "]");
    };
    EXPECT_EQ(refusal([&] { return parse(polygon(limit::vertices)); }), "accepted");
    expect_refused(polygon(limit::vertices + 1), 6, "to 1024");
}

TEST(Refusals, QuotedTextIsShortAndHarmless) {
    const std::string message =
        refusal([] { return parse(with(clean, "mass", "\\u001b[2J" + repeated("é", 9000))); });
    EXPECT_THAT(message, HasSubstr("é…`"));
    EXPECT_LT(message.size(), 400);
    EXPECT_EQ(message.find('\x1B'), std::string::npos);
}

TEST(Refusals, AnyDamageGivesASceneOrAMessageWithALine) {
    std::mt19937 random(5);
    const std::string_view bytes = "{}[],:\"\\/*\n\r 0-.ex\xC3\xA9\xFF";
    for (int i = 0; i < 3000; ++i) {
        std::string text = clean.substr(0, i % 3 == 0 ? 1 + random() % clean.size() : clean.size());
        for (int change = 0; change <= i % 4; ++change) {
            const std::size_t place = random() % text.size();
            text[place] = bytes[random() % bytes.size()];
        }
        const std::string message = refusal([&] { return parse(text); });
        ASSERT_TRUE(message == "accepted" || message.starts_with("scene.json, line ")) << text;
    }
}

} // namespace
} // namespace hitbox
