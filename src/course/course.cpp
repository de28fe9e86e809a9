#include "course/course.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"

#include "base/strings.hpp"
#include "sandbox/inspector.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

bool holds(const Task& task, const Sandbox& sandbox) {
    return std::ranges::all_of(task.when, [&](const Condition& condition) {
        const double value = value_of(*condition.measure, sandbox);
        return std::ranges::any_of(condition.ranges,
                                   [&](Interval range) { return range.min <= value && value <= range.max; });
    });
}

/// Performs a lesson's own commands. They are not the learner's work, so they complete no task.
void set_up(Attempt& attempt, Sandbox& sandbox, std::span<const Command> commands) {
    for (const Command& command : commands) {
        perform(sandbox, command);
    }
    perform(sandbox, command::ClearUndo{});
    for (std::size_t i = 0; i < attempt.held.size(); ++i) {
        attempt.held[i] = holds(attempt.lesson.tasks[i], sandbox);
    }
}

void start(Attempt& attempt, Sandbox& sandbox) {
    perform(sandbox, command::ResetView{});
    perform(sandbox, command::SetSpeed{1});
    perform(sandbox, command::Load{attempt.lesson.scene});
    perform(sandbox, command::SetLesson{true, attempt.lesson.controls});
    perform(sandbox, command::Play{false});
    perform(sandbox, command::ShowHandles{!sandbox.view().presenting});
    set_up(attempt, sandbox, attempt.lesson.view);
    perform(sandbox, command::FitView{});
}

void reveal(Attempt& attempt, Sandbox& sandbox) {
    if (const std::optional<Prediction>& question = attempt.lesson.question) {
        start(attempt, sandbox);
        perform(sandbox, command::Play{false});
        set_up(attempt, sandbox, question->set_up);
        perform(sandbox, command::ShowHandles{false});
        perform(sandbox, command::KeepPairInView{});
        attempt.answer = value_of(*question->answer, sandbox);
        attempt.page = Page::answer;
    }
}

void flip_page(Course& course, Sandbox& sandbox, bool forward) {
    std::optional<Attempt>& attempt = course.attempt;
    const std::optional<OpenStep> open = open_step(sandbox);
    const bool asking = sandbox.view().presenting && attempt && attempt->page != Page::text;
    if (open && !asking && (forward ? open->index < open->last() : open->index > 0)) {
        perform(sandbox, command::GoToStep{forward ? open->index + 1 : open->index - 1});
    } else if (open && !asking && forward && sandbox.inspector().algorithm == Algorithm::axis) {
        perform(sandbox, command::Explain{Algorithm::sat}); // SAT follows the hand-turned axis.
    } else if (!attempt) {
        if (!open) {
            perform(sandbox, command::GoToHit{forward});
        }
    } else if (sandbox.view().presenting && attempt->lesson.question &&
               attempt->page != (forward ? Page::answer : Page::text)) {
        attempt->page = static_cast<Page>(static_cast<int>(attempt->page) + (forward ? 1 : -1));
        attempt->answer.reset();
        (attempt->page == Page::answer ? reveal : start)(*attempt, sandbox);
    } else if (attempt->index) {
        const std::size_t next = forward ? *attempt->index + 1 : *attempt->index - 1;
        if (next < course.lessons.size()) {
            open_any(course, sandbox, course.lessons[next].path);
            if (sandbox.view().presenting && !forward && attempt) {
                reveal(*attempt, sandbox); // As with slides, going back lands on a lesson's last page.
            }
        } else {
            perform(sandbox,
                    command::Tell{forward ? "That was the last lesson" : "This is the first lesson"});
        }
    }
}

} // namespace

Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    Course course;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".json") {
            const std::string name = entry.path().stem().string(); // A name looks like "05-way-out".
            course.lessons.push_back(
                {name.substr(name.find('-') + 1), read_lesson(entry.path(), sprites).title, entry.path()});
        }
    }
    std::ranges::sort(course.lessons, {}, &LessonEntry::path);
    return course;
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

const LessonEntry& next_to_do(const Course& course, const Preferences& preferences) {
    const auto next = std::ranges::find_if(course.lessons, [&](const LessonEntry& entry) {
        return !preferences.lessons_done.contains(entry.id);
    });
    return next == course.lessons.end() ? course.lessons.at(0) : *next;
}

void open_any(Course& course, Sandbox& sandbox, const std::filesystem::path& path) {
    if (!is_lesson_file(path)) {
        perform_or_throw(sandbox, command::Open{path});
        watch(course, sandbox);
        return;
    }
    Attempt attempt{read_lesson(path, sandbox.sprites())};
    if (const auto entry = std::ranges::find(course.lessons, path, &LessonEntry::path);
        entry != course.lessons.end()) {
        attempt.index = entry - course.lessons.begin();
    } else {
        perform(sandbox, command::AddRecentFile{path});
    }
    attempt.done = attempt.index ? course.lessons[*attempt.index].ticks : std::vector<bool>{};
    attempt.done.resize(attempt.lesson.tasks.size());
    attempt.held = attempt.done;
    start(attempt, sandbox);
    course.attempt = std::move(attempt);
}

void perform(Course& course, Sandbox& sandbox, const CourseCommand& command) {
    const auto in_lesson = [&](const auto& act) {
        if (course.attempt) {
            act(*course.attempt, sandbox);
        }
    };
    try {
        std::visit(Overloaded{
                       [&](const command::OpenAny& open) { open_any(course, sandbox, open.path); },
                       [&](const command::RestartLesson&) { in_lesson(start); },
                       [&](const command::LeaveLesson&) { perform(sandbox, command::SetLesson{false}); },
                       [&](const command::Guess& guess) {
                           in_lesson([&](Attempt& attempt, Sandbox&) { attempt.guess = guess.value; });
                       },
                       [&](const command::Reveal&) { in_lesson(reveal); },
                       [&](const command::FlipPage& flip) { flip_page(course, sandbox, flip.forward); },
                   },
                   command);
    } catch (const std::runtime_error& error) {
        perform(sandbox, command::Tell{error.what(), true});
    }
    watch(course, sandbox);
}

void watch(Course& course, Sandbox& sandbox) {
    if (!sandbox.document().is_lesson) {
        course.attempt.reset();
    }
    if (!course.attempt) {
        return;
    }
    Attempt& attempt = *course.attempt;
    for (std::size_t i = 0; i < attempt.done.size(); ++i) {
        const bool now = !attempt.done[i] && holds(attempt.lesson.tasks[i], sandbox);
        attempt.done[i] = attempt.done[i] || (now && !attempt.held[i]);
        attempt.held[i] = now;
    }
    if (!attempt.index) {
        return;
    }
    LessonEntry& entry = course.lessons[*attempt.index];
    entry.ticks = attempt.done;
    if (std::ranges::count(attempt.done, false) > 0 ||
        sandbox.preferences().lessons_done.contains(entry.id)) {
        return;
    }
    perform(sandbox, command::FinishLesson{entry.id});
    if (is_finished(course, sandbox.preferences())) {
        perform(sandbox,
                command::Tell{"That was the whole course. Next, try hitbox check on your own code."});
    }
}

bool is_finished(const Course& course, const Preferences& preferences) {
    return preferences.lessons_done.contains(next_to_do(course, preferences).id);
}

bool guessed_right(const Attempt& attempt) {
    return attempt.guess && attempt.answer &&
           std::abs(*attempt.guess - *attempt.answer) <= 0.02 * std::abs(*attempt.answer) + 0.005;
}

} // namespace hitbox
