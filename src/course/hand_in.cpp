#include "course/hand_in.hpp"

#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "sandbox/files/settings_file.hpp"
#include "scene/object_writer.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_lessons_handed_in = 1000;

/// Version 2 adds `late` and `content_id`. A reader that passed over them would give wrong marks.
constexpr double hand_in_version = 2;

std::string work_json(const LessonWork& work) {
    ObjectWriter members;
    members.add("lesson", work.lesson);
    members.add_unless("content_id", work.content_id, {});
    members.add("tasks_done", static_cast<double>(work.tasks_done));
    members.add("tasks", static_cast<double>(work.tasks));
    members.add_json("first_guesses", list_json(work.guesses, first_guess_json));
    return members.on_one_line();
}

LessonWork read_work(const Field& field) {
    LessonWork work{read_text(need_key(field, "lesson", R"("impulse")"))};
    read_optional(field, "content_id", work.content_id);
    work.tasks = read_whole_number(need_key(field, "tasks", "3"), 1e6);
    work.tasks_done = read_whole_number(need_key(field, "tasks_done", "2"), static_cast<double>(work.tasks));
    const Field guesses = need_key(field, "first_guesses", "[]");
    for (const Field& guess : read_list(guesses)) {
        work.guesses.push_back(read_first_guess(guess));
    }
    if (work.guesses.size() > most_questions) {
        refuse(guesses, "no lesson has so many questions; ask for the file again");
    }
    return work;
}

} // namespace

std::vector<LessonWork> work_of(const Student& student, const Course& course) {
    std::vector<LessonWork> all;
    for (const auto& [id, record] : student.lessons) {
        if (!record.outline) {
            continue;
        }
        const bool is_built_in = std::ranges::count(course.lessons, id, &LessonEntry::id) > 0;
        const std::size_t tasks = record.outline->tasks;
        // Starting a finished lesson over does not take its tasks away.
        LessonWork work{is_built_in ? id : record.outline->title,
                        record.was_finished ? tasks : ticks_of(record, tasks).size(),
                        tasks,
                        {},
                        is_built_in ? "" : id};
        for (std::size_t i = 0; i < std::min(record.outline->questions, most_questions); ++i) {
            work.guesses.push_back(record.first_guesses.contains(i) ? record.first_guesses.at(i)
                                                                    : FirstGuess{});
        }
        all.push_back(std::move(work));
    }
    return all;
}

std::string to_json(const HandIn& hand_in) {
    ObjectWriter members;
    members.add("hand_in", hand_in_version);
    members.add("name", hand_in.name);
    members.add_unless("number", hand_in.number, {});
    members.add_json("lessons", list_json(hand_in.lessons, work_json, 4));
    return members.as_file();
}

HandIn parse_hand_in(std::string_view bytes, std::string_view file) {
    const auto not_a_hand_in = [&](std::string_view what) {
        return InputError(fmt::format("{}: {}; ask for the file that File > Hand in saves", file, what));
    };
    if (bytes.starts_with("PK")) {
        throw not_a_hand_in("this is a zip file or an office document");
    }
    if (to_utf8(bytes).find("hand_in") == std::string::npos) {
        throw not_a_hand_in(bytes.empty() ? "this file is empty" : "this is not a hand-in");
    }
    const Json json = parse_json(bytes, file, 1, most_lessons_handed_in);
    const Field root{.json = &json, .file = file};
    std::ignore = read_number(need_key(root, "hand_in", "1"), {1, hand_in_version},
                              "A newer Hitbox may have saved this");
    HandIn hand_in{read_text(need_key(root, "name", R"("A student")"))};
    read_optional(root, "number", hand_in.number);
    for (const Field& lesson : read_list(need_key(root, "lessons", "[]"))) {
        hand_in.lessons.push_back(read_work(lesson));
    }
    return hand_in;
}

} // namespace hitbox
