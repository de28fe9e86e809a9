#include "ui/interface.hpp"

#include "base/unicode.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <utility>

namespace hitbox {
namespace {

constexpr DialogButton cancel_button{"Cancel", ImGuiKey_Escape};

/// Shows a modal dialog for this frame. Returns the answer chosen, if any. One whose height changes
/// `hangs` from the top of the window, so that its controls stay under the pointer.
std::optional<std::string_view> dialog(Ui& ui, const char* title, float width,
                                       std::initializer_list<DialogButton> answers,
                                       const std::function<void()>& contents, bool hangs = false) {
    if (!ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / (hangs ? 12.0F : 2.0F)}, ImGuiCond_Always,
                            {0.5F, hangs ? 0 : 0.5F});
    ImGui::SetNextWindowSize({std::min(width, window.x), 0});
    ImGui::SetNextWindowSizeConstraints({1, 1}, {window.x, hangs ? 0.9F * window.y : window.y});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        return std::nullopt;
    }
    contents();
    ImGui::Spacing();
    const std::optional<std::string_view> chosen = dialog_buttons(ui, "dialog", answers);
    if (chosen) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return chosen;
}

std::string scene_name(const Sandbox& sandbox) {
    const std::string& title = sandbox.scene().title;
    return shortened(sandbox.document().file ? to_utf8(sandbox.document().file->filename().string())
                                             : (title.empty() ? "Untitled scene" : title),
                     60);
}

/// Returns true when it is closed. The list scrolls by itself, so that Close stays in view.
bool show_help(Ui& ui) {
    const auto list = [&] {
        const float room = ImGui::GetIO().DisplaySize.y - 2 * ImGui::GetFrameHeightWithSpacing() - 28;
        ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, std::max(room, 1.0F)});
        ImGui::BeginChild("keys", {}, ImGuiChildFlags_AutoResizeY);
        key_list(ui);
        ImGui::EndChild();
    };
    return dialog(ui, "The mouse and the keys", 960, {{"Close", ImGuiKey_Escape}}, list).has_value();
}

void ask_to_save(Ui& ui, Interface& interface) {
    const auto chosen = dialog(
        ui, "Unsaved changes", 440, {cancel_button, {"Discard", ImGuiKey_D}, {"Save", ImGuiKey_Enter}},
        [&] { paragraph(ui, fmt::format("Save your changes to “{}” first?", scene_name(ui.sandbox))); });
    if (chosen == "Save") {
        interface.saving_to_leave = true;
        save(ui);
    } else if (chosen == "Discard") {
        std::exchange(interface.leaving, {})(ui);
    } else if (chosen) {
        interface.leaving = {};
    }
}

void offer_recovery(Ui& ui, Interface& interface) {
    const command::Recover& found = *interface.recovery;
    const auto chosen =
        dialog(ui, "Recover your work?", 460,
               {{"Discard"}, {"Later", ImGuiKey_Escape}, {"Recover", ImGuiKey_Enter}}, [&] {
                   paragraph(ui, found.name.empty()
                                     ? "Hitbox kept a copy of your unsaved changes to a scene."
                                     : fmt::format("Hitbox kept a copy of your unsaved changes to “{}”.",
                                                   shortened(found.name, 60)));
                   note(ui, "If you choose Later, it waits in the File menu.");
               });
    if (chosen == "Recover") {
        ui.send(found);
    }
    if (chosen) {
        interface.recovery_waits = true; // So does any further work, or a double click could discard it.
        interface.recovery_settled = chosen != "Later";
    }
    if (interface.recovery_settled) {
        interface.recovery.reset();
    }
}

void ask_which_layers(Ui& ui, Interface& interface) {
    const MapQuestion& question = *ui.sandbox.messages().question;
    if (!interface.map_choices) {
        interface.map_choices = question.guess;
    }
    bool is_complete = false;
    const auto chosen = dialog(ui, "Which layers are solid?", 560, {cancel_button, {"Open", ImGuiKey_Enter}},
                               [&] { is_complete = map_choices(ui, question.map, *interface.map_choices); });
    if (chosen == "Cancel") {
        ui.send(command::Dismiss{});
    } else if (chosen && is_complete) {
        ui.send(command::Import{*interface.map_choices});
    }
}

