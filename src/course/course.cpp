#include "course/course.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "course/hand_in.hpp"
#include "course/marks.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "sandbox/files/folder_listing.hpp"
#include "sandbox/inspector.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace hitbox {
namespace {

/// The file's name with each number padded to one length, so that sorting by letters also sorts by number.
std::string name_to_sort_by(const LessonEntry& entry) {
    const std::string name = lower_case(entry.path.stem().string());
    std::string padded;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        padded += digits > 0 ? fmt::format("{:0>12}", name.substr(at, digits)) : name.substr(at, 1);
        at += std::max<std::size_t>(digits, 1);
    }
    return padded;
}

struct LessonFolder {
    std::vector<LessonEntry> lessons;
    std::vector<std::string> unread; ///< Each names a file that is bad, and the cause.
};

/// The lessons are in the order of their files' names, with 2 before 10. Scenes among them are passed over.
LessonFolder read_lesson_folder(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    LessonFolder found;
    const std::array<std::string, 2> extensions{".json", ".json.txt"}; // Notepad may add the second ending.
    for (const FolderEntry& entry : list_folder(folder, extensions).entries) {
        const std::filesystem::path path = folder / entry.name;
        try {
            if (const FileKind kind = kind_of_file(path); kind == FileKind::lesson) {
                const Lesson lesson = read_lesson(path, sprites);
                found.lessons.push_back(
                    {lesson.content_id, lesson.title, path, lesson.chapter, lesson.has_ranges});
            } else if (kind == FileKind::other && !peek_file(path, 1).empty()) {
                std::ignore = parse_json(peek_file(path), path.string()); // It may be a broken lesson.
            }
        } catch (const InputError& error) {
            found.unread.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(found.lessons, {}, name_to_sort_by);
    return found;
}

/// Moves through the open algorithm, and returns whether it had a step to go to.
bool flip_step(Sandbox& sandbox, bool forward) {
    const std::optional<OpenStep> open = open_step(sandbox);
    if (open && (forward ? open->index < open->last() : open->index > 0)) {
        perform(sandbox, command::GoToStep{forward ? open->index + 1 : open->index - 1});
    } else if (open && forward && sandbox.inspector().algorithm == Algorithm::axis) {
        perform(sandbox, command::Explain{Algorithm::sat}); // SAT follows the hand-turned axis.
    } else {
        return false;
    }
    return true;
}

/// As with slides, going forward lands on a lesson's first page, and going back on its last.
void flip_lesson(Course& course, Sandbox& sandbox, std::size_t from, bool forward) {
    const std::size_t next = forward ? from + 1 : from - 1;
    if (next >= course.attempt->series.size()) {
        perform(sandbox, command::Tell{forward ? "That was the last lesson" : "This is the first lesson"});
        return;
    }
    open_any(course, sandbox, std::filesystem::path(course.attempt->series[next].path));
    const std::vector<command::GoToPage> pages = pages_of(course.attempt->lesson, sandbox.view().presenting);
    show_page(*course.attempt, sandbox, forward ? pages.front() : pages.back());
}

void flip_page(Course& course, Sandbox& sandbox, bool forward) {
    if (!course.attempt) {
        if (!flip_step(sandbox, forward) && !open_step(sandbox)) {
            perform(sandbox, command::GoToHit{forward});
        }
        return;
    }
    Attempt& attempt = *course.attempt;
    const std::vector<command::GoToPage> pages = pages_of(attempt.lesson, sandbox.view().presenting);
    const std::size_t at = std::min(page_index(attempt), pages.size() - 1);
    if (at + 1 == pages.size() && flip_step(sandbox, forward)) {
        return;
    }
    const std::size_t next = forward ? at + 1 : at - 1;
    if (next >= pages.size()) {
        if (attempt.index) {
            flip_lesson(course, sandbox, *attempt.index, forward);
        }
    } else if (forward && attempt.page == Page::answer && !attempt.answer) {
        show_page(attempt, sandbox, pages[at]); // A second click skips the rest of the collision.
    } else if (pages[std::min(at, next)].page == Page::text && attempt.lesson.working.empty()) {
        attempt.page = pages[next].page; // The text and the working share one scene.
    } else {
        (forward ? go_to_page : show_page)(attempt, sandbox, pages[next]);
    }
}

void open_lesson(Course& course, Sandbox& sandbox, const std::filesystem::path& path) {
    Attempt attempt{read_lesson(path, sandbox.sprites())};
    attempt.id = attempt.lesson.content_id;
    const auto join = [&](const std::vector<LessonEntry>& series, const std::filesystem::path& file) {
        const auto entry = std::ranges::find(series, file, &LessonEntry::path);
        if (entry != series.end()) {
            attempt.series = series;
            attempt.index = entry - series.begin();
        }
        return entry != series.end();
    };
    for (auto& [folder, lessons] : course.folders) {
        if (join(lessons, absolute_path(path))) {
            lessons[*attempt.index].id = attempt.id; // The file may have changed since its folder was read.
        }
    }
    if (join(course.lessons, path)) {
        attempt.id = course.lessons[*attempt.index].id;
    }
    if (!attempt.index) {
        perform(sandbox, command::AddRecentFile{path});
    }
    course.unreadable.erase(absolute_path(path).string());
    update_old_records(course.lessons, course.unreadable, sandbox);
    note_file(attempt.id, attempt.lesson, sandbox);
    const bool part_done =
        !is_finished(attempt.id, sandbox.preferences()) && !ticks_of(attempt, sandbox.preferences()).empty();
    show_page(attempt, sandbox, {part_done ? Page::text : Page::question});
    course.attempt = std::move(attempt);
}

/// One bad file does not keep a class from the other lessons.
void open_folder(Course& course, Sandbox& sandbox, const std::filesystem::path& folder) {
    const auto [lessons, unread] = read_lesson_folder(folder, sandbox.sprites());
    if (lessons.empty()) {
        throw InputError(unread.empty() ? folder.string() + ": this folder has no lesson in it; open the "
                                                            "folder that holds the lessons' .json files"
                                        : unread.front());
    }
    course.folders[folder] = lessons;
    perform(sandbox, command::ListCourse{folder});
    open_lesson(course, sandbox, next_to_do(lessons, sandbox.preferences()).path);
    if (!unread.empty()) {
        perform(sandbox, command::Tell{fmt::format("The course is open, without these files.\n\n{}",
                                                   fmt::join(unread, "\n\n")),
                                       true});
    }
}

/// The preferences say which folders are in the menu. They change when they are loaded, and in other windows.
void list_folders(Course& course, const Sandbox& sandbox) {
    const std::set<std::filesystem::path>& listed = sandbox.preferences().courses;
    std::erase_if(course.folders, [&](const auto& entry) { return !listed.contains(entry.first); });
    for (const std::filesystem::path& folder : listed) {
        if (!course.folders.contains(folder)) {
            course.folders[folder] = read_lesson_folder(folder, sandbox.sprites()).lessons;
        }
    }
}

void save_lesson(Course& course, Sandbox& sandbox, const command::SaveLesson& save) {
    const DraftedLesson saved = write_lesson(save.path, save.draft, draft_source(course, sandbox));
    course.folders.erase(absolute_path(save.path).parent_path()); // `watch` reads that folder afresh.
    if (course.attempt && absolute_path(course.attempt->lesson.file) == absolute_path(save.path)) {
        list_folders(course, sandbox);
        open_lesson(course, sandbox, save.path);
    }
    perform(sandbox, command::AddRecentFile{save.path});
    course.last_saved = fingerprint_of(saved.json);
    std::string news;
    if (!saved.changed_answers.empty()) {
        news = ". " + saved.changed_answers.front();
    } else if (saved.answers.size() == 1 && !saved.answers.front().empty()) {
        news = ". The answer is: " + saved.answers.front();
    }
    perform(sandbox, command::Tell{saved_status(save.path) + news});
}

void change_student(Course& course, Sandbox& sandbox, std::string_view typed) {
    const std::string name(trimmed(typed));
    Preferences preferences = sandbox.preferences();
    const auto known = std::ranges::find_if(preferences.students, [&](const auto& entry) {
        return same_word(entry.first, name) || same_word(entry.second.name, name);
    });
    preferences.student = known != preferences.students.end() ? known->first : name;
    preferences.students.try_emplace(preferences.student, Student{name});
    perform(sandbox, command::SetPreferences{std::move(preferences)});
    if (course.attempt) {
        // The page that is open may give away an answer that this student has not seen.
        course.attempt->hint.reset();
        show_page(*course.attempt, sandbox, {Page::question});
    }
}

void save_hand_in(const Course& course, Sandbox& sandbox, const command::SaveHandIn& save) {
    if (course.attempt) {
        settle_first_guesses(*course.attempt, sandbox, false);
    }
    const std::string name(trimmed(save.name));
    Preferences preferences = sandbox.preferences();
    write_file(save.path, to_json(HandIn{name, work_of(preferences.present_student(), course),
                                         std::string(trimmed(save.number))}));
    if (preferences.present_student().name.empty()) {
        preferences.present_student().name = name;
        perform(sandbox, command::SetPreferences{std::move(preferences)});
    }
    perform(sandbox, command::Tell{saved_status(save.path) + ". Send that file to your teacher."});
}

} // namespace

Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    LessonFolder built_in = read_lesson_folder(folder, sprites);
    if (built_in.lessons.empty() || !built_in.unread.empty()) {
        throw InputError(built_in.unread.empty()
                             ? folder.string() + ": the lessons are missing; install Hitbox again"
                             : built_in.unread.front());
    }
    for (LessonEntry& entry : built_in.lessons) {
        const std::string name = entry.path.stem().string(); // A name looks like "05-way-out".
        entry.id = name.substr(name.find('-') + 1);
    }
    return {.lessons = std::move(built_in.lessons),
            .glossary = parse_glossary(read_file(folder.parent_path().parent_path() / "glossary.md"))};
}

