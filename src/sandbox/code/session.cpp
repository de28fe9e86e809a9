#include "sandbox/code/session.hpp"

#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "sandbox/code/own_code.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

using check::TestSet;

/// On a desktop, a frame waits this long for answers, so that it can show them at once.
constexpr std::chrono::milliseconds patience_of_frame{8};
/// Seconds. A function that has answered under one convention is given only so long under the next.
constexpr double brief_patience = 1;
constexpr std::size_t most_printed_bytes = 2000;

/// A lesson has its own test. Elsewhere a file with a mover is there for that, whatever else it holds.
TestType test_for(const Sandbox& sandbox, std::span<const check::Function> functions) {
    const TestType usual = usual_test(sandbox);
    if (usual == TestType::move || sandbox.document().is_lesson || !sandbox.code().function.empty()) {
        return usual;
    }
    using enum TestType;
    return check::first_test_served(functions, {move, usual, overlap, bounce, sweep}).value_or(usual);
}

/// The conventions that a right function may follow. Of two that suit it equally, the later is taken.
std::vector<TestSet> conventions_to_try(TestSet set) {
    set.conventions = {.touching = check::Touching::either, .integers = set.type == TestType::move};
    std::vector sets{set};
    const auto vary = [&](bool matters, const auto& change) {
        for (std::size_t i = 0, count = sets.size(); matters && i < count; ++i) {
            sets.push_back(sets[i]);
            change(sets.back().conventions);
        }
    };
    const bool of_pair = set.type != TestType::move;
    vary(!of_pair, [](check::Conventions& own) { own.integers = false; });
    vary(of_pair && (check::has_angle(set.a) || check::has_angle(set.b)),
         [](check::Conventions& own) { own.radians = true; });
    vary(of_pair && (check::is_box(set.a) || check::is_box(set.b)),
         [](check::Conventions& own) { own.origin = check::Origin::corner; });
    return sets;
}

} // namespace

void CodeSession::open_level_for_mover(Sandbox& sandbox) {
    const LevelForMover level{{sandbox.assets() / "bugs" / "mine.json"},
                              {sandbox.code().file, sandbox.code().function}};
    if (has_unsaved_changes(sandbox)) {
        put_off_ = level;
        throw InputError("A mover needs a scene with a player. Save this scene or open another, and then run "
                         "your file again.");
    }
    perform_or_throw(sandbox, level.open);
    perform_or_throw(sandbox, level.run);
}

void CodeSession::serve(Sandbox& sandbox) {
    const OwnCode& code = sandbox.code();
    if (!code.is_on) {
        runner_.reset();
        return;
    }
    try {
        // The page's editor writes at every key, so there the file runs only when the user says so. On a
        // desktop, an editor may take the file away for a moment as it saves.
        std::error_code is_missing;
        const auto saved_at = std::filesystem::last_write_time(code.file, is_missing);
        if (code.runs != runs_ || (!in_browser && !is_missing && saved_at != saved_at_)) {
            saved_at_ = saved_at;
            start(sandbox);
        }
        exchange(sandbox);
    } catch (const std::runtime_error& error) {
        news_.error = error.what();
        news_.claim.reset();
        has_news_ = true;
    }
    if (runner_) {
        if (const std::string printed = to_utf8(runner_->take_printed()); !printed.empty()) {
            std::string& all = news_.printed += printed;
            all.erase(0, character_boundary(all, all.size() - std::min(all.size(), most_printed_bytes)));
            has_news_ = true;
        }
        // Other shapes may cure an error, but not one in the file's syntax, nor a runner that hangs.
        if (!news_.error.empty() && (runner_->is_busy() || !checked_)) {
            runner_.reset();
        }
    }
    if (std::exchange(has_news_, false) && code.runs == runs_) {
        perform(sandbox, command::TellOfCode{news_});
    }
}

void CodeSession::start(const Sandbox& sandbox) {
    runs_ = sandbox.code().runs;
    runner_.reset();
    functions_.clear();
    checked_.reset();
    best_ = {};
    news_ = {};
    has_news_ = true;
    runner_ = std::make_unique<check::LiveRunner>(sandbox.code().file);
    runner_->ask(std::array{std::string(check::request_for_functions)}, check::usual_timeout);
    then_ = [this](Sandbox& later, Replies replies) {
        functions_ = check::parse_functions(later.code().file, replies.front());
        std::ranges::transform(functions_, std::back_inserter(news_.functions), &check::Function::name);
    };
}

void CodeSession::exchange(Sandbox& sandbox) {
    const auto deadline = std::chrono::steady_clock::now() + patience_of_frame;
    while (runner_ && sandbox.code().runs == runs_) {
        if (!runner_->is_busy()) {
            ask_what_is_next(sandbox);
        }
        if (!runner_->is_busy()) {
            return;
        }
        const std::optional<std::vector<std::string>> replies = runner_->poll();
        if (!replies && runner_->is_hung()) {
            end_hung_runner(sandbox);
        } else if (replies) {
            std::exchange(then_, {})(sandbox, *replies);
        }
        if (std::chrono::steady_clock::now() > deadline || (in_browser && !replies)) {
            return;
        }
        if (!replies) {
            runner_->wait_briefly();
        }
    }
}

/// Code for whole numbers may well loop for ever on fractions. Whole numbers are therefore tried first.
void CodeSession::end_hung_runner(Sandbox& sandbox) {
    const std::filesystem::path& file = sandbox.code().file;
    if (news_.report || !best_.report) {
        throw InputError(fmt::format("{} gave no answer, and was stopped. Look for a loop that never ends.",
                                     file.filename().string()));
    }
    runner_.reset();
    runner_ = std::make_unique<check::LiveRunner>(file);
    check_next_convention(sandbox);
}

