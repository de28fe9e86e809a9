#include "explain/handout.hpp"

#include "base/overloaded.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr std::size_t most_listed = 12;

std::string y_axis_sentence(Units units) {
    return units == Units::metres ? "The y axis points up." : "The y axis points down.";
}

std::string listed(std::span<const Vec2> points, const Pose& pose, Units units) {
    if (points.size() > most_listed) {
        return "as drawn";
    }
    std::string list = "at";
    for (const Vec2 point : points) {
        list += " " + vector_text(to_world(pose, point));
    }
    return list + unit_names(units).length;
}

std::string measurements(const Body& body, Units units) {
    const Pose pose = form_pose(body.shape, pose_of(body));
    const std::string place = "centre " + length_text(pose.position, units);
    std::string turned = place + (pose.angle == 0 ? "" : ", turned " + number(pose.angle) + "°");
    const auto box = [&](Vec2 sides) {
        return fmt::format("{} × {}, {}", number(sides.x), length_text(sides.y, units), turned);
    };
    return std::visit(
        Overloaded{
            [&](const Point&) { return "at " + length_text(pose.position, units); },
            [&](const PointSet& set) { return listed(set.points, pose, units); },
            [&](const Segment& segment) {
                return "ends " + listed(std::array{segment.from, segment.to}, pose, units);
            },
            [&](const Aabb& aabb) { return box(aabb.size); },
            [&](const Obb& obb) { return box(obb.size); },
            [&](const Circle& circle) {
                return fmt::format("radius {}, {}", length_text(circle.radius, units), place);
            },
            [&](const Ellipse& ellipse) {
                return fmt::format("radii {}, {}", length_text(ellipse.radii, units), turned);
            },
            [&](const Capsule& capsule) {
                return fmt::format("length {}, radius {}, {}", length_text(capsule.length, units),
                                   length_text(capsule.radius, units), turned);
            },
            [&](const Polygon& polygon) { return "vertices " + listed(polygon.vertices(), pose, units); },
            [&](const Mask&) { return turned; },
            [&](const TileMap& map) {
                return fmt::format("tiles of {}, top left corner at {}", length_text(map.tile_size(), units),
                                   length_text(pose.position, units));
            },
            [&](const CompoundShape& compound) {
                std::vector<std::string> parts;
                for (const Shape& part : compound.parts) {
                    parts.push_back(fmt::format("{}: {}", title_of(type_of(part)),
                                                measurements({part, {pose.position, pose.angle}}, units)));
                }
                return fmt::to_string(fmt::join(parts, "; "));
            },
        },
        body.shape.form);
}

std::string arrival(const RigidState& body, Vec2 point, Units units) {
    if (body.inverse_mass == 0) {
        return "static";
    }
    std::string words = fmt::format("{} kg, velocity {}", number(1 / body.inverse_mass),
                                    vector_text(body.velocity) + unit_names(units).speed);
    if (body.inverse_inertia > 0) {
        words += fmt::format(", spin {}°/s, moment of inertia {}, contact at {} from its centre",
                             number(degrees(body.spin)),
                             number(1 / body.inverse_inertia) + unit_names(units).inertia,
                             length_text(point - body.center, units));
    }
    return words;
}

/// Puts the words on one line, with a backslash before whatever Markdown or HTML would act on.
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

std::string list_of(std::span<const FormulaRow> rows) {
    std::string list;
    for (const FormulaRow& row : rows) {
        const std::string name = escaped(plain(row.name));
        list += fmt::format("- {}{}{}\n", name.empty() ? "" : name + ": ", escaped(plain(row.value)),
                            row.holds ? " " + plain(tick(*row.holds)) : "");
    }
    return rows.empty() ? "" : list + "\n";
}

std::string table_of(std::span<const std::vector<Text>> table) {
    std::string lines;
    for (const std::vector<Text>& line : table) {
        for (const Text& cell : line) {
            lines += "| " + escaped(plain(cell)) + " ";
        }
        lines += "|\n";
        if (&line == table.data()) { // The rule under the headings aligns the numbers to the right.
            lines +=
                fmt::format("|---|{}\n", fmt::join(std::vector<std::string>(line.size() - 1, "--:|"), ""));
        }
    }
    return table.empty() ? "" : lines + "\n";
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

std::string answer_of(const Contact& contact, Units units) {
    std::string answer = fmt::format(
        "## Answer\n\n- State: {}\n- {}: {}\n- Normal, from A toward B: ({}, {})\n", state_of(contact).text,
        intersects(contact) ? "Depth" : "Gap", fixed(std::abs(contact.distance)) + unit_names(units).length,
        fixed(contact.normal.x), fixed(contact.normal.y));
    if (intersects(contact)) {
        answer += fmt::format("- Penetration vector: ({}, {}){}\n", fixed(penetration(contact).x),
                              fixed(penetration(contact).y), unit_names(units).length);
    }
    return answer;
}

} // namespace

