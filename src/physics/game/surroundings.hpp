// What a mover (movers.hpp) can ask about the solid things around its body. Each question is written to a
// trace, so the Steps tab can show a move while the movers stay free of any code for that.
//
// An overlap no deeper than `graze_depth` is only a touch, and a touch blocks nothing. A one-way platform is
// solid only to a body that comes down on it.
#pragma once

#include "collision/cast/cast.hpp"
#include "geometry/polygon.hpp"
#include "physics/world.hpp"

namespace hitbox {

/// What a surface is to the body that meets it.
enum class Side : std::uint8_t { floor, wall, ceiling };

/// Degrees. A steeper slope is a wall.
inline constexpr double steepest_floor = 50;

/// Against gravity, or toward the top of the screen if there is none.
[[nodiscard]] inline Vec2 up_in(const Settings& settings) {
    return settings.gravity.y != 0 ? Vec2{0, -glm::sign(settings.gravity.y)}
                                   : as_seen(Vec2{0, -1}, settings.units);
}

/// `normal` points from the body into the surface.
[[nodiscard]] Side side_of(Vec2 normal, Vec2 up);

/// One convex piece of something solid: a tile, say.
struct SolidPiece {
    std::size_t solid = 0; ///< Which of the surroundings' bodies or walls.
    std::size_t core = 0;
};

struct MoveHit {
    BodyId body = 0;
    Side side{};
    Vec2 normal{}; ///< From the moving body into what it hit.
    Vec2 point{};
    double fraction = 0; ///< For a cast: the share of the move that comes before the hit.
    double depth = 0;    ///< For an overlap: how deep it is. For the ground: how far below it is.
};

/// One question that a mover asked, and the answer.
struct MoveQuery {
    enum class Kind : std::uint8_t { cast, ground, look_up, overlap, back_out };
    Kind kind{};
    Vec2 from{}; ///< The body's position.
    Vec2 move{};
    std::vector<Loop> tested; ///< The outlines of the pieces that were tested or looked up.
    std::optional<MoveHit> hit;
};

class Surroundings {
public:
    /// Takes all that can block body `id`, if it may come within `reach` of the body.
    Surroundings(const World& world, BodyId id, double reach);

    [[nodiscard]] Vec2 up() const { return up_; }
    [[nodiscard]] bool has_gravity() const { return has_gravity_; }

    /// The first thing in the way of a straight move.
    [[nodiscard]] std::optional<MoveHit> first_hit(Vec2 from, Vec2 move) const;
    /// The share of a straight move that is free. This question alone is left out of the trace.
    [[nodiscard]] double free_share(Vec2 from, Vec2 move) const;
    /// The floor, if the body would land on one by dropping at most `reach`.
    [[nodiscard]] std::optional<MoveHit> ground_below(Vec2 from, double reach) const;

    /// The pieces whose boxes touch the body's box: body by body, and in a tile map row by row.
    [[nodiscard]] std::vector<SolidPiece> pieces_near(Vec2 position) const;
    /// The shortest way out of one piece, if the body overlaps it.
    [[nodiscard]] std::optional<MoveHit> overlap(Vec2 position, SolidPiece piece) const;
    /// If the body overlaps the piece after `move`: the hit at which it should have stopped.
    [[nodiscard]] std::optional<MoveHit> back_out(Vec2 from, Vec2 move, SolidPiece piece) const;

    /// The way out of a whole body or wall that the body is inside, and that cannot be pushed away.
    [[nodiscard]] std::optional<MoveHit> way_out(Vec2 position) const;

    /// Moves each kinematic body on by `seconds`. Returns how far those would push a body at `position`.
    Vec2 advance_platforms(Vec2 position, double seconds, std::optional<MoveHit> floor);

    /// Call this before a mover's first question. Questions from then on go to the trace.
    void begin_move(Vec2 from, Trace<MoveQuery> trace);

private:
    struct Solid {
        BodyId id = 0;
        Collider collider;
        bool one_way = false;
    };

    /// Calls `visit(piece)` for each piece whose box touches `box`.
    void for_pieces_in(const Bounds& box, const auto& visit) const;
    [[nodiscard]] Collider body_at(Vec2 position) const;
    [[nodiscard]] std::optional<CastHit> cast_at(const Collider& body, Vec2 move, SolidPiece piece) const;
    [[nodiscard]] std::optional<CastHit> cast_at(const Collider& body, Vec2 move, std::size_t solid) const;
    [[nodiscard]] std::optional<MoveHit> cast(Vec2 from, Vec2 move) const;
    [[nodiscard]] std::optional<MoveHit> deepest(Vec2 position, SolidPiece piece) const;
    [[nodiscard]] MoveHit hit_on(std::size_t solid, const CastHit& hit) const;
    void note(MoveQuery::Kind kind, Vec2 from, Vec2 move, const std::optional<MoveHit>& hit,
              std::optional<SolidPiece> only = {}) const;

    const World& world_;
    Collider body_; ///< At (0, 0).
    std::vector<Solid> solids_;
    Vec2 up_;
    bool has_gravity_;
    Vec2 start_;
    Trace<MoveQuery> trace_;
};

} // namespace hitbox
