// `hitbox query`: a pair of bodies on each line in, how they lie to each other on each line out.
#pragma once

#include "scene/sprite_library.hpp"

#include <filesystem>
#include <iosfwd>

namespace hitbox {

/// Sends each answer before it reads the next line, so that a program can hold a conversation with it.
/// A bad line is answered with {"error"}; if there were any, `InputError` is thrown at the end.
/// `origin` names the input in messages, and sprites are looked up beside it.
void run_query(std::istream& in, const std::filesystem::path& origin, SpriteLibrary& sprites,
               std::ostream& out);

} // namespace hitbox
