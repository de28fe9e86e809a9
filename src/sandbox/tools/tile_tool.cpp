// Painting a tile map with the mouse. The map grows to take a tile that is painted outside it.
#include "sandbox/handlers.hpp"
#include "sandbox/tools/handles.hpp"

#include <stdexcept>

namespace hitbox {
namespace {

/// Gives the rows room for a cell, and returns how many columns and rows were added before the old ones.
Cell make_room(std::vector<std::string>& rows, Cell cell) {
    const Cell before = glm::max(-cell, 0);
    const Cell counts = glm::max(Cell(rows.front().size(), rows.size()), cell + 1) + before;
    rows.insert(rows.begin(), before.y, "");
    rows.resize(counts.y);
    for (std::string& row : rows) {
        row.insert(0, before.x, tile_letters[0]);
        row.resize(counts.x, tile_letters[0]);
    }
    return before;
}

} // namespace

void paint_tiles(Editor& editor, Vec2 from, Vec2 to) {
    const Body& body = editor.sandbox.selected_body();
    const auto& map = std::get<TileMap>(body.shape.form);
    const Vec2 first = cell_under(body, from);
    const Vec2 last = cell_under(body, to);
    const Tile brush = editor.selection.brush;
    const Vec2 spanned =
        glm::max(glm::max(first, last) + 1.0, Vec2(map.counts())) - glm::min(glm::min(first, last), 0.0);
    if (spanned.x * spanned.y > limit::cells) {
        editor.tell("That is too far out: a map has at most 4 million cells.");
        return;
    }

    // A quick drag skips cells, so paint the whole line between the pointer's two places.
    std::vector<Cell> cells;
    const int steps =
        static_cast<int>(std::max({std::abs(last.x - first.x), std::abs(last.y - first.y), 1.0}));
    for (int i = 0; i <= steps; ++i) {
        if (const Cell cell(glm::round(glm::mix(first, last, 1.0 * i / steps))); map.at(cell) != brush) {
            cells.push_back(cell);
        }
    }
    if (cells.empty()) {
        return;
    }
    std::vector<std::string> rows = map.rows();
    Cell added = make_room(rows, cells.front());
    added += make_room(rows, cells.back() + added);
    for (const Cell cell : cells) {
        rows[cell.y + added.y][cell.x + added.x] = tile_letters[static_cast<std::size_t>(brush)];
    }
    const Vec2 offset = body.shape.offset - rotate(rotation(body.shape.tilt), Vec2(added) * map.tile_size());
    try {
        handle_undoably(editor, command::SetShape{{TileMap(map.tile_size(), rows), offset, body.shape.tilt}});
    } catch (const std::invalid_argument&) {
        editor.tell("A map keeps at least one tile. To remove it, press Esc and then Delete.");
    }
}

} // namespace hitbox
