#include "check/cures.hpp"

#include "platform/data_folder.hpp"
#include "platform/files.hpp"

#include <sstream>

namespace hitbox {

std::span<const CureInfo> all_cures() {
    static constexpr auto all = std::to_array<CureInfo>({
        {"box-overlap", "Box overlap", "Whether two upright boxes overlap.", "two-intervals"},
        {"circle-overlap", "Circle overlap", "Whether two circles overlap.", "circles"},
        {"penetration", "Penetration vector", "The shortest push that parts two boxes.", "way-out"},
        {"sat", "Separating axes (SAT)", "Whether two convex polygons overlap.", "separating-axes"},
        {"bounce", "Bounce", "The velocities of two balls after a hit.", "impulse"},
        {"swept-box", "Swept box", "When a fast box first touches another.", "tunnelling"},
        {"axes", "Axis by axis", "Moves a player among tiles, along x and then along y.", "seams"},
        {"sweep-and-slide", "Sweep and slide", "Moves a player among tiles, at any speed.",
         "falling-through"},
    });
    return all;
}

std::vector<CureLine> cure_lines(Cure cure, Language language) {
    const std::string name = std::string(info_of(cure).name) + ending_of(language);
    std::istringstream file(read_file(data_folder() / "assets" / "cures" / name));
    std::vector<CureLine> lines;
    for (std::string line; std::getline(file, line);) {
        const bool matters = line.ends_with(" !");
        lines.push_back({matters ? line.substr(0, line.rfind("  ")) : line, matters});
    }
    return lines;
}

std::string cure_text(Cure cure, Language language) {
    std::string text;
    for (const CureLine& line : cure_lines(cure, language)) {
        text += line.text + '\n';
    }
    return text;
}

} // namespace hitbox
