// The widgets that only show something: text, explanations and pictures.
#include "ui/widgets.hpp"

#include <utility>

namespace hitbox {

float width_of(std::string_view words) {
    return ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

float width_of(const Text& text) {
    float width = 0;
    for (const Span& span : text.spans) {
        width += width_of(std::string_view(span.text));
    }
    return width;
}

void paint(Ui& ui, const Text& text, ImVec2 at) {
    for (const Span& span : text.spans) {
        ImGui::GetWindowDrawList()->AddText(at, ui.packed(span.ink), span.text.data(),
                                            span.text.data() + span.text.size());
        at.x += width_of(std::string_view(span.text));
    }
}

namespace {

void next_line() { ImGui::Dummy({1, ImGui::GetTextLineHeight() - 1}); }

/// Shows a row with its name on the left. The value goes on the right, or below if the two do not fit.
void show_row(Ui& ui, const FormulaRow& row) {
    const float tick_width = row.holds ? 20 : 0;
    const float room = ImGui::GetContentRegionAvail().x - tick_width;
    const float left = ImGui::GetCursorScreenPos().x;
    paint(ui, row.holds ? row.name : dimmed(row.name), ImGui::GetCursorScreenPos());
    if (!plain(row.name).empty() && width_of(row.name) + width_of(row.value) + 8 > room) {
        next_line();
    }
    if (row.holds) {
        paint(ui, tick(*row.holds), {left + room + 8, ImGui::GetCursorScreenPos().y});
    }
    constexpr float indent = 12;
    const bool fits = width_of(row.value) <= room;
    const std::vector<Text> lines =
        fits ? std::vector{row.value}
             : wrap_formula(row.value, ImGui::GetFontSize() * em_per_line, 0.97 * room - indent);
    for (const Text& line : lines) {
        paint(ui, line, {left + (fits ? room - width_of(line) : indent), ImGui::GetCursorScreenPos().y});
        next_line();
    }
    ui.screen.lines.push_back(plain(row.name + ": " + row.value));
}

/// The first column is set to the left, and the others to the right.
void show_table(Ui& ui, std::span<const std::vector<Text>> table) {
    ImGui::PushFont(nullptr, 15);
    const float column = 4.4F * ImGui::GetFontSize();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    for (const std::vector<Text>& line : table) {
        if (!plain(line.front()).starts_with(' ')) { // An indented line belongs to the heading above it.
            ImGui::Dummy({1, 3});
        }
        const ImVec2 left = ImGui::GetCursorScreenPos();
        std::string words = plain(line.front());
        paint(ui, line.front(), left);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const float right =
                left.x + ImGui::GetContentRegionAvail().x - column * static_cast<float>(line.size() - 1 - i);
            paint(ui, line[i], {right - width_of(line[i]), left.y});
            words += " | " + plain(line[i]);
        }
        next_line();
        ui.screen.lines.push_back(words);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::Spacing();
}

} // namespace

void pill(Ui& ui, const Text& words, Ink fill, Vec2 margin, Vec2 at, Vec2 anchor) {
    const double room = std::max(ImGui::GetWindowWidth() * 0.9, 40.0);
    const std::vector<Text> lines = wrap(words, ImGui::GetFontSize() * em_per_line, room);
    Vec2 sides = 2.0 * margin;
    for (const Text& line : lines) {
        sides = {std::max(sides.x, ImGui::CalcTextSize(plain(line).c_str()).x + 2 * margin.x),
                 sides.y + ImGui::GetFontSize()};
    }
    const Vec2 corner = at - anchor * sides;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + sides), ui.packed(fill), 6);
    Vec2 start = corner + margin;
    for (const Text& line : lines) {
        paint(ui, line, to_imgui(start));
        start.y += ImGui::GetFontSize();
    }
    ui.screen.lines.push_back(plain(words));
}

void heading(Ui& ui, std::string_view words) {
    ImGui::Dummy({1, 1});
    paragraph(ui, muted(std::string(words)), legible(small_font));
}

void rule() {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

void show_picture(Ui& ui, DrawList picture) {
    const Vec2 at = from_imgui(ImGui::GetCursorScreenPos());
    ImGui::Dummy(to_imgui(glm::max(picture.size, 0.0)));
    ui.screen.pictures.emplace_back(at, std::move(picture));
}

void text_line(Ui& ui, const Text& text, float font_size) {
    const Scope font = with_font(font_size);
    paint(ui, text, ImGui::GetCursorScreenPos());
    next_line();
    ui.screen.lines.push_back(plain(text));
}

std::vector<Text> wrap_to_panel(const Text& text) {
    // ImGui rounds each letter's width, so its lines run a little longer than `wrap` expects.
    const double room = std::max(ImGui::GetContentRegionAvail().x * 0.97, 40.0);
    return wrap(text, ImGui::GetFontSize() * em_per_line, room);
}

void paragraph(Ui& ui, const Text& text, float font_size) {
    const Scope font = with_font(font_size);
    for (const Text& line : wrap_to_panel(text)) {
        paint(ui, line, ImGui::GetCursorScreenPos());
        next_line();
    }
    ui.screen.lines.push_back(plain(text));
}

void note(Ui& ui, std::string words) { paragraph(ui, muted(std::move(words))); }

void show_explanation(Ui& ui, const Explanation& explanation) {
    for (const Section& section : explanation) {
        if (section.is_aside) {
            if (!fold(ui, section.heading, "")) {
                continue;
            }
        } else if (section.verdict) {
            text_line(ui, inked(*section.verdict, "● " + section.heading), title_font);
        } else if (!section.heading.empty()) {
            heading(ui, section.heading);
        } else if (&section != &explanation.front()) {
            ImGui::Spacing();
        }
        if (!section.remark.spans.empty()) {
            paragraph(ui, dimmed(section.remark));
        }
        if (!section.table.empty()) {
            show_table(ui, section.table);
        }
        for (const FormulaRow& row : section.rows) {
            show_row(ui, row);
        }
    }
}

} // namespace hitbox
