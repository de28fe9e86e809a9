#include "explain/diagrams.hpp"

#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "physics/simulation.hpp"

namespace hitbox {
namespace {

void draw_wrong_shapes(Sketch& sketch, const Snapshot& snapshot, Mistake mistake) {
    const auto draw = [&](const Body& body, Ink ink, const std::string& name) {
        const Collider believed = believed_shape(mistake, body);
        sketch.shape(believed, {ink, 1.6, 1, 6});
        sketch.dot(body.motion.position, ink);
        sketch.label(inked(ink, name + " in the faulty code"), believed.bounds(), {0, 1});
    };
    draw(snapshot.body_a(), Ink::a, "A");
    draw(snapshot.body_b(), Ink::b, "B");
    const auto word = [](bool hit) { return std::string(hit ? "hit" : "no hit"); };
    const bool truth = intersects(snapshot.pair->contact);
    const bool reported = wrong_answer(mistake, snapshot.body_a(), snapshot.body_b()).intersects;
    const Ink ink = reported == truth ? Ink::good : Ink::bad;
    sketch.banner("Really: " + word(truth) + "  ·  " + inked(ink, "The faulty code says: " + word(reported)),
                  ink);
}

void draw_four_pushes(Sketch& sketch, const ChosenPair& pair) {
    if (pair.contact.distance >= 0) {
        return;
    }
    const Bounds a = pair.a.bounds();
    const Bounds b = pair.b.bounds();
    const bool y_up = pair.units == Units::metres;
    const std::array<std::pair<const char*, Vec2>, 4> pushes{
        {{"left ", {a.min.x - b.max.x, 0}},
         {"right ", {a.max.x - b.min.x, 0}},
         {y_up ? "down " : "up ", {0, a.min.y - b.max.y}},
         {y_up ? "up " : "down ", {0, a.max.y - b.min.y}}}};
    for (const auto& [name, push] : pushes) {
        const bool shortest = glm::distance(push, penetration(pair.contact)) < written_as_zero;
        const Ink ink = shortest ? Ink::penetration : Ink::muted;
        sketch.shape(moved(pair.b, push), {ink, 1.3, 0.8, 5});
        if (shortest) {
            sketch.barred_arrow(center(b), center(b) + push, 4);
        } else {
            sketch.arrow(center(b), center(b) + push, {ink, 2});
        }
        const std::string words = name + length_text(glm::length(push), pair.units);
        sketch.label(inked(ink, shortest ? words + ", the shortest" : words), moved(b, push),
                     direction_of(push));
    }
}

/// The line along which the bodies pushed each other, and how far it passes from B's centre of mass.
void draw_line_of_push(Sketch& sketch, const Impact& bounce) {
    const Vec2 center = bounce.b_before.center;
    const Vec2 foot = bounce.point + bounce.normal * glm::dot(center - bounce.point, bounce.normal);
    const Vec2 tail = bounce.point - sketch.units(50) * bounce.normal;
    sketch.line(tail, foot, {Ink::accent, 1.6, 1, 5});
    sketch.label(in_violet("normal"), tail, -bounce.normal);
    if (glm::distance(center, foot) > sketch.units(4)) {
        sketch.line(foot, center, {Ink::good, 1.6});
        sketch.ring(center, Ink::good, 4);
        sketch.label(in_green("centre of mass at the hit"), center, direction_of(center - foot));
    }
}

void draw_parting_angle(Sketch& sketch, const Impact& bounce) {
    const Vec2 one = bounce.a_after.velocity;
    const Vec2 other = bounce.b_after.velocity;
    if (std::min(glm::length(one), glm::length(other)) < 0.01 * pixel_length_in(sketch.camera().units) ||
        std::abs(cross(direction_of(one), direction_of(other))) < 0.01) {
        return; // Bodies that stand still, or stay on one line, make no angle.
    }
    const Vec2 corner = bounce.a_after.center;
    sketch.line(corner, corner + sketch.units(170) * direction_of(one), {Ink::a, 1.6, 1, 6});
    sketch.line(corner, corner + sketch.units(170) * direction_of(other), {Ink::b, 1.6, 1, 6});
    const double angle = angle_of({glm::dot(one, other), cross(one, other)});
    const auto way = [&](double share) { return rotate(rotation(share * angle), direction_of(one)); };
    const auto on_arc = [&](double share) { return corner + sketch.units(30) * way(share); };
    constexpr double pieces = 16;
    for (int i = 0; i < pieces; ++i) {
        sketch.line(on_arc(i / pieces), on_arc((i + 1) / pieces), {Ink::penetration, 2.5});
        sketch.keep_clear(on_arc(i / pieces), on_arc((i + 1) / pieces), 1);
    }
    sketch.callout(in_pink(number(std::abs(angle), 1) + "°"), on_arc(0.5), way(0.5), Ink::penetration);
}

void draw_positions(Sketch& sketch, const Snapshot& snapshot, const History& history) {
    constexpr std::int64_t most_steps = 5;
    const std::int64_t now = snapshot.world.steps;
    history.replay(std::max(now - most_steps, history.first_step()), now, [&](const World& world) {
        const Body& body = world.bodies[*snapshot.choice.a];
        const Collider then(body.shape, pose_of(body));
        sketch.shape(then, {Ink::a, 1.4, 0.9, 4});
        sketch.label(in_a("x = " + number(body.motion.position.x)), then.bounds(), {0, 1});
    });
}

void draw_last_push(Sketch& sketch, const Snapshot& snapshot, const Impact& bounce) {
    const ChosenPair found =
        chosen_pair(moved(snapshot.pair->a, bounce.a_before.center - center_of_mass(snapshot.body_a())),
                    moved(snapshot.pair->b, bounce.b_before.center - center_of_mass(snapshot.body_b())));
    if (found.contact.distance > -written_as_zero) {
        return; // This stepper caught the hit before the shapes overlapped.
    }
    const Bounds overlap = shared(found.a.bounds(), found.b.bounds());
    sketch.shape(found.b, {Ink::b, 1.4, 0.9, 5});
    sketch.fill(corners_of(overlap), Ink::penetration, 0.9);
    sketch.label(muted("before the last push: overlap " +
                       length_text(size(overlap).x, sketch.camera().units) + " wide, " +
                       length_text(size(overlap).y, sketch.camera().units) + " high"),
                 overlap, {1, 1});
    draw_penetration(sketch, center(overlap), penetration(found.contact), Vec2{1, -1});
}

void draw_flips(Sketch& sketch, const Snapshot& snapshot) {
    const std::vector<Vec2> velocities = flipped_velocities(snapshot);
    const Bounds ball = snapshot.pair->a.bounds();
    for (std::size_t i = 0; velocities.size() > 1 && i < velocities.size(); ++i) {
        const Vec2 middle{center(ball).x + sketch.units(110) * (static_cast<double>(i) - 1),
                          ball.max.y + sketch.units(70)};
        const Vec2 half = sketch.units(24) * direction_of(velocities[i]);
        const Ink ink = i + 1 < velocities.size() ? Ink::muted : (i % 2 == 1 ? Ink::good : Ink::bad);
        sketch.arrow(middle - half, middle + half, {ink, 2.5});
        sketch.label(inked(ink, i == 0 ? "arriving" : "after brick " + std::to_string(i)),
                     around(middle, glm::abs(half)), {0, 1});
    }
}

} // namespace

std::vector<Vec2> flipped_velocities(const Snapshot& snapshot) {
    std::vector<Vec2> velocities{snapshot.body_a().motion.velocity};
    for (const PairContact& found : snapshot.contacts()) {
        if ((found.pair.a == snapshot.choice.a || found.pair.b == snapshot.choice.a) &&
            !is_wall(found.pair.b)) {
            velocities.push_back(velocities.back() * Vec2{1, -1});
        }
    }
    return velocities;
}

void draw_diagram(Sketch& sketch, Diagram diagram, const DiagramSource& source) {
    const auto& [snapshot, history, bounce, mistake] = source;
    if (diagram == Diagram::wrong_shapes && mistake) {
        draw_wrong_shapes(sketch, snapshot, *mistake);
    } else if (diagram == Diagram::pushes) {
        draw_four_pushes(sketch, *snapshot.pair);
    } else if (diagram == Diagram::parting_angle && bounce != nullptr) {
        draw_line_of_push(sketch, *bounce);
        draw_parting_angle(sketch, *bounce);
    } else if (diagram == Diagram::paths && bounce != nullptr) {
        draw_parting_angle(sketch, *bounce);
    } else if (diagram == Diagram::flips) {
        draw_flips(sketch, snapshot);
    } else if (diagram == Diagram::positions) {
        draw_positions(sketch, snapshot, history);
    } else if (diagram == Diagram::last_push && bounce != nullptr &&
               stepper_for(snapshot.world) == Stepper::discrete) {
        draw_last_push(sketch, snapshot, *bounce);
    }
}

} // namespace hitbox
