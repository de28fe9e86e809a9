// The walkthrough of a player's move: the wish, each question that the mover asks, and where it ends up.
#include "explain/game/last_move.hpp"
#include "explain/game/rules.hpp"
#include "explain/marks.hpp"
#include "explain/steps/walkthrough.hpp"
#include "explain/words.hpp"
#include "physics/game/one_way.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// The player, so that it can be drawn at any position.
struct PlayerOutline {
    Collider at_origin;
    Ink ink = Ink::a;

    void draw(Sketch& sketch, Vec2 position) const {
        sketch.shape(moved(at_origin, position), {ink, 1.6, 1, 5}, 0.1);
    }
};

Walkthrough outline_of(Mover mover) {
    // In the order of `Mover`.
    static const std::array<Walkthrough, 5> outlines{{
        {"Move, or undo",
         {"position += wish", "find the tiles around the body", "for each: if it overlaps, undo the move",
          "report the sides"}},
        {"Move, and push out",
         {"position += wish", "find the tiles around the body", "for each: position −= penetration",
          "report the sides"}},
        {"One axis at a time",
         {"for the wish along x, and then along y:", "  move, and find the tiles around",
          "  for each: if it overlaps, back out", "report the sides"}},
        {"Move and slide",
         {"rest = wish", "cast along rest; stop at the first hit",
          "rest = its part along the surface; repeat", "snap down to the ground; report the sides"}},
        {"Your own function",
         {"wish = the keys and gravity", "find the upright solids around the box",
          "position = move(box, dx, dy, solids)", "a wish that is cut short tells the sides"}},
    }};
    return outlines.at(static_cast<std::size_t>(mover));
}

/// A step's move is a pixel or two, so its arrow is magnified.
void draw_move(Sketch& sketch, Vec2 tail, Vec2 move, const std::string& name) {
    if (glm::length(move) > graze_depth) {
        const double factor = std::max(round_number_above(sketch.units(40) / glm::length(move)), 1.0);
        sketch.arrow(tail, tail + factor * move, {Ink::accent, 2.4});
        sketch.label(in_violet(name) + magnified_note(factor), tail + factor * move, direction_of(move));
    }
}

WalkthroughStep cast_step(const MoveQuery& query, bool is_first, Units units) {
    WalkthroughStep step{is_first ? "Sweep the shape along the wish. "
                                  : "Slide on, with the part of the move that lies along that surface. ",
                         {{"Rest of the move", in_violet(length_text(query.move, units))},
                          {"Solid pieces tested", std::to_string(query.tested.size())}},
                         is_first ? 1U : 2U};
    if (!query.hit) {
        step.sentence = step.sentence + "Nothing is in the way, so the player goes all of it.";
        return step;
    }
    step.sentence =
        step.sentence + worded("It stops at the first hit. The surface's normal says that this is a {}.",
                               {side_text(query.hit->side)});
    step.formula.push_back({"Share before the hit", number(query.hit->fraction, 3)});
    step.formula.push_back({"Surface normal", in_pink(vector_text(-query.hit->normal, 3))});
    return step;
}

WalkthroughStep overlap_step(const MoveQuery& query, Mover mover, Units units) {
    if (!query.hit) {
        return {"The player does not overlap this piece. Touching does not count.", {}, 2};
    }
    const MoveHit& hit = *query.hit;
    if (query.kind == MoveQuery::Kind::back_out) {
        return {fmt::format("The player overlaps this piece, so it backs out along {} until they only touch.",
                            query.move.x != 0 ? "x" : "y"),
                {{"Move", in_violet(length_text(query.move, units))},
                 {"Shortened to", length_text(query.move * hit.fraction, units)}},
                2};
    }
    const char* sentence =
        mover == Mover::cancel
            ? "The player overlaps this piece, so the whole move is taken back, even the part that was free."
            : "The player overlaps this piece, and takes the shortest way out of it alone. That way makes it "
              "a {}.";
    return {worded(sentence, {side_text(hit.side)}),
            {{"Shortest way out", in_pink(length_text(-hit.normal * hit.depth, units))}},
            2};
}

