#include "course/course.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/picture.hpp"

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

/// Puts the scene and the view as the lesson begins.
void load_lesson(const Lesson& lesson, Sandbox& sandbox) {
    perform(sandbox, command::ResetView{});
    perform(sandbox, command::SetSpeed{1});
    perform(sandbox, command::Load{lesson.scene});
    perform(sandbox, command::SetLesson{true, lesson.controls});
    perform(sandbox, command::Play{false});
    perform(sandbox, command::Select{1});
    perform(sandbox, command::ShowHandles{!sandbox.view().presenting});
    for (const Command& command : lesson.view) {
        perform(sandbox, command);
    }
    perform(sandbox, command::FitView{});
}

/// Arranges the bodies as the question says. Until the answer is `revealed`, the scene does not run, and all
/// that would give the answer away is hidden.
void pose_question(const Prediction& question, Sandbox& sandbox, bool revealed) {
    perform(sandbox, command::Play{false});
    for (const Command& command : question.set_up) {
        if (revealed || !std::holds_alternative<command::RunCommand>(command)) {
            perform(sandbox, command);
        }
    }
    if (!revealed) {
        perform(sandbox, command::SetLesson{true, std::set<Control>{}});
        perform(sandbox, command::ResetView{without_answers(sandbox.view().overlays)});
    }
    perform(sandbox, command::ShowHandles{false});
    perform(sandbox, command::FitView{});
}

/// Every page starts from the lesson's own scene, so nothing that the learner did can change the answer.
void show_page(Attempt& attempt, Sandbox& sandbox, Page page) {
    const Lesson& lesson = attempt.lesson;
    attempt.page = lesson.question ? page : std::max(page, Page::text);
    attempt.answer.reset();
    load_lesson(lesson, sandbox);
    if (attempt.page < Page::text) {
        pose_question(*lesson.question, sandbox, page == Page::answer);
    }
    if (attempt.page == Page::answer) {
        attempt.answer = value_of(*lesson.question->answer, sandbox);
    }
    perform(sandbox, command::ClearUndo{});
    attempt.held.clear();
    for (const Task& task : lesson.tasks) {
        attempt.held.push_back(holds(task, sandbox));
    }
}

/// Goes to a page. If the question runs the scene, the run is played first, and `watch` reveals the answer.
void go_to_page(Attempt& attempt, Sandbox& sandbox, Page page) {
    constexpr double longest_wait = 6; // A run of more seconds is played faster.
    const std::optional<Prediction>& question = attempt.lesson.question;
    if (page != Page::answer || attempt.page == Page::answer || !question || question->seconds == 0) {
        show_page(attempt, sandbox, page);
        return;
    }
    show_page(attempt, sandbox, Page::answer);
    const Diagram diagram = sandbox.inspector().diagram;
    show_page(attempt, sandbox, Page::question);
    attempt.page = Page::answer;
    perform(sandbox, command::ShowDiagram{diagram});
    perform(sandbox, command::SetSpeed{std::max(question->seconds / longest_wait, 1.0)});
    perform(sandbox, command::Play{});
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
    if (next >= course.lessons.size()) {
        perform(sandbox, command::Tell{forward ? "That was the last lesson" : "This is the first lesson"});
        return;
    }
    open_any(course, sandbox, course.lessons[next].path);
    const std::vector<Page> pages = pages_of(course.attempt->lesson, sandbox.view().presenting);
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
    const std::vector<Page> pages = pages_of(attempt.lesson, sandbox.view().presenting);
    const Page page = std::min(attempt.page, pages.back());
    if (page == pages.back() && flip_step(sandbox, forward)) {
        return;
    }
    const auto next = static_cast<Page>(static_cast<int>(page) + (forward ? 1 : -1));
    if (page == (forward ? pages.back() : pages.front())) {
        if (attempt.index) {
            flip_lesson(course, sandbox, *attempt.index, forward);
        }
    } else if (forward && page == Page::answer && !attempt.answer) {
        show_page(attempt, sandbox, Page::answer); // A second click skips the rest of the collision.
    } else if (std::min(page, next) == Page::text) {
        attempt.page = next; // The text and the working share one scene.
    } else {
        (forward ? go_to_page : show_page)(attempt, sandbox, next);
    }
}

void start_over(Attempt& attempt, Sandbox& sandbox) {
    perform(sandbox, command::SetTicks{attempt.id, {}});
    attempt.guess.reset();
    attempt.hint.reset();
    show_page(attempt, sandbox, Page::question);
}

