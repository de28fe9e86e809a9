#include "explain/caption.hpp"

#include "explain/words.hpp"

namespace hitbox {

DrawList caption_of(const Working& working, double width, Theme theme) {
    constexpr double margin = 16;
    constexpr double font = 14;
    constexpr double line_height = 21;
    constexpr double between_rows = 26;
    const double room = std::max(width - 2 * margin, 3 * font);

    DrawList caption{.theme = theme};
    Vec2 pen{margin, 0};
    const auto write_lines = [&](const Text& text) {
        for (const Text& line : wrap(text, font, room)) {
            pen.y += line_height;
            caption.items.emplace_back(TextLine{line, {margin, pen.y}, font});
        }
        pen.x = infinity;
    };
    for (const Section& section : working) {
        write_lines(muted(section.heading));
        write_lines(section.remark);
        // Rows are short, so several share a line.
        for (const Row& row : section.rows) {
            Text text = dimmed(row.name) + "  " + row.value;
            if (row.holds) {
                text = text + " " + tick(*row.holds);
            }
            const double needed = text_width(text, font);
            if (pen.x + needed > margin + room) {
                write_lines(text);
                pen.x = margin;
            } else {
                caption.items.emplace_back(TextLine{text, pen, font});
            }
            pen.x += needed + between_rows;
        }
    }
    caption.items.emplace_back(Stroke{{{0, 0}, {width, 0}}, {Ink::control, 2}});
    caption.size = {width, working.empty() ? 0 : pen.y + line_height};
    return caption;
}

} // namespace hitbox
