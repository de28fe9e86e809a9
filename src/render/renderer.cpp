#include "render/renderer.hpp"

#include "render/tessellation.hpp"

namespace hitbox {
namespace {

glm::vec4 faded(glm::vec4 color, double opacity) {
    return opacity > 0 ? color * static_cast<float>(std::min(opacity, 1.0)) : glm::vec4{0};
}

} // namespace

Renderer::Renderer(const std::filesystem::path& data_folder)
    : batch_(data_folder / "shaders"), glyphs_(data_folder / "DejaVuSans.ttf") {}

void Renderer::draw(const DrawList& list, Vec2 top_left, double pixels_per_unit,
                    glm::ivec2 framebuffer_size) {
    theme_ = list.theme;
    top_left_ = top_left;
    scale_ = pixels_per_unit;
    framebuffer_size_ = framebuffer_size;
    canvas_ = shared({{0, 0}, framebuffer_size}, Bounds{to_pixels(Vec2{}), to_pixels(list.size)});
    textures_.forget_dead();

    const glm::vec4 background = color(Ink::canvas, 1);
    glClearColor(background.r, background.g, background.b, background.a);
    glClear(GL_COLOR_BUFFER_BIT);

    glViewport(0, 0, framebuffer_size.x, framebuffer_size.y);
    batch_.begin(framebuffer_size, top_left, pixels_per_unit);
    glEnable(GL_SCISSOR_TEST);
    add(Clip{{{0, 0}, list.size}});
    for (const Primitive& item : list.items) {
        if (!is_empty(view_) || std::holds_alternative<Clip>(item)) {
            std::visit([this](const auto& primitive) { add(primitive); }, item);
        }
    }
    batch_.flush();
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::add(const Stroke& stroke) {
    const Pen& pen = stroke.pen;
    add_line(batch_, view_, to_pixels(stroke.points), stroke.closed,
             {color(pen.ink, pen.opacity), pen.width * scale_, pen.dash * scale_});
}

void Renderer::add(const Fill& fill) {
    add_polygon(batch_, view_, to_pixels(fill.points),
                {color(fill.ink, fill.opacity), fill.hatched ? Pattern::hatched : Pattern::solid});
}

void Renderer::add(const Disc& disc) {
    add_disc(batch_, view_, to_pixels(disc.center), disc.radius * scale_, color(disc.ink, disc.opacity));
}

void Renderer::add(const PlacedImage& image) {
    if (!image.bitmap || image.bitmap->rgba.empty()) {
        return;
    }
    const FillStyle paint{.color = faded(glm::vec4{1}, image.opacity),
                          .pattern = image.pixelated ? Pattern::pixelated : Pattern::solid,
                          .texture = textures_.texture_of(image.bitmap),
                          .texture_center = to_pixels(image.center),
                          .texture_size = image.size * scale_,
                          .texture_rotation = rotation(image.angle)};
    std::vector<Vec2> corners{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    for (Vec2& corner : corners) {
        corner = paint.texture_center + rotate(paint.texture_rotation, corner * paint.texture_size);
    }
    add_polygon(batch_, view_, corners, paint);
}

void Renderer::add(const TextLine& words) {
    Vec2 pen = to_pixels(words.at + Vec2{0, baseline_drop * words.size});
    for (const Span& span : words.text.spans) {
        pen = glyphs_.add(batch_, view_, span.text, pen, words.size * scale_, color(span.ink, 1));
    }
}

void Renderer::add(const Clip& clip) {
    batch_.flush();
    view_ = shared(canvas_, {to_pixels(clip.area.min), to_pixels(clip.area.max)});
    if (!is_empty(view_)) {
        const glm::ivec2 min = glm::round(view_.min);
        const glm::ivec2 max = glm::round(view_.max);
        glScissor(min.x, framebuffer_size_.y - max.y, max.x - min.x, max.y - min.y);
    }
}

std::vector<Vec2> Renderer::to_pixels(std::vector<Vec2> points) const {
    for (Vec2& point : points) {
        point = to_pixels(point);
    }
    return points;
}

glm::vec4 Renderer::color(Ink ink, double opacity) const {
    const Color shade = color_of(ink, theme_);
    return faded(glm::vec4{shade.red, shade.green, shade.blue, 255} / 255.0F, opacity);
}

} // namespace hitbox
