// One instant of a scene, with everything that pictures and captions need.
#pragma once

#include "draw/palette.hpp"
#include "geometry/bitmap.hpp"
#include "physics/detector.hpp"
#include "physics/game/player.hpp"

#include <memory>
#include <string>

namespace hitbox {

/// A body's name and its sprite.
struct Appearance {
    std::string name;
    std::shared_ptr<const Bitmap> picture; ///< Null if the body has no sprite.
    Vec2 picture_size{};
};

/// The bodies that the user has chosen as A and B. Unlike in a `BodyPair`, either may have the lower index.
struct Choice {
    std::optional<BodyId> a;
    std::optional<BodyId> b;

    bool operator==(const Choice&) const = default;
};

[[nodiscard]] inline std::optional<BodyPair> pair_of(const Choice& choice) {
    return choice.a && choice.b ? std::optional(sorted_pair(*choice.a, *choice.b)) : std::nullopt;
}

/// A and B, and how they lie to each other.
struct ChosenPair {
    Collider a;
    Collider b;
    Contact contact;
    Contact of_cores;          ///< The contact of the deciding two cores alone, ignoring any other pieces.
    bool only_a_moves = false; ///< B is static and A is not, so it is A that would be pushed out.
    bool is_resting = false;   ///< The solver holds the two together, with a gap or overlap too small to see.
    Units units = Units::pixels;

    /// The two convex pieces that decided, in the scene's coordinates.
    [[nodiscard]] Core core_a() const { return a.core(contact.core_a); }
    [[nodiscard]] Core core_b() const { return b.core(contact.core_b); }
    [[nodiscard]] bool has_pieces() const {
        return a.compound() != nullptr || b.compound() != nullptr || either_is(ShapeType::compound);
    }
    [[nodiscard]] bool both_are(ShapeType type) const { return a.type() == type && b.type() == type; }
    [[nodiscard]] bool either_is(ShapeType type) const { return a.type() == type || b.type() == type; }
};

/// Of a tile map, the pair holds only the tiles around the other shape.
[[nodiscard]] ChosenPair chosen_pair(Collider a, Collider b);

/// Captions count, and pictures show, at most this many pairs of pieces that meet.
inline constexpr std::size_t most_counted_pairs = 5'000;

/// Whether the vector that frees the deepest two pieces differs from the way out of the whole shapes.
[[nodiscard]] bool deepest_pieces_mislead(const ChosenPair& pair);

/// For a pair with a mask: whether the pixels that are counted are A's. They are B's only if A is no mask.
[[nodiscard]] inline bool counts_in_a(const ChosenPair& pair) { return pair.a.type() == ShapeType::mask; }

/// For a pair with a mask: the mask's pixels that the other shape covers.
[[nodiscard]] BitGrid shared_pixels_of(const ChosenPair& pair);

struct Snapshot {
    World world;
    std::vector<Appearance> appearances; ///< One for each body.

    Choice choice;
    std::optional<ChosenPair> pair;             ///< Set when both A and B are chosen.
    std::vector<std::string> layers{"default"}; ///< The name of each layer.
    bool is_track = false;                      ///< The bodies are carts on a track.
    std::vector<TracedMove> last_moves; ///< Of the players that are still as their last moves left them.

    mutable Detector detector; ///< Its work is put off until something asks for it, since a crowd's is slow.
    mutable bool is_searched = false;

    [[nodiscard]] Units units() const { return world.settings.units; }
    [[nodiscard]] const Body& body(BodyId id) const { return world.bodies[id]; }
    [[nodiscard]] const Body& body_a() const { return body(*choice.a); }
    [[nodiscard]] const Body& body_b() const { return body(*choice.b); }
    [[nodiscard]] std::span<const Bounds> all_bounds() const { return detector.bounds(); }
    [[nodiscard]] const Bounds& bounds(BodyId id) const { return all_bounds()[id]; }
    [[nodiscard]] const Collider& collider(BodyId id) const { return detector.collider(world, id); }
    /// The detector after its search of the whole world, with what that cost.
    [[nodiscard]] const Detector& searched() const;
    [[nodiscard]] const std::vector<PairContact>& contacts() const { return searched().contacts(); }
};

/// Updates in place, which a crowd needs: the memory is reused, and an unchanged world is not searched again.
void update_snapshot(Snapshot& snapshot, World world, Choice choice);

/// The contacts among the bodies whose boxes overlap `region`, and perhaps others. Of a crowd, only that
/// region is searched.
[[nodiscard]] std::vector<PairContact> contacts_within(const Snapshot& snapshot, const Bounds& region);

[[nodiscard]] inline Ink ink_of(const Choice& choice, BodyId id) {
    if (id == choice.a) {
        return Ink::a;
    }
    return id == choice.b ? Ink::b : Ink::other;
}

[[nodiscard]] inline bool is_chosen(const Choice& choice, BodyPair pair) {
    return ink_of(choice, pair.a) != Ink::other && ink_of(choice, pair.b) != Ink::other;
}

/// A or B if that is a player, or else the first player.
[[nodiscard]] std::optional<BodyId> player_of(const Snapshot& snapshot);

/// The box around a body's shape and its sprite.
[[nodiscard]] Bounds extent_of(const Snapshot& snapshot, BodyId id);

} // namespace hitbox
