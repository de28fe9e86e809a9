#include "course/hand_in.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"
#include "sandbox/folder_listing.hpp"
#include "scene/csv.hpp"
#include "scene/json_field.hpp"
#include "scene/object_writer.hpp"

namespace hitbox {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_hand_in = 1 << 20;
constexpr std::size_t most_lessons_handed_in = 1000;
constexpr int deepest_subfolder = 8; // A link to a folder can lead round in a circle.

LessonWork work_on(const std::string& id, const Lesson& lesson, const Preferences& preferences) {
    // Starting a finished lesson over does not take its tasks away.
    const std::size_t done = preferences.lessons_done.contains(id) ? lesson.tasks.size()
                                                                   : ticks_of(id, lesson, preferences).size();
    LessonWork work{fs::path(id).is_absolute() ? lesson.title : id, done, lesson.tasks.size()};
    for (std::size_t i = 0; i < lesson.questions.size(); ++i) {
        const auto first = preferences.first_guesses.find({id, i});
        work.guesses.push_back(first == preferences.first_guesses.end() ? FirstGuess{} : first->second);
    }
    return work;
}

std::string work_json(const LessonWork& work) {
    ObjectWriter members;
    members.add("lesson", work.lesson);
    members.add("tasks_done", static_cast<double>(work.tasks_done));
    members.add("tasks", static_cast<double>(work.tasks));
    members.add_json("first_guesses", list_json(work.guesses, [](const FirstGuess& first) {
                         return fmt::format(R"({{"guess": {}, "right": {}}})", to_json(first.words),
                                            first.is_right);
                     }));
    return members.on_one_line();
}

LessonWork read_work(const Field& field) {
    LessonWork work{read_text(need_key(field, "lesson", R"("impulse")"))};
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

struct MarkedFile {
    std::string file;
    HandIn hand_in;
};

HandIn read_hand_in(const fs::path& path) {
    std::error_code ignored;
    // Opening a pipe would wait until something wrote to it.
    if (!fs::is_regular_file(path, ignored) || fs::file_size(path, ignored) > largest_hand_in) {
        throw InputError(
            fmt::format("{}: not a hand-in, which is an ordinary file of under 1 MB", path.string()));
    }
    return parse_hand_in(read_file(path), path.string());
}

/// Course websites often give each student a folder.
void collect_hand_ins(const fs::path& root, const fs::path& subfolder, int depth,
                      std::vector<MarkedFile>& files, std::vector<std::string>& unread) {
    const FolderListing listing = list_folder(root / subfolder, {});
    if (!listing.problem.empty() || depth > deepest_subfolder) {
        unread.push_back(fmt::format("{}: {}", (root / subfolder).string(),
                                     listing.problem.empty() ? "too many folders deep" : listing.problem));
        return;
    }
    for (const FolderEntry& entry : listing.entries) {
        const fs::path path = subfolder / entry.name;
        try {
            if (entry.is_folder) {
                collect_hand_ins(root, path, depth + 1, files, unread);
            } else {
                files.push_back({to_utf8(path.generic_string()), read_hand_in(root / path)});
            }
        } catch (const InputError& error) {
            unread.emplace_back(error.what());
        }
    }
}

/// Each lesson that anyone has begun, with as many guesses as its columns need.
std::vector<LessonWork> lessons_among(std::span<const MarkedFile> files, const Course& course) {
    std::map<std::pair<std::ptrdiff_t, std::string>, LessonWork> in_order;
    for (const MarkedFile& file : files) {
        for (const LessonWork& work : file.hand_in.lessons) {
            const auto place = std::ranges::find(course.lessons, work.lesson, &LessonEntry::id);
            LessonWork& kept =
                in_order.try_emplace({place - course.lessons.begin(), work.lesson}, work).first->second;
            kept.guesses.resize(std::max(kept.guesses.size(), work.guesses.size()));
        }
    }
    std::vector<LessonWork> lessons;
    for (auto& [place, work] : in_order) {
        lessons.push_back(std::move(work));
    }
    return lessons;
}

std::string marks_headings(std::span<const LessonWork> lessons) {
    std::string line = "name,file,tasks_done,guesses_made,guesses_right";
    for (const LessonWork& lesson : lessons) {
        line += "," + csv_heading(fmt::format("tasks of {}", lesson.tasks), lesson.lesson);
        for (std::size_t i = 1; i <= lesson.guesses.size(); ++i) {
            line += fmt::format(",{},{}", csv_heading(fmt::format("guess {}", i), lesson.lesson),
                                csv_heading(fmt::format("right {}", i), lesson.lesson));
        }
    }
    return line + "\n";
}

std::string marks_row(const MarkedFile& file, std::span<const LessonWork> lessons) {
    std::size_t tasks = 0;
    int made = 0;
    int right = 0;
    std::string cells;
    for (const LessonWork& lesson : lessons) {
        const auto found = std::ranges::find(file.hand_in.lessons, lesson.lesson, &LessonWork::lesson);
        LessonWork work = found == file.hand_in.lessons.end() ? LessonWork{} : *found;
        work.guesses.resize(lesson.guesses.size());
        tasks += work.tasks_done;
        cells += fmt::format(",{}", work.tasks_done);
        for (const FirstGuess& first : work.guesses) {
            if (first.words.empty()) {
                cells += ",,";
                continue;
            }
            ++made;
            right += first.is_right ? 1 : 0;
            cells += fmt::format(",{},{:d}", csv_text(first.words), first.is_right);
        }
    }
    return fmt::format("{},{},{},{},{}{}\n", csv_text(file.hand_in.name), csv_text(file.file), tasks, made,
                       right, cells);
}

/// Nothing if the lesson's file, or one that it needs, is gone or damaged.
std::optional<Lesson> lesson_with_id(const std::string& id, const Course& course, const Sandbox& sandbox) {
    const auto built_in = std::ranges::find(course.lessons, id, &LessonEntry::id);
    try {
        return read_lesson(built_in == course.lessons.end() ? fs::path(id) : built_in->path,
                           sandbox.sprites());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::string> lesson_left_out(const Course& course, const Sandbox& sandbox) {
    for (const std::string& id : lessons_begun(sandbox.preferences())) {
        if (fs::path(id).is_absolute() && !lesson_with_id(id, course, sandbox)) {
            return id;
        }
    }
    return std::nullopt;
}

std::vector<LessonWork> work_so_far(const Course& course, const Sandbox& sandbox) {
    std::vector<LessonWork> all;
    for (const std::string& id : lessons_begun(sandbox.preferences())) {
        const std::optional<Lesson> lesson = lesson_with_id(id, course, sandbox);
        if (!lesson) {
            continue;
        }
        LessonWork work = work_on(id, *lesson, sandbox.preferences());
        const std::string title = work.lesson;
        for (int copy = 2; std::ranges::count(all, work.lesson, &LessonWork::lesson) > 0; ++copy) {
            work.lesson = fmt::format("{} {}", title, copy);
        }
        all.push_back(std::move(work));
    }
    return all;
}

std::string to_json(const HandIn& hand_in) {
    ObjectWriter members;
    members.add("hand_in", 1.0);
    members.add("name", hand_in.name);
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
    std::ignore = read_number(need_key(root, "hand_in", "1"), {1, 1}, "A newer Hitbox may have saved this");
    HandIn hand_in{read_text(need_key(root, "name", R"("A student")"))};
    for (const Field& lesson : read_list(need_key(root, "lessons", "[]"))) {
        hand_in.lessons.push_back(read_work(lesson));
    }
    return hand_in;
}

Marks marks_in(const fs::path& folder, const Course& course) {
    if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
        throw InputError(fmt::format("{}: there is no such folder; name the one that holds the hand-ins",
                                     folder.string()));
    }
    Marks marks;
    std::vector<MarkedFile> files;
    collect_hand_ins(folder, {}, 0, files, marks.unread);
    std::ranges::stable_sort(files, {}, [](const MarkedFile& file) { return lower_case(file.hand_in.name); });
    const std::vector<LessonWork> lessons = lessons_among(files, course);
    marks.csv = files.empty() ? "" : marks_headings(lessons);
    for (const MarkedFile& file : files) {
        marks.csv += marks_row(file, lessons);
    }
    return marks;
}

} // namespace hitbox
