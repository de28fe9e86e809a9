#include "sandbox/job.hpp"

namespace hitbox {
namespace {

bool is_among(Control control, std::initializer_list<Control> controls) {
    return std::ranges::count(controls, control) > 0;
}

bool job_has(Job job, Control control) {
    using enum Control;
    if (job == Job::lab) {
        return !is_among(control, {response, stepper, fits, mover, rules, why, steps, mistakes, cure, code});
    }
    return job == Job::shapes || !is_among(control, {response, impulse, mistakes});
}

Control control_of(Tab tab) {
    constexpr std::array controls{Control::why,      Control::steps, Control::impulse,
                                  Control::mistakes, Control::cure,  Control::code};
    return controls.at(static_cast<std::size_t>(tab));
}

/// The last two tabs stay out of the way until there is a use for them.
bool has_use(const Sandbox& sandbox, Control control) {
    if (control == Control::cure) {
        return job_of(sandbox) == Job::game || sandbox.code().is_on || sandbox.inspector().cure;
    }
    return control != Control::code || sandbox.code().is_on || sandbox.inspector().tab == Tab::code ||
           (job_of(sandbox) == Job::game &&
            std::ranges::any_of(sandbox.playback().world().bodies, has_own_mover));
}

} // namespace

Job job_of(const Sandbox& sandbox) {
    const Job by_units = sandbox.units() == Units::metres ? Job::lab : Job::shapes;
    const Job by_contents = sandbox.playback().has_player() ? Job::game : by_units;
    // The Game panel needs a player, who may have been deleted since it was chosen.
    const Job chosen = sandbox.view().job.value_or(by_contents);
    return chosen == Job::game ? by_contents : chosen;
}

bool job_has_all_in_use(const Sandbox& sandbox) {
    const auto has = [job = job_of(sandbox)](Control control) { return job_has(job, control); };
    const std::optional<std::set<Control>>& listed = sandbox.view().controls;
    // Why is also where the inspector rests when no tab has been asked for.
    const Tab tab = sandbox.inspector().tab;
    if (job_of(sandbox) == Job::game && tab == Tab::steps &&
        sandbox.inspector().algorithm != Algorithm::move) {
        return false;
    }
    return (tab == Tab::why || has(control_of(tab))) && (!listed || std::ranges::all_of(*listed, has));
}

bool shows(const Sandbox& sandbox, Control control) {
    using enum Control;
    // These could take a cart off its track.
    if (sandbox.scene().is_track && is_among(control, {response, editor, shape, size, angle, fits, rules})) {
        return false;
    }
    const std::optional<std::set<Control>>& listed = sandbox.view().controls;
    if (!listed) {
        return job_has(job_of(sandbox), control) && has_use(sandbox, control);
    }
    // The editor has the button that compares shapes among its own.
    return listed->contains(control) || (control == fits && listed->contains(editor));
}

bool shows(const Sandbox& sandbox, Tab tab) { return shows(sandbox, control_of(tab)); }

} // namespace hitbox
