#include "explain/lab/momentum.hpp"

#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "physics/walls.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// A number this small, beside the largest of its kind, is rounding error.
constexpr double negligible_share = 1e-9;

/// And one this small would not show in the table's figures.
constexpr double unseen_share = 5e-4;

constexpr const char* meanings_of_quantities =
    "Momentum is mass times velocity, p = m v. It has a direction, so its x and its y are added up "
    "separately.\nKinetic energy is ½ m v², plus ½ I ω² for a body that spins. It has no direction.\n"
    "Angular momentum is r × p + I ω, where r runs to the body from a fixed pin, or else from the centre of "
    "mass of the two.\nA direction is an angle from the x axis.";

MomentumState momentum_state(std::array<RigidState, 2> bodies, Vec2 observer, std::optional<Vec2> pivot) {
    constexpr double least_spin = 1e-6; // Radians a second. Less is a trace that the solver has left.
    const std::optional<RigidState> about = pivot ? RigidState{*pivot} : common_center(bodies[0], bodies[1]);
    MomentumState state;
    double spin_energy = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        RigidState& body = bodies.at(i);
        if (about && body.inverse_mass > 0) {
            const double of_spin = body.inverse_inertia > 0 ? body.spin / body.inverse_inertia : 0;
            state.angular_momentum.at(i) =
                cross(body.center - about->center, body.velocity - about->velocity) / body.inverse_mass +
                of_spin;
            spin_energy += std::abs(body.spin) > least_spin ? of_spin * body.spin / 2 : 0;
        }
        body.velocity -= observer;
        state.velocity.at(i) = body.velocity;
        state.momentum.at(i) = body.inverse_mass > 0 ? body.velocity / body.inverse_mass : Vec2{};
        state.energy.at(i) = kinetic_energy(body);
    }
    state.turns = spin_energy > unseen_share * state.total_energy();
    return state;
}

double largest_angular_momentum(const MomentumExchange& exchange) {
    const auto [a, b] = exchange.before.angular_momentum;
    const auto [later_a, later_b] = exchange.after.angular_momentum;
    return std::max({std::abs(a), std::abs(b), std::abs(later_a), std::abs(later_b)});
}

bool keeps_angular_momentum(const MomentumExchange& exchange) {
    const auto [a, b] = exchange.before.angular_momentum;
    const auto [later_a, later_b] = exchange.after.angular_momentum;
    return std::abs(a + b - (later_a + later_b)) <= 1e-4 * largest_angular_momentum(exchange);
}

bool turns(const MomentumExchange& exchange) { return exchange.before.turns || exchange.after.turns; }

double largest_momentum(const MomentumExchange& exchange) {
    const auto [a, b] = exchange.before.momentum;
    const auto [later_a, later_b] = exchange.after.momentum;
    return std::max({glm::length(a), glm::length(b), glm::length(later_a), glm::length(later_b)});
}

double largest_speed(const MomentumExchange& exchange) {
    const auto [a, b] = exchange.kind == HitKind::burst ? exchange.after.velocity : exchange.before.velocity;
    return std::max(glm::length(a), glm::length(b));
}

bool keeps_momentum(const MomentumExchange& exchange) {
    return glm::distance(exchange.before.total_momentum(), exchange.after.total_momentum()) <=
           (exchange.kind == HitKind::bounce ? 1e-6 : unseen_share) * largest_momentum(exchange);
}

/// A rope or a floor pushes along y, and so leaves a horizontal hit's momentum alone.
bool keeps_momentum_along_x(const MomentumExchange& exchange) {
    const double before = exchange.before.total_momentum().x;
    return std::abs(before - exchange.after.total_momentum().x) < unseen_share * std::abs(before);
}

/// Four figures are enough to check the sums by hand, and zeros make up at least three. A number far below
/// the largest of its kind gets no more decimals than that one has room for.
std::string table_number(double value, double largest) {
    const auto power_of = [](double size) { return static_cast<int>(std::floor(std::log10(size) + 1e-9)); };
    const int most = largest > 0 ? std::max(4, 3 - power_of(largest)) : 0;
    if (std::abs(value) <= std::max(negligible_share * largest, 0.5 * std::pow(10.0, -most))) {
        return "0";
    }
    const int power = power_of(std::abs(value));
    const auto with = [&](int decimals) {
        return fmt::format("{}{:.{}f}", value < 0 ? "−" : "", std::abs(value), std::clamp(decimals, 0, most));
    };
    const std::string digits = with(std::min(3 - power, 4));
    return power <= 2 && power >= -1 && !digits.ends_with('0') ? digits : with(2 - power);
}

