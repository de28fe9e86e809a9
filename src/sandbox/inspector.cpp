#include "sandbox/inspector.hpp"

#include "base/errors.hpp"
#include "explain/game/last_move.hpp"
#include "sandbox/job.hpp"

namespace hitbox {

std::vector<Tab> offered_tabs(const Sandbox& sandbox) {
    std::vector<Tab> tabs{Tab::why, Tab::steps, Tab::response, Tab::mistakes, Tab::cure, Tab::code};
    // Why is also where the inspector rests when there is nothing to show, so being open does not offer it.
    std::erase_if(tabs, [&](Tab tab) {
        return !shows(sandbox, tab) && (tab == Tab::why || tab != sandbox.inspector().tab);
    });
    return tabs;
}

std::optional<BodyId> body_to_fit(const Sandbox& sandbox) {
    for (const std::optional<BodyId> id :
         {sandbox.selection().selected, sandbox.choice().a, sandbox.choice().b}) {
        if (id && sandbox.scene().bodies[*id].sprite && !sandbox.scene().bodies[*id].sprite->hull.empty()) {
            return id;
        }
    }
    return std::nullopt;
}

std::string exported_colliders(const Sandbox& sandbox, const std::optional<std::filesystem::path>& file) {
    if (!sandbox.selection().selected || !sandbox.selected_entry().sprite) {
        throw InputError("First click a body that has a picture.");
    }
    const auto [format, scope] = sandbox.inspector().collider_export;
    const FrameTable& table = sandbox.frames();
    if (!table.fault.empty() && scope != FrameScope::this_frame) {
        throw InputError(table.fault);
    }
    return export_colliders(format, table.sheet, colliders_in(scope, table, sandbox.selected_entry()),
                            file ? image_name_from(*file, table.sheet) : table.sheet.image->file.filename());
}

std::optional<BodyPair> held_pair(const Sandbox& sandbox) {
    const Playback& playback = sandbox.playback();
    const std::size_t count = playback.events_so_far();
    if (!playback.is_holding() || count == 0) {
        return std::nullopt;
    }
    const Event& event = playback.log().events()[count - 1].item;
    return BodyPair{event.a, event.b};
}

SecondView second_view(const Sandbox& sandbox) {
    const Inspector& inspector = sandbox.inspector();
    if (inspector.fits && body_to_fit(sandbox)) {
        return SecondView::fits;
    }
    if (sandbox.selection().selected && sandbox.selection().tool == Tool::collider) {
        const std::shared_ptr<const Sprite>& sprite = sandbox.selected_entry().sprite;
        const bool has_frames = sprite && sprite->cutout.frame && sandbox.units() == Units::pixels;
        return has_frames ? SecondView::frames : SecondView::none;
    }
    if (!pair_of(sandbox.choice())) {
        return SecondView::none;
    }
    if (inspector.tab == Tab::response && sandbox.view().overlays.close_up) {
        return SecondView::impact;
    }
    return needs_difference(inspector) || inspector.difference ? SecondView::difference : SecondView::none;
}

std::optional<OpenStep> open_step(const Sandbox& sandbox) {
    const Inspector& inspector = sandbox.inspector();
    const bool in_game = job_of(sandbox) == Job::game; // A player needs no second body to move.
    if (inspector.tab != Tab::steps || !(sandbox.snapshot().pair || in_game) ||
        sandbox.selection().tool == Tool::collider) {
        return std::nullopt;
    }
    OpenStep open{in_game ? move_steps(sandbox.snapshot())
                          : walk_through(sandbox.snapshot(), inspector.algorithm, inspector.axis_angle,
                                         inspector.impulse_switches)};
    open.index = std::min(inspector.step, open.last());
    return open;
}

Explanation explain_why(const Sandbox& sandbox) {
    const Snapshot& snapshot = sandbox.snapshot();
    if (job_of(sandbox) != Job::game) {
        return snapshot.pair ? why(snapshot) : Explanation{};
    }
    const BodyId player = *player_of(snapshot);
    for (std::size_t i = sandbox.playback().events_so_far(); i-- > 0;) {
        const Event& event = sandbox.playback().log().events()[i].item;
        if (event.type == Event::Type::begin && (event.a == player || event.b == player) &&
            !is_wall(event.b) && snapshot.world.bodies[event.a == player ? event.b : event.a].is_sensor) {
            return why_it_moved(snapshot, player, &event);
        }
    }
    return why_it_moved(snapshot, player, nullptr);
}

std::optional<InspectedHit> last_hit(const Sandbox& sandbox) {
    const std::deque<LogEntry<Impact>>& log = sandbox.playback().log().impacts();
    for (std::size_t i = sandbox.playback().impacts_so_far(); i-- > 0;) {
        if (const auto& [step, impact] = log[i]; is_chosen(sandbox.choice(), impact.pair)) {
            std::vector<Impact> of_step;
            for (std::size_t k = count_before(log, step); k < log.size() && log[k].step == step; ++k) {
                of_step.push_back(log[k].item);
            }
            return inspect_hit(impact, of_step, sandbox.playback().history().whole_before(step),
                               sandbox.choice());
        }
    }
    return std::nullopt;
}

std::optional<InspectedHit> last_wall_hit(const Sandbox& sandbox) {
    const Playback& playback = sandbox.playback();
    for (std::size_t i = playback.impacts_so_far(); i-- > 0;) {
        if (const Impact& impact = playback.log().impacts()[i].item;
            is_wall(impact.pair.b) && ink_of(sandbox.choice(), impact.pair.a) != Ink::other) {
            return inspect_wall_hit(impact, playback.world());
        }
    }
    return std::nullopt;
}

bool shows_wall_hit(const Sandbox& sandbox) {
    return sandbox.inspector().by_momentum && last_wall_hit(sandbox) &&
           (sandbox.inspector().of_wall || !sandbox.snapshot().pair || !inspected_hit(sandbox));
}

bool is_previewing(const Sandbox& sandbox) { return sandbox.inspector().preview || !last_hit(sandbox); }

std::optional<InspectedHit> inspected_hit(const Sandbox& sandbox) {
    return is_previewing(sandbox) ? sandbox.next_hit() : last_hit(sandbox);
}

Explanation explain_response(const Sandbox& sandbox) {
    if (shows_wall_hit(sandbox)) {
        const InspectedHit hit = *last_wall_hit(sandbox);
        const Ink ink = ink_of(sandbox.choice(), hit.impact.pair.a);
        MomentumExchange exchange = exchange_in(hit, Observer::ground);
        exchange.names = {{{ink == Ink::a ? "A" : "B", ink}, {"Wall", Ink::muted}}};
        return explain_momentum(exchange);
    }
    const std::optional<InspectedHit> hit = inspected_hit(sandbox);
    if (!hit) {
        return {};
    }
    return sandbox.inspector().by_momentum ? explain_momentum(exchange_in(*hit, sandbox.inspector().observer))
                                           : explain_impact(*hit, sandbox.snapshot().appearances);
}

const QuestionFigure* shown_figure(const Sandbox& sandbox) {
    const QuestionFigure* figure = sandbox.document().is_lesson ? sandbox.view().figure.get() : nullptr;
    const World& world = sandbox.snapshot().world;
    const bool holds = figure != nullptr && figure->world.steps == world.steps &&
                       figure->world.bodies == world.bodies &&
                       figure->observer == sandbox.inspector().observer;
    return holds ? figure : nullptr;
}

std::optional<RigidState> watched_center(const Sandbox& sandbox) {
    return sandbox.inspector().observer == Observer::center_of_mass ? center_of_pair(sandbox.snapshot())
                                                                    : std::nullopt;
}

Verdict verdict_of_pixels(const Sandbox& sandbox) {
    const Snapshot& snapshot = sandbox.snapshot();
    if (!snapshot.pair || snapshot.pair->either_is(ShapeType::tiles)) {
        return Verdict::agree;
    }
    SceneBody a = sandbox.scene().bodies[*snapshot.choice.a];
    SceneBody b = sandbox.scene().bodies[*snapshot.choice.b];
    a.body = snapshot.world.bodies[*snapshot.choice.a]; // The timeline may be before a change of shape.
    b.body = snapshot.world.bodies[*snapshot.choice.b];
    const bool hit = intersects(snapshot.pair->contact);
    if (pixel_perfect_hit(a, pose_of(a.body), b, pose_of(b.body)).value_or(hit) == hit) {
        return Verdict::agree;
    }
    return hit ? Verdict::false_hit : Verdict::missed_hit;
}

} // namespace hitbox
