#include "course/catalogue.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"
#include "sandbox/folder_listing.hpp"
#include "scene/json.hpp"

#include <fmt/format.h>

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

} // namespace

std::filesystem::path full_path(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

LessonFolder read_lesson_folder(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    LessonFolder found;
    const std::array<std::string, 2> extensions{".json", ".json.txt"}; // Notepad may add the second ending.
    for (const FolderEntry& entry : list_folder(folder, extensions).entries) {
        const std::filesystem::path path = folder / entry.name;
        try {
            if (is_lesson_file(path)) {
                const Lesson lesson = read_lesson(path, sprites);
                found.lessons.push_back(
                    {path.string(), lesson.title, path, lesson.chapter, lesson.has_ranges});
            } else if (std::error_code ignored; std::filesystem::file_size(path, ignored) <= largest_lesson) {
                std::ignore = parse_json(read_file(path), path.string()); // It may be a broken lesson.
            }
        } catch (const InputError& error) {
            found.unread.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(found.lessons, {}, name_to_sort_by);
    return found;
}

const LessonEntry& next_to_do(std::span<const LessonEntry> lessons, const Preferences& preferences) {
    const auto next = std::ranges::find_if(
        lessons, [&](const LessonEntry& entry) { return !is_finished(entry.id, preferences); });
    return next == lessons.end() ? lessons.front() : *next;
}

bool is_finished(const std::string& lesson_id, const Preferences& preferences) {
    return preferences.lessons_done.contains(lesson_id) && !preferences.lesson_ticks.contains(lesson_id);
}

std::set<std::size_t> ticks_of(const std::string& lesson_id, const Lesson& lesson,
                               const Preferences& preferences) {
    const auto saved = preferences.lesson_ticks.find(lesson_id);
    std::set<std::size_t> ticks;
    for (std::size_t i = 0; i < lesson.tasks.size(); ++i) {
        if (saved != preferences.lesson_ticks.end() ? saved->second.contains(i)
                                                    : is_finished(lesson_id, preferences)) {
            ticks.insert(i);
        }
    }
    return ticks;
}

std::set<std::string> lessons_begun(const Preferences& preferences) {
    std::set<std::string> ids = preferences.lessons_done;
    for (const auto& [id, ticks] : preferences.lesson_ticks) {
        ids.insert(id);
    }
    for (const auto& [question, guess] : preferences.first_guesses) {
        ids.insert(question.first);
    }
    return ids;
}

} // namespace hitbox
