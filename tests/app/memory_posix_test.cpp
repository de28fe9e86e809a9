// Images can take far more memory than their files do.
#include "app/commands.hpp"
#include "image/scratch_folder.hpp"
#include "sandbox/sandbox.hpp"

#include <fstream>
#include <iostream>
#include <sys/resource.h>
#include <unistd.h>

namespace hitbox {
namespace {

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) // ASan ends a program that runs out of memory.
TEST(Memory, AnImageThatDoesNotFitIsRefusedWithItsPlace) {
    ScratchFolder folder;
    folder.add("large.png", plain_png(4200, 4200));
    const auto scene =
        folder.add("scene.json", R"({"bodies": [{"position": [0, 0], "sprite": "large.png"}]})");
    const auto simulate_with_20_more_megabytes = [&] {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlimit cap{pages * getpagesize() + 20'000'000, RLIM_INFINITY};
        setrlimit(RLIMIT_AS, &cap);
        const Outcome outcome = run_command({"simulate", scene, "--seconds", "0"});
        std::cerr << outcome.err;
        std::filesystem::remove_all(folder.path());
        _exit(outcome.code);
    };
    GTEST_FLAG_SET(death_test_style, "threadsafe"); // A new process has no freed memory to use again.
    EXPECT_EXIT(simulate_with_20_more_megabytes(), testing::ExitedWithCode(2),
                "line 1: bodies.0..sprite: .*large.png: there is not enough memory");
}
#endif

TEST(Memory, AnUnusedImageIsFreedWhenAFileOpensOrFailsToOpen) {
    ScratchFolder folder;
    folder.add("hero.png", plain_png(2, 2));
    for (const char* text : {R"({"bodies": []})", "damaged"}) {
        Sandbox sandbox(HITBOX_DATA);
        const std::weak_ptr<const Sprite> image = sandbox.sprites().find("hero.png", folder.path());
        EXPECT_FALSE(image.expired());
        perform(sandbox, command::Open{folder.add("scene.json", text)});
        EXPECT_TRUE(image.expired()) << text;
    }
}

} // namespace
} // namespace hitbox
