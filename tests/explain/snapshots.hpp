#pragma once

#include "explain/snapshot.hpp"

namespace hitbox::test {

/// A world of two bodies, called "a" and "b".
inline Snapshot snapshot_of(const Body& a, const Body& b, Choice choice = {0, 1}) {
    Snapshot snapshot{.appearances = {{"a"}, {"b"}}};
    update_snapshot(snapshot, make_world({}, {a, b}), choice);
    return snapshot;
}

} // namespace hitbox::test
