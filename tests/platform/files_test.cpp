#include "platform/files.hpp"

#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Files, EveryByteComesBack) {
    ScratchFolder folder;
    const std::string bytes = std::string("a\0\r\n\xFF", 5) + std::string(200'000, 'b');
    EXPECT_EQ(read_file(folder.add("file", bytes)), bytes);
    EXPECT_EQ(read_file(folder.add("file", "")), "");
}

TEST(Files, ReplacingAFileLeavesNoDraftBehind) {
    ScratchFolder folder;
    const fs::path path = folder.add("Zoë's scenes/中.json", "old");
    write_file(path, "new");
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(std::distance(fs::directory_iterator(path.parent_path()), {}), 1);
}

TEST(Files, AWrongPathIsBadInput) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal([&] { return read_file(folder.path() / "gone.json"); }), HasSubstr("gone.json"));
    EXPECT_THAT(refusal([&] { return read_file(folder.path()); }), HasSubstr("is a folder"));
    EXPECT_THAT(refusal([&] { write_file(folder.path(), "x"); }), HasSubstr("is a folder"));
    EXPECT_THAT(refusal([&] { write_file(folder.path() / "no/a.png", "x"); }), HasSubstr("no folder"));
}

TEST(Files, AFileOverTheLimitIsRefused) {
    ScratchFolder folder;
    const fs::path path = folder.add("large", "");
    fs::resize_file(path, limit::file_bytes + 1);
    EXPECT_THAT(refusal([&] { return read_file(path); }), HasSubstr("64 MB"));
}

TEST(Files, AReadOnlyFileIsNotReplaced) {
    ScratchFolder folder;
    const fs::path path = folder.add("handout.json", "old");
    fs::permissions(path, fs::perms::owner_read);
    EXPECT_THROW(write_file(path, "new"), std::system_error);
    EXPECT_EQ(read_file(path), "old");
}

} // namespace
} // namespace hitbox