void tell_warnings(Ui& ui) {
    constexpr std::ptrdiff_t most_shown = 5;
    const std::vector<std::string>& warnings = ui.sandbox.messages().warnings;
    const auto list = [&] {
        for (std::ptrdiff_t i = 0; i < std::min(std::ssize(warnings), most_shown); ++i) {
            paragraph(ui, "Warning: " + to_utf8(warnings[i]) + ".");
        }
        if (std::ssize(warnings) > most_shown) {
            note(ui, fmt::format("And {} more.", std::ssize(warnings) - most_shown));
        }
    };
    if (dialog(ui, "The map is open", 520, {{"OK", ImGuiKey_Escape}}, list)) {
        ui.send(command::Dismiss{});
    }
}

void ask_in_form(Ui& ui, Interface& interface, InterfaceFrame& frame) {
    const SaveForm& form = *form_for(interface.file_task);
    bool is_complete = false;
    const auto contents = [&] { is_complete = form.show(ui, interface.forms); };
    const auto chosen = dialog(ui, form.title, form.width, {cancel_button, {form.verb, ImGuiKey_Enter}},
                               contents, form.hangs);
    if (chosen == "Cancel") {
        interface.in_form = false;
    } else if (chosen && is_complete) {
        interface.in_form = false;
        ask_for_file(ui, interface, frame);
    }
}

} // namespace

bool is_asking(const Sandbox& sandbox, const Interface& interface) {
    return !sandbox.messages().error.empty() || interface.files.is_open() || interface.leaving ||
           (interface.recovery && !interface.recovery_waits) || interface.progress || interface.helping ||
           interface.in_form || interface.gallery.open || sandbox.messages().question ||
           !sandbox.messages().warnings.empty();
}

void dialogs(Ui& ui, Interface& interface, InterfaceFrame& frame) {
    const Sandbox& sandbox = ui.sandbox;
    interface.helping = interface.helping || ui.wants_help;
    if (interface.leaving && !has_unsaved_changes(sandbox)) {
        std::exchange(interface.leaving, {})(ui);
    } else if (interface.saving_to_leave && !interface.files.is_open()) {
        interface.leaving = {}; // The save failed, or was called off.
    }
    interface.saving_to_leave = interface.saving_to_leave && interface.leaving;

    if (!sandbox.messages().error.empty()) {
        if (dialog(ui, "That did not work", 520, {{"OK", ImGuiKey_Escape}},
                   [&] { paragraph(ui, to_utf8(sandbox.messages().error)); })) {
            ui.send(command::Dismiss{});
        }
    } else if (interface.files.is_open()) {
        if (const std::optional<std::filesystem::path> path = interface.files.show(ui)) {
            use_file(ui, interface, frame, *path);
        }
    } else if (interface.leaving) {
        ask_to_save(ui, interface);
    } else if (sandbox.messages().question) {
        ask_which_layers(ui, interface);
    } else if (!sandbox.messages().warnings.empty()) {
        tell_warnings(ui);
    } else if (interface.recovery && !interface.recovery_waits) {
        offer_recovery(ui, interface);
    } else if (interface.in_form) {
        ask_in_form(ui, interface, frame);
    } else if (interface.progress) {
        if (dialog(ui, "Making the GIF", 400, {cancel_button},
                   [&] { ImGui::ProgressBar(static_cast<float>(*interface.progress)); })) {
            interface.progress.reset();
        }
    } else if (interface.helping) {
        interface.helping = !show_help(ui);
    } else if (ImGui::GetTopMostPopupModal() != nullptr) {
        ImGui::ClosePopupToLevel(0, true); // The open dialog is not needed any more.
    }

    if (!sandbox.messages().question || ui.leaving) {
        interface.map_choices.reset();
    }
    if (ui.leaving) {
        interface.leaving = std::move(ui.leaving);
        interface.saving_to_leave = false;
    }
    if (ui.wants_to_browse) {
        browse_folder(ui, interface, *ui.wants_to_browse);
    }
    if (ui.wants_file) {
        interface.file_task = *ui.wants_file;
        const SaveForm* form = form_for(interface.file_task);
        interface.in_form = form != nullptr;
        interface.in_form ? form->prepare(ui, interface.forms) : ask_for_file(ui, interface, frame);
    }
}

} // namespace hitbox
