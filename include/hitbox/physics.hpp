// Bodies that move, bounce and report their collisions. Link with hitbox::physics.
// docs/library.md lists the names that later versions will keep.
#pragma once

#include "hitbox/collision.hpp"
#include "physics/game/player.hpp"
#include "physics/queries.hpp"
#include "physics/simulation.hpp"
