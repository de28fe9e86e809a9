// Runs a student's file for the window. It reads from the sandbox what is wanted, asks the file's runner, and
// sends what comes back as commands. Each time that the file is run or saved, it:
//
//   1. lists the file's functions, and takes the one that suits the scene;
//   2. checks that function under each convention that it may follow, and keeps the one that suits it best;
//   3. then asks it for each move of the player, or about A and B whenever they have changed.
#pragma once

#include "check/live_runner.hpp"
#include "sandbox/sandbox.hpp"

#include <utility>

namespace hitbox {

/// Takes a mover from a scene that has no player to one that has.
struct LevelForMover {
    command::Open open;
    command::RunCode run;
};

class CodeSession {
public:
    /// Call in every frame, and in a browser also when the runner has spoken. It takes a few milliseconds at
    /// most, whatever the student's code does.
    void serve(Sandbox& sandbox);

    /// Whether a reply is awaited, so that `serve` should be called again soon.
    [[nodiscard]] bool is_busy() const { return runner_ && runner_->is_busy(); }
    /// Returns, once, a change of scene that was put off because of unsaved work.
    [[nodiscard]] std::optional<LevelForMover> take_put_off() { return std::exchange(put_off_, {}); }

private:
    using Replies = std::span<const std::string>;
    using Continuation = std::function<void(Sandbox&, Replies)>;

    struct Outcome {
        check::TestSet set;
        std::shared_ptr<const check::Report> report;
    };

    void start(const Sandbox& sandbox);
    void exchange(Sandbox& sandbox);
    void open_level_for_mover(Sandbox& sandbox);
    void end_hung_runner(Sandbox& sandbox);
    void ask(std::span<const check::TestCase> tests, Continuation then);
    [[nodiscard]] Claim answer_in(std::string_view reply) const;
    void ask_what_is_next(Sandbox& sandbox);
    void begin_check(Sandbox& sandbox, const check::TestSet& set);
    void check_next_convention(Sandbox& sandbox);
    void ask_for_move(Sandbox& sandbox);
    void ask_about_pair(const Sandbox& sandbox);

    int runs_ = 0;
    std::filesystem::file_time_type saved_at_;
    std::unique_ptr<check::LiveRunner> runner_;
    Continuation then_; ///< Takes the replies that are awaited.
    std::vector<check::Function> functions_;
    std::optional<check::TestSet> checked_; ///< As the scene asked for it, with no conventions.
    std::vector<check::TestSet> to_check_;
    Outcome best_;
    std::string first_error_;
    check::Program program_;
    std::optional<check::TestCase> asked_pair_;
    std::optional<LevelForMover> put_off_;
    CodeNews news_;
    bool has_news_ = false;
};

} // namespace hitbox
