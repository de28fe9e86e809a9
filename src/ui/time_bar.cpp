#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {

void time_bar(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const Playback& playback = sandbox.playback;
    const float top = ImGui::GetCursorPosY();
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    Text status = fmt::format("{:.2f} s", playback.time()) +
                  muted(fmt::format("    step {}    {} {}", playback.world().steps, playback.hits(),
                                    playback.hits() == 1 ? "hit" : "hits"));
    if (sandbox.playing && playback.is_behind()) {
        status = status + inked(Ink::bad, "    clock slowed");
    }
    if (sandbox.news_left > 0) {
        status = in_violet(shortened(sandbox.news, 48));
    }
    ImGui::SetCursorPosY(top + 4);
    text_line(ui, status);

    ImGui::SetCursorPos({right - 200, top + 3});
    if (ImGui::GetWindowWidth() > 560 &&
        checkbox(ui, "Hold at each hit", sandbox.hold_hits,
                 "Stop for a moment on the overlap, before the response (H)")) {
        ui.send(command::HoldHits{!sandbox.hold_hits});
    }
    ImGui::SetCursorPos({right - 48, top});
    if (button(ui, "Fit", "Bring every body into view (F). Scroll to zoom; drag the background to pan.",
               {.width = 48})) {
        ui.send(command::Fit{});
    }
}

} // namespace hitbox
