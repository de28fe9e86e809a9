// What Hitbox remembers from one start to the next.
#pragma once

#include "draw/palette.hpp"
#include "scene/json_field.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hitbox {

/// The names in the settings file, in the order of `Theme`.
inline constexpr auto theme_names = std::to_array<std::string_view>({"dark", "light"});

inline constexpr double least_interface_scale = 0.75;
inline constexpr double most_interface_scale = 2;

struct WindowSize {
    // These are the lengths on a desktop at 100%, while the window is not maximized.
    int width = 1280;
    int height = 720;
    bool maximized = false;
    bool operator==(const WindowSize&) const = default;
};

/// A lesson's id, and the index of one of its questions.
using QuestionId = std::pair<std::string, std::size_t>;

/// What the learner said before seeing a question's answer.
struct FirstGuess {
    std::string words; ///< Such as "20 px". Empty if the answer was seen with no guess made.
    bool is_right = false;
    bool operator==(const FirstGuess&) const = default;
};

/// Reads the keys `guess` and `right`.
[[nodiscard]] FirstGuess read_first_guess(const Field& object);

/// A new field needs a line in `merged`, or two windows will overwrite each other's value.
struct Preferences {
    Theme theme = Theme::dark;
    double scale = 1; ///< How much the interface is magnified.
    bool snap = false;
    std::vector<std::filesystem::path> recent; ///< The files opened lately, newest first.
    std::set<std::string> lessons_done;
    /// The ticked tasks of each lesson that is under way, which may be a finished lesson begun again.
    std::map<std::string, std::set<std::size_t>> lesson_ticks;
    WindowSize window;
    std::map<QuestionId, FirstGuess> first_guesses;
    std::set<std::filesystem::path> courses; ///< The folders of lessons that have joined the menu.
    bool operator==(const Preferences&) const = default;
};

void add_recent_file(Preferences& preferences, const std::filesystem::path& path);

/// A three-way merge, for windows that share one settings file. Returns `theirs` with the changes that one
/// window has made in going from `base` to `mine`.
[[nodiscard]] Preferences merged(const Preferences& base, const Preferences& mine, const Preferences& theirs);

/// Throws `InputError` if the file is bad. Keys that it does not know are a newer Hitbox's, and are ignored.
[[nodiscard]] Preferences read_preferences(const std::filesystem::path& path);

[[nodiscard]] std::string to_json(const Preferences& preferences);

} // namespace hitbox
