// The bar along the top: the menus, the scene, what happens on contact, and the ways into teaching.
#include "sandbox/job.hpp"
#include "ui/interface.hpp"

#include <array>

namespace hitbox {
namespace {

/// In the order of `Response`.
constexpr std::array<Option, 4> response_options{{
    {"Pass through", "Bodies that meet carry on through each other. The hit is only counted."},
    {"Reset", "Two bodies that meet are both put back where they started, as when a player loses a life."},
    {"Push apart", "Overlapping bodies are moved until they just touch. The lighter one moves farther."},
    {"Bounce", "Bodies that meet rebound, according to their masses and their elasticity."},
}};

void scene_button(Ui& ui, Gallery& gallery, float width) {
    const std::string title = ui.sandbox.scene().title.empty() ? "Untitled scene" : ui.sandbox.scene().title;
    std::string label;
    for (std::size_t letters = 40; letters > 0; --letters) {
        label = shortened(title, letters) + "  ▾";
        if (ImGui::CalcTextSize(label.c_str()).x <= width - 12) {
            break;
        }
    }
    if (button(ui, "Scene", "Choose a scene from the gallery. N opens the next one.",
               {width, gallery.open, Ink::a, label})) {
        gallery.open = !gallery.open;
    }
}

void response_buttons(Ui& ui, std::size_t current) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("On contact");
    for (std::size_t i = 0; i < response_options.size(); ++i) {
        const auto [name, tip] = response_options.at(i);
        ImGui::SameLine(0, i == 0 ? 10 : 4);
        button(ui, name, tip, command::SetResponse{static_cast<Response>(i)}, {.lit = i == current});
    }
}

/// A narrow window has room only for the response that is in use.
void response_menu(Ui& ui, std::size_t current) {
    const std::string label = std::string(response_options.at(current).name) + " ▾";
    if (const Scope list =
            drop_down(ui, "On contact", "What happens when two bodies meet", {.label = label})) {
        for (std::size_t i = 0; i < response_options.size(); ++i) {
            menu_item(ui, response_options.at(i).name, command::SetResponse{static_cast<Response>(i)},
                      {.ticked = i == current});
        }
    }
}

void teaching_buttons(Ui& ui, bool with_present) {
    constexpr float lessons_width = 104;
    constexpr float present_width = 82;
    constexpr float broken_width = 156;
    const bool in_lesson = ui.course.attempt.has_value();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float spare =
        ImGui::GetContentRegionAvail().x - lessons_width - (with_present ? present_width + gap : 0);
    // The File menu has this list too.
    const bool with_broken = spare >= broken_width + gap && !in_lesson && job_of(ui.sandbox) != Job::lab &&
                             (job_of(ui.sandbox) == Job::game || ui.sandbox.inspector().tab != Tab::steps);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(spare - (with_broken ? broken_width + gap : 0), 0.0F));
    if (with_broken) {
        if (const Scope list =
                drop_down(ui, "My game is broken…", "Find your symptom, play the bug, and take home the cure",
                          {.width = broken_width, .list_width = 360})) {
            broken_game_items(ui);
        }
        ImGui::SameLine();
    }
    const char* label = is_finished(ui.course, ui.sandbox.preferences()) ? "Lessons ✓" : "Lessons";
    button(ui, "Lessons",
           in_lesson ? "Close the lesson, and keep its scene to play with (L)"
                     : "Open the next of the short lessons, which have things to predict and to try (L)",
           toggle_course, {lessons_width, !in_lesson, Ink::accent, in_lesson ? "Leave lesson" : label});
    if (with_present) {
        ImGui::SameLine();
        button(ui, "Present", "Fill the screen, with large text for a projector (F5)", command::Present{},
               {.width = present_width});
    }
}

} // namespace

void response_row(Ui& ui) {
    heading(ui, "On contact");
    const Response current = ui.sandbox.snapshot().world.settings.response;
    ui.send_if<command::SetResponse>(choice_row(ui, response_options, current, Ink::a));
}

void toolbar(Ui& ui, Interface& interface) {
    const float width = ImGui::GetWindowWidth();
    const bool roomy = width >= 1220;
    const Scope bar = as_bar(roomy ? 10.0F : 6.0F);
    if (roomy) {
        ImGui::GetWindowDrawList()->AddText(nullptr, title_font, {ImGui::GetCursorScreenPos().x, 12},
                                            ImGui::GetColorU32(ImGuiCol_Text), "Hitbox");
        ImGui::Dummy({64, 1});
        ImGui::SameLine();
    }
    menus(ui, interface);
    ImGui::SameLine(0, roomy ? 18 : 6);
    const bool is_full = width < 800 || (width < 1340 && ui.shows(Control::response));
    const float scene_width = is_full ? 148 : 210;
    scene_button(ui, interface.gallery, is_upright() ? ImGui::GetContentRegionAvail().x - 114 : scene_width);
    ImGui::SameLine(0, roomy ? 24 : 8);
    if (ui.shows(Control::response) && !is_upright()) {
        const auto current = static_cast<std::size_t>(ui.sandbox.snapshot().world.settings.response);
        width >= 1060 ? response_buttons(ui, current) : response_menu(ui, current);
        ImGui::SameLine();
    }
    teaching_buttons(ui, width >= 800);
}

} // namespace hitbox
