#include "app/compositor.hpp"

#include "platform/data_folder.hpp"

namespace hitbox {

Compositor::Compositor() : renderer_(data_folder()), panel_painter_(data_folder() / "shaders") {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= PanelPainter::abilities;
    ImGui::GetPlatformIO().Renderer_TextureMaxWidth = max_texture_side();
    ImGui::GetPlatformIO().Renderer_TextureMaxHeight = max_texture_side();
}

Compositor::~Compositor() { ImGui::DestroyContext(); }

Frame Compositor::draw(const MakeFrame& make_frame, const FrameInput& frame_input, glm::ivec2 pixels,
                       double pixels_per_unit) {
    const auto density = static_cast<float>(pixels_per_unit);
    // ImGui multiplies these two and rounds down, so a hair more keeps it from losing a row of pixels.
    const glm::vec2 size = (glm::vec2(pixels) + (density == 1 ? 0 : 0.01F)) / density;
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    ImGui::GetIO().DisplayFramebufferScale = {density, density};

    ImGui::NewFrame();
    Frame frame = make_frame(frame_input);
    ImGui::Render();

    renderer_.draw(frame.canvas, frame.canvas_at, pixels_per_unit, pixels);
    panel_painter_.paint(*ImGui::GetDrawData(), pixels.y);
    return frame;
}

} // namespace hitbox
