#include "scene/write.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "scene/claim_json.hpp"
#include "scene/parts.hpp"
#include "scene/pictures.hpp"
#include "scene/read.hpp"
#include "scene/subject_json.hpp"

namespace hitbox {
namespace {

void add_rules(ObjectWriter& members, const Body& body, std::span<const std::string> layers) {
    members.add_if("static", body.is_static);
    members.add_if("kinematic", body.is_kinematic);
    if (body.reverse_every > 0) {
        members.add("reverse_every", body.reverse_every);
        members.add_unless("since_reversal", body.motion.since_reversal, {});
    }
    members.add_if("serve", body.motion.awaits_serve && is_dynamic(body));
    members.add_if("sensor", body.is_sensor);
    members.add_if("fixed_rotation", body.fixed_rotation);
    members.add_if("one_way", body.one_way);
    members.add_unless("on_hit", word_for(body.on_hit, on_hit_names), on_hit_names.front());
    if (body.layer > 0) {
        members.add("layer", layers[body.layer]);
    }
    std::vector<std::string> ignored;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if ((body.ignores & layer_set(static_cast<int>(layer))) != 0) {
            ignored.push_back(layers[layer]);
        }
    }
    members.add_list("ignores", ignored, text_json);
    if (const std::optional<Player>& player = body.player) {
        ObjectWriter keys;
        keys.add("mover", word_for(player->mover, mover_names));
        keys.add("speed", player->speed);
        keys.add("jump", player->jump);
        keys.add_unless("push", player->push, {});
        keys.add_unless("step_up", player->step_up, {});
        keys.add_unless("max_slope", player->max_slope, usual_max_slope);
        members.add_json("player", keys.on_one_line());
    }
}

std::string input_json(const PlayerInput& keys) {
    ObjectWriter members;
    members.add("time", keys.time);
    members.add_unless("x", keys.x, {});
    members.add_unless("y", keys.y, {});
    members.add_if("jump", keys.jump);
    members.add_if("drop", keys.drop);
    return members.on_one_line();
}

void add_settings(ObjectWriter& members, const Settings& settings) {
    const Settings usual;
    members.add_unless("units", word_for(settings.units, units_names), units_names.front());
    members.add("response", name_of(settings.response));
    members.add_unless("stepper", name_of(settings.stepper), name_of(usual.stepper));
    members.add_unless("broad_phase", name_of(settings.broad_phase), name_of(usual.broad_phase));
    members.add_unless("timestep", settings.timestep, usual.timestep);
    members.add_unless("gravity", settings.gravity, usual.gravity);
    members.add_unless("lives", static_cast<double>(settings.lives), {});
    if (const std::optional<Bounds>& walls = settings.walls) {
        members.add_json("walls", numbers_json({walls->min.x, walls->min.y, walls->max.x, walls->max.y}));
    }
}

std::string crowd_json(const Crowd& crowd) {
    return fmt::format(R"({{"count": {}, "seed": {}, "size": {}, "speed": {}, "shapes": "{}"}})", crowd.count,
                       crowd.seed, to_json(crowd.size), to_json(crowd.speed),
                       word_for(crowd.shapes, crowd_shape_names));
}

} // namespace

std::string to_json(const Shape& shape, std::optional<int> decimals) {
    ObjectWriter members(decimals);
    members.add("type", name_of(type_of(shape)));
    std::visit(Overloaded{
                   [](const Point&) {},
                   [&](const PointSet& set) { members.add("points", std::span(set.points)); },
                   [&](const Segment& segment) {
                       members.add("from", segment.from);
                       members.add("to", segment.to);
                   },
                   [&](const Aabb& box) { members.add("size", box.size); },
                   [&](const Obb& box) { members.add("size", box.size); },
                   [&](const Circle& circle) { members.add("radius", circle.radius); },
                   [&](const Ellipse& ellipse) { members.add("radii", ellipse.radii); },
                   [&](const Capsule& capsule) {
                       members.add("length", capsule.length);
                       members.add("radius", capsule.radius);
                   },
                   [&](const Polygon& polygon) { members.add("vertices", std::span(polygon.vertices())); },
                   [](const Mask&) {},
                   [&](const TileMap& map) {
                       members.add("size", map.tile_size());
                       members.add_json("rows", list_json(map.rows(), text_json, 6));
                   },
                   [&](const CompoundShape& compound) {
                       members.add_json("parts", list_json(compound.parts, [&](const Shape& part) {
                                            return to_json(part, decimals);
                                        }));
                   },
               },
               shape.form);
    members.add_unless("offset", shape.offset, {});
    members.add_unless("tilt", shape.tilt, {});
    return members.on_one_line();
}

