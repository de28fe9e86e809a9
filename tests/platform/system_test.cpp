#include "platform/system.hpp"

#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <iostream>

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

void work_on_after(int number, int times) {
    std::signal(number, SIG_DFL);
    const DeferredTermination termination;
    for (int i = 0; i < times; ++i) {
        std::raise(number);
    }
    std::cerr << (DeferredTermination::is_requested() ? "saved" : "unaware");
}

TEST(Termination, WaitsUntilTheWorkIsSaved) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        EXPECT_EXIT(work_on_after(number, 1), testing::KilledBySignal(number), "saved");
    }
    EXPECT_EXIT(work_on_after(SIGHUP, 2), testing::KilledBySignal(SIGHUP), "saved");
    EXPECT_EXIT(work_on_after(SIGINT, 2), testing::KilledBySignal(SIGINT), "^$");
}

TEST(Termination, LeavesAnIgnoredSignalIgnored) {
    const auto former = std::signal(SIGHUP, SIG_IGN);
    {
        const DeferredTermination termination;
        std::raise(SIGHUP);
        EXPECT_FALSE(DeferredTermination::is_requested());
    }
    EXPECT_EQ(std::signal(SIGHUP, former), SIG_IGN);
}

} // namespace
} // namespace hitbox
