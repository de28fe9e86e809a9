// One instant of a scene, with everything worked out that pictures and captions need.
#pragma once

#include "draw/palette.hpp"
#include "geometry/bitmap.hpp"
#include "physics/detector.hpp"

#include <memory>
#include <string>

namespace hitbox {

/// What a body is called and what it looks like.
struct Look {
    std::string name;
    std::shared_ptr<const Bitmap> picture; ///< Null for none.
    Vec2 picture_size{};
};

/// The bodies called A and B. Unlike a `BodyPair`, either may have the lower index.
struct Choice {
    std::optional<BodyId> a;
    std::optional<BodyId> b;

    bool operator==(const Choice&) const = default;
};

[[nodiscard]] inline std::optional<BodyPair> pair_of(const Choice& choice) {
    if (!choice.a || !choice.b) {
        return std::nullopt;
    }
    return BodyPair{std::min(*choice.a, *choice.b), std::max(*choice.a, *choice.b)};
}

/// A and B, and how they lie to each other.
struct ChosenPair {
    Collider a;
    Collider b;
    Contact contact;
    Contact of_cores; ///< Of the nearest or deepest two cores alone. It differs only if there are pieces.

    /// The two convex pieces that decided, in the scene's coordinates.
    [[nodiscard]] Core core_a() const { return a.core(contact.core_a); }
    [[nodiscard]] Core core_b() const { return b.core(contact.core_b); }
    [[nodiscard]] bool has_pieces() const { return a.compound() != nullptr || b.compound() != nullptr; }
    [[nodiscard]] bool both_are(ShapeType type) const { return a.type() == type && b.type() == type; }
    [[nodiscard]] bool either_is(ShapeType type) const { return a.type() == type || b.type() == type; }
};

[[nodiscard]] ChosenPair chosen_pair(Collider a, Collider b);

/// Whether they meet with one on top of the other, which leaves no room for a label between them.
[[nodiscard]] inline bool is_stacked(const ChosenPair& pair) {
    return intersects(pair.contact) && std::abs(pair.contact.normal.y) > std::abs(pair.contact.normal.x);
}

struct Snapshot {
    World world;
    std::vector<Look> looks; ///< One for each body.
    Detector survey;         ///< What a search of the world as it stands finds, and costs.
    Choice choice;
    std::optional<ChosenPair> pair; ///< If both are chosen.

    /// One for each body.
    [[nodiscard]] const std::vector<Collider>& colliders() const { return survey.colliders(); }
    [[nodiscard]] const std::vector<PairContact>& contacts() const { return survey.contacts(); }
};

/// Works in place, which a crowd needs: it reuses the memory, and skips a world that is as it was.
void update_snapshot(Snapshot& snapshot, World world, Choice choice);

[[nodiscard]] inline Ink ink_of(const Choice& choice, BodyId id) {
    if (id == choice.a) {
        return Ink::a;
    }
    return id == choice.b ? Ink::b : Ink::other;
}

[[nodiscard]] inline bool is_chosen(const Choice& choice, BodyPair pair) {
    return ink_of(choice, pair.a) != Ink::other && ink_of(choice, pair.b) != Ink::other;
}

/// Zero for a static body, whatever its motion says.
[[nodiscard]] inline Vec2 velocity_of(const Body& body) {
    return body.is_static ? Vec2{} : body.motion.velocity;
}

/// Around a body's shape and its sprite.
[[nodiscard]] Bounds extent_of(const Snapshot& snapshot, BodyId id);

} // namespace hitbox
