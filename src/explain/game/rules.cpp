#include "explain/game/rules.hpp"

#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "physics/game/one_way.hpp"
#include "physics/game/player.hpp"

namespace hitbox {
namespace {

/// A chevron, which points along `way`.
void draw_chevron(Sketch& sketch, Vec2 tip, Vec2 way, Ink ink) {
    for (const double side : {-1.0, 1.0}) {
        sketch.line(tip, tip + sketch.units(4) * (side * perpendicular(way) - way), {ink, 1.5});
    }
}

/// The track of a body that turns back, or else two chevrons for the way that it goes.
void draw_kinematic(Sketch& sketch, const Body& body, Vec2 middle, Ink ink) {
    const Motion& motion = body.motion;
    if (body.reverse_every > 0) {
        const Vec2 from = middle - motion.velocity * motion.since_reversal;
        const Vec2 to = from + motion.velocity * body.reverse_every;
        sketch.line(from, to, {Ink::muted, 1.2, 0.8, 3});
        sketch.ring(from, Ink::muted, 3);
        sketch.ring(to, Ink::muted, 3);
    }
    const Vec2 way = direction_of(motion.velocity);
    draw_chevron(sketch, middle - sketch.units(1) * way, way, ink);
    draw_chevron(sketch, middle + sketch.units(5) * way, way, ink);
}

/// Arrows that show the way through.
void draw_one_way(Sketch& sketch, const Bounds& box, Vec2 up, Ink ink) {
    const double bottom = (up.y < 0 ? box.max.y : box.min.y) - up.y * sketch.units(4);
    for (const double share : {0.2, 0.5, 0.8}) {
        draw_chevron(sketch, {glm::mix(box.min.x, box.max.x, share), bottom}, up, ink);
    }
}

/// A green bar on each side that the player's last move met.
void draw_sides(Sketch& sketch, const World& world, Sides sides, const Bounds& box) {
    const auto draw = [&](Side side, Vec2 way) {
        const Vec2 middle = center(box) + way * size(box) / 2.0;
        const Vec2 along = 0.4 * perpendicular(way) * size(box);
        sketch.line(middle - along, middle + along, {Ink::good, 4});
        sketch.label(side_text(side), middle, way);
    };
    if (sides.floor) {
        draw(Side::floor, -up_in(world.settings));
    }
    if (sides.ceiling) {
        draw(Side::ceiling, up_in(world.settings));
    }
    if (const double x = input_of(world).x; sides.wall && x != 0) {
        draw(Side::wall, {glm::sign(x), 0});
    }
}

} // namespace

Text side_text(Side side) { return in_green(std::string(side_names.at(static_cast<std::size_t>(side)))); }

PairRule rule_of_pair(const Snapshot& snapshot) {
    const BodyPair pair = *pair_of(snapshot.choice);
    const World& world = snapshot.world;
    const PairRule rule = pair_rule(world, pair);
    if (rule < PairRule::one_way || !(world.bodies[pair.a].one_way || world.bodies[pair.b].one_way)) {
        return rule;
    }
    const Collider a(world.bodies[pair.a].shape, pose_of(world.bodies[pair.a]));
    const Collider b(world.bodies[pair.b].shape, pose_of(world.bodies[pair.b]));
    if (passes_through(world, pair, a, b, collide(a, b))) {
        return PairRule::one_way;
    }
    return rule == PairRule::one_way ? PairRule::driven : rule;
}

std::optional<Section> note_on_rule(const Snapshot& snapshot) {
    const Body& a = snapshot.body_a();
    // A remark names first the one of A and B that the rule is about, and then the other.
    const auto note = [](const char* heading, const char* remark, bool is_about_a = true) {
        return Section{heading,
                       {},
                       worded(remark, is_about_a ? std::vector{in_a("A"), in_b("B")}
                                                 : std::vector{in_b("B"), in_a("A")})};
    };
    switch (rule_of_pair(snapshot)) {
    case PairRule::removed:
        return note(
            "Out of the run",
            "{} was removed when it was hit. Nothing is tested against it until you go back to the start.",
            a.motion.removed);
    case PairRule::layers: {
        const Body& b = snapshot.body_b();
        Section layers =
            note("Their layers do not meet",
                 "{} ignores the layer of {}. So the game never tests these two, and they give no events.",
                 (a.ignores & layer_set(b.layer)) != 0);
        layers.rows = {{worded("Layer of {A}"), in_a(shortened(snapshot.layers.at(a.layer), 20))},
                       {worded("Layer of {B}"), in_b(shortened(snapshot.layers.at(b.layer), 20))}};
        return layers;
    }
    case PairRule::joined:
        return note("Joined", "A pin or a weld joins these two, so they may overlap, and never collide.");
    case PairRule::one_way:
        return note("One way only",
                    "{} is solid only to a body that comes down on it from above. {} does not, so it passes "
                    "through with no event.",
                    a.one_way);
    case PairRule::sensor:
        return note(
            "A sensor does not push",
            "{} is a sensor. The game hears when the two begin and end touching, but neither is pushed.",
            a.is_sensor);
    case PairRule::crushed:
        return note("No room to give way",
                    "No hit can push {} back, and {} has nowhere to go. So they pass through each other.",
                    is_platform(a));
    case PairRule::driven:
        return note("The mover decides",
                    "{} is a player, so it does not bounce. Its mover says where it stops.", is_player(a));
    case PairRule::unpushable:
        if (!intersects(snapshot.pair->contact)) {
            return std::nullopt;
        }
        return note("Neither can be pushed",
                    "Each is static or kinematic, so the game never tests these two.");
    default:
        return std::nullopt;
    }
}

void draw_rules(Sketch& sketch, const Snapshot& snapshot, BodyId id, Ink ink) {
    const Body& body = snapshot.body(id);
    const Bounds box = snapshot.bounds(id);
    const Vec2 seen = size(box) * sketch.camera().zoom;
    if (std::max(seen.x, seen.y) < 12 || sketch.camera().size.y < 120) {
        return; // On a speck, or in a thumbnail, the marks would hide the body.
    }
    if (is_platform(body)) {
        draw_kinematic(sketch, body, center(box), ink);
    } else if (is_player(body)) {
        draw_sides(sketch, snapshot.world, body.motion.sides, box);
    } else if (body.fixed_rotation && is_dynamic(body)) { // A square peg, which cannot turn.
        sketch.fill(corners_of(around(center_of_mass(body), Vec2{sketch.units(3.5)})), ink, 1);
    }
    if (body.one_way) {
        draw_one_way(sketch, box, up_in(snapshot.world.settings), ink);
    }
    if (body.on_hit != OnHit::none) {
        const Vec2 corner = to_view(sketch.camera(), box).min + Vec2{seen.x, 0};
        sketch.add(TextLine{inked(ink, body.on_hit == OnHit::remove ? "×" : "↺"), corner, 13});
    }
}

void draw_cells_tested(Sketch& sketch, const Snapshot& snapshot) {
    constexpr std::size_t most_drawn = 2000;
    std::size_t drawn = 0;
    const World& world = snapshot.world;
    for (BodyId map = 0; map < world.bodies.size(); ++map) {
        if (type_of(world.bodies[map].shape) != ShapeType::tiles) {
            continue;
        }
        const Collider& tiles = snapshot.collider(map);
        for (BodyId id = 0; id < world.bodies.size() && drawn < most_drawn; ++id) {
            if (id == map || pair_action(world, sorted_pair(id, map)) == PairAction::ignore) {
                continue;
            }
            const Vec2 move = velocity_of(world.bodies[id]) * world.settings.timestep;
            const Bounds path =
                grown(merged(snapshot.bounds(id), moved(snapshot.bounds(id), move)), graze_depth);
            // The frame is around all the cells that are looked up. Only those that hold a tile are tested.
            const Bounds in_map = tiles.to_map(path);
            const double side = tiles.tiles()->tile_size();
            std::vector<Vec2> frame =
                corners_of(Bounds{glm::floor(in_map.min / side), glm::ceil(in_map.max / side)});
            for (Vec2& corner : frame) {
                corner = tiles.origin() + tiles.from_compound(corner);
            }
            sketch.polygon(frame, {Ink::accent, 1.4, 1, 4});
            tiles.for_cores_near(path, [&](std::size_t cell) {
                if (++drawn < most_drawn) {
                    sketch.fill(sketch.edge_of(tiles.core(cell)), Ink::accent, 0.45);
                }
            });
        }
    }
}

} // namespace hitbox
