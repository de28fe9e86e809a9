// An explanation is a piece of worked arithmetic: sections of named values, ready for a panel or a page.
#pragma once

#include "draw/text.hpp"
#include "explain/snapshot.hpp"

#include <optional>
#include <vector>

namespace hitbox {

struct FormulaRow {
    Text name;
    Text value;
    std::optional<bool> holds; ///< If the row is a test, whether it gets a tick or a cross.
};

struct Section {
    std::string heading;
    std::vector<FormulaRow> rows;
    Text remark; ///< A sentence under the rows.
};

using Explanation = std::vector<Section>;

/// The Why tab: the test that decided whether the pair intersects, with its numbers, and then the result.
[[nodiscard]] Explanation why(const ChosenPair& pair);

} // namespace hitbox
