// `hitbox query` reads a pair of bodies from each line, and writes a line on how they lie to each other.
// It sends each answer before it reads the next line, so that a program can hold a conversation with it.
#include "app/subcommand.hpp"

#include "base/unicode.hpp"
#include "collision/contact.hpp"
#include "scene/json.hpp"
#include "scene/limits.hpp"
#include "scene/read.hpp"

#include <fmt/ranges.h>

#include <sstream>
#include <utility>

namespace hitbox {
namespace {

/// Splits a stream at \n, \r\n or \r, never waiting for more than the line that it returns.
class LineReader {
public:
    LineReader(std::istream& in, std::string file) : source_(in.rdbuf()), file_(std::move(file)) {}

    /// The number of the last line read, counted from 1.
    [[nodiscard]] std::size_t number() const { return number_; }

    std::optional<std::string> next() {
        std::string line;
        for (int c = source_->sbumpc(); c != EOF; c = source_->sbumpc()) {
            const bool follows_return = std::exchange(after_return_, c == '\r');
            if (c == '\n' && follows_return) {
                continue;
            }
            if (c == '\n' || c == '\r') {
                ++number_;
                return line;
            }
            append(line, c);
            if (number_ == 0 && line.size() == 2 && source_ != &converted_ && is_utf16(line)) {
                convert_the_rest(std::exchange(line, {}));
            }
        }
        ++number_;
        return line.empty() ? std::nullopt : std::optional(line);
    }

private:
    void append(std::string& text, int c) const {
        if (text.size() == limit::file_bytes) {
            throw InputError(
                fmt::format("{}, line {}: longer than the limit of {} MB; put one pair on each line", file_,
                            number_ + 1, limit::file_megabytes));
        }
        text += static_cast<char>(c);
    }

    /// PowerShell's `>` writes UTF-16, whose bytes cannot be split into lines as they are.
    void convert_the_rest(std::string bytes) {
        for (int c = source_->sbumpc(); c != EOF; c = source_->sbumpc()) {
            append(bytes, c);
        }
        converted_.str(to_utf8(bytes));
        source_ = &converted_;
    }

    std::streambuf* source_;
    std::stringbuf converted_;
    std::string file_;
    std::size_t number_ = 0;
    bool after_return_ = false;
};

/// For each of a point set's probes, whether it hits the other shape.
std::string probe_hits(const Collider& probes, const Collider& other) {
    std::vector<std::string_view> hits;
    for (std::size_t probe = 0; probe < probes.core_count(); ++probe) {
        hits.emplace_back(core_distance(probes, probe, other) <= 0 ? "true" : "false");
    }
    return fmt::format("[{}]", fmt::join(hits, ", "));
}

std::string answer(const QueryPair& question) {
    const Collider a(question.a.body.shape, pose_of(question.a.body));
    const Collider b(question.b.body.shape, pose_of(question.b.body));
    const Contact contact = collide(a, b);
    std::vector<Vec2> points;
    for (const ContactPoint& point : contact.points) {
        points.push_back(point.position);
    }
    std::string text = fmt::format(R"({{"intersects": {}, "distance": {}, "normal": {}, "penetration": {}, )"
                                   R"("nearest": {{"a": {}, "b": {}}}, "contacts": {})",
                                   intersects(contact), to_json(contact.distance), to_json(contact.normal),
                                   to_json(penetration(contact)), to_json(contact.on_a),
                                   to_json(contact.on_b), to_json(points));
    if (!contact.shortest) {
        text += R"(, "shortest": false)";
    }
    std::vector<std::string> probes;
    if (a.type() == ShapeType::points) {
        probes.push_back(R"("a": )" + probe_hits(a, b));
    }
    if (b.type() == ShapeType::points) {
        probes.push_back(R"("b": )" + probe_hits(b, a));
    }
    if (!probes.empty()) {
        text += fmt::format(R"(, "probes": {{{}}})", fmt::join(probes, ", "));
    }
    return text + "}";
}

bool asks_nothing(std::string_view line) {
    const std::string text = to_utf8(line);
    return trimmed(text).empty() || trimmed(text).starts_with("//");
}

/// A bad line is answered with {"error"}; if there were any, `InputError` is thrown at the end.
/// `origin` names the input in messages, and sprites are looked up beside it.
void run_query(std::istream& in, const std::filesystem::path& origin, std::ostream& out) {
    SpriteLibrary sprites = built_in_sprites();
    LineReader lines(in, origin.string());
    std::string first_error;
    std::size_t errors = 0;
    for (std::optional<std::string> line; out && (line = lines.next());) {
        if (asks_nothing(*line)) {
            continue;
        }
        try {
            out << answer(parse_query_pair(*line, origin, lines.number(), sprites));
        } catch (const InputError& error) {
            out << R"({"error": )" << to_json(error.what()) << '}';
            if (errors++ == 0) {
                first_error = error.what();
            }
        }
        out << '\n' << std::flush;
    }
    if (errors > 0) {
        throw InputError(
            errors == 1
                ? first_error
                : fmt::format("{}\nThat is the first of {} bad lines. Each line must hold one whole pair.",
                              first_error, errors));
    }
}

} // namespace

void set_up_query(CLI::App& command, Invocation& call) {
    const auto path = std::make_shared<std::string>();
    command.add_option("FILE", *path, R"(Lines of {"a": BODY, "b": BODY}; - for standard input)")->required();
    command.footer(R"(Example:
  hitbox query - <<END
  {"a": {"shape": {"type": "circle", "radius": 30}, "position": [0, 0]}, "b": {"shape": {"type": "point"}, "position": [20, 0]}}
  END)");
    command.callback([path, &call] {
        if (*path == "-") {
            run_query(call.in, "standard input", call.out);
        } else {
            std::ifstream file = open_file(*path);
            run_query(file, *path, call.out);
        }
    });
}

} // namespace hitbox
