// The three forms that come before a file is saved: for a lesson, a worksheet and a hand-in.
#pragma once

#include "ui/widgets.hpp"

namespace hitbox {

/// What has been typed. It outlasts the dialogs, so that a failed save loses nothing.
struct ClassForms {
    LessonDraft draft;
    std::optional<std::string> drafted_scene; ///< The title of the scene that the draft was begun for.
    WorksheetOptions worksheet;
    std::string worksheet_title;
    std::string student;
    std::optional<std::string> left_out; ///< A lesson that the hand-in will lack.
};

struct ClassForm {
    const char* title;
    void (*prepare)(const Ui&, ClassForms&); ///< Called once, as the form opens.
    bool (*show)(Ui&, ClassForms&);          ///< Returns whether the form is complete.
    CourseCommand (*save)(const ClassForms&, const std::filesystem::path&);
};

/// Null if the task has no such form.
[[nodiscard]] const ClassForm* form_for(FileTask task);

} // namespace hitbox
