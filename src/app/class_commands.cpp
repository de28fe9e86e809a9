// The commands that set work for a class, and collect it.
#include "app/subcommand.hpp"

#include "base/unicode.hpp"
#include "course/marks.hpp"
#include "course/worksheet.hpp"
#include "platform/data_folder.hpp"
#include "platform/files.hpp"
#include "sandbox/files/folder_listing.hpp"

namespace hitbox {
namespace {

struct ClassOptions {
    std::string count = std::to_string(WorksheetOptions{}.count);
    std::string seed = std::to_string(WorksheetOptions{}.seed);
    std::string folder;
    std::string output;
};

void run_worksheet(const ClassOptions& options, const Invocation& call) {
    if (call.scene.empty() && call.lesson.empty()) {
        throw CLI::RequiredError("LESSON or --lesson");
    }
    const WorksheetOptions sheet{scene_path(call),
                                 read_count("--count", options.count, 1, WorksheetOptions::most_questions),
                                 read_count("--seed", options.seed, 0, std::numeric_limits<int>::max())};
    if (std::filesystem::path(options.output).has_extension() &&
        !has_extension(options.output, std::array<std::string, 2>{".html", ".htm"})) {
        throw InputError(options.output +
                         ": a worksheet is a web page; name it .html, and print it from a browser");
    }
    write_file(options.output, worksheet_html(sheet, Sandbox(data_folder())));
}

void run_marks(const ClassOptions& options, const Invocation& call) {
    const Marks marks = marks_in(options.folder, built_in_course());
    for (const std::string& problem : marks.unread) {
        call.err << "hitbox: could not read " << to_utf8(problem) << '\n';
    }
    if (marks.csv.empty()) {
        throw InputError(options.folder +
                         ": there is no hand-in here; students save one with File > Hand in");
    }
    if (options.output.empty()) {
        call.out << marks.csv;
    } else {
        write_marks(options.output, marks.csv);
    }
}

} // namespace

void set_up_lessons(CLI::App& command, Invocation& call) {
    command.callback([&call] {
        for (const LessonEntry& lesson : built_in_course().lessons) {
            call.out << fmt::format("{:17} {}\n", lesson.id, lesson.title);
        }
    });
}

void set_up_worksheet(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<ClassOptions>();
    add_lesson(command, call, command.add_option("LESSON", call.scene, "A lesson file"));
    add_value(command, "--count", "N", options->count, "How many questions");
    add_value(command, "--seed", "S", options->seed, "Another seed gives other numbers");
    add_value(command, "-o,--output", "FILE", options->output, "The .html file to write")->required();
    command.footer("Example:\n  hitbox worksheet --lesson momentum --count 8 --seed 1 -o sheet.html");
    command.callback([options, &call] { run_worksheet(*options, call); });
}

void set_up_marks(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<ClassOptions>();
    command.add_option("FOLDER", options->folder, "The folder that holds the hand-ins")->required();
    add_value(command, "-o,--output", "FILE", options->output,
              "Write the table to this file, in a form that Excel opens");
    command.footer("Example:\n  hitbox marks week-3 -o marks.csv");
    command.callback([options, &call] { run_marks(*options, call); });
}

} // namespace hitbox
