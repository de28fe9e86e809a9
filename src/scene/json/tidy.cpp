#include "scene/json/tidy.hpp"

#include "scene/words.hpp"

#include <algorithm>

namespace hitbox {
namespace {

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) {
            plain += text[i] == '\r' ? '\n' : text[i];
        }
    }
    return plain;
}

/// The comment, string, word or single character that `rest` starts with.
std::string_view next_token(std::string_view rest) {
    if (rest.starts_with("//")) {
        return rest.substr(0, rest.find('\n'));
    }
    if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        return end == std::string_view::npos ? rest : rest.substr(0, end + 2);
    }
    std::size_t end = 1;
    if (rest[0] == '"') {
        while (end < rest.size() && rest[end] != '"') {
            end += rest[end] == '\\' ? 2 : 1;
        }
        return rest.substr(0, end + 1);
    }
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    while (is_letter(rest[0]) && end < rest.size() && is_letter(rest[end])) {
        ++end;
    }
    return rest.substr(0, rest.starts_with("\u00A0") ? 2 : end);
}

/// In "art\tank.png", pasted from Windows, \t is not a tab.
std::string with_slashes(std::string_view token) {
    std::string path(token);
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        if (path[i] != '\\') {
            continue;
        }
        const char next = path[i + 1];
        const bool is_code = next == 'u' && path.find_first_not_of("0123456789abcdefABCDEF", i + 2) >= i + 6;
        if (next == '\\' || next == '/' || next == '"' || is_code) {
            ++i;
        } else {
            path[i] = '/';
        }
    }
    return path;
}

} // namespace

std::string tidy_json(std::string_view utf8) {
    const std::string text = with_plain_line_ends(utf8);
    std::string strict;
    strict.reserve(text.size());
    std::string_view last; // The last two tokens that mean something,
    std::string_view before_last;
    std::size_t last_place = 0; // and where the last one went.
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view token = next_token(rest);
        rest.remove_prefix(token.size());
        // A comment that is never closed stays, for the parser to refuse.
        if (token.starts_with("//") || (token.starts_with("/*") && token.substr(2).ends_with("*/")) ||
            token == "\u00A0") {
            strict.append(std::ranges::count(token, '\n'), '\n') += ' ';
            continue;
        }
        if (token == " " || token == "\n" || token == "\t") {
            strict += token;
            continue;
        }
        if ((token == "]" || token == "}") && last == "," && before_last != "[" && before_last != "{") {
            strict[last_place] = ' ';
        }
        last_place = strict.size();
        if (token[0] == '"' && last == ":" && same_word(before_last, "\"sprite\"")) {
            strict += with_slashes(token);
        } else if (same_word(token, "true") || same_word(token, "false") || same_word(token, "null")) {
            strict += lower_case(token);
        } else {
            strict += token;
        }
        before_last = last;
        last = token;
    }
    return strict;
}

} // namespace hitbox
