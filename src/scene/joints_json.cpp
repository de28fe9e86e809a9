// Reads and writes a scene's `joints`.
#include "base/strings.hpp"
#include "scene/parts.hpp"

namespace hitbox {
namespace {

using BodiesByName = std::multimap<std::string_view, BodyId>;

BodyId read_joined_body(const Field& field, const BodiesByName& bodies) {
    const auto* name = field.as<std::string>();
    if (field.is<Json::List>()) {
        refuse(field, R"(this names a body, and not a point; give a point as "at" or "to")");
    }
    if (name == nullptr) {
        return read_whole_number(field, static_cast<double>(bodies.size()) - 1,
                                 "Name a body, or give its place in `bodies`, counted from 0");
    }
    if (const std::size_t count = bodies.count(*name); count > 1) {
        refuse(field, fmt::format(
                          "{} bodies are named {}; rename one, or give its place in `bodies`, counted from 0",
                          count, excerpt(*name)));
    } else if (count == 0) {
        std::vector<std::string_view> names;
        std::ranges::transform(bodies, std::back_inserter(names),
                               [](const auto& entry) { return entry.first; });
        const std::optional<std::string_view> meant = nearest_word(*name, names);
        refuse(field,
               fmt::format("no body is named {}; {}", excerpt(*name),
                           meant ? fmt::format("did you mean {}?", excerpt(*meant))
                                 : "give a body that `name`, or leave `b` out to join `a` to the world"));
    }
    return bodies.find(*name)->second;
}

Joint read_joint(const Field& field, const BodiesByName& bodies) {
    const std::array<std::vector<std::string_view>, joint_names.size()> keys{{
        {"type", "a", "b", "at"},
        {"type", "a", "b", "at", "to", "length"},
        {"type", "a", "b", "at", "to", "length", "stiffness", "damping"},
        {"type", "a", "b", "at", "burst"},
    }};
    const std::size_t type = read_choice(need_key(field, "type", R"("pin")"), joint_names);
    allow_keys(field, keys.at(type));

    Joint joint{static_cast<JointType>(type), read_joined_body(need_key(field, "a", "0"), bodies)};
    if (const auto b = find_key(field, "b")) {
        joint.b = read_joined_body(*b, bodies);
        if (joint.b == joint.a) {
            refuse(*b, "a body cannot be joined to itself; leave `b` out to join `a` to the world");
        }
    }
    read_with(field, "at", joint.at, read_pair, coordinate_range);
    read_with(field, "to", joint.to, read_pair, coordinate_range);
    if (!joint.to && !shares_a_point(joint.type) && joint.b == no_body) {
        refuse(field,
               R"(this joint has only one end; name a second body as "b", or a fixed point as "to": [0, 0])");
    }
    if (const auto length = find_key(field, "length")) {
        joint.length = read_number(*length, {0, limit::coordinate});
    }
    if (joint.type == JointType::spring) {
        joint.stiffness = read_number(need_key(field, "stiffness", "50"), {0, limit::stiffness});
        read_optional(field, "damping", joint.damping, {0, limit::stiffness});
    }
    if (const auto burst = find_key(field, "burst")) {
        if (joint.b == no_body) {
            refuse(*burst, R"(a burst parts two bodies; name the second as "b")");
        }
        allow_keys(*burst, {"time", "energy"});
        joint.burst = {read_number(need_key(*burst, "time", "0.5"), {0, limit::seconds}),
                       read_number(need_key(*burst, "energy", "3"), {0, limit::energy})};
    }
    return joint;
}

} // namespace

std::vector<Joint> read_joints(const Field& list, std::span<const SceneBody> bodies) {
    BodiesByName by_name;
    for (BodyId id = 0; id < bodies.size(); ++id) {
        by_name.emplace(bodies[id].name, id);
    }
    std::vector<Joint> joints;
    for (const Field& field : read_list(list)) {
        if (bodies.empty() || joints.size() == limit::joints) {
            refuse(field, bodies.empty()
                              ? "there is no body to join; add some to `bodies`"
                              : fmt::format("a scene holds at most {} joints; remove some", limit::joints));
        }
        joints.push_back(read_joint(field, by_name));
    }
    return joints;
}

std::string joint_json(const Joint& joint) {
    ObjectWriter members;
    members.add("type", word_for(joint.type, joint_names));
    members.add<double>("a", joint.a);
    members.add_unless<double>("b", joint.b, no_body);
    members.add_given("at", joint.at);
    members.add_given("to", joint.to);
    members.add_given("length", joint.length);
    if (joint.type == JointType::spring) {
        members.add("stiffness", joint.stiffness);
        members.add_unless("damping", joint.damping, {});
    }
    if (joint.burst) {
        members.add_json("burst", fmt::format(R"({{"time": {}, "energy": {}}})", to_json(joint.burst->time),
                                              to_json(joint.burst->energy)));
    }
    return members.on_one_line();
}

} // namespace hitbox
