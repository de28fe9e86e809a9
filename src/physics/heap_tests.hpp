// What the broad phase asks of a world when it finds very many pairs: see collision/broad/heap_filter.hpp.
#pragma once

#include "collision/broad/heap_filter.hpp"
#include "collision/contact.hpp"
#include "physics/pair_rule.hpp"

namespace hitbox {

/// A sensor keeps all of its pairs, and so does a body that nothing can push, such as a floor.
[[nodiscard]] inline bool may_skip_in_heap(CollisionFilter a, CollisionFilter b) {
    return a.is_dynamic && b.is_dynamic && can_block(a, b);
}

[[nodiscard]] inline bool intersect(const Body& a, const Body& b) {
    return intersects(collider_of(a), collider_of(b));
}

/// `body_of(index)` gives the body of a box.
[[nodiscard]] HeapTests heap_tests(auto body_of) {
    const auto may_skip = [body_of](Candidate pair) {
        return may_skip_in_heap(filter_of(body_of(pair.a)), filter_of(body_of(pair.b)));
    };
    return {may_skip, [body_of](Candidate pair) { return intersect(body_of(pair.a), body_of(pair.b)); }};
}

} // namespace hitbox
