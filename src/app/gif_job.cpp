#include "app/gif_job.hpp"

#include "base/data_folder.hpp"
#include "platform/files.hpp"
#include "render/gl.hpp"

namespace hitbox {

GifJob::GifJob(const Sandbox& sandbox, double seconds, std::filesystem::path path)
    : film_(sandbox, seconds), path_(std::move(path)), renderer_(data_folder()) {}

bool GifJob::work() {
    const std::optional<DrawList> frame = film_.next();
    if (!frame) {
        write_file(path_, std::move(*encoder_).finish());
        return false;
    }
    const Offscreen picture(frame->size);
    renderer_.draw(*frame, {0, 0}, 1, picture.size());
    if (!encoder_) {
        encoder_.emplace(picture.size().x, picture.size().y);
    }
    encoder_->add(picture.read(), film_frame_seconds);
    return true;
}

} // namespace hitbox
