// Shapes, and how two of them lie to each other. Link with hitbox::collision.
// docs/library.md lists the names that later versions will keep.
#pragma once

#include "collision/cast/cast.hpp"
#include "collision/contact.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"
