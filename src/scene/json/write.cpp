#include "scene/json/write.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace hitbox {

std::string to_json(double number) {
    return std::isfinite(number) ? fmt::to_string(number == 0 ? 0.0 : number) : "null";
}

std::string to_json(Vec2 pair) { return fmt::format("[{}, {}]", to_json(pair.x), to_json(pair.y)); }

std::string to_json(std::span<const Vec2> pairs) {
    std::string text;
    for (const Vec2 pair : pairs) {
        text += (text.empty() ? "" : ", ") + to_json(pair);
    }
    return fmt::format("[{}]", text);
}

std::string to_json(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace hitbox
