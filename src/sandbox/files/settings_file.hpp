// Reading and writing the preferences as settings.json, which older and newer releases of Hitbox share.
#pragma once

#include "sandbox/preferences.hpp"
#include "scene/json_field.hpp"

namespace hitbox {

struct SavedSettings {
    Preferences preferences;
    std::vector<std::string> problems; ///< Each names a bad value, which has its default instead.
};

/// Throws `InputError` only if the text is not a JSON object.
[[nodiscard]] SavedSettings parse_settings(std::string_view text);

/// The text that replaces `old_text`. Unknown keys and values stay, since they may be a newer Hitbox's.
[[nodiscard]] std::string settings_text(const Preferences& preferences, std::string_view old_text = "{}");

// A first guess is written in the same way in a hand-in.
[[nodiscard]] FirstGuess read_first_guess(const Field& object);
[[nodiscard]] std::string first_guess_json(const FirstGuess& first);

} // namespace hitbox
