#include "ui/widgets.hpp"

#include "base/overloaded.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <cmath>
#include <utility>

namespace hitbox {
namespace {

/// ImGui would cut a label short at "##", and a file's name may have that in it.
std::string whole_label(std::string name) {
    for (std::size_t at = 0; (at = name.find("##", at)) != std::string::npos;) {
        name.insert(++at, "\u200B");
    }
    return name;
}

/// Either Enter key serves. A held key does not repeat, or it would answer the next dialog too.
bool is_answer_key_pressed(ImGuiKey key) {
    return !ImGui::IsWindowAppearing() &&
           (ImGui::IsKeyPressed(key, false) ||
            (key == ImGuiKey_Enter && ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false)));
}

/// Whether the key is free to answer the dialog. An open list, a field or a focused control comes first.
bool is_key_for_dialog(const Ui& ui, ImGuiKey key) {
    if (!ImGui::GetIO().WantTextInput) {
        return !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) &&
               (key != ImGuiKey_Enter || !is_tabbing());
    }
    // Enter ends a field of one line, and submits the form unless the field has a complaint.
    const auto is_complaint = [](const AnyCommand& sent) {
        return std::get_if<command::Tell>(std::get_if<Command>(&sent)) != nullptr;
    };
    return key == ImGuiKey_Enter && !ImGui::IsAnyItemActive() &&
           std::ranges::none_of(ui.commands, is_complaint);
}

} // namespace

void Ui::send(AnyCommand command) { commands.push_back(std::move(command)); }

void Ui::act(const Action& action) {
    const auto leave_for = [this](const LeaveFor& next) {
        leaving = [next](Ui& later) {
            later.send(next.opening);
            later.commands.insert(later.commands.end(), next.then.begin(), next.then.end());
        };
    };
    std::visit(Overloaded{leave_for, [this](FileTask task) { wants_file = task; },
                          [this](const Routine& routine) { routine(*this); },
                          [this](const auto& command) { send(command); }},
               action);
}

Scope with_font(float size) {
    ImGui::PushFont(nullptr, size);
    return Scope(ImGui::PopFont);
}

Scope with_line_gap(float gap) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, gap);
    return Scope([] { ImGui::PopStyleVar(); });
}

Scope with_id(std::size_t id) {
    ImGui::PushID(static_cast<int>(id));
    return Scope(ImGui::PopID);
}

Scope disabled_if(bool condition) {
    ImGui::BeginDisabled(condition);
    return Scope(ImGui::EndDisabled);
}

Bounds item_bounds() { return {from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())}; }