void add_sprite(ObjectWriter& members, const std::string& path, const Sprite* sprite) {
    members.add_unless("sprite", path, {});
    const Cutout cutout = sprite != nullptr ? sprite->cutout : Cutout{};
    if (const std::optional<PixelRect>& frame = cutout.frame) {
        members.add_json("frame", fmt::format("[{}, {}, {}, {}]", frame->corner.x, frame->corner.y,
                                              frame->size.x, frame->size.y));
    }
    if (cutout.background) {
        members.add("background", background_text(*cutout.background));
    }
}

std::string to_json(const SceneBody& entry, std::span<const std::string> layers) {
    const Body& body = entry.body;
    const Body usual;
    ObjectWriter members;
    members.add_unless("name", entry.name, {});
    add_sprite(members, entry.sprite_path, entry.sprite.get());
    members.add_unless("gaps", Vec2{entry.gaps.margin, entry.gaps.spacing}, {});
    members.add_unless("scale", entry.scale, 1.0);
    members.add("shape", body.shape);
    members.add("position", body.motion.position);
    members.add_unless("angle", body.motion.angle, {});
    members.add_unless("velocity", body.motion.velocity, {});
    members.add_unless("spin", body.motion.spin, {});
    members.add_unless("mass", body.mass, usual.mass);
    members.add_unless("restitution", body.restitution, usual.restitution);
    members.add_unless("friction", body.friction, usual.friction);
    members.add_unless("drag", body.drag, usual.drag);
    members.add_if("sticky", body.is_sticky);
    members.add_unless("stiffness", body.stiffness, usual.stiffness);
    add_rules(members, body, layers);
    return members.on_one_line();
}

std::string to_json(const Scene& scene) {
    ObjectWriter members;
    members.add("version", double{format_version});
    members.add_unless("title", scene.title, {});
    members.add_unless("description", scene.description, {});
    members.add_unless("topic", scene.topic, {});
    add_settings(members, scene.settings);
    members.add_if("track", scene.is_track);
    if (scene.plots) {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < plot_names.size(); ++i) {
            if (scene.plots->at(i)) {
                names.emplace_back(plot_names.at(i));
            }
        }
        members.add_json("plots", list_json(names, text_json));
    }
    members.add_unless("tab", word_for(scene.tab, tab_names), tab_names.front());
    if (scene.subject != Subject{}) {
        members.add_json("explain", subject_json(scene.subject));
    }
    if (!scene.show.empty()) {
        ObjectWriter show;
        for (const auto& [name, on] : scene.show) {
            show.add_json(name, on ? "true" : "false");
        }
        members.add_json("show", show.on_one_line());
    }
    std::span<const SceneBody> listed = scene.bodies;
    if (has_unchanged_crowd(scene)) {
        members.add_json("crowd", crowd_json(*scene.crowd));
        listed = listed.first(listed.size() - scene.crowd->count);
    }
    if (scene.layers.size() > 1) {
        members.add_json("layers", list_json(scene.layers, text_json));
    }
    members.add_json(
        "bodies", list_json(listed, [&](const SceneBody& body) { return to_json(body, scene.layers); }, 4));
    members.add_list("joints", scene.joints, joint_json, 4);
    members.add_list("input", scene.input, input_json, 4);
    if (const MoveAnswers answers = answers_in_use(scene); !answers.corners.empty()) {
        members.add_json("answers", answers_json(answers));
    }
    if (scene.claim) {
        members.add_json("claim", claim_json(*scene.claim));
    }
    if (scene.art.layers) {
        members.add_json("art", art_json(scene.art));
    }
    members.add_list("pictures", scene.pictures, picture_json, 4);
    return members.as_file();
}

Fingerprint write_scene(const std::filesystem::path& path, Scene scene, SpriteLibrary& sprites,
                        const Fingerprint& as_read) {
    pack_pictures(path, scene, sprites);
    const std::string text = to_json(scene);
    // A file that would not open again must not take the place of one that does.
    if (text.size() > limit::file_bytes) {
        throw InputError(fmt::format("{}: not saved, as it would be larger than the limit of {} MB; remove "
                                     "some bodies, or use smaller pictures",
                                     path.string(), limit::file_megabytes));
    }
    try {
        std::ignore = parse_scene(text, path, sprites);
    } catch (const InputError& error) {
        throw InputError(fmt::format("Not saved, as it would not open again. {}", error.what()));
    }
    write_file(path, text, as_read);
    return fingerprint_of(text);
}

} // namespace hitbox
