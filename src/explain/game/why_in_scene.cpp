// What the rest of the scene adds to the Why tab: a rule that decides for A and B, or a seam where they meet.
#include "explain/explanation.hpp"
#include "explain/game/rules.hpp"
#include "explain/words.hpp"
#include "physics/simulation.hpp"
#include "physics/solver/inspect.hpp"

namespace hitbox {
namespace {

std::optional<Section> note_on_internal_edge(const Snapshot& snapshot) {
    const ChosenPair& pair = *snapshot.pair;
    const Contact& contact = pair.contact;
    if (!(pair.has_pieces() || snapshot.body_a().is_static || snapshot.body_b().is_static) ||
        contact.distance > 0.01 * glm::length(size(pair.a.bounds()) + size(pair.b.bounds())) ||
        stepper_for(snapshot.world) != Stepper::solver || pair.either_is(ShapeType::tiles)) {
        return std::nullopt;
    }
    const BodyId a = *snapshot.choice.a;
    const BodyId b = *snapshot.choice.b;
    const auto core_a = static_cast<std::uint32_t>(contact.core_a);
    const auto core_b = static_cast<std::uint32_t>(contact.core_b);
    const std::optional<Vec2> normal =
        solver::surface_normal(snapshot.world, a < b ? solver::CoreIds{{a, b}, core_a, core_b}
                                                     : solver::CoreIds{{b, a}, core_b, core_a});
    if (!normal || glm::distance(a < b ? *normal : -*normal, contact.normal) < 1e-3) {
        return std::nullopt;
    }
    return Section{"The solver pushes another way",
                   {{"Normal of this pair alone", vector_text(contact.normal, 3)},
                    {"Normal that the solver uses", in_violet(vector_text(a < b ? *normal : -*normal, 3))}},
                   "A and B meet at a seam, where two pieces make one surface. The side that they meet on is "
                   "hidden inside that surface, so the solver pushes straight out of the surface instead."};
}

} // namespace

Explanation why(const Snapshot& snapshot) {
    std::optional<Section> rule = note_on_rule(snapshot);
    ChosenPair pair = *snapshot.pair;
    pair.only_a_moves = pair.only_a_moves && !rule; // Under a rule, the vector moves neither.
    Explanation explanation = why(pair);
    if (rule) {
        // The rule is the answer, so it comes straight after the verdict on the shapes.
        Section test = aside("The test of their shapes", explanation.front());
        explanation.front() = {.heading = explanation.front().heading, .verdict = test.verdict};
        test.verdict.reset();
        explanation.insert(explanation.begin() + 1, std::move(*rule));
        explanation.insert(std::ranges::find_if(explanation, &Section::is_aside), std::move(test));
    } else if (const std::optional<Section> note = note_on_internal_edge(snapshot)) {
        explanation.insert(std::ranges::find_if(explanation, &Section::is_aside), *note);
    }
    return explanation;
}

} // namespace hitbox
