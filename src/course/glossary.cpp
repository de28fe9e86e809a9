#include "course/glossary.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <sstream>

namespace hitbox {

Glossary parse_glossary(const std::string& markdown) {
    Glossary glossary;
    std::istringstream rows(markdown.substr(std::min(markdown.find("|---"), markdown.size())));
    std::string row;
    std::getline(rows, row); // This is the rule under the table's head.
    while (std::getline(rows, row) && row.starts_with('|')) {
        std::istringstream cells(row.substr(1));
        std::string names;
        std::string meaning;
        std::getline(std::getline(cells, names, '|'), meaning, '|');
        std::istringstream list(names);
        for (std::string name; std::getline(list, name, ',');) {
            glossary.push_back({lower_case(trimmed(name)), std::string(trimmed(meaning))});
        }
    }
    std::ranges::stable_sort(glossary, std::greater{},
                             [](const GlossaryTerm& term) { return term.name.size(); });
    return glossary;
}

std::vector<Mention> find_terms(const Glossary& glossary, std::string_view text) {
    std::string rest = lower_case(text);
    const auto is_letter = [&](std::size_t at) {
        return at < rest.size() && rest[at] >= 'a' && rest[at] <= 'z';
    };
    std::vector<Mention> mentions;
    for (const GlossaryTerm& term : glossary) {
        for (std::size_t at = rest.find(term.name); at < rest.size(); at = rest.find(term.name, at + 1)) {
            const std::size_t end = at + term.name.size() + (rest[at + term.name.size()] == 's' ? 1 : 0);
            if (is_letter(at - 1) || is_letter(end)) {
                continue;
            }
            if (mentions.empty() || mentions.back().term != &term) {
                mentions.push_back({&term, at, end});
            }
            rest.replace(at, end - at, end - at, ' '); // No shorter term may be found inside this one.
        }
    }
    return mentions;
}

} // namespace hitbox
