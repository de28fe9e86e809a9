// A starting point for `hitbox check`: the hit, distance and normal of two circles. Copy it to mine.cpp, and
// run
//
//     c++ mine.cpp -o mine
//     hitbox check --shapes circle,circle --format plain -- ./mine
//
// For other shapes, read the numbers that docs/check.md lists for them, and write their test.
#include <cmath>
#include <iostream>

struct Circle {
    float x, y, radius;
};

struct Answer {
    bool hit;
    float distance;           // The gap between them, or minus the depth when they overlap.
    float normal_x, normal_y; // From A toward B, of length 1.
};

Answer collide(Circle a, Circle b) {
    const float dx = b.x - a.x;
    const float dy = b.y - a.y;
    const float apart = std::sqrt(dx * dx + dy * dy);
    const float distance = apart - (a.radius + b.radius);
    if (apart == 0) {
        return {true, distance, 1, 0}; // Circles with one centre can part in any direction.
    }
    return {distance <= 0, distance, dx / apart, dy / apart}; // <=, because touching is a hit.
}

int main() {
    // Each line is one pair: A's numbers, then B's. Only the hit is required. To debug, use std::cerr.
    Circle a{};
    Circle b{};
    while (std::cin >> a.x >> a.y >> a.radius >> b.x >> b.y >> b.radius) {
        const Answer answer = collide(a, b);
        std::cout << answer.hit << ' ' << answer.distance << ' ' << answer.normal_x << ' ' << answer.normal_y
                  << '\n';
    }
}
