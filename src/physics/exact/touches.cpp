#include "physics/exact/touches.hpp"

#include <utility>

namespace hitbox {

void Touches::clear(std::size_t bodies) {
    links_.assign(1, {});
    chains_.assign(bodies, 0);
    spare_ = 0;
}

bool Touches::contains(BodyPair pair) const {
    std::uint32_t link = chains_[pair.a];
    while (link != 0 && links_[link].pair != pair) {
        link = links_[link].next;
    }
    return link != 0;
}

bool Touches::insert(BodyPair pair) {
    if (contains(pair)) {
        return false;
    }
    if (spare_ == 0) {
        spare_ = static_cast<std::uint32_t>(links_.size());
        links_.emplace_back();
    }
    const std::uint32_t link = std::exchange(spare_, links_[spare_].next);
    links_[link] = {pair, std::exchange(chains_[pair.a], link), true};
    return true;
}

bool Touches::erase(BodyPair pair) {
    for (std::uint32_t* from = &chains_[pair.a]; *from != 0; from = &links_[*from].next) {
        if (const std::uint32_t link = *from; links_[link].pair == pair) {
            *from = links_[link].next;
            links_[link] = {.next = std::exchange(spare_, link)};
            return true;
        }
    }
    return false;
}

void Touches::copy_to(std::vector<BodyPair>& pairs) const {
    pairs.clear();
    for (const Link& link : links_) {
        if (link.in_use) {
            pairs.push_back(link.pair);
        }
    }
    std::ranges::sort(pairs);
}

} // namespace hitbox
