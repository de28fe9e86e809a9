// inputs/READER/ holds the fuzzer's starting points, and each input with which it once broke that reader.
#include "fuzz/readers.hpp"
#include "platform/files.hpp"

#include <gtest/gtest.h>

namespace hitbox::fuzz {
namespace {

TEST(Fuzzing, EveryKeptInputIsReadWellOrRefusedWell) {
    int inputs = 0;
    for (const auto& folder : std::filesystem::directory_iterator(HITBOX_TESTS "/fuzz/inputs")) {
        const Reader reader = reader_named(folder.path().filename().string());
        ASSERT_NE(reader, nullptr) << folder;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            EXPECT_NO_THROW(reader(read_file(file))) << file;
            ++inputs;
        }
    }
    EXPECT_GT(inputs, 0);
}

} // namespace
} // namespace hitbox::fuzz
