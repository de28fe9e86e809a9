// Lets `hitbox check` test a mover in C++. Put yours in move.hpp, or start from a cure. Copy this file beside
// it, and run
//
//     hitbox cure axes --language cpp > move.hpp
//     c++ -std=c++17 move.cpp -o mine
//     hitbox check --test move --format plain -- ./mine
#include "move.hpp"

#include <iostream>
#include <vector>

int main() {
    std::cout.precision(17);

    // Each line is one move: x y w h dx dy count, then x y w h for each solid. To debug, use std::cerr.
    Box box{};
    double dx = 0;
    double dy = 0;
    std::size_t count = 0;
    while (std::cin >> box.x >> box.y >> box.w >> box.h >> dx >> dy >> count) {
        std::vector<Box> solids(count);
        for (Box& solid : solids) {
            std::cin >> solid.x >> solid.y >> solid.w >> solid.h;
        }
        const auto [x, y] = move(box, dx, dy, solids);
        std::cout << x << ' ' << y << '\n';
    }
}
