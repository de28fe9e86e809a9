// Parsing has three stages: `to_utf8` decodes the bytes, `to_strict_json` removes the liberties that people
// take, and nlohmann's SAX parser reports each value to a `TreeBuilder`.
#include "scene/json.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/object_writer.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace hitbox {
namespace {

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t end = 0; (end = text.find('\r')) != std::string_view::npos;) {
        plain.append(text, 0, end) += '\n';
        text.remove_prefix(text.substr(end).starts_with("\r\n") ? end + 2 : end + 1);
    }
    plain += text;
    return plain;
}

/// The comment, string, word, run of digits or single character that `rest` starts with.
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
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    while (end < rest.size() &&
           (is_letter(rest[0]) ? is_letter(rest[end]) : is_digit(rest[0]) && is_digit(rest[end]))) {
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

/// Turns JSON as people write it into strict JSON, and keeps the line numbers. Comments, trailing commas
/// and no-break spaces are removed. Every line end becomes \n. The words true, false and null are put in
/// lower case. A lone backslash in a sprite's path becomes a slash.
std::string to_strict_json(std::string_view utf8) {
    const std::string text = with_plain_line_ends(utf8);
    std::string strict;
    strict.reserve(text.size());
    std::string_view last; // The latest token that is neither white space nor a comment.
    std::string_view before_last;
    std::size_t last_place = 0; // Where `last` is in `strict`.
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

/// The likely cure for a syntax error, from the library's complaint and the text read so far.
std::string_view cure(std::string_view complaint, std::string_view read) {
    const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    if (says("unexpected end of input") || says("missing closing quote")) {
        return "the text stops too soon; is it cut short, or is a closing bracket or quote missing?";
    }
    if (says("number overflow")) {
        return "this number is far too large; use a smaller one";
    }
    if (says("control character")) {
        return "text must close its quotes on the same line; write a line break as \\n and a tab as \\t";
    }
    if (says("invalid string")) {
        return "write a backslash inside quotes as \\\\";
    }
    if (says("unexpected number literal; expected string")) {
        return "a number stands where a key should; write decimals with a point, as in 2.5";
    }
    if (read.ends_with('/')) {
        return "write a fraction as a decimal, and a comment as // ... or /* ... */";
    }
    if (says("expected end of input")) {
        return "there is more after the closing bracket; remove it";
    }
    if (says("invalid number") || read.ends_with('.') || read.ends_with('+')) {
        return "write numbers like 2, -0.5 or 1e6";
    }
    if (read.ends_with('`')) {
        return "remove the backticks of Markdown";
    }
    if (says("invalid literal")) {
        return "put keys and text in straight double quotes (\"), and write numbers in digits with no unit";
    }
    if (says("expected ':'")) {
        return "put a colon after the key";
    }
    if (says("expected ']'") || says("expected '}'")) {
        return "a comma or a closing bracket is missing here or just before";
    }
    return "a key or a value is missing, or there is a comma or a bracket too many";
}

/// Builds the tree from the events of the library's parser. Limits are checked on the way,
/// before the memory is spent.
class TreeBuilder {
public:
    TreeBuilder(const std::string& text, std::string_view file, std::size_t first_line,
                std::size_t longest_list)
        : text_(text), stream_(text), file_(file), longest_list_(longest_list), line_(first_line) {}

    Json build() {
        nlohmann::json::sax_parse(stream_, this);
        return std::move(root_);
    }

    bool null() { return add(std::monostate{}); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*written*/) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }
    bool start_array(std::size_t /*unknown size*/) { return open(Json::List{}); }
    bool start_object(std::size_t /*unknown size*/) { return open(Json::Members{}); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }

    bool key(const std::string& name) {
        auto& members = std::get<Json::Members>(open_.back().value);
        if (members.size() == limit::keys) {
            refuse_here(fmt::format("this object has more than {} keys; remove some", limit::keys));
        }
        members.push_back({.key = name});
        return true;
    }

    bool parse_error(std::size_t place, const std::string& /*token*/, const std::exception& error) {
        // Blank lines after a text that stops too soon are not where the mistake is.
        const std::size_t end = std::min(place, text_.find_last_not_of(" \t\n") + 1);
        const std::string_view read = text_.substr(0, end);
        line_ -= std::ranges::count(text_.substr(0, counted_), '\n');
        line_ += std::ranges::count(read.substr(0, end - 1), '\n');
        const std::string nearby = whole_characters(end - std::min<std::size_t>(end, 30), end + 10, end - 1);
        refuse_at(file_, line_,
                  fmt::format("near {}: {}", excerpt(trimmed(nearby)), cure(error.what(), read)));
    }

private:
    /// The text between two places, kept to the line of the character at `focus`.
    [[nodiscard]] std::string whole_characters(std::size_t from, std::size_t to, std::size_t focus) const {
        from = std::max(from, focus == 0 ? 0 : text_.rfind('\n', focus - 1) + 1);
        to = std::min({to, text_.find('\n', focus), text_.size()});
        from = character_boundary(text_, from);
        return std::string(text_.substr(from, character_boundary(text_, to) - from));
    }

    /// The line of the token just read. The parser reads one character past a number, which does not count.
    std::size_t line() {
        const std::size_t read = text_.size() - std::max<std::streamsize>(stream_.rdbuf()->in_avail(), 0);
        for (; counted_ + 1 < read; ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    [[noreturn]] void refuse_here(std::string_view problem) { refuse_at(file_, line(), problem); }

    bool add(Json::Value value) { return attach({std::move(value), line()}); }

    bool open(Json::Value empty) {
        if (open_.size() == limit::nesting) {
            refuse_here(
                fmt::format("brackets are nested more than {} deep; remove the extra ones", limit::nesting));
        }
        open_.push_back({std::move(empty), line()});
        return true;
    }

    bool close() {
        Json finished = std::move(open_.back());
        open_.pop_back();
        return attach(std::move(finished));
    }

    bool attach(Json json) {
        if (++values_ > limit::values) {
            refuse_here(fmt::format("there are more than {} values; remove some", limit::values));
        }
        if (open_.empty()) {
            root_ = std::move(json);
        } else if (auto* list = std::get_if<Json::List>(&open_.back().value)) {
            if (list->size() == longest_list_) {
                refuse_at(file_, open_.back().line,
                          fmt::format("this list is too long; the limits are {} bodies, {} vertices, and {} "
                                      "items in any list",
                                      limit::bodies, limit::vertices, longest_list_));
            }
            list->push_back(std::move(json));
        } else {
            std::get<Json::Members>(open_.back().value).back().json = std::move(json);
        }
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::string_view file_;
    std::size_t longest_list_;
    std::size_t line_;
    std::size_t counted_ = 0; ///< How much of the text `line_` accounts for.
    std::size_t values_ = 0;
    std::vector<Json> open_; ///< The lists and objects that have begun and not yet ended.
    Json root_;
};

} // namespace

Json parse_json(std::string_view bytes, std::string_view file, std::size_t first_line,
                std::size_t longest_list) {
    const std::string text = to_strict_json(to_utf8(bytes));
    if (text.find('\0') != std::string::npos) {
        refuse_at(file, first_line, "this is not text; write JSON, and save it as UTF-8");
    }
    if (trimmed(text).empty()) {
        refuse_at(file, first_line, "it is empty; write a JSON object, in { and }");
    }
    return TreeBuilder(text, file, first_line, longest_list).build();
}

void refuse_at(std::string_view file, std::size_t line, std::string_view problem) {
    throw InputError(fmt::format("{}, line {}: {}", file, line, problem));
}

std::string to_json(double number, std::optional<int> decimals) {
    if (decimals) {
        const double scale = std::pow(10.0, *decimals);
        number = std::round(number * scale) / scale;
    }
    return std::isfinite(number) ? fmt::to_string(number == 0 ? 0.0 : number) : "null";
}

std::string to_json(Vec2 pair, std::optional<int> decimals) {
    return fmt::format("[{}, {}]", to_json(pair.x, decimals), to_json(pair.y, decimals));
}

std::string to_json(std::span<const Vec2> pairs, std::optional<int> decimals) {
    return list_json(pairs, [&](Vec2 pair) { return to_json(pair, decimals); });
}

std::string to_json(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace hitbox
