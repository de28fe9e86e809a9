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

struct Moment {
    World world;
    std::vector<Look> looks;         ///< One for each body.
    std::vector<Collider> colliders; ///< Likewise.
    std::vector<PairContact> contacts;
    Choice choice;
    std::optional<ChosenPair> pair; ///< If both are chosen.
};

[[nodiscard]] Moment make_moment(World world, std::vector<Look> looks, Choice choice);

[[nodiscard]] inline Ink ink_of(const Choice& choice, BodyId id) {
    if (id == choice.a) {
        return Ink::a;
    }
    return id == choice.b ? Ink::b : Ink::other;
}

[[nodiscard]] inline bool is_chosen(const Choice& choice, BodyPair pair) {
    return ink_of(choice, pair.a) != Ink::other && ink_of(choice, pair.b) != Ink::other;
}

/// Around a body's shape and its sprite.
[[nodiscard]] Bounds extent_of(const Moment& moment, BodyId id);

} // namespace hitbox
