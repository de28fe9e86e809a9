#include "sandbox/edit_body.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "explain/words.hpp"
#include "geometry/fit.hpp"
#include "geometry/shape.hpp"
#include "scene/limits.hpp"

namespace hitbox {
namespace {

bool edits_the_start(const Sandbox& sandbox) {
    return sandbox.playback.at_start() || sandbox.playback.world().settings.response == Response::reset;
}

template <class Value>
void set_property(Sandbox& sandbox, Value Body::* property, const Value& value) {
    edit_world(sandbox, [&](World& world) { world.bodies[*sandbox.selected].*property = value; });
}

template <class Value>
void set_start(Sandbox& sandbox, Value Motion::* part, Value value) {
    edit_world(sandbox, [&](World& world) { world.starts[*sandbox.selected].*part = value; });
}

template <class Value>
void set_now(Sandbox& sandbox, Value Motion::* part, Value value) {
    if (!sandbox.playing) {
        sandbox.playback.settle();
    }
    edit_world(sandbox, [&](World& world) { world.bodies[*sandbox.selected].motion.*part = value; });
}

template <class Value>
void set_motion(Sandbox& sandbox, Value Motion::* part, Value value, double most) {
    if (edits_the_start(sandbox)) {
        set_start(sandbox, part, glm::clamp(value, -most, most));
    }
    set_now(sandbox, part, glm::clamp(value, -most, most));
}

Shape switched(const SceneBody& body, ShapeType type) {
    if (const auto fitted = body.sprite ? fit_to_sprite(type, *body.sprite, body.scale) : std::nullopt) {
        return *fitted;
    }
    if (type == ShapeType::mask) {
        throw InputError(
            body.sprite
                ? "This sprite has no solid pixels, or too ragged an edge for a mask. Choose Polygon."
                : "A mask is made of a sprite's pixels, and this body has no sprite. Add one with + Add.");
    }
    if (const auto* polygon = std::get_if<Polygon>(&body.body.shape.form);
        polygon && type == ShapeType::points) {
        return {PointSet{polygon->vertices()}, body.body.shape.offset, body.body.shape.tilt};
    }
    // Keep the size. Fitting around the old shape would make it grow with every click.
    const Shape& old = body.body.shape;
    Vec2 sides = size(form_bounds(old.form));
    const double longest = std::max(sides.x, sides.y) > 0 ? std::max(sides.x, sides.y) : 60;
    sides = {sides.x > 0 ? sides.x : longest, sides.y > 0 ? sides.y : 0.6 * longest};
    return {plain_form(type, sides), old.offset, old.tilt};
}

} // namespace

void keep_position_as_start(Sandbox& sandbox) {
    refresh(sandbox);
    const BodyId id = *sandbox.selected;
    const bool overlapping = std::ranges::any_of(sandbox.snapshot.contacts(), [&](const PairContact& found) {
        return found.pair.a == id || found.pair.b == id;
    });
    const bool resets = sandbox.scene.settings.response == Response::reset;
    if (resets ? !overlapping : sandbox.playback.at_start()) {
        if (!sandbox.playback.at_start()) {
            look(sandbox,
                 command::Tell{shortened(sandbox.scene.bodies[id].name, 16) + " now starts from here"});
        }
        set_start(sandbox, &Motion::position, sandbox.playback.world().bodies[id].motion.position);
    } else if (!resets && !sandbox.playing && sandbox.document.file) {
        look(sandbox, command::Tell{"Moved in this run only. To keep it: Edit > Make this moment the start"});
    }
}

void edit_body(Sandbox& sandbox, const command::BodyEdit& command) {
    if (!sandbox.selected) {
        return;
    }
    SceneBody& body = sandbox.scene.bodies[*sandbox.selected];
    std::visit(
        Overloaded{
            [&](const command::SwitchShape& c) {
                set_property(sandbox, &Body::shape, switched(body, c.type));
            },
            [&](const command::FitConcave&) {
                const auto fitted =
                    body.sprite ? fit_concave_to_sprite(*body.sprite, body.scale) : std::nullopt;
                set_property(sandbox, &Body::shape, fitted.value_or(body.body.shape));
            },
            [&](const command::Rename& c) { body.name = c.name.empty() ? body.name : c.name; },
            [&](const command::SetShape& c) { set_property(sandbox, &Body::shape, c.shape); },
            [&](const command::SetScale& c) {
                const double scale = std::clamp(c.scale, limit::least_scale, limit::scale);
                rebuild_world(sandbox, [&](World& world) {
                    Shape& shape = world.bodies[*sandbox.selected].shape;
                    shape = scaled(shape, scale / body.scale);
                });
                body.scale = scale;
            },
            [&](const command::SetPosition& c) {
                set_now(sandbox, &Motion::position,
                        glm::clamp(c.position, -limit::coordinate, limit::coordinate));
                if (!sandbox.grab) {
                    keep_position_as_start(sandbox);
                }
            },
            [&](const command::SetAngle& c) {
                set_motion(sandbox, &Motion::angle, c.angle, limit::coordinate);
            },
            [&](const command::SetVelocity& c) {
                set_motion(sandbox, &Motion::velocity, c.velocity, limit::speed);
            },
            [&](const command::SetSpin& c) { set_motion(sandbox, &Motion::spin, c.spin, limit::speed); },
            [&](const command::SetMass& c) {
                set_property(sandbox, &Body::mass, std::clamp(c.mass, limit::least_mass, limit::mass));
            },
            [&](const command::SetRestitution& c) {
                set_property(sandbox, &Body::restitution, std::clamp(c.restitution, 0.0, 1.0));
            },
            [&](const command::SetFriction& c) {
                set_property(sandbox, &Body::friction, std::clamp(c.friction, 0.0, limit::friction));
            },
            [&](const command::SetStatic& c) { set_property(sandbox, &Body::is_static, c.on); },
        },
        command);
}

} // namespace hitbox
