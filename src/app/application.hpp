#pragma once

#include "app/frame.hpp"
#include "app/gif_job.hpp"
#include "ui/interface.hpp"

namespace hitbox {

/// The sandbox, the course and their panels: all that a window holds.
struct Application {
    Sandbox sandbox;
    Course course;
    Interface interface;
    std::unique_ptr<GifJob> gif; ///< While one is being made.
};

/// Opens on a scene or a lesson, on images, or else on the first built-in scene. Throws `InputError`.
[[nodiscard]] Application make_desk(std::span<const std::filesystem::path> files);

/// One frame, for the window or for `render --ui`.
[[nodiscard]] Frame frame_of(Application& application, const FrameInput& happenings);

} // namespace hitbox