DrawList caption_of(const Explanation& explanation, double width, Theme theme) {
    constexpr double margin = 16;
    constexpr double font = 14;
    constexpr double line_height = 21;
    constexpr double between_rows = 26;
    const double room = std::max(width - 2 * margin, 3 * font);

    DrawList caption{.theme = theme};
    Vec2 pen{margin, 0};
    const auto write_lines = [&](const std::vector<Text>& lines) {
        for (const Text& line : lines) {
            pen.y += line_height;
            caption.items.emplace_back(TextLine{line, {margin, pen.y}, font});
            pen.x = margin + text_width(line, font);
        }
    };
    for (const Section& section : explanation) {
        if (section.is_aside) {
            continue;
        }
        const bool has_both = !section.heading.empty() && !section.remark.spans.empty();
        const Text opening =
            inked(section.verdict.value_or(Ink::accent), section.heading + (has_both ? ".  " : ""));
        if (!plain(opening + section.remark).empty()) {
            write_lines(wrap(opening + section.remark, font, room));
        }
        for (const std::vector<Text>& line : section.table) {
            write_lines({line.front()});
            for (std::size_t column = 1; column < line.size(); ++column) {
                const double right =
                    margin + std::min(room, 520.0) * (0.4 + 0.2 * static_cast<double>(column));
                caption.items.emplace_back(
                    TextLine{line[column], {right - text_width(line[column], font), pen.y}, font});
            }
        }
        pen.x = infinity;
        // Short rows share a line, with a rule between them so that they cannot be read as one formula.
        for (const FormulaRow& row : section.rows) {
            const Text text =
                dimmed(row.name + ": ") + row.value + (row.holds ? " " + tick(*row.holds) : Text{});
            const double start = pen.x + between_rows;
            if (start + text_width(text, font) > margin + room) {
                write_lines(wrap_formula(text, font, room));
                continue;
            }
            const double rule = pen.x + between_rows / 2;
            caption.items.emplace_back(Stroke{{{rule, pen.y - 8}, {rule, pen.y + 8}}, {Ink::muted, 1, 0.6}});
            caption.items.emplace_back(TextLine{text, {start, pen.y}, font});
            pen.x = start + text_width(text, font);
        }
    }
    caption.items.emplace_back(Stroke{{{0, 0}, {width, 0}}, {Ink::control, 2}});
    caption.size = {width, explanation.empty() ? 0 : pen.y + line_height};
    return caption;
}

Explanation pair_question(const Body& a, const Body& b, Units units) {
    return {{"Question",
             {{in_a(fmt::format("A: {}", title_of(type_of(a.shape)))), measurements(a, units)},
              {in_b(fmt::format("B: {}", title_of(type_of(b.shape)))), measurements(b, units)}},
             "Do A and B intersect? If they do, find the penetration vector. If not, find the gap. " +
                 y_axis_sentence(units)}};
}

Explanation impact_question(const Impact& impact, Units units, const std::string& task) {
    return {{"Question",
             {{in_a("A"), arrival(impact.a_before, impact.point, units)},
              {in_b("B"), arrival(impact.b_before, impact.point, units)},
              {"Normal", vector_text(impact.normal, 3)},
              {"Elasticity", number(impact.surface.restitution)},
              {"Friction", number(impact.surface.friction)}},
             "A and B collide. " + task + " " + y_axis_sentence(units)}};
}

std::string to_markdown(const Explanation& explanation) {
    std::string page;
    for (const Section& section : explanation) {
        page += section.heading.empty() ? "" : fmt::format("## {}\n\n", section.heading);
        page += section.remark.spans.empty() ? "" : escaped(plain(section.remark)) + "\n\n";
        page += table_of(section.table) + list_of(section.rows);
    }
    return page;
}

std::string worked_solution(const Snapshot& snapshot, const std::string& title, Algorithm algorithm,
                            ImpulseSwitches switches) {
    const Units units = snapshot.units();
    std::string page = fmt::format("# {}\n\n", title.empty() ? "Do A and B collide?" : escaped(title));
    for (const BodyId id : {*snapshot.choice.a, *snapshot.choice.b}) {
        const Body& body = snapshot.body(id);
        page += fmt::format("- **{}** is {}: {} at {}, turned {}°, spanning {}\n",
                            id == snapshot.choice.a ? "A" : "B", escaped(snapshot.appearances[id].name),
                            title_of(type_of(body.shape)), length_text(body.motion.position, units),
                            number(body.motion.angle), length_text(size(snapshot.bounds(id)), units));
    }
    page += fmt::format("\nThe x axis points right, and the y axis points {}.\n\n",
                        units == Units::metres ? "up" : "down");
    const Walkthrough walk = walk_through(snapshot, algorithm, 0, switches);
    if (algorithm == Algorithm::impulses) {
        return page + steps_of(walk);
    }
    page += to_markdown(why(snapshot)) + steps_of(walk);
    if (walk.instead) {
        page += steps_of(walk_through(snapshot, *walk.instead));
    }
    return page + answer_of(snapshot.pair->contact, units);
}

} // namespace hitbox
