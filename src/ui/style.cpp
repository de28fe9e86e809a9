#include "ui/style.hpp"

#include <stdexcept>

namespace hitbox {
namespace {

ImVec4 blend(const ImVec4& from, const ImVec4& to, float share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
            from.z + (to.z - from.z) * share, 1};
}

} // namespace

void set_up_imgui(const std::filesystem::path& data_folder) {
    const std::filesystem::path font = data_folder / "DejaVuSans.ttf";
    ImGuiIO& io = ImGui::GetIO();
    if (!std::filesystem::is_regular_file(font) ||
        io.Fonts->AddFontFromFileTTF(font.string().c_str(), body_font) == nullptr) {
        throw std::runtime_error("cannot load the font " + font.string() + "; build or install Hitbox again");
    }
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;

    ImGuiStyle& style = ImGui::GetStyle();
    style.FontSizeBase = body_font;
    style.WindowPadding = {14, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {5, 4};
    style.ItemInnerSpacing = {6, 4};
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = 9;
    style.GrabMinSize = 8;
    style.HoverDelayShort = 0.3F;
    style.HoverFlagsForTooltipMouse |= ImGuiHoveredFlags_NoSharedDelay;
}

ImVec4 imgui_color(Ink ink, Theme theme, float alpha) {
    const Color color = color_of(ink, theme);
    return {static_cast<float>(color.red) / 255, static_cast<float>(color.green) / 255,
            static_cast<float>(color.blue) / 255, alpha};
}

void use_theme(Theme theme) {
    const ImVec4 text = imgui_color(Ink::text, theme);
    const ImVec4 panel = imgui_color(Ink::panel, theme);
    const ImVec4 control = imgui_color(Ink::control, theme);
    const ImVec4 blue = imgui_color(Ink::a, theme);
    const auto set = [](std::initializer_list<ImGuiCol> roles, const ImVec4& color) {
        for (const ImGuiCol role : roles) {
            ImGui::GetStyle().Colors[role] = color;
        }
    };
    set({ImGuiCol_Text, ImGuiCol_InputTextCursor}, text);
    set({ImGuiCol_TextDisabled}, imgui_color(Ink::muted, theme));
    set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg}, panel);
    set({ImGuiCol_PopupBg}, blend(panel, control, 0.25F));
    set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_TitleBg,
         ImGuiCol_TitleBgActive},
        control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border,
         ImGuiCol_ScrollbarGrab},
        blend(control, text, 0.12F));
    set({ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered,
         ImGuiCol_ScrollbarGrabActive},
        blend(control, text, 0.2F));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavCursor,
         ImGuiCol_PlotHistogram},
        blue);
    set({ImGuiCol_TextSelectedBg}, imgui_color(Ink::a, theme, 0.35F));
    set({ImGuiCol_ModalWindowDimBg}, imgui_color(Ink::canvas, theme, 0.6F));
}

} // namespace hitbox
