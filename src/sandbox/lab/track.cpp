// A track keeps its carts on one line. They are boxes that cannot turn, so a hit never takes one off it, and
// only the user's own edits have to be held to it.
#include "base/errors.hpp"
#include "sandbox/handlers.hpp"

#include <fmt/format.h>

namespace hitbox {

Vec2 place_on_track(const Snapshot& snapshot, BodyId id, Vec2 wanted) {
    const Vec2 now = snapshot.world.bodies[id].motion.position;
    const Bounds cart = snapshot.bounds(id);
    // The cart stops at its neighbours. If it overlapped one, the shortest way out could be off the track.
    const Bounds walls = snapshot.world.settings.walls.value_or(Bounds{Vec2{-infinity}, Vec2{infinity}});
    Interval free{walls.min.x, walls.max.x};
    for (BodyId other = 0; other < snapshot.world.bodies.size(); ++other) {
        const Bounds box = snapshot.bounds(other);
        if (other == id || box.min.y >= cart.max.y || box.max.y <= cart.min.y) {
            continue;
        }
        free = shared(free, center(box).x < center(cart).x ? Interval{box.max.x, infinity}
                                                           : Interval{-infinity, box.min.x});
    }
    return {std::max(std::min(wanted.x, free.max - (cart.max.x - now.x)), free.min + (now.x - cart.min.x)),
            now.y};
}

void add_cart(Editor& editor) {
    const Sandbox& sandbox = editor.sandbox;
    const std::optional<Bounds>& walls = sandbox.scene().settings.walls;
    const Bounds room = walls.value_or(visible(sandbox.camera()));
    Body cart{{Aabb{Vec2{30, 14} * pixel_length_in(sandbox.units())}}, {center(room)}};
    if (const std::optional<BodyId> id = sandbox.selection().selected) {
        const Body& model = sandbox.scene().bodies[*id].body;
        cart = {model.shape, {model.motion.position}, 1, model.restitution};
    }
    const double length = size(form_bounds(cart.shape.form)).x;
    std::vector taken(sandbox.snapshot().all_bounds().begin(), sandbox.snapshot().all_bounds().end());
    std::ranges::sort(taken, {}, [](const Bounds& box) { return box.min.x; });
    // Without walls, there is always room after the last cart.
    const double end = walls || taken.empty() ? room.max.x : taken.back().max.x + 2 * length;
    taken.push_back(around(Vec2{end}, {}));
    double widest = 0;
    double from = room.min.x;
    for (const Bounds& next : taken) {
        if (next.min.x - from > widest) {
            widest = next.min.x - from;
            cart.motion.position.x = to_whole_pixel_lengths(Vec2{from + widest / 2}, sandbox.units()).x;
        }
        from = next.max.x;
    }
    if (walls && widest < length + pixel_length_in(sandbox.units())) {
        throw InputError("No gap is wide enough for another cart. Move the carts, or untick World > Walls.");
    }
    add_to_scene(editor, {fmt::format("cart {}", taken.size()), cart});
}

Bounds walls_for_track(const Sandbox& sandbox, const Bounds& usual) {
    Bounds walls = sandbox.document().saved->settings.walls.value_or(usual);
    for (BodyId id = 0; id < sandbox.scene().bodies.size(); ++id) {
        const Body& start = sandbox.scene().bodies[id].body;
        const Bounds both =
            merged(sandbox.snapshot().bounds(id), Collider(start.shape, pose_of(start)).bounds());
        walls = merged(walls, around(center(both), size(both) * Vec2{0.5, 1}));
    }
    return walls;
}

} // namespace hitbox
