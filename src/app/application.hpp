// The window's contents, and what happens to them in one frame.
#pragma once

#include "app/export.hpp"
#include "ui/interface.hpp"

#include <filesystem>
#include <span>

namespace hitbox {

/// The sandbox, the course and their panels: all that a window holds.
struct Application {
    Sandbox sandbox;
    Course course;
    Interface interface;
    std::unique_ptr<GifJob> gif; ///< Null unless a GIF is being made.
};

/// Opens on a scene or a lesson, on images, or else on the first built-in scene. Throws `InputError`.
[[nodiscard]] Application make_application(std::span<const std::filesystem::path> files);

/// Runs one frame, for the window or for `render --ui`.
[[nodiscard]] Frame frame_of(Application& application, const FrameInput& frame_input);

} // namespace hitbox