void describe(Ui& ui, std::string_view name, std::string_view tip) {
    if (ImGui::IsItemVisible()) {
        ui.screen.places[std::string(name)] = item_bounds();
    }
    if (is_tabbing() && ImGui::IsItemFocused()) {
        ui.screen.focused = fmt::format("{}. {}", name.substr(name.find('/') + 1), tip);
    }
    // Whoever has just clicked a control knows what it does.
    const bool just_used = contains(item_bounds(), from_imgui(ImGui::GetIO().MouseClickedPos[0]));
    if (!tip.empty() && !just_used && ImGui::BeginItemTooltip()) {
        ImGui::PushTextWrapPos(320);
        ImGui::TextUnformatted(tip.data(), tip.data() + tip.size());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool button(Ui& ui, std::string_view name, std::string_view tip, const ButtonStyle& style) {
    const Scope disabled = disabled_if(!style.enabled);
    const std::string_view label = style.label.empty() ? name : style.label;
    const float width =
        touchable(style.width > 0 ? style.width : width_of(label) + 2 * ImGui::GetStyle().FramePadding.x);
    if (style.lit) {
        ImGui::PushStyleColor(ImGuiCol_Button, ui.color(style.ink));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ui.color(style.ink, 0.88F));
        ImGui::PushStyleColor(ImGuiCol_ButtonActive, ui.color(style.ink, 0.76F));
    }
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool clicked = ImGui::Button(
        "##button", {width, touchable(style.height > 0 ? style.height : ImGui::GetFrameHeight())});
    ImGui::PopID();
    ImGui::PopStyleColor(style.lit ? 3 : 0);

    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::PushClipRect(corner, ImGui::GetItemRectMax(), true);
    paint(ui, inked(style.lit ? Ink::canvas : Ink::text, std::string(label)),
          {corner.x + std::max((width - width_of(label)) / 2, 2.0F),
           corner.y + std::floor((ImGui::GetItemRectSize().y - ImGui::GetTextLineHeight()) / 2)});
    ImGui::PopClipRect();
    describe(ui, name, tip);
    return clicked;
}

void button(Ui& ui, std::string_view name, std::string_view tip, const Action& action,
            const ButtonStyle& style) {
    if (button(ui, name, tip, style)) {
        ui.act(action);
    }
}

std::optional<std::size_t> choice_row(Ui& ui, std::span<const Option> options, std::size_t current, Ink ink) {
    // Each gets the width of its name, and an equal share of what is left.
    const auto count = static_cast<int>(options.size());
    float padding = share_of_line(count);
    for (const Option& option : options) {
        padding -= width_of(std::string_view(option.name)) / static_cast<float>(count);
    }
    if (is_upright() && count > 2 && (count > 5 || padding < 4)) { // It takes two lines.
        const std::size_t half = (options.size() + 1) / 2;
        const auto upper = choice_row(ui, options.first(half), current, ink);
        const auto lower = choice_row(ui, options.subspan(half), current - half, ink);
        return lower ? *lower + half : upper;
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

Scope drop_down(Ui& ui, std::string_view name, std::string_view tip, const ButtonStyle& style) {
    const std::string id(name);
    if (button(ui, name, tip, style)) {
        ImGui::OpenPopup(id.c_str());
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const bool upward = ImGui::GetItemRectMin().y > 0.75F * window.y;
    const float edge = upward ? ImGui::GetItemRectMin().y - 3 : ImGui::GetItemRectMax().y + 3;
    ImGui::SetNextWindowPos(
        {std::max(std::min(ImGui::GetItemRectMin().x, window.x - style.list_width), 0.0F), edge},
        ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({1, 1}, {window.x, std::max(upward ? edge : window.y - edge, 1.0F)});
    const bool open = ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
    if (open && !ImGui::GetIO().WantTextInput) {
        // The list owns Esc, so that nothing behind it sees that key.
        const ImGuiID list = ImGui::GetID("list");
        ImGui::SetKeyOwner(ImGuiKey_Escape, list, ImGuiInputFlags_LockUntilRelease);
        if (ImGui::IsKeyPressed(ImGuiKey_Escape, ImGuiInputFlags_None, list)) {
            ImGui::CloseCurrentPopup();
        }
    }
    return Scope(open ? ImGui::EndPopup : nullptr);
}

bool menu_item(Ui& ui, const std::string& name, const ItemStyle& style) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {16, 2 * touch_padding(4)});
    const bool clicked = ImGui::MenuItem(whole_label(name).c_str(), shortcut_label(style.keys).c_str(),
                                         style.ticked, style.enabled);
    ImGui::PopStyleVar();
    describe(ui, "menu/" + name, "");
    return clicked;
}

void menu_item(Ui& ui, const std::string& name, const Action& action, const ItemStyle& style) {
    if (menu_item(ui, name, style)) {
        ui.act(action);
    }
}

void submenu(Ui& ui, const std::string& name, const Routine& items, bool enabled) {
    // With no room beside its menu, a submenu would open under the finger. So it unfolds in place.
    if (is_upright()) {
        ImGui::Dummy({240, 0});
        ImGui::BeginDisabled(!enabled);
        const bool is_unfolded = fold(ui, name, "");
        ImGui::EndDisabled();
        if (is_unfolded && enabled) {
            ImGui::PushID(name.c_str());
            ImGui::Indent(12);
            items(ui);
            ImGui::Unindent(12);
            ImGui::PopID();
        }
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {16, 2 * touch_padding(4)});
    const bool open = ImGui::BeginMenu(whole_label(name).c_str(), enabled);
    ImGui::PopStyleVar();
    if (open) {
        items(ui);
        ImGui::EndMenu();
    } else {
        describe(ui, "menu/" + name, "");
    }
}

std::optional<std::string_view> dialog_buttons(Ui& ui, std::string_view group,
                                               std::initializer_list<DialogButton> answers,
                                               bool keys_work_while_typing) {
    const auto count = static_cast<int>(answers.size());
    const float each = std::min(96.0F, share_of_line(count));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(count) * (share_of_line(count) - each));
    std::optional<std::string_view> chosen;
    for (const DialogButton& answer : answers) {
        if (&answer != answers.begin()) {
            ImGui::SameLine();
        }
        const bool has_key = answer.key != ImGuiKey_None;
        const bool clicked =
            button(ui, fmt::format("{}/{}", group, answer.name), has_key ? ImGui::GetKeyName(answer.key) : "",
                   {.width = each,
                    .lit = &answer + 1 == answers.end(),
                    .label = answer.label.empty() ? answer.name : answer.label});
        const bool key_is_free =
            (keys_work_while_typing && ImGui::GetIO().WantTextInput) || is_key_for_dialog(ui, answer.key);
        const bool is_entered = answer.name == "OK" && is_answer_key_pressed(ImGuiKey_Enter);
        if (clicked || is_entered || (has_key && key_is_free && is_answer_key_pressed(answer.key))) {
            chosen = answer.name;
        }
    }
    return chosen;
}

bool checkbox(Ui& ui, const char* name, bool on, std::string_view tip) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, touch_padding(1)});
    const bool clicked = ImGui::Checkbox(name, &on);
    ImGui::PopStyleVar();
    describe(ui, name, tip);
    return clicked;
}

