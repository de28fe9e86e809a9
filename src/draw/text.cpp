#include "draw/text.hpp"

#include "base/unicode.hpp"
#include "draw/font.hpp"
#include "platform/data_folder.hpp"

#include <algorithm>
#include <span>

namespace hitbox {
namespace {

double advance_of(char32_t character) {
    static const Font font(data_folder() / "DejaVuSans.ttf");
    return font.advance(character);
}

struct Letter {
    std::string_view bytes;
    Ink ink = Ink::text;
    double advance = 0; ///< How far the pen moves, in ems.
};

std::vector<Letter> letters_of(const Text& text) {
    std::vector<Letter> letters;
    for (const Span& span : text.spans) {
        for (std::string_view rest = span.text; !rest.empty();) {
            const std::string_view before = rest;
            const double advance = advance_of(take_character(rest));
            letters.push_back({before.substr(0, before.size() - rest.size()), span.ink, advance});
        }
    }
    return letters;
}

Text text_of(std::span<const Letter> letters) {
    Text text;
    for (const Letter& letter : letters) {
        if (text.spans.empty() || text.spans.back().ink != letter.ink) {
            text.spans.push_back({"", letter.ink});
        }
        text.spans.back().text += letter.bytes;
    }
    return text;
}

/// How good a place a space is for a line break, from the worst to the best.
enum class Break : std::uint8_t { inside_term, between_terms, before_relation };

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool starts_with_unit(std::span<const Letter> letters) {
    std::string word;
    for (std::size_t i = 0; i < letters.size() && !is_among(letters[i].bytes, {" ", ",", ".", ":"}); ++i) {
        word += letters[i].bytes;
    }
    return is_among(word, {"s", "m", "J"}) || word.starts_with("m/s") || word.starts_with("px") ||
           word.starts_with("kg");
}

/// Judges the space that follows the letter `before`, and is followed by the letters `after`.
Break judge_break(std::string_view before, std::span<const Letter> after, bool is_formula) {
    const std::string_view next = after.empty() ? "" : after.front().bytes;
    if (is_among(next, {"=", "≤", "<", "→"})) {
        return is_formula ? Break::before_relation : Break::inside_term;
    }
    const bool joined = is_among(before, {"=", "≤", "<", "→", "+", "−", "×", "/"}) ||
                        is_among(next, {"×", "/"}) || starts_with_unit(after) ||
                        (is_formula && before == ")" && !is_among(next, {"+", "−"}));
    return joined ? Break::inside_term : Break::between_terms;
}

/// Greedy word wrap: how many letters go on the first line. Of the best breaks that fit, it takes the last.
std::size_t first_line_length(std::span<const Letter> letters, double size, double width, bool is_formula) {
    std::size_t line_end = 0;
    Break best = Break::inside_term;
    int open_brackets = 0;
    double ems = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const std::string_view letter = letters[i].bytes;
        if (letter == "\n") {
            return i;
        }
        open_brackets += letter == "(" ? 1 : (letter == ")" ? -1 : 0);
        if (i > 0 && letter == " " && letters[i - 1].bytes != " ") {
            const Break here = open_brackets > 0
                                   ? Break::inside_term
                                   : judge_break(letters[i - 1].bytes, letters.subspan(i + 1), is_formula);
            // A line such as "j" by itself would be no use, so the first sign stays with its symbol.
            if (here >= best && (here != Break::before_relation || i > 2)) {
                best = here;
                line_end = i;
            }
        }
        ems += letters[i].advance;
        // A line always takes one letter, or a narrow width would never use up the text.
        if (i > 0 && ems * size > width) {
            return line_end > 0 ? line_end : i;
        }
    }
    return letters.size();
}

std::vector<Text> break_into_lines(const Text& text, double size, double width, bool is_formula) {
    const std::vector<Letter> letters = letters_of(text);
    std::vector<Text> lines;
    for (std::span<const Letter> rest = letters; !rest.empty();) {
        const std::size_t length = first_line_length(rest, size, width, is_formula);
        lines.push_back(text_of(rest.first(length)));
        rest = rest.subspan(length);
        while (!rest.empty() && rest.front().bytes == " ") {
            rest = rest.subspan(1);
        }
        if (!rest.empty() && rest.front().bytes == "\n") {
            rest = rest.subspan(1);
        }
    }
    return lines;
}

} // namespace

Text inked(Ink ink, std::string words) {
    Text text;
    text.spans.push_back({std::move(words), ink});
    return text;
}

Text operator+(Text left, const Text& right) {
    left.spans.insert(left.spans.end(), right.spans.begin(), right.spans.end());
    return left;
}

std::string plain(const Text& text) {
    std::string words;
    for (const Span& span : text.spans) {
        words += span.text;
    }
    return words;
}

double text_width(const Text& text, double size) {
    double ems = 0;
    for (const Span& span : text.spans) {
        for (std::string_view rest = span.text; !rest.empty();) {
            ems += advance_of(take_character(rest));
        }
    }
    return ems * size;
}

std::vector<Text> wrap(const Text& text, double size, double width) {
    return break_into_lines(text, size, width, false);
}

std::vector<Text> wrap_formula(const Text& formula, double size, double width) {
    return break_into_lines(formula, size, width, true);
}

} // namespace hitbox
