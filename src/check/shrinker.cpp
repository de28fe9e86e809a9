// Greedy shrinking, in batches because starting a program is slow and answering is quick. Each round sends
// hundreds of simpler cases at once, and continues from the simplest case that still fails.
#include "check/shrinker.hpp"

#include "check/fairness.hpp"

#include <cmath>

namespace hitbox::check {
namespace {

constexpr int max_rounds = 32;

/// Whole numbers that are nearer to zero, from the boldest guess to the most timid.
std::array<double, 5> smaller(double value) {
    const double whole = std::trunc(value);
    const double sign = value < 0 ? -1 : 1;
    return {0.0, std::trunc(value / 2), whole, whole - sign, whole - 2 * sign};
}

/// Scores how hard a case is on paper. A fraction is worse than any whole number, and a box's side is better
/// even, because the side gets halved.
double complexity(const TestCase& test) {
    const auto of_number = [](double value) {
        return 1 + std::abs(value) + (value < 0 ? 0.25 : 0) + (value == std::round(value) ? 0 : 1000);
    };
    const auto of_vector = [&](Vec2 vector) { return of_number(vector.x) + of_number(vector.y); };
    double cost = of_vector(test.move) + (test.restitution == 1 ? 0 : 1) +
                  (std::fmod(test.restitution, 0.5) == 0 ? 0 : 1);
    for (const TestShape* shape : {&test.a, &test.b}) {
        // A's position counts double, so that A tends to end at (0, 0).
        cost += (shape == &test.a ? 2 : 1) * of_vector(sent_position(*shape, test.conventions));
        cost += of_vector(shape->velocity) + shape->mass;
        for (const double length : shape->sizes) {
            cost += of_number(length) + (is_box(shape->type) && std::fmod(length, 2) != 0 ? 5 : 0);
        }
        cost += std::abs(shape->angle) / 90 + (std::fmod(shape->angle, 45) == 0 ? 0 : 4) +
                (std::fmod(shape->angle, 15) == 0 ? 0 : 20);
    }
    return cost;
}

/// Moves `origin` to (0, 0), divides every length by `divisor`, and rounds to whole numbers.
TestCase scaled(TestCase test, Vec2 origin, double divisor) {
    for (TestShape* shape : {&test.a, &test.b}) {
        shape->position = glm::round((shape->position - origin) / divisor);
        const double unit = is_box(shape->type) ? 2 : 1;
        for (double& length : shape->sizes) {
            length = unit * std::round(length / divisor / unit);
            length = lists_points(shape->type) ? length : std::max(length, unit);
        }
    }
    test.move = glm::round(test.move / divisor);
    return test;
}

/// Adds copies of the case with B moved by up to `most` pixels. Rounding or resizing moves an edge, and B
/// may have to follow that edge for the case to keep failing.
void add_with_nudges(std::vector<TestCase>& tests, const TestCase& test, int most) {
    for (int x = -most; x <= most; ++x) {
        for (int y = -most; y <= most; ++y) {
            tests.emplace_back(test).b.position += Vec2{x, y};
        }
    }
}

void add_changes_to(TestShape TestCase::* side, std::vector<TestCase>& tests, const TestCase& test) {
    const TestShape& shape = test.*side;
    const auto add = [&](const auto& change) {
        TestCase changed = test;
        change(changed.*side);
        add_with_nudges(tests, changed, 1);
    };
    for (std::size_t i = 0; i < shape.sizes.size(); ++i) {
        for (const double value : smaller(shape.sizes[i])) {
            add([&](TestShape& changed) { changed.sizes[i] = value; });
        }
    }
    for (const int axis : {0, 1}) {
        for (const double value : smaller(shape.position[axis])) {
            add([&](TestShape& changed) { changed.position[axis] = value; });
        }
    }
    if (shape.angle != 0) {
        for (const double angle : {0.0, 30.0, 45.0, -45.0, 90.0, 15 * std::round(shape.angle / 15)}) {
            add([&](TestShape& changed) { changed.angle = angle; });
        }
    }
    for (std::ptrdiff_t i = 0; lists_points(shape.type) && i < std::ssize(shape.sizes); i += 2) {
        add([&](TestShape& changed) {
            changed.sizes.erase(changed.sizes.begin() + i, changed.sizes.begin() + i + 2);
        });
    }
}

/// Adds copies of the case with a simpler move, velocity, mass or restitution.
void add_changes_to_motion(std::vector<TestCase>& tests, const TestCase& test) {
    const auto add_smaller = [&](const auto& number_in) {
        for (const double value : smaller(number_in(test))) {
            number_in(tests.emplace_back(test)) = value;
        }
    };
    for (const int axis : {0, 1}) {
        add_smaller([&](auto& changed) -> auto& { return changed.move[axis]; });
        add_smaller([&](auto& changed) -> auto& { return changed.a.velocity[axis]; });
        add_smaller([&](auto& changed) -> auto& { return changed.b.velocity[axis]; });
    }
    add_smaller([](auto& changed) -> auto& { return changed.a.mass; });
    add_smaller([](auto& changed) -> auto& { return changed.b.mass; });
    for (const double restitution : {1.0, 0.5, 0.0}) {
        tests.emplace_back(test).restitution = restitution;
    }
}

/// Divides both velocities by `divisor`, and rounds them to whole numbers.
TestCase slowed(TestCase test, double divisor) {
    for (TestShape* shape : {&test.a, &test.b}) {
        shape->velocity = glm::round(shape->velocity / divisor);
    }
    return test;
}

/// Returns fair cases that are simpler than `test`, with the simplest first.
std::vector<TestCase> simpler_than(const TestCase& test) {
    std::vector<TestCase> tests;
    for (const double divisor : {1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0}) {
        add_with_nudges(tests, scaled(test, sent_position(test.a, test.conventions), divisor), 2);
        tests.push_back(slowed(test, divisor));
        add_with_nudges(tests, scaled(test, {}, divisor), 1); // Some faults go away at (0, 0).
    }
    add_changes_to(&TestCase::a, tests, test);
    add_changes_to(&TestCase::b, tests, test);
    add_changes_to_motion(tests, test);

    const double cost = complexity(test);
    std::erase_if(tests, [&](const TestCase& other) { return complexity(other) >= cost || !is_fair(other); });
    std::ranges::stable_sort(tests, {}, complexity);
    return tests;
}

} // namespace

TestResult shrink(TestResult failure, const AnswerSource& answer) {
    for (int round = 0; round < max_rounds; ++round) {
        const std::vector<TestCase> tests = simpler_than(failure.test);
        const std::vector<Claim> claims = tests.empty() ? std::vector<Claim>{} : answer(tests);
        std::size_t i = 0;
        while (i < claims.size() && judge(tests[i], claims[i]) != failure.fault) {
            ++i;
        }
        if (i == claims.size()) {
            break;
        }
        failure = {tests[i], claims[i], failure.fault};
        if (claims.size() < tests.size()) {
            break; // The program crashed or hung, and another round could cost another timeout.
        }
    }
    return failure;
}

} // namespace hitbox::check