void checkbox(Ui& ui, const char* name, bool on, std::string_view tip, const Action& action) {
    if (checkbox(ui, name, on, tip)) {
        ui.act(action);
    }
}

bool fold(Ui& ui, const std::string& name, std::string_view tip) {
    const ImGuiID id = ImGui::GetID(name.c_str());
    const bool open = ImGui::GetStateStorage()->GetBool(id);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float padding = touch_padding(3);
    if (ImGui::InvisibleButton(name.c_str(), {share_of_line(1), ImGui::GetTextLineHeight() + 2 * padding},
                               ImGuiButtonFlags_EnableNav)) {
        ImGui::GetStateStorage()->SetBool(id, !open);
    }
    paint(ui, inked(ImGui::IsItemHovered() ? Ink::text : Ink::muted, (open ? "▾ " : "▸ ") + name),
          {corner.x, corner.y + padding});
    describe(ui, name, tip);
    return open;
}

void start_row(const char* name) {
    constexpr float name_width = 86;
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", name);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(left + name_width);
}

bool radio(Ui& ui, const char* name, bool on, std::string_view tip) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, touch_padding(1)});
    const bool clicked = ImGui::RadioButton(name, on);
    ImGui::PopStyleVar();
    describe(ui, name, tip);
    return clicked;
}

bool was_entered() { return ImGui::IsItemDeactivated() && is_answer_key_pressed(ImGuiKey_Enter); }

Scope scrolling_part(const char* name, float height) {
    ImGui::BeginChild(name, {0, height}, ImGuiChildFlags_NavFlattened);
    return Scope(ImGui::EndChild);
}

Scope as_bar(float side_padding) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {side_padding, touch_padding(6)});
    ImGui::SetCursorPosY(std::floor((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2));
    return Scope([] { ImGui::PopStyleVar(); });
}

float share_of_line(int count) {
    const auto n = static_cast<float>(count);
    return std::max((ImGui::GetContentRegionAvail().x - (n - 1) * ImGui::GetStyle().ItemSpacing.x) / n, 1.0F);
}

} // namespace hitbox
