#include "course/measures.hpp"

#include "explain/contact_picture.hpp"
#include "explain/rules.hpp"
#include "explain/words.hpp"
#include "physics/game/player.hpp"
#include "sandbox/inspector.hpp"
#include "scene/names.hpp"

#include <cmath>

namespace hitbox {
namespace {

using In = const Sandbox&;

constexpr auto directions = std::to_array<std::string_view>({"right", "down", "left", "up"});
constexpr auto verdicts =
    std::to_array<std::string_view>({"agree", "false-hit", "missed-hit", "wrong-push", "wrong-bounce"});

constexpr auto rule_names = std::to_array<std::string_view>(
    {"removed", "layers", "unpushable", "one-way", "sensor", "mover", "crushed", "wall", "response"});

const ChosenPair& pair(In s) { return *s.snapshot().pair; }
const Body& a(In s) { return s.snapshot().world.bodies[*s.selection().choice.a]; }
const Body& b(In s) { return s.snapshot().world.bodies[*s.selection().choice.b]; }
Vec2 overlap_of_boxes(In s) { return size(shared(pair(s).a.bounds(), pair(s).b.bounds())); }

/// A flag or an enumerator as a measure's value.
double index(auto value) { return static_cast<int>(value); }

double push(In s) {
    const Contact& contact = pair(s).contact;
    return contact.distance < 0 ? std::fmod(std::round(angle_of(contact.normal) / 90) + 4, 4) : NAN;
}

double probes_that_hit(In s) {
    double count = 0;
    for (std::size_t i = 0; pair(s).a.type() == ShapeType::points && i < pair(s).a.core_count(); ++i) {
        count += core_distance(pair(s).a, i, pair(s).b) <= 0 ? 1 : 0;
    }
    return count;
}

double gap_on_axis(In s) {
    const Vec2 axis = rotate(rotation(s.inspector().axis_angle), {1, 0});
    const Interval both = shared(shadow(pair(s).core_a(), axis), shadow(pair(s).core_b(), axis));
    return both.min - both.max;
}

double at_last_step(In s) {
    const std::optional<OpenStep> open = open_step(s);
    return index(open && open->index == open->last());
}

double parting_angle(In s) {
    const Vec2 one = a(s).motion.velocity;
    const Vec2 other = b(s).motion.velocity;
    return std::abs(angle_of({glm::dot(one, other), cross(one, other)}));
}

/// If A's last move met several sides, a wall comes first, and then a ceiling.
double side_hit(In s) {
    const Sides sides = a(s).motion.sides;
    if (sides.wall || sides.ceiling) {
        return index(sides.wall ? Side::wall : Side::ceiling);
    }
    return sides.floor ? index(Side::floor) : NAN;
}

constexpr auto measures = std::to_array<Measure>({
    // How A and B lie.
    {"intersects", [](In s) { return index(intersects(pair(s).contact)); }, "", yes_or_no},
    {"distance", [](In s) { return pair(s).contact.distance; }, " px"},
    {"depth", [](In s) { return glm::length(penetration(pair(s).contact)); }, " px"},
    {"push", push, "", directions},
    {"overlap_x", [](In s) { return overlap_of_boxes(s).x; }, " px"},
    {"overlap_y", [](In s) { return overlap_of_boxes(s).y; }, " px"},
    {"boxes_overlap", [](In s) { return index(overlaps(pair(s).a.bounds(), pair(s).b.bounds())); }, "",
     yes_or_no},
    {"b_within_a",
     [](In s) { return index(merged(pair(s).a.bounds(), pair(s).b.bounds()) == pair(s).a.bounds()); }, "",
     yes_or_no},
    {"b_right_of_a", [](In s) { return b(s).motion.position.x - a(s).motion.position.x; }, " px"},
    {"difference_width", [](In s) { return size(pair(s).a.bounds()).x + size(pair(s).b.bounds()).x; }, " px"},
    {"probes_hit", probes_that_hit},
    {"piece_misleads", [](In s) { return index(pair(s).has_pieces() && deepest_pieces_mislead(pair(s))); },
     "", yes_or_no},
    {"pixels", [](In s) { return index(verdict_of_pixels(s)); }, "", verdicts},
    // A and B by themselves.
    {"shape_a", [](In s) { return index(type_of(a(s).shape)); }, "", shape_names},
    {"shape_b", [](In s) { return index(type_of(b(s).shape)); }, "", shape_names},
    {"width_a", [](In s) { return size(pair(s).a.bounds()).x; }, " px"},
    {"width_b", [](In s) { return size(pair(s).b.bounds()).x; }, " px"},
    {"velocity_x_a", [](In s) { return a(s).motion.velocity.x; }, " px/s"},
    {"speed_a", [](In s) { return glm::length(a(s).motion.velocity); }, " px/s"},
    {"speed_b", [](In s) { return glm::length(b(s).motion.velocity); }, " px/s"},
    {"spin_b", [](In s) { return std::abs(b(s).motion.spin); }, "°/s"},
    {"parting_angle", parting_angle, "°"},
    {"restitution", [](In s) { return std::min(a(s).restitution, b(s).restitution); }},
    {"asleep_b", [](In s) { return index(is_asleep(s.snapshot().world, *s.selection().choice.b)); }, "",
     yes_or_no},
    {"x_a", [](In s) { return a(s).motion.position.x; }, " px"},
    {"y_a", [](In s) { return a(s).motion.position.y; }, " px"},
    {"velocity_y_a", [](In s) { return a(s).motion.velocity.y; }, " px/s"},
    // A game, in which A is the player.
    {"mover", [](In s) { return a(s).player ? index(a(s).player->mover) : NAN; }, "", mover_names},
    {"side", side_hit, "", side_names},
    {"on_floor", [](In s) { return index(a(s).motion.sides.floor); }, "", yes_or_no},
    {"on_wall", [](In s) { return index(a(s).motion.sides.wall); }, "", yes_or_no},
    {"on_ceiling", [](In s) { return index(a(s).motion.sides.ceiling); }, "", yes_or_no},
    {"keys_x", [](In s) { return input_of(s.snapshot().world).x; }},
    {"keys_y", [](In s) { return input_of(s.snapshot().world).y; }},
    {"driving", [](In s) { return index(!is_replaying(s.run())); }, "", yes_or_no},
    {"rule", [](In s) { return index(rule_of_pair(s.snapshot())); }, "", rule_names},
    {"removed", [](In s) { return static_cast<double>(removed_count(s.snapshot().world)); }},
    {"flipped_velocity_y", [](In s) { return flipped_velocities(s.snapshot()).back().y; }, " px/s"},
    // The run.
    {"time", [](In s) { return s.playback().time(); }, " s"},
    {"hits", [](In s) { return static_cast<double>(s.playback().hits()); }},
    {"bodies", [](In s) { return static_cast<double>(s.scene().bodies.size()); }},
    {"candidates", [](In s) { return static_cast<double>(s.snapshot().detector.cost().broad.candidates); }},
    {"possible_pairs",
     [](In s) { return static_cast<double>(s.snapshot().detector.cost().broad.possible_pairs); }},
    {"response", [](In s) { return index(s.snapshot().world.settings.response); }, "", response_names},
    {"stepper", [](In s) { return index(stepper_for(s.snapshot().world)); }, "", stepper_names},
    {"broad_phase", [](In s) { return index(s.snapshot().world.settings.broad_phase); }, "",
     broad_phase_names},
    // What is being explained.
    {"algorithm", [](In s) { return s.inspector().tab == Tab::steps ? index(s.inspector().algorithm) : NAN; },
     "", algorithm_names},
    {"last_step", at_last_step, "", yes_or_no},
    {"axis_gap", gap_on_axis, " px"},
    {"wrong_code",
     [](In s) { return s.inspector().mistake ? index(verdict_of(*s.inspector().mistake, a(s), b(s))) : NAN; },
     "", verdicts},
    {"wrong_code_hits",
     [](In s) {
         return s.inspector().mistake ? index(wrong_answer(*s.inspector().mistake, a(s), b(s)).intersects)
                                      : NAN;
     },
     "", yes_or_no},
});

} // namespace

std::span<const Measure> all_measures() { return measures; }

double value_of(const Measure& measure, const Sandbox& sandbox) {
    return sandbox.snapshot().pair ? measure.read(sandbox) : NAN;
}

std::string text_of(const Measure& measure, double value) {
    if (std::isnan(value)) {
        return "none";
    }
    return measure.words.empty() ? number(std::abs(value) < 1e-6 ? 0 : value).append(measure.unit)
                                 : std::string(measure.words[static_cast<std::size_t>(value)]);
}

} // namespace hitbox
