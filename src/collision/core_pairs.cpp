#include "collision/core_pairs.hpp"

#include "collision/contact.hpp"
#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr std::size_t work_of_two_cores = 8;

/// `visit` takes each pair within reach, and returns the reach for the rest of the search.
template <class Visit>
class PairSearch {
public:
    PairSearch(const Collider& a, const Collider& b, Vec2 shift, double reach, Visit visit)
        : a_(a), b_(b), b_at_(b.origin() - a.origin() + shift), reach_(reach), visit_(visit) {}

    void run(WorkBudget* budget = nullptr) {
        enough_ = budget != nullptr ? budget->enough : enough_;
        if (a_.core_count() > 0 && b_.core_count() > 0) {
            search(paired(a_.all_cores(), b_.all_cores()));
        }
        if (budget != nullptr) {
            budget->spent += spent_;
        }
    }

private:
    struct GroupPair {
        CoreGroup a;
        CoreGroup b;
        double box_distance = 0; ///< Negative when the boxes overlap.
    };

    [[nodiscard]] GroupPair paired(const CoreGroup& a, const CoreGroup& b) const {
        const Bounds& of_a = a_.local_bounds(a);
        const Bounds of_b = moved(b_.local_bounds(b), b_at_);
        const Vec2 gaps = glm::max(of_a.min - of_b.max, of_b.min - of_a.max);
        return {a, b, gaps.x > 0 && gaps.y > 0 ? glm::length(gaps) : std::max(gaps.x, gaps.y)};
    }

    void search(const GroupPair& groups) {
        const auto& [a, b, box_distance] = groups;
        if (box_distance > reach_ || (++spent_ > enough_ && found_overlap_)) {
            return;
        }
        if (a.count == 1 && b.count == 1) {
            spent_ += work_of_two_cores;
            Core of_b = b_.core(b.first);
            of_b.at = b_at_;
            const Separation found = separation(a_.core(a.first, a_.origin()), of_b);
            if (found.distance <= reach_) {
                found_overlap_ = found.distance < -tolerance::touch;
                reach_ = visit_(NearCores{a.first, b.first, found});
            }
            return;
        }
        const bool halve_a = b.count == 1 || (a.count > 1 && length_squared(size(a_.local_bounds(a))) >
                                                                 length_squared(size(b_.local_bounds(b))));
        const auto halves = Collider::halves(halve_a ? a : b);
        const GroupPair first = halve_a ? paired(halves[0], b) : paired(a, halves[0]);
        const GroupPair second = halve_a ? paired(halves[1], b) : paired(a, halves[1]);
        const bool in_order = first.box_distance <= second.box_distance;
        search(in_order ? first : second);
        search(in_order ? second : first);
    }

    const Collider& a_;
    const Collider& b_;
    Vec2 b_at_;
    double reach_;
    Visit visit_;
    std::size_t enough_ = std::numeric_limits<std::size_t>::max();
    std::size_t spent_ = 0;
    bool found_overlap_ = false;
};

} // namespace

std::optional<NearCores> closest_cores(const Collider& a, const Collider& b, Vec2 shift, double reach,
                                       WorkBudget* budget) {
    std::optional<NearCores> closest;
    PairSearch(a, b, shift, reach, [&](const NearCores& pair) {
        closest = pair;
        return std::nextafter(pair.separation.distance, -infinity); // A tie is not worth finding.
    }).run(budget);
    return closest;
}

std::vector<NearCores> cores_within(const Collider& a, const Collider& b, Vec2 shift, double reach,
                                    std::size_t most) {
    std::vector<NearCores> pairs;
    PairSearch(a, b, shift, reach, [&](const NearCores& pair) {
        pairs.push_back(pair);
        return pairs.size() < most ? reach : -infinity;
    }).run();
    return pairs;
}

} // namespace hitbox
