#include "explain/lab/track_picture.hpp"

#include "explain/lab/joint_picture.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace hitbox {
namespace {

/// Numbers the rail, which runs from `left` to `right` in the view.
void draw_scale(Sketch& sketch, Vec2 left, Vec2 right) {
    constexpr double font = 13;
    const Camera& camera = sketch.camera();
    const double spacing = round_number_above(48 / camera.zoom);
    const double first = std::ceil(to_scene(camera, left - 0.5).x / spacing);
    const auto last =
        static_cast<int>(std::max(std::floor(to_scene(camera, right + 0.5).x / spacing) - first, -1.0));
    for (int i = 0; i <= last; ++i) {
        const double x = (first + i) * spacing;
        const Vec2 tick{to_view(camera, Vec2{x}).x, left.y};
        const Text words = muted(i == last ? length_text(x, camera.units) : number(x, 6));
        sketch.add(Stroke{{tick, tick + Vec2{0, 10}}, {Ink::muted, 1.5}});
        sketch.add(TextLine{words, tick + Vec2{-text_width(words, font) / 2, 22}, font});
    }
}

Bounds around_all_carts(const Snapshot& snapshot) {
    const std::span<const Bounds> carts = snapshot.all_bounds();
    return std::accumulate(carts.begin(), carts.end(), Bounds{}, merged);
}

} // namespace

Camera track_camera(const Snapshot& snapshot, Vec2 view_size, const Bounds& area) {
    constexpr Vec2 margins{80, 130}; // View units, for the buffers, and for the arrows and the scale.
    const Bounds carts = around_all_carts(snapshot);
    const Units units = snapshot.units();
    const double height = std::max(size(carts).y, pixel_length_in(units));
    const double run_up = snapshot.world.settings.walls ? 0 : 8 * height; // Room to roll in.
    const Vec2 zoom =
        glm::max(view_size - margins, view_size / 2.0) / Vec2{size(area).x + run_up, 1.4 * height};
    return {view_size, {center(area).x, center(carts).y}, std::min(zoom.x, zoom.y), units};
}

void draw_track(Sketch& sketch, const Snapshot& snapshot, bool with_scale) {
    constexpr double thickness = 5;
    const Camera& camera = sketch.camera();
    const Bounds carts = to_view(camera, around_all_carts(snapshot));
    if (is_empty(carts)) {
        return;
    }
    const double rail = carts.max.y + size(carts).y / 4;
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        const Bounds cart = to_view(camera, rigid_part(snapshot, id));
        const double radius = std::min(0.66 * (rail - cart.max.y), size(cart).x / 5);
        for (const double along : {-0.28, 0.28}) {
            const Vec2 axle{center(cart).x + along * size(cart).x, rail - radius};
            if (can_move(snapshot.body(id)) && overlaps(cart, {{}, camera.size})) {
                sketch.add(Disc{axle, radius, Ink::muted});
                sketch.add(Disc{axle, 0.8 * radius, Ink::control});
            }
        }
    }
    const Bounds ends = to_view(camera, snapshot.world.settings.walls.value_or(visible(camera)));
    sketch.add(Fill{corners_of(Bounds{{ends.min.x, rail}, {ends.max.x, rail + thickness}}), Ink::muted});
    for (const double x : {ends.min.x - thickness, ends.max.x}) {
        sketch.add(Fill{corners_of(Bounds{{x, carts.min.y}, {x + thickness, rail + thickness}}), Ink::muted});
    }
    if (with_scale && rail > 0 && rail + 32 < camera.size.y) {
        draw_scale(sketch, {std::max(ends.min.x, 24.0), rail},
                   {std::min(ends.max.x, camera.size.x - 24), rail});
    }
    const std::array below{to_scene(camera, {0, carts.max.y}), to_scene(camera, {camera.size.x, rail + 30})};
    sketch.keep_clear(bounds_of(below), 9);
}

bool write_on_cart(Sketch& sketch, const Snapshot& snapshot, BodyId id, bool with_mass) {
    const Bounds cart = to_view(sketch.camera(), rigid_part(snapshot, id));
    const Body& body = snapshot.body(id);
    const Ink ink = ink_of(snapshot.choice, id);
    const std::string name = shortened(snapshot.appearances[id].name, 14);
    const std::string letter = ink == Ink::other ? name : (ink == Ink::a ? "A" : "B");
    const std::string mass = is_dynamic(body) ? fmt::format("{:.10g} kg", body.mass) : "fixed";
    const auto write_if_it_fits = [&](const std::vector<std::string>& lines, double smallest) {
        const auto count = static_cast<double>(lines.size());
        double font = std::min(17.0, size(cart).y / (1.5 * count));
        for (const std::string& line : lines) {
            font = std::min(font, (size(cart).x - 10) / text_width(line, 1));
        }
        double y = center(cart).y - 0.6 * font * (count - 1);
        for (std::size_t i = 0; i < lines.size() && font >= smallest; ++i, y += 1.2 * font) {
            sketch.add(
                TextLine{inked(ink, lines[i]), {center(cart).x - text_width(lines[i], font) / 2, y}, font});
        }
        return font >= smallest;
    };
    if (!contains(Bounds{{}, sketch.camera().size}, cart)) {
        return false;
    }
    return with_mass ? (ink != Ink::other && write_if_it_fits({letter + " · " + mass, name}, 14)) ||
                           write_if_it_fits({letter + " · " + mass}, least_font) ||
                           write_if_it_fits({letter, mass}, least_font)
                     : write_if_it_fits({letter}, least_font);
}

Vec2 arrow_tail(const Camera& camera, const Snapshot& snapshot, BodyId id) {
    const double rise = snapshot.is_track ? size(snapshot.bounds(id)).y / 2 + 20 / camera.zoom : 0;
    return center_of_mass(snapshot.body(id)) + as_seen(Vec2{0, -rise}, camera.units);
}

void draw_cart_arrows(Sketch& sketch, const Snapshot& snapshot, Vec2 observer, double velocity_scale,
                      double momentum_scale, std::optional<BodyId> unlabelled) {
    const UnitNames names = unit_names(sketch.camera().units);
    const Vec2 up = as_seen(Vec2{0, -1}, sketch.camera().units);
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        const Body& body = snapshot.body(id);
        const Ink ink = ink_of(snapshot.choice, id);
        Vec2 tail = arrow_tail(sketch.camera(), snapshot, id);
        const auto draw = [&](double value, double scale, const char* unit, Ink arrow_ink) {
            if (scale > 0 && is_dynamic(body)) {
                sketch.arrow(tail, tail + Vec2{scale * value, 0}, {arrow_ink, 3.5});
                if (id != unlabelled) {
                    sketch.name(inked(ink, number(std::abs(value)) + unit),
                                {{around(tail, Vec2{sketch.units(10)}), up}}, 15);
                }
                tail += sketch.units(48) * up;
            }
        };
        // A soft hit leaves a cart that it stops with a trace of speed.
        const double seen = body.motion.velocity.x - observer.x;
        const double velocity = std::abs(seen) < 1e-3 * pixel_length_in(sketch.camera().units) ? 0 : seen;
        draw(velocity, velocity_scale, names.speed, ink);
        draw(body.mass * velocity, momentum_scale, names.momentum, Ink::good);
    }
}

} // namespace hitbox
