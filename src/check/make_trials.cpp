// Each kind has a rough recipe. Its pairs are proposed at random, and those that are not fair are dropped.
#include "check/make_trials.hpp"

#include <random>

namespace hitbox::check {
namespace {

constexpr int pairs_of_a_kind = 40;
constexpr int turned_pairs = 120;   // They stand for all the other kinds over again.
constexpr int most_proposals = 200; // In a row with no fair pair, before the kind counts as impossible.

/// The standard distributions differ between libraries; the engine does not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    int whole(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
    bool coin() { return whole(0, 1) == 1; }
    double quarters(double least, double most) {
        return whole(static_cast<int>(4 * least), static_cast<int>(4 * most)) / 4.0;
    }
    Vec2 within(Vec2 half) { return {quarters(-half.x, half.x), quarters(-half.y, half.y)}; }

private:
    std::mt19937 engine_;
};

Vec2 in_quarters(Vec2 point) { return glm::round(4.0 * point) / 4.0; }

/// In order round the oval that fits a box of this size.
std::vector<Vec2> points_around(Dice& dice, Vec2 box, int count) {
    std::vector<Vec2> points;
    const int start = dice.whole(0, 359);
    for (int i = 0; i < count; ++i) {
        const int angle = start + 360 * i / count + dice.whole(0, 120 / count);
        points.push_back(glm::round(rotate(rotation(angle), {0.5, 0}) * box));
    }
    return points;
}

/// A shape at (0, 0) that roughly fills a box of this size.
Specimen shape_in(Dice& dice, ShapeType type, Vec2 box) {
    Specimen specimen{type};
    if (type == ShapeType::aabb || type == ShapeType::obb) {
        specimen.sizes = {box.x, box.y};
    } else if (type == ShapeType::ellipse) {
        specimen.sizes = {box.x / 2, box.y / 2};
    } else if (type == ShapeType::circle) {
        specimen.sizes = {box.x / 2};
    } else if (type == ShapeType::capsule) {
        specimen.sizes = {std::max(box.x, box.y), std::min(box.x, box.y) / 2};
    } else if (lists_points(type)) {
        const int count = type == ShapeType::segment ? 2 : dice.whole(3, 6);
        for (const Vec2 point : points_around(dice, box, count)) {
            specimen.sizes.insert(specimen.sizes.end(), {point.x, point.y});
        }
    }
    return specimen;
}

Vec2 box_between(Dice& dice, int least, int most) {
    return {dice.whole(least, most), dice.whole(least, most)};
}

std::pair<Vec2, Vec2> boxes_for(Dice& dice, Kind kind) {
    std::pair boxes{box_between(dice, 20, 120), Vec2{}};
    boxes.second = box_between(dice, 20, 120);
    if (kind == Kind::contained) {
        boxes = {boxes.first + 100.0, glm::round(boxes.second / 3.0)};
    } else if (kind == Kind::crossed) {
        boxes.first = {boxes.first.x + 80, dice.whole(6, 24)};
        boxes.second = {dice.whole(6, 24), boxes.second.y + 80};
    }
    return dice.coin() ? boxes : std::pair{boxes.second, boxes.first};
}

Vec2 farthest(const Collider& collider, Vec2 way) {
    Vec2 best = support(collider.core(0), way);
    for (std::size_t i = 1; i < collider.core_count(); ++i) {
        const Vec2 point = support(collider.core(i), way);
        best = glm::dot(point - best, way) > 0 ? point : best;
    }
    return best;
}

/// Where b goes, if a is at (0, 0).
Vec2 offset_for(Dice& dice, const Trial& trial) {
    const Collider a = collider_of(trial.a);
    const Collider b = collider_of(trial.b);
    const Vec2 reach = (size(a.bounds()) + size(b.bounds())) / 2.0;
    const auto just_meeting = [&](Vec2 way) { return in_quarters(farthest(a, way) - farthest(b, -way)); };
    switch (trial.kind) {
    case Kind::apart:
        return dice.within(1.5 * reach + 10.0);
    case Kind::overlapping:
        return dice.within(reach);
    case Kind::contained:
    case Kind::crossed:
        return dice.within(reach / 2.0);
    case Kind::concentric:
        return {};
    case Kind::near_corners: {
        const Vec2 meeting = just_meeting(rotate(rotation(45 + 90 * dice.whole(0, 3)), {1, 0}));
        return meeting + dice.within(Vec2{5});
    }
    case Kind::turned: {
        const Vec2 meeting = just_meeting(rotate(rotation(dice.whole(0, 359)), {1, 0}));
        return in_quarters(dice.quarters(0, 1) * meeting / 2.0 + 0.6 * meeting) + dice.within(reach / 4.0);
    }
    case Kind::touching:
        break;
    }
    // Squarely, perhaps slid along a flat side; or along a 3-4-5 triangle, whose square root is exact.
    const Rotation side = rotation(90 * dice.whole(0, 3));
    if (dice.coin()) {
        return just_meeting(rotate(side, {0.6, 0.8}));
    }
    const Vec2 slide = dice.coin() ? dice.within(reach) * glm::abs(rotate(side, {0, 1})) : Vec2{};
    return just_meeting(rotate(side, {1, 0})) + slide;
}

Trial propose(Dice& dice, Kind kind, ShapeType a, ShapeType b) {
    const auto [box_a, box_b] = boxes_for(dice, kind);
    Trial trial{kind, shape_in(dice, a, box_a), shape_in(dice, b, box_b)};
    for (const auto& [specimen, box] : {std::pair{&trial.a, box_a}, std::pair{&trial.b, box_b}}) {
        if (kind == Kind::turned && turns(specimen->type)) {
            specimen->angle = dice.whole(-179, 180);
        } else if (kind == Kind::crossed && specimen->type == ShapeType::capsule && box.y > box.x) {
            specimen->angle = 90;
        }
    }
    if (is_sound(trial.a) && is_sound(trial.b)) {
        const Vec2 offset = offset_for(dice, trial);
        trial.a.position = Vec2{100} + dice.within(Vec2{300});
        trial.b.position = trial.a.position + offset;
    }
    return trial;
}

} // namespace

std::vector<Trial> make_trials(ShapeType a, ShapeType b, std::uint32_t seed) {
    Dice dice(seed);
    std::vector<Trial> trials;
    for (std::size_t i = 0; i < kind_names.size(); ++i) {
        const auto kind = static_cast<Kind>(i);
        int wanted = kind == Kind::turned ? turned_pairs : pairs_of_a_kind;
        for (int dropped = 0; wanted > 0 && dropped < most_proposals; ++dropped) {
            if (Trial trial = propose(dice, kind, a, b); is_fair(trial)) {
                trials.push_back(std::move(trial));
                --wanted;
                dropped = 0;
            }
        }
    }
    return trials;
}

} // namespace hitbox::check