void tick_tasks(Course& course, Sandbox& sandbox) {
    Attempt& attempt = *course.attempt;
    std::set<std::size_t> ticks = ticks_of(attempt, sandbox.preferences());
    for (std::size_t i = 0; i < attempt.held.size(); ++i) {
        const bool now = !ticks.contains(i) && holds(attempt.lesson.tasks[i], sandbox);
        if (now && !attempt.held[i]) {
            ticks.insert(i);
            perform(sandbox, command::SetTicks{attempt.id, ticks});
        }
        attempt.held[i] = now;
    }
    if (ticks.size() == attempt.held.size() && !is_finished(attempt.id, sandbox.preferences())) {
        perform(sandbox, command::FinishLesson{attempt.id});
        if (attempt.index && is_finished(course, sandbox.preferences())) {
            perform(sandbox,
                    command::Tell{"That was the whole course. Next, try hitbox check on your own code."});
        }
    }
}

} // namespace

Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    Course course{.glossary = parse_glossary(read_file(folder.parent_path().parent_path() / "glossary.md"))};
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".json") {
            const std::string name = entry.path().stem().string(); // A name looks like "05-way-out".
            const Lesson lesson = read_lesson(entry.path(), sprites);
            course.lessons.push_back(
                {name.substr(name.find('-') + 1), lesson.title, entry.path(), lesson.chapter});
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
    const auto next = std::ranges::find_if(
        course.lessons, [&](const LessonEntry& entry) { return !is_finished(entry.id, preferences); });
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
        attempt.id = entry->id;
        attempt.index = entry - course.lessons.begin();
    } else {
        attempt.id = std::filesystem::absolute(path).lexically_normal().string();
        perform(sandbox, command::AddRecentFile{path});
    }
    const bool part_done =
        !is_finished(attempt.id, sandbox.preferences()) && !ticks_of(attempt, sandbox.preferences()).empty();
    show_page(attempt, sandbox, part_done ? Page::text : Page::question);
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
                       [&](const command::RestartLesson&) { in_lesson(start_over); },
                       [&](const command::LeaveLesson&) { perform(sandbox, command::SetLesson{false}); },
                       [&](const command::Guess& guess) {
                           in_lesson([&](Attempt& attempt, Sandbox&) { attempt.guess = guess.value; });
                       },
                       [&](const command::GoToPage& go) {
                           in_lesson(
                               [&](Attempt& attempt, Sandbox&) { go_to_page(attempt, sandbox, go.page); });
                       },
                       [&](const command::ShowHint& show) {
                           in_lesson([&](Attempt& attempt, Sandbox&) { attempt.hint = show.task; });
                       },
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
    if (attempt.page >= Page::text) {
        tick_tasks(course, sandbox);
    } else if (attempt.page == Page::answer && !attempt.answer &&
               (sandbox.playback().time() >= attempt.lesson.question->seconds ||
                sandbox.playback().is_still())) {
        show_page(attempt, sandbox, Page::answer);
    }
}

bool is_finished(const Course& course, const Preferences& preferences) {
    return is_finished(next_to_do(course, preferences).id, preferences);
}

bool is_finished(const std::string& lesson_id, const Preferences& preferences) {
    return preferences.lessons_done.contains(lesson_id) && !preferences.lesson_ticks.contains(lesson_id);
}

std::set<std::size_t> ticks_of(const Attempt& attempt, const Preferences& preferences) {
    const auto saved = preferences.lesson_ticks.find(attempt.id);
    std::set<std::size_t> ticks;
    for (std::size_t i = 0; i < attempt.lesson.tasks.size(); ++i) {
        if (saved != preferences.lesson_ticks.end() ? saved->second.contains(i)
                                                    : is_finished(attempt.id, preferences)) {
            ticks.insert(i);
        }
    }
    return ticks;
}

std::vector<Page> pages_of(const Lesson& lesson, bool presenting) {
    std::vector<Page> pages =
        lesson.question ? std::vector{Page::question, Page::answer, Page::text} : std::vector{Page::text};
    const auto is_tab = [](Control control) { return control >= Control::why; };
    if (presenting && (!lesson.controls || std::ranges::any_of(*lesson.controls, is_tab))) {
        pages.push_back(Page::working);
    }
    return pages;
}

bool guessed_right(const Attempt& attempt) {
    return attempt.guess && attempt.answer &&
           std::abs(*attempt.guess - *attempt.answer) <= 0.02 * std::abs(*attempt.answer) + 0.005;
}

} // namespace hitbox
