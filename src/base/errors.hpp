#pragma once

#include <stdexcept>

namespace hitbox {

/// Something is wrong with what the user gave us. The message names the file, the place and the cure, and
/// a command exits with 2. Any other exception is a failure of the machine, and exits with 1.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace hitbox
