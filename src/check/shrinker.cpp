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

/// Copies of the shape, each with one number made simpler or one point left out.
std::vector<TestShape> simpler_shapes(const TestShape& shape) {
    std::vector<TestShape> shapes;
    for (std::size_t i = 0; i < shape.sizes.size(); ++i) {
        for (const double value : smaller(shape.sizes[i])) {
            shapes.emplace_back(shape).sizes[i] = value;
        }
    }
    for (const int axis : {0, 1}) {
        for (const double value : smaller(shape.position[axis])) {
            shapes.emplace_back(shape).position[axis] = value;
        }
    }
    if (shape.angle != 0) {
        for (const double angle : {0.0, 30.0, 45.0, -45.0, 90.0, 15 * std::round(shape.angle / 15)}) {
            shapes.emplace_back(shape).angle = angle;
        }
    }
    for (std::ptrdiff_t i = 0; lists_points(shape.type) && i < std::ssize(shape.sizes); i += 2) {
        std::vector<double>& sizes = shapes.emplace_back(shape).sizes;
        sizes.erase(sizes.begin() + i, sizes.begin() + i + 2);
    }
    return shapes;
}

/// Adds copies of the case with a simpler move, velocity, mass or restitution.
void add_changes_to_motion(std::vector<TestCase>& tests, TestCase test) {
    for (double* number : {&test.move.x, &test.a.velocity.x, &test.b.velocity.x, &test.move.y,
                           &test.a.velocity.y, &test.b.velocity.y, &test.a.mass, &test.b.mass}) {
        const double given = *number;
        for (const double value : smaller(given)) {
            *number = value;
            tests.push_back(test);
        }
        *number = given;
    }
    for (const double restitution : {1.0, 0.5, 0.0}) {
        tests.emplace_back(test).restitution = restitution;
    }
}

/// Divides both velocities by `divisor`, and rounds them to whole numbers.
TestCase slowed(TestCase test, double divisor) {
    test.a.velocity = glm::round(test.a.velocity / divisor);
    test.b.velocity = glm::round(test.b.velocity / divisor);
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
    for (const auto side : {&TestCase::a, &TestCase::b}) {
        TestCase changed = test;
        for (const TestShape& shape : simpler_shapes(test.*side)) {
            changed.*side = shape;
            add_with_nudges(tests, changed, 1);
        }
    }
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
        const std::vector<TestResult> results =
            judge_all(tests, tests.empty() ? std::vector<Claim>{} : answer(tests));
        const auto simplest = std::ranges::find(results, failure.fault, &TestResult::fault);
        if (simplest == results.end()) {
            break;
        }
        failure = *simplest;
        if (results.size() < tests.size()) {
            break; // The program crashed or hung, and another round could cost another timeout.
        }
    }
    return failure;
}

} // namespace hitbox::check
