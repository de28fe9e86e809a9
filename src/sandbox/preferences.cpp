#include "sandbox/preferences.hpp"

#include "platform/files.hpp"
#include "scene/json.hpp"
#include "scene/json_field.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace hitbox {
namespace {

std::vector<std::string> read_texts(const Field& object, std::string_view key) {
    std::vector<std::string> texts;
    if (const auto list = find_key(object, key)) {
        for (const Field& item : read_list(*list)) {
            texts.push_back(read_text(item));
        }
    }
    return texts;
}

std::string list_of(const auto& texts) {
    std::string list;
    for (const auto& text : texts) {
        list += (list.empty() ? "" : ", ") + to_json(std::filesystem::path(text).string());
    }
    return "[" + list + "]";
}

WindowSize read_window_size(const Field& object) {
    WindowSize size;
    for (const auto& [key, length] : {std::pair{"width", &size.width}, {"height", &size.height}}) {
        if (const auto field = find_key(object, key)) {
            *length = static_cast<int>(read_number(*field, {0, 1e6}));
        }
    }
    read_optional(object, "maximized", size.maximized);
    return size;
}

/// Returns `theirs` with the entries that were added, changed or removed in going from `base` to `mine`.
template <class Map>
Map merged_entries(const Map& base, const Map& mine, Map theirs) {
    for (const auto& [key, value] : mine) {
        if (!base.contains(key) || base.at(key) != value) {
            theirs[key] = value;
        }
    }
    std::erase_if(
        theirs, [&](const auto& entry) { return base.contains(entry.first) && !mine.contains(entry.first); });
    return theirs;
}

} // namespace

FirstGuess read_first_guess(const Field& object) {
    return {read_text(need_key(object, "guess", R"("20 px")")), read_flag(need_key(object, "right", "true"))};
}

void add_recent_file(Preferences& preferences, const std::filesystem::path& path) {
    constexpr std::size_t most_recent = 8;
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    std::erase(preferences.recent, whole);
    preferences.recent.insert(preferences.recent.begin(), whole);
    preferences.recent.resize(std::min(preferences.recent.size(), most_recent));
}

Preferences merged(const Preferences& base, const Preferences& mine, const Preferences& theirs) {
    Preferences result = mine;
    const auto take_theirs_unless_changed = [&](auto field) {
        if (mine.*field == base.*field) {
            result.*field = theirs.*field;
        }
    };
    take_theirs_unless_changed(&Preferences::theme);
    take_theirs_unless_changed(&Preferences::scale);
    take_theirs_unless_changed(&Preferences::snap);
    take_theirs_unless_changed(&Preferences::window);
    result.lessons_done.insert(theirs.lessons_done.begin(), theirs.lessons_done.end());
    result.lesson_ticks = merged_entries(base.lesson_ticks, mine.lesson_ticks, theirs.lesson_ticks);
    result.first_guesses = theirs.first_guesses; // The guess that was saved first stays.
    result.first_guesses.insert(mine.first_guesses.begin(), mine.first_guesses.end());
    result.courses.insert(theirs.courses.begin(), theirs.courses.end());
    std::erase_if(result.courses, [&](const std::filesystem::path& folder) {
        return base.courses.contains(folder) &&
               !(mine.courses.contains(folder) && theirs.courses.contains(folder));
    });

    // Opening a file moves it to the front. So the files that keep their old order were not opened here.
    result.recent = theirs.recent;
    auto old_place = base.recent.rbegin();
    for (const std::filesystem::path& path : std::views::reverse(mine.recent)) {
        old_place = std::find(old_place, base.recent.rend(), path);
        if (old_place == base.recent.rend()) {
            add_recent_file(result, path);
        }
    }
    return result;
}

Preferences read_preferences(const std::filesystem::path& path) {
    const std::string file = path.string();
    const Json json = parse_json(read_file(path), file);
    const Field root{.json = &json, .file = file};
    Preferences preferences;
    read_optional(root, "theme", preferences.theme, theme_names);
    read_optional(root, "scale", preferences.scale, {least_interface_scale, most_interface_scale});
    read_optional(root, "snap", preferences.snap);
    for (const std::string& recent : read_texts(root, "recent")) {
        preferences.recent.emplace_back(recent);
    }
    for (const std::string& lesson : read_texts(root, "lessons_done")) {
        preferences.lessons_done.insert(lesson);
    }
    if (const auto begun = find_key(root, "lesson_ticks")) {
        for (const Field& lesson : read_list(*begun)) {
            auto& ticks = preferences.lesson_ticks[read_text(need_key(lesson, "lesson", R"("gjk")"))];
            for (const Field& task : read_list(need_key(lesson, "tasks", "[0, 2]"))) {
                ticks.insert(static_cast<std::size_t>(read_number(task, {0, 1e6})));
            }
        }
    }
    if (const auto guesses = find_key(root, "first_guesses")) {
        for (const Field& guess : read_list(*guesses)) {
            const QuestionId question{read_text(need_key(guess, "lesson", R"("gjk")")),
                                      read_whole_number(need_key(guess, "question", "0"), 1e6)};
            preferences.first_guesses.emplace(question, read_first_guess(guess));
        }
    }
    for (const std::string& folder : read_texts(root, "courses")) {
        preferences.courses.emplace(folder);
    }
    if (const auto window = find_key(root, "window")) {
        preferences.window = read_window_size(*window);
    }
    return preferences;
}

std::string to_json(const Preferences& preferences) {
    std::vector<std::string> begun;
    for (const auto& [lesson, ticks] : preferences.lesson_ticks) {
        begun.push_back(
            fmt::format(R"({{"lesson": {}, "tasks": [{}]}})", to_json(lesson), fmt::join(ticks, ", ")));
    }
    std::vector<std::string> guesses;
    for (const auto& [question, first] : preferences.first_guesses) {
        guesses.push_back(fmt::format(R"({{"lesson": {}, "question": {}, "guess": {}, "right": {}}})",
                                      to_json(question.first), question.second, to_json(first.words),
                                      first.is_right));
    }
    return fmt::format(R"({{
  "theme": "{}",
  "scale": {},
  "snap": {},
  "window": {{"width": {}, "height": {}, "maximized": {}}},
  "recent": {},
  "lessons_done": {},
  "lesson_ticks": [{}],
  "first_guesses": [{}],
  "courses": {}
}}
)",
                       theme_names.at(static_cast<std::size_t>(preferences.theme)),
                       to_json(preferences.scale), preferences.snap, preferences.window.width,
                       preferences.window.height, preferences.window.maximized, list_of(preferences.recent),
                       list_of(preferences.lessons_done), fmt::join(begun, ", "), fmt::join(guesses, ", "),
                       list_of(preferences.courses));
}

} // namespace hitbox
