// One run of a program: lines in, lines out. The input is closed as soon as it is written, and the output is
// read all the while, so it makes no difference whether or when the program flushes.
#pragma once

#include "check/child.hpp"

#include <cstdint>
#include <string_view>

namespace hitbox::check {

struct Patience {
    double for_a_line = 5;  ///< Seconds.
    double for_the_end = 0; ///< Seconds, after the last line that is wanted.
};

struct Transcript {
    enum class End : std::uint8_t { exited, silent, flooded };

    std::vector<std::string> lines; ///< Not the blank ones. At most one more than was wanted.
    std::string unfinished;         ///< What follows the last line end, unless the program ended well.
    std::string errors;             ///< The end of its standard error.
    End end = End::silent;
    ExitStatus status; ///< If it exited.
};

[[nodiscard]] Transcript exchange(const std::vector<std::string>& command, std::string_view input,
                                  std::size_t lines_wanted, Patience patience);

} // namespace hitbox::check
