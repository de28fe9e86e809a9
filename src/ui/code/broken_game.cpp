// "My game is broken…": each symptom in a student's words, and a scene in which it can be played.
#include "ui/panels.hpp"

namespace hitbox {
namespace {

/// Opens a built-in scene, and then sends `next`.
void bug_item(Ui& ui, const char* words, const char* scene, std::vector<Command> next = {}) {
    menu_item(ui, words, LeaveFor{command::Open{ui.sandbox.assets() / scene}, std::move(next)});
}

/// The Mistakes tab has the wrong code beside the right, and the Cure tab the whole of the right.
void mistake_item(Ui& ui, const char* words, Mistake mistake, Cure cure) {
    menu_item(ui, words, LeaveFor{command::ShowMistake{mistake}, {command::ChooseCure{cure}}});
}

} // namespace

void broken_game_items(Ui& ui) {
    heading(ui, "My player");
    bug_item(ui, "I stick to walls", "bugs/sticks.json");
    bug_item(ui, "I catch on a flat floor, or my jump stops dead", "bugs/seams.json");
    bug_item(ui, "I stop before I reach the wall", "bugs/stops-short.json");
    bug_item(ui, "I end up inside a wall", "bugs/inside.json");
    bug_item(ui, "I am thrown off a ledge", "bugs/thrown.json");
    bug_item(ui, "I fall through the floor", "bugs/passes-through.json");
    heading(ui, "Everything else");
    mistake_item(ui, "Hits come beside the sprite", Mistake::corner_for_center, Cure::box_overlap);
    mistake_item(ui, "Balls hit before they touch", Mistake::diameters_for_radii, Cure::circle_overlap);
    mistake_item(ui, "Hits are wrong once something turns", Mistake::box_not_resized, Cure::sat);
    mistake_item(ui, "Things are pulled into each other", Mistake::flipped_vector, Cure::penetration);
    mistake_item(ui, "Balls cling together and shake", Mistake::no_approach_check, Cure::bounce);
    bug_item(ui, "My bullet goes through the wall", "scenes/07-bullet.json",
             {command::ChooseCure{Cure::swept_box}, command::ShowTab{Tab::cure}});
    heading(ui, "Find the bug in my own code");
    const std::vector<Command> invite{command::Play{false}, command::ShowTab{Tab::code}};
    bug_item(ui, "How my player moves…", "bugs/mine.json", invite);
    bug_item(ui, "My test for a hit…", "scenes/01-two-jets.json", invite);
    bug_item(ui, "My bounce…", "scenes/03-two-circles.json", invite);
}

} // namespace hitbox
