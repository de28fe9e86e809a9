// An explanation is a piece of worked arithmetic: sections of named values, ready for a panel or a page.
#pragma once

#include "draw/text.hpp"
#include "explain/snapshot.hpp"

#include <optional>
#include <vector>

namespace hitbox {

/// The name says in words what the value is, and is never one side of an equation. The value is a number with
/// its unit, or a whole equation. So "name: value" is true however the two are laid out.
struct FormulaRow {
    Text name;
    Text value;
    std::optional<bool> holds; ///< If the row is a test, whether it gets a tick or a cross.
};

struct Section {
    std::string heading;
    std::vector<FormulaRow> rows;
    Text remark;           ///< A sentence between the heading and the rows.
    bool is_aside = false; ///< A panel keeps an aside folded until it is asked for. A caption leaves it out.
    std::optional<Ink> verdict; ///< If set, the heading is the answer, and is written large in this colour.
    /// Comes before the rows. Its first line holds the headings, and its first column the names of the lines.
    std::vector<std::vector<Text>> table;
};

[[nodiscard]] inline Section aside(std::string heading, Section section) {
    section.heading = std::move(heading);
    section.is_aside = true;
    return section;
}

using Explanation = std::vector<Section>;

/// The Why tab: the verdict with the test that decided it, then the result, and then the asides.
[[nodiscard]] Explanation why(const ChosenPair& pair);

/// The same for the snapshot's pair, with a note if a rule decides, or the solver acts on another normal.
[[nodiscard]] Explanation why(const Snapshot& snapshot);

} // namespace hitbox
