// Passes on what a solution and its interactor say to each other.
#include <fcntl.h>

#include <array>
#include <deque>

#include "system/interrupt.h"
#include "system/runner.h"

namespace judge::inline system {
namespace {

// An interactor that answers "-1" and quits may make the solution crash before its own exit is
// seen. So after a crash it gets this long to end by itself before it is told.
constexpr Duration kGrace = 100ms;
constexpr Duration kTimeToConclude = 3s;
constexpr Duration kLookEvery = 10ms;
// Passing a question and its reply on takes time that a site would not charge.
constexpr Duration kTimePerQuestion = 200us;

class Transcript {
public:
    void add(std::string_view speaker, std::string_view text) {
        for (const char c : text) {
            if (line_ended_ || !lines_.back().starts_with(speaker)) lines_.emplace_back(speaker);
            if (lines_.size() > kLines) lines_.pop_front();
            line_ended_ = c == '\n';
            if (!line_ended_ && lines_.back().size() < kWidth) lines_.back() += c;
        }
    }

    Strings lines() const { return {lines_.begin(), lines_.end()}; }

private:
    static constexpr std::size_t kLines = 12;
    static constexpr std::size_t kWidth = 200;
    std::deque<std::string> lines_;
    bool line_ended_ = true;
};

// Makes a pipe and returns the program's end of it; ours does not block.
Fd open_pipe(Fd& ours, bool we_read) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}", errno_text());
    ours = Fd(ends[!we_read]);
    fcntl(ours.get(), F_SETFL, O_NONBLOCK);
    return Fd(ends[we_read]);
}

// One direction of the talk. What a listener that has gone cannot hear is dropped.
struct Channel {
    std::string_view speaker;
    Fd from;
    Fd to;
    std::string pending;
    Bytes total;
    Clock::time_point heard_at;  // when the speaker last wrote, or closed its end

    pollfd event() const {
        return pending.empty() ? pollfd{from.get(), POLLIN} : pollfd{to.get(), POLLOUT};
    }

    void pass_on(Transcript& transcript) {
        if (pending.empty()) {
            std::array<char, 1 << 16> buffer;
            const ssize_t count = read(from.get(), buffer.data(), buffer.size());
            heard_at = Clock::now();
            if (count == 0) from.close();
            if (count <= 0) return;
            pending.assign(buffer.data(), static_cast<std::size_t>(count));
            total.count += pending.size();
            transcript.add(speaker, pending);
        }
        const ssize_t count = write(to.get(), pending.data(), pending.size());
        if (count >= 0) pending.erase(0, static_cast<std::size_t>(count));
        if (count < 0 && errno != EAGAIN) pending.clear();
    }

    bool drained() const { return !from && pending.empty(); }

    // A program may close its output and go on listening. If it is only ending, its exit should be
    // seen before its partner is told.
    bool is_hung_up(const Runner& runner) const {
        return to && drained() && since(heard_at) > kGrace && !runner.is_busy();
    }
};

class Relay {
public:
    Relay(Runner& solution, Runner& interactor, int accepting_code)
        : solution_(solution), interactor_(interactor), accepting_code_(accepting_code) {}

    Dialogue run(Job solution, Job interactor) {
        limits_ = solution.limits;
        looked_at_ = Clock::now();
        deadline_ = looked_at_ + limits_.wall;
        start(interactor_, std::move(interactor), questions_.to, replies_.from);
        start(solution_, std::move(solution), replies_.to, questions_.from);
        while (!solution_usage_ || !interactor_usage_ || questions_.from || replies_.from) step();

        Dialogue dialogue{*solution_usage_, *interactor_usage_, interactor_ended_first_,
                          interactor_hung_, transcript_.lines()};
        dialogue.solution.output = questions_.total;
        if (dialogue.solution.stop == Stop::kAsked) dialogue.solution.stop = why_stopped_;
        return dialogue;
    }

private:
    static void start(Runner& runner, Job job, Fd& to_it, Fd& from_it) {
        const Fd input = open_pipe(to_it, false);
        const Fd output = open_pipe(from_it, true);
        job.input = input.get();
        job.output = output.get();
        job.limits.wall = kLongestDuration;  // the relay keeps the clock
        runner.start(job);
    }

    void step() {
        std::vector<pollfd> events{questions_.event(),
                                   replies_.event(),
                                   {solution_usage_ ? -1 : solution_.ended_fd(), POLLIN},
                                   {interactor_usage_ ? -1 : interactor_.ended_fd(), POLLIN}};
        wait_for_events(events, kLookEvery);
        if (events[0].revents) questions_.pass_on(transcript_);
        if (events[1].revents) replies_.pass_on(transcript_);
        if (events[0].revents && !solution_usage_) deadline_ += kTimePerQuestion;
        if (events[3].revents) on_interactor_end();
        if (events[2].revents) on_solution_end();

        const auto now = Clock::now();
        if (now - looked_at_ >= kLookEvery) {
            // Work is bounded by the CPU limits, and waiting for a busy core is nobody's fault.
            if (solution_.is_busy() || interactor_.is_busy()) deadline_ += now - looked_at_;
            looked_at_ = now;
        }
        // One that is being stopped should not see its input end, and babble on.
        if (why_stopped_ == Stop::kNone &&
            (interactor_usage_ ? replies_.drained() : replies_.is_hung_up(interactor_)))
            replies_.to.close();
        if (solution_usage_ ? questions_.drained() && now >= tell_at_
                            : questions_.is_hung_up(solution_))
            questions_.to.close();
        if (questions_.total > limits_.output) stop_solution(Stop::kOutput);
        if (now > deadline_) solution_usage_ ? stop_interactor() : stop_solution(Stop::kWall);
    }

    // One that still replies is working through a flood of questions, which is not its fault.
    void stop_interactor() {
        if (interactor_usage_) return;
        interactor_hung_ |= since(replies_.heard_at) > kTimeToConclude / 2;
        interactor_.stop();
    }

    void on_interactor_end() {
        interactor_usage_ = interactor_.wait();
        interactor_ended_first_ = questions_.to && interactor_usage_->stop != Stop::kAsked;
        if (interactor_usage_->signal || interactor_usage_->exit_code != accepting_code_) {
            stop_solution(Stop::kAsked);
        }
    }

    void on_solution_end() {
        solution_usage_ = solution_.wait();
        tell_at_ = Clock::now() + (solution_usage_->succeeded() ? 0ms : kGrace);
        deadline_ = tell_at_ + std::max(kTimeToConclude, limits_.wall);
    }

    void stop_solution(Stop why) {
        if (solution_usage_ || why_stopped_ != Stop::kNone) return;
        why_stopped_ = why;
        solution_.stop();
    }

    Runner& solution_;
    Runner& interactor_;
    int accepting_code_;
    Limits limits_;
    Channel questions_{"> "};
    Channel replies_{"< "};
    Transcript transcript_;
    std::optional<Execution> solution_usage_;
    std::optional<Execution> interactor_usage_;
    Clock::time_point deadline_;
    Clock::time_point looked_at_;
    Clock::time_point tell_at_;
    Stop why_stopped_ = Stop::kNone;
    bool interactor_ended_first_ = false;
    bool interactor_hung_ = false;
};

}  // namespace

Dialogue converse(Runner& solution_runner, Job solution, Runner& interactor_runner, Job interactor,
                  int accepting_code) {
    return Relay(solution_runner, interactor_runner, accepting_code)
        .run(std::move(solution), std::move(interactor));
}

}  // namespace judge::inline system
