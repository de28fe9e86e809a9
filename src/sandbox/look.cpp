#include "sandbox/sandbox.hpp"

namespace hitbox {
namespace {

Bounds everything(const Moment& moment) {
    Bounds all = moment.world.settings.walls.value_or(Bounds{});
    for (BodyId id = 0; id < moment.looks.size(); ++id) {
        Bounds extent = extent_of(moment, id);
        if (const Body& body = moment.world.bodies[id];
            body.motion.spin != 0 && !body.is_static && !moment.world.settings.walls) {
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
        const double margin = sandbox.scene.settings.walls ? 52 : 112;
        sandbox.camera = framing(sandbox.camera.size, *sandbox.framed, margin);
    }
}

} // namespace

void look(Sandbox& sandbox, const command::Looking& command) {
    std::visit(Overloaded{
                   [&](const command::Resize& resize) {
                       sandbox.camera.size = glm::max(resize.size, Vec2{1});
                       reframe(sandbox);
                   },
                   [&](const command::Zoom& zoom) {
                       sandbox.camera = zoomed(sandbox.camera, zoom.at, zoom.factor);
                       sandbox.framed.reset();
                   },
                   [&](const command::Fit&) {
                       sandbox.framed = everything(sandbox.moment);
                       reframe(sandbox);
                   },
                   [&](const command::Show& show) { sandbox.overlays.*show.overlay = show.on; },
                   [&](const command::SetTheme& set) { sandbox.theme = set.theme; },
                   [&](const command::Dismiss&) { sandbox.notice.clear(); },
               },
               command);
}

} // namespace hitbox
