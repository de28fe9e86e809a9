// Paints a draw list with OpenGL 3.3.
#pragma once

#include "draw/draw_list.hpp"
#include "render/batch.hpp"
#include "render/textures.hpp"

namespace hitbox {

/// A renderer needs the same OpenGL context to be current for as long as it lives.
class Renderer {
public:
    /// Reads shaders/ and DejaVuSans.ttf from the folder, and throws `std::runtime_error` if it cannot.
    explicit Renderer(const std::filesystem::path& data_folder);

    /// Clears the bound framebuffer to `Ink::canvas`, and paints the list with its corner at `top_left`,
    /// which is in the list's units. Nothing is painted outside the list's own size.
    void draw(const DrawList& list, Vec2 top_left, double pixels_per_unit, glm::ivec2 framebuffer_size);

private:
    void add(const Stroke& stroke);
    void add(const Fill& fill);
    void add(const Disc& disc);
    void add(const InstancedShapes& shapes) { batch_.add(shapes, color(shapes.ink, 1)); }
    void add(const PlacedImage& image);
    void add(const TextLine& words);
    void add(const Clip& clip);

    [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return (top_left_ + point) * scale_; }
    [[nodiscard]] std::vector<Vec2> to_pixels(std::vector<Vec2> points) const;
    [[nodiscard]] glm::vec4 color(Ink ink, double opacity) const;

    Batch batch_;
    GlyphAtlas glyphs_;
    SpriteTextures textures_;

    // These describe the draw list that is being painted.
    Theme theme_ = Theme::dark;
    Vec2 top_left_{};
    double scale_ = 1;
    glm::ivec2 framebuffer_size_{};
    Bounds canvas_; ///< The draw list's area, in pixels.
    Bounds view_;   ///< The part of the canvas that the last `Clip` left.
};

} // namespace hitbox
