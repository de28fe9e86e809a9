#include "scene/lab_table.hpp"

#include "base/errors.hpp"
#include "physics/impulse.hpp"
#include "physics/simulation.hpp"
#include "scene/csv.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr std::size_t most_lab_bodies = 20;
constexpr double most_lab_rows = 100'000;

struct LabColumn {
    std::string heading;
    std::function<double(const World&)> value;
};

/// The units are in plain ASCII, which a spreadsheet reads the same in any encoding.
std::vector<LabColumn> lab_columns(const Scene& scene) {
    const bool in_metres = scene.settings.units == Units::metres;
    const std::string length = in_metres ? "m" : "px";
    const std::string energy = in_metres ? "J" : "kg px^2/s^2";
    const std::string_view axes = scene.is_track ? "x" : "xy";
    std::vector<LabColumn> columns;
    std::size_t count = 0;
    for (BodyId id = 0; id < scene.bodies.size() && count < most_lab_bodies; ++id) {
        if (!is_dynamic(scene.bodies[id].body)) {
            continue;
        }
        ++count;
        const auto add = [&](const std::string& name, const std::string& unit, auto value) {
            columns.push_back({csv_heading(name + " in " + unit, scene.bodies[id].name),
                               [id, value](const World& world) { return value(world.bodies[id]); }});
        };
        add("mass", "kg", [](const Body& body) { return body.mass; });
        for (int axis = 0; axis < std::ssize(axes); ++axis) {
            const std::string name(1, axes[axis]);
            add(name, length, [axis](const Body& body) { return center_of_mass(body)[axis]; });
            add("velocity " + name, length + "/s",
                [axis](const Body& body) { return body.motion.velocity[axis]; });
            add("momentum " + name, "kg " + length + "/s",
                [axis](const Body& body) { return momentum(body)[axis]; });
        }
        add("kinetic energy", energy, [](const Body& body) { return kinetic_energy(rigid_of(body)); });
    }
    for (int axis = 0; axis < std::ssize(axes); ++axis) {
        columns.push_back({fmt::format("total momentum {} in kg {}/s", axes[axis], length),
                           [axis](const World& world) { return momentum(world)[axis]; }});
    }
    columns.push_back(
        {"total kinetic energy in " + energy, [](const World& world) { return kinetic_energy(world); }});
    if (scene.settings.gravity != Vec2{}) {
        columns.push_back({"potential energy in " + energy, potential_energy});
    }
    return columns;
}

/// A round time may fall between two steps. A shorter step from the one before then reaches it.
World advanced_by(World world, double seconds) {
    world.settings.timestep = seconds;
    Simulation simulation(std::move(world));
    simulation.step();
    return simulation.world();
}

} // namespace

std::string lab_table(const Scene& scene, const History& history, std::int64_t last_step, double interval) {
    const double timestep = scene.settings.timestep;
    const double rounding = 1e-6 * std::min(timestep, interval);
    if (static_cast<double>(last_step - history.first_step()) * timestep / interval > most_lab_rows) {
        throw InputError(fmt::format("The table would have over {} rows. Choose a longer time between rows.",
                                     most_lab_rows));
    }
    const std::vector<LabColumn> columns = lab_columns(scene);
    std::string text = "time in s";
    for (const LabColumn& column : columns) {
        text += "," + column.heading;
    }
    const auto add_row = [&](double time, const World& world) {
        text += fmt::format("\n{:.9g}", time);
        for (const LabColumn& column : columns) {
            const double value = column.value(world);
            text += fmt::format(",{:.6g}", std::abs(value) < 1e-12 ? 0 : value);
        }
    };
    double row = std::ceil((time_of(history.nearest(history.first_step())) - rounding) / interval);
    history.replay(history.first_step(), last_step, [&](const World& world) {
        const double reach = world.steps < last_step ? timestep - rounding : rounding;
        for (; row * interval - time_of(world) < reach; ++row) {
            const double ahead = row * interval - time_of(world);
            add_row(std::abs(row * interval), ahead > rounding ? advanced_by(world, ahead) : world);
        }
    });
    return text + "\n";
}

} // namespace hitbox
