#include "scene/pixels_meet.hpp"

#include "collision/contact.hpp"

namespace hitbox {

std::optional<bool> pixel_perfect_hit(const SceneBody& a, const Pose& pose_a, const SceneBody& b,
                                      const Pose& pose_b) {
    const auto is_invisible = [](const SceneBody& body) { return body.sprite && body.sprite->hull.empty(); };
    if (is_invisible(a) || is_invisible(b)) {
        return false;
    }
    const auto seen = [](const SceneBody& body) {
        return body.sprite ? fit_to_sprite(ShapeType::mask, *body.sprite, body.scale) : body.body.shape;
    };
    const std::optional<Shape> of_a = seen(a);
    const std::optional<Shape> of_b = seen(b);
    if (!of_a || !of_b) {
        return std::nullopt;
    }
    return intersects(Collider(*of_a, pose_a), Collider(*of_b, pose_b));
}

} // namespace hitbox