void CodeSession::ask(std::span<const check::TestCase> tests, Continuation then) {
    std::vector<std::string> requests;
    std::ranges::transform(tests, std::back_inserter(requests), [&](const check::TestCase& test) {
        return request_line(test, *program_.function);
    });
    runner_->ask(requests, best_.report && !news_.report ? brief_patience : check::usual_timeout);
    then_ = std::move(then);
}

Claim CodeSession::answer_in(std::string_view reply) const {
    const std::variant<Claim, check::ParseError> answer =
        check::read_answer(program_, reply, 0, checked_->type);
    if (const auto* error = std::get_if<check::ParseError>(&answer)) {
        throw InputError(error->reason);
    }
    return std::get<Claim>(answer);
}

void CodeSession::ask_what_is_next(Sandbox& sandbox) {
    TestSet wanted{.type = test_for(sandbox, functions_)};
    if (wanted.type != TestType::move) {
        const std::optional<check::TestCase> pair = case_of_pair(sandbox, wanted.type, {});
        wanted.a = pair ? pair->a.type : ShapeType::mask;
        wanted.b = pair ? pair->b.type : ShapeType::mask;
    }
    if (wanted != checked_) {
        begin_check(sandbox, wanted);
    } else if (news_.error.empty()) {
        wanted.type == TestType::move ? ask_for_move(sandbox) : ask_about_pair(sandbox);
    }
}

void CodeSession::begin_check(Sandbox& sandbox, const TestSet& set) {
    checked_ = set;
    asked_pair_.reset();
    first_error_.clear();
    news_ = {.functions = news_.functions};
    has_news_ = true;
    if (set.a == ShapeType::mask) {
        throw InputError(
            "Your function is asked about A and B. Choose two bodies whose shapes are convex, and "
            "neither masks nor tile maps.");
    }
    const OwnCode& code = sandbox.code();
    program_ = {.format = check::Format::plain,
                .function = check::choose_function(code.file, functions_,
                                                   code.function.empty() ? check::usual_function(set.type)
                                                                         : code.function,
                                                   set, "the Function menu")};
    news_.function = program_.function->name;
    if (set.type == TestType::move && !sandbox.playback().has_player()) {
        open_level_for_mover(sandbox);
        return;
    }
    to_check_ = conventions_to_try(set);
    best_ = {};
    check_next_convention(sandbox);
}

void CodeSession::check_next_convention(Sandbox& sandbox) {
    if (to_check_.empty()) {
        if (!best_.report) {
            throw InputError(first_error_);
        }
        std::ignore = runner_->take_printed(); // Thousands of test cases would bury what the live ones print.
        news_.printed.clear();
        news_.tested = best_.set;
        news_.report = best_.report;
        has_news_ = true;
        if (best_.set.type == TestType::move) {
            perform(sandbox, command::StartMine{best_.set.conventions.integers});
        }
        return;
    }
    const TestSet set = to_check_.front();
    to_check_.erase(to_check_.begin());
    const std::vector<check::TestCase> tests = check::generate_cases(set);
    if (tests.empty()) {
        throw InputError("A and B are too thin for this test. Make one of them a circle.");
    }
    ask(tests, [this, set, tests](Sandbox& later, Replies replies) {
        try {
            std::vector<Claim> claims;
            std::ranges::transform(replies.first(tests.size()), std::back_inserter(claims),
                                   [this](const std::string& reply) { return answer_in(reply); });
            auto report = std::make_shared<const check::Report>(check::report_on(tests, claims));
            if (!best_.report || count_faults(*report) <= count_faults(*best_.report)) {
                best_ = {set, std::move(report)};
            }
        } catch (const InputError& error) { // Another convention may still suit it.
            first_error_ = first_error_.empty() ? error.what() : first_error_;
        }
        check_next_convention(later);
    });
}

void CodeSession::ask_for_move(Sandbox& sandbox) {
    const BoxMove* move = sandbox.playback().unanswered();
    if (move == nullptr) {
        return;
    }
    if (sandbox.playback().world().answers != sandbox.code().answers) { // Undo has brought back older ones.
        perform(sandbox, command::StartMine{news_.tested.conventions.integers});
        return;
    }
    const check::TestCase test{
        .type = TestType::move, .conventions = news_.tested.conventions, .box_move = *move};
    ask({&test, 1}, [this, asked = *move](Sandbox& later, Replies replies) {
        perform(later, command::AnswerMove{asked, *answer_in(replies.front()).corner});
        perform(later, command::Tick{0}); // The run takes the steps that it has been kept from.
    });
}

void CodeSession::ask_about_pair(const Sandbox& sandbox) {
    std::optional<check::TestCase> test = case_of_pair(sandbox, checked_->type, news_.tested.conventions);
    // A game works out a bounce only for shapes that meet.
    if (test->type == TestType::bounce && !intersects(sandbox.snapshot().pair->contact)) {
        test.reset();
    }
    if (std::exchange(asked_pair_, test) == test) {
        return;
    }
    has_news_ = true;
    if (!test) {
        news_.claim.reset();
        return;
    }
    ask({&*test, 1}, [this, asked = *test](Sandbox&, Replies replies) {
        news_.claim = answer_in(replies.front());
        news_.is_claim_right = check::judge(asked, *news_.claim) == check::Fault::none;
        has_news_ = true;
    });
}

} // namespace hitbox
