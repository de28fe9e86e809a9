#include "app/compositor.hpp"

#include "platform/data_folder.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <stdexcept>

namespace hitbox {

Compositor::Compositor() : renderer_(data_folder()) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    if (!ImGui_ImplOpenGL3_Init(glsl_version)) {
        ImGui::DestroyContext();
        throw std::runtime_error("Dear ImGui could not load OpenGL. Install libGL (on Debian, libgl1).");
    }
}

Compositor::~Compositor() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

Frame Compositor::draw(const MakeFrame& make_frame, const FrameInput& frame_input, glm::ivec2 pixels,
                       double pixels_per_unit) {
    const auto density = static_cast<float>(pixels_per_unit);
    // ImGui multiplies these two and rounds down, so a hair more keeps it from losing a row of pixels.
    const glm::vec2 size = (glm::vec2(pixels) + (density == 1 ? 0 : 0.01F)) / density;
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    ImGui::GetIO().DisplayFramebufferScale = {density, density};

    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    Frame frame = make_frame(frame_input);
    ImGui::Render();

    renderer_.draw(frame.canvas, frame.canvas_at, pixels_per_unit, pixels);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return frame;
}

} // namespace hitbox
