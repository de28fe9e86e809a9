#include "ui/widgets.hpp"

#include "explain/words.hpp"

#include <imgui_stdlib.h>

#include <cmath>

namespace hitbox {
namespace {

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

/// Straight onto the draw list, so that nothing in the words is taken for a format or an id.
void paint(Ui& ui, const Text& text, ImVec2 at) {
    for (const Span& span : text.spans) {
        ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(ui.color(span.ink)), span.text.data(),
                                            span.text.data() + span.text.size());
        at.x += width_of(std::string_view(span.text));
    }
}

void next_line() { ImGui::Dummy({1, ImGui::GetTextLineHeight() - 1}); }

/// The name on the left and the value on the right, or under it if the two do not fit.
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
    const std::vector<Text> lines = width_of(row.value) <= room
                                        ? std::vector{row.value}
                                        : wrap(row.value, ImGui::GetFontSize() * em_per_line, room - 6);
    for (const Text& line : lines) {
        paint(ui, line, {left + room - width_of(line), ImGui::GetCursorScreenPos().y});
        next_line();
    }
    ui.screen.lines.push_back(plain(row.name + ": " + row.value));
}

} // namespace

void describe(Ui& ui, std::string_view name, std::string_view tip) {
    if (ImGui::IsItemVisible()) {
        ui.screen.places[std::string(name)] = {from_imgui(ImGui::GetItemRectMin()),
                                               from_imgui(ImGui::GetItemRectMax())};
    }
    // Whoever has just clicked a control knows what it does.
    const bool just_used =
        contains({from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())},
                 from_imgui(ImGui::GetIO().MouseClickedPos[0]));
    if (!tip.empty() && !just_used && ImGui::BeginItemTooltip()) {
        ImGui::PushTextWrapPos(320);
        ImGui::TextUnformatted(tip.data(), tip.data() + tip.size());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool button(Ui& ui, std::string_view name, std::string_view tip, const ButtonLook& look) {
    const std::string_view label = look.label.empty() ? name : look.label;
    const float width = look.width > 0 ? look.width : width_of(label) + 2 * ImGui::GetStyle().FramePadding.x;
    if (look.lit) {
        ImGui::PushStyleColor(ImGuiCol_Button, ui.color(look.ink));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ui.color(look.ink, 0.88F));
        ImGui::PushStyleColor(ImGuiCol_ButtonActive, ui.color(look.ink, 0.76F));
    }
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool clicked = ImGui::Button("##button", {width, ImGui::GetFrameHeight()});
    ImGui::PopID();
    ImGui::PopStyleColor(look.lit ? 3 : 0);

    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::PushClipRect(corner, ImGui::GetItemRectMax(), true);
    paint(ui, inked(look.lit ? Ink::canvas : Ink::text, std::string(label)),
          {corner.x + std::max((width - width_of(label)) / 2, 2.0F),
           corner.y + ImGui::GetStyle().FramePadding.y});
    ImGui::PopClipRect();
    describe(ui, name, tip);
    return clicked;
}

std::optional<std::size_t> choice_row(Ui& ui, std::span<const Option> options, std::size_t current, Ink ink) {
    // Each gets the width of its name, and an equal share of what is left.
    const auto count = static_cast<int>(options.size());
    float padding = share_of_line(count);
    for (const Option& option : options) {
        padding -= width_of(std::string_view(option.name)) / static_cast<float>(count);
    }
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine();
        }
        const auto [name, tip] = options[i];
        if (button(ui, name, tip,
                   {std::floor(width_of(std::string_view(name)) + padding), i == current, ink})) {
            clicked = i;
        }
    }
    return clicked;
}

bool begin_menu(Ui& ui, std::string_view name, std::string_view tip, const ButtonLook& look) {
    const std::string id(name);
    if (button(ui, name, tip, look)) {
        ImGui::OpenPopup(id.c_str());
        ImGui::SetNextWindowPos(
            {std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - look.list_width),
             ImGui::GetItemRectMax().y + 3});
    }
    const bool open = ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
    if (open && ImGui::IsKeyPressed(ImGuiKey_Escape) && !ImGui::GetIO().WantTextInput) {
        ImGui::CloseCurrentPopup();
    }
    return open;
}

bool menu_item(Ui& ui, const std::string& name, const char* shortcut, bool ticked, bool enabled) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {16, 8});
    // ImGui would cut a label short at "##", and a file's name may have that in it.
    std::string label = name;
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) {
        label.insert(++at, "\u200B");
    }
    const bool clicked = ImGui::MenuItem(label.c_str(), shortcut, ticked, enabled);
    ImGui::PopStyleVar();
    describe(ui, "menu/" + name, "");
    return clicked;
}

bool checkbox(Ui& ui, const char* name, bool on, std::string_view tip) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, 1});
    const bool clicked = ImGui::Checkbox(name, &on);
    ImGui::PopStyleVar();
    describe(ui, name, tip);
    return clicked;
}

bool radio(Ui& ui, const char* name, bool on, std::string_view tip) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, 1});
    const bool clicked = ImGui::RadioButton(name, on);
    ImGui::PopStyleVar();
    describe(ui, name, tip);
    return clicked;
}

bool text_field(Ui& ui, const char* name, std::string& text, std::string_view tip, float lines) {
    const std::string id = std::string("##") + name;
    ImGui::SetNextItemWidth(share_of_line(1));
    const bool changed =
        lines > 1
            ? ImGui::InputTextMultiline(id.c_str(), &text,
                                        {share_of_line(1), lines * ImGui::GetTextLineHeightWithSpacing()},
                                        ImGuiInputTextFlags_WordWrap)
            : ImGui::InputTextWithHint(id.c_str(), name, &text);
    describe(ui, name, tip);
    return changed;
}

void begin_part(const char* name, float height) {
    ImGui::BeginChild(name, {0, height}, ImGuiChildFlags_NavFlattened);
}

float share_of_line(int count) {
    const auto n = static_cast<float>(count);
    return std::max((ImGui::GetContentRegionAvail().x - (n - 1) * ImGui::GetStyle().ItemSpacing.x) / n, 1.0F);
}

void heading(Ui& ui, std::string_view words) {
    ImGui::Dummy({1, 1});
    ImGui::PushFont(nullptr, small_font);
    paragraph(ui, muted(std::string(words)));
    ImGui::PopFont();
}

void rule() {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

void text_line(Ui& ui, const Text& text) {
    paint(ui, text, ImGui::GetCursorScreenPos());
    next_line();
    ui.screen.lines.push_back(plain(text));
}

void paragraph(Ui& ui, const Text& text) {
    // ImGui rounds each letter's width, so its lines run a little longer than `wrap` expects.
    const double room = std::max(ImGui::GetContentRegionAvail().x * 0.97, 40.0);
    for (const Text& line : wrap(text, ImGui::GetFontSize() * em_per_line, room)) {
        paint(ui, line, ImGui::GetCursorScreenPos());
        next_line();
    }
    ui.screen.lines.push_back(plain(text));
}

void show_explanation(Ui& ui, const Explanation& explanation) {
    for (const Section& section : explanation) {
        if (!section.heading.empty()) {
            heading(ui, section.heading);
        }
        for (const FormulaRow& row : section.rows) {
            show_row(ui, row);
        }
        if (!section.remark.spans.empty()) {
            paragraph(ui, dimmed(section.remark));
        }
    }
}

} // namespace hitbox
