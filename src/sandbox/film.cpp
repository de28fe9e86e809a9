#include "sandbox/film.hpp"

#include "base/errors.hpp"
#include "sandbox/picture.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr int most_frames = 6000; // Slow motion, or a hold on each of many hits, could go on for hours.

} // namespace

double seconds_to_film(const Sandbox& sandbox) {
    const History& history = sandbox.playback.history();
    const double so_far = sandbox.playback.time() - time_of(history.nearest(history.first_step()));
    return so_far < 0.5 ? 5 : std::min(so_far, longest_film);
}

Film::Film(Sandbox sandbox, double seconds) : sandbox_(std::move(sandbox)), seconds_(seconds) {
    perform(sandbox_, command::UseTool{Tool::move});
    perform(sandbox_, command::Seek{0});
    perform(sandbox_, command::Play{});
    sandbox_.handles_shown = false;
    start_ = sandbox_.playback.time();
}

std::optional<DrawList> Film::next() {
    if (frames_ > 0 && progress() == 1 && !sandbox_.playback.is_holding()) {
        return std::nullopt;
    }
    if (frames_ > 0) {
        // A step at a time, since the clock slows when one tick is too much work.
        const double steps = film_frame_seconds * sandbox_.speed / sandbox_.scene.settings.timestep;
        const int ticks = static_cast<int>(std::min(std::ceil(steps), 1000.0));
        for (int i = 0; i < ticks; ++i) {
            run(sandbox_, command::Tick{film_frame_seconds / ticks});
        }
        refresh(sandbox_);
    }
    if (++frames_ > most_frames) {
        throw InputError("The GIF would last over four minutes. Choose a higher speed or a shorter run, or "
                         "do not hold at each hit.");
    }
    return picture_of(sandbox_);
}

double Film::progress() const {
    constexpr double rounding = 1e-9;
    const double played = sandbox_.playback.time() - start_;
    return played >= seconds_ - rounding ? 1 : played / seconds_;
}

} // namespace hitbox
