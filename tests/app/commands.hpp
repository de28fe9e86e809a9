// Runs a command inside the test's own process.
#pragma once

#include "app/cli.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace hitbox {

struct Outcome {
    int code = 0;
    std::string out;
    std::string err;
};

inline Outcome run_command(const std::vector<std::string>& args, const std::string& input = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int code = run_cli(args, in, out, err);
    return {code, out.str(), err.str()};
}

inline std::vector<nlohmann::json> json_lines(const std::string& text) {
    std::vector<nlohmann::json> values;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        values.push_back(nlohmann::json::parse(line));
    }
    return values;
}

} // namespace hitbox
