// What a mover (movers.hpp) can ask about the things around its body. Each question is written to a trace, so
// the Steps tab can show a move while the movers stay free of any code for that.
//
// An overlap no deeper than `graze_depth` is only a touch, and a touch blocks nothing.
#pragma once

#include "collision/cast/cast.hpp"
#include "geometry/polygon.hpp"
#include "physics/game/one_way.hpp"

#include <functional>

namespace hitbox {

/// One convex piece of something solid: a tile, say.
struct SolidPiece {
    std::size_t solid = 0; ///< Which of the surroundings' bodies or walls.
    std::size_t core = 0;
};

struct MoveHit {
    BodyId body = 0; ///< May be a wall.
    Side side{};
    Vec2 normal{}; ///< From the moving body into what it hit.
    Vec2 point{};
    double fraction = 0; ///< For a cast: the share of the move that comes before the hit.
    double depth = 0;    ///< For an overlap: how deep it is. For the ground: how far below it is.
};

/// One question that a mover asked, and the answer.
struct MoveQuery {
    enum class Kind : std::uint8_t { cast, ground, step_up, look_up, overlap, back_out };
    Kind kind{};
    Vec2 from{}; ///< The body's position.
    Vec2 move{};
    std::vector<Loop> tested; ///< The outlines of the pieces that were tested or looked up.
    std::optional<MoveHit> hit;
};

/// A move with all but the upright boxes left out.
struct BoxView {
    BoxMove move;
    std::optional<Bounds> unseen{}; ///< Round a solid piece near the move that is no upright box.
    bool is_whole = true; ///< The body is an upright box, and so is all that it may meet, all round.
};

class Surroundings {
public:
    /// Of body `id`, which is expected to stay within `reach` of where it is, though it may go farther.
    Surroundings(const World& world, BodyId id, double reach, double max_slope);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Vec2 up() const { return up_; }
    [[nodiscard]] bool has_gravity() const { return world_.settings.gravity.y != 0; }
    [[nodiscard]] double max_slope() const { return max_slope_; }
    /// The box round the body, if it stood at (0, 0).
    [[nodiscard]] Bounds bounds() const { return body_.bounds(); }

    /// The first thing in the way of a straight move.
    [[nodiscard]] std::optional<MoveHit> first_hit(Vec2 from, Vec2 move) const;
    /// The floor, if the body would land on one by dropping at most `reach`.
    [[nodiscard]] std::optional<MoveHit> ground_below(Vec2 from, double reach) const;
    /// The same for a body that has been lifted by `height`, to which the edge of a floor is a floor too.
    [[nodiscard]] std::optional<MoveHit> step_below(Vec2 from, double height, Vec2 forward) const;

    /// The pieces whose boxes touch the body's box: body by body, and in a tile map row by row.
    [[nodiscard]] std::vector<SolidPiece> pieces_near(Vec2 position) const;
    /// The shortest way out of one piece, if the body overlaps it.
    [[nodiscard]] std::optional<MoveHit> overlap(Vec2 position, SolidPiece piece) const;
    /// If the body overlaps the piece after `move`: the hit at which it should have stopped.
    [[nodiscard]] std::optional<MoveHit> back_out(Vec2 from, Vec2 move, SolidPiece piece) const;

    // The rest are left out of the trace.

    /// The share of a straight move that is free.
    [[nodiscard]] double free_share(Vec2 from, Vec2 move) const;
    /// The hit on each solid body that is in the way, where `move(id)` gives the move as that body sees it.
    [[nodiscard]] std::vector<MoveHit> hits_on_each(Vec2 from, double reach,
                                                    const std::function<Vec2(BodyId)>& move) const;
    /// The first hit on one body, even if that is being ignored.
    [[nodiscard]] std::optional<MoveHit> hit_on(BodyId id, Vec2 from, Vec2 move) const;
    /// The first touch of each sensor along a straight move.
    [[nodiscard]] std::vector<MoveHit> sensors_along(Vec2 from, Vec2 move) const;
    /// Calls `visit(hit, is_solid)` for each body and wall around. The hit's depth is minus the gap, which
    /// counts as infinite beyond `reach`.
    void for_gaps(Vec2 position, double reach, const std::function<void(const MoveHit&, bool)>& visit) const;
    /// The way out of a whole body or wall that the body is inside, and that cannot be pushed away.
    [[nodiscard]] std::optional<MoveHit> way_out(Vec2 position) const;

    /// The move as the body's own mover would be asked it, if that were a student's function.
    [[nodiscard]] BoxView as_boxes(Vec2 from, Vec2 wish) const;

    /// Makes a body block nothing, or block again.
    void ignore(BodyId id, bool on = true);
    /// The same for every loose body, but those that have pushed back.
    void ignore_loose_bodies(bool on) { ignores_loose_ = on; }
    /// Call this before a mover's first question. Questions from then on go to the trace.
    void begin_move(Vec2 from, Trace<MoveQuery> trace);

private:
    struct Neighbour {
        BodyId id = 0;
        Collider collider;
        bool one_way = false;
        bool is_sensor = false;
        bool blocks = true;
    };

    /// Takes in whatever is near the body's path, unless it has been taken in already.
    void cover(Vec2 from, Vec2 move, double reach = 0) const;
    /// Whether it is no loose body, or one that carries or pushes this one.
    [[nodiscard]] bool is_firm(BodyId id) const;
    /// Calls `visit(piece)` for each solid piece whose box touches `box`.
    void for_pieces_in(const Bounds& box, const auto& visit) const;
    [[nodiscard]] const Collider& body_at(Vec2 position) const;
    [[nodiscard]] std::optional<CastHit> cast_at(const Collider& body, Vec2 move, const Neighbour& solid,
                                                 std::size_t core) const;
    [[nodiscard]] std::optional<CastHit> cast_at(const Collider& body, Vec2 move,
                                                 const Neighbour& target) const;
    [[nodiscard]] std::optional<MoveHit> cast(Vec2 from, Vec2 move) const;
    [[nodiscard]] std::optional<MoveHit> nearest(Vec2 position, const Neighbour& solid,
                                                 std::size_t core) const;
    [[nodiscard]] std::optional<MoveHit> deepest(Vec2 position, SolidPiece piece) const;
    [[nodiscard]] MoveHit as_move_hit(const Neighbour& solid, const CastHit& hit) const;
    void note(MoveQuery::Kind kind, Vec2 from, Vec2 move, const std::optional<MoveHit>& hit,
              std::optional<SolidPiece> only = {}) const;

    const World& world_;
    BodyId id_;
    Collider body_; ///< At (0, 0).
    Vec2 up_;
    double max_slope_;
    Vec2 start_;
    Trace<MoveQuery> trace_;
    bool ignores_loose_ = false;
    mutable Collider placed_; ///< The body, where it was last asked for.
    mutable Bounds region_;   ///< All that is in here is among the neighbours.
    mutable std::vector<Neighbour> neighbours_;
};

} // namespace hitbox
