#pragma once

#include "explain/moment.hpp"

namespace hitbox::test {

/// A world of two bodies, called "a" and "b".
inline Moment moment_of(const Body& a, const Body& b, Choice choice = {0, 1}) {
    Moment moment{.looks = {{"a"}, {"b"}}};
    update_moment(moment, make_world({}, {a, b}), choice);
    return moment;
}

} // namespace hitbox::test
