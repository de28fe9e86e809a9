// The contents of the dialog that asks which layers of a Tiled map are solid, and whether there is gravity.
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

bool could_be_solid(const tiled::LayerChoice& layer) { return layer.marked + layer.unmarked > 0; }

void layer_row(Ui& ui, tiled::LayerChoice& layer, std::size_t index) {
    using enum tiled::Solidity;
    // The name is drawn apart from the box, since ImGui would take a ## in it for its own.
    const bool clicked = checkbox(ui, fmt::format("##layer {}", index).c_str(), layer.solidity != none, "");
    ImGui::SameLine();
    ImGui::TextUnformatted(shortened(layer.name, 20).c_str());
    describe(ui, "layer/" + layer.name, "");
    if (clicked || ImGui::IsItemClicked()) {
        layer.solidity = layer.solidity != none ? none : (layer.marked > 0 ? marked : all);
    }
    ImGui::SameLine(0, 10);
    ImGui::TextDisabled("%s", layer.contents.c_str());
    if (layer.solidity != none && layer.marked > 0 && layer.unmarked > 0) {
        ImGui::SameLine(0, 10);
        if (checkbox(ui, fmt::format("The rest too##{}", index).c_str(), layer.solidity == all,
                     "Also make solid what has no mark and no collision shape")) {
            layer.solidity = layer.solidity == all ? marked : all;
        }
    }
}

void layer_rows(Ui& ui, std::span<tiled::LayerChoice> layers) {
    const auto in_view = std::clamp<std::ptrdiff_t>(std::ranges::count_if(layers, could_be_solid), 1, 10);
    const float row_height = ImGui::GetTextLineHeightWithSpacing() + 2;
    const Scope part = scrolling_part("layers", row_height * static_cast<float>(in_view));
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (could_be_solid(layers[i])) {
            layer_row(ui, layers[i], i);
        }
    }
}

} // namespace

bool map_choices(Ui& ui, const tiled::Map& map, tiled::Choices& choices) {
    paragraph(ui, fmt::format("Tick the layers of “{}” that the player should bump into.",
                              shortened(to_utf8(map.file.filename().string()), 60)));
    ImGui::Spacing();
    layer_rows(ui, choices.layers);
    ImGui::Separator();
    if (checkbox(ui, "Gravity", choices.has_gravity == true, "")) {
        choices.has_gravity = choices.has_gravity != true;
    }
    ImGui::SameLine(0, 10);
    text_line(ui, muted(choices.has_gravity == true ? "seen from the side" : "none: seen from above"));
    const bool any_ticked = std::ranges::any_of(
        choices.layers, [](const auto& layer) { return layer.solidity != tiled::Solidity::none; });
    note(ui, any_ticked ? "The ticks start as a guess, from the map's marks, names and shape."
                        : "Tick at least one layer.");
    return any_ticked;
}

} // namespace hitbox