bool moves_along(const MomentumExchange& exchange, int axis) {
    const auto sum = [axis](const MomentumState& state) {
        return std::abs(state.momentum[0][axis]) + std::abs(state.momentum[1][axis]);
    };
    return std::max(sum(exchange.before), sum(exchange.after)) > unseen_share * largest_momentum(exchange);
}

/// Each quantity takes three lines: its name and unit, and its values before and after.
std::vector<std::vector<Text>> momentum_table(const MomentumExchange& exchange) {
    using OfBoth = std::array<double, 2>;
    const auto in_column = [&](std::size_t i, const std::string& words) {
        return inked(exchange.names.at(i).ink, words);
    };
    std::vector<std::vector<Text>> table{
        {" ", in_column(0, exchange.names[0].text), in_column(1, exchange.names[1].text), "Total"}};
    const auto add = [&](const std::string& name, const char* unit, OfBoth earlier, OfBoth later,
                         double largest, bool adds_up = true) {
        table.push_back({name + "," + unit, "", "", ""});
        for (const auto& [when, values] : {std::pair{"  before", earlier}, {"  after", later}}) {
            table.push_back({muted(when),
                             in_column(0, exchange.can_be_pushed[0] ? table_number(values[0], largest) : "–"),
                             in_column(1, exchange.can_be_pushed[1] ? table_number(values[1], largest) : "–"),
                             adds_up ? table_number(values[0] + values[1], largest) : ""});
        }
    };
    const UnitNames units = unit_names(exchange.units);
    const MomentumState& before = exchange.before;
    const MomentumState& after = exchange.after;
    for (int axis = 0; axis < 2; ++axis) {
        if (!moves_along(exchange, axis)) {
            continue; // There would be only zeros.
        }
        const std::string along = axis == 1 ? " y" : (moves_along(exchange, 1) ? " x" : "");
        const auto parts = [axis](std::array<Vec2, 2> both) { return OfBoth{both[0][axis], both[1][axis]}; };
        if (!moves_along(exchange, 1 - axis)) { // A hit along one axis leaves room for the velocities too.
            add("Velocity" + along, units.speed, parts(before.velocity), parts(after.velocity),
                largest_speed(exchange), false);
        }
        add("Momentum" + along, units.momentum, parts(before.momentum), parts(after.momentum),
            largest_momentum(exchange));
    }
    if (turns(exchange)) {
        add(exchange.has_pivot ? "Angular momentum about the pin" : "Angular momentum",
            units.angular_momentum, before.angular_momentum, after.angular_momentum,
            largest_angular_momentum(exchange));
    }
    add(exchange.units == Units::metres ? "Kinetic energy" : "Energy", units.energy, before.energy,
        after.energy, std::max(before.total_energy(), after.total_energy()));
    return table;
}

Text verdict_on_momentum(const MomentumExchange& exchange) {
    const bool keeps_both = turns(exchange) && keeps_angular_momentum(exchange);
    if (keeps_momentum(exchange)) {
        return in_green(keeps_both ? "✓ Momentum and angular momentum are conserved."
                                   : "✓ Momentum is conserved.");
    }
    const Vec2 before = exchange.before.total_momentum();
    const Vec2 after = exchange.after.total_momentum();
    const bool grows = glm::length(after) > (1 + unseen_share) * glm::length(before);
    const Text words =
        worded(grows ? "Momentum changes: {} pushes from outside, and adds {}."
                     : "Momentum changes: {} pushes from outside, and takes {}.",
               {exchange.outsider, momentum_text(glm::distance(before, after), exchange.units)});
    if (keeps_both && exchange.has_pivot) {
        return words + in_green("\n✓ Angular momentum is conserved.");
    }
    return keeps_momentum_along_x(exchange)
               ? in_green("✓ Momentum along x is conserved.\n") +
                     fmt::format("Along y, {} pushes from outside.", exchange.outsider)
               : words;
}

