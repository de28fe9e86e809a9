#include "scene/read.hpp"
#include "scene/write.hpp"
#include "tiled/maps.hpp"

#include <fmt/ranges.h>

namespace hitbox::tiled {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// The probes come from a separate reader, which agrees with Tiled's own rasterizer on these maps.
TEST_F(Importing, EveryEncodingOfFlippedTilesIsSolidAtTheKnownPoints) {
    const std::filesystem::path flips = HITBOX_TESTS "/tiled/data/flips";
    const Json probes = parse_json(read_file(flips / "probes.json"), "");
    for (const char* name : {"base64.tmx", "csv.tmj", "csv.tmx", "gzip.tmx", "infinite.tmj", "infinite.tmx",
                             "zlib.tmj", "zlib.tmx"}) {
        const Map map = parse_map(read_file(flips / name), flips / name);
        const Scene scene = import_map(map, as_marked(map), sprites).scene.value();
        for (const bool solid : {true, false}) {
            for (const Field& probe : read_list(need_key({&probes}, solid ? "solid" : "clear", ""))) {
                EXPECT_EQ(is_solid_at(scene, read_pair(probe, {0, 1000})), solid)
                    << name << ", the probe on line " << probe.json->line;
            }
        }
    }
}

TEST_F(Importing, TheOldestXmlHasAnElementForEachCell) {
    const Scene scene = scene_of(tmx(usual_tileset() + R"(<layer width="2" height="2"><data>
        <tile/><tile gid="2"/><tile gid="1"/><tile gid="0"/></data></layer>)"));
    EXPECT_THAT(rows_of(scene), ElementsAre(".u", "#."));
}

TEST_F(Importing, OldJsonHasItsPropertiesAndTilesInObjects) {
    const Scene scene = scene_of(R"({"width": 3, "height": 1, "tilewidth": 16, "tileheight": 16,
      "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tileproperties": {"0": {"Solid": "true"}},
        "tiles": {"1": {"objectgroup": {"objects": [{"x": 0, "y": 0, "width": 16, "height": 16}]}}}}],
      "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 3, 2]},
        {"type": "objectgroup", "properties": {"collides": true}, "objects": [{"x": 20, "y": 4, "width": 2, "height": 2}]}]})");
    EXPECT_THAT(rows_of(scene), ElementsAre("#.#"));
    EXPECT_TRUE(is_solid_at(scene, {21, 5}));
}

TEST_F(Importing, AJsonLayerMayBeLongerThanAnyListInAScene) {
    const std::vector<int> cells(250'000, 1);
    const Scene scene =
        scene_of(fmt::format(R"({{"width": 500, "height": 500, "tilewidth": 8, "tileheight": 8,
      "tilesets": [{{"firstgid": 1, "tilewidth": 8, "tileheight": 8}}],
      "layers": [{{"name": "A", "type": "tilelayer", "width": 500, "height": 500, "data": [{}]}}]}})",
                             fmt::join(cells, ",")),
                 {"A"});
    EXPECT_EQ(solid_bounds(scene), Bounds({0, 0}, {4000, 4000}));
}

TEST_F(Importing, ChunksOfAnInfiniteMapKeepTheirPlaces) {
    const Scene scene = scene_of(tmx(usual_tileset() + R"(<layer><data encoding="csv"/></layer>
        <layer><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
        <chunk x="2" y="0" width="2" height="1">0,1</chunk></data></layer>)",
                                     R"(infinite="1")"));
    EXPECT_THAT(rows_of(scene), ElementsAre("#.....", ".....#"));
    EXPECT_EQ(scene.bodies.at(1).body.motion.position, Vec2(-32, -16));
}

TEST_F(Importing, FilesAsPeopleSaveThemGiveTheSameScene) {
    folder.add("sets/a.tsx", usual_tileset());
    const std::string map =
        tmx(R"(<tileset firstgid="1" source="sets\a.tsx"/>)" + csv_layer("0,0,2,1,\n1,1,1,3\n"));
    std::string windows;
    std::string utf16 = "\xFF\xFE";
    for (const char letter : map) {
        windows += letter == '\n' ? "\r\n" : std::string{letter};
        utf16 += {letter, '\0'};
    }
    const std::string clean = to_json(scene_of(map));
    for (const std::string& saved : {"\xEF\xBB\xBF" + windows, utf16, "\n " + map}) {
        EXPECT_EQ(to_json(scene_of(saved)), clean);
    }
}

TEST_F(Importing, ATemplateGivesWhatItsInstanceLeavesOut) {
    folder.add("kit/set.tsj", std::string(R"({"tilewidth": 16, "tileheight": 16, "tiles": [{"id": 2,
        "objectgroup": {"objects": [{"x": 0, "y": 8, "width": 16, "height": 8}]}}]})"));
    folder.add("kit/step.tx", std::string(R"(<template><tileset firstgid="5" source="set.tsj"/>
        <object name="step" gid="7" width="32" height="16"/></template>)"));
    const Scene scene = scene_of(
        tmx(R"(<objectgroup name="Steps"><object template="kit/step.tx" x="10" y="40" height="32"/></objectgroup>)"),
        {"Steps"});
    EXPECT_EQ(scene.bodies.at(1).name, "step");
    EXPECT_EQ(solid_bounds(scene), Bounds({10, 24}, {42, 40}));
}

