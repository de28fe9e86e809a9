#include "ui/files/file_dialog.hpp"

#include "base/unicode.hpp"
#include "platform/page.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <utility>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

constexpr const char* popup_id = "file dialog";
constexpr Vec2 full_size{600, 440};

/// A file's name may hold any bytes. This keeps the name to one line, and marks each byte that is not text.
std::string printable(std::string_view bytes) {
    std::string shown;
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const char32_t character = take_character(bytes);
        const bool is_text = character >= ' ' && character != replacement_character;
        shown += is_text ? before.substr(0, before.size() - bytes.size()) : "\uFFFD";
    }
    return in_browser ? without_page_folders(shown) : shown;
}

/// Shortens a path to the width by cutting its start, since the end says the most.
std::string end_that_fits(const std::string& words, float width) {
    std::string shown = words;
    for (std::string_view rest = words; !rest.empty() && ImGui::CalcTextSize(shown.c_str()).x > width;) {
        static_cast<void>(take_character(rest));
        shown = std::string("…").append(rest);
    }
    return shown;
}

/// Escape and Enter press these two buttons even from within a field, since the dialog has only one.
std::optional<std::string_view> ask(Ui& ui, std::string_view no, std::string_view yes,
                                    std::string_view yes_label = {}) {
    return dialog_buttons(ui, "file", {{no, ImGuiKey_Escape}, {yes, ImGuiKey_Enter, yes_label}}, true);
}

/// The name is painted over a blank row, since ImGui would cut a label short at "##".
bool show_entry(Ui& ui, const FolderEntry& entry, bool selected) {
    const ImVec2 start = ImGui::GetCursorPos();
    const bool clicked = ImGui::Selectable(
        "##entry", selected, ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_NoAutoClosePopups);
    describe(ui, "file/entry/" + entry.name, "");
    ImGui::SetCursorPos(start);
    text_line(ui, entry.is_folder ? inked(Ink::a, printable(entry.name) + "/") : printable(entry.name));
    return clicked;
}

} // namespace

void FileDialog::open(FileRequest request) {
    request_ = std::move(request);
    open_ = just_opened_ = true;
    to_replace_.reset();
    new_folder_.reset();

    std::error_code error;
    const fs::path& start = request_.start;
    const bool is_folder = fs::is_directory(start, error);
    fs::path folder = is_folder ? start : start.parent_path();
    if (folder.empty()) {
        folder = listing_.folder.empty() ? "." : listing_.folder;
    }
    const bool is_lost = !is_absolute_path(folder) && fs::current_path(error).empty();
    go_to(is_lost ? home_folder() : absolute_path(folder));
    problem_ += request_.problem;
    offered_ = is_folder ? "" : start.filename().string();
    set_name(offered_);
}

void FileDialog::go_to(const fs::path& folder) {
    listing_ = list_folder(folder, request_.extensions);
    problem_ = listing_.problem;
    selected_folder_.clear();
    scroll_to_top_ = true;
    set_name(request_.saving ? name_ : "");
}

void FileDialog::set_name(std::string name) {
    name_ = std::move(name);
    // A field that has the focus keeps its own copy of the text, so a new field takes its place.
    ++field_id_;
    focus_name_ = true;
}

void FileDialog::confirm() {
    focus_name_ = true;
    if (!selected_folder_.empty()) {
        go_to(listing_.folder / selected_folder_);
        return;
    }
    if (request_.wants_folder && (name_.empty() || name_ == offered_)) {
        chosen_ = listing_.folder / "";
        return;
    }
    if (name_.find_first_not_of(' ') == std::string::npos) {
        problem_ = "Type a name, or pick a file from the list.";
        return;
    }
    const fs::path path = name_ == offered_ ? listing_.folder / name_ : typed_path(name_, listing_.folder);
    const PathVerdict verdict =
        (request_.saving ? check_path_to_save : check_path_to_open)(path, request_.extensions);
    problem_ = verdict.problem;
    if (verdict.kind == PathVerdict::Kind::folder) {
        name_ = name_ == offered_ ? "" : offered_;
        go_to(verdict.path);
    } else if (verdict.kind == PathVerdict::Kind::replaces_file) {
        problem_ = request_.objection ? request_.objection(verdict.path) : "";
        to_replace_ = problem_.empty() ? std::optional(verdict.path) : std::nullopt;
    } else if (verdict.kind == PathVerdict::Kind::file) {
        chosen_ = request_.wants_folder ? verdict.path.parent_path() / "" : verdict.path;
    }
}

void FileDialog::show_drives(Ui& ui) {
    const std::vector<fs::path> all = drives();
    if (all.empty()) {
        return;
    }
    ImGui::SameLine();
    if (const Scope list = drop_down(ui, "Drives", "Go to another drive")) {
        for (const fs::path& drive : all) {
            if (menu_item(ui, drive.string())) {
                go_to(drive);
            }
        }
    }
}

void FileDialog::show_folder(Ui& ui) {
    // Above an upload, a page has only the folders of other uploads.
    const bool is_top =
        is_top_folder(listing_.folder) || (in_browser && listing_.folder.parent_path() == home_folder());
    if (button(ui, "file/Up", "The folder that holds this one", {.label = "↑ Up", .enabled = !is_top})) {
        go_to(listing_.folder.parent_path());
    }
    if (!in_browser) {
        ImGui::SameLine();
        if (button(ui, "file/Home", "Your home folder", {.label = "Home"})) {
            go_to(home_folder());
        }
    }
    show_drives(ui);
    if (request_.saving) {
        ImGui::SameLine();
        if (button(ui, "file/New folder", "Make a folder in this one", {.label = "New folder"})) {
            new_folder_ = "";
            problem_.clear();
            focus_name_ = true;
        }
    }
    ImGui::SameLine(0, 10);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    text_line(ui, end_that_fits(printable(listing_.folder.string()), ImGui::GetContentRegionAvail().x));
}

