#include "check/beginners/beginners.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox::check {
namespace {

template <class Number>
struct Rect {
    Number x, y, w, h;
};

template <class Number>
std::istream& operator>>(std::istream& in, Rect<Number>& r) {
    return in >> r.x >> r.y >> r.w >> r.h;
}

template <class Number>
struct Disc {
    Number x, y, r;
};

template <class Number>
std::istream& operator>>(std::istream& in, Disc<Number>& c) {
    return in >> c.x >> c.y >> c.r;
}

struct TurnedRect {
    float x, y, w, h, angle;
};

std::istream& operator>>(std::istream& in, TurnedRect& r) {
    return in >> r.x >> r.y >> r.w >> r.h >> r.angle;
}

using Box = Rect<float>;
using Coin = Disc<float>;

/// Reads two shapes, and prints what `test` returns.
template <class A, class B>
auto printing(auto test) {
    return [=](std::istream& in, std::ostream& out) {
        A a{};
        B b{};
        in >> a >> b;
        out << test(a, b);
    };
}

template <class Number>
bool rects_collide(Rect<Number> a, Rect<Number> b) {
    return a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;
}

bool has_corner_in(Box a, Box b) {
    for (const float x : {a.x, a.x + a.w}) {
        for (const float y : {a.y, a.y + a.h}) {
            if (x >= b.x && x <= b.x + b.w && y >= b.y && y <= b.y + b.h) {
                return true;
            }
        }
    }
    return false;
}

bool coin_hits_turned(Coin c, TurnedRect b, float angle) {
    const float x = (c.x - b.x) * std::cos(angle) + (c.y - b.y) * std::sin(angle);
    const float y = (c.y - b.y) * std::cos(angle) - (c.x - b.x) * std::sin(angle);
    const float dx = x - std::clamp(x, -b.w / 2, b.w / 2);
    const float dy = y - std::clamp(y, -b.h / 2, b.h / 2);
    return dx * dx + dy * dy <= c.r * c.r;
}

enum class Side : std::uint8_t { least_overlap, farther_centers, least_overlap_with_up_as_one };

auto pushing_boxes(Side side) {
    return [=](std::istream& in, std::ostream& out) {
        Box a{};
        Box b{};
        in >> a >> b;
        const float dx = b.x - a.x;
        const float dy = b.y - a.y;
        const float overlap_x = (a.w + b.w) / 2 - std::abs(dx);
        const float overlap_y = (a.h + b.h) / 2 - std::abs(dy);
        const int down = side == Side::least_overlap_with_up_as_one ? -1 : 1;
        if (overlap_x < 0 || overlap_y < 0) {
            out << 0;
        } else if (side == Side::farther_centers ? std::abs(dx) > std::abs(dy) : overlap_x < overlap_y) {
            out << "1 " << -overlap_x << ' ' << (dx < 0 ? -1 : 1) << " 0";
        } else {
            out << "1 " << -overlap_y << " 0 " << (dy < 0 ? -down : down);
        }
    };
}

auto pushing_coins(bool checks_for_zero, float sign) {
    return [=](std::istream& in, std::ostream& out) {
        Coin a{};
        Coin b{};
        in >> a >> b;
        const float d = std::hypot(b.x - a.x, b.y - a.y);
        out << (d <= a.r + b.r) << ' ' << d - a.r - b.r << ' ';
        if (checks_for_zero && d == 0) {
            out << "1 0";
        } else {
            out << sign * (b.x - a.x) / d << ' ' << sign * (b.y - a.y) / d;
        }
    };
}

float squared(float x) { return x * x; }

} // namespace

