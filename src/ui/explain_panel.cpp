#include "explain/why.hpp"
#include "explain/words.hpp"
#include "ui/panels.hpp"

namespace hitbox {

void explain_panel(Ui& ui) {
    button(ui, "Why", "The test that decided whether A and B intersect", {.width = 70, .lit = true});
    ImGui::BeginChild("explanation", {0, std::max(ImGui::GetContentRegionAvail().y, 160.0F)});
    if (const std::optional<ChosenPair>& pair = ui.sandbox.moment.pair) {
        show_working(ui, why(*pair));
    } else {
        paragraph(ui, muted("It takes two bodies to collide. Use + Add, at the top."));
    }
    ImGui::EndChild();
}

} // namespace hitbox
