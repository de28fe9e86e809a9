// The terms that a lesson explains on hover. Their one source is the first table of docs/glossary.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

struct GlossaryTerm {
    std::string name; ///< The name is in lower case.
    std::string meaning;
};

/// The longest names come first, so that "AABB tree" is found before "AABB".
using Glossary = std::vector<GlossaryTerm>;

/// Reads the rows "| Name, other name | Meaning | ..." of the page's first table.
[[nodiscard]] Glossary parse_glossary(const std::string& markdown);

/// A term, and the bytes of a text that name it.
struct Mention {
    const GlossaryTerm* term = nullptr;
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Finds where each term first stands in the text as a whole word, in any letter case, singular or plural.
[[nodiscard]] std::vector<Mention> find_terms(const Glossary& glossary, std::string_view text);

} // namespace hitbox
