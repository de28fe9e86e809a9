// A piece of worked arithmetic, ready for a panel or a page.
#pragma once

#include "draw/text.hpp"

#include <optional>
#include <vector>

namespace hitbox {

struct Row {
    Text name;
    Text value;
    std::optional<bool> holds; ///< For a test: a tick or a cross.
};

struct Section {
    std::string heading;
    std::vector<Row> rows;
    Text remark; ///< A sentence under the rows.
};

using Working = std::vector<Section>;

} // namespace hitbox
