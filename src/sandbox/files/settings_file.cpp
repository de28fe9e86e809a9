#include "sandbox/files/settings_file.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "geometry/bounds.hpp"
#include "scene/json_edit.hpp"
#include "scene/object_writer.hpp"

#include <functional>

namespace hitbox {
namespace {

constexpr std::string_view settings_name = "settings.json";
constexpr double largest_count = 1e6;

/// Reads each value by itself, so that a bad one costs nothing but that value.
class SettingsReader {
public:
    explicit SettingsReader(const Json& json) {
        const Field root{.json = &json, .file = settings_name};
        std::ignore = find_key(root, "theme"); // This refuses a file that is no object.
        read_look(root);
        items(root, "recent", [&](const Field& path) { read_.recent.emplace_back(read_text(path)); });
        items(root, "courses", [&](const Field& path) { read_.courses.emplace(read_text(path)); });
        members(root, "students", [&](const std::string& key, const Field& student) {
            read_.students[key].name = key;
            value(student, "name", [&](const Field& name) { read_.students[key].name = read_text(name); });
            members(student, "lessons", [&](const std::string& id, const Field& record) {
                read_.students[key].lessons[id] = read_record(record);
            });
        });
        value(root, "student", [&](const Field& key) { read_.student = read_text(key); });
        read_.students.try_emplace(read_.student, Student{read_.student});
        read_old_progress(root);
    }

    [[nodiscard]] SavedSettings result() const { return {read_, problems_}; }

private:
    using Read = std::function<void(const Field&)>;

    void forgive(const std::function<void()>& read) {
        try {
            read();
        } catch (const InputError& error) {
            problems_.emplace_back(error.what());
        }
    }

    void value(const Field& object, std::string_view key, const Read& read) {
        forgive([&] {
            if (const auto field = find_key(object, key)) {
                read(*field);
            }
        });
    }

    void items(const Field& object, std::string_view key, const Read& read) {
        value(object, key, [&](const Field& list) {
            for (const Field& item : read_list(list)) {
                forgive([&] { read(item); });
            }
        });
    }

    void members(const Field& object, std::string_view key, const auto& read) {
        value(object, key, [&](const Field& field) {
            const auto* all = std::get_if<Json::Members>(&field.json->value);
            if (all == nullptr) {
                refuse(field, "write an object here");
            }
            for (const JsonMember& member : *all) {
                forgive([&] { read(member.key, field.at(member.json)); });
            }
        });
    }

    static std::size_t count_in(const Field& field) { return read_whole_number(field, largest_count); }

    void read_look(const Field& root) {
        forgive([&] { read_optional(root, "theme", read_.theme, theme_names); });
        forgive([&] {
            read_optional(root, "scale", read_.scale, {least_interface_scale, most_interface_scale});
        });
        forgive([&] { read_optional(root, "snap", read_.snap); });
        value(root, "window", [&](const Field& window) {
            WindowSize& size = read_.window;
            value(window, "width", [&](const Field& px) { size.width = static_cast<int>(count_in(px)); });
            value(window, "height", [&](const Field& px) { size.height = static_cast<int>(count_in(px)); });
            read_optional(window, "maximized", size.maximized);
        });
    }

    std::set<std::size_t> read_ticks(const Field& object, std::string_view key) {
        std::set<std::size_t> ticks;
        items(object, key, [&](const Field& task) { ticks.insert(count_in(task)); });
        return ticks;
    }

    LessonRecord read_record(const Field& field) {
        LessonRecord record;
        value(field, "outline", [&](const Field& outline) {
            record.outline = {read_text(need_key(outline, "title", R"("Carts")")),
                              count_in(need_key(outline, "tasks", "3")),
                              count_in(need_key(outline, "questions", "1")),
                              read_text(need_key(outline, "file", R"("")"))};
        });
        forgive([&] { read_optional(field, "finished", record.was_finished); });
        value(field, "ticks", [&](const Field&) { record.ticks = read_ticks(field, "ticks"); });
        const auto question = [](const std::string& key, const Field& place) {
            return count_in(place.at({key, place.json->line}));
        };
        members(field, "first_guesses", [&](const std::string& key, const Field& guess) {
            record.first_guesses.emplace(question(key, guess), read_first_guess(guess));
        });
        members(field, "guesses", [&](const std::string& key, const Field& guess) {
            record.guesses.emplace(question(key, guess), read_number(guess, either_way(infinity)));
        });
        return record;
    }

