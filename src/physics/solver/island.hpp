// An island is a group of bodies that hold each other. This lays one out for rows.hpp: its bodies are
// numbered from 1, and each hold gets a seat in a row.
//
// Holds are solved from the top down, so that one sweep carries a blow all the way to the floor. The two in a
// row must share no moving body. So each hold gets a turn, one after the latest turn of either of its bodies,
// and holds with the same turn share rows. The result is the same as if they were solved one by one.
#pragma once

#include "physics/solver/rows.hpp"
#include "physics/solver/stage.hpp"

namespace hitbox::solver {

struct Seat {
    std::uint32_t hold = 0;
    std::uint32_t a = 0; ///< The bodies' numbers in the island.
    std::uint32_t b = 0;
    std::uint32_t row = 0;
    std::uint8_t lane = 0;
    std::uint8_t points = 0;
};

struct Island {
    std::vector<BodyId> members; ///< The first stands for everything that cannot move.
    std::vector<Seat> seats;     ///< From the top down.
    Rows rows;

    int sweeps = 0; ///< In each substep.
};

/// Whether it is too large to be solved to the end.
[[nodiscard]] inline bool is_crowd(const Island& island) { return island.sweeps < tuning::sweeps_of_a_crowd; }

class IslandFinder {
public:
    /// Joins the groups of all bodies that hold each other, and calls `visit(island)` for each.
    void for_each(Stage& stage, const auto& visit) {
        sort_holds(stage);
        std::uint32_t begin = 0;
        for (const std::uint32_t end : ends_) {
            if (end > begin) {
                number_bodies(stage, std::span(seats_).subspan(begin, end - begin));
                allot_work(stage);
                choose_seats();
                fill_rows(stage);
                visit(island_);
            }
            begin = end;
        }
    }

private:
    void sort_holds(Stage& stage);
    void sort_by(const Stage& stage, std::uint32_t key_count, const auto& key_of);
    void number_bodies(const Stage& stage, std::span<const Seat> seats);
    void allot_work(const Stage& stage);
    void choose_seats();
    void fill_rows(const Stage& stage);

    Island island_;
    /// Of all holds, island by island. Until they are numbered, `a` and `b` are the bodies' own.
    std::vector<Seat> seats_;
    std::vector<Seat> spare_;
    std::vector<std::uint32_t> keys_; ///< Each body's, for sorting. That of what cannot move is the greatest.
    std::vector<std::uint32_t> ends_; ///< Where each island's holds end, by its leader.
    std::vector<std::uint32_t> numbers_;    ///< Each body's, within its island.
    std::vector<std::uint32_t> turns_;      ///< The next at which each body is free.
    std::vector<std::uint32_t> next_seats_; ///< For each kind of hold.
};

} // namespace hitbox::solver
