// The built-in scenes as thumbnails, grouped by topic.
#include "sandbox/picture.hpp"
#include "ui/panels.hpp"

namespace hitbox {
namespace {

constexpr Vec2 thumbnail_size{192, 56};
constexpr double card_gap = 14;
constexpr double topic_width = 200;

void scene_card(Ui& ui, const BuiltInScene& entry, const DrawList& thumbnail) {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const Vec2 card_size = thumbnail_size + Vec2{0, 26};
    ImGui::PushID(&entry);
    if (ImGui::InvisibleButton("card", to_imgui(card_size), ImGuiButtonFlags_EnableNav)) {
        ui.act(LeaveFor{command::Open{entry.path}});
    }
    ImGui::PopID();
    const bool lit = ImGui::IsItemHovered() || entry.title == ui.sandbox.scene().title;
    describe(ui, "scene/" + entry.title, entry.scene->description);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 label_at = corner + Vec2{0, thumbnail_size.y};
    list.AddRectFilled(to_imgui(label_at), to_imgui(corner + card_size), ui.packed(Ink::control), 6,
                       ImDrawFlags_RoundCornersBottom);
    list.AddText(to_imgui(label_at + Vec2{10, 5}), ImGui::GetColorU32(ImGuiCol_Text), entry.title.c_str());
    list.AddRect(to_imgui(corner), to_imgui(corner + card_size), ui.packed(lit ? Ink::a : Ink::control), 6, 0,
                 2);
    ui.screen.pictures.emplace_back(corner, thumbnail);
}

} // namespace

void gallery_panel(Ui& ui, Gallery& gallery) {
    const std::vector<BuiltInScene>& scenes = ui.sandbox.built_in_scenes();
    const Theme theme = ui.sandbox.preferences().theme;
    if (gallery.thumbnails.empty() || gallery.thumbnails.front().theme != theme) {
        gallery.thumbnails.clear();
        for (const BuiltInScene& entry : scenes) {
            gallery.thumbnails.push_back(
                thumbnail_of(*entry.scene, ui.sandbox.sprites(), thumbnail_size, theme));
        }
    }
    gallery.open = is_any_popup_open() || !ImGui::IsKeyPressed(ImGuiKey_Escape);

    const double width = ImGui::GetWindowWidth();
    const double column = thumbnail_size.x + card_gap;
    const bool topics_beside = width >= topic_width + 3 * column;
    const auto left = static_cast<float>(std::max((width - topic_width - 5 * column) / 2, 16.0));
    const float cards_left = left + static_cast<float>(topics_beside ? topic_width : 0);
    ImGui::SetCursorPosY(20);
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        if (const std::string& topic = scenes[i].scene->topic;
            i == 0 || topic != scenes[i - 1].scene->topic) {
            ImGui::SetCursorPosX(left);
            ImGui::PushFont(nullptr, 19);
            ImGui::TextUnformatted(topic.c_str());
            ImGui::PopFont();
            if (topics_beside) {
                ImGui::SameLine();
            }
            ImGui::SetCursorPosX(cards_left);
        } else if (ImGui::GetItemRectMax().x + column < width - 12) {
            ImGui::SameLine(0, card_gap);
        } else {
            ImGui::SetCursorPosX(cards_left);
        }
        const Scope gap = with_line_gap(11);
        scene_card(ui, scenes[i], gallery.thumbnails[i]);
    }
}

} // namespace hitbox
