// The contents of the dialog that asks which layers of a Tiled map are solid.
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {

void layer_choices(Ui& ui, const LayerQuestion& question, std::set<std::string>& ticked) {
    constexpr std::size_t most_in_view = 10;
    paragraph(
        ui, fmt::format("Nothing in “{}” is marked solid. Tick the layers that the player should bump into.",
                        shortened(to_utf8(question.map.filename().string()), 60)));
    ImGui::Spacing();
    const float row = ImGui::GetTextLineHeightWithSpacing() + 2;
    begin_part("layers", row * static_cast<float>(std::min(question.layers.size(), most_in_view)));
    for (std::size_t i = 0; i < question.layers.size(); ++i) {
        // The name is drawn apart from the box, since ImGui would take a ## in it for its own.
        const tiled::LayerSummary& layer = question.layers[i];
        bool clicked = checkbox(ui, fmt::format("##layer {}", i).c_str(), ticked.contains(layer.name), "");
        ImGui::SameLine();
        ImGui::TextUnformatted(shortened(layer.name, 30).c_str());
        describe(ui, "layer/" + layer.name, "");
        clicked = clicked || ImGui::IsItemClicked();
        ImGui::SameLine(0, 10);
        text_line(ui, muted(layer.contents));
        if (clicked && !ticked.insert(layer.name).second) {
            ticked.erase(layer.name);
        }
    }
    ImGui::EndChild();
    paragraph(ui,
              muted("To skip this question, give those layers a true property named “collides” in Tiled."));
}

} // namespace hitbox
