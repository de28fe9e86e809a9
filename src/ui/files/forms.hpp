// The forms that come before a file is saved: for an export, a lesson, a worksheet, a hand-in and the marks.
#pragma once

#include "course/marks.hpp"
#include "sandbox/picture.hpp"
#include "ui/widgets.hpp"

namespace hitbox {

enum class ExportFormat : std::uint8_t { svg, png, gif, csv };

struct ExportChoice {
    ExportFormat format = ExportFormat::svg;
    FigureOptions figure;
    /// The seconds between the rows of a short table. Without, the table has every step and every digit.
    std::optional<double> row_interval;
};

/// What came of running the draft's questions.
struct DraftTrial {
    std::optional<LessonDraft> of;
    DraftedLesson lesson;
    std::string fault;
};

/// What has been typed. It outlasts the dialogs, so that a failed save loses nothing.
struct SaveForms {
    ExportChoice export_choice;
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

struct SaveForm {
    const char* title;
    void (*prepare)(const Ui&, SaveForms&); ///< Called once, as the form opens.
    bool (*show)(Ui&, SaveForms&);          ///< Returns whether the form is complete.
    const char* verb = "Save…";
    float width = 540;
    bool hangs = true; ///< Its height changes, so it hangs from the top of the window.
};

// lessons/lesson_form.cpp
void prepare_draft(const Ui& ui, SaveForms& forms);
bool show_draft(Ui& ui, SaveForms& forms);

/// Null if the task has no such form.
[[nodiscard]] const SaveForm* form_for(FileTask task);

} // namespace hitbox
