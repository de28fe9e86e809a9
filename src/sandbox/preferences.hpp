// What Hitbox remembers from one start to the next.
#pragma once

#include "draw/palette.hpp"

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

struct Preferences {
    Theme theme = Theme::dark;
    double scale = 1; ///< How much the interface is magnified.
    bool snap = false;
    std::vector<std::filesystem::path> recent; ///< The files opened lately, newest first.
    std::set<std::string> lessons_done;
    /// The ticked tasks of each lesson that is under way, which may be a finished lesson begun again.
    std::map<std::string, std::set<std::size_t>> lesson_ticks;
    bool operator==(const Preferences&) const = default;
};

void add_recent_file(Preferences& preferences, const std::filesystem::path& path);

/// Throws `InputError` if the file is bad. Keys that it does not know are a newer Hitbox's, and are ignored.
[[nodiscard]] Preferences read_preferences(const std::filesystem::path& path);

[[nodiscard]] std::string to_json(const Preferences& preferences);

} // namespace hitbox
