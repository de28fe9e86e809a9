// Turns draw lists and frames into pixels and files, off the screen. All but an SVG need an OpenGL context.
#pragma once

#include "app/compositor.hpp"
#include "draw/draw_list.hpp"
#include "image/gif.hpp"
#include "render/renderer.hpp"
#include "sandbox/picture.hpp"

#include <filesystem>

namespace hitbox {

[[nodiscard]] Bitmap paint(const DrawList& list, double pixels_per_unit = 1);

/// The whole window, panels included, once its layout has settled. No time passes.
[[nodiscard]] Bitmap paint_window(Vec2 size, const MakeFrame& make_frame);

enum class PictureFormat : std::uint8_t { png, svg, gif };

/// The format that the file's extension names. Throws `InputError` for an unknown extension.
[[nodiscard]] PictureFormat format_of(const std::filesystem::path& path);

/// Writes a PNG or an SVG. A PNG has `pixels_per_unit` pixels for each of the list's units.
void write_picture(const std::filesystem::path& path, const DrawList& picture, double pixels_per_unit = 1);

/// Makes a GIF a frame at a time. To cancel, destroy it: nothing is written until the end.
/// Needs the same current OpenGL context for its whole lifetime.
class GifJob {
public:
    GifJob(const Sandbox& sandbox, double seconds, const FigureOptions& options, std::filesystem::path path);

    /// Encodes one frame. Returns false once the file is written.
    bool work();
    [[nodiscard]] double progress() const { return animation_.progress(); }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    Animation animation_;
    std::filesystem::path path_;
    Renderer renderer_;
    std::optional<GifEncoder> encoder_;
};

} // namespace hitbox
