#include "sandbox/preferences.hpp"

#include "platform/files.hpp"
#include "scene/json.hpp"
#include "scene/json_field.hpp"

#include <fmt/ranges.h>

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
        list += (list.empty() ? "" : ", ") + to_json(std::string(text));
    }
    return "[" + list + "]";
}

} // namespace

void add_recent_file(Preferences& preferences, const std::filesystem::path& path) {
    constexpr std::size_t most_recent = 8;
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    std::erase(preferences.recent, whole);
    preferences.recent.insert(preferences.recent.begin(), whole);
    preferences.recent.resize(std::min(preferences.recent.size(), most_recent));
}

Preferences read_preferences(const std::filesystem::path& path) {
    const std::string file = path.string();
    const Json json = parse_json(read_file(path), file);
    const Field root{.json = &json, .file = file};
    Preferences preferences;
    if (const auto theme = find_key(root, "theme")) {
        preferences.theme = static_cast<Theme>(read_choice(*theme, theme_names));
    }
    if (const auto scale = find_key(root, "scale")) {
        preferences.scale = read_number(*scale, {least_interface_scale, most_interface_scale});
    }
    if (const auto snap = find_key(root, "snap")) {
        preferences.snap = read_flag(*snap);
    }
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
    return preferences;
}

std::string to_json(const Preferences& preferences) {
    std::vector<std::string> begun;
    for (const auto& [lesson, ticks] : preferences.lesson_ticks) {
        begun.push_back(
            fmt::format(R"({{"lesson": {}, "tasks": [{}]}})", to_json(lesson), fmt::join(ticks, ", ")));
    }
    return fmt::format(R"({{
  "theme": "{}",
  "scale": {},
  "snap": {},
  "recent": {},
  "lessons_done": {},
  "lesson_ticks": [{}]
}}
)",
                       theme_names.at(static_cast<std::size_t>(preferences.theme)),
                       to_json(preferences.scale), preferences.snap, list_of(preferences.recent),
                       list_of(preferences.lessons_done), fmt::join(begun, ", "));
}

} // namespace hitbox
