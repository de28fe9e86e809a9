// The list of lessons: the built-in chapters, and then the teacher's own.
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void lesson_item(Ui& ui, const std::string& label, const std::string& id, const std::filesystem::path& path) {
    const Preferences& preferences = ui.sandbox.preferences();
    const std::optional<std::set<std::size_t>>& ticks = record_of(id, preferences).ticks;
    // A menu's own tick is at the right end, where it would seem to belong to the next column.
    const Text begun = muted(ticks && !ticks->empty() ? "◐" : "");
    const ImVec2 left = ImGui::GetCursorPos();
    text_line(ui, is_finished(id, preferences) ? inked(Ink::good, "✓") : begun);
    ImGui::SetCursorPos({left.x + 22, left.y});
    ImGui::PushID(id.c_str());
    menu_item(ui, label, LeaveFor{command::OpenAny{path}});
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
            menu_item(ui, "The folder is gone, or has no lessons", {.enabled = false});
        }
        ImGui::Separator();
        menu_item(ui, "Remove from this menu", command::ListCourse{folder, false});
    });
    ImGui::PopID();
}

/// A lesson that is in no listed folder joins the menu once it has been worked on.
void own_items(Ui& ui) {
    std::map<std::filesystem::path, std::string> single; // The id of the lesson in each file.
    for (const auto& [id, record] : ui.sandbox.preferences().present_student().lessons) {
        const std::filesystem::path path = record.outline ? record.outline->file : "";
        if (std::error_code ignored;
            !ui.course.folders.contains(path.parent_path()) && std::filesystem::exists(path, ignored)) {
            single.emplace(path, id);
        }
    }
    if (!single.empty() || !ui.course.folders.empty()) {
        ImGui::Spacing();
        heading(ui, "Your own");
    }
    for (const auto& [folder, lessons] : ui.course.folders) {
        folder_menu(ui, folder, lessons);
    }
    for (const auto& [path, id] : single) {
        lesson_item(ui, menu_name_of(path), id, path);
    }
}

std::string label_of(const Student& student) {
    return student.name.empty() ? "no name yet" : shortened(student.name, 24);
}

void student_items(Ui& ui) {
    const Preferences& preferences = ui.sandbox.preferences();
    heading(ui, "Each has their own ticks and guesses");
    for (const auto& [key, student] : preferences.students) {
        ImGui::PushID(key.c_str());
        const bool is_present = key == preferences.student;
        if (is_present || !student.lessons.empty()) {
            menu_item(ui, label_of(student), command::ChangeStudent{key}, {.ticked = is_present});
        }
        ImGui::PopID();
    }
    ImGui::Dummy({240, 1});
    std::string name;
    text_field(ui, "Another student's name", name, "Type a name, and press Enter to begin a new record");
    if (was_entered() && !trimmed(name).empty()) {
        ui.send(command::ChangeStudent{name});
        ImGui::CloseCurrentPopup();
    }
}

} // namespace

void lesson_items(Ui& ui) {
    const std::vector<LessonEntry>& lessons = ui.course.lessons;
    // A third column would not fit beside the File menu, and so would cover it.
    if (ImGui::BeginTable("chapters", is_upright() ? 1 : 2, ImGuiTableFlags_SizingFixedFit)) {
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
        ImGui::Spacing();
        ImGui::Separator();
        submenu(ui, "Student: " + label_of(ui.sandbox.preferences().present_student()), student_items);
        own_items(ui);
        ImGui::EndTable();
    }
}

} // namespace hitbox
