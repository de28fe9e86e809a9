// The pairs that have begun and not yet ended, in a form that is quick to change in the middle of a step.
#pragma once

#include "physics/world.hpp"

namespace hitbox {

class Touches {
public:
    void clear(std::size_t bodies);

    [[nodiscard]] bool contains(BodyPair pair) const;
    /// Each returns whether it changed anything.
    bool insert(BodyPair pair);
    bool erase(BodyPair pair);

    /// Replaces `pairs`, and puts them in order.
    void copy_to(std::vector<BodyPair>& pairs) const;

private:
    /// Pairs with the same `a` form a chain. Link 0 ends every chain.
    struct Link {
        BodyPair pair;
        std::uint32_t next = 0;
        bool in_use = false;
    };
    std::vector<Link> links_;
    std::vector<std::uint32_t> chains_;
    std::uint32_t spare_ = 0; ///< The chain of links that are not in use.
};

} // namespace hitbox
