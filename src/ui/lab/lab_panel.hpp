// The panel of a scene in metres: the masses and velocities of A and B, and what their collision conserves.
#pragma once

#include "ui/widgets.hpp"

namespace hitbox {

/// Goes back to the start, and makes the change there.
void set_up(Ui& ui, Command change);

void lab_controls(Ui& ui);
void lab_results(Ui& ui);
void lab_add_items(Ui& ui);

/// The items of + Add that make joints.
void joint_add_items(Ui& ui);
/// What the panel has in place of its controls while a joint is selected.
void joint_panel(Ui& ui);
/// Bounce, Soft, Stick or Burst, and the numbers that go with that choice.
void meeting_rows(Ui& ui);

// The Response tab shares these with the lab.
inline constexpr Option momentum_account{"Momentum",
                                         "A table of momentum and energy, before and after the collision"};
inline constexpr Option impulse_account{"Impulse", "How the push between A and B is worked out"};
/// The slider for the elasticity of both A and B. Returns the new value if the user changed it.
[[nodiscard]] std::optional<double> pair_elasticity_row(Ui& ui);
void observer_row(Ui& ui);
/// The account of the inspected collision, or else why there is none.
void collision_account(Ui& ui);

} // namespace hitbox
