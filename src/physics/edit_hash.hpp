// A program may take a body from the world only to look at it. A hash tells that from an edit.
#pragma once

#include "physics/world.hpp"

#include <bit>

namespace hitbox {

/// A hash of some numbers, which changes if any of the numbers is edited.
class EditHash {
public:
    explicit EditHash(std::uint64_t start = 1) : value_(start) {}

    EditHash& add(double number) {
        // Adding zero turns -0 into 0. The odd factor spreads each bit upward, and the shift brings it down.
        value_ = (value_ ^ std::bit_cast<std::uint64_t>(number + 0.0)) * 0x9E37'79B9'7F4A'7C15;
        value_ ^= value_ >> 32U;
        return *this;
    }
    EditHash& add(Vec2 v) { return add(v.x).add(v.y); }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_;
};

/// `shape` is a hash of the outline.
[[nodiscard]] inline std::uint64_t hash_of(const Body& body, std::uint64_t shape) {
    const Motion& motion = body.motion;
    // A spinning AABB has another outline in each frame, which is no edit.
    const Aabb* box = std::get_if<Aabb>(&body.shape.form);
    EditHash hash = box != nullptr ? EditHash().add(box->size).add(body.shape.offset) : EditHash(shape);
    hash.add(motion.position).add(motion.angle + body.shape.tilt).add(body.restitution).add(body.friction);
    hash.add(body.stiffness);
    // A kinematic body that turns back has not been edited.
    if (is_dynamic(body)) {
        hash.add(motion.velocity).add(motion.spin).add(body.mass).add(body.drag);
    }
    std::uint64_t rules = std::uint64_t{body.ignores} << 8U | body.layer;
    for (const bool flag :
         {motion.removed, motion.has_slid, body.is_static, body.is_sensor, body.one_way, body.fixed_rotation,
          body.is_sticky, body.on_hit != OnHit::none, body.player.has_value()}) {
        rules = rules << 1U | static_cast<unsigned>(flag);
    }
    return hash.add(static_cast<double>(rules)).value();
}

[[nodiscard]] inline std::uint64_t hash_of(const Settings& settings) {
    const Bounds walls = settings.walls.value_or(Bounds{});
    return EditHash()
        .add(settings.gravity)
        .add(walls.min)
        .add(walls.max)
        .add(static_cast<int>(settings.response))
        .value();
}

} // namespace hitbox
