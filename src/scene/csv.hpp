// A run as a table for a spreadsheet, with a row for each step.
#pragma once

#include "scene/scene.hpp"

namespace hitbox {

/// A user's text as a cell, on one line, which no spreadsheet will take for a formula.
[[nodiscard]] std::string csv_text(std::string text);

/// The cell "COLUMN (NAME)". It never starts with the body's name, which a spreadsheet might take for a
/// formula.
[[nodiscard]] std::string csv_heading(std::string_view column, std::string_view name);

class CsvTable {
public:
    /// The `distance` column is for `pair`. Throws `InputError` if no spreadsheet could hold `rows`.
    CsvTable(const Scene& scene, std::optional<BodyPair> pair, std::int64_t rows);

    void add_row(const World& world);
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::optional<BodyPair> pair_;
    std::size_t bodies_; ///< How many bodies have columns of their own.
    std::string text_;
};

} // namespace hitbox
