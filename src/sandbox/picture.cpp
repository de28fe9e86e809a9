#include "sandbox/picture.hpp"

#include "explain/game/rules.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/mistakes/zones.hpp"
#include "explain/shapes/broad_picture.hpp"
#include "explain/shapes/claim_picture.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/shapes/difference_picture.hpp"
#include "explain/words.hpp"
#include "geometry/polygon.hpp"
#include "sandbox/code/own_code.hpp"
#include "sandbox/game/game_picture.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/job.hpp"
#include "sandbox/lab/meeting.hpp"
#include "sandbox/lab/plots.hpp"
#include "sandbox/tools/handles.hpp"

namespace hitbox {
namespace {

const char* what_happens_next(const Sandbox& sandbox) {
    switch (sandbox.snapshot().world.settings.response) {
    case Response::reset:
        return "  ·  next, both go back to their start";
    case Response::separate:
        return "  ·  next, they are pushed apart";
    case Response::bounce:
        return hit_kind_of(sandbox.scene(), sandbox.choice()) == HitKind::stick ? "  ·  next, they stick"
                                                                                : "  ·  next, they bounce";
    default:
        return "";
    }
}

void draw_state(Sketch& sketch, const Sandbox& sandbox, const ChosenPair& pair) {
    if (pair.is_resting) {
        sketch.banner(in_violet("● Resting"), Ink::accent);
        return;
    }
    const Contact& contact = pair.contact;
    const Span state = state_of(contact);
    Text words = inked(state.ink, (intersects(contact) ? "● " : "○ ") + state.text);
    if (const Verdict verdict = shown_verdict(sandbox); verdict != Verdict::agree) {
        const bool roomy = sandbox.camera().size.x > 480;
        const char* reason = verdict == Verdict::false_hit ? ": the pixels do not meet" : ": the pixels meet";
        words = words + muted("  ·  ") + inked(Ink::bad, name_of(verdict).text + (roomy ? reason : ""));
    } else if (held_pair(sandbox) == pair_of(sandbox.choice()) && intersects(contact)) {
        words = words + muted(what_happens_next(sandbox));
    }

    if (sandbox.run().playing && intersects(contact) && !sandbox.playback().is_holding() &&
        !sandbox.selection().grab && sandbox.scene().settings.timestep > 0.1 &&
        !std::ranges::binary_search(sandbox.snapshot().world.touching, *pair_of(sandbox.choice()))) {
        words = words + muted("  ·  not found until the next timestep");
    }
    sketch.banner(words, state.ink);
}

const char* how_to_use_tool(const Sandbox& sandbox) {
    const bool roomy = sandbox.camera().size.x > 560;
    const std::size_t clicks = sandbox.selection().drawn.size();
    switch (sandbox.selection().tool) {
    case Tool::pin:
        return clicks == 0 ? "Click the body that is to turn. Esc cancels." : "Click where the pin goes.";
    case Tool::rope:
    case Tool::spring:
        return clicks == 0 ? "Click a body, for one end. Esc cancels."
                           : "Click another body, or a fixed point.";
    case Tool::paint:
        return "Click or drag to paint. Esc finishes.";
    case Tool::collider:
        return roomy ? "Drag the collider, or a square on its side. Esc finishes."
                     : "Drag the collider, or a side.";
    case Tool::points:
        return roomy ? "Drag a point, or a + to add one. Right-click removes one. Esc finishes."
                     : "Drag a point. Esc finishes.";
    default:
        if (clicks < 3) {
            return "Click each corner. Esc cancels.";
        }
        return roomy ? "Click the first corner to finish. Backspace removes the last corner."
                     : "Click the first corner to finish.";
    }
}

void draw_trails(Sketch& sketch, const Sandbox& sandbox) {
    constexpr double trail_seconds = 3;
    const double now = sandbox.playback().time();
    const std::deque<Sample>& samples = sandbox.playback().series().samples();
    const auto time = [](const Sample& sample) { return sample.readings.time; };
    const auto end = std::ranges::upper_bound(samples, now, {}, time);
    const auto begin = std::ranges::lower_bound(samples.begin(), end, now - trail_seconds, {}, time);
    const std::optional<RigidState> watched = watched_center(sandbox);
    // A moving observer carries the whole trail along.
    const auto drift = [&](const Sample& sample) {
        return watched ? watched->center - observer_in(sample, sandbox.choice()).center : Vec2{};
    };
    for (std::size_t i = 0; begin != end && i < begin->bodies.size(); ++i) {
        std::vector<Vec2> points;
        std::transform(begin, end, std::back_inserter(points),
                       [&](const Sample& s) { return s.bodies[i].state.center + drift(s); });
        const BodyId id = begin->bodies[i].id;
        points.push_back(center_of_mass(sandbox.snapshot().world.bodies[id]));
        draw_trail(sketch, points, ink_of(sandbox.choice(), id));
    }
}

/// Draws the latest bounces. The bounce that the picture is held on is labelled with its numbers.
void draw_impacts(Sketch& sketch, const Sandbox& sandbox) {
    constexpr std::size_t most_drawn = 40;
    const Playback& playback = sandbox.playback();
    const bool is_moving = sandbox.run().playing && !playback.is_holding() && !playback.is_still();
    const double lifetime = 0.4 * sandbox.run().speed;
    const std::size_t count = playback.impacts_so_far();
    std::vector<std::pair<const Impact*, double>> drawn; // Each with its age.
    double hardest = written_as_zero;
    for (std::size_t i = count - std::min(count, most_drawn); i < count; ++i) {
        const Impact& impact = playback.log().impacts()[i].item;
        const double age = std::max(playback.time() - impact.time, 0.0) / lifetime;
        const bool is_held = playback.is_holding() && age < 1e-9;
        const bool is_fading = is_moving && age < 1 && !is_tiny(sketch, sandbox.snapshot(), impact.pair.a);
        if ((is_held || is_fading) && impact.kind != HitKind::soft) {
            drawn.emplace_back(&impact, age);
            hardest = std::max(hardest, glm::length(impulse_on_b(impact)));
        }
    }
    for (const auto& [impact, age] : drawn) {
        draw_impact(sketch, *impact, (playback.is_holding() ? 44 : 22) / hardest, age,
                    playback.is_holding() && impact == drawn.back().first);
    }
}

void draw_contacts(Sketch& sketch, const Sandbox& sandbox) {
    const Snapshot& snapshot = sandbox.snapshot();
    Overlays overlays = sandbox.view().overlays;
    // The shadows are left out in a moving crowd, where they distract, and when the canvas is halved.
    if ((snapshot.appearances.size() > 3 && sandbox.run().playing && !sandbox.selection().grab &&
         !sandbox.playback().is_holding()) ||
        second_view(sandbox) != SecondView::none) {
        overlays.shadows = overlays.diagonal = false;
    }
    if (const auto* figure = shown_figure(sandbox); figure != nullptr && !figure->is_on_difference) {
        overlays.unlabelled = figure->answered_arrow;
        draw_annotations(sketch, sandbox.snapshot(), *figure);
    }
    const std::optional<RigidState> watched = watched_center(sandbox);
    if (overlays.velocities || overlays.momenta) {
        draw_motion(sketch, snapshot, overlays, watched.value_or(RigidState{}).velocity);
    }
    draw_other_contacts(sketch, snapshot, overlays);
    if (overlays.cells) {
        draw_cells_tested(sketch, snapshot);
    }
    // In the lab, a bumper's spring shows the overlap, and a pair that is joined has no contact to explain.
    const PairRule rule =
        snapshot.pair ? pair_rule(snapshot.world, *pair_of(snapshot.choice)) : PairRule::removed;
    if (rule != PairRule::removed &&
        (job_of(sandbox) != Job::lab ||
         (rule != PairRule::joined && hit_kind_of(sandbox.scene(), snapshot.choice) != HitKind::soft))) {
        draw_pair(sketch, *snapshot.pair, overlays);
    }
    if (overlays.impulses && stepper_for(snapshot.world) != Stepper::discrete) {
        draw_impacts(sketch, sandbox);
    }
    const auto of_all = overlays.center_of_mass ? center_of_mass(snapshot.world) : std::nullopt;
    if (const std::optional<Vec2> center = watched ? watched->center : of_all) {
        // On a track the mark goes under the scale, where it covers no cart.
        const double drop = snapshot.is_track ? 0.75 * size(snapshot.bounds(0)).y + sketch.units(46) : 0;
        draw_center_of_mass(sketch, *center + as_seen(Vec2{0, drop}, sandbox.units()));
    }
}

/// The scene and the Minkowski difference show the same vector, so they must magnify it alike.
double shared_arrow_zoom(const Sandbox& sandbox) {
    const Camera& camera = sandbox.camera();
    return second_view(sandbox) == SecondView::difference
               ? std::max(camera.zoom, difference_camera(*sandbox.snapshot().pair, camera.size).zoom)
               : camera.zoom;
}

/// With the momentum table comes the angle between the paths, which is drawn as it is seen from the ground.
Diagram shown_diagram(const Sandbox& sandbox) {
    const Inspector& inspector = sandbox.inspector();
    if (inspector.diagram != Diagram::none || inspector.tab != Tab::response || !inspector.by_momentum) {
        return inspector.diagram;
    }
    return watched_center(sandbox) ? Diagram::none : Diagram::paths;
}

DrawList difference_view(const Sandbox& sandbox) {
    const std::optional<OpenStep> open = open_step(sandbox);
    const ChosenPair& pair = *sandbox.snapshot().pair;
    Sketch sketch = sketch_difference(pair, sandbox.camera().size, sandbox.theme());
    sketch.set_arrow_zoom(shared_arrow_zoom(sandbox));
    if (const QuestionFigure* figure = shown_figure(sandbox); figure != nullptr && figure->is_on_difference) {
        draw_annotations(sketch, sandbox.snapshot(), *figure);
    } else if (open && open->step().on_difference) {
        open->step().on_difference(sketch);
    } else if (!open || sandbox.inspector().algorithm != Algorithm::gjk) {
        draw_way_out(sketch, {pair.contact.normal, pair.contact.distance});
    }
    return std::move(sketch).finish();
}

DrawList impact_view(const Sandbox& sandbox) {
    const std::optional<InspectedHit> hit = inspected_hit(sandbox);
    if (!hit) {
        Sketch sketch(sandbox.camera(), sandbox.theme());
        sketch.banner(muted("A and B have no bounce to show."), Ink::muted);
        return std::move(sketch).finish();
    }
    const Vec2 size = sandbox.camera().size;
    return sandbox.inspector().by_momentum
               ? tip_to_tail_figure(exchange_in(*hit, sandbox.inspector().observer), size, sandbox.theme())
               : impact_figure(*hit, size, sandbox.theme());
}

} // namespace

bool shows_search_of_step(const Sandbox& sandbox) {
    return sandbox.run().playing && sandbox.playback().cost().broad.method == BroadPhase::grid &&
           is_grid_too_fine_to_draw(sandbox.camera(), sandbox.snapshot().all_bounds());
}

const StepCost& shown_search_cost(const Sandbox& sandbox) {
    return shows_search_of_step(sandbox) ? sandbox.playback().cost() : sandbox.snapshot().searched().cost();
}

DrawList thumbnail_of(const Scene& scene, SpriteLibrary& sprites, Vec2 size, Theme theme) {
    Snapshot snapshot;
    dress_snapshot(snapshot, scene);
    update_snapshot(snapshot, make_world(scene), first_selection(scene).choice);
    Bounds all = scene.settings.walls.value_or(Bounds{});
    for (BodyId id = 0; id < scene.bodies.size(); ++id) {
        all = merged(all, extent_of(snapshot, id));
    }
    if (const std::optional<BodyId> player = player_of(snapshot)) { // A long level is shown near its start.
        all = shared(all, around(center(snapshot.bounds(*player)), Vec2{all.max.y - all.min.y}));
    }
    Sketch sketch(framing(size, all, 7, scene.settings.units), theme);
    const bool has_scenery = player_of(snapshot) && suits_scenery(scene);
    if (has_scenery) {
        draw_scenery(sketch, snapshot, sprites, theme, 1);
    }
    draw_bodies(sketch, snapshot, {.shapes = !has_scenery});
    return std::move(sketch).finish();
}

DrawList scene_pane(const Sandbox& sandbox) {
    const std::optional<OpenStep> open = open_step(sandbox);
    const Snapshot& snapshot = sandbox.snapshot();
    const Overlays& overlays = sandbox.view().overlays;
    const std::optional<Mistake> mistake = shown_mistake(sandbox);
    const bool on_broad_phase = sandbox.inspector().drawer == Drawer::crowd;
    Sketch sketch(sandbox.camera(), sandbox.theme());
    sketch.set_arrow_zoom(shared_arrow_zoom(sandbox));
    if (overlays.scenery && overlays.sprites) {
        draw_scenery(sketch, snapshot, sandbox.sprites(), sandbox.theme(), open ? 0.3 : 1);
    }
    const bool in_cells = on_broad_phase && shown_search_cost(sandbox).broad.method == BroadPhase::grid;
    if ((overlays.grid || overlays.axes) && !in_cells && !snapshot.is_track &&
        !sandbox.view().is_on_collider) {
        draw_grid(sketch, overlays.grid, overlays.axes);
    }
    if (overlays.sprites) {
        // The art is dimmed so that the outlines stand out from it.
        sandbox.art_picture().draw(sketch, sandbox.scene().art, open ? 0.2 : (overlays.shapes ? 0.6 : 1));
    }
    if (overlays.trails && !open) {
        draw_trails(sketch, sandbox);
    }
    // An algorithm sees only the shapes, so the sprites are faded.
    draw_bodies(sketch, snapshot, overlays, open ? 0.3 : 1);
    if (on_broad_phase && !open && shows_search_of_step(sandbox)) {
        sketch.title(in_violet(title_of(BroadPhase::grid)) + "    " +
                     muted("zoom in to see the cells and the pairs"));
    } else if (on_broad_phase && !open) {
        draw_broad_phase(sketch, snapshot.searched(), snapshot.choice);
    }
    if (open && open->step().on_scene) {
        open->step().on_scene(sketch);
    } else if (mistake) {
        draw_mistake(sketch, snapshot, *mistake);
    } else if (!open && sandbox.selection().tool == Tool::move) {
        draw_contacts(sketch, sandbox);
        if (const Diagram diagram = shown_diagram(sandbox); diagram != Diagram::none && snapshot.pair) {
            const std::optional<InspectedHit> hit = last_hit(sandbox);
            draw_diagram(sketch, diagram,
                         {snapshot, sandbox.playback().history(),
                          hit && hit->impact.kind != HitKind::stick ? &hit->impact : nullptr,
                          sandbox.inspector().mistake});
        }
    }
    if (job_of(sandbox) == Job::game && !open) {
        draw_game_marks(sketch, sandbox);
    }
    const std::optional claim = sandbox.code().is_on ? live_claim(sandbox) : sandbox.scene().claim;
    const bool on_claim = claim && !open && !mistake;
    if (on_claim) {
        draw_claim(sketch, snapshot, *claim, sandbox.code().news.is_claim_right);
    }
    if (overlays.names && !sandbox.view().is_on_collider) {
        const bool masses_matter = !open && !(on_claim && claim->type != TestType::bounce);
        draw_names(sketch, snapshot,
                   masses_matter && (shows(sandbox, Control::mass) || shows(sandbox, Control::impulse) ||
                                     (sandbox.view().figure && sandbox.view().figure->with_masses)));
    }
    const auto in_view = [seen = visible(sketch.camera())](const Bounds& box) { return overlaps(box, seen); };
    if (sandbox.selection().tool != Tool::move) {
        sketch.banner(how_to_use_tool(sandbox), Ink::accent);
    } else if (snapshot.world.bodies.empty()) {
        sketch.banner("Drop an image here, or use + Add.", Ink::muted);
    } else if (std::ranges::none_of(snapshot.all_bounds(), in_view)) {
        sketch.banner("Every body is out of view. Press F to find them, or R to go back to the start.",
                      Ink::muted);
    } else if (watched_center(sandbox)) {
        sketch.banner("Seen from the centre of mass of " + in_a("A") + " and " + in_b("B"), Ink::good);
    } else if (overlays.state && snapshot.pair && !open && !(on_claim && is_about(*claim, snapshot)) &&
               !on_broad_phase && !sandbox.playback().has_player()) {
        // In a game, the top of the canvas says whose the keys are.
        draw_state(sketch, sandbox, *snapshot.pair);
    }
    if (sandbox.view().ruler) {
        draw_ruler(sketch, *sandbox.view().ruler);
    }
    draw_handles(sketch, sandbox);
    const bool has_heap = sandbox.playback().cost().broad.left_out > 0;
    if (has_heap || (sandbox.run().playing && sandbox.playback().is_behind())) {
        const Text words =
            inked(Ink::bad, has_heap ? "Bodies lie in a heap: some pairs wait until it has spread out."
                                     : "Clock slowed: the computer cannot keep up.");
        const Vec2 corner = sandbox.camera().size;
        const Vec2 start = corner - Vec2{text_width(words, 13) + 20, 28};
        sketch.add(Fill{corners_of(Bounds{start, corner}), Ink::canvas});
        sketch.add(TextLine{words, start + Vec2{10, 14}, 13});
    }
    return std::move(sketch).finish();
}

DrawList second_pane(const Sandbox& sandbox) {
    const SecondView second = second_view(sandbox);
    const Vec2 size = sandbox.camera().size;
    if (second == SecondView::fits) {
        return fits_picture(sandbox.fits(), ink_of(sandbox.choice(), *body_to_fit(sandbox)), size,
                            sandbox.theme());
    }
    if (second == SecondView::frames) {
        return frames_picture(sandbox.frames(), sandbox.selected_entry(),
                              sandbox.inspector().collider_export.scope,
                              ink_of(sandbox.choice(), *sandbox.selection().selected), size, sandbox.theme());
    }
    return second == SecondView::difference ? difference_view(sandbox) : impact_view(sandbox);
}

DrawList picture_of(const Sandbox& sandbox) {
    if (second_view(sandbox) == SecondView::none) {
        return scene_pane(sandbox);
    }
    const Vec2 divide{sandbox.camera().size.x, 0};
    DrawList both{sandbox.view().canvas, sandbox.theme()};
    inset(both, scene_pane(sandbox), {});
    inset(both, second_pane(sandbox), divide);
    both.items.emplace_back(Stroke{{divide, {divide.x, sandbox.view().canvas.y}}, {Ink::control, 2}});
    return both;
}

} // namespace hitbox
