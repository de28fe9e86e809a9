#include "explain/markdown.hpp"

#include "explain/why.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// On one line, with a backslash before whatever Markdown or HTML would act on.
std::string escaped(std::string_view words) {
    std::string safe;
    for (const char letter : words) {
        if (std::string_view("\\`*_[]<>|#&~$!@").find(letter) != std::string_view::npos) {
            safe += '\\';
        }
        safe += static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
    }
    return safe;
}

std::string list_of(std::span<const Row> rows) {
    std::string list;
    for (const Row& row : rows) {
        const char* verdict = !row.holds ? "" : (*row.holds ? " ✓" : " ✗");
        const std::string name = escaped(plain(row.name));
        list +=
            fmt::format("- {}{}{}\n", name.empty() ? "" : name + ": ", escaped(plain(row.value)), verdict);
    }
    return rows.empty() ? "" : list + "\n";
}

std::string steps_of(const Walkthrough& walk) {
    std::string page = fmt::format("## {}\n\n", walk.title);
    for (std::size_t i = 0; i < walk.steps.size(); ++i) {
        page += walk.instead ? "" : fmt::format("**Step {}.** ", i);
        page +=
            fmt::format("{}\n\n{}", escaped(plain(walk.steps[i].sentence)), list_of(walk.steps[i].formula));
    }
    return page;
}

/// Four decimals, or more for a length that would otherwise read as zero.
std::string fixed(double value) {
    const double magnitude = std::abs(value);
    const int decimals =
        magnitude > 1e-9 && magnitude < 1e-3 ? 2 - static_cast<int>(std::floor(std::log10(magnitude))) : 4;
    return fmt::format("{:.{}f}", magnitude > 1e-9 ? value : 0.0, decimals);
}

std::string answer_of(const Contact& contact) {
    std::string answer =
        fmt::format("## Answer\n\n- State: {}\n- {}: {} px\n- Normal, from A toward B: ({}, {})\n",
                    state_of(contact).text, intersects(contact) ? "Depth" : "Gap",
                    fixed(std::abs(contact.distance)), fixed(contact.normal.x), fixed(contact.normal.y));
    if (intersects(contact)) {
        answer += fmt::format("- Penetration vector: ({}, {}) px\n", fixed(penetration(contact).x),
                              fixed(penetration(contact).y));
    }
    return answer;
}

} // namespace

std::string to_markdown(const Working& working) {
    std::string page;
    for (const Section& section : working) {
        page += fmt::format("## {}\n\n{}", section.heading, list_of(section.rows));
        page += section.remark.spans.empty() ? "" : escaped(plain(section.remark)) + "\n\n";
    }
    return page;
}

std::string worked_solution(const Snapshot& snapshot, const std::string& title, Algorithm algorithm) {
    std::string page = fmt::format("# {}\n\n", title.empty() ? "Do A and B collide?" : escaped(title));
    for (const BodyId id : {*snapshot.choice.a, *snapshot.choice.b}) {
        const Body& body = snapshot.world.bodies[id];
        page += fmt::format("- **{}** is {}: {} at {}, turned {}°, spanning {} px\n",
                            id == snapshot.choice.a ? "A" : "B", escaped(snapshot.looks[id].name),
                            title_of(type_of(body.shape)), vector_text(body.motion.position),
                            number(body.motion.angle), vector_text(size(snapshot.colliders()[id].bounds())));
    }
    page += "\nx points right and y down.\n\n";
    page += to_markdown(why(*snapshot.pair));
    const Walkthrough walk = walk_through(snapshot, algorithm);
    page += steps_of(walk);
    if (walk.instead) {
        page += steps_of(walk_through(snapshot, *walk.instead));
    }
    return page + answer_of(snapshot.pair->contact);
}

} // namespace hitbox
