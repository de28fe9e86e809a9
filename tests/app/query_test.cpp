#include "app/commands.hpp"
#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string circles = R"({"a": {"shape": {"type": "circle", "radius": 30}, "position": [0, 0]}, )"
                            R"("b": {"shape": {"type": "circle", "radius": 20}, "position": [40, 0]}})";
const std::string circles_answer =
    R"({"intersects": true, "distance": -10, "normal": [1, 0], "penetration": [10, 0], )"
    R"("nearest": {"a": [30, 0], "b": [20, 0]}, "contacts": [[25, 0]]})"
    "\n";

TEST(Query, AnAnswerHasEverythingAboutThePair) {
    const Outcome outcome = run_command({"query", "-"}, circles);
    EXPECT_EQ(outcome.code, 0);
    EXPECT_EQ(outcome.out, circles_answer);
    EXPECT_EQ(outcome.err, "");
}

TEST(Query, APointSetSaysWhichProbesHit) {
    const Outcome outcome = run_command(
        {"query", "-"}, R"({"a": {"shape": {"type": "aabb", "size": [20, 20]}, "position": [100, 0]}, )"
                        R"("b": {"shape": {"type": "points", "points": [[0, 15], [0, 0], [0, 10]]}, )"
                        R"("position": [120, 0], "angle": 90}})");
    const json answer = json::parse(outcome.out);
    EXPECT_EQ(answer["probes"].dump(), R"({"b":[true,false,true]})");
    EXPECT_EQ(answer["distance"].get<double>(), -5);
}

TEST(Query, ABadLineIsAnsweredInItsPlaceAndExitsWithTwoAtTheEnd) {
    const Outcome outcome = run_command({"query", "-"}, "\r\n{\"a\": \xFF\r\n" + circles + "\r\n{}\r\n");
    const std::vector<json> answers = json_lines(outcome.out);
    ASSERT_EQ(answers.size(), 3);
    EXPECT_THAT(answers[0]["error"].get<std::string>(), HasSubstr("standard input, line 2"));
    EXPECT_TRUE(answers[1]["intersects"].get<bool>());
    EXPECT_THAT(answers[2]["error"].get<std::string>(), HasSubstr("line 4: `a` is missing"));
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("the first of 2 bad lines"));
}

TEST(Query, BlankLinesCommentsAndEncodingsMakeNoDifference) {
    const std::string text =
        "// pairs\r" + circles + "\r\n \t\n" + R"({"id": 7, )" + circles.substr(1) + "\n\n";
    std::string utf16 = "\xFF\xFE";
    for (const char c : text) {
        utf16 += {c, '\0'};
    }
    for (const std::string& input : {text, "\xEF\xBB\xBF" + text, utf16}) {
        EXPECT_EQ(run_command({"query", "-"}, input).out, circles_answer + circles_answer);
    }
}

TEST(Query, SpritesAreFoundBesideTheFile) {
    ScratchFolder folder;
    folder.add("block.png", plain_png(10, 4));
    const auto file = folder.add(
        "pairs.jsonl", R"({"a": {"shape": {"type": "aabb"}, "sprite": "block.png", "position": [0, 0]}, )"
                       R"("b": {"shape": {"type": "point"}, "position": [8, 0]}})");
    EXPECT_THAT(run_command({"query", file.string()}).out, HasSubstr(R"("distance": 3,)"));
}

/// Stands in for a program that sends its next question only after it has received an answer.
class Conversation : public std::streambuf {
public:
    std::string received;
    std::vector<std::string> received_before_asking;

private:
    int sync() override {
        received += std::exchange(unsent_, {});
        return 0;
    }
    int overflow(int c) override {
        unsent_ += static_cast<char>(c);
        return c;
    }
    int underflow() override {
        if (received_before_asking.size() == 2) {
            return EOF;
        }
        received_before_asking.push_back(received);
        setg(question_.data(), question_.data(), question_.data() + question_.size());
        return question_[0];
    }

    std::string question_ = circles + "\n";
    std::string unsent_;
};

TEST(Query, EachAnswerIsSentBeforeTheNextLineIsRead) {
    Conversation conversation;
    std::iostream stream(&conversation);
    std::ostringstream err;
    EXPECT_EQ(run_cli({"query", "-"}, stream, stream, err), 0);
    EXPECT_THAT(conversation.received_before_asking, testing::ElementsAre("", circles_answer));
}

} // namespace
} // namespace hitbox
