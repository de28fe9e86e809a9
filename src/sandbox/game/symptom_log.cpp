#include "sandbox/game/symptom_log.hpp"

#include "physics/simulation.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_symptom_entries = 20'000;
constexpr double ghost_seconds = 2.5; ///< The ghost runs on for so long after the latest symptom.
constexpr double quiet_seconds = 0.8; ///< After so long with no symptom, the next one starts a new ghost.

} // namespace

std::optional<Finding> finding_of(const TracedMove& move, Units units) {
    // Slide goes beyond its wish on purpose when it climbs a step, or snaps down to the ground.
    const bool is_walking = std::ranges::any_of(move.queries, [](const MoveQuery& query) {
        return query.hit && (query.kind == MoveQuery::Kind::step_up ||
                             (query.kind == MoveQuery::Kind::ground && query.hit->depth > widest_skin));
    });
    // A student's function is judged on what it was given, whatever else was near.
    const bool is_among_boxes = has_own_mover(move.body) ? !move.is_unanswered : move.boxes.is_whole;
    return units == Units::pixels && is_among_boxes && !is_walking ? judge_move(move.boxes.move, move.box_end)
                                                                   : std::nullopt;
}

World world_of(const Ghost& ghost, World world) {
    Body& body = world.bodies[ghost.player];
    body.motion = ghost.motion;
    body.player->mover = ghost.mover;
    return world;
}

void SymptomLog::add(const World& before, std::span<const TracedMove> moves) {
    const std::int64_t step = before.steps;
    if (step < end_) {
        return;
    }
    end_ = step + 1;
    const double quiet = symptoms_.empty()
                             ? infinity
                             : static_cast<double>(step - symptoms_.back().step) * before.settings.timestep;
    std::optional<Ghost> ghost;
    if (!ghosts_.empty() && ghosts_.back().step == step - 1 && quiet < ghost_seconds &&
        is_player(before.bodies[ghosts_.back().item.player])) {
        ghost = ghosts_.back().item;
    }
    for (const TracedMove& move : moves) {
        if (const std::optional<Finding> finding = finding_of(move, before.settings.units)) {
            add_entry(symptoms_, step, finding->symptom, most_symptom_entries);
            first_steps_.try_emplace(finding->symptom, step);
            if (!ghost || quiet > quiet_seconds) {
                const bool is_fast = glm::any(
                    glm::greaterThanEqual(glm::abs(move.boxes.move.wish()), size(move.boxes.move.box)));
                ghost = {move.id, is_fast ? Mover::slide : Mover::axes, before.bodies[move.id].motion};
            }
            break;
        }
    }
    if (ghost) {
        Simulation simulation(world_of(*ghost, before));
        simulation.step();
        ghost->motion = simulation.world().bodies[ghost->player].motion;
        add_entry(ghosts_, step, *ghost, most_symptom_entries);
    }
}

void SymptomLog::forget_from(std::int64_t step) {
    end_ = std::min(end_, step);
    symptoms_.resize(count_before(symptoms_, step));
    ghosts_.resize(count_before(ghosts_, step));
    std::erase_if(first_steps_, [&](const auto& first) { return first.second >= step; });
}

bool SymptomLog::is_first_of_kind(std::int64_t step) const {
    return std::ranges::any_of(first_steps_, [&](const auto& first) { return first.second == step; });
}

} // namespace hitbox
