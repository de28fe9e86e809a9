// The forms that come before a file is saved: for a lesson, a worksheet, a hand-in and the marks.
#pragma once

#include "course/marks.hpp"
#include "ui/widgets.hpp"

namespace hitbox {

/// What came of running the draft's questions.
struct DraftTrial {
    std::optional<LessonDraft> of;
    DraftedLesson lesson;
    std::string fault;
};

/// What has been typed. It outlasts the dialogs, so that a failed save loses nothing.
struct ClassForms {
    LessonDraft draft;
    std::optional<LessonDraft> first_draft; ///< What the scene or the lesson gave it to begin with.
    std::size_t page = 0;                   ///< Questions, the explanation, or tasks.
    std::size_t item = 0;                   ///< Which question or task is open.
    std::filesystem::path draft_file;       ///< Where a page last stored the draft.
    double suggested_seconds = 0;
    DraftTrial trial;
    WorksheetOptions worksheet;
    std::string worksheet_title;
    std::string student;
    std::string student_number;
    Marks marks;
};

struct ClassForm {
    const char* title;
    void (*prepare)(const Ui&, ClassForms&); ///< Called once, as the form opens.
    bool (*show)(Ui&, ClassForms&);          ///< Returns whether the form is complete.
};

// lesson_form.cpp
void prepare_draft(const Ui& ui, ClassForms& forms);
bool show_draft(Ui& ui, ClassForms& forms);

/// Null if the task has no such form.
[[nodiscard]] const ClassForm* form_for(FileTask task);

} // namespace hitbox
