#include "ui/style.hpp"

#include "draw/font.hpp"
#include "platform/data_folder.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <stdexcept>

namespace hitbox {
namespace {

/// ImGui calls this for a character that DejaVu Sans lacks. The glyph is the one that the canvas draws.
bool load_system_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*loader_data*/,
                       ImWchar character, ImFontGlyph* placed, float* advance_only) {
    if (!system_fonts_have(character)) {
        return false;
    }
    static Font font(data_folder() / "DejaVuSans.ttf");
    const float size = baked->Size * em_per_line;
    const float advance = static_cast<float>(font.advance(character)) * size;
    if (advance_only != nullptr) {
        *advance_only = advance;
        return true;
    }
    placed->Codepoint = character;
    placed->AdvanceX = advance;
    const float density = baked->RasterizerDensity;
    const Glyph glyph = font.glyph(character, size * density);
    if (glyph.coverage.empty()) {
        return true;
    }
    placed->PackId = ImFontAtlasPackAddRect(atlas, glyph.width, glyph.height);
    if (placed->PackId == ImFontAtlasRectId_Invalid) {
        return false;
    }
    placed->Visible = 1;
    placed->X0 = static_cast<float>(glyph.left) / density;
    placed->Y0 = static_cast<float>(glyph.top) / density + std::round(baked->Ascent);
    placed->X1 = placed->X0 + static_cast<float>(glyph.width) / density;
    placed->Y1 = placed->Y0 + static_cast<float>(glyph.height) / density;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, placed,
                                       ImFontAtlasPackGetRect(atlas, placed->PackId), glyph.coverage.data(),
                                       ImTextureFormat_Alpha8, glyph.width);
    return true;
}

void add_system_fonts(ImFontAtlas& atlas) {
    static ImFontLoader loader;
    loader.Name = "system fonts";
    loader.FontBakedLoadGlyph = load_system_glyph;
    ImFontConfig source;
    source.MergeMode = true;
    source.FontLoader = &loader;
    atlas.AddFont(&source);
}

} // namespace

void set_up_imgui(const std::filesystem::path& data_folder) {
    ImGuiIO& io = ImGui::GetIO();
    for (const std::filesystem::path& font :
         {data_folder / "DejaVuSans.ttf", data_folder / "monospace.ttf"}) {
        if (!std::filesystem::is_regular_file(font) ||
            io.Fonts->AddFontFromFileTTF(font.string().c_str(), body_font) == nullptr) {
            throw std::runtime_error("cannot load the font " + font.string() +
                                     "; build or install Hitbox again");
        }
        add_system_fonts(*io.Fonts);
    }
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;

    ImGuiStyle& style = ImGui::GetStyle();
    style.FontSizeBase = body_font;
    style.WindowPadding = {14, 10};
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

std::string shortcut_label(std::string text) {
    // The same setting makes ImGui report Cmd as Ctrl.
    while (ImGui::GetIO().ConfigMacOSXBehaviors && text.find("Ctrl") != std::string::npos) {
        text.replace(text.find("Ctrl"), 4, "Cmd");
    }
    return text;
}

ImVec4 imgui_color(Ink ink, Theme theme, float alpha) {
    const Color color = color_of(ink, theme);
    return {static_cast<float>(color.red) / 255, static_cast<float>(color.green) / 255,
            static_cast<float>(color.blue) / 255, alpha};
}

void use_theme(Theme theme) {
    ImGui::GetStyle().FramePadding = {8, touch_padding(4)};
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
    set({ImGuiCol_PopupBg}, ImLerp(panel, control, 0.25F));
    set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_TitleBg,
         ImGuiCol_TitleBgActive},
        control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border,
         ImGuiCol_ScrollbarGrab},
        ImLerp(control, text, 0.12F));
    set({ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered,
         ImGuiCol_ScrollbarGrabActive},
        ImLerp(control, text, 0.2F));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavCursor,
         ImGuiCol_PlotHistogram},
        blue);
    set({ImGuiCol_TextSelectedBg}, imgui_color(Ink::a, theme, 0.35F));
    set({ImGuiCol_ModalWindowDimBg}, imgui_color(Ink::canvas, theme, 0.6F));
}

} // namespace hitbox
