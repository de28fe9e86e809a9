#include "course/marks.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "course/hand_in.hpp"
#include "platform/files.hpp"
#include "sandbox/files/folder_listing.hpp"
#include "scene/csv.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_hand_in = 1 << 20;
constexpr int deepest_subfolder = 8; // A link to a folder can lead round in a circle.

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
            } else if (kind_of_file(root / path) != FileKind::table) {
                files.push_back({to_utf8(path.generic_string()), read_hand_in(root / path)});
            }
        } catch (const InputError& error) {
            unread.emplace_back(error.what());
        }
    }
}

/// The cells of a guess and of its unit. "−3 m/s" becomes the number -3 and m/s, and a choice stays text.
std::string cells_of(const FirstGuess& first) {
    constexpr std::string_view minus = "−";
    const std::string words =
        first.words.starts_with(minus) ? "-" + first.words.substr(minus.size()) : first.words;
    const std::string digits = words.substr(0, words.find_first_not_of("-.0123456789"));
    for (const Units units : {Units::pixels, Units::metres}) {
        for (int dimension = 0; dimension <= static_cast<int>(Dimension::percent); ++dimension) {
            const char* unit = unit_of(static_cast<Dimension>(dimension), units);
            if (words == digits + unit && to_number(digits)) {
                return fmt::format("{},{}", digits, trimmed(unit));
            }
        }
    }
    return csv_text(first.words) + ",";
}

/// What tells lessons apart. It also gives the order of their columns.
struct MarkedLesson {
    std::ptrdiff_t place = 0; ///< In the built-in course. Any other lesson comes after that.
    std::string name;
    std::size_t tasks = 0;
    std::size_t questions = 0;
    std::string content_id;
    auto operator<=>(const MarkedLesson&) const = default;
};

MarkedLesson lesson_of(const LessonWork& work, const Course& course) {
    const auto built_in = work.content_id.empty()
                              ? std::ranges::find(course.lessons, work.lesson, &LessonEntry::id)
                              : course.lessons.end();
    return {built_in - course.lessons.begin(), work.lesson, work.tasks, work.guesses.size(), work.content_id};
}

constexpr std::array guess_columns{"guess", "unit", "right", "late"};

std::string marks_headings(const std::set<MarkedLesson>& lessons, bool has_numbers) {
    std::string line = fmt::format("name,{}file,tasks_done,guesses_made,guesses_right,guesses_late",
                                   has_numbers ? "number," : "");
    std::map<std::string, int> namesakes;
    for (const MarkedLesson& lesson : lessons) {
        const int count = ++namesakes[lesson.name];
        const std::string name = count > 1 ? fmt::format("{} #{}", lesson.name, count) : lesson.name;
        line += "," + csv_heading(fmt::format("tasks of {}", lesson.tasks), name);
        for (std::size_t i = 1; i <= lesson.questions; ++i) {
            for (const char* column : guess_columns) {
                line += "," + csv_heading(fmt::format("{} {}", column, i), name);
            }
        }
    }
    return line + "\n";
}

void add_row(Marks& marks, const MarkedFile& file, const std::set<MarkedLesson>& lessons,
             const Course& course, bool has_numbers) {
    const std::vector<LessonWork>& done = file.hand_in.lessons;
    auto& [name, number, tasks, made, right, late, tasks_set] =
        marks.totals.emplace_back(MarksTotal{file.hand_in.name, file.hand_in.number});
    std::string cells;
    for (const MarkedLesson& lesson : lessons) {
        const auto found =
            std::ranges::find(done, lesson, [&](const LessonWork& work) { return lesson_of(work, course); });
        LessonWork work = found == done.end() ? LessonWork{} : *found;
        work.guesses.resize(lesson.questions);
        tasks += work.tasks_done;
        // Whoever did another lesson of the same title was not set this one.
        const bool did_namesake =
            found == done.end() && std::ranges::count(done, lesson.name, &LessonWork::lesson) > 0;
        tasks_set += did_namesake ? 0 : lesson.tasks;
        cells += did_namesake ? "," : fmt::format(",{}", work.tasks_done);
        for (const FirstGuess& first : work.guesses) {
            if (first.words.empty()) {
                cells.append(guess_columns.size(), ',');
                continue;
            }
            ++(first.is_late ? late : made);
            right += first.is_right && !first.is_late ? 1 : 0;
            cells += fmt::format(",{},{:d},{:d}", cells_of(first), first.is_right, first.is_late);
        }
    }
    marks.csv +=
        fmt::format("{},{}{},{},{},{},{}{}\n", csv_text(name), has_numbers ? csv_text(number) + "," : "",
                    csv_text(file.file), tasks, made, right, late, cells);
}

std::ptrdiff_t count_files(const fs::path& folder, FileKind kind, int depth) {
    constexpr std::size_t most_looked_at = 200; // The folder may be a whole disk's.
    const std::vector<FolderEntry> entries = list_folder(folder, {}).entries;
    std::ptrdiff_t count = 0;
    for (const FolderEntry& entry :
         std::span(entries).first(std::min(entries.size(), depth > 0 ? most_looked_at : 20))) {
        if (entry.is_folder) {
            count += depth > 0 ? count_files(folder / entry.name, kind, depth - 1) : 0;
        } else {
            count += kind_of_file(folder / entry.name) == kind ? 1 : 0;
        }
    }
    return count;
}

} // namespace

Marks marks_in(const fs::path& folder, const Course& course) {
    if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
        throw InputError(fmt::format("{}: there is no such folder; name the one that holds the hand-ins",
                                     folder.string()));
    }
    Marks marks;
    std::vector<MarkedFile> files;
    collect_hand_ins(folder, {}, 0, files, marks.unread);
    std::ranges::stable_sort(files, {}, [](const MarkedFile& file) { return lower_case(file.hand_in.name); });
    std::set<MarkedLesson> lessons; // Each that anyone has begun.
    bool has_numbers = false;
    for (const MarkedFile& file : files) {
        has_numbers = has_numbers || !file.hand_in.number.empty();
        for (const LessonWork& work : file.hand_in.lessons) {
            lessons.insert(lesson_of(work, course));
        }
    }
    marks.csv = files.empty() ? "" : marks_headings(lessons, has_numbers);
    for (const MarkedFile& file : files) {
        add_row(marks, file, lessons, course, has_numbers);
    }
    return marks;
}

bool is_folder_of_hand_ins(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) &&
           count_files(path, FileKind::hand_in, 1) > count_files(path, FileKind::lesson, 1);
}

void write_marks(const fs::path& path, const std::string& csv) {
    write_file(path, "\xEF\xBB\xBF" + csv); // Excel takes a file for UTF-8 only by this mark.
}

} // namespace hitbox
