#include "platform/system.hpp"

#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

TEST(FileLocks, HaveOneHolderAtATimeAndKeepTheFilesText) {
    ScratchFolder folder;
    const std::filesystem::path path = folder.add("lock", std::string("text"));
    FileLock first = try_lock_file(path);
    EXPECT_TRUE(first);
    EXPECT_FALSE(try_lock_file(path));
    first.reset();
    EXPECT_TRUE(try_lock_file(path));
    EXPECT_EQ(read_file(path), "text");
    EXPECT_FALSE(try_lock_file(folder.path() / "missing/lock"));
}

} // namespace
} // namespace hitbox
