#include "scene/answers_json.hpp"

#include "physics/game/player.hpp"
#include "physics/simulation.hpp"
#include "scene/limits.hpp"
#include "scene/object_writer.hpp"

namespace hitbox {
namespace {

constexpr int most_steps_saved = 18'000;
constexpr Range any_number = either_way(infinity);

Rect read_rect(const Field& field) {
    const std::vector<double> numbers =
        read_numbers(field, std::to_array<std::string_view>({"x", "y", "w", "h"}), any_number);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::string rect_json(const Rect& rect) {
    return list_json(std::array{rect.x, rect.y, rect.w, rect.h}, [](double value) { return to_json(value); });
}

} // namespace

MoveAnswers read_answers(const Field& field) {
    allow_keys(field, std::to_array<std::string_view>({"integers", "moves"}));
    MoveAnswers answers;
    read_optional(field, "integers", answers.integers);
    for (const Field& entry : read_list(need_key(field, "moves", "[]"))) {
        allow_keys(entry, std::to_array<std::string_view>({"box", "wish", "solids", "to"}));
        const Vec2 wish = read_pair(need_key(entry, "wish", "[3, 0]"), any_number);
        BoxMove move{read_rect(need_key(entry, "box", "[0, 0, 20, 30]")), wish.x, wish.y};
        std::ranges::transform(read_list(need_key(entry, "solids", "[]")), std::back_inserter(move.solids),
                               read_rect);
        answers.corners[move] = read_pair(need_key(entry, "to", "[3, 0]"), either_way(limit::coordinate));
    }
    return answers;
}

std::string answers_json(const MoveAnswers& answers) {
    const auto move_json = [](const std::pair<const BoxMove, Vec2>& answer) {
        ObjectWriter members;
        members.add_json("box", rect_json(answer.first.box));
        members.add("wish", answer.first.wish());
        members.add_json("solids", list_json(answer.first.solids, rect_json));
        members.add("to", answer.second);
        return members.on_one_line();
    };
    ObjectWriter members;
    members.add_if("integers", answers.integers);
    members.add_json("moves", list_json(answers.corners, move_json, 4));
    return members.on_one_line();
}

MoveAnswers answers_in_use(const Scene& scene) {
    if (!scene.answers) {
        return {};
    }
    MoveAnswers used{scene.answers->integers};
    Simulation simulation(make_world(scene));
    for (int step = 0; step < most_steps_saved && used.corners.size() < scene.answers->corners.size();
         ++step) {
        std::vector<TracedMove> moves;
        simulation.step(&moves);
        std::erase_if(moves, [](const TracedMove& move) { return !has_own_mover(move.body); });
        if (moves.empty() || std::ranges::any_of(moves, &TracedMove::is_unanswered)) {
            break;
        }
        for (const TracedMove& move : moves) {
            used.corners.insert(*scene.answers->corners.find(move.boxes.move));
        }
    }
    return used;
}

} // namespace hitbox