WalkthroughStep words_for(const MoveQuery& query, Mover mover, bool is_first, Units units) {
    switch (query.kind) {
    case MoveQuery::Kind::cast:
        return cast_step(query, is_first, units);
    case MoveQuery::Kind::ground:
        return {std::string("Look a little way down, so that the player does not fly off a slope. ") +
                    (query.hit ? "There is a floor, so it snaps down to it."
                               : "There is no floor, so it is in the air."),
                {{"Looked down", length_text(glm::length(query.move), units)},
                 {"Floor below", query.hit ? length_text(query.hit->depth, units) : "none"}},
                3};
    case MoveQuery::Kind::step_up:
        return {std::string("The wall may be a step. So lift the player, move it on, and look down. ") +
                    (query.hit ? "There is a floor, so it has climbed the step."
                               : "There is no floor, so it stays at the wall."),
                {{"Lifted by", length_text(glm::length(query.move), units)}},
                2};
    case MoveQuery::Kind::look_up:
        return {(mover != Mover::axes ? "Make the whole move"
                                      : (is_first ? "Move along x alone" : "Now move along y alone")) +
                    std::string(", and look up what is around the player there."),
                {{"Position", length_text(query.from, units)},
                 {"Solid pieces found", std::to_string(query.tested.size())}},
                1};
    default:
        return overlap_step(query, mover, units);
    }
}

void draw_query(Sketch& sketch, const PlayerOutline& player, const MoveQuery& query) {
    for (const Loop& piece : query.tested) {
        sketch.fill(piece, Ink::accent, 0.25);
        sketch.polygon(piece, {Ink::accent, 1.4});
    }
    player.draw(sketch, query.from + query.move * (query.hit ? query.hit->fraction : 1));
    draw_move(sketch, center(player.at_origin.bounds()) + query.from, query.move, "move");
    if (const std::optional<MoveHit>& hit = query.hit) {
        sketch.arrow(hit->point, hit->point - sketch.units(36) * hit->normal, {Ink::penetration, 2.4});
        sketch.dot(hit->point, Ink::penetration);
        sketch.callout(side_text(hit->side), hit->point, hit->normal, Ink::good);
    }
}

Text yes_or_no(bool holds) { return holds ? in_green("yes") : muted("no"); }

} // namespace

Walkthrough move_steps(const Snapshot& snapshot) {
    const std::optional<BodyId> id = player_of(snapshot);
    if (!id) {
        Walkthrough walk = outline_of(Mover::slide);
        walk.steps.push_back({"This scene has no player. Use + Add to put one in."});
        return walk;
    }
    const Body& body = snapshot.body(*id);
    const Mover mover = body.player->mover;
    const Units units = snapshot.units();
    const PlayerOutline player{Collider(body.shape, {{}, body.motion.angle}), ink_of(snapshot.choice, *id)};
    const TracedMove traced = move_to_explain(snapshot, *id);
    const std::vector<MoveQuery> queries = queries_to_show(traced, up_in(snapshot.world.settings));
    const PlayerStep& planned = traced.step;
    const Vec2 from = planned.ride.position;
    const Vec2 carried = from - traced.start;
    const Vec2 middle = center(player.at_origin.bounds()) + from;

    Walkthrough walk = outline_of(mover);
    walk.steps.push_back(
        {"The keys and gravity give the move that the player wishes to make in this timestep.",
         {{"Wish", in_violet(length_text(planned.wish, units))}},
         0,
         [=](Sketch& sketch) {
             player.draw(sketch, from + planned.wish);
             draw_move(sketch, middle, planned.wish, "wish");
         }});
    if (glm::length(carried) > graze_depth) {
        walk.steps.back().formula.push_back({"First carried by", length_text(carried, units)});
    }
    for (const MoveQuery& query : queries) {
        walk.steps.push_back(words_for(query, mover, &query == queries.data(), units));
        walk.steps.back().on_scene = [=](Sketch& sketch) { draw_query(sketch, player, query); };
    }
    if (const BoxMove& asked = traced.boxes.move; mover == Mover::mine) {
        walk.steps.push_back({"Your function is given the box, the wish and these solids. What it does with "
                              "them is its own affair: print from it, and the Code tab shows that.",
                              {{"Box's x and y", length_text(corner_of(asked.box), units)},
                               {"dx and dy", in_violet(length_text(asked.wish(), units))},
                               {"Solids", std::to_string(asked.solids.size())}},
                              2,
                              [=](Sketch& sketch) {
                                  for (const Rect& solid : asked.solids) {
                                      sketch.polygon(corners_of(bounds_of(solid)), {Ink::b, 1.6});
                                  }
                              }});
    }
    const Sides sides = planned.after.sides;
    walk.steps.push_back({"The move is done. A game uses the sides to allow a jump, or to end one.",
                          {{"Wish", in_violet(length_text(planned.wish, units))},
                           {"Moved", length_text(planned.after.position - from, units)},
                           {"Floor, wall, ceiling", yes_or_no(sides.floor) + ", " + yes_or_no(sides.wall) +
                                                        ", " + yes_or_no(sides.ceiling)}},
                          3,
                          [=](Sketch& sketch) {
                              player.draw(sketch, planned.after.position);
                              draw_move(sketch, middle, planned.after.position - from, "moved");
                          }});
    return walk;
}

} // namespace hitbox