Text verdict_on_energy(const MomentumExchange& exchange) {
    const double before = exchange.before.total_energy();
    const double lost = before - exchange.after.total_energy();
    const char* unit = unit_names(exchange.units).energy;
    if (exchange.kind == HitKind::burst) {
        return in_pink(fmt::format("The burst adds {} of kinetic energy.", number(-lost, 0) + unit));
    }
    if (std::abs(lost) <= energy_tolerance(exchange.kind) * before) {
        return in_green(keeps_momentum(exchange) ? "✓ So is kinetic energy.\nThe collision is elastic."
                                                 : "✓ Kinetic energy is conserved.");
    }
    if (lost < 0) {
        return in_pink(fmt::format("{} of kinetic energy is gained.", number(-lost, 0) + unit));
    }
    const std::string loss = fmt::format("{} of kinetic energy ({}%) is lost.", number(lost, 0) + unit,
                                         number(100 * lost / before, 1));
    return in_pink(keeps_momentum(exchange) ? "The collision is inelastic: " + loss : loss);
}

/// "0.5 m/s at 36.9°". The angle is from the x axis, as the scene's angles are.
std::string speed_and_direction(Vec2 velocity, const MomentumExchange& exchange) {
    if (glm::length(velocity) <= negligible_share * largest_speed(exchange)) {
        return "at rest";
    }
    return fmt::format("{} at {}°", speed_text(glm::length(velocity), exchange.units),
                       number(angle_of(velocity + 0.0), 1));
}

std::string outsider_in(const InspectedHit& hit) {
    if (is_wall(hit.impact.pair.b)) {
        return fmt::format("the {}", wall_name(hit.impact.pair.b, hit.units));
    }
    if (hit.impact.a_before.inverse_mass == 0 || hit.impact.b_before.inverse_mass == 0) {
        return hit.impact.a_before.inverse_mass == 0 ? "whatever holds A" : "whatever holds B";
    }
    if (hit.held_by) {
        return hit.held_by == JointType::rope ? "the rope"
                                              : (hit.held_by == JointType::pin ? "the pin" : "the weld");
    }
    return hit.impact.kind == HitKind::soft ? "gravity, a wall or a third body" : "a wall or a third body";
}

void draw_tip_to_tail(Sketch& sketch, const MomentumState& state, double largest) {
    const auto [a, b] = state.momentum;
    const Vec2 total = state.total_momentum();
    // Arrows that lie on one line are drawn side by side.
    const bool in_line = std::abs(cross(a, b)) < sketch.units(8) * largest;
    const Vec2 way = direction_of(glm::length(a) > glm::length(b) ? a : b);
    const Vec2 aside = in_line ? perpendicular(way.x < 0 ? -way : way) * sketch.units(22) : Vec2{};
    const auto draw = [&](Vec2 tail, Vec2 momentum, const Pen& pen, const std::string& name, Vec2 side) {
        const double size = glm::length(momentum) > negligible_share * largest ? glm::length(momentum) : 0;
        sketch.arrow(tail, tail + momentum, pen);
        sketch.dot(tail, pen.ink, 2.5);
        sketch.label(inked(pen.ink, name + momentum_text(size, sketch.camera().units)), tail + momentum / 2.0,
                     side);
    };
    const double outward = cross(a, b) > 0 ? -1 : 1; // Each label goes outside the triangle.
    const auto side_of = [&](Vec2 edge) {
        return in_line ? direction_of(aside) : outward * perpendicular(direction_of(edge));
    };
    draw({}, total, {Ink::text, 4}, "total: ", -side_of(total));
    draw(2.0 * aside, a, {Ink::a, 3}, "A: ", side_of(a));
    draw(a + aside, b, {Ink::b, 3}, "B: ", side_of(b));
}

} // namespace

std::optional<RigidState> common_center(const RigidState& a, const RigidState& b) {
    if (a.inverse_mass == 0 || b.inverse_mass == 0) {
        return std::nullopt;
    }
    const double share_of_b = a.inverse_mass / (a.inverse_mass + b.inverse_mass); // mB / (mA + mB)
    return RigidState{glm::mix(a.center, b.center, share_of_b), glm::mix(a.velocity, b.velocity, share_of_b)};
}

std::optional<RigidState> center_of_pair(const Snapshot& snapshot) {
    return snapshot.pair ? common_center(rigid_of(snapshot.body_a()), rigid_of(snapshot.body_b()))
                         : std::nullopt;
}

