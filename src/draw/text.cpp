#include "draw/text.hpp"

#include "base/data_folder.hpp"
#include "base/unicode.hpp"
#include "draw/font.hpp"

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

/// Greedy word wrap: how many letters go on the first line, which takes as many whole words as fit.
std::size_t first_line_length(std::span<const Letter> letters, double size, double width) {
    std::size_t last_word_end = 0;
    double ems = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (letters[i].bytes == "\n") {
            return i;
        }
        if (i > 0 && letters[i].bytes == " " && letters[i - 1].bytes != " ") {
            last_word_end = i;
        }
        ems += letters[i].advance;
        // A line always takes one letter, or a narrow width would never use up the text.
        if (i > 0 && ems * size > width) {
            return last_word_end > 0 ? last_word_end : i;
        }
    }
    return letters.size();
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
    const std::vector<Letter> letters = letters_of(text);
    std::vector<Text> lines;
    for (std::span<const Letter> rest = letters; !rest.empty();) {
        const std::size_t length = first_line_length(rest, size, width);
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

} // namespace hitbox
