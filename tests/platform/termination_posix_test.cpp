#include "platform/system.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <iostream>

namespace hitbox {
namespace {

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
