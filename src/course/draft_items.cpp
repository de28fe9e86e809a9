#include "course/draft_items.hpp"

#include "base/strings.hpp"
#include "scene/json_edit.hpp"
#include "scene/json_field.hpp"

#include <cmath>
#include <sstream>

namespace hitbox {
namespace {

/// Each choice is its text, or an object if it is the right one.
Json::List choices_in(const QuestionFields& question) {
    Json::List choices;
    std::istringstream lines(question.choices);
    for (std::string line; std::getline(lines, line);) {
        const bool starred = trimmed(line).starts_with('*');
        if (const std::string text(trimmed(trimmed(line).substr(starred ? 1 : 0))); !text.empty()) {
            Json& choice = choices.emplace_back(Json{text});
            if (starred) {
                choice = parse_json(R"({"text": )" + to_json(text) + R"(, "right": true})", "");
            }
        }
    }
    return choices;
}

/// Whether the item is new, or the teacher has changed any of these fields.
template <class Fields>
bool has_changed(const DraftItem<Fields>& item, auto... fields) {
    return !item.as_opened || (... || (item.fields.*fields != (*item.as_opened).*fields));
}

void set_text(Json& object, std::string_view key, const std::string& text) {
    text.empty() ? remove_members(object, {key}) : set_member(object, key, {text});
}

void set_answer(Json& json, const QuestionFields& question, Units units) {
    remove_members(json, {"ask", "of", "choices", "answer", "unit"});
    if (question.source == AnswerSource::measure) {
        set_text(json, "ask", question.ask);
    } else if (question.source == AnswerSource::choices) {
        set_member(json, "choices", {choices_in(question)});
    } else {
        set_member(json, "answer", {question.number});
        set_text(json, "unit", std::string(trimmed(unit_of(question.dimension, units))));
    }
}

} // namespace

std::string written_text(const Json& object, std::string_view key) {
    const auto field = find_key({.json = &object}, key);
    return field ? read_text(*field) : "";
}

DraftQuestion draft_of(const Question& question, const Json& written) {
    QuestionFields fields{.text = written_text(written, "text"),
                          .seconds = question.seconds,
                          .tolerance = question.tolerance,
                          .because = written_text(written, "because")};
    const Field field{.json = &written};
    if (const auto choices = find_key(field, "choices")) {
        fields.source = AnswerSource::choices;
        for (const Field& choice : read_list(*choices)) {
            const bool is_plain = !std::holds_alternative<Json::Members>(choice.json->value);
            const auto right = is_plain ? std::nullopt : find_key(choice, "right");
            const bool is_starred = !is_plain && (find_key(choice, "when") || (right && read_flag(*right)));
            fields.choices += (is_starred ? "* " : "") +
                              (is_plain ? read_text(choice) : written_text(*choice.json, "text")) + "\n";
        }
    } else if (question.own_answer) {
        fields.source = AnswerSource::number;
        fields.number = *question.own_answer;
        fields.dimension = question.answer.dimension;
    } else {
        fields.ask = question.answer.name;
    }
    return {fields, fields, json_text(written)};
}

DraftTask draft_of(const Task& task, const Json& written) {
    TaskFields fields{written_text(written, "text"), written_text(written, "hint"), ""};
    if (const auto& [measure, ranges] = task.when.front(); task.when.size() == 1 && ranges.size() == 1 &&
                                                           measure->words.empty() &&
                                                           std::isfinite(ranges[0].max - ranges[0].min)) {
        fields.measure = measure->name;
        fields.range = {ranges[0].min, ranges[0].max};
    }
    return {fields, fields, json_text(written)};
}

std::string fault_in(const DraftQuestion& question) {
    if (question.fields.source != AnswerSource::choices ||
        !has_changed(question, &QuestionFields::source, &QuestionFields::choices)) {
        return "";
    }
    const Json::List choices = choices_in(question.fields);
    const auto is_right = [](const Json& choice) {
        return std::holds_alternative<Json::Members>(choice.value);
    };
    return choices.size() < 2 || std::ranges::count_if(choices, is_right) != 1
               ? "Write two or more choices, one on each line, with a * before the right one."
               : "";
}

std::string fault_in(const DraftTask& task) {
    return task.fields.range.x > task.fields.range.y ? "Put the smaller number first." : "";
}

Json json_of(const DraftQuestion& question, Units units) {
    using Fields = QuestionFields;
    const Fields& fields = question.fields;
    Json json = parse_json(question.json, "");
    set_text(json, "text", fields.text);
    if (has_changed(question, &Fields::seconds)) {
        const Json* old = find_member(json, "set");
        Json set = old != nullptr && std::holds_alternative<Json::Members>(old->value)
                       ? *old
                       : Json{Json::Members{}};
        set_member(set, "seconds", {fields.seconds});
        set_member(json, "set", std::move(set));
    }
    if (has_changed(question, &Fields::source, &Fields::ask, &Fields::choices, &Fields::number,
                    &Fields::dimension)) {
        set_answer(json, fields, units);
    }
    if (fields.tolerance != question.as_opened.value_or(Fields{}).tolerance) {
        set_member(json, "tolerance", {fields.tolerance});
    }
    set_text(json, "because", fields.because);
    return json;
}

Json json_of(const DraftTask& task) {
    Json json = parse_json(task.json, "");
    set_text(json, "text", task.fields.text);
    set_text(json, "hint", task.fields.hint);
    if (has_changed(task, &TaskFields::measure, &TaskFields::range) && !task.fields.measure.empty()) {
        const Json range{Json::Members{{"min", {task.fields.range.x}}, {"max", {task.fields.range.y}}}};
        set_member(json, "when", {Json::Members{{task.fields.measure, range}}});
    }
    return json;
}

} // namespace hitbox
