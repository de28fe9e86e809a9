#include "physics/solver/rows.hpp"

#include <algorithm>

namespace hitbox::solver {
namespace {

/// What the bodies of a row's contacts have in `list`, lane by lane.
template <class Item>
Lanes gather(std::span<const Item> list, std::array<std::uint32_t, lane_count> ids, double Item::* field) {
    return Lanes{list[ids[0]].*field, list[ids[1]].*field};
}

/// A row's bodies, taken out of their lists to be worked on. Only their speeds relative to each other matter,
/// along the normal and along the surface.
class Couple {
public:
    Couple(const Rows& all, const Row& row, std::span<const Twist> twists)
        : row_(row), bodies_(all.bodies), spin_a_(gather(twists, row.a, &Twist::angular)),
          spin_b_(gather(twists, row.b, &Twist::angular)) {
        const Vec2 first = twists[row.a[0]].linear - twists[row.b[0]].linear;
        const Vec2 second = twists[row.a[1]].linear - twists[row.b[1]].linear;
        const Lanes x{first.x, second.x};
        const Lanes y{first.y, second.y};
        closing_ = x * row.normal_x + y * row.normal_y;
        sliding_ = y * row.normal_x - x * row.normal_y;
    }

    [[nodiscard]] Lanes closing(const Prop& prop) const { return closing_ + turning(prop); }
    [[nodiscard]] Lanes sliding() const { return sliding_ + turning(row_.grip); }
    [[nodiscard]] Lanes inverse_mass() const {
        return gather(bodies_, row_.a, &Lightness::inverse_mass) +
               gather(bodies_, row_.b, &Lightness::inverse_mass);
    }

    /// What an impulse along one line does to the speed along another, parallel one. For a line and itself,
    /// K.
    [[nodiscard]] Lanes inverse_effective_mass(const Thrust& one, const Thrust& other) const {
        return inverse_mass() + inverse_inertia_a_ * one.lever_a * other.lever_a +
               inverse_inertia_b_ * one.lever_b * other.lever_b;
    }

    void press(const Prop& prop, Lanes impulse) {
        closing_ -= inverse_mass() * impulse;
        pressed_ += impulse;
        turn(prop, impulse);
    }

    /// Once, after the pressing.
    void rub(Lanes impulse) {
        rubbed_ = impulse;
        turn(row_.grip, impulse);
    }

    void put_back(std::span<Twist> twists) const {
        const Lanes x = pressed_ * row_.normal_x - rubbed_ * row_.normal_y;
        const Lanes y = pressed_ * row_.normal_y + rubbed_ * row_.normal_x;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const Vec2 impulse{x[lane], y[lane]};
            Twist& a = twists[row_.a[lane]];
            Twist& b = twists[row_.b[lane]];
            a = {a.linear - bodies_[row_.a[lane]].inverse_mass * impulse, spin_a_[lane]};
            b = {b.linear + bodies_[row_.b[lane]].inverse_mass * impulse, spin_b_[lane]};
        }
    }

private:
    [[nodiscard]] Lanes turning(const Thrust& line) const {
        return spin_a_ * line.lever_a - spin_b_ * line.lever_b;
    }

    void turn(const Thrust& line, Lanes impulse) {
        spin_a_ -= inverse_inertia_a_ * line.lever_a * impulse;
        spin_b_ += inverse_inertia_b_ * line.lever_b * impulse;
    }

    const Row& row_;
    std::span<const Lightness> bodies_;
    Lanes inverse_inertia_a_ = gather(bodies_, row_.a, &Lightness::inverse_inertia);
    Lanes inverse_inertia_b_ = gather(bodies_, row_.b, &Lightness::inverse_inertia);
    Lanes spin_a_;
    Lanes spin_b_;
    Lanes closing_{}; ///< Of the centres.
    Lanes sliding_{};
    Lanes pressed_{}; ///< The impulses so far.
    Lanes rubbed_{};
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
    const Lanes coupling = couple.inverse_effective_mass(first, second);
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
            prop.mass = inverse_above(0, couple.inverse_effective_mass(prop, prop));
            couple.press(prop, prop.impulse);
        }
        row.grip.mass = inverse_above(0, couple.inverse_effective_mass(row.grip, row.grip));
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
        const Lanes speed = changed * couple.inverse_mass();
        worst = max(worst, speed);
        energy += changed * speed;
        couple.put_back(speeds);
    }
    return {std::max(worst[0], worst[1]), energy[0] + energy[1]};
}

} // namespace hitbox::solver
