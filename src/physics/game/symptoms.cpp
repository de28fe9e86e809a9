#include "physics/game/symptoms.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// Pixels. An overlap no deeper than this is rounding, even in single precision.
constexpr double rounding_depth = 0.005;
/// Pixels. A mover may take a solid for being in its way if it sticks out by as little as this.
constexpr double least_blocking_depth = 1e-7;

/// A move, where it ended, and the places that each solid forbids to the box's corner.
struct JudgedMove {
    const BoxMove& move;
    Vec2 start;
    Vec2 wish;
    Vec2 end;
    std::vector<Bounds> forbidden{};

    /// The first solid for whose forbidden places `holds` is true.
    [[nodiscard]] std::optional<std::size_t> find(const auto& holds) const {
        const auto found = std::ranges::find_if(forbidden, holds);
        return found == forbidden.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - forbidden.begin());
    }

    /// The first solid that the box would overlap with its corner anywhere in the rectangle of these two.
    [[nodiscard]] std::optional<std::size_t> solid_in(Vec2 one, Vec2 other) const {
        return find([&](const Bounds& places) {
            return overlaps(grown(places, -rounding_depth), {glm::min(one, other), glm::max(one, other)});
        });
    }

    /// Where the corner is when the box comes up against a solid, going along an axis in this direction.
    [[nodiscard]] static double stop_at(const Bounds& places, int axis, double direction) {
        return direction > 0 ? places.min[axis] : places.max[axis];
    }

    /// Blames the side of a solid that the box meets when it goes in this direction.
    [[nodiscard]] Finding blame(Symptom symptom, std::optional<std::size_t> solid, int axis,
                                double direction) const {
        if (!solid) {
            return {symptom, axis};
        }
        Finding finding{symptom, axis, bounds_of(move.solids[*solid]), bounds_of(move.solids[*solid])};
        finding.edge.min[axis] = finding.edge.max[axis] = stop_at(finding.solid, axis, direction);
        return finding;
    }
};

/// Whether the box ended level with a side that a neighbour covers, of a solid that its wish overlaps.
std::optional<Finding> caught_on_seam(const JudgedMove& judged, int axis) {
    const Vec2 wished = judged.start + judged.wish;
    const double direction = wished[axis] - judged.end[axis];
    for (std::size_t i = 0; i < judged.forbidden.size(); ++i) {
        const Bounds& places = judged.forbidden[i];
        if (!contains(grown(places, -rounding_depth), wished) ||
            std::abs(JudgedMove::stop_at(places, axis, direction) - judged.end[axis]) >
                std::min(widest_skin, std::abs(direction) / 2)) {
            continue;
        }
        // A box that has not moved at all may be level with a seam by chance. The seam is to blame only if
        // the shortest way out of the solid leads through it.
        const Vec2 depth = glm::min(wished - places.min, places.max - wished);
        const Finding finding = judged.blame(Symptom::seams, i, axis, direction);
        Vec2 outside = glm::clamp(wished + size(judged.move.box) / 2.0, finding.edge.min, finding.edge.max);
        outside[axis] -= std::copysign(widest_skin, direction);
        if ((judged.end != judged.start || depth[axis] <= depth[1 - axis]) &&
            std::ranges::any_of(judged.move.solids,
                                [&](const Rect& other) { return contains(bounds_of(other), outside); })) {
            return finding;
        }
    }
    return std::nullopt;
}

/// Whether a path that only goes forward leads from the start to the end. The solids' sides cut the
/// rectangle of the move into a grid, and if there is such a path, there is one along the grid's lines.
bool is_reachable(const JudgedMove& judged) {
    std::array<std::vector<double>, 2> lines;
    for (const int axis : {0, 1}) {
        const auto [least, most] = std::minmax(judged.start[axis], judged.end[axis]);
        std::vector<double>& cuts = lines.at(axis) = {least, most};
        for (const Bounds& places : judged.forbidden) {
            cuts.insert(cuts.end(), {std::clamp(places.min[axis], least, most),
                                     std::clamp(places.max[axis], least, most)});
        }
        std::ranges::sort(cuts, {}, [&](double cut) { return std::abs(cut - judged.start[axis]); });
        cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    }
    const auto& [xs, ys] = lines;
    std::vector<bool> reached(xs.size()); // For the row of the grid in hand.
    for (std::size_t j = 0; j < ys.size(); ++j) {
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const Vec2 here{xs[i], ys[j]};
            reached[i] = (i == 0 && j == 0) || (reached[i] && !judged.solid_in({xs[i], ys[j - 1]}, here)) ||
                         (i > 0 && reached[i - 1] && !judged.solid_in({xs[i - 1], ys[j]}, here));
        }
    }
    return reached.back();
}