const LessonEntry& find_lesson(const Course& course, std::string_view id) {
    std::vector<std::string_view> ids;
    for (const LessonEntry& entry : course.lessons) {
        ids.push_back(entry.id);
        if (same_word(id, entry.id) || to_number(id) == static_cast<double>(ids.size())) {
            return entry;
        }
    }
    throw InputError(fmt::format("there is no lesson {}; {}", excerpt(id), suggest(id, ids)));
}

void open_any(Course& course, Sandbox& sandbox, const std::filesystem::path& path) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        open_folder(course, sandbox, absolute_path(path));
    } else if (check::language_of(path)) {
        perform_or_throw(sandbox, command::RunCode{path});
    } else if (is_lesson_file(path)) {
        open_lesson(course, sandbox, path);
    } else {
        perform_or_throw(sandbox, command::Open{path});
        watch(course, sandbox);
    }
}

void perform(Course& course, Sandbox& sandbox, const CourseCommand& command) {
    const auto in_lesson = [&](const auto& act) {
        if (course.attempt) {
            act(*course.attempt);
        }
    };
    try {
        std::visit(
            Overloaded{
                [&](const command::OpenAny& open) { open_any(course, sandbox, open.path); },
                [&](const command::RestartLesson&) {
                    in_lesson([&](Attempt& attempt) { start_over(attempt, sandbox); });
                },
                [&](const command::LeaveLesson&) { perform(sandbox, command::SetLesson{false}); },
                [&](const command::Guess& guess) {
                    in_lesson([&](Attempt& attempt) { make_guess(attempt, sandbox, guess.value); });
                },
                [&](const command::GoToPage& go) {
                    in_lesson([&](Attempt& attempt) { go_to_page(attempt, sandbox, go); });
                },
                [&](const command::ShowHint& show) {
                    in_lesson([&](Attempt& attempt) { attempt.hint = show.task; });
                },
                [&](const command::FlipPage& flip) { flip_page(course, sandbox, flip.forward); },
                [&](const command::SaveLesson& save) { save_lesson(course, sandbox, save); },
                [&](const command::SaveWorksheet& save) {
                    write_file(save.path, worksheet_html(save.options, sandbox));
                    perform(sandbox,
                            command::Tell{saved_status(save.path) + ". Open it in a browser to print it."});
                },
                [&](const command::ChangeStudent& change) { change_student(course, sandbox, change.name); },
                [&](const command::SaveHandIn& save) { save_hand_in(course, sandbox, save); },
                [&](const command::SaveMarks& save) {
                    write_marks(save.path, save.csv);
                    perform(sandbox, command::Tell{saved_status(save.path) + ". Open it in a spreadsheet."});
                },
            },
            command);
    } catch (const std::runtime_error& error) {
        perform(sandbox, command::Tell{error.what(), true});
    }
    watch(course, sandbox);
}

