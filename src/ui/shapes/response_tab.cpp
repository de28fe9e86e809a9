// The Response tab: one bounce of A and B, explained by its impulse or by its momentum and energy.
#include "explain/game/rules.hpp"
#include "explain/lab/momentum.hpp"
#include "physics/pair_rule.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// In a crowd, the hit that just happened is seldom the chosen pair's.
void offer_latest_pair(Ui& ui) {
    const Playback& playback = ui.sandbox.playback();
    std::size_t count = playback.impacts_so_far();
    while (count > 0 && is_wall(playback.log().impacts()[count - 1].item.pair.b)) {
        --count;
    }
    if (count > 0 && ui.sandbox.scene().bodies.size() > 2 &&
        button(ui, "Choose the pair that hit last", "Make the two bodies that bounced most recently A and B",
               {.width = share_of_line(1)})) {
        const BodyPair pair = playback.log().impacts()[count - 1].item.pair;
        ui.send(command::Select{pair.a});
        ui.send(command::Select{pair.b});
        ui.send(command::Preview{false});
    }
}

void last_or_next_hit(Ui& ui) {
    const bool previewing = is_previewing(ui.sandbox);
    const std::optional<InspectedHit> last = last_hit(ui.sandbox);
    const float width = share_of_line(2);
    const bool records = ui.sandbox.playback().records_impacts();
    const std::string label = last ? fmt::format("Hit at {:.2f} s", last->impact.time)
                                   : (records ? "No bounce yet" : "Not recorded");
    button(ui, "Last hit", "The latest bounce of A and B", command::Preview{false},
           {.width = width,
            .lit = !previewing,
            .ink = Ink::accent,
            .label = label,
            .enabled = last.has_value()});
    ImGui::SameLine();
    button(ui, "Preview the next", "The next bounce of A and B. Move a mass slider and watch it change.",
           command::Preview{true}, {width, previewing, Ink::accent});
    if (!records) {
        note(ui, fmt::format("Bounces are not recorded among more than {} moving bodies.",
                             most_bodies_with_impacts));
    }
}

} // namespace

std::optional<double> pair_elasticity_row(Ui& ui) {
    const char* tip =
        "How bouncy A and B are. At 1 their collision is elastic, and conserves kinetic energy. At 0 "
        "they do not rebound. Books also call it the coefficient of restitution, e.";
    const double now =
        surface_of(ui.sandbox.snapshot().world, *pair_of(ui.sandbox.selection().choice)).restitution;
    return slider_row(ui, {"Elasticity", "", tip, 0, 1, up_to(1)}, now);
}

void observer_row(Ui& ui) {
    const bool on = ui.sandbox.inspector().observer == Observer::center_of_mass;
    if (ui.sandbox.inspector().by_momentum && center_of_pair(ui.sandbox.snapshot())) {
        checkbox(ui, "Watch from the centre of mass", on,
                 "Move along with the balance point of A and B. From there, their total momentum is zero.",
                 command::SetObserver{on ? Observer::ground : Observer::center_of_mass});
    }
}

void collision_account(Ui& ui) {
    if (const Explanation explanation = explain_response(ui.sandbox); !explanation.empty()) {
        show_explanation(ui, explanation);
        if (is_previewing(ui.sandbox) && ui.sandbox.scene().settings.response != Response::bounce) {
            note(ui, ui.shows(Control::response)
                         ? "To see this happen, choose Bounce at the top of the window."
                         : "In this scene bodies do not bounce. View > Panel > Shapes can change that.");
        }
    } else if (const std::optional<Section> rule = note_on_rule(ui.sandbox.snapshot())) {
        show_explanation(ui, {*rule});
    } else {
        note(ui, "No collision of A and B is coming soon. Click one of them, and drag its handle "
                 "marked v toward the other.");
    }
    offer_latest_pair(ui);
}

void response_tab(Ui& ui) {
    const bool by_momentum = ui.sandbox.inspector().by_momentum;
    // A lesson keeps to the account that it opens.
    if (!ui.sandbox.view().controls) {
        ui.send_if<command::ShowMomentum>(
            choice_row(ui, std::array{impulse_account, momentum_account}, by_momentum, Ink::muted));
    }
    if (const std::optional<BodyId> id = ui.sandbox.selection().selected;
        id && ui.shows(Control::restitution)) {
        const Scope own = with_id(*id);
        by_momentum ? ui.send_if<command::SetElasticity>(pair_elasticity_row(ui)) : restitution_row(ui);
    }
    observer_row(ui);
    last_or_next_hit(ui);
    collision_account(ui);
}

} // namespace hitbox
