#include "base/overloaded.hpp"
#include "explain/mistakes/show.hpp"
#include "sandbox/studied.hpp"

namespace hitbox {
namespace {

Bounds everything(const Snapshot& snapshot) {
    Bounds all = snapshot.world.settings.walls.value_or(Bounds{});
    for (BodyId id = 0; id < snapshot.appearances.size(); ++id) {
        Bounds extent = extent_of(snapshot, id);
        if (const Body& body = snapshot.world.bodies[id];
            body.motion.spin != 0 && !body.is_static && !snapshot.world.settings.walls) {
            // Room to turn right round.
            extent = around(center(extent), Vec2{glm::length(size(extent)) / 2});
        }
        all = merged(all, extent);
    }
    return all;
}

void reframe(Sandbox& sandbox) {
    if (sandbox.framed) {
        // Without walls, leave room for the bodies to move and for the shadows beside them.
        const bool halved = sandbox.camera.size != sandbox.canvas;
        const double margin = sandbox.scene.settings.walls
                                  ? (halved ? 24 : 52)
                                  : (halved || sandbox.study.tab == Tab::mistakes ? 56 : 112);
        sandbox.camera = framing(sandbox.camera.size, *sandbox.framed, margin);
        if (const Vec2 to_fill = (sandbox.camera.size - 2 * margin) / size(*sandbox.framed);
            sandbox.study.fits) {
            // Pixel art is looked at from closer than a scene ever is.
            sandbox.camera.zoom = std::max(sandbox.camera.zoom, std::min({to_fill.x, to_fill.y, 8.0}));
        }
        // `framing` leaves a tiny scene much room to move in, which a shrunk failure does not need.
        if (sandbox.scene.claim && glm::length(size(*sandbox.framed)) < 40) {
            sandbox.camera = zoomed(sandbox.camera, sandbox.camera.size / 2.0, 2.5);
        }
    }
}

/// While an algorithm is being explained, only its pair matters.
void fit(Sandbox& sandbox) {
    const Study& study = sandbox.study;
    const bool on_pair =
        study.tab == Tab::steps && study.algorithm != Algorithm::shape_cast && sandbox.snapshot.pair;
    sandbox.framed = on_pair ? bounds_of_pair(sandbox) : everything(sandbox.snapshot);
    if (study.tab == Tab::mistakes && study.mistake && sandbox.snapshot.pair) {
        sandbox.framed = extent_of_mistake(sandbox.snapshot, *study.mistake);
    }
    if (on_pair && (study.algorithm == Algorithm::sat || study.algorithm == Algorithm::axis)) {
        // The shadows may fall on any side.
        const Vec2 sides = size(*sandbox.framed);
        sandbox.framed = around(center(*sandbox.framed), glm::max(sides / 2.0, 0.4 * glm::length(sides)));
    }
    if (on_pair && sandbox.scene.settings.walls) {
        sandbox.framed = grown(*sandbox.framed, glm::length(size(*sandbox.framed)) / 8);
    }
    reframe(sandbox);
}

} // namespace

Bounds bounds_of_pair(const Sandbox& sandbox) {
    Bounds both;
    for (const std::optional<BodyId> id : {sandbox.choice.a, sandbox.choice.b}) {
        both = id ? merged(both, extent_of(sandbox.snapshot, *id)) : both;
    }
    return both;
}

void keep_pair_in_view(Sandbox& sandbox) {
    refresh(sandbox);
    const Bounds pair = bounds_of_pair(sandbox);
    if (sandbox.framed && shared(pair, visible(sandbox.camera)) != pair) {
        fit(sandbox);
    }
}

void arrange_views(Sandbox& sandbox) {
    const bool halved = second_view(sandbox) != SecondView::none;
    if (halved != (sandbox.camera.size != sandbox.canvas)) {
        sandbox.camera.size = sandbox.canvas * Vec2{halved ? 0.5 : 1, 1};
        fit(sandbox);
    }
}

void look(Sandbox& sandbox, const command::Looking& command) {
    std::visit(Overloaded{
                   [&](const command::Resize& resize) {
                       const Vec2 share = sandbox.camera.size / sandbox.canvas;
                       sandbox.canvas = glm::max(resize.size, Vec2{1});
                       sandbox.camera.size = share * sandbox.canvas;
                       reframe(sandbox);
                   },
                   [&](const command::Zoom& zoom) {
                       sandbox.camera = zoomed(sandbox.camera, zoom.at, zoom.factor);
                       sandbox.framed.reset();
                   },
                   [&](const command::Pan& pan) {
                       sandbox.camera.center += pan.by / sandbox.camera.zoom;
                       sandbox.framed.reset();
                   },
                   [&](const command::Fit&) { fit(sandbox); },
                   [&](const command::Show& show) { sandbox.overlays.*show.overlay = show.on; },
                   [&](const command::SetTheme& set) { sandbox.preferences.theme = set.theme; },
                   [&](const command::ScaleInterface& set) {
                       sandbox.preferences.scale =
                           std::clamp(set.scale, least_interface_scale, most_interface_scale);
                   },
                   [&](const command::SetSnap& set) { sandbox.preferences.snap = set.on; },
                   [&](const command::Present& set) { sandbox.presenting = set.on; },
                   [&](const command::ShowAllControls&) { sandbox.controls.reset(); },
                   [&](const command::Tell& tell) {
                       (tell.is_error ? sandbox.notice : sandbox.news) = tell.words;
                       sandbox.news_left = tell.is_error ? 0 : 4;
                   },
                   [&](const command::Dismiss&) { sandbox.notice.clear(); },
               },
               command);
}

} // namespace hitbox
