// `hitbox simulate` runs a scene with no window, and prints how it ends.
#include "app/subcommand.hpp"

#include "physics/game/player.hpp"
#include "physics/simulation.hpp"
#include "scene/csv.hpp"
#include "scene/json.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"

namespace hitbox {
namespace {

struct SimulateOptions {
    double seconds = 0;
    bool events = false;
    std::string csv;
};

std::string body_json(std::string_view name, const Body& body) {
    const Motion& motion = body.motion;
    std::string rules = body.on_hit != OnHit::none ? fmt::format(R"(, "removed": {})", motion.removed) : "";
    if (body.player) {
        rules += fmt::format(R"(, "on_floor": {}, "on_wall": {}, "on_ceiling": {})", motion.sides.floor,
                             motion.sides.wall, motion.sides.ceiling);
    }
    return fmt::format(R"({{"name": {}, "position": {}, "angle": {}, "velocity": {}, "spin": {}{}}})",
                       to_json(name), to_json(motion.position), to_json(motion.angle),
                       to_json(motion.velocity), to_json(motion.spin), rules);
}

std::string event_json(const Scene& scene, const Event& event) {
    const auto index = [](BodyId id) { return is_wall(id) ? "null" : fmt::to_string(id); };
    const std::string where =
        event.type == Event::Type::begin
            ? fmt::format(R"(, "point": {}, "normal": {})", to_json(event.point), to_json(event.normal))
            : "";
    return fmt::format(R"({{"time": {}, "type": "{}", "a": {}, "b": {}, "a_index": {}, "b_index": {}{}}})",
                       to_json(event.time),
                       std::array{"begin", "end", "crush"}.at(static_cast<std::size_t>(event.type)),
                       to_json(name_of(scene, event.a)), to_json(name_of(scene, event.b)), index(event.a),
                       index(event.b), where);
}

/// One entry a line, so that `grep` and `diff` work on the output.
void print_list(std::ostream& out, std::string_view key, std::size_t count, const auto& entry) {
    out << ",\n  " << to_json(key) << ": [";
    for (std::size_t i = 0; i < count; ++i) {
        out << (i == 0 ? "\n    " : ",\n    ") << entry(i);
    }
    out << (count == 0 ? "]" : "\n  ]");
}

void run_simulate(const Scene& scene, const SimulateOptions& options, std::ostream& out, std::ostream& err) {
    Simulation simulation(make_world(scene));
    std::int64_t collisions = 0;
    std::vector<Event> events;
    simulation.subscribe([&](const Event& event) {
        collisions += event.type == Event::Type::begin ? 1 : 0;
        if (options.events) {
            events.push_back(event);
        }
    });
    simulation.record_impacts(false);
    const std::int64_t steps = steps_in(options.seconds, scene.settings.timestep);
    std::uint64_t left_out = 0;
    std::ptrdiff_t unanswered = 0;
    const bool has_mine = std::ranges::any_of(simulation.world().bodies, has_own_mover);
    std::optional<CsvTable> table;
    if (!options.csv.empty()) {
        table.emplace(scene, scene.bodies.size() > 1 ? std::optional(BodyPair{0, 1}) : std::nullopt,
                      steps + 1);
        table->add_row(simulation.world());
    }
    for (std::int64_t left = steps; left > 0; --left) {
        std::vector<TracedMove> moves;
        left_out = std::max(left_out, simulation.step(has_mine ? &moves : nullptr).cost.broad.left_out);
        unanswered += std::ranges::count_if(moves, &TracedMove::is_unanswered);
        if (table) {
            table->add_row(simulation.world());
        }
    }
    if (table) {
        write_file(options.csv, table->text());
    }

    const World& world = simulation.world();
    out << "{\n  \"time\": " << to_json(time_of(world));
    out << ",\n  \"stepper\": " << to_json(name_of(stepper_for(world)));
    out << ",\n  \"collisions\": " << collisions;
    out << ",\n  \"kinetic_energy\": " << to_json(kinetic_energy(world));
    out << ",\n  \"momentum\": " << to_json(momentum(world));
    out << ",\n  \"angular_momentum\": " << to_json(angular_momentum(world));
    out << ",\n  \"max_penetration\": " << to_json(max_penetration(world));
    print_list(out, "bodies", world.bodies.size(),
               [&](std::size_t i) { return body_json(scene.bodies[i].name, world.bodies[i]); });
    if (options.events) {
        print_list(out, "events", events.size(), [&](std::size_t i) { return event_json(scene, events[i]); });
    }
    out << "\n}\n";
    if (left_out > 0) {
        err << fmt::format(
            "Solid bodies lay in a heap, so up to {} of their overlapping pairs in a step were not "
            "tested, and gave no events. Start them apart, or let them ignore each other's layer.\n",
            left_out);
    }
    if (unanswered > 0) {
        err << fmt::format(
            "The mover is `mine`, and the scene has no answer for {} of its moves, in which the "
            "player stood still. Give it another mover, or simulate fewer seconds.\n",
            unanswered);
    }
    if (world.lost_time > 0) {
        err << fmt::format(
            "The clock ended {:.3g} s short, because some steps had more impacts than they could take. "
            "Look for bodies that are jammed, or that start inside each other.\n",
            world.lost_time);
    }
}

} // namespace

void set_up_simulate(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<SimulateOptions>();
    add_scene(command, call);
    add_seconds(command, options->seconds, "How long to run it")->required();
    command.add_flag("--events", options->events, "List the moments when bodies meet and part");
    add_value(command, "--csv", "FILE", options->csv,
              "Also write energy, momentum and every body's motion at each step");
    command.footer("Example:\n  hitbox simulate scene.json --seconds 3 --events");
    command.callback([options, &call] {
        SpriteLibrary sprites = built_in_sprites();
        const std::filesystem::path path = scene_path(call);
        run_simulate(is_lesson_file(path) ? read_lesson(path, sprites).scene : read_scene(path, sprites),
                     *options, call.out, call.err);
    });
}

} // namespace hitbox