std::vector<Beginner> box_and_circle_programs() {
    using enum ShapeType;
    const TestSet boxes{aabb, aabb};
    const TestSet rects{.a = aabb, .b = aabb, .conventions = {Origin::corner}};
    const TestSet strict_rects{.a = aabb, .b = aabb, .conventions = {Origin::corner, Touching::miss}};
    const TestSet int_rects{.a = aabb, .b = aabb, .conventions = {Origin::corner, Touching::miss, true}};
    const TestSet coins{circle, circle};
    const TestSet coin_and_rect{
        .a = circle, .b = aabb, .conventions = {.origin = Origin::corner, .y_up = true}};
    const TestSet turned{circle, obb};
    return {
        {"x y w h", strict_rects, "", printing<Box, Box>(rects_collide<float>)},
        {"x y w h in ints", int_rects, "", printing<Rect<int>, Rect<int>>(rects_collide<int>)},
        {"least overlap", boxes, "", pushing_boxes(Side::least_overlap)},
        {"coins with a normal", coins, "", pushing_coins(true, 1)},
        {"coins in ints",
         {.conventions = {.integers = true}},
         "",
         printing<Disc<int>, Disc<int>>([](Disc<int> a, Disc<int> b) {
             return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= (a.r + b.r) * (a.r + b.r);
         })},
        {"clamping, y up", coin_and_rect, "", printing<Coin, Box>([](Coin c, Box b) {
             return squared(c.x - std::clamp(c.x, b.x, b.x + b.w)) +
                        squared(c.y - std::clamp(c.y, b.y, b.y + b.h)) <=
                    squared(c.r);
         })},
        {"turned box in radians",
         {.a = circle, .b = obb, .conventions = {.radians = true}},
         "",
         printing<Coin, TurnedRect>([](Coin c, TurnedRect b) { return coin_hits_turned(c, b, b.angle); })},

        {"x y w h, sent centres", boxes, "Corner and centre mixed up",
         printing<Box, Box>(rects_collide<float>)},
        {"x y w h, where touching hits", rects, "< in place of <=", printing<Box, Box>(rects_collide<float>)},
        {"casts to int", strict_rects, "Truncation to integers", printing<Box, Box>([](Box a, Box b) {
             const auto whole = [](Box r) { return Rect<int>{int(r.x), int(r.y), int(r.w), int(r.h)}; };
             return rects_collide(whole(a), whole(b));
         })},
        {"whole widths", boxes, "Sizes for half sizes", printing<Box, Box>([](Box a, Box b) {
             return std::abs(a.x - b.x) <= a.w + b.w && std::abs(a.y - b.y) <= a.h + b.h;
         })},
        {"x or y", strict_rects, "Or in place of and", printing<Box, Box>([](Box a, Box b) {
             return (a.x < b.x + b.w && b.x < a.x + a.w) || (a.y < b.y + b.h && b.y < a.y + a.h);
         })},
        {"four corners each", rects, "Testing only the corners",
         printing<Box, Box>([](Box a, Box b) { return has_corner_in(a, b) || has_corner_in(b, a); })},
        {"left and right only", strict_rects, "y forgotten",
         printing<Box, Box>([](Box a, Box b) { return a.x < b.x + b.w && a.x + a.w > b.x; })},
        {"side by dx and dy", boxes, "Side chosen by centres", pushing_boxes(Side::farther_centers)},
        {"up is 1", boxes, "Normal's y upside down", pushing_boxes(Side::least_overlap_with_up_as_one)},
        {"no square root", coins, "Squared against unsquared", printing<Coin, Coin>([](Coin a, Coin b) {
             return squared(a.x - b.x) + squared(a.y - b.y) < a.r + b.r;
         })},
        {"int distance", coins, "Truncation to integers", printing<Coin, Coin>([](Coin a, Coin b) {
             return std::trunc(std::hypot(a.x - b.x, a.y - b.y)) <= a.r + b.r;
         })},
        {"half a pixel to be safe", coins, "A margin", printing<Coin, Coin>([](Coin a, Coin b) {
             return std::hypot(a.x - b.x, a.y - b.y) <= a.r + b.r + 0.5F;
         })},
        {"city blocks", coins, "Manhattan distance", printing<Coin, Coin>([](Coin a, Coin b) {
             return std::abs(a.x - b.x) + std::abs(a.y - b.y) <= a.r + b.r;
         })},
        {"divides by zero", coins, "A length of zero not handled", pushing_coins(false, 1)},
        {"a minus b", coins, "Vector's sign flipped", pushing_coins(true, -1)},
        {"coin as a square", coin_and_rect, "Testing only the bounding boxes",
         printing<Coin, Box>(
             [](Coin c, Box b) { return rects_collide({c.x - c.r, c.y - c.r, 2 * c.r, 2 * c.r}, b); })},
        {"cos of degrees", turned, "Degrees for radians",
         printing<Coin, TurnedRect>([](Coin c, TurnedRect b) { return coin_hits_turned(c, b, b.angle); })},
        {"turns forward", turned, "Turned the wrong way",
         printing<Coin, TurnedRect>(
             [](Coin c, TurnedRect b) { return coin_hits_turned(c, b, -b.angle * 3.14159F / 180); })}};
}

} // namespace hitbox::check
