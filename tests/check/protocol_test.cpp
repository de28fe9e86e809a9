#include "check/protocol.hpp"
#include "explain/shapes/claim_picture.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

namespace hitbox::check {
namespace {

using testing::HasSubstr;

Claim claim_in(std::string_view line, Format format) { return std::get<Claim>(parse_reply(line, format)); }

std::string objection_to(std::string_view line, Format format) {
    return std::get<ParseError>(parse_reply(line, format)).reason;
}

TEST(Replies, OnlyHitOrMissIsRequired) {
    EXPECT_TRUE(claim_in("True\r", Format::plain).intersects);
    EXPECT_FALSE(claim_in("0", Format::plain).intersects);
    EXPECT_FALSE(claim_in("1 -2", Format::plain).normal);
    EXPECT_FALSE(
        claim_in(R"({"intersects": true, "distance": null, "id": "a \" nan"})", Format::json).distance);
}

TEST(Replies, MayHoldADistanceAndANormal) {
    for (const Claim& claim :
         {claim_in("1 -2.5 0 1e0", Format::plain), claim_in("(True, -2.5, (0.0, 1.0))", Format::plain),
          claim_in(R"({"intersects": 1, "distance": -2.5, "normal": {"x": 0, "y": 1}})", Format::json)}) {
        EXPECT_TRUE(claim.intersects);
        EXPECT_EQ(claim.distance, -2.5);
        EXPECT_EQ(claim.normal, Vec2(0, 1));
    }
}

TEST(Replies, ADivisionByZeroIsStillAnAnswer) {
    for (const Claim& claim :
         {claim_in("1 inf -nan NaN", Format::plain),
          claim_in(R"({"intersects":true,"distance":-Infinity,"normal":[NaN,null]})", Format::json)}) {
        EXPECT_TRUE(std::isnan(*claim.distance) && std::isnan(claim.normal->x) &&
                    std::isnan(claim.normal->y));
    }
}

TEST(Replies, AParseErrorIsToldItsCure) {
    EXPECT_THAT(objection_to("dx = 3", Format::plain), HasSubstr("1 for a hit"));
    EXPECT_THAT(objection_to("1 -2,5", Format::plain), HasSubstr("with a point"));
    EXPECT_THAT(objection_to("1 2 3", Format::plain), HasSubstr("3 numbers"));
    EXPECT_THAT(objection_to("1 None", Format::plain), HasSubstr("`None` is not a number"));
    EXPECT_THAT(objection_to(R"({"intersects": true})", Format::plain),
                HasSubstr("leave out --format plain"));
    EXPECT_THAT(objection_to("1", Format::json), HasSubstr("add --format plain"));
    EXPECT_THAT(objection_to("{'intersects': True}", Format::json), HasSubstr("json.dumps"));
    EXPECT_THAT(objection_to(R"({"hit": true})", Format::json),
                testing::StartsWith("`intersects` is missing"));
}

TEST(Replies, ToABounceAreFourNumbersAndToASweepHoldT) {
    const auto reply = [](std::string_view line, TestType type) {
        const auto parsed = parse_reply(line, line.starts_with('{') ? Format::json : Format::plain, type);
        const auto* error = std::get_if<ParseError>(&parsed);
        return error != nullptr ? error->reason : claim_text(std::get<Claim>(parsed));
    };
    EXPECT_EQ(reply("5 2 3 4", TestType::bounce), "A (5, 2), B (3, 4)");
    EXPECT_EQ(reply(R"({"velocity_a": [5, 2], "velocity_b": [3, NaN]})", TestType::bounce),
              "A (5, 2), B (3, NaN)");
    EXPECT_THAT(reply("1", TestType::bounce), HasSubstr("1 number; give A's new vx"));
    EXPECT_EQ(reply("0 1 0 0", TestType::sweep), "miss");
    EXPECT_EQ(reply("1 0.25 0 1", TestType::sweep), "hit at t = 0.25, normal (0, 1)");
    EXPECT_EQ(reply(R"({"intersects": true, "t": 0.25})", TestType::sweep), "hit at t = 0.25");
    EXPECT_THAT(reply("1", TestType::sweep), HasSubstr("1 T"));
    EXPECT_THAT(reply(R"({"intersects": true})", TestType::sweep), HasSubstr("`t` is missing"));
}

TEST(Replies, NoDamagedLineThrows) {
    std::mt19937 random(1);
    for (int i = 0; i < 2000; ++i) {
        std::string line =
            i % 2 == 0 ? R"({"intersects": true, "normal": [NaN, 1], "\\": 2})" : "1 -2.5 nan 1";
        line[random() % line.size()] = static_cast<char>(random());
        line.resize(line.size() - random() % 3 * (random() % 7));
        const auto type = static_cast<TestType>(i % 3);
        EXPECT_NO_THROW(std::ignore = parse_reply(line, Format::json, type));
        EXPECT_NO_THROW(std::ignore = parse_reply(line, Format::plain, type));
    }
}

} // namespace
} // namespace hitbox::check