void watch(Course& course, Sandbox& sandbox) {
    list_folders(course, sandbox);
    update_old_records(course.lessons, course.unreadable, sandbox);
    if (!sandbox.document().is_lesson) {
        course.attempt.reset();
    }
    if (!course.attempt) {
        return;
    }
    Attempt& attempt = *course.attempt;
    if (attempt.page >= Page::text) {
        const bool has_just_finished = tick_tasks(attempt, sandbox);
        if (has_just_finished && std::ranges::count(course.lessons, attempt.id, &LessonEntry::id) > 0 &&
            is_finished(course, sandbox.preferences())) {
            perform(sandbox, command::Tell{"That was the whole course."});
        }
    } else if (attempt.page == Page::answer && !attempt.answer &&
               (sandbox.playback().time() >= attempt.question().seconds || sandbox.playback().is_still())) {
        show_page(attempt, sandbox, {Page::answer, attempt.asked});
    }
}

void pass_time(Course& course, Sandbox& sandbox, command::Tick tick) {
    // A player meets a ceiling for only one step, and a task must see that step however slow the frames are.
    constexpr double most_looks = 32;
    const bool looks_at_each_step =
        course.attempt && sandbox.run().playing && sandbox.playback().has_player();
    const double steps = tick.seconds * sandbox.run().speed / sandbox.scene().settings.timestep;
    const int looks =
        looks_at_each_step ? static_cast<int>(std::clamp(std::ceil(steps), 1.0, most_looks)) : 1;
    for (int look = 0; look < looks; ++look) {
        perform(sandbox, command::Tick{tick.seconds / looks, tick.runs});
        watch(course, sandbox);
    }
}

bool is_finished(const Course& course, const Preferences& preferences) {
    return is_finished(next_to_do(course.lessons, preferences).id, preferences);
}

DraftSource draft_source(const Course& course, const Sandbox& sandbox) {
    DraftSource source{sandbox, {}, course.last_saved};
    if (course.attempt) {
        source.lesson = course.attempt->lesson;
        if (course.attempt->page < Page::text) {
            load_lesson(*source.lesson, source.sandbox);
        }
    }
    return source;
}

} // namespace hitbox
