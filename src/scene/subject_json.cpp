#include "scene/subject_json.hpp"

#include "base/strings.hpp"
#include "scene/parts.hpp"

namespace hitbox {
namespace {

constexpr std::size_t last_step = std::numeric_limits<std::size_t>::max();
constexpr auto role_words = std::to_array<std::string_view>({"b", "a"});

std::array<BodyId, 2> read_two_bodies(const Field& field, std::size_t bodies) {
    const std::vector<Field> both = read_list(field);
    const auto index = [&](std::size_t i) {
        return read_whole_number(both[i], static_cast<double>(bodies - 1));
    };
    if (bodies < 2 || both.size() != 2 || index(0) == index(1)) {
        refuse(field,
               "this must name two different bodies of the scene; write their indices, such as [0, 2]");
    }
    return {index(0), index(1)};
}

} // namespace

Subject read_subject(const Field& field, std::size_t bodies) {
    allow_keys(field, {"pair", "select", "keep_pair", "algorithm", "step", "axis_angle", "iterations",
                       "warm_start", "mistake"});
    Subject subject;
    read_with(field, "pair", subject.pair, read_two_bodies, bodies);
    read_optional(field, "select", subject.selects_a, role_words);
    read_optional(field, "keep_pair", subject.keeps_pair);
    read_optional(field, "algorithm", subject.algorithm, algorithm_words);
    if (const auto step = find_key(field, "step")) {
        const auto* word = step->as<std::string>();
        subject.step =
            word != nullptr && same_word(*word, "last") ? last_step : read_whole_number(*step, 1e9);
    }
    if (const auto angle = find_key(field, "axis_angle")) {
        subject.axis_angle = read_number(*angle, coordinate_range);
    }
    if (const auto iterations = find_key(field, "iterations")) {
        subject.iterations = static_cast<int>(read_number(*iterations, {1, limit::explained_iterations}));
    }
    read_optional(field, "warm_start", subject.warm_start);
    read_optional(field, "mistake", subject.mistake, mistake_words);
    return subject;
}

std::string subject_json(const Subject& subject) {
    ObjectWriter members;
    if (subject.pair) {
        members.add_json("pair", fmt::format("[{}]", fmt::join(*subject.pair, ", ")));
    }
    members.add_unless("select", word_for(subject.selects_a, role_words), role_words.front());
    members.add_if("keep_pair", subject.keeps_pair);
    if (subject.algorithm) {
        members.add("algorithm", algorithm_words.at(*subject.algorithm));
    }
    if (subject.step > 0) {
        members.add_json("step", subject.step == last_step ? R"("last")" : fmt::to_string(subject.step));
    }
    members.add_given("axis_angle", subject.axis_angle);
    members.add_given("iterations", subject.iterations);
    members.add_if("warm_start", subject.warm_start);
    if (subject.mistake) {
        members.add("mistake", mistake_words.at(*subject.mistake));
    }
    return members.on_one_line();
}

} // namespace hitbox
