#pragma once

#include "image/gif.hpp"
#include "render/renderer.hpp"
#include "sandbox/film.hpp"

namespace hitbox {

/// Makes a GIF a frame at a time. To cancel, destroy it: nothing is written until the end.
/// Needs the same current OpenGL context from its making to its end.
class GifJob {
public:
    GifJob(const Sandbox& sandbox, double seconds, std::filesystem::path path);

    /// Returns false once the file is written.
    bool work();
    [[nodiscard]] double progress() const { return film_.progress(); }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    Film film_;
    std::filesystem::path path_;
    Renderer renderer_;
    std::optional<GifEncoder> encoder_;
};

} // namespace hitbox
