// The list of lessons: the built-in chapters, and then the teacher's own.
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void lesson_item(Ui& ui, const std::string& label, const std::string& id, const std::filesystem::path& path) {
    const Preferences& preferences = ui.sandbox.preferences();
    const auto ticks = preferences.lesson_ticks.find(id);
    const bool begun = ticks != preferences.lesson_ticks.end() && !ticks->second.empty();
    ImGui::PushID(id.c_str());
    if (menu_item(ui, label, begun ? "begun" : nullptr, is_finished(id, preferences))) {
        ui.leave_for(command::OpenAny{path});
    }
    ImGui::PopID();
}

void numbered_item(Ui& ui, std::span<const LessonEntry> lessons, std::size_t index) {
    const LessonEntry& entry = lessons[index];
    lesson_item(ui, fmt::format("{}. {}", index + 1, shortened(entry.title, 50)), entry.id, entry.path);
}

std::string menu_name_of(const std::filesystem::path& path) {
    return shortened(to_utf8(path.filename().string()), 28);
}

void folder_menu(Ui& ui, const std::filesystem::path& folder, std::span<const LessonEntry> lessons) {
    ImGui::PushID(&folder);
    submenu(ui, menu_name_of(folder), [&](Ui&) {
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            numbered_item(ui, lessons, i);
        }
        if (lessons.empty()) {
            menu_item(ui, "The folder is gone, or has no lessons", nullptr, false, false);
        }
        ImGui::Separator();
        if (menu_item(ui, "Remove from this menu")) {
            ui.send(command::ListCourse{folder, false});
        }
    });
    ImGui::PopID();
}

/// A lesson that is in no listed folder joins the menu once it has been worked on.
void own_items(Ui& ui) {
    std::vector<std::filesystem::path> single;
    for (const std::string& id : lessons_begun(ui.sandbox.preferences())) {
        const std::filesystem::path path = id;
        if (std::error_code ignored; path.is_absolute() && !ui.course.folders.contains(path.parent_path()) &&
                                     std::filesystem::exists(path, ignored)) {
            single.push_back(path);
        }
    }
    if (!single.empty() || !ui.course.folders.empty()) {
        ImGui::Spacing();
        heading(ui, "Your own");
    }
    for (const auto& [folder, lessons] : ui.course.folders) {
        folder_menu(ui, folder, lessons);
    }
    for (const std::filesystem::path& path : single) {
        lesson_item(ui, menu_name_of(path), path.string(), path);
    }
}

} // namespace

void lesson_items(Ui& ui) {
    const std::vector<LessonEntry>& lessons = ui.course.lessons;
    // A third column would not fit beside the File menu, and so would cover it.
    if (ImGui::BeginTable("chapters", 2, ImGuiTableFlags_SizingFixedFit)) {
        for (std::size_t i = 0, chapters = 0; i < lessons.size(); ++i) {
            if (i == 0 || !lessons[i].chapter.empty()) {
                if (++chapters <= 2) {
                    ImGui::TableNextColumn();
                } else {
                    ImGui::Spacing();
                }
                heading(ui, lessons[i].chapter);
            }
            numbered_item(ui, lessons, i);
        }
        own_items(ui);
        ImGui::EndTable();
    }
}

} // namespace hitbox
