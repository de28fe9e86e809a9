#include "explain/before_after.hpp"

namespace hitbox {
namespace {

/// A and B alone, so many seconds after their hit, or before it if `seconds` is negative. They move in
/// straight lines at the hit's own velocities, so that the figure has the numbers of the Response tab.
Snapshot near_the_hit(const BeforeAfter& source, double seconds) {
    const Impact& impact = source.hit.impact;
    World world = source.snapshot.world;
    world.settings.walls.reset();
    world.joints.clear();
    world.joint_ends.clear();
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        Body& body = world.bodies[id];
        body.motion.removed = id != impact.pair.a && id != impact.pair.b;
        if (!body.motion.removed) {
            const RigidState state = seconds < 0 ? arriving(source.hit, id) : leaving(source.hit, id);
            body.motion.angle =
                (id == impact.pair.a ? impact.a_angle : impact.b_angle) + degrees(state.spin) * seconds;
            body.motion.velocity = state.velocity - source.observer;
            body.motion.position += state.center + body.motion.velocity * seconds - center_of_mass(body);
        }
    }
    Snapshot moment{.appearances = source.snapshot.appearances,
                    .layers = source.snapshot.layers,
                    .is_track = source.snapshot.is_track};
    update_snapshot(moment, std::move(world), source.snapshot.choice);
    return moment;
}

/// The bodies that move, their arrows, and the place of the hit.
Bounds area_to_show(const Snapshot& moment, const BeforeAfter& source, const Overlays& overlays) {
    Bounds area = around(source.hit.impact.point, {});
    for (const BodyId id : {*moment.choice.a, *moment.choice.b}) {
        if (const Body& body = moment.world.bodies[id]; !body.is_static) {
            const Vec2 tip = center_of_mass(body) + body.motion.velocity * overlays.arrow_seconds;
            area = merged(merged(area, extent_of(moment, id)), {tip, tip});
        }
    }
    return area;
}

} // namespace

DrawList before_after_figure(const BeforeAfter& source, Vec2 figure_size, Theme theme) {
    // A floor would leave the hit too small to see, so only what moves sets the scale.
    double fastest = pixel_length_in(source.hit.units);
    double length = 10 * pixel_length_in(source.hit.units);
    for (const BodyId id : {source.hit.impact.pair.a, source.hit.impact.pair.b}) {
        fastest = std::max({fastest, glm::distance(arriving(source.hit, id).velocity, source.observer),
                            glm::distance(leaving(source.hit, id).velocity, source.observer)});
        if (!source.snapshot.body(id).is_static) {
            length = std::max(length, glm::length(size(source.snapshot.bounds(id))));
        }
    }
    const Overlays overlays{.impulses = false, .arrow_seconds = 0.8 * length / fastest};
    const std::array moments{near_the_hit(source, -length / fastest), near_the_hit(source, length / fastest)};
    const std::array areas{area_to_show(moments[0], source, overlays),
                           area_to_show(moments[1], source, overlays)};
    const auto camera_for = [&](Vec2 share) {
        const Vec2 view = figure_size * share;
        const Vec2 to_fill = glm::max(view - Vec2{110, 90}, view / 2.0) /
                             (glm::max(size(areas[0]), size(areas[1])) + length / 4);
        return Camera{view, {}, std::min(to_fill.x, to_fill.y), source.hit.units};
    };
    Camera camera = std::ranges::max(camera_for({1, 0.5}), camera_for({0.5, 1}), {}, &Camera::zoom);
    const Vec2 second_corner = figure_size - camera.size;

    const auto is_own = [&](const Impact& each) { return is_chosen(source.snapshot.choice, each.pair); };
    const char* after = std::ranges::all_of(source.hit.of_step, is_own) ? "After" : "After other hits too";
    DrawList figure{figure_size, theme};
    for (const bool is_after : {false, true}) {
        camera.center = center(areas.at(is_after ? 1 : 0));
        Sketch sketch(camera, theme);
        if (const Snapshot& moment = moments.at(is_after ? 1 : 0); !is_after || !source.is_question) {
            draw_bodies(sketch, moment, overlays);
            draw_motion(sketch, moment, overlays, {});
            draw_names(sketch, moment);
        }
        sketch.title(is_after ? after : "Before");
        inset(figure, std::move(sketch).finish(), is_after ? second_corner : Vec2{});
    }
    figure.items.emplace_back(Stroke{{second_corner, camera.size}, {Ink::control, 2}});
    return figure;
}

} // namespace hitbox
