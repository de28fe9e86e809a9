#include "ui/fields.hpp"

#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace hitbox {
namespace {

constexpr float name_width = 86;
constexpr float number_width = 82;

void start_row(const NumberField& field) {
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", field.name);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(left + name_width);
}

/// A dragged value is only as fine as the mouse, so it keeps just a few significant digits.
double rounded(double value, int digits) { return std::stod(fmt::format("{:.{}g}", value, digits)); }

bool number_box(Ui& ui, const std::string& name, const NumberField& field, double& value, float width) {
    const double stride =
        field.logarithmic ? std::max(std::abs(value), field.low) / 100 : (field.high - field.low) / 400;
    double edited =
        std::abs(value) < 5e-4 && !field.logarithmic ? 0 : value; // A body at rest still trembles.
    const std::string digits = number(edited, field.logarithmic ? 4 : 2);
    const std::size_t decimals = digits.size() - std::min(digits.find('.'), digits.size() - 1) - 1;
    const bool fits = digits.size() < 10 && (digits != "0" || !field.logarithmic);
    const std::string format = (fits ? fmt::format("%.{}f", decimals) : "%.4g") + field.unit;

    ImGui::SetNextItemWidth(width);
    const bool changed =
        ImGui::DragScalar(("##" + name).c_str(), ImGuiDataType_Double, &edited, static_cast<float>(stride),
                          nullptr, nullptr, format.c_str(), ImGuiSliderFlags_NoRoundToFormat);
    const bool dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 0);
    if (ImGui::IsItemHovered() && !ImGui::GetIO().WantTextInput) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    describe(ui, name, fmt::format("{}\nDrag sideways, or click and type.", field.tip));
    if (!changed || !std::isfinite(edited)) {
        return false;
    }
    const double allowed = std::clamp(edited, field.allowed.min, field.allowed.max);
    if (allowed != edited && !dragged) {
        ui.send(command::Tell{fmt::format("{} must be from {:g} to {:g}{}", field.name, field.allowed.min,
                                          field.allowed.max, field.unit)});
        return false;
    }
    value = dragged ? rounded(allowed, 4) : edited;
    return true;
}

} // namespace

std::optional<double> slider_row(Ui& ui, const NumberField& field, double value) {
    start_row(field);
    const std::string name = fmt::format("{} slider", field.name);
    ImGui::SetNextItemWidth(
        std::max(ImGui::GetContentRegionAvail().x - number_width - ImGui::GetStyle().ItemSpacing.x, 1.0F));
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, ui.color(field.ink));
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, ui.color(field.ink));
    double slid = value;
    bool changed = ImGui::SliderScalar(
        ("##" + name).c_str(), ImGuiDataType_Double, &slid, &field.low, &field.high, "##%.4f",
        ImGuiSliderFlags_NoInput | (field.logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    ImGui::PopStyleColor(2);
    describe(ui, name, field.tip);
    if (changed) {
        const double step = std::pow(10.0, std::floor(std::log10((field.high - field.low) / 50)));
        slid = field.logarithmic ? rounded(slid, 2) : rounded(std::round(slid / step) * step, 9);
        changed = slid != std::exchange(value, slid); // A slider that is only held has nothing new to say.
    }
    ImGui::SameLine();
    changed = number_box(ui, field.name, field, value, number_width) || changed;
    return changed ? std::optional(value) : std::nullopt;
}

std::optional<Vec2> pair_row(Ui& ui, const NumberField& field, Vec2 value) {
    start_row(field);
    const float width = share_of_line(2);
    bool changed = number_box(ui, fmt::format("{} x", field.name), field, value.x, width);
    ImGui::SameLine();
    changed = number_box(ui, fmt::format("{} y", field.name), field, value.y, width) || changed;
    return changed ? std::optional(value) : std::nullopt;
}

} // namespace hitbox
