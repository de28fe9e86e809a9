#include "draw/font.hpp"
#include "ui/style.hpp"
#include "ui/user.hpp"

namespace hitbox::test {
namespace {

TEST(Style, AShortcutSaysCmdOnAMac) {
    const User user;
    ImGui::GetIO().ConfigMacOSXBehaviors = false;
    EXPECT_EQ(shortcut_label("Ctrl+Z, Ctrl+Y"), "Ctrl+Z, Ctrl+Y");
    ImGui::GetIO().ConfigMacOSXBehaviors = true;
    EXPECT_EQ(shortcut_label("Ctrl+Z, Ctrl+Y"), "Cmd+Z, Cmd+Y");
}

TEST(Style, ThePanelsDrawChineseFromAnInstalledFont) {
    if (!system_fonts_have(U'一')) {
        GTEST_SKIP() << "No installed font has Chinese characters.";
    }
    const User user;
    // The character is a single level stroke.
    const ImFontGlyph* one = ImGui::GetIO().Fonts->Fonts[0]->GetFontBaked(40)->FindGlyphNoFallback(U'一');
    ASSERT_NE(one, nullptr);
    EXPECT_GT(one->X1 - one->X0, 4 * (one->Y1 - one->Y0));
    EXPECT_FLOAT_EQ(one->AdvanceX, 40 * em_per_line);
}

} // namespace
} // namespace hitbox::test
