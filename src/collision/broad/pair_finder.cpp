#include "collision/broad/pair_finder.hpp"

#include "collision/broad/all_pairs.hpp"
#include "collision/broad/counting_sort.hpp"

namespace hitbox {
namespace {

/// Up to this many boxes, preparing anything costs more than it saves.
constexpr std::size_t few_boxes = 32;

} // namespace

void PairFinder::with_method(const auto& visit) {
    if (counts_.method == BroadPhase::grid) {
        visit(grid_);
    } else if (counts_.method == BroadPhase::tree) {
        visit(tree_);
    } else if (counts_.method == BroadPhase::sweep) {
        visit(sweep_and_prune_);
    } else {
        visit(AllPairs{});
    }
}

/// Chooses the method. The grid is quickest while its cells are evenly filled, which filling it reveals.
BroadPhase PairFinder::prepare(BroadPhase method) {
    if (method == BroadPhase::grid) {
        grid_.fill(search_);
    }
    if (method != BroadPhase::automatic && can_run(method, search_.boxes.size())) {
        return method;
    }
    if (search_.boxes.size() <= few_boxes) {
        return BroadPhase::all_pairs;
    }
    return grid_.fill(search_) <= AabbTree::tests_worth_a_build * search_.boxes.size() ? BroadPhase::grid
                                                                                       : BroadPhase::tree;
}

void PairFinder::find_pairs(std::function<void()> when_full) {
    search_.pairs.clear();
    search_.pairs.when_full = std::move(when_full);
    search_.box_tests = 0;
    with_method([&](auto&& chosen) { chosen.find_pairs(search_); });
    search_.pairs.when_full = nullptr;
}

/// A large heap has more pairs than fit in memory. So a first search only counts them, a batch at a time, and
/// a second keeps those within a group.
void PairFinder::find_pairs_and_heaps(const HeapTests& tests) {
    std::uint64_t counted = 0;
    const auto count_batch = [&] {
        heaps_.count(boxes(), pairs(), tests);
        counted += pairs().size();
        search_.pairs.clear();
    };
    const auto thin_out = [this] {
        search_.pairs.drop_if([this](Candidate pair) { return heaps_.skips(pair); });
    };

    find_pairs(std::cref(count_batch));
    const std::uint64_t found = counted + pairs().size();
    if (counted > 0 || HeapFilter::is_worth_counting(found, boxes().size())) {
        heaps_.count(boxes(), pairs(), tests);
        heaps_.deal_groups();
        if (counted > 0) {
            find_pairs(thin_out);
        }
        thin_out();
    }
    counts_.left_out = found - pairs().size();
}

std::span<const Candidate> PairFinder::unsorted_candidates(std::span<const Bounds> boxes, BroadPhase method,
                                                           const HeapTests& heap_tests) {
    search_.boxes.assign(boxes.begin(), boxes.end());
    heaps_.clear();
    counts_ = {.method = prepare(method)};
    if (heap_tests.may_skip) {
        find_pairs_and_heaps(heap_tests);
    } else {
        find_pairs(nullptr);
    }
    counts_.possible_pairs = std::uint64_t{boxes.size()} * (boxes.size() - 1) / 2;
    counts_.box_tests = search_.box_tests;
    counts_.candidates = pairs().size();
    return pairs();
}

std::span<const Candidate> PairFinder::candidates(std::span<const Bounds> boxes, BroadPhase method,
                                                  const HeapTests& heap_tests) {
    unsorted_candidates(boxes, method, heap_tests);

    // Two counting sorts: by b, and then by a, which keeps the order among equals.
    starts_.resize(boxes.size());
    spare_pairs_.resize(pairs().size());
    counting_sort<Candidate>(pairs(), spare_pairs_, starts_, [](Candidate pair) { return pair.b; });
    counting_sort<Candidate>(spare_pairs_, search_.pairs.kept(), starts_,
                             [](Candidate pair) { return pair.a; });
    return pairs();
}

void PairFinder::move(std::uint32_t index, const Bounds& box) {
    search_.boxes[index] = box;
    with_method([&](auto&& chosen) { chosen.moved(search_, index); });
}

std::span<std::uint32_t> PairFinder::near(const Bounds& box) {
    search_.near.clear();
    with_method([&](auto&& chosen) { chosen.find_near(search_, box); });
    return search_.near.kept();
}

} // namespace hitbox
