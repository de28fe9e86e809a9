#include "check/beginners/beginners.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox::check {
namespace {

struct BallStyle {
    bool checks_approach = true;
    bool uses_own_mass = false;
    bool uses_e = true;
};

/// The textbook's two formulas for a collision in one dimension, used along the line of centres.
auto billiards(BallStyle style) {
    return [=](std::istream& in, std::ostream& out) {
        float x1 = 0, y1 = 0, r1 = 0, vx1 = 0, vy1 = 0, m1 = 0;
        float x2 = 0, y2 = 0, r2 = 0, vx2 = 0, vy2 = 0, m2 = 0, e = 0;
        in >> x1 >> y1 >> r1 >> vx1 >> vy1 >> m1 >> x2 >> y2 >> r2 >> vx2 >> vy2 >> m2 >> e;
        const float angle = std::atan2(y2 - y1, x2 - x1);
        const float u1 = vx1 * std::cos(angle) + vy1 * std::sin(angle);
        const float u2 = vx2 * std::cos(angle) + vy2 * std::sin(angle);
        float v1 = u1;
        float v2 = u2;
        if (u1 > u2 || !style.checks_approach) {
            const float bounciness = style.uses_e ? 1 + e : 2;
            v1 = u1 + bounciness * (style.uses_own_mass ? m1 : m2) / (m1 + m2) * (u2 - u1);
            v2 = u2 + bounciness * (style.uses_own_mass ? m2 : m1) / (m1 + m2) * (u1 - u2);
        }
        out << vx1 + (v1 - u1) * std::cos(angle) << ' ' << vy1 + (v1 - u1) * std::sin(angle) << ' '
            << vx2 + (v2 - u2) * std::cos(angle) << ' ' << vy2 + (v2 - u2) * std::sin(angle);
    };
}

auto bouncing_crates(bool by_centers) {
    return [=](std::istream& in, std::ostream& out) {
        double x1 = 0, y1 = 0, w1 = 0, h1 = 0, vx1 = 0, vy1 = 0, m1 = 0;
        double x2 = 0, y2 = 0, w2 = 0, h2 = 0, vx2 = 0, vy2 = 0, m2 = 0, e = 0;
        in >> x1 >> y1 >> w1 >> h1 >> vx1 >> vy1 >> m1 >> x2 >> y2 >> w2 >> h2 >> vx2 >> vy2 >> m2 >> e;
        const bool sideways = by_centers
                                  ? std::abs(x2 - x1) > std::abs(y2 - y1)
                                  : (w1 + w2) / 2 - std::abs(x2 - x1) < (h1 + h2) / 2 - std::abs(y2 - y1);
        double& v1 = sideways ? vx1 : vy1;
        double& v2 = sideways ? vx2 : vy2;
        if ((v1 - v2) * (sideways ? x2 - x1 : y2 - y1) > 0) {
            const double momentum = m1 * v1 + m2 * v2;
            const double difference = v1 - v2;
            v1 = (momentum - m2 * e * difference) / (m1 + m2);
            v2 = (momentum + m1 * e * difference) / (m1 + m2);
        }
        out << vx1 << ' ' << vy1 << ' ' << vx2 << ' ' << vy2;
    };
}

struct SweepStyle {
    bool checks_start = true;
    bool checks_below_zero = true;
    bool checks_above_one = true;
};

auto quadratic(SweepStyle style) {
    return [=](std::istream& in, std::ostream& out) {
        float x1 = 0, y1 = 0, r1 = 0, x2 = 0, y2 = 0, r2 = 0, dx = 0, dy = 0;
        in >> x1 >> y1 >> r1 >> x2 >> y2 >> r2 >> dx >> dy;
        const float a = dx * dx + dy * dy;
        const float b = 2 * ((x1 - x2) * dx + (y1 - y2) * dy);
        const float c = (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2) - (r1 + r2) * (r1 + r2);
        if (c <= 0 && style.checks_start) {
            out << "1 0";
            return;
        }
        const float t = (-b - std::sqrt(b * b - 4 * a * c)) / (2 * a);
        if (std::isnan(t) || (t < 0 && style.checks_below_zero) || (t > 1 && style.checks_above_one)) {
            out << 0;
        } else {
            out << "1 " << t << ' ' << (x2 - x1 - t * dx) / (r1 + r2) << ' '
                << (y2 - y1 - t * dy) / (r1 + r2);
        }
    };
}

auto swept_rects(float latest) {
    return [=](std::istream& in, std::ostream& out) {
        std::array<float, 2> a{}, a_size{}, b{}, b_size{}, move{};
        for (auto* pair : {&a, &a_size, &b, &b_size, &move}) {
            in >> (*pair)[0] >> (*pair)[1];
        }
        float entry = 0;
        float exit = latest;
        for (std::size_t i = 0; i < 2; ++i) {
            const float near = b[i] - (a[i] + a_size[i]);
            const float far = b[i] + b_size[i] - a[i];
            if (move[i] != 0) {
                entry = std::max(entry, std::min(near / move[i], far / move[i]));
                exit = std::min(exit, std::max(near / move[i], far / move[i]));
            } else if (near >= 0 || far <= 0) {
                exit = -1;
            }
        }
        out << (entry < exit) << ' ' << entry;
    };
}

void move_then_test(std::istream& in, std::ostream& out) {
    float x1 = 0, y1 = 0, r1 = 0, x2 = 0, y2 = 0, r2 = 0, dx = 0, dy = 0;
    in >> x1 >> y1 >> r1 >> x2 >> y2 >> r2 >> dx >> dy;
    out << (std::hypot(x1 + dx - x2, y1 + dy - y2) <= r1 + r2 ? "1 1" : "0");
}

} // namespace

std::vector<Beginner> bounce_and_sweep_programs() {
    using enum ShapeType;
    const TestSet balls{.type = TestType::bounce};
    const TestSet crates{.a = aabb, .b = aabb, .type = TestType::bounce};
    const TestSet bullets{.type = TestType::sweep};
    const TestSet rects{
        .a = aabb, .b = aabb, .type = TestType::sweep, .conventions = {Origin::corner, Touching::miss}};
    return {
        {"billiards", balls, "", billiards({})},
        {"crates", crates, "", bouncing_crates(false)},
        {"quadratic", bullets, "", quadratic({})},
        {"swept rectangles", rects, "", swept_rects(1)},

        {"always bounces", balls, "No approach check", billiards({.checks_approach = false})},
        {"own mass", balls, "Masses swapped", billiards({.uses_own_mass = true})},
        {"elastic", balls, "Restitution ignored", billiards({.uses_e = false})},
        {"crates by dx and dy", crates, "Side chosen by centres", bouncing_crates(true)},
        {"any t above 0", bullets, "A sweep with no end", quadratic({.checks_above_one = false})},
        {"any t below 1", bullets, "A sweep with no start", quadratic({.checks_below_zero = false})},
        {"no test at the start", bullets, "Overlap at the start missed", quadratic({.checks_start = false})},
        {"exit = infinity", rects, "A sweep with no end", swept_rects(INFINITY)},
        {"move, then test", bullets, "Testing only the end", move_then_test}};
}

} // namespace hitbox::check
