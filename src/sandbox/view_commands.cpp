// The commands that move the camera, and that choose what the overlays and the inspector show.
#include "explain/lab/track_picture.hpp"
#include "explain/mistakes/show.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/switches.hpp"

namespace hitbox {
namespace {

Bounds bounds_of_pair(const Sandbox& sandbox) {
    Bounds both;
    for (const std::optional<BodyId> id : {sandbox.choice().a, sandbox.choice().b}) {
        both = id ? merged(both, extent_of(sandbox.snapshot(), *id)) : both;
    }
    return both;
}

Bounds bounds_of_everything(const Snapshot& snapshot) {
    const Settings& settings = snapshot.world.settings;
    Bounds all = settings.walls.value_or(Bounds{});
    for (BodyId id = 0; id < snapshot.appearances.size(); ++id) {
        Bounds extent = extent_of(snapshot, id);
        const Body& body = snapshot.world.bodies[id];
        if (body.motion.spin != 0 && !body.is_static && !settings.walls) { // Leave room for a full rotation.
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
            if (settings.gravity == Vec2{} && joint.type != JointType::spring && !settings.walls) {
                all = merged(all, around(pivot, Vec2{reach})); // It can go all the way round.
            }
            const Vec2 lowest = pivot + reach * direction_of(settings.gravity, {});
            all = merged(merged(all, around(lowest, {})),
                         around(pivot, {std::max(pivot.x - body.min.x, body.max.x - pivot.x), 0}));
        }
    }
    return all;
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

/// Points the camera at an area. There is none, and the camera stays, once the user has panned or zoomed.
void point_camera(const Sandbox& sandbox, View& view, std::optional<Bounds> area) {
    view.framed = area;
    if (area && sandbox.scene().is_track && !sandbox.scene().bodies.empty()) {
        view.camera = track_camera(sandbox.snapshot(), view.camera.size, *area);
    } else if (area) {
        const double margin = margin_of(sandbox, view);
        view.camera = framing(view.camera.size, *area, margin, sandbox.units());
        if (view.inspector.fits || view.figure || view.close_up > 0 || view.is_on_collider) {
            // A small sprite needs more zoom than `framing` allows a scene.
            const Vec2 to_fill = (view.camera.size - 2 * margin) / size(*area);
            const double most = (view.is_on_collider ? 24 : 8) / pixel_length_in(sandbox.units());
            view.camera.zoom = std::max(view.camera.zoom, std::min({to_fill.x, to_fill.y, most}));
        }
        // `framing` leaves a tiny scene room to move in, but a failure from `hitbox check` stands still.
        if (sandbox.scene().claim && glm::length(size(*area)) < 40) {
            view.camera = zoomed(view.camera, view.camera.size / 2.0, 2.5);
        }
    }
}

/// A close-up of a player while its move is explained, or else as much of the level as suits playing.
Bounds area_around_player(const Sandbox& sandbox, BodyId player) {
    const Bounds body = sandbox.snapshot().bounds(player);
    const double side = std::max({size(body).x, size(body).y, pixel_length_in(sandbox.units())});
    Bounds level = bounds_of_everything(sandbox.snapshot());
    if (has_own_mover(sandbox.snapshot().world.bodies[player])) {
        // A case from `hitbox check` is only a few boxes, which would leave no room for their labels.
        level = merged(level, around(center(level), Vec2{3 * side}));
    }
    const double close_up = sandbox.view().close_up;
    const Vec2 sides = close_up > 0 ? Vec2{close_up * side} : glm::min(size(level), side * Vec2{20, 11});
    const Vec2 least = level.min + sides / 2.0;
    return around(glm::clamp(center(body), least, glm::max(level.max - sides / 2.0, least)), sides / 2.0);
}

/// The whole scene, or only A and B while an algorithm or a mistake is being explained.
Bounds area_to_explain(const Sandbox& sandbox) {
    const Snapshot& snapshot = sandbox.snapshot();
    const Inspector& inspector = sandbox.inspector();
    const bool on_pair = inspector.tab == Tab::steps && inspector.algorithm != Algorithm::shape_cast &&
                         inspector.algorithm != Algorithm::impulses && snapshot.pair;
    Bounds area = on_pair ? bounds_of_pair(sandbox) : bounds_of_everything(snapshot);
    if (const std::optional<Mistake> mistake = shown_mistake(sandbox)) {
        area = extent_of_mistake(snapshot, *mistake);
    } else if (sandbox.view().figure && !on_pair) {
        area = merged(sandbox.view().figure->area, bounds_of_pair(sandbox));
    }
    if (inspector.diagram == Diagram::pushes && snapshot.pair) {
        const Bounds a = snapshot.pair->a.bounds(); // B is drawn against each side of A.
        area = merged(area, around(center(a), size(a) / 2.0 + size(snapshot.pair->b.bounds()) / 2.0));
    }
    if (on_pair && (inspector.algorithm == Algorithm::sat || inspector.algorithm == Algorithm::axis)) {
        // The shadows may fall on any side.
        area = around(center(area), glm::max(size(area) / 2.0, 0.4 * glm::length(size(area))));
    }
    return on_pair && sandbox.scene().settings.walls ? grown(area, glm::length(size(area)) / 8) : area;
}

void fit_view(const Sandbox& sandbox, View& view) {
    if (view.is_on_collider && sandbox.selection().selected) {
        point_camera(sandbox, view, extent_of(sandbox.snapshot(), *sandbox.selection().selected));
    } else if (const std::optional<BodyId> player = player_of(sandbox.snapshot())) {
        point_camera(sandbox, view, area_around_player(sandbox, *player));
        follow_player(sandbox, view);
    } else {
        point_camera(sandbox, view, area_to_explain(sandbox));
    }
}

} // namespace

void follow_player(const Sandbox& sandbox, View& view) {
    constexpr double free_share = 0.2; // The player roams this share of the view before the camera moves.
    const std::optional<BodyId> id =
        sandbox.playback().has_player() ? player_of(sandbox.snapshot()) : std::nullopt;
    if (!id || sandbox.selection().grab) {
        return;
    }
    const Vec2 player = center(sandbox.snapshot().bounds(*id));
    const Vec2 half = size(visible(view.camera)) / 2.0;
    const Bounds level = bounds_of_everything(sandbox.snapshot());
    Vec2 wanted = glm::clamp(view.camera.center, player - free_share * half, player + free_share * half);
    // Stop at the level's edges. If all of the level fits along an axis, just keep it in view.
    wanted = glm::mix(wanted, view.camera.center, glm::lessThan(size(level), 2.0 * half));
    wanted = glm::clamp(wanted, glm::min(level.min + half, level.max - half),
                        glm::max(level.min + half, level.max - half));
    if (view.framed && view.overlays.scenery && size(level).x > 2 * half.x) {
        wanted.y = std::min(wanted.y, level.max.y - half.y); // No sky shows under a level that scrolls.
    }
    if (view.framed) {
        view.framed = moved(*view.framed, wanted - view.camera.center);
    }
    view.camera.center = wanted;
}

void reframe(const Sandbox& sandbox, View& view, Reframe when) {
    if (when == Reframe::always || (when == Reframe::if_pair_is_out_of_view && view.framed &&
                                    !contains(visible(view.camera), bounds_of_pair(sandbox)))) {
        fit_view(sandbox, view);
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
    if (const auto watched = watched_center(sandbox); watched && !sandbox.selection().grab) {
        view.camera.center = watched->center;
    }
    view.ruler =
        view.overlays.ruler ? std::optional(view.ruler.value_or(new_ruler(view.camera))) : std::nullopt;
}

void handle(Editor& editor, const command::ViewCommand& command) {
    const Sandbox& sandbox = editor.sandbox;
    View& view = editor.view;
    std::visit(Overloaded{
                   [&](const command::Resize& resize) {
                       const Vec2 share = view.camera.size / view.canvas;
                       view.canvas = glm::max(resize.size, Vec2{1});
                       view.camera.size = share * view.canvas;
                       point_camera(sandbox, view, view.framed);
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
                           point_camera(sandbox, view, bounds_of_everything(sandbox.snapshot()));
                       } else {
                           fit_view(sandbox, view);
                       }
                   },
                   [&](const command::ShowFigure& show) {
                       view.figure = show.figure;
                       if (show.figure) {
                           view.overlays.arrow_seconds = show.figure->arrow_seconds;
                       }
                       handle(editor, command::FitView{});
                   },
                   [&](const command::Show& show) { choose_overlay(view, show.overlay, show.on); },
                   [&](const command::KeepPairInView&) { editor.reframe = Reframe::if_pair_is_out_of_view; },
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

void show_tab(Editor& editor, Tab tab) {
    editor.view.inspector.tab = tab;
    editor.view.inspector.fits = false;
    editor.view.inspector.autoplay.reset();
    if (tab == Tab::steps || tab == Tab::mistakes) {
        editor.run.playing = false; // Nobody can read the steps while the bodies move.
        editor.selection.handles_shown = false;
    }
}

void handle(Editor& editor, const command::InspectorCommand& command) {
    const Sandbox& sandbox = editor.sandbox;
    View& view = editor.view;
    Inspector& inspector = view.inspector;
    std::visit(
        Overloaded{
            [&](const command::ShowTab& show) { show_tab(editor, show.tab); },
            [&](const command::Explain& explain) {
                show_tab(editor, Tab::steps);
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
                inspector.fits = false;
                if (needs_difference(inspector)) {
                    editor.tell("GJK needs this view, so it stays open.");
                } else {
                    inspector.difference = show.on;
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
                    point_camera(sandbox, view, view.framed);
                }
            },
            [&](const command::ShowWallHit& show) { inspector.of_wall = show.on; },
            [&](const command::SetObserver& set) {
                inspector.observer = set.observer;
                point_camera(sandbox, view, view.framed);
            },
            [&](const command::Preview& preview) { inspector.preview = preview.on; },
            [&](const command::SetMistake& set) {
                inspector.mistake = set.mistake;
                editor.reframe = Reframe::always;
            },
            [&](const command::ChooseCure& choose) { inspector.cure = choose.cure; },
        },
        command);
}

} // namespace hitbox
