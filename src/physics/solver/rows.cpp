#include "physics/solver/rows.hpp"

#include <algorithm>

namespace hitbox::solver {
namespace {

/// One of a row's two bodies.
struct Side {
    Lanes x;
    Lanes y;
    Lanes spin;
    Lanes inverse_mass;
    Lanes inverse_inertia;
};

/// A row's bodies, taken out of their lists to be worked on.
class Couple {
public:
    Couple(const Rows& all, const Row& row, std::span<const Twist> twists)
        : row_(row), a_(side(all, row.a, twists)), b_(side(all, row.b, twists)) {}

    [[nodiscard]] Lanes closing(const Prop& prop) const {
        return (a_.x - b_.x) * row_.normal_x + (a_.y - b_.y) * row_.normal_y + turning(prop);
    }
    [[nodiscard]] Lanes sliding() const {
        return (a_.y - b_.y) * row_.normal_x - (a_.x - b_.x) * row_.normal_y + turning(row_.grip);
    }
    [[nodiscard]] Lanes inverse_mass() const { return a_.inverse_mass + b_.inverse_mass; }

    /// What an impulse along one line does to the speed along another, parallel one. For a line and itself,
    /// K.
    [[nodiscard]] Lanes compliance(const Thrust& one, const Thrust& other) const {
        return inverse_mass() + a_.inverse_inertia * one.lever_a * other.lever_a +
               b_.inverse_inertia * one.lever_b * other.lever_b;
    }

    void press(const Prop& prop, Lanes impulse) { push(prop, impulse, row_.normal_x, row_.normal_y); }
    void rub(Lanes impulse) { push(row_.grip, impulse, -row_.normal_y, row_.normal_x); }

    void put_back(std::span<Twist> twists) const {
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            twists[row_.a[lane]] = {{a_.x[lane], a_.y[lane]}, a_.spin[lane]};
            twists[row_.b[lane]] = {{b_.x[lane], b_.y[lane]}, b_.spin[lane]};
        }
    }

private:
    static Side side(const Rows& all, std::array<std::uint32_t, lane_count> ids,
                     std::span<const Twist> twists) {
        const auto [i, j] = ids;
        return {Lanes{twists[i].linear.x, twists[j].linear.x}, Lanes{twists[i].linear.y, twists[j].linear.y},
                Lanes{twists[i].angular, twists[j].angular},
                Lanes{all.bodies[i].inverse_mass, all.bodies[j].inverse_mass},
                Lanes{all.bodies[i].inverse_inertia, all.bodies[j].inverse_inertia}};
    }

    [[nodiscard]] Lanes turning(const Thrust& line) const {
        return a_.spin * line.lever_a - b_.spin * line.lever_b;
    }

    void push(const Thrust& line, Lanes impulse, Lanes x, Lanes y) {
        a_.x -= a_.inverse_mass * (impulse * x);
        a_.y -= a_.inverse_mass * (impulse * y);
        b_.x += b_.inverse_mass * (impulse * x);
        b_.y += b_.inverse_mass * (impulse * y);
        a_.spin -= a_.inverse_inertia * line.lever_a * impulse;
        b_.spin += b_.inverse_inertia * line.lever_b * impulse;
    }

    const Row& row_;
    Side a_;
    Side b_;
};

/// Gives the point a new impulse, unless that would pull. Returns the size of the change.
inline Lanes press(Couple& couple, Prop& prop, Lanes wanted) {
    const Lanes impulse = positive_part(wanted);
    const Lanes change = impulse - prop.impulse;
    couple.press(prop, change);
    prop.impulse = impulse;
    return abs(change);
}

inline Lanes excess(const Couple& couple, const Prop& prop) { return couple.closing(prop) - prop.allowed; }

/// The second of two points cannot be solved as if it were alone, or they would rock a box between them for
/// ever. Suppose that both press, and solve the two equations for the first. If it would pull, it does not.
/// The second follows from that.
inline Lanes wanted_of_second(const Couple& couple, const Prop& first, const Prop& second) {
    const Lanes coupling = couple.compliance(first, second);
    // Points that act almost alike cannot be told apart, and are simply solved in turn.
    const Lanes mass = first.mass * inverse_above(1e-9, 1 - coupling * first.mass * coupling * second.mass);
    const Lanes supposed = mass * (excess(couple, first) - coupling * second.mass * excess(couple, second));
    return second.impulse + second.mass * (excess(couple, second) - coupling * max(supposed, -first.impulse));
}

} // namespace

void prepare(Rows& all, std::span<Twist> speeds) {
    for (Row& row : all.rows) {
        Couple couple(all, row, speeds);
        for (Prop& prop : all.props_of(row)) {
            prop.mass = inverse_above(0, couple.compliance(prop, prop));
            couple.press(prop, prop.impulse);
        }
        row.grip.mass = inverse_above(0, couple.compliance(row.grip, row.grip));
        couple.rub(row.grip.impulse);
        couple.put_back(speeds);
    }
}

void begin_substep(Rows& all, double share, std::span<const Twist> moves, double seconds) {
    for (Row& row : all.rows) {
        const Couple moved(all, row, moves);
        for (Prop& prop : all.props_of(row)) {
            prop.allowed = positive_part(prop.gap - moved.closing(prop)) * (1 / seconds);
            row.earlier += prop.impulse;
            prop.impulse *= share;
        }
        row.grip.impulse *= share;
    }
}

Progress sweep(Rows& all, std::span<Twist> speeds) {
    Lanes worst{};
    Lanes energy{};
    for (Row& row : all.rows) {
        Couple couple(all, row, speeds);
        const std::span<Prop> props = all.props_of(row);
        Prop& first = props[0];
        Lanes changed{};
        Lanes pressure{};
        if (props.size() == 2) {
            changed = press(couple, props[1], wanted_of_second(couple, first, props[1]));
            pressure = props[1].impulse;
        }
        changed += press(couple, first, first.impulse + first.mass * excess(couple, first));

        if (row.friction[0] + row.friction[1] > 0) {
            const Lanes most = row.friction * (pressure + first.impulse);
            const Lanes grip = min(max(row.grip.impulse + row.grip.mass * couple.sliding(), -most), most);
            couple.rub(grip - row.grip.impulse);
            changed += abs(grip - row.grip.impulse);
            row.grip.impulse = grip;
        }
        couple.put_back(speeds);

        const Lanes speed = changed * couple.inverse_mass();
        worst = max(worst, speed);
        energy += changed * speed;
    }
    return {std::max(worst[0], worst[1]), energy[0] + energy[1]};
}

} // namespace hitbox::solver
