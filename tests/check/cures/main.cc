// `main NAME` answers plain lines with the C++ cure of that name. check_cures writes the headers and
// compiles this. It is no .cpp, since those are all built into the unit tests.

// The cures' own includes come first, so that they do nothing within the namespaces.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace box_overlap {
#include "box-overlap/cure.hpp"
}
namespace circle_overlap {
#include "circle-overlap/cure.hpp"
}
namespace penetration {
#include "penetration/cure.hpp"
}
namespace sat {
#include "sat/cure.hpp"
}
namespace bounce {
#include "bounce/cure.hpp"
}
namespace swept_box {
#include "swept-box/cure.hpp"
}

namespace {

using Numbers = std::vector<double>;

Numbers parse(const char* text) {
    Numbers numbers;
    for (char* end = nullptr;; text = end) {
        const double number = std::strtod(text, &end);
        if (end == text) {
            return numbers;
        }
        numbers.push_back(number);
    }
}

Numbers answer(const char* name, const Numbers& n) {
    const auto is = [name](const char* other) { return std::strcmp(name, other) == 0; };
    if (is("box-overlap")) {
        return {double(box_overlap::hits(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]))};
    }
    if (is("circle-overlap")) {
        return {double(circle_overlap::hits(n[0], n[1], n[2], n[3], n[4], n[5]))};
    }
    if (is("penetration")) {
        const auto c = penetration::hits(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);
        return {double(c.hit), c.distance, c.nx, c.ny};
    }
    if (is("sat")) {
        return {double(sat::hits(n))};
    }
    if (is("bounce")) {
        const auto v =
            bounce::bounce(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11], n[12]);
        return {v.avx, v.avy, v.bvx, v.bvy};
    }
    if (is("swept-box")) {
        const auto i = swept_box::sweep(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]);
        return {double(i.hit), i.t, i.nx, i.ny};
    }
    std::fprintf(stderr, "main.cc does not call %s.\n", name);
    std::exit(2);
}

} // namespace

int main(int argc, char** argv) {
    char line[4096];
    while (std::fgets(line, sizeof line, stdin) != nullptr) {
        for (const double number : answer(argc > 1 ? argv[1] : "", parse(line))) {
            std::printf("%.17g ", number);
        }
        std::puts("");
    }
}
