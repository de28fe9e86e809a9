// A body that lands with no bounce is stopped by a resting contact, and the time-of-impact loop never sees
// it. Its event and its impact are worked out here, from the solved contact.
#pragma once

#include "physics/solver/resting_contacts.hpp"

namespace hitbox::solver {

void report_landings(std::span<const Landing> landings, std::span<const RestingContact> contacts,
                     std::span<CandidatePair> pairs, const SolverBodies& bodies, PairReporter& reporter);

} // namespace hitbox::solver