/// The first solid whose side lies across the wish along an axis.
std::optional<std::size_t> blocker_of(const JudgedMove& judged, int axis) {
    const int across = 1 - axis;
    const auto [least, most] = std::minmax(judged.start[across], judged.end[across]);
    const double direction = glm::sign(judged.wish[axis]);
    double nearest = std::abs(judged.wish[axis]) + widest_skin;
    std::optional<std::size_t> blocker;
    for (std::size_t i = 0; i < judged.forbidden.size(); ++i) {
        const Bounds& places = judged.forbidden[i];
        const double gap = direction * (JudgedMove::stop_at(places, axis, direction) - judged.start[axis]);
        if (gap > -widest_skin && gap < nearest && places.min[across] + least_blocking_depth < most &&
            least < places.max[across] - least_blocking_depth) {
            nearest = gap;
            blocker = i;
        }
    }
    return direction != 0 ? blocker : std::nullopt;
}

/// Rule 4, along one axis.
std::optional<Finding> judge_loss(const JudgedMove& judged, int axis) {
    const double direction = judged.wish[axis];
    const bool is_whole = std::abs((judged.start + judged.wish - judged.end)[axis]) <= widest_skin;
    if (const std::optional<std::size_t> blocker = blocker_of(judged, axis)) {
        const double stop = JudgedMove::stop_at(judged.forbidden[*blocker], axis, direction);
        return !is_whole && glm::sign(direction) * (stop - judged.end[axis]) > widest_skin
                   ? std::optional(judged.blame(Symptom::stops_short, blocker, axis, direction))
                   : std::nullopt;
    }
    // However little a seam takes from a move, it ends a jump.
    if (const std::optional<Finding> seam = caught_on_seam(judged, axis); seam || is_whole) {
        return seam;
    }
    if (const std::optional<std::size_t> surface = blocker_of(judged, 1 - axis)) {
        Finding finding = judged.blame(Symptom::sticks, surface, 1 - axis, judged.wish[1 - axis]);
        finding.axis = axis;
        return finding;
    }
    return judged.blame(Symptom::stops_short, judged.solid_in(judged.start, judged.start + judged.wish), axis,
                        direction);
}

} // namespace

std::optional<Finding> judge_move(const BoxMove& move, Vec2 end) {
    JudgedMove judged{move, corner_of(move.box), move.wish(), end};
    for (const Rect& solid : move.solids) {
        judged.forbidden.push_back({corner_of(solid) - size(move.box), bounds_of(solid).max});
    }
    const Vec2 start = judged.start;
    const Vec2 wished = start + judged.wish;
    if (judged.solid_in(start, start)) {
        return std::nullopt;
    }
    // The side to blame for an overlap is the one that the box came in by.
    const auto blame_entry = [&](Symptom symptom, std::optional<std::size_t> solid) {
        const Bounds places = solid ? judged.forbidden[*solid] : Bounds{};
        const Vec2 gap = glm::max(places.min - start, start - places.max);
        const int axis = gap.x > gap.y ? 0 : 1;
        return judged.blame(symptom, solid, axis, center(places)[axis] - start[axis]);
    };
    // A box that is thrown often lands in another solid, so rule 2 is tried first.
    for (const int axis : {0, 1}) {
        const auto [least, most] = std::minmax(start[axis], wished[axis]);
        if (end[axis] < least - widest_skin || end[axis] > most + widest_skin) {
            const auto thrower = judged.find([&](const Bounds& places) {
                const double stop = JudgedMove::stop_at(places, axis, wished[axis] - end[axis]);
                return std::abs(stop - end[axis]) <= widest_skin &&
                       overlaps(places, {glm::min(start, wished), glm::max(start, wished)});
            });
            return caught_on_seam(judged, axis)
                .value_or(judged.blame(Symptom::thrown, thrower ? thrower : judged.solid_in(start, wished),
                                       axis, wished[axis] - end[axis]));
        }
    }
    if (const std::optional<std::size_t> solid = judged.solid_in(end, end)) {
        return blame_entry(Symptom::inside, solid);
    }
    // A move that is shorter than the box can cut a corner, but cannot cross a solid.
    const bool is_long = glm::any(glm::greaterThanEqual(glm::abs(end - start), size(move.box)));
    if (is_long && !is_reachable(judged)) {
        return blame_entry(Symptom::passes_through, judged.solid_in(start, end));
    }
    const std::optional<Finding> along_x = judge_loss(judged, 0);
    const std::optional<Finding> along_y = judge_loss(judged, 1);
    return along_y && (!along_x || along_y->symptom < along_x->symptom) ? along_y : along_x;
}

bool meets_solid(const BoxMove& move, Vec2 corner) {
    return std::ranges::any_of(move.solids, [&](const Rect& solid) {
        return overlaps(bounds_of(solid), {corner, corner + size(move.box)});
    });
}

} // namespace hitbox