TEST_F(Importing, ATilesetAndATemplateThatNameEachOtherAreReadOnce) {
    folder.add("a.tsx", std::string(R"(<tileset tilewidth="16" tileheight="16"><tile id="0"><objectgroup>
        <object template="b.tx"/></objectgroup></tile></tileset>)"));
    folder.add("b.tx", std::string(R"(<template><tileset firstgid="1" source="a.tsx"/>
        <object template="b.tx" gid="1" width="16" height="16"/></template>)"));
    EXPECT_THAT(
        rows_of(scene_of(tmx(R"(<tileset firstgid="1" source="a.tsx"/>)" + csv_layer("1,0,0,0,0,0,0,0")))),
        ElementsAre("#...", "...."));
}

TEST_F(Importing, WhatIsNotReadIsRefusedByNameWithTheCure) {
    const auto packed = [](std::string_view compression, std::string_view data) {
        return tmx(fmt::format(
            R"(<layer width="4" height="2"><data encoding="base64" compression="{}">{}</data></layer>)",
            compression, data));
    };
    const std::vector<std::array<std::string, 3>> cases{
        {tmx("", R"(orientation="isometric")"), "`isometric`", "Orthogonal"},
        {tmx("", R"(orientation="staggered")"), "`staggered`", "Orthogonal"},
        {tmx("", R"(orientation="hexagonal")"), "`hexagonal`", "Orthogonal"},
        {packed("zstd", "AAAA"), "zstd", "Tile Layer Format to CSV"},
        {packed("zlib", "AAAA"), "damaged", "save the map again"},
        {packed("", "A?AA"), "base64", "save the map again"},
        {R"({"__header__": {"app": "LDtk"}})", "LDtk", ".tmx"},
        {std::string("\x80\0\0\0\xE0\xA5\1\0", 8), "Aseprite", "Export Sprite Sheet"},
        {R"({"frames": {}, "meta": {"app": "aseprite"}})", "Aseprite", "PNG"},
        {usual_tileset(), "tileset, not a map", ".tmx"},
        {R"({"type": "tileset", "tilewidth": 16})", "tileset, not a map", ".tmx"},
        {R"({"bodies": []})", "not a Tiled map", ".tmx"},
        {"<svg/>", "not a Tiled map", ".tmx"},
        {tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + csv_layer("0,0,0,0,0,0,0,7")),
         "`gone.tsx` is missing", "put it at"},
        {tmx("\n<layer>"), "line 4: the XML is damaged", "save the file again"},
        {tmx(usual_tileset() + csv_layer("1,1,1")), "line 5: layers[0].data", "only 3"},
        {tmx(usual_tileset() + csv_layer("1,1,1,1,1,1,1,1,1")), "8 cells", "more"},
        {tmx(usual_tileset() + csv_layer("1,x")), "`x`", "number of a tile"},
        {tmx(csv_layer("0,0,0,0,0,0,0,7")), "tile 7 is in no tileset", "add its tileset"},
        {tmx(""), "no tiles and no objects", "draw"}};
    for (const auto& [map, cause, cure] : cases) {
        EXPECT_THAT(problem_with(map), AllOf(HasSubstr("level.tmx"), HasSubstr(cause), HasSubstr(cure)));
    }
}

TEST_F(Importing, AFileThatIsOpenedAsASceneIsToldWhatItIs) {
    const auto problem = [&](const std::string& text) {
        return refusal([&] { return read_scene(folder.add("file", text), sprites); });
    };
    EXPECT_THAT(problem(tmx("")), HasSubstr("hitbox import"));
    EXPECT_THAT(problem(R"({"version": "1.10", "tilewidth": 16, "layers": []})"), HasSubstr("hitbox import"));
    EXPECT_THAT(problem(R"({"jsonVersion": "1.5.3"})"), HasSubstr("LDtk"));
    EXPECT_THAT(problem(R"({"title": "\"tilewidth\": 1", "layers": []})"), HasSubstr("`bodies` is missing"));
}

// The first layer is damaged, so unpacking it would give another message.
TEST_F(Importing, TheLimitOnCellsHoldsBeforeAnythingIsUnpacked) {
    const auto layer = [](int side) {
        return fmt::format(R"(<layer width="{0}" height="{0}"><data encoding="csv">x</data></layer>)", side);
    };
    EXPECT_THAT(problem_with(tmx(layer(1) + layer(2001))), HasSubstr("limit of 4000000 cells"));
    EXPECT_THAT(problem_with(tmx(layer(1) + layer(2000) + layer(2000) + layer(2000) + layer(2000))),
                HasSubstr("16000000 cells in all"));
    EXPECT_THAT(problem_with(tmx(R"(<layer><data><chunk width="1" height="1">x</chunk>
        <chunk x="3000" y="3000" width="1" height="1">x</chunk></data></layer>)",
                                 R"(infinite="1")")),
                HasSubstr("3001 by 3001"));
}

TEST_F(Importing, UnpackingStopsAtTheSizeOfTheLayer) {
    // These are 4,096 zero bytes in zlib's format, cut off before the checksum that a full unpacking would
    // miss.
    EXPECT_THAT(problem_with(tmx(R"(<layer width="4" height="2"><data encoding="base64" compression="zlib">
        eJztwQENAAAAwqD3T20PBxQAAADwbg==</data></layer>)")),
                HasSubstr("8 cells, but there are more"));
}

} // namespace
} // namespace hitbox::tiled