void FileDialog::show_entries(Ui& ui, float height) {
    if (std::exchange(scroll_to_top_, false)) {
        ImGui::SetNextWindowScroll({0, 0});
    }
    std::optional<FolderEntry> clicked;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui.color(Ink::canvas));
    ImGui::PushStyleColor(ImGuiCol_Header, ui.color(Ink::a, 0.22F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    if (ImGui::BeginChild("entries", {0, height}, ImGuiChildFlags_Borders)) {
        if (listing_.entries.empty() && listing_.problem.empty()) {
            note(ui, "No folders or files of this type here.");
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(listing_.entries.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const FolderEntry& entry = listing_.entries[i];
                const Scope id = with_id(i);
                if (show_entry(ui, entry,
                               entry.name == (selected_folder_.empty() ? name_ : selected_folder_))) {
                    clicked = entry;
                }
            }
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);

    if (clicked) {
        problem_.clear();
        selected_folder_ = clicked->is_folder ? clicked->name : "";
        offered_ = clicked->is_folder ? offered_ : clicked->name;
        set_name(clicked->is_folder ? name_ : offered_);
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            confirm();
        }
    }
}

void FileDialog::give_focus() {
    // Enter ends an edit, so the focus waits until that key is let go.
    const bool enter_held = ImGui::IsKeyDown(ImGuiKey_Enter) || ImGui::IsKeyDown(ImGuiKey_KeypadEnter);
    if (!enter_held && std::exchange(focus_name_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
}

void FileDialog::show_name(Ui& ui) {
    if (!new_folder_) { // Otherwise the new folder's field is about to take the focus.
        give_focus();
    }
    ImGui::SetNextItemWidth(share_of_line(1));
    ImGui::PushID(field_id_);
    if (ImGui::InputTextWithHint("##name", "File name or path", &name_)) {
        problem_.clear();
        selected_folder_.clear();
    }
    ImGui::PopID();
    describe(ui, "file/Name", "A file's name, or the path of a file or a folder; ~ is your home");
    if (!problem_.empty()) {
        paragraph(ui, inked(Ink::bad, printable(problem_)));
    }
}

void FileDialog::show_buttons(Ui& ui) {
    const std::string_view verb = request_.saving ? "Save" : (request_.wants_folder ? "Choose" : "Open");
    const auto answer = ask(ui, "Cancel", verb, selected_folder_.empty() ? verb : "Open");
    if (answer == verb) {
        confirm();
    }
    open_ = answer != "Cancel";
}

void FileDialog::show_question(Ui& ui) {
    rule();
    paragraph(ui, "“" + printable(to_replace_->filename().string()) + "” already exists. Replace it?");
    note(ui, "In " + printable(to_replace_->parent_path().string()));
    ImGui::Spacing();
    if (const auto answer = ask(ui, "Back", "Replace")) {
        chosen_ = answer == "Replace" ? to_replace_ : std::nullopt;
        to_replace_.reset();
        set_name(name_);
    }
}

void FileDialog::show_new_folder(Ui& ui) {
    rule();
    paragraph(ui, "New folder in " + printable(listing_.folder.string()));
    give_focus();
    ImGui::SetNextItemWidth(share_of_line(1));
    ImGui::InputTextWithHint("##folder", "Folder name", &*new_folder_);
    describe(ui, "file/Folder name", "");
    if (!problem_.empty()) {
        paragraph(ui, inked(Ink::bad, printable(problem_)));
    }
    const auto answer = ask(ui, "Back", "Make");
    if (answer == "Back") {
        new_folder_.reset();
        go_to(listing_.folder);
    } else if (answer) {
        const PathVerdict verdict = make_folder(typed_path(*new_folder_, listing_.folder));
        problem_ = verdict.problem;
        focus_name_ = true;
        if (verdict.kind == PathVerdict::Kind::folder) {
            new_folder_.reset();
            go_to(verdict.path);
        }
    }
}

std::optional<fs::path> FileDialog::show(Ui& ui) {
    if (!open_) {
        return std::nullopt;
    }
    // Another popup, such as an error, closes this dialog. The dialog reopens once that popup has gone.
    if (std::exchange(just_opened_, false) || !is_any_popup_open()) {
        ImGui::OpenPopup(popup_id);
        focus_name_ = true;
    }
    const Vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
    const Vec2 extent = glm::min(full_size, window);
    ImGui::SetNextWindowPos(to_imgui(window / 2.0), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(to_imgui({extent.x, to_replace_ || new_folder_ ? 0 : extent.y}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool visible = ImGui::BeginPopupModal(
        popup_id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!visible) {
        return std::nullopt;
    }
    text_line(ui, request_.title, title_font);
    if (to_replace_) {
        show_question(ui);
    } else if (new_folder_) {
        show_new_folder(ui);
    } else {
        show_folder(ui);
        show_entries(ui, std::max(ImGui::GetContentRegionAvail().y - footer_height_, 32.0F));
        const float footer_top = ImGui::GetCursorPosY();
        show_name(ui);
        show_buttons(ui);
        footer_height_ = ImGui::GetCursorPosY() - footer_top;
    }
    if (chosen_) {
        open_ = false;
        listing_.folder = chosen_->parent_path();
    }
    if (!open_) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return std::exchange(chosen_, std::nullopt);
}

} // namespace hitbox
