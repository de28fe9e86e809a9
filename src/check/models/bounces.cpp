// Wrong bounces. Each is the right one, `bounce`, with one thing changed.
#include "check/models/models.hpp"

namespace hitbox::check {
namespace {

Vec2 true_normal(const TestCase& test) { return collide(collider_of(test.a), collider_of(test.b)).normal; }

Claim leaving_at(Vec2 of_a, Vec2 of_b) { return {.intersects = true, .velocities = Velocities{of_a, of_b}}; }

/// Applies the impulse, whether or not the bodies are closing.
Claim bounce(const TestCase& test, Vec2 normal) {
    const auto [of_a, of_b] = bounced({test.a.velocity, test.b.velocity}, normal, test.restitution,
                                      1 / test.a.mass, 1 / test.b.mass);
    return leaving_at(of_a, of_b);
}

/// Most models say nothing of parting or touching pairs, so that a second mistake with those hides nothing.
Prediction if_closing(const TestCase& test, Vec2 normal, const Claim& claim) {
    const bool is_closing = glm::dot(test.a.velocity - test.b.velocity, normal) > 0;
    return is_closing && gap_of(test) < 0 ? Prediction(claim) : std::nullopt;
}

/// Models code that has the wrong normal.
Predictor bounce_along(Vec2 (*normal_of)(const TestCase&)) {
    return [=](const TestCase& test) {
        return if_closing(test, normal_of(test), bounce(test, normal_of(test)));
    };
}

/// Models code that gets a mass or the restitution wrong.
Predictor bounce_with(void (*slip)(TestCase&)) {
    return [=](TestCase test) {
        slip(test);
        return bounce_along(true_normal)(test);
    };
}

Prediction always_bounces(const TestCase& test) {
    return gap_of(test) < 0 ? Prediction(bounce(test, true_normal(test))) : std::nullopt;
}

Prediction never_bounces(const TestCase& test) { return leaving_at(test.a.velocity, test.b.velocity); }

Prediction bounces_only_if_parting(const TestCase& test) {
    const bool is_parting = glm::dot(test.a.velocity - test.b.velocity, true_normal(test)) < 0;
    return is_parting ? always_bounces(test) : never_bounces(test);
}

Prediction bounces_only_if_overlapping(const TestCase& test) {
    return gap_of(test) < 0 ? right_claim(test) : never_bounces(test);
}

Prediction velocities_exchanged(const TestCase& test) {
    return if_closing(test, true_normal(test), leaving_at(test.b.velocity, test.a.velocity));
}

Prediction velocities_reversed(const TestCase& test) {
    return if_closing(test, true_normal(test), leaving_at(-test.a.velocity, -test.b.velocity));
}

} // namespace

std::vector<Model> bounce_models() {
    return {
        {info_of(Mistake::no_approach_check).title,
         "You also bounce bodies that are already parting, which pulls them back together. Leave the "
         "velocities alone unless dot(va - vb, normal) > 0.",
         {always_bounces}},
        {"Approach check reversed",
         "You bounce only the bodies that are parting. With a normal from A toward B, they are closing if "
         "dot(va - vb, normal) > 0.",
         {bounces_only_if_parting}},
        {"No bounce at all",
         "Your velocities never change. Check your hit test, and that you print the new velocities.",
         {never_bounces}},
        {info_of(Mistake::strict_comparison).title,
         "Shapes that only touch bounce too. Test gap <= 0, not gap < 0.",
         {bounces_only_if_overlapping}},
        {"Masses swapped",
         "Your heavier body is the one that is thrown back. Divide the impulse by each body's own mass: A's "
         "share of the change is mass_b / (mass_a + mass_b).",
         {bounce_with([](TestCase& test) { std::swap(test.a.mass, test.b.mass); })}},
        {"Masses ignored",
         "Your bodies share the change equally. Divide the impulse by each body's own mass.",
         {bounce_with([](TestCase& test) { test.a.mass = test.b.mass = 1; })}},
        {"Restitution ignored",
         "Your bounce is the same for every e. The impulse is in proportion to 1 + e.",
         {bounce_with([](TestCase& test) { test.restitution = 1; }),
          bounce_with([](TestCase& test) { test.restitution = 0; })}},
        {"e in place of 1 + e",
         "The 1 stops the bodies closing, and the e sends them apart. The impulse needs both.",
         {bounce_with([](TestCase& test) { test.restitution -= 1; })}},
        {"Impulse's sign flipped",
         "Your impulse drives the bodies together. It pushes B along the normal, and A against it.",
         {bounce_with([](TestCase& test) { test.restitution = -2 - test.restitution; })}},
        {"Normal not of length 1",
         "You use the offset between the centres as it is. Divide it by its length first.",
         {bounce_along([](const TestCase& test) { return test.b.position - test.a.position; })}},
        {"Side chosen by centres",
         "Only two circles meet along the line between their centres. For other shapes, bounce along the "
         "axis on which the overlap is least.",
         {bounce_along(line_of_centers), bounce_along(side_by_centers)}},
        {"Normal not used",
         "You swap or reverse the whole velocities. A bounce changes only their parts along the normal, by "
         "an impulse of (1 + e) * dot(va - vb, normal) / (1 / mass_a + 1 / mass_b).",
         {velocities_exchanged, velocities_reversed}}};
}

} // namespace hitbox::check
