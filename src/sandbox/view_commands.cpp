// The commands that move the camera, and that choose what the overlays and the inspector show.
#include "base/overloaded.hpp"
#include "explain/lab/track_picture.hpp"
#include "explain/mistakes/show.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/switches.hpp"

namespace hitbox {
namespace {

Bounds bounds_of_pair(const Sandbox& sandbox) {
    Bounds both;
    for (const std::optional<BodyId> id : {sandbox.selection().choice.a, sandbox.selection().choice.b}) {
        both = id ? merged(both, extent_of(sandbox.snapshot(), *id)) : both;
    }
    return both;
}

/// The room around the framed area, in view units.
double margin_of(const Sandbox& sandbox, const View& view) {
    const bool halved = view.camera.size != view.canvas;
    const bool is_walled = sandbox.scene().settings.walls && !view.figure;
    const double shorter_side = std::min(view.camera.size.x, view.camera.size.y);
    if (is_walled || sandbox.playback().has_player() || view.inspector.drawer == Drawer::plots) {
        // Metres have numbered axes.
        return sandbox.units() == Units::metres ? 52 : std::min(halved ? 24.0 : 52.0, shorter_side / 12);
    }
    if (halved || view.is_on_collider || view.inspector.tab == Tab::mistakes) {
        return 56;
    }
    // Leave room for the shadows beside the bodies, or else for their names and for them to move.
    const bool has_shadows = view.overlays.shadows || view.inspector.tab == Tab::steps;
    return has_shadows ? 112 : std::clamp(0.18 * shorter_side, 48.0, 112.0);
}

/// Points the camera at the framed area, unless the user has panned or zoomed.
void point_camera(const Sandbox& sandbox, View& view) {
    if (view.framed && sandbox.scene().is_track && !sandbox.scene().bodies.empty()) {
        view.camera = track_camera(sandbox.snapshot(), view.camera.size, *view.framed);
    } else if (view.framed) {
        const double grain = grain_of(sandbox.units());
        const double margin = margin_of(sandbox, view);
        view.camera = framing(view.camera.size, *view.framed, margin, sandbox.units());
        if (const Vec2 to_fill = (view.camera.size - 2 * margin) / size(*view.framed);
            sandbox.inspector().fits || view.figure || view.close_up > 0 || view.is_on_collider) {
            // A small sprite needs more zoom than `framing` allows a scene.
            view.camera.zoom =
                std::max(view.camera.zoom,
                         std::min({to_fill.x, to_fill.y, view.is_on_collider ? 24 / grain : 8 / grain}));
        }
        // `framing` leaves a tiny scene room to move in, but a failure from `hitbox check` stands still.
        if (sandbox.scene().claim && glm::length(size(*view.framed)) < 40) {
            view.camera = zoomed(view.camera, view.camera.size / 2.0, 2.5);
        }
    }
}

/// Frames a player closely while its move is explained, and otherwise as much of the level as suits playing.
void frame_player(const Sandbox& sandbox, View& view, BodyId player) {
    const Bounds body = sandbox.snapshot().bounds(player);
    const double side = std::max({size(body).x, size(body).y, grain_of(sandbox.units())});
    Bounds level = bounds_of_everything(sandbox.snapshot());
    if (has_own_mover(sandbox.snapshot().world.bodies[player])) {
        // A case from `hitbox check` is only a few boxes, which would leave no room for their labels.
        level = merged(level, around(center(level), Vec2{3 * side}));
    }
    const Vec2 sides =
        view.close_up > 0 ? Vec2{view.close_up * side} : glm::min(size(level), side * Vec2{20, 11});
    view.framed = around(glm::clamp(center(body), level.min + sides / 2.0,
                                    glm::max(level.max - sides / 2.0, level.min + sides / 2.0)),
                         sides / 2.0);
    point_camera(sandbox, view);
    follow_player(sandbox, view);
}

/// Frames the whole scene, or only A and B while an algorithm or a mistake is being explained.
void fit_view(const Sandbox& sandbox, View& view) {
    if (view.is_on_collider && sandbox.selection().selected) {
        view.framed = extent_of(sandbox.snapshot(), *sandbox.selection().selected);
        point_camera(sandbox, view);
        return;
    }
    if (const std::optional<BodyId> player = player_of(sandbox.snapshot())) {
        frame_player(sandbox, view, *player);
        return;
    }
    const Inspector& inspector = sandbox.inspector();
    const bool on_pair = inspector.tab == Tab::steps && inspector.algorithm != Algorithm::shape_cast &&
                         inspector.algorithm != Algorithm::impulses && sandbox.snapshot().pair;
    view.framed = on_pair ? bounds_of_pair(sandbox) : bounds_of_everything(sandbox.snapshot());
    if (view.figure && !on_pair) {
        view.framed = merged(view.figure->area, bounds_of_pair(sandbox));
    }
    if (inspector.tab == Tab::mistakes && inspector.mistake && sandbox.snapshot().pair) {
        view.framed = extent_of_mistake(sandbox.snapshot(), *inspector.mistake);
    }
    if (inspector.diagram == Diagram::pushes && sandbox.snapshot().pair) {
        const Bounds a = sandbox.snapshot().pair->a.bounds(); // B is drawn against each side of A.
        view.framed = merged(
            *view.framed, around(center(a), size(a) / 2.0 + size(sandbox.snapshot().pair->b.bounds()) / 2.0));
    }
    if (on_pair && (inspector.algorithm == Algorithm::sat || inspector.algorithm == Algorithm::axis)) {
        // The shadows may fall on any side.
        const Vec2 sides = size(*view.framed);
        view.framed = around(center(*view.framed), glm::max(sides / 2.0, 0.4 * glm::length(sides)));
    }
    if (on_pair && sandbox.scene().settings.walls) {
        view.framed = grown(*view.framed, glm::length(size(*view.framed)) / 8);
    }
    point_camera(sandbox, view);
}

} // namespace

Bounds bounds_of_everything(const Snapshot& snapshot) {
    Bounds all = snapshot.world.settings.walls.value_or(Bounds{});
    for (BodyId id = 0; id < snapshot.appearances.size(); ++id) {
        Bounds extent = extent_of(snapshot, id);
        if (const Body& body = snapshot.world.bodies[id];
            body.motion.spin != 0 && !body.is_static && !snapshot.world.settings.walls) {
            // Leave room for a full rotation.
            extent = around(center(extent), Vec2{glm::length(size(extent)) / 2});
        }
        all = merged(all, extent);
    }
    // Leave room for a swing to the other side of each point that is fixed to the world.
    for (const AttachedJoint& joint : snapshot.world.joints) {
        if (is_wall(joint.bodies[1]) && is_in_run(snapshot.world, joint)) {
            const Vec2 pivot = joint.anchors[1];
            const Bounds body = extent_of(snapshot, joint.bodies[0]);
            const double reach =
                std::max(glm::distance(pivot, center(body)), joint.length) + glm::length(size(body)) / 2;
            const Vec2 gravity = snapshot.world.settings.gravity;
            if (gravity == Vec2{} && joint.type != JointType::spring && !snapshot.world.settings.walls) {
                all = merged(all, around(pivot, Vec2{reach})); // It can go all the way round.
            }
            const Vec2 lowest = pivot + reach * direction_of(gravity, {});
            all = merged(merged(all, around(lowest, {})),
                         around(pivot, {std::max(pivot.x - body.min.x, body.max.x - pivot.x), 0}));
        }
    }
    return all;
}

void reframe(const Sandbox& sandbox, View& view, Reframe when) {
    if (when == Reframe::always) {
        fit_view(sandbox, view);
    } else if (when == Reframe::if_pair_is_out_of_view && view.framed) {
        if (const Bounds pair = bounds_of_pair(sandbox); shared(pair, visible(view.camera)) != pair) {
            fit_view(sandbox, view);
        }
    }
}

void arrange_views(const Sandbox& sandbox, View& view) {
    const bool halved = second_view(sandbox) != SecondView::none;
    const bool is_on_move = view.inspector.tab == Tab::steps && view.inspector.algorithm == Algorithm::move &&
                            !sandbox.run().playing && sandbox.playback().has_player();
    const double close_up = is_on_move ? 4 : (sandbox.run().is_caught ? 6 : 0);
    const bool is_on_collider = sandbox.selection().tool == Tool::collider;
    const Vec2 view_size = view.canvas * Vec2{halved ? 0.5 : 1, 1};
    // A second view that opens or closes leaves the user's own pan and zoom alone.
    const bool refits = view.close_up != close_up || view.is_on_collider != is_on_collider ||
                        (view.camera.size != view_size && view.framed);
    view.close_up = close_up;
    view.is_on_collider = is_on_collider;
    view.camera.size = view_size;
    if (refits) {
        fit_view(sandbox, view);
    }
    // A drag would otherwise move the view from under the pointer.
    if (const std::optional<RigidState> watched = watched_center(sandbox);
        watched && !sandbox.selection().grab) {
        view.camera.center = watched->center;
    }
    view.ruler =
        view.overlays.ruler ? std::optional(view.ruler.value_or(new_ruler(view.camera))) : std::nullopt;
}

void handle_view(const Sandbox& sandbox, View& view, const command::ViewCommand& command) {
    std::visit(
        Overloaded{
            [&](const command::Resize& resize) {
                const Vec2 share = view.camera.size / view.canvas;
                view.canvas = glm::max(resize.size, Vec2{1});
                view.camera.size = share * view.canvas;
                point_camera(sandbox, view);
                if (view.framed) {
                    follow_player(sandbox, view);
                }
            },
            [&](const command::Zoom& zoom) {
                view.camera = zoomed(view.camera, zoom.at, zoom.factor);
                view.framed.reset();
            },
            [&](const command::Pan& pan) {
                view.camera.center += as_seen(pan.by, sandbox.units()) / view.camera.zoom;
                view.framed.reset();
            },
            [&](const command::FitView&) {
                if (sandbox.playback().has_player() && view.close_up == 0) {
                    view.framed = bounds_of_everything(sandbox.snapshot());
                    point_camera(sandbox, view);
                } else {
                    fit_view(sandbox, view);
                }
            },
            [&](const command::ShowFigure& show) {
                view.figure = show.figure;
                if (show.figure) {
                    view.overlays.arrow_seconds = show.figure->arrow_seconds;
                }
                handle_view(sandbox, view, command::FitView{});
            },
            [&](const command::Show& show) { choose_overlay(view, show.overlay, show.on); },
            [&](const command::KeepPairInView&) { reframe(sandbox, view, Reframe::if_pair_is_out_of_view); },
            [&](const command::ResetView& reset) {
                view.chosen_overlays = reset.overlays ? switches_of(*reset.overlays) : Switches{};
                view.inspector = {};
            },
            [&](const command::Present& set) { view.presenting = set.on; },
            [&](const command::ShowAllControls&) { view.controls.reset(); },
            [&](const command::ShowPanel& show) {
                view.job = show.job;
                view.inspector.tab = show.job == Job::lab ? Tab::response : Tab::why;
                view.inspector.by_momentum = show.job == Job::lab;
                view.inspector.preview = false;
            },
        },
        command);
}

void show_tab(Inspector& inspector, Run& run, Selection& selection, Tab tab) {
    inspector.tab = tab;
    inspector.fits = false;
    inspector.autoplay.reset();
    if (tab == Tab::steps || tab == Tab::mistakes) {
        run.playing = false; // Nobody can read the steps while the bodies move.
        selection.handles_shown = false;
    }
}

void play_steps(const Sandbox& sandbox, Inspector& inspector, double seconds) {
    if (!inspector.autoplay) {
        return;
    }
    *inspector.autoplay -= seconds;
    if (*inspector.autoplay <= 0) {
        const std::optional<OpenStep> open = open_step(sandbox);
        const bool more = open && open->index + 1 < open->last();
        inspector.step = more ? open->index + 1 : final_algorithm_step;
        inspector.autoplay = more ? std::optional(seconds_a_step) : std::nullopt;
    }
}

void handle_inspector(const Sandbox& sandbox, View& view, Run& run, Selection& selection, Messages& messages,
                      const command::InspectorCommand& command) {
    Inspector& inspector = view.inspector;
    std::visit(
        Overloaded{
            [&](const command::ShowTab& show) { show_tab(inspector, run, selection, show.tab); },
            [&](const command::Explain& explain) {
                show_tab(inspector, run, selection, Tab::steps);
                inspector.algorithm = explain.algorithm;
                inspector.step = 0;
            },
            [&](const command::GoToStep& go) {
                inspector.autoplay.reset();
                const std::optional<OpenStep> open = open_step(sandbox);
                inspector.step =
                    open && go.index > 0 && go.index >= open->last() ? final_algorithm_step : go.index;
            },
            [&](const command::PlaySteps& play) {
                inspector.step = play.on && inspector.step == final_algorithm_step ? 0 : inspector.step;
                inspector.autoplay = play.on ? std::optional(seconds_a_step / 2) : std::nullopt;
            },
            [&](const command::SetAxisAngle& set) { inspector.axis_angle = set.angle; },
            [&](const command::SetImpulseSwitches& set) { inspector.impulse_switches = set.switches; },
            [&](const command::ShowDifference& show) {
                const bool needed = needs_difference(inspector);
                inspector.fits = false;
                inspector.difference = needed ? inspector.difference : show.on;
                if (needed) {
                    show_status(messages, "GJK needs this view, so it stays open.");
                }
            },
            [&](const command::CompareFits& compare) { inspector.fits = compare.on; },
            [&](const command::SetColliderExport& set) { inspector.collider_export = set.choice; },
            [&](const command::ShowDiagram& show) { inspector.diagram = show.diagram; },
            [&](const command::OpenDrawer& open) { inspector.drawer = open.drawer; },
            [&](const command::ShowPlot& show) {
                inspector.plots.at(static_cast<std::size_t>(show.plot)) = show.on;
            },
            [&](const command::ShowMomentum& show) {
                inspector.by_momentum = show.on;
                if (!show.on && std::exchange(inspector.observer, Observer::ground) != Observer::ground) {
                    point_camera(sandbox, view);
                }
            },
            [&](const command::ShowWallHit& show) { inspector.of_wall = show.on; },
            [&](const command::SetObserver& set) {
                inspector.observer = set.observer;
                point_camera(sandbox, view);
            },
            [&](const command::Preview& preview) { inspector.preview = preview.on; },
            [&](const command::SetMistake& set) {
                inspector.mistake = set.mistake;
                fit_view(sandbox, view);
            },
            [&](const command::ChooseCure& choose) { inspector.cure = choose.cure; },
        },
        command);
}

} // namespace hitbox
