#include "app/export.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "draw/svg.hpp"
#include "image/codecs.hpp"
#include "platform/data_folder.hpp"
#include "platform/files.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// ImGui sizes a panel by its contents in the frame before, so nested panels take a few frames to settle.
constexpr int settling_frames = 4;

} // namespace

Bitmap paint(const DrawList& list, double pixels_per_unit) {
    const Offscreen picture(list.size * pixels_per_unit);
    Renderer(data_folder()).draw(list, {0, 0}, pixels_per_unit, picture.size());
    return picture.read();
}

Bitmap paint_window(Vec2 size, const MakeFrame& make_frame) {
    const Offscreen picture(size);
    Compositor compositor;
    set_up_imgui(data_folder());
    for (int i = 0; i < settling_frames; ++i) {
        compositor.draw(make_frame, {}, picture.size(), 1);
    }
    return picture.read();
}

PictureFormat format_of(const std::filesystem::path& path) {
    const std::string ending = path.extension().string();
    const std::optional<std::size_t> found =
        find_word(ending, std::to_array<std::string_view>({".png", ".svg", ".gif"}));
    if (!found) {
        throw InputError(fmt::format("{}: cannot write that kind of file; end the name in .png, .svg or .gif",
                                     path.string()));
    }
    return static_cast<PictureFormat>(*found);
}

void write_picture(const std::filesystem::path& path, const DrawList& picture, double pixels_per_unit) {
    if (format_of(path) == PictureFormat::svg) {
        write_file(path, to_svg(picture, encode_png));
    } else {
        write_file(path, encode_png(paint(picture, pixels_per_unit)));
    }
}

GifJob::GifJob(const Sandbox& sandbox, double seconds, const FigureOptions& options,
               std::filesystem::path path)
    : animation_(sandbox, seconds, options), path_(std::move(path)), renderer_(data_folder()) {}

bool GifJob::work() {
    const std::optional<DrawList> frame = animation_.next();
    if (!frame) {
        write_file(path_, std::move(*encoder_).finish());
        return false;
    }
    const Offscreen picture(frame->size);
    renderer_.draw(*frame, {0, 0}, 1, picture.size());
    if (!encoder_) {
        encoder_.emplace(picture.size().x, picture.size().y);
    }
    encoder_->add(picture.read(), animation_.frame_seconds());
    return true;
}

} // namespace hitbox
