// An island is a group of bodies that are joined by contact constraints. This lays one out for
// sequential_impulses.hpp: its bodies are numbered from 1, and each constraint gets a slot in a batch.
//
// Constraints are solved from the top down, so that one iteration carries an impulse all the way to the
// floor. The two in a batch must share no moving body. So each constraint gets a level, one above the latest
// level of either of its bodies, and a batch has constraints of one level. The result is as if they were
// solved singly.
#pragma once

#include "physics/solver/sequential_impulses.hpp"
#include "physics/solver/step_context.hpp"

namespace hitbox::solver {

struct ConstraintSlot {
    std::uint32_t constraint = 0;
    std::uint32_t a = 0; ///< The bodies' numbers in the island.
    std::uint32_t b = 0;
    std::uint32_t batch = 0;
    std::uint8_t lane = 0;
    std::uint8_t points = 0;
};

struct Island {
    std::vector<BodyId> members;       ///< The first stands for everything that cannot move.
    std::vector<ConstraintSlot> slots; ///< The island's constraints, from the highest down.
    ConstraintSystem system;

    int iterations = 0; ///< The most iterations in each substep.
};

/// Whether the island is too large to be solved to convergence.
[[nodiscard]] inline bool is_crowd(const Island& island) {
    return island.iterations < tuning::iterations_of_a_crowd;
}

class IslandFinder {
public:
    /// Joins the groups of all bodies that rest on each other, and calls `visit(island)` for each.
    void for_each(StepContext& context, const auto& visit) {
        sort_constraints(context);
        std::uint32_t begin = 0;
        for (const std::uint32_t end : ends_) {
            if (end > begin) {
                number_bodies(context, std::span(slots_).subspan(begin, end - begin));
                allot_work(context);
                choose_slots();
                fill_batches(context);
                visit(island_);
            }
            begin = end;
        }
    }

private:
    void sort_constraints(StepContext& context);
    void sort_by(const StepContext& context, std::uint32_t key_count, const auto& key_of);
    void number_bodies(const StepContext& context, std::span<const ConstraintSlot> slots);
    void allot_work(const StepContext& context);
    void choose_slots();
    void fill_batches(const StepContext& context);

    Island island_;
    /// The slots of all constraints, island by island. Here `a` and `b` are still the bodies' ids.
    std::vector<ConstraintSlot> slots_;
    std::vector<ConstraintSlot> spare_;
    std::vector<std::uint32_t> keys_;       ///< Each body's sort key. Immovable bodies have the greatest.
    std::vector<std::uint32_t> ends_;       ///< Where each island's constraints end, by its leader.
    std::vector<std::uint32_t> numbers_;    ///< Each body's number within its island.
    std::vector<std::uint32_t> levels_;     ///< The next level at which each body is free.
    std::vector<std::uint32_t> next_slots_; ///< The next free slot for each kind of constraint.
};

} // namespace hitbox::solver