    /// Older releases kept one student's progress in three lists.
    void read_old_progress(const Field& root) {
        std::map<std::string, LessonRecord>& lessons = read_.students[""].lessons;
        const auto id_in = [](const Field& entry) {
            return read_text(need_key(entry, "lesson", R"("gjk")"));
        };
        items(root, "lessons_done", [&](const Field& id) { lessons[read_text(id)].was_finished = true; });
        items(root, "lesson_ticks",
              [&](const Field& entry) { lessons[id_in(entry)].ticks = read_ticks(entry, "tasks"); });
        items(root, "first_guesses", [&](const Field& entry) {
            lessons[id_in(entry)].first_guesses.emplace(count_in(need_key(entry, "question", "0")),
                                                        read_first_guess(entry));
        });
    }

    Preferences read_;
    std::vector<std::string> problems_;
};

std::string map_json(const auto& map, const auto& json_of) {
    std::vector<std::string> members;
    for (const auto& [key, value] : map) {
        members.push_back(to_json(fmt::to_string(key)) + ": " + json_of(value));
    }
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string path_json(const std::filesystem::path& path) { return to_json(path.string()); }

std::string record_json(const LessonRecord& record) {
    ObjectWriter members;
    if (const std::optional<LessonOutline>& outline = record.outline) {
        members.add_json("outline",
                         fmt::format(R"({{"title": {}, "tasks": {}, "questions": {}, "file": {}}})",
                                     to_json(outline->title), outline->tasks, outline->questions,
                                     path_json(outline->file)));
    }
    members.add_if("finished", record.was_finished);
    if (record.ticks) {
        members.add_json("ticks", fmt::format("[{}]", fmt::join(*record.ticks, ", ")));
    }
    members.add_json("first_guesses", map_json(record.first_guesses, first_guess_json));
    members.add_json("guesses", map_json(record.guesses, [](double guess) { return to_json(guess); }));
    return members.on_one_line();
}

Json settings_json(const Preferences& preferences) {
    ObjectWriter members;
    members.add("theme", theme_names.at(static_cast<std::size_t>(preferences.theme)));
    members.add("scale", preferences.scale);
    members.add_json("snap", fmt::to_string(preferences.snap));
    const auto [width, height, maximized] = preferences.window;
    members.add_json(
        "window", fmt::format(R"({{"width": {}, "height": {}, "maximized": {}}})", width, height, maximized));
    members.add_json("recent", list_json(preferences.recent, path_json));
    members.add_json("courses", list_json(preferences.courses, path_json));
    members.add("student", preferences.student);
    members.add_json("students", map_json(preferences.students, [](const Student& student) {
                         return fmt::format(R"({{"name": {}, "lessons": {}}})", to_json(student.name),
                                            map_json(student.lessons, record_json));
                     }));
    return parse_json(members.on_one_line(), settings_name);
}

} // namespace

SavedSettings parse_settings(std::string_view text) {
    return SettingsReader(parse_json(text, settings_name)).result();
}

std::string settings_text(const Preferences& preferences, std::string_view old_text) {
    Json file = parse_json(old_text, settings_name);
    remove_members(file, {"lessons_done", "lesson_ticks", "first_guesses"}); // They have moved to `students`.
    const Json understood = settings_json(SettingsReader(file).result().preferences);
    return json_text(with_changes(std::move(file), understood, settings_json(preferences))) + "\n";
}

FirstGuess read_first_guess(const Field& object) {
    FirstGuess first{read_text(need_key(object, "guess", R"("20 px")")),
                     read_flag(need_key(object, "right", "true"))};
    read_optional(object, "late", first.is_late);
    return first;
}

std::string first_guess_json(const FirstGuess& first) {
    return fmt::format(R"({{"guess": {}, "right": {}{}}})", to_json(first.words), first.is_right,
                       first.is_late ? R"(, "late": true)" : "");
}

} // namespace hitbox
