// The rows of ui/widgets.hpp that edit a number.
#include "base/errors.hpp"
#include "base/quantities.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>
#include <cmath>
#include <utility>

namespace hitbox {
namespace {

constexpr float number_width = 82;

/// Draws a thin track with a round knob over the slider just issued. `share` is from 0 to 1.
void paint_slider(Ui& ui, double share, Ink ink) {
    constexpr float radius = 7;
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float y = (low.y + high.y) / 2;
    const float x =
        std::lerp(low.x + radius, high.x - radius, static_cast<float>(std::clamp(share, 0.0, 1.0)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({low.x, y - 3}, {high.x, y + 3}, ImGui::GetColorU32(ImGuiCol_FrameBgHovered), 3);
    list.AddCircleFilled({x, y}, radius + (ImGui::IsItemHovered() ? 1.0F : 0.0F), ui.packed(ink));
}

/// A dragged value is only as fine as the mouse, so it keeps just a few significant digits.
double rounded(double value, int digits) { return std::stod(fmt::format("{:.{}g}", value, digits)); }

/// The text of the number box just issued, if the user has this moment finished changing it.
std::optional<std::string> finished_text() {
    static std::pair<ImGuiID, std::string> typed; // Only one box is typed into at a time.
    const ImGuiID id = ImGui::GetItemID();
    if (const ImGuiInputTextState* box = ImGui::GetInputTextState(id);
        box != nullptr && (ImGui::TempInputIsActive(id) || typed.first == id)) {
        const bool is_new = std::string_view(box->TextA.Data) != box->TextToRevertTo.Data;
        typed = {id, is_new ? box->TextA.Data : ""};
    }
    if (typed.first != id || ImGui::IsItemActive()) {
        return std::nullopt;
    }
    const std::string text = std::exchange(typed, {}).second;
    return text.empty() || ImGui::IsKeyDown(ImGuiKey_Escape) ? std::nullopt : std::optional(text);
}

bool number_box(Ui& ui, const std::string& name, const NumberField& field, double& value, float width) {
    const double stride =
        field.logarithmic ? std::max(std::abs(value), field.low) / 100 : (field.high - field.low) / 400;
    // A resting body's jitter shows as 0.
    double edited = std::abs(value) < 5e-4 * std::min(stride, 1.0) && !field.logarithmic ? 0 : value;
    const std::string digits = number(edited, field.logarithmic ? 4 : (field.high < 10 ? 3 : 2));
    const std::size_t decimals = digits.size() - std::min(digits.find('.'), digits.size() - 1) - 1;
    const bool fits = digits.size() < 10 && (digits != "0" || !field.logarithmic);
    const std::string format = (fits ? fmt::format("%.{}f", decimals) : "%.4g") + field.unit;

    ImGui::SetNextItemWidth(width);
    const std::string label = "##" + name;
    const ImGuiID id = ImGui::GetID(label.c_str());
    const ImGuiInputTextState* typing = ImGui::TempInputIsActive(id) ? ImGui::GetInputTextState(id) : nullptr;
    const bool was_typing = typing != nullptr;
    bool changed = false;
    if (was_typing) {
        // A drag field's own text box would turn each comma into a point, so a plain one takes over.
        std::string text = typing->TextA.Data;
        ImGui::InputText(label.c_str(), &text);
    } else {
        changed = ImGui::DragScalar(label.c_str(), ImGuiDataType_Double, &edited, static_cast<float>(stride),
                                    nullptr, nullptr, format.c_str(), ImGuiSliderFlags_NoRoundToFormat);
    }
    const bool dragged =
        !was_typing && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 0);
    if (ImGui::IsItemHovered() && !ImGui::GetIO().WantTextInput) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    describe(ui, name, fmt::format("{}\nDrag sideways, or click and type.", field.tip));
    // ImGui would take "1 m/s" for 1, and take each digit as it comes, so the finished text is read here.
    if (const std::optional<std::string> typed = finished_text()) {
        try {
            edited = read_quantity(*typed, field.unit);
        } catch (const InputError& error) {
            ui.send(command::Tell{fmt::format("{}: {}.", field.name, error.what()), true});
            return false;
        }
    } else if (!changed || !std::isfinite(edited)) {
        return false;
    }
    const double allowed = std::clamp(edited, field.allowed.min, field.allowed.max);
    if (allowed != edited && !dragged) {
        ui.send(command::Tell{fmt::format("{} must be from {:g} to {:g}{}", field.name, field.allowed.min,
                                          field.allowed.max, field.unit),
                              is_any_popup_open()}); // A dialog would hide a status message.
        return false;
    }
    value = dragged ? rounded(allowed, 4) : edited;
    return true;
}

} // namespace

std::optional<double> slider_row(Ui& ui, const NumberField& field, double value, Ink ink) {
    start_row(field.name.c_str());
    const std::string name = field.name + " slider";
    ImGui::SetNextItemWidth(
        std::max(ImGui::GetContentRegionAvail().x - number_width - ImGui::GetStyle().ItemSpacing.x, 1.0F));
    // ImGui works the slider, unseen, and `paint_slider` draws it.
    constexpr std::array hidden{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive};
    for (const ImGuiCol part : hidden) {
        ImGui::PushStyleColor(part, ImVec4{});
    }
    double slid = value;
    bool changed = ImGui::SliderScalar(
        ("##" + name).c_str(), ImGuiDataType_Double, &slid, &field.low, &field.high, "##%.4f",
        ImGuiSliderFlags_NoInput | (field.logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    ImGui::PopStyleColor(hidden.size());
    const auto along = [&](double at) { return field.logarithmic ? std::log(at) : at; };
    paint_slider(ui, (along(slid) - along(field.low)) / (along(field.high) - along(field.low)), ink);
    describe(ui, name, field.tip);
    if (changed) {
        const double step = std::pow(10.0, std::floor(std::log10((field.high - field.low) / 50)));
        slid = field.logarithmic ? rounded(slid, 2) : rounded(std::round(slid / step) * step, 9);
        changed = slid != std::exchange(value, slid); // Holding a slider still is no change.
    }
    ImGui::SameLine();
    changed = number_box(ui, field.name, field, value, number_width) || changed;
    return changed ? std::optional(value) : std::nullopt;
}

std::optional<double> number_cell(Ui& ui, const std::string& name, const NumberField& field, double value) {
    return number_box(ui, name, field, value, share_of_line(1)) ? std::optional(value) : std::nullopt;
}

std::optional<Vec2> pair_row(Ui& ui, const NumberField& field, Vec2 value) {
    start_row(field.name.c_str());
    const float width = share_of_line(2);
    bool changed = number_box(ui, field.name + " x", field, value.x, width);
    ImGui::SameLine();
    changed = number_box(ui, field.name + " y", field, value.y, width) || changed;
    return changed ? std::optional(value) : std::nullopt;
}

} // namespace hitbox
