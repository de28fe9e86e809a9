// The commands that set work for a class, and collect it.
#include "app/cli.hpp"

#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "course/marks.hpp"
#include "course/working.hpp"
#include "platform/data_folder.hpp"
#include "platform/files.hpp"
#include "sandbox/files/folder_listing.hpp"

#include <ostream>

namespace hitbox {

void run_worksheet(const WorksheetOptions& options, const std::filesystem::path& output) {
    if (output.has_extension() &&
        !has_extension(output.string(), std::array<std::string, 2>{".html", ".htm"})) {
        throw InputError(output.string() +
                         ": a worksheet is a web page; name it .html, and print it from a browser");
    }
    write_file(output, worksheet_html(options, Sandbox(data_folder())));
}

bool explain_lesson(const std::filesystem::path& path, std::ostream& out) {
    if (!is_lesson_file(path)) {
        return false;
    }
    const Sandbox sandbox(data_folder());
    const Lesson lesson = read_lesson(path, sandbox.sprites());
    out << (lesson.questions.empty() ? "" : lesson_markdown(lesson, sandbox));
    return !lesson.questions.empty();
}

void run_marks(const std::filesystem::path& folder, const std::optional<std::string>& output,
               const Course& course, std::ostream& out, std::ostream& err) {
    const Marks marks = marks_in(folder, course);
    for (const std::string& problem : marks.unread) {
        err << "hitbox: could not read " << to_utf8(problem) << '\n';
    }
    if (marks.csv.empty()) {
        throw InputError(folder.string() +
                         ": there is no hand-in here; students save one with File > Hand in");
    }
    if (output) {
        write_marks(*output, marks.csv);
    } else {
        out << marks.csv;
    }
}

} // namespace hitbox
