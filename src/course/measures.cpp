#include "course/measures.hpp"

#include "explain/game/rules.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/words.hpp"
#include "physics/game/player.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/lab/meeting.hpp"
#include "scene/names.hpp"

#include <cmath>

namespace hitbox {
namespace {

using In = const Sandbox&;

constexpr auto directions = std::to_array<std::string_view>({"right", "down", "left", "up"});
constexpr auto verdicts =
    std::to_array<std::string_view>({"agree", "false-hit", "missed-hit", "wrong-push", "wrong-bounce"});

constexpr auto rule_names =
    std::to_array<std::string_view>({"removed", "layers", "joined", "unpushable", "one-way", "sensor",
                                     "mover", "crushed", "wall", "response"});
static_assert(rule_names.size() == static_cast<std::size_t>(PairRule::response) + 1);

const World& world(In s) { return s.snapshot().world; }
const ChosenPair& pair(In s) { return *s.snapshot().pair; }
const Body& a(In s) { return world(s).bodies[*s.selection().choice.a]; }
const Body& b(In s) { return world(s).bodies[*s.selection().choice.b]; }
auto broad_cost(In s) { return s.snapshot().searched().cost().broad; }
Vec2 overlap_of_boxes(In s) { return size(shared(pair(s).a.bounds(), pair(s).b.bounds())); }

/// A count, a flag or an enumerator as a measure's value.
double as_value(auto value) { return static_cast<double>(value); }

/// A measure whose values are words. `read` gives an enumerator or an index.
Measure choice(const char* name, std::span<const std::string_view> words, auto read) {
    return {name, [read](In s) { return as_value(read(s)); }, Dimension::none, words};
}

Measure flag(const char* name, auto read) { return choice(name, yes_or_no, read); }

double push(In s) {
    const Contact& contact = pair(s).contact;
    return contact.distance < 0
               ? std::fmod(std::round(angle_of(as_seen(contact.normal, s.units())) / 90) + 4, 4)
               : NAN;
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

double open_algorithm(In s) {
    return s.inspector().tab == Tab::steps ? as_value(s.inspector().algorithm) : NAN;
}

bool is_at_last_step(In s) {
    const std::optional<OpenStep> open = open_step(s);
    return open && open->index == open->last();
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
        return as_value(sides.wall ? Side::wall : Side::ceiling);
    }
    return sides.floor ? as_value(Side::floor) : NAN;
}

/// The test that the student's own function has passed, if any.
double test_passed(In s) {
    const CodeNews& news = s.code().news;
    return news.report && news.report->passed() ? as_value(news.tested.type) : NAN;
}

double verdict_on_wrong_code(In s) {
    const std::optional<Mistake> mistake = s.inspector().mistake;
    return mistake ? as_value(verdict_of(*mistake, a(s), b(s))) : NAN;
}

double wrong_code_hits(In s) {
    const std::optional<Mistake> mistake = s.inspector().mistake;
    return mistake ? as_value(wrong_answer(*mistake, a(s), b(s)).intersects) : NAN;
}

/// The body as it is seen from the frame of reference that the scene is being watched from.
Body observed(In s, BodyId id) {
    Body body = world(s).bodies.at(id);
    body.motion.velocity -= watched_center(s).value_or(RigidState{}).velocity;
    return body;
}

/// Adds up a quantity over all the bodies, as they are observed.
template <class Quantity>
Quantity total(In s, Quantity (*quantity)(const Body&)) {
    Quantity sum{};
    for (BodyId id = 0; id < world(s).bodies.size(); ++id) {
        sum += quantity(observed(s, id));
    }
    return sum;
}

Vec2 center_velocity(In s) {
    const std::optional<RigidState> center = center_of_pair(s.snapshot());
    return center ? center->velocity : Vec2{std::numeric_limits<double>::quiet_NaN()};
}

/// The kinetic energy that A and B lost in their last hit, as it is or as a percentage.
double lost_in_hit(In s, bool in_percent) {
    const std::optional<InspectedHit> hit = last_hit(s);
    if (!hit) {
        return NAN;
    }
    const MomentumExchange exchange = exchange_in(*hit, s.inspector().observer);
    const double before = exchange.before.total_energy();
    return (before - exchange.after.total_energy()) * (in_percent ? 100 / before : 1);
}

double impulse_of_hit(In s) {
    const std::optional<InspectedHit> hit = last_hit(s);
    return hit ? glm::length(impulse_on_b(hit->impact)) : NAN;
}

/// A quantity of the last hit of A and B, if that was a soft one.
double of_squeeze(In s, const auto& quantity) {
    const std::optional<InspectedHit> hit = last_hit(s);
    return hit && hit->impact.squeeze ? std::invoke(quantity, *hit->impact.squeeze) : NAN;
}

double rise_of_b(In s) {
    const Vec2 moved = center_of_mass(b(s)) - center_of_mass(s.scene().bodies[*s.selection().choice.b].body);
    return -as_seen(moved, s.units()).y;
}

struct BodyQuantity {
    const char* name;
    double (*of)(const Body&);
    Dimension dimension;
};

constexpr auto body_quantities = std::to_array<BodyQuantity>({
    {"speed", [](const Body& body) { return glm::length(body.motion.velocity); }, Dimension::speed},
    {"velocity_x", [](const Body& body) { return body.motion.velocity.x; }, Dimension::speed},
    {"velocity_y", [](const Body& body) { return body.motion.velocity.y; }, Dimension::speed},
    {"direction", [](const Body& body) { return angle_of(body.motion.velocity); }, Dimension::angle},
    {"momentum", [](const Body& body) { return glm::length(momentum(body)); }, Dimension::momentum},
    {"momentum_x", [](const Body& body) { return momentum(body).x; }, Dimension::momentum},
    {"momentum_y", [](const Body& body) { return momentum(body).y; }, Dimension::momentum},
    {"energy", [](const Body& body) { return kinetic_energy(body); }, Dimension::energy},
});

/// `body_in` says which body is meant.
void add_body_measures(std::vector<Measure>& measures, const std::string& ending, const auto& body_in) {
    for (const BodyQuantity& quantity : body_quantities) {
        measures.push_back({quantity.name + ending,
                            [of = quantity.of, body_in](In s) { return of(observed(s, body_in(s))); },
                            quantity.dimension});
    }
}

std::vector<Measure> listed_measures() {
    return {
        // How A and B lie.
        flag("intersects", [](In s) { return intersects(pair(s).contact); }),
        {"distance", [](In s) { return pair(s).contact.distance; }, Dimension::length},
        {"depth", [](In s) { return glm::length(penetration(pair(s).contact)); }, Dimension::length},
        choice("push", directions, push),
        {"overlap_x", [](In s) { return overlap_of_boxes(s).x; }, Dimension::length},
        {"overlap_y", [](In s) { return overlap_of_boxes(s).y; }, Dimension::length},
        flag("boxes_overlap", [](In s) { return overlaps(pair(s).a.bounds(), pair(s).b.bounds()); }),
        flag("b_within_a",
             [](In s) { return merged(pair(s).a.bounds(), pair(s).b.bounds()) == pair(s).a.bounds(); }),
        {"b_right_of_a", [](In s) { return b(s).motion.position.x - a(s).motion.position.x; },
         Dimension::length},
        {"difference_width", [](In s) { return size(pair(s).a.bounds()).x + size(pair(s).b.bounds()).x; },
         Dimension::length},
        {"probes_hit", probes_that_hit},
        flag("piece_misleads", [](In s) { return pair(s).has_pieces() && deepest_pieces_mislead(pair(s)); }),
        choice("pixels", verdicts, verdict_of_pixels),
        // A and B by themselves.
        choice("shape_a", shape_names, [](In s) { return type_of(a(s).shape); }),
        choice("shape_b", shape_names, [](In s) { return type_of(b(s).shape); }),
        {"width_a", [](In s) { return size(pair(s).a.bounds()).x; }, Dimension::length},
        {"width_b", [](In s) { return size(pair(s).b.bounds()).x; }, Dimension::length},
        {"spin_b", [](In s) { return std::abs(b(s).motion.spin); }, Dimension::spin},
        {"parting_angle", parting_angle, Dimension::angle},
        {"restitution", [](In s) { return std::min(a(s).restitution, b(s).restitution); }},
        flag("asleep_b", [](In s) { return is_asleep(world(s), *s.selection().choice.b); }),
        {"x_a", [](In s) { return a(s).motion.position.x; }, Dimension::length},
        {"y_a", [](In s) { return a(s).motion.position.y; }, Dimension::length},
        // Momentum and energy.
        {"total_momentum", [](In s) { return glm::length(total(s, momentum)); }, Dimension::momentum},
        {"total_momentum_x", [](In s) { return total(s, momentum).x; }, Dimension::momentum},
        {"total_momentum_y", [](In s) { return total(s, momentum).y; }, Dimension::momentum},
        {"total_energy", [](In s) { return total(s, kinetic_energy); }, Dimension::energy},
        {"energy_lost", [](In s) { return lost_in_hit(s, false); }, Dimension::energy},
        {"percent_lost", [](In s) { return lost_in_hit(s, true); }, Dimension::percent},
        {"impulse", impulse_of_hit, Dimension::momentum},
        {"contact_time", [](In s) { return of_squeeze(s, &Squeeze::seconds); }, Dimension::time},
        {"average_force", [](In s) { return impulse_of_hit(s) / of_squeeze(s, &Squeeze::seconds); },
         Dimension::force},
        {"greatest_force", [](In s) { return of_squeeze(s, &Squeeze::greatest_force); }, Dimension::force},
        {"greatest_squeeze", [](In s) { return of_squeeze(s, &Squeeze::greatest_depth); }, Dimension::length},
        choice("meeting", hit_kind_names, [](In s) { return hit_kind_of(s.scene(), s.selection().choice); }),
        {"rise_b", rise_of_b, Dimension::length},
        {"center_velocity_x", [](In s) { return center_velocity(s).x; }, Dimension::speed},
        {"center_velocity_y", [](In s) { return center_velocity(s).y; }, Dimension::speed},
        flag("from_center", [](In s) { return watched_center(s).has_value(); }),
        // A game, in which A is the player.
        choice("mover", mover_names, [](In s) { return a(s).player ? as_value(a(s).player->mover) : NAN; }),
        choice("side", side_names, side_hit),
        flag("on_floor", [](In s) { return a(s).motion.sides.floor; }),
        flag("on_wall", [](In s) { return a(s).motion.sides.wall; }),
        flag("on_ceiling", [](In s) { return a(s).motion.sides.ceiling; }),
        {"keys_x", [](In s) { return input_of(world(s)).x; }},
        {"keys_y", [](In s) { return input_of(world(s)).y; }},
        flag("driving", [](In s) { return !is_replaying(s.run()); }),
        choice("rule", rule_names, [](In s) { return rule_of_pair(s.snapshot()); }),
        {"removed", [](In s) { return as_value(removed_count(world(s))); }},
        {"flipped_velocity_y", [](In s) { return flipped_velocities(s.snapshot()).back().y; },
         Dimension::speed},
        choice("code_passes", test_type_names, test_passed),
        // The run.
        {"time", [](In s) { return s.playback().time(); }, Dimension::time},
        {"hits", [](In s) { return as_value(s.playback().hits()); }},
        {"bodies", [](In s) { return as_value(s.scene().bodies.size()); }},
        {"candidates", [](In s) { return as_value(broad_cost(s).candidates); }},
        {"possible_pairs", [](In s) { return as_value(broad_cost(s).possible_pairs); }},
        choice("response", response_names, [](In s) { return world(s).settings.response; }),
        choice("stepper", stepper_names, [](In s) { return stepper_for(world(s)); }),
        choice("broad_phase", broad_phase_names, [](In s) { return world(s).settings.broad_phase; }),
        // What is being explained.
        choice("algorithm", algorithm_names, open_algorithm),
        flag("last_step", is_at_last_step),
        {"axis_gap", gap_on_axis, Dimension::length},
        choice("wrong_code", verdicts, verdict_on_wrong_code),
        flag("wrong_code_hits", wrong_code_hits),
    };
}

} // namespace

std::span<const Measure> all_measures() {
    static const std::vector<Measure> all = [] {
        std::vector<Measure> measures = listed_measures();
        add_body_measures(measures, "_a", [](In s) { return *s.selection().choice.a; });
        add_body_measures(measures, "_b", [](In s) { return *s.selection().choice.b; });
        return measures;
    }();
    return all;
}

std::vector<Measure> measures_of_body(BodyId id) {
    std::vector<Measure> measures;
    add_body_measures(measures, "", [id](In) { return id; });
    return measures;
}

double value_of(const Measure& measure, const Sandbox& sandbox) {
    return sandbox.snapshot().pair ? measure.read(sandbox) : NAN;
}

const char* unit_of(Dimension dimension, Units units) {
    const UnitNames names = unit_names(units);
    const std::array in_order{"",  names.length, names.speed, names.momentum, names.energy, " s",
                              "°", "°/s",        names.force, " kg",          "%"};
    return in_order.at(static_cast<std::size_t>(dimension));
}

double pixel_length_in(Dimension dimension, Units units) {
    const double pixel_length = pixel_length_in(units);
    if (dimension == Dimension::energy) {
        return pixel_length * pixel_length;
    }
    const bool has_length = dimension == Dimension::length || dimension == Dimension::speed ||
                            dimension == Dimension::momentum || dimension == Dimension::force;
    return has_length ? pixel_length : 1;
}

bool all_hold(std::span<const Condition> conditions, const Sandbox& sandbox) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        const double value = value_of(*condition.measure, sandbox);
        return std::ranges::any_of(condition.ranges,
                                   [&](Interval range) { return range.min <= value && value <= range.max; });
    });
}

} // namespace hitbox
