#include "scene/reading.hpp"

#include "scene/limits.hpp"

namespace hitbox {
namespace {

void expect_same_as_clean(const std::string& text) {
    SCOPED_TRACE(text);
    const Scene scene = parse(text);
    EXPECT_EQ(make_world(scene), make_world(parse(clean)));
    EXPECT_EQ(scene.title, "Café");
    EXPECT_EQ(name_of(scene, 1), "right");
}

std::string with_line_ends(std::string_view end) {
    std::string text;
    for (const char c : "// week 3\n" + clean) {
        text += c == '\n' ? end : std::string_view(&c, 1);
    }
    return text;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

TEST(Reading, EveryKeyOfVersionOneArrives) {
    const Scene scene = parse(read_file(HITBOX_TESTS "/scene/data/every-key.json"));
    EXPECT_EQ(scene.title, "Every key");
    EXPECT_EQ(scene.description, "A version 1 scene that must always open.");
    EXPECT_EQ(scene.settings, (Settings{Response::separate, Stepper::discrete, BroadPhase::all_pairs, 0.01,
                                        Vec2(1, 900), Bounds{{-10, -20}, {1000, 700}}}));
    ASSERT_EQ(scene.bodies.size(), 9);
    const SceneBody& jet = scene.bodies[0];
    EXPECT_EQ(jet.body,
              (Body{{Aabb{{60, 80}}, {3, 4}, 5}, {{100, 200}, 30, {20, -10}, 45}, 2.5, 0.5, 0.25, false}));
    EXPECT_EQ(jet.sprite_path, "jet.png");
    EXPECT_EQ(jet.sprite->pixels->height, 80);
    EXPECT_EQ(jet.scale, 2);
    EXPECT_TRUE(scene.bodies[1].body.is_static);

    const std::vector<Form> forms{Point{},
                                  PointSet{{{1, 2}, {3, 4}}},
                                  Segment{{-1, -2}, {3, 4}},
                                  Obb{{10, 0}},
                                  Circle{7},
                                  Ellipse{{8, 9}},
                                  Capsule{20, 5},
                                  Polygon({{0, 0}, {0, 9}, {0, 9}, {9, 0}, {4, 0}})};
    for (std::size_t i = 0; i < forms.size(); ++i) {
        EXPECT_EQ(scene.bodies[i + 1].body.shape, Shape{forms[i]}) << i;
    }
}

TEST(Reading, AbsentKeysTakeTheirDefaults) {
    const Scene scene = parse(R"({"bodies": [{"shape": {"type": "point"}, "position": [1, 2]}]})");
    EXPECT_EQ(scene.settings,
              (Settings{Response::bounce, Stepper::automatic, BroadPhase::automatic, 1.0 / 60}));
    EXPECT_EQ(scene.bodies.at(0).body, (Body{{Point{}}, {{1, 2}}, 1, 1, 0, false}));
    EXPECT_EQ(name_of(scene, 0), "body 0");
    EXPECT_EQ(name_of(scene, first_wall), "left wall");
}

TEST(Reading, OnlyVersionOneTurnsOnTheSwitchesThatItHadByDefault) {
    EXPECT_EQ(parse(R"({"bodies": []})").show, Switches{});
    EXPECT_EQ(parse(R"({"version": 2, "bodies": []})").show, Switches{});
    const Switches old = parse(R"({"version": 1, "show": {"gap": false}, "bodies": []})").show;
    EXPECT_TRUE(old.at("shadows"));
    EXPECT_FALSE(old.at("gap"));
}

TEST(Reading, ASceneInsideAnotherFileHasItsVersionUnlessItGivesOne) {
    const auto switches_in_version_one = [](std::string_view text) {
        SpriteLibrary sprites(HITBOX_DATA "/assets/sprites");
        const Json json = parse_json(text, "lesson.json");
        return scene_in({.json = &json}, "lesson.json", sprites, 1).show;
    };
    EXPECT_TRUE(switches_in_version_one(R"({"bodies": []})").at("gap"));
    EXPECT_EQ(switches_in_version_one(R"({"version": 2, "bodies": []})"), Switches{});
}

TEST(Reading, EncodingsAndLineEndsMakeNoDifference) {
    expect_same_as_clean("\xEF\xBB\xBF" + clean);
    expect_same_as_clean(with(clean, "é", "\xE9"));
    expect_same_as_clean(with_line_ends("\r\n"));
    expect_same_as_clean(with_line_ends("\r"));
    EXPECT_EQ(parse(with(clean, "Café", "\x80 \x93x\x94 \x9F")).title, "€ “x” Ÿ");
    for (const bool big_endian : {false, true}) {
        const std::u16string text = uR"({"title": "é€🚀", "bodies": []})";
        EXPECT_EQ(parse(utf16(u"\uFEFF" + text, big_endian)).title, "é€🚀");
        EXPECT_EQ(parse(utf16(text, big_endian)).title, "é€🚀");
    }
}

TEST(Reading, OtherWaysToWriteTheSameThingMakeNoDifference) {
    const std::vector<std::pair<std::string, std::string>> changes{
        {"2.5", "2.5 /* \"kg\",\n ] */"},
        {"true}", "true,}, // the last\n"},
        {"true", "True"},
        {"true", R"("TRUE")"},
        {"true", "1"},
        {": [100", ":\u00A0[100"},
        {"circle", " CIRCLE"},
        {"mass", "Mass"},
        {"obb", "rectangle"},
        {"2.5", R"(" +25e-1")"},
        {"2.5", R"(2.5, "angle": null, "sprite": "")"},
        {"[100, 300]", R"({"Y": "300", "x": 100})"},
        {"[40, 60]", R"({"x": 40, "y": 60})"},
        {"[40, 60]", R"({"width": 40, "height": 60})"},
        {"{", R"({"version": "1.0", "broadPhase": "Auto", "walls": null,)"},
    };
    for (const auto& [from, to] : changes) {
        expect_same_as_clean(with(clean, from, to));
    }
}

TEST(Reading, TextIsLeftAlone) {
    EXPECT_EQ(parse(with(clean, "Café", R"(a // b /* c */ \"True\",] \t\\)")).title,
              "a // b /* c */ \"True\",] \t\\");
}

TEST(Reading, ValuesAtTheLimitsAreAccepted) {
    const Scene scene = parse(with(with(clean, "2.5", "1e12"), "[150, 0]", "[1e9, -1e9]"));
    EXPECT_EQ(scene.bodies[0].body.mass, limit::mass);
    EXPECT_EQ(scene.bodies[0].body.motion.velocity, Vec2(limit::speed, -limit::speed));
}

} // namespace
} // namespace hitbox
