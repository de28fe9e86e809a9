// Wrong sweeps. Most find where A's path meets B, and then go wrong over which part of that path counts.
#include "check/models/models.hpp"

namespace hitbox::check {
namespace {

/// The case with A's path running from t = `from` to t = `to` of its move.
TestCase with_path(TestCase test, double from, double to) {
    test.a.position += from * test.move;
    test.move *= to - from;
    return test;
}

/// Models code that counts a hit anywhere on this part of the path. It says nothing of shapes that start in
/// contact, so that a second mistake with those hides nothing.
Predictor hit_between(double from, double to) {
    return [=](const TestCase& test) -> Prediction {
        const TestCase path = with_path(test, from, to);
        if (gap_of(test) <= 0 || !is_clear_cut(path)) {
            return std::nullopt;
        }
        return Claim{right_claim(path).intersects};
    };
}

/// if (t < 0) return miss; but shapes that start in contact first touched at a t below 0.
Prediction misses_from_inside(const TestCase& test) {
    if (gap_of(test) == 0 || test.move == Vec2{}) {
        return std::nullopt;
    }
    return Claim{gap_of(test) > 0 && right_claim(test).intersects};
}

/// t = (-b + sqrt(discriminant)) / (2 * a), which is when A comes out again.
Prediction later_root(const TestCase& test) {
    constexpr double beyond = 100; // In moves. From there, A comes back to where it left B.
    const TestCase backward = with_path(test, beyond, 0);
    if (gap_of(test) <= 0 || gap_of(backward) <= 0) {
        return std::nullopt;
    }
    const std::optional<double> back = right_claim(backward).time;
    const double time = back ? beyond * (1 - *back) : infinity;
    if (std::abs(time - 1) < time_tolerance) {
        return std::nullopt;
    }
    return time < 1 ? Claim{.intersects = true, .time = time} : Claim{};
}

/// if (dy == 0) { entry = -infinity; exit = infinity; } with no test that the boxes overlap along y.
Prediction still_axis_ignored(TestCase test) {
    for (int axis = 0; axis < 2; ++axis) {
        test.a.position[axis] = test.move[axis] == 0 ? test.b.position[axis] : test.a.position[axis];
    }
    return hit_between(0, 1)(test);
}

/// Casts a ray from A's centre.
Prediction as_a_ray(TestCase test) {
    test.a = {ShapeType::point, test.a.position};
    return hit_between(0, 1)(test);
}

} // namespace

std::vector<Model> sweep_models(const TestCase& sample) {
    return {
        {"A sweep with no end",
         "You report hits that lie beyond the end of the move. A t above 1 is a miss.",
         {hit_between(0, endless), hit_between(-endless, endless)}},
        {"A sweep with no start",
         "You report hits that lie behind A, which is moving away. If the shapes start apart, a t below 0 "
         "is a miss.",
         {hit_between(-endless, 1), hit_between(-endless, endless)}},
        {"Testing only the end",
         "You test where A ends up, so a fast shape tunnels through. Solve for the t at which the gap "
         "first closes.",
         {hit_between(1, 1)}},
        {"Overlap at the start missed",
         "Shapes that already intersect hit at t = 0. Test for that before you sweep.",
         {misses_from_inside}},
        {"Still axis ignored",
         "If A does not move along an axis, the boxes must already overlap on that axis, or they never hit.",
         {still_axis_ignored},
         both_are(sample, ShapeType::aabb)},
        {"The later root",
         "You give the time at which A leaves B. The first touch is the lesser of the two.",
         {later_root}},
        {"Mover's size ignored",
         "You cast a ray from A's centre. Grow B by A's size first: add the radii, or the half sizes.",
         {as_a_ray}}};
}

} // namespace hitbox::check
