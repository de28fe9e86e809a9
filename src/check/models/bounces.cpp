// Wrong bounces. Each is the right one, `bounce`, with one thing changed.
#include "check/models/models.hpp"
#include "collision/contact.hpp"
#include "explain/mistakes/mistakes.hpp"

namespace hitbox::check {
namespace {

/// The numbers that a bounce is worked out from.
struct Impact {
    Vec2 normal{};
    Velocities before;
    double mass_a = 1;
    double mass_b = 1;
    double restitution = 1;
};

Impact impact_of(const TestCase& test) {
    return {collide(collider_of(test.a), collider_of(test.b)).normal,
            {test.a.velocity, test.b.velocity},
            test.a.mass,
            test.b.mass,
            test.restitution};
}

double closing_speed(const Impact& impact) {
    return glm::dot(impact.before.a - impact.before.b, impact.normal);
}

Claim leaving_at(const Velocities& velocities) { return {.intersects = true, .velocities = velocities}; }

/// Applies the impulse, whether or not the bodies are closing.
Claim bounce(const Impact& impact) {
    const double impulse =
        (1 + impact.restitution) * closing_speed(impact) / (1 / impact.mass_a + 1 / impact.mass_b);
    return leaving_at({impact.before.a - impulse / impact.mass_a * impact.normal,
                       impact.before.b + impulse / impact.mass_b * impact.normal});
}

/// Models code that gets one number wrong. It says nothing of parting or touching pairs, so that a second
/// mistake with those hides nothing.
Predictor bounce_with(void (*slip)(Impact&, const TestCase&)) {
    return [=](const TestCase& test) -> Prediction {
        Impact impact = impact_of(test);
        slip(impact, test);
        return closing_speed(impact) > 0 && gap_of(test) < 0 ? Prediction(bounce(impact)) : std::nullopt;
    };
}

void masses_swapped(Impact& impact, const TestCase&) { std::swap(impact.mass_a, impact.mass_b); }
void masses_ignored(Impact& impact, const TestCase&) { impact.mass_a = impact.mass_b = 1; }
void always_elastic(Impact& impact, const TestCase&) { impact.restitution = 1; }
void never_elastic(Impact& impact, const TestCase&) { impact.restitution = 0; }
void one_not_added(Impact& impact, const TestCase&) { impact.restitution -= 1; }
void impulse_negated(Impact& impact, const TestCase&) { impact.restitution = -2 - impact.restitution; }
void raw_offset(Impact& impact, const TestCase& test) { impact.normal = test.b.position - test.a.position; }
void along_centers(Impact& impact, const TestCase& test) { impact.normal = line_of_centers(test); }
void on_farther_axis(Impact& impact, const TestCase& test) { impact.normal = side_by_centers(test); }

Prediction always_bounces(const TestCase& test) {
    return gap_of(test) < 0 ? Prediction(bounce(impact_of(test))) : std::nullopt;
}

Prediction bounces_only_if_parting(const TestCase& test) {
    const Impact impact = impact_of(test);
    return closing_speed(impact) < 0 ? always_bounces(test) : leaving_at(impact.before);
}

Prediction never_bounces(const TestCase& test) { return leaving_at({test.a.velocity, test.b.velocity}); }

Prediction bounces_only_if_overlapping(const TestCase& test) {
    return gap_of(test) < 0 ? right_claim(test) : never_bounces(test);
}

/// Models code that has no impulse at all, and says nothing of parting pairs.
Predictor instead(Velocities (*change)(const Velocities&)) {
    return [=](const TestCase& test) {
        const Impact impact = impact_of(test);
        return closing_speed(impact) > 0 && gap_of(test) < 0 ? Prediction(leaving_at(change(impact.before)))
                                                             : std::nullopt;
    };
}

Velocities exchanged(const Velocities& before) { return {before.b, before.a}; }
Velocities reversed(const Velocities& before) { return {-before.a, -before.b}; }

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
         {bounce_with(masses_swapped)}},
        {"Masses ignored",
         "Your bodies share the change equally. Divide the impulse by each body's own mass.",
         {bounce_with(masses_ignored)}},
        {"Restitution ignored",
         "Your bounce is the same for every e. The impulse is in proportion to 1 + e.",
         {bounce_with(always_elastic), bounce_with(never_elastic)}},
        {"e in place of 1 + e",
         "The 1 stops the bodies closing, and the e sends them apart. The impulse needs both.",
         {bounce_with(one_not_added)}},
        {"Impulse's sign flipped",
         "Your impulse drives the bodies together. It pushes B along the normal, and A against it.",
         {bounce_with(impulse_negated)}},
        {"Normal not of length 1",
         "You use the offset between the centres as it is. Divide it by its length first.",
         {bounce_with(raw_offset)}},
        {"Side chosen by centres",
         "Only two circles meet along the line between their centres. For other shapes, bounce along the "
         "axis on which the overlap is least.",
         {bounce_with(along_centers), bounce_with(on_farther_axis)}},
        {"Normal not used",
         "You swap or reverse the whole velocities. A bounce changes only their parts along the normal, by "
         "an impulse of (1 + e) * dot(va - vb, normal) / (1 / mass_a + 1 / mass_b).",
         {instead(exchanged), instead(reversed)}}};
}

} // namespace hitbox::check
