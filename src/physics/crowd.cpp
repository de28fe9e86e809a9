// Saved scenes depend on every number that is drawn here, and on their order. The standard fixes what the
// generator gives, but not what a distribution or a sine makes of it, so neither is used.
#include "physics/crowd.hpp"

#include "collision/broad/pair_finder.hpp"
#include "collision/contact.hpp"

#include <cmath>
#include <random>

namespace hitbox {
namespace {

constexpr std::size_t tries_for_a_body = 20;
constexpr std::size_t spare_tries = 2000;
constexpr double spacing_factor = 1.001; ///< Times the size, so that no two start by touching.

class CrowdRandom {
public:
    explicit CrowdRandom(std::uint64_t seed) : engine_(seed) {}

    double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

    Vec2 point_in(const Bounds& area) {
        const double x = fraction();
        return area.min + Vec2{x, fraction()} * size(area);
    }

    Vec2 direction() {
        Vec2 point{};
        while (point == Vec2{} || length_squared(point) > 1) {
            point = point_in({{-1, -1}, {1, 1}});
        }
        return direction_of(point);
    }

private:
    std::mt19937_64 engine_;
};

/// A uniform grid of the places taken so far. Cells are so large that only places in neighbouring cells can
/// be too near each other.
class PlacementGrid {
public:
    PlacementGrid(const Bounds& walls, double spacing, std::uint32_t count)
        : walls_(walls), spacing_(spacing) {
        const double most = std::max(count, 1U);
        const double side = std::max(spacing, std::sqrt(size(walls).x * size(walls).y / most));
        cells_ = glm::clamp(size(walls) / side, 1.0, most);
        last_in_cell_.assign(index_of(cells_ - 1) + 1, none);
    }

    [[nodiscard]] std::size_t count() const { return taken_.size(); }

    [[nodiscard]] bool is_free(Vec2 place) const {
        const glm::ivec2 first = glm::max(cell_of(place) - 1, 0);
        const glm::ivec2 last = glm::min(cell_of(place) + 1, cells_ - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (std::uint32_t i = last_in_cell_[index_of({x, y})]; i != none; i = taken_[i].previous) {
                    if (length_squared(taken_[i].place - place) < spacing_ * spacing_) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    void take(Vec2 place) {
        std::uint32_t& last = last_in_cell_[index_of(cell_of(place))];
        taken_.push_back({place, last});
        last = static_cast<std::uint32_t>(taken_.size() - 1);
    }

    [[nodiscard]] std::vector<Vec2> cell_by_cell() const {
        std::vector<Vec2> places;
        places.reserve(taken_.size());
        for (const std::uint32_t last : last_in_cell_) {
            for (std::uint32_t i = last; i != none; i = taken_[i].previous) {
                places.push_back(taken_[i].place);
            }
        }
        return places;
    }

private:
    static constexpr std::uint32_t none = 0xFFFF'FFFF;
    struct Taken {
        Vec2 place{};
        std::uint32_t previous = none; ///< The place taken before this one in the same cell.
    };

    [[nodiscard]] glm::ivec2 cell_of(Vec2 place) const {
        return glm::min(glm::ivec2((place - walls_.min) / size(walls_) * Vec2(cells_)), cells_ - 1);
    }
    [[nodiscard]] std::size_t index_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * cells_.x + cell.x;
    }

    Bounds walls_;
    double spacing_;
    glm::ivec2 cells_{};
    std::vector<std::uint32_t> last_in_cell_;
    std::vector<Taken> taken_;
};

} // namespace

Bounds walls_for(const Crowd& crowd) {
    // n discs cover n π size² / 4, and the room covers 6 × unit². A tiny crowd gets the room of a few.
    const double unit = std::ceil(crowd.size * std::sqrt(std::max(crowd.count, 4U) * std::numbers::pi / 6));
    return {{0, 0}, {3 * unit, 2 * unit}};
}

/// Rejection sampling: draws random places, and keeps each that is clear of everything so far.
std::optional<std::vector<Vec2>> crowd_places(const Crowd& crowd, const Bounds& walls,
                                              std::span<const Body> others) {
    assert(crowd.size > 0);
    std::vector<Collider> colliders;
    std::vector<Bounds> boxes;
    for (const Body& body : others) {
        boxes.push_back(colliders.emplace_back(body.shape, pose_of(body)).bounds());
    }
    PairFinder finder;
    finder.unsorted_candidates(boxes, BroadPhase::automatic);
    const double radius = crowd.size * spacing_factor / 2;
    const auto is_on_another = [&](Vec2 place) {
        return std::ranges::any_of(finder.near(around(place, Vec2{radius})), [&](std::uint32_t other) {
            return intersects(Collider({Circle{radius}}, {place}), colliders[other]);
        });
    };

    const Bounds allowed = grown(walls, -radius);
    PlacementGrid grid(walls, 2 * radius, crowd.count);
    CrowdRandom random(crowd.seed);
    for (std::size_t tries = spare_tries + tries_for_a_body * crowd.count; grid.count() < crowd.count;
         --tries) {
        if (tries == 0 || is_empty(allowed)) {
            return std::nullopt;
        }
        if (const Vec2 place = random.point_in(allowed); grid.is_free(place) && !is_on_another(place)) {
            grid.take(place);
        }
    }
    return grid.cell_by_cell();
}

std::optional<std::vector<Body>> crowd_bodies(const Crowd& crowd, const Bounds& walls,
                                              std::span<const Body> others) {
    const std::optional<std::vector<Vec2>> places = crowd_places(crowd, walls, others);
    if (!places) {
        return std::nullopt;
    }
    CrowdRandom random(~std::uint64_t{crowd.seed});
    std::vector<Body> bodies(places->size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        Body& body = bodies[i];
        body.motion = {.position = (*places)[i], .velocity = random.direction() * crowd.speed};
        if (crowd.shapes == CrowdShapes::mixed && i % 2 == 1) {
            body.shape.form = Obb{Vec2{4, 3} * crowd.size / 5.0};
            body.motion.angle = std::floor(180 * random.fraction());
        } else {
            body.shape.form = Circle{crowd.size / 2};
        }
    }
    return bodies;
}

} // namespace hitbox
