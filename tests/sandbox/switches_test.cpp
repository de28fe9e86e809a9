#include "image/scratch_folder.hpp"
#include "sandbox/switches.hpp"
#include "scene/names.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

using testing::UnorderedElementsAre;

/// The names of the switches that are on.
std::set<std::string> switched_on(const Sandbox& sandbox) {
    Switches all = switches_of(sandbox.view().overlays);
    all.insert({{"difference", sandbox.inspector().difference},
                {"hold", sandbox.run().hold_hits},
                {"momentum", sandbox.inspector().by_momentum},
                {"from_center", sandbox.inspector().observer == Observer::center_of_mass},
                {"plots", sandbox.inspector().drawer == Drawer::plots},
                {"broad_phase", sandbox.inspector().drawer == Drawer::crowd}});
    std::set<std::string> names;
    for (const auto& [name, on] : all) {
        if (on) {
            names.insert(name);
        }
    }
    return names;
}

TEST(Switches, ThatAFileCanNameAllReachTheWindow) {
    Sandbox sandbox = built_in();
    for (const std::string_view name : switch_names) {
        for (const bool on : {true, false}) {
            perform(sandbox, command::Load{{.show = {{std::string(name), on}}}});
            EXPECT_EQ(switched_on(sandbox).contains(std::string(name)), on) << name;
        }
    }
}

TEST(Switches, StartMinimalAndFollowTheOpenTab) {
    Sandbox sandbox = built_in();
    EXPECT_THAT(switched_on(sandbox), UnorderedElementsAre("sprites", "shapes", "names", "grid", "overlap",
                                                           "vectors", "ghost", "probes", "close_up", "hold"));
    perform(sandbox, command::ShowTab{Tab::response});
    EXPECT_TRUE(sandbox.view().overlays.velocities && sandbox.view().overlays.impulses);
    perform(sandbox, command::ShowTab{Tab::why});
    EXPECT_FALSE(sandbox.view().overlays.velocities || sandbox.view().overlays.impulses);
}

TEST(Switches, ThatTheUserSetsHoldInEveryTabAndAreAllThatIsSaved) {
    ScratchFolder scratch;
    Sandbox sandbox = built_in();
    perform(sandbox, command::Show{&Overlays::gap, true});
    perform(sandbox, command::Show{&Overlays::gap, false});
    perform(sandbox, command::Show{&Overlays::velocities, true});
    perform(sandbox, command::ShowTab{Tab::mistakes});
    EXPECT_TRUE(sandbox.view().overlays.velocities);
    perform(sandbox, command::Save{scratch.path() / "mine.json"});

    const Sandbox again(HITBOX_DATA, scratch.path() / "mine.json");
    EXPECT_EQ(again.scene().show, (Switches{{"velocities", true}}));
    EXPECT_EQ(again.inspector().tab, Tab::mistakes);
    EXPECT_EQ(switched_on(again), switched_on(sandbox));
}

} // namespace
} // namespace hitbox::test
