// Starting a program is slow, and answering is quick. So each round asks about hundreds of simpler pairs at
// once, and goes on from the simplest that still fails.
#include "check/shrink.hpp"

#include <cmath>

namespace hitbox::check {
namespace {

constexpr int most_rounds = 24;

bool is_box(const Specimen& specimen) {
    return specimen.type == ShapeType::aabb || specimen.type == ShapeType::obb;
}

/// How hard a pair is on paper. A fraction is worse than any whole number, and an odd side halves badly.
double cost_of(const Trial& trial) {
    const auto of_number = [](double value) {
        return 1 + std::abs(value) + (value < 0 ? 0.25 : 0) + (value == std::round(value) ? 0 : 1000);
    };
    double cost = 0;
    for (const Specimen* specimen : {&trial.a, &trial.b}) {
        // A does best to sit at (0, 0).
        cost += (specimen == &trial.a ? 2 : 1) *
                (of_number(specimen->position.x) + of_number(specimen->position.y));
        for (const double length : specimen->sizes) {
            cost += of_number(length) + (is_box(*specimen) && std::fmod(length, 2) != 0 ? 5 : 0);
        }
        cost += std::abs(specimen->angle) / 90 + (std::fmod(specimen->angle, 45) == 0 ? 0 : 4) +
                (std::fmod(specimen->angle, 15) == 0 ? 0 : 20);
    }
    return cost;
}

/// Measured from `origin`, divided, and rounded to whole numbers.
Trial scaled(Trial trial, Vec2 origin, double divisor) {
    for (Specimen* specimen : {&trial.a, &trial.b}) {
        specimen->position = glm::round((specimen->position - origin) / divisor);
        const double unit = is_box(*specimen) ? 2 : 1;
        for (double& length : specimen->sizes) {
            length = unit * std::round(length / divisor / unit);
            length = lists_points(specimen->type) ? length : std::max(length, unit);
        }
    }
    return trial;
}

/// Rounding or resizing moves an edge, so B may have to follow for the pair to stay what it was.
void add_with_nudges(std::vector<Trial>& trials, const Trial& trial, int most) {
    for (int x = -most; x <= most; ++x) {
        for (int y = -most; y <= most; ++y) {
            trials.emplace_back(trial).b.position += Vec2{x, y};
        }
    }
}

void add_changes_to(Specimen Trial::* side, std::vector<Trial>& trials, const Trial& trial) {
    const Specimen& specimen = trial.*side;
    const auto add = [&](const auto& change) {
        Trial changed = trial;
        change(changed.*side);
        add_with_nudges(trials, changed, 1);
    };
    const auto smaller = [](double value) {
        const double whole = std::trunc(value);
        const double sign = value < 0 ? -1 : 1;
        return std::array{0.0, std::trunc(value / 2), whole, whole - sign, whole - 2 * sign};
    };
    for (std::size_t i = 0; i < specimen.sizes.size(); ++i) {
        for (const double value : smaller(specimen.sizes[i])) {
            add([&](Specimen& changed) { changed.sizes[i] = value; });
        }
    }
    for (const int axis : {0, 1}) {
        for (const double value : smaller(specimen.position[axis])) {
            add([&](Specimen& changed) { changed.position[axis] = value; });
        }
    }
    if (specimen.angle != 0) {
        for (const double angle : {0.0, 30.0, 45.0, -45.0, 90.0, 15 * std::round(specimen.angle / 15)}) {
            add([&](Specimen& changed) { changed.angle = angle; });
        }
    }
    for (std::ptrdiff_t i = 0; lists_points(specimen.type) && i < std::ssize(specimen.sizes); i += 2) {
        add([&](Specimen& changed) {
            changed.sizes.erase(changed.sizes.begin() + i, changed.sizes.begin() + i + 2);
        });
    }
}

/// The simplest first.
std::vector<Trial> simpler_than(const Trial& trial) {
    std::vector<Trial> trials;
    for (const double divisor : {1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0}) {
        add_with_nudges(trials, scaled(trial, trial.a.position, divisor), 2);
        add_with_nudges(trials, scaled(trial, {}, divisor), 1); // Some faults go away at (0, 0).
    }
    add_changes_to(&Trial::a, trials, trial);
    add_changes_to(&Trial::b, trials, trial);

    const double cost = cost_of(trial);
    std::erase_if(trials, [&](const Trial& other) { return cost_of(other) >= cost || !is_fair(other); });
    std::ranges::stable_sort(trials, {}, cost_of);
    return trials;
}

} // namespace

Attempt shrink(Attempt failure, const Answerer& answer) {
    for (int round = 0; round < most_rounds; ++round) {
        const std::vector<Trial> trials = simpler_than(failure.trial);
        const std::vector<Claim> claims = trials.empty() ? std::vector<Claim>{} : answer(trials);
        std::size_t i = 0;
        while (i < claims.size() && judge(trials[i], claims[i]) != failure.fault) {
            ++i;
        }
        if (i == claims.size()) {
            break;
        }
        failure = {trials[i], claims[i], failure.fault};
        if (claims.size() < trials.size()) {
            break; // If it hung, it might in every round.
        }
    }
    return failure;
}

} // namespace hitbox::check
