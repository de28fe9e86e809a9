// Seeded shapes and poses for property tests. The same seed gives the same values on every platform.
#pragma once

#include "geometry/collider.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"

#include <array>
#include <random>

namespace hitbox::test {

inline constexpr std::array convex_types{ShapeType::point,   ShapeType::segment, ShapeType::aabb,
                                         ShapeType::obb,     ShapeType::circle,  ShapeType::ellipse,
                                         ShapeType::capsule, ShapeType::polygon};

inline constexpr std::array all_types{ShapeType::point,   ShapeType::points,  ShapeType::segment,
                                      ShapeType::aabb,    ShapeType::obb,     ShapeType::circle,
                                      ShapeType::ellipse, ShapeType::capsule, ShapeType::polygon};

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    std::size_t below(std::size_t count) { return engine_() % count; }
    Vec2 within(double half) { return {between(-half, half), between(-half, half)}; }
    Pose pose(double half) { return {within(half), below(4) == 0 ? 0 : between(-180, 180)}; }

    std::vector<Vec2> points(std::size_t count, double half) {
        std::vector<Vec2> all(count);
        for (Vec2& point : all) {
            point = within(half);
        }
        return all;
    }

    /// About `size` pixels from the middle to the edge.
    Shape shape(ShapeType type, double size = 40) {
        const Vec2 half{between(size / 8, size), between(size / 8, size)};
        switch (type) {
        case ShapeType::point:
            return {Point{}};
        case ShapeType::points:
            return {PointSet{points(5, size)}};
        case ShapeType::segment:
            return {Segment{within(size), within(size)}};
        case ShapeType::aabb:
            return {Aabb{2.0 * half}};
        case ShapeType::obb:
            return {Obb{2.0 * half}};
        case ShapeType::circle:
            return {Circle{half.x}};
        case ShapeType::ellipse:
            return {Ellipse{half}};
        case ShapeType::capsule:
            return {Capsule{1.5 * half.x, half.y / 2}};
        case ShapeType::polygon:
        case ShapeType::mask:
        case ShapeType::tiles:
        case ShapeType::compound:
            break;
        }
        return {Polygon(convex_hull(points(3 + below(8), size)))};
    }

    /// A polygon of spikes and dents around the origin.
    std::vector<Vec2> star(std::size_t count, double size = 40) {
        std::vector<Vec2> vertices;
        for (std::size_t i = 0; i < count; ++i) {
            const double angle =
                360 * (static_cast<double>(i) + between(0, 0.9)) / static_cast<double>(count);
            vertices.push_back(rotate(rotation(angle), {between(size / 5, size), 0}));
        }
        return vertices;
    }

    /// Specks, with holes and islands. The first pixel is always solid.
    std::shared_ptr<const BitGrid> pixels(int width, int height, double share = 0.55) {
        auto grid = std::make_shared<BitGrid>(width, height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                grid->set(y, {x, x + 1}, between(0, 1) < share || x + y == 0);
            }
        }
        return grid;
    }

    /// A concave polygon or a mask.
    Shape concave_shape() {
        return below(2) == 0 ? Shape{Polygon(star(6 + below(10)))}
                             : Shape{Mask{mask_compound(pixels(7, 6)), between(6, 12)}};
    }

private:
    std::mt19937_64 engine_;
};

struct Placed {
    Shape shape;
    Pose pose;

    [[nodiscard]] Collider collider() const { return {shape, pose}; }
};

/// Calls `check(a, b)` for `each` pairs of every two types, about half of them overlapping.
template <class Types, class Check>
void for_random_pairs(const Types& types, int each, const Check& check) {
    Random random(2026);
    for (const ShapeType type_a : types) {
        for (const ShapeType type_b : types) {
            for (int i = 0; i < each; ++i) {
                const Placed a{random.shape(type_a), random.pose(30)};
                const Placed b{random.shape(type_b), random.pose(30)};
                check(a, b);
            }
        }
    }
}

} // namespace hitbox::test