MomentumExchange exchange_in(const InspectedHit& hit, Observer observer) {
    Impact impact = hit.impact;
    const BodyPair pair = impact.pair;
    const auto is_pair = [&](const Impact& each) {
        return std::minmax(each.pair.a, each.pair.b) == std::minmax(pair.a, pair.b);
    };
    // The eye sees the hits of one step as one collision, so the table spans them all.
    if (std::ranges::count_if(hit.of_step, is_pair) > 1) {
        impact.a_before = arriving(hit, pair.a);
        impact.b_before = arriving(hit, pair.b);
        impact.a_after = leaving(hit, pair.a);
        impact.b_after = leaving(hit, pair.b);
    }
    const Vec2 frame = observer == Observer::center_of_mass
                           ? common_center(impact.a_before, impact.b_before).value_or(RigidState{}).velocity
                           : Vec2{};
    return {momentum_state({impact.a_before, impact.b_before}, frame, hit.pivot),
            momentum_state({impact.a_after, impact.b_after}, frame, hit.pivot),
            {impact.a_before.inverse_mass > 0, impact.b_before.inverse_mass > 0},
            hit.units,
            impact.kind,
            hit.pivot.has_value(),
            {{{"A", Ink::a}, {"B", Ink::b}}},
            outsider_in(hit)};
}

std::optional<double> angle_between_paths(const MomentumExchange& exchange) {
    const auto [one, other] = exchange.after.velocity;
    if (std::min(glm::length(one), glm::length(other)) <= negligible_share * largest_speed(exchange)) {
        return std::nullopt;
    }
    return std::abs(angle_of({glm::dot(one, other), cross(one, other)}));
}

Explanation explain_momentum(const MomentumExchange& exchange) {
    Section section{.table = momentum_table(exchange)};
    if (moves_along(exchange, 0) && moves_along(exchange, 1)) {
        for (std::size_t i = 0; i < 2; ++i) {
            if (const auto& [name, ink] = exchange.names.at(i); exchange.can_be_pushed.at(i)) {
                const std::string from = speed_and_direction(exchange.before.velocity.at(i), exchange);
                const std::string to = speed_and_direction(exchange.after.velocity.at(i), exchange);
                section.rows.push_back({inked(ink, name), inked(ink, from + " → " + to)});
            }
        }
        if (const auto angle = angle_between_paths(exchange); angle && exchange.kind != HitKind::stick) {
            section.rows.push_back({"Angle between the paths", in_pink(number(*angle, 1) + "°")});
        }
    }
    return {section,
            {.remark = verdict_on_momentum(exchange) + "\n" + verdict_on_energy(exchange)},
            aside("What are momentum and energy?", {.remark = meanings_of_quantities})};
}

DrawList tip_to_tail_figure(const MomentumExchange& exchange, Vec2 view_size, Theme theme) {
    const Vec2 part_size{view_size.x, view_size.y / 2};
    const Bounds area =
        bounds_of(std::array{Vec2{}, exchange.before.momentum[0], exchange.before.total_momentum(),
                             exchange.after.momentum[0], exchange.after.total_momentum()});
    const double largest = largest_momentum(exchange);
    const Vec2 room = glm::max(part_size - Vec2{150, 110}, part_size / 3.0);
    const Vec2 to_fill = room / glm::max(size(area), largest > 0 ? largest / 100 : 1);
    const Camera camera{part_size, center(area), std::min(to_fill.x, to_fill.y), exchange.units};
    const char* title_after = keeps_momentum(exchange)           ? "After: the total is the same"
                              : keeps_momentum_along_x(exchange) ? "After: the total along x is the same"
                                                                 : "After: the total has changed";

    DrawList figure{view_size, theme};
    for (const bool is_after : {false, true}) {
        Sketch sketch(camera, theme);
        // These lines run through both halves, to show whether the sum stays put.
        draw_long_line(sketch, {1, 0}, 0, {Ink::muted, 1, 0.5, 4});
        draw_long_line(sketch, {1, 0}, exchange.before.total_momentum().x, {Ink::muted, 1, 0.5, 4});
        draw_tip_to_tail(sketch, is_after ? exchange.after : exchange.before, largest);
        sketch.title(is_after ? title_after : "Momenta before, tip to tail");
        sketch.add(Stroke{{{0, part_size.y}, part_size}, {Ink::control, 2}});
        inset(figure, std::move(sketch).finish(), {0, is_after ? part_size.y : 0});
    }
    return figure;
}

} // namespace hitbox
