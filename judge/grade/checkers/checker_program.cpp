#include "grade/checkers/checker_program.h"

#include "base/pattern.h"

namespace judge::inline grade {
namespace {

constexpr int kExitWithPoints = 7;  // testlib's quitp
constexpr double kLemonPoints = 100;

// What a checker's run says. It has no verdict if the checker itself failed.
struct Reply {
    std::optional<Verdict> verdict;
    std::optional<double> share;
    std::optional<double> points;      // outright
    std::optional<double> raw_points;  // on a scale that `share` only guesses
};

Reply with_share(double share, std::optional<double> raw_points = std::nullopt) {
    if (share >= 1) return {.verdict = Verdict::kAC, .raw_points = raw_points};
    return {Verdict::kWA, share > 0 ? std::optional(share) : std::nullopt, {}, raw_points};
}

Reply by_exit_code(const Execution& run, const std::map<int, Verdict>& verdicts) {
    return verdicts.contains(run.exit_code) ? Reply{verdicts.at(run.exit_code)} : Reply{};
}

std::optional<double> number_in(const fs::path& file) {
    return is_file(file) ? to_number<double>(trim(File::open(file).head(kib(1)))) : std::nullopt;
}

Reply read_testlib(const Execution& run, const fs::path& /*feedback*/) {
    using enum Verdict;
    // _pc(n) exits with n, so the message counts before the exit code.
    const auto number_after = [&](const std::string& words) {
        return to_number<double>(
            extract(run.errors, '^' + words + R"( \(?([-+.0-9eE]+))").value_or(""));
    };
    if (const auto percent = number_after("partially correct")) return with_share(*percent / 100);
    // Luogu's points are a fraction; Hydro takes those over 1 for a percentage.
    if (const auto points = number_after("points"); points && run.exit_code == kExitWithPoints)
        return with_share(*points > 1 ? *points / 100 : *points, points);
    // 4 is junk after the answer, and 8 an output that ends too soon.
    return by_exit_code(run, {{0, kAC}, {1, kWA}, {2, kPE}, {4, kWA}, {7, kWA}, {8, kWA}});
}

Reply read_kattis(const Execution& run, const fs::path& feedback) {
    if (run.exit_code != 42) return by_exit_code(run, {{43, Verdict::kWA}});
    return {Verdict::kAC, number_in(feedback / "score_multiplier.txt"),
            number_in(feedback / "score.txt")};
}

// The codes of a Kattis validator, and of a shell that cannot run a command, are no rejection.
Reply read_pass_or_fail(const Execution& run, const fs::path& /*feedback*/) {
    if (has(std::array{42, 43, 126, 127}, run.exit_code)) return {};
    return {run.exit_code == 0 ? Verdict::kAC : Verdict::kWA};
}

Reply read_hustoj(const Execution& run, const fs::path& feedback) {
    const Reply special = by_exit_code(run, {{2, Verdict::kPE}, {3, Verdict::kRE}});
    return special.verdict ? special : read_pass_or_fail(run, feedback);
}

Reply read_percent(const Execution& run, const fs::path& /*feedback*/) {
    return with_share(run.exit_code <= 100 ? run.exit_code / 100.0 : 0);
}

Reply read_lemon(const Execution& run, const fs::path& feedback) {
    const std::optional<double> points = number_in(feedback / "score.txt");
    return run.exit_code == 0 && points ? with_share(*points / kLemonPoints, points) : Reply{};
}

struct Protocol {
    std::string_view name;
    std::string_view arguments;
    Reply (*read)(const Execution& run, const fs::path& feedback);
};

constexpr Protocol kProtocols[] = {
    {"testlib", "INPUT OUTPUT ANSWER", read_testlib},
    {"kattis", "INPUT ANSWER FEEDBACK", read_kattis},
    {"hustoj", "INPUT ANSWER OUTPUT", read_hustoj},
    {"hustoj-percent", "INPUT ANSWER OUTPUT", read_percent},
    {"lemon", "INPUT OUTPUT ANSWER POINTS SCORE MESSAGE", read_lemon},
    {"cph", "INPUT OUTPUT", read_pass_or_fail}};

const Protocol& protocol_of(const CheckerProgram& checker) {
    return *std::ranges::find(kProtocols, checker.protocol, &Protocol::name);
}

Reply reply_of(const CheckerProgram& checker, const Execution& run, const Runner& runner) {
    return checker.program.crashed(run) ? Reply{}
                                        : protocol_of(checker).read(run, feedback_folder(runner));
}

Execution run_checker(const CheckerProgram& checker, const CaseFiles& files, Runner& runner) {
    const File output = File::open(files.output);
    Job job = checker.job(files, runner);
    if (checker.protocol == "kattis") job.input = output.fd();
    return runner.run(job);
}

// A checker that gives points does not say what they are out of. Take those of the answer itself.
std::optional<double> points_of_answer(const CheckerProgram& checker, const CaseFiles& files,
                                       Runner& runner) {
    const auto points_for = [&](const File& output) {
        const Execution run =
            run_checker(checker, {files.input, output.path(), files.answer}, runner);
        return reply_of(checker, run, runner).raw_points;
    };
    const fs::path output = runner.scratch() / "checker-output";
    const auto full = points_for(copy_clean(files.answer, output, LineEnds::kUnify).file);
    return full >= 1 && full != points_for(File::create(output)) ? full : std::nullopt;
}

Judgement out_of(double points, double full) {
    return {points >= full ? Verdict::kAC : Verdict::kWA, tr("{} of {} points", points, full),
            std::clamp(points / full, 0.0, 1.0)};
}

enum class Fit { kFits, kAcceptsEmpty, kAcceptsAll, kRejectsAnswer };

// It has the answer's shape, so that a checker can read it, but other values.
std::string garbled(std::string answer) {
    for (char& c : answer) {
        if (is_digit(c) || is_letter(c))
            c = static_cast<char>(has(std::string("9zZ"), c) ? c - 1 : c + 1);
    }
    return trim(answer).empty() ? "1000000007\n" : answer;
}

Fit fit_of(const CheckerProgram& checker, const CaseFiles& files, Runner& runner) {
    using enum Verdict;
    const auto verdict_on = [&](std::string_view output) {
        File::create(files.output).write(output);
        return checker.check(files, runner).verdict;
    };
    const std::string answer = read_file(files.answer, kLargestSize);
    const bool has_answer = !trim(answer).empty();
    if (has_answer && verdict_on(answer) != kAC) return Fit::kRejectsAnswer;
    const Verdict on_empty = verdict_on("");
    if (on_empty == kWA || on_empty == kPE) return Fit::kFits;
    const Verdict on_garbled = verdict_on(garbled(answer));
    if (on_garbled == kAC) return Fit::kAcceptsAll;
    if (!has_answer) return on_garbled == kJE ? Fit::kRejectsAnswer : Fit::kFits;
    // One that crashes has at least read the output. But HUSTOJ's RE is testlib's broken answer.
    return on_empty == kJE ? Fit::kFits : Fit::kAcceptsEmpty;
}

std::optional<std::string> find_fitting_protocol(const CheckerProgram& checker,
                                                 const CaseFiles& files, Runner& runner) {
    // testlib would take HUSTOJ's order without complaint, and hold the answer against the output.

    for (const std::string& protocol : Strings{"testlib", "hustoj", "lemon"}) {
        if (protocol == checker.protocol || (checker.uses_testlib() && protocol == "hustoj"))
            continue;
        if (fit_of({checker.program, protocol}, files, runner) == Fit::kFits) return protocol;
    }
    return std::nullopt;
}

}  // namespace

Job CheckerProgram::job(const CaseFiles& files, const Runner& runner) const {
    const auto copy = [&](const fs::path& file, const char* name) {
        return copy_clean(file, runner.scratch() / name, LineEnds::kUnify).file.path();
    };
    const fs::path feedback = feedback_folder(runner);
    const std::map<std::string, std::string> values{
        {"INPUT", copy(files.input, "checker-input")},
        {"ANSWER", copy(files.answer, "checker-answer")},
        {"OUTPUT", files.output},
        {"FEEDBACK", feedback / ""},
        {"POINTS", fmt::format("{}", kLemonPoints)},
        {"SCORE", feedback / "score.txt"},
        {"MESSAGE", feedback / "judgemessage.txt"}};
    Strings arguments = map_to(split_words(protocol_of(*this).arguments),
                               [&](const std::string& word) { return values.at(word); });
    if (protocol == "lemon") fs::remove_all(feedback);
    if (protocol == "lemon" || protocol == "kattis") make_folder(feedback);
    if (protocol == "kattis") {
        fs::remove(next_pass_input(runner));
        append(arguments, files.arguments);
    }
    return program.job(kToolLimits, arguments);
}

Judgement CheckerProgram::check(const CaseFiles& files, Runner& runner) const {
    const Execution run = run_checker(*this, files, runner);
    Judgement result = judgement(run, files, runner, tr("checker"));
    const std::optional<double> points = reply_of(*this, run, runner).raw_points;
    const auto full =
        points >= 1 && !files.full_points ? points_of_answer(*this, files, runner) : std::nullopt;
    if (full) return out_of(*points, *full);
    return result;
}

// It needs no answer if none that we make up moves it, and it still refuses an empty output.
std::optional<Judgement> CheckerProgram::check_without_answer(CaseFiles files,
                                                              Runner& runner) const {
    const auto check_against = [&](std::string_view answer) {
        File::create(files.answer = runner.scratch() / "made-up-answer").write(answer);
        return check(files, runner);
    };
    const std::string output = File::open(files.output).head(kLargestText);
    const Judgement judgement = check_against("");
    if (judgement.verdict == Verdict::kJE || check_against(output).verdict != judgement.verdict ||
        check_against(join(Strings(20, "1000000007"), "\n")).verdict != judgement.verdict)
        return std::nullopt;
    files.output = File::create(runner.scratch() / "no-output").path();
    return check_against("").accepted() ? std::nullopt : std::optional(judgement);
}

Judgement CheckerProgram::judgement(const Execution& run, const CaseFiles& files,
                                    const Runner& runner, std::string_view role) const {
    const fs::path note = feedback_folder(runner) / "judgemessage.txt";
    const std::string said =
        is_file(note) ? decode_text(File::open(note).head(kib(4))) : run.errors;
    const std::string message = visible(shorten(trim(replace_all(said, "\r", "")), 600));
    const Reply reply = reply_of(*this, run, runner);
    if (reply.raw_points && files.full_points) return out_of(*reply.raw_points, *files.full_points);
    if (reply.verdict == Verdict::kAC) return {Verdict::kAC, message, reply.share, reply.points};
    if (reply.verdict && is_file(next_pass_input(runner))) {
        return {Verdict::kJE,
                tr("the {} {} rejected it, yet wrote nextpass.in", role, shown(program.source))};
    }
    if (reply.verdict)
        return {*reply.verdict, message.empty() ? tr("the {} rejected it", role) : message,
                reply.share};

    Strings lines{
        tr("the {} {} failed: {}", role, shown(program.source), describe_ending(run, kToolLimits))};
    const bool is_kattis = protocol == "kattis";
    if (is_kattis ? run.succeeded() : run.exit_code == 42 || run.exit_code == 43)
        lines.push_back(tr("try --checker-protocol {}", is_kattis ? "testlib" : "kattis"));
    if (!message.empty()) lines.push_back(message);
    return {Verdict::kJE, join(lines, "\n")};
}

std::optional<CheckerWarning> probe_checker(CheckerProgram& checker, const fs::path& input,
                                            const fs::path& answer) {
    // No program of another kind ends with Kattis's exit codes, or with testlib's for points.
    if (checker.protocol == "kattis") return std::nullopt;
    Runner runner;
    const CaseFiles files{input, runner.scratch() / "output", runner.scratch() / "answer"};
    for (const fs::path& copy : {files.output, files.answer})
        copy_clean(answer.empty() ? File::create(runner.scratch() / "blank").path() : answer, copy,
                   LineEnds::kUnify);
    const Execution first = run_checker(checker, files, runner);
    if (first.stop != Stop::kNone || first.exit_code == kExitWithPoints) return std::nullopt;
    const Fit fit = fit_of(checker, files, runner);
    if (fit == Fit::kFits) return std::nullopt;

    const std::string name = shown(checker.program.source);
    const std::optional<std::string> fitting = find_fitting_protocol(checker, files, runner);
    if (fitting && !checker.is_protocol_given) {
        checker.protocol = *fitting;
        return CheckerWarning{tr("{} is called with --checker-protocol {}, since only then can it "
                                 "tell the answer from an empty output",
                                 name, *fitting),
                              true};
    }
    if (fitting) {
        const std::string complaint =
            tr("{} cannot tell the answer from an empty output, unless it is called with "
               "--checker-protocol {}; add that",
               name, *fitting);
        if (fit == Fit::kAcceptsAll) throw Error(complaint);
        return CheckerWarning{complaint, true};
    }
    if (fit == Fit::kAcceptsAll && !checker.is_protocol_given) {
        fail(
            "{}: this checker accepts even a wrong output, so it is of a kind that the judge does "
            "not know; make it exit with 1 for a wrong output, or name its --checker-protocol",
            name);
    }
    if (fit != Fit::kRejectsAnswer)
        return CheckerWarning{
            tr("{} accepts even an empty or a wrong output; is it the right checker?", name), true};
    if (answer.empty()) return std::nullopt;
    return CheckerWarning{tr("{} rejects even the answer itself; is it the right checker?", name)};
}

}  // namespace judge::inline grade
