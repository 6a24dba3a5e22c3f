#include "grade/judge_case.h"

#include <csignal>

#include "compile/diagnose/diagnostics.h"

namespace judge::inline grade {
namespace {

constexpr Bytes kExcerpt = {600};
constexpr int kMostPasses = 100;

std::string last_part(std::string_view text) {
    if (text.size() <= kExcerpt.count) return std::string(text);
    return "..." + std::string(text.substr(text.size() - kExcerpt.count));
}

// As Windows' C runtime hands it over: Ctrl-Z ends it, and CRLF is LF.
std::string in_text_mode(std::string bytes) {
    bytes.resize(std::min(bytes.find('\x1a'), bytes.size()));
    return replace_all(std::move(bytes), "\r\n", "\n");
}

// One run of the solution: the whole case, unless a Kattis validator asks for a further pass.
// Programs get copies of the test's files, so that no slip of theirs can harm those.
class Pass {
public:
    Pass(const Program& program, const TestCase& test, const JudgingRules& rules, Worker& worker)
        : program_(program), test_(test), rules_(rules), worker_(worker) {}

    CaseResult judge() && {
        worker_.runner().empty_directory();
        for (const Paths* files : {&rules_.files, &test_.files}) {
            for (const fs::path& file : *files)
                fs::copy(file, worker_.runner().directory() / file.filename(),
                         fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        }
        CleanFile input = copy_clean(test_.input, worker_.file("input"), LineEnds::kUnify);
        const Bytes most = rules_.keeps_all ? mib(1) : kExcerpt;
        excerpts_.input = shorten(input.file.head(most + Bytes{4}), most.count);
        const Judgement judgement =
            rules_.interactor ? run_interactive() : run_batch(std::move(input.file));
        require_free_space(worker_.runner().directory());
        if (!run_.succeeded() && contains_any(run_.errors, program_.language.cannot_start)) {
            fail("{}: this machine cannot start what was built from it; see `judge doctor`:\n{}",
                 shown(program_.source), last_part(trim(run_.errors)));
        }
        if (const auto lack = run_.exit_code ? find_site_library(run_.errors, program_.source,
                                                                 program_.site_libraries)
                                             : std::nullopt)
            fail("{}: {}; {}", lack->place.text(), lack->message, lack->fix);

        CaseResult result{judgement, test_, run_};
        result.close = run_.stop == Stop::kNone && (is_close(run_.cpu, rules_.limits.cpu) ||
                                                    is_close(run_.memory, rules_.limits.memory));
        if (!rules_.raw_input) result.repairs = std::move(input.repairs);
        result.is_open = is_open_;
        result.errors = run_.errors;
        if (result.accepted() && !rules_.keeps_all) result.message.clear();
        if (result.accepted() && !is_open_) return result;
        result.excerpts = std::move(excerpts_);
        result.excerpts.errors = rules_.keeps_all ? run_.errors : last_part(run_.errors);
        result.fault = read_crash(run_.errors, program_);
        return result;
    }

private:
    Job solution_job() const {
        Job job = program_.job(rules_.limits, test_.arguments);
        job.limits.cpu = with_overtime(job.limits.cpu);
        return job;
    }

    Judgement run_batch(File input) {
        if (const fs::path& raw = rules_.raw_input ? test_.input : test_.raw_input; !raw.empty()) {
            fs::remove(input.path());
            if (program_.reads_text_mode) {
                File::create(input.path()).write(in_text_mode(read_file(raw, kLargestSize)));
            } else {
                fs::copy_file(raw, input.path());
            }
            input = File::open(input.path());
        }
        Job job = solution_job();
        const File standard_output = File::create(worker_.file("output"));
        job.output = standard_output.fd();
        job.input = rules_.input_file ? -1 : input.fd();
        if (rules_.input_file)
            fs::rename(input.path(), worker_.runner().directory() / *rules_.input_file);
        run_ = worker_.runner().run(job);

        const fs::path output = worker_.output(rules_);
        const bool wrote_its_file = rules_.output_file && is_file(output);
        if (wrote_its_file) run_.output = std::max(run_.output, Bytes{fs::file_size(output)});
        if (Judgement judgement = classify(run_, program_, rules_); !judgement.accepted()) {
            if (rules_.keeps_all) excerpts_.got = passage_of(standard_output, 1, 1, true);
            return judgement;
        }
        if (rules_.output_file && !wrote_its_file)
            return {Verdict::kWA, tr("it did not write {}", *rules_.output_file)};
        if (test_.answer.empty() && !test_.is_open) return {};
        if (test_.answer.empty()) return check_without_answer(output);
        if (const auto* checker = std::get_if<CheckerProgram>(&rules_.checker))
            return check(*checker, output);
        const BuiltinChecker checker =
            std::get<BuiltinChecker>(rules_.checker).with_flags(checker_args());
        return wrote_its_file ? check(checker, File::open(output))
                              : check(checker, standard_output);
    }

    Strings checker_args() const { return test_.checker_args.value_or(rules_.checker_args); }

    CaseFiles files_for(const fs::path& output, const fs::path& answer) const {
        return {test_.input, output, answer, checker_args(), test_.full_points};
    }

    Judgement check_without_answer(const fs::path& output) {
        const auto* checker = std::get_if<CheckerProgram>(&rules_.checker);
        const auto judgement =
            checker ? checker->check_without_answer(files_for(output, ""), worker_.runner())
                    : std::nullopt;
        is_open_ = !judgement;
        excerpts_.got = passage_of(File::open(output), 1, 1, is_open_ || rules_.keeps_all);
        return judgement.value_or(Judgement());
    }

    Judgement check(const CheckerProgram& checker, const fs::path& output) {
        Judgement judgement = checker.check(files_for(output, test_.answer), worker_.runner());
        if (!judgement.accepted())
            keep_lines(File::open(output),
                       open_clean(test_.answer, worker_.file("answer"), LineEnds::kUnify), {});
        return judgement;
    }

    void keep_lines(const File& output, const File& answer, const Mismatch& mismatch) {
        const std::uint64_t line = std::max(mismatch.in_output.line, std::uint64_t{1});
        excerpts_.got = passage_of(output, line, mismatch.in_output.column, rules_.keeps_all);
        excerpts_.expected =
            passage_of(answer,
                       mismatch.in_answer.line > line + 3 || mismatch.in_answer.line + 2 < line
                           ? mismatch.in_answer.line
                           : line,
                       mismatch.in_answer.column, rules_.keeps_all);
        for (std::string& text : excerpts_.expected.lines)
            text = is_utf8(text) ? text : decode_text(text);
    }

    Judgement check(const BuiltinChecker& checker, const File& output) {
        const bool by_lines = checker.spacing == BuiltinChecker::Spacing::kLines;
        const File answer = open_clean(test_.answer, worker_.file("answer"),
                                       by_lines ? LineEnds::kUnify : LineEnds::kKeep);
        Mismatch mismatch = checker.check(output, answer);
        if (mismatch.accepted()) return {};

        // Sources are compiled as UTF-8, so their Chinese cannot match an answer saved as GBK.
        const std::string expected = answer.size() <= mib(1) ? answer.head(mib(1)) : "";
        if (!is_utf8(expected)) {
            const File decoded = File::create(worker_.file("decoded"));
            decoded.write(decode_text(expected));
            if (checker.check(output, decoded).accepted()) return {};
        }
        keep_lines(output, answer, mismatch);
        is_open_ =
            rules_.has_other_answers && mismatch.verdict == Verdict::kWA && output.size().count > 0;
        if (is_open_) return {};
        excerpts_.differing_line = mismatch.in_output.line;
        excerpts_.answer_line = mismatch.in_answer.line;
        if (mismatch.verdict == Verdict::kWA)
            excerpts_.near_miss = checker.explain_near_miss(output, answer);
        if (!rules_.keeps_all)
            find_part(open_clean(test_.input, worker_.file("whole-input"), LineEnds::kUnify),
                      answer, mismatch.in_answer.line, excerpts_);
        return mismatch;
    }

    Judgement run_interactive() {
        const CheckerProgram& interactor = *rules_.interactor;
        Runner& other = worker_.second_runner();
        const CaseFiles files = files_for(
            File::create(worker_.file("output")).path(),
            test_.answer.empty() ? File::create(worker_.file("answer")).path() : test_.answer);
        Job interacting = interactor.job(files, other);
        interacting.limits.cpu = std::max(interacting.limits.cpu, rules_.limits.wall);
        Dialogue dialogue = converse(worker_.runner(), solution_job(), other, interacting,
                                     interactor.accepting_code());
        run_ = std::move(dialogue.solution);
        excerpts_.dialogue = std::move(dialogue.last_lines);

        Judgement own = classify(run_, program_, rules_);
        Judgement theirs =
            interactor.judgement(dialogue.interactor, files, other, tr("interactor"));
        // An interactor that loses its partner may well crash; one that hangs has no excuse.
        const bool hung = (dialogue.interactor_hung || dialogue.interactor.stop == Stop::kCpu) &&
                          run_.stop == Stop::kWall;
        const bool theirs_came_first = dialogue.interactor_ended_first || hung;
        if (!theirs.accepted() && (theirs_came_first || own.accepted())) return theirs;
        if (run_.stop == Stop::kWall && !dialogue.interactor_ended_first) {
            own.message +=
                '\n' + tr("Does it flush after each line (endl, fflush(stdout), flush=True)?");
        }
        const auto* checker = std::get_if<CheckerProgram>(&rules_.checker);
        if (!own.accepted()) return own;
        return checker ? checker->check(files, worker_.runner()) : theirs;
    }

    const Program& program_;
    const TestCase& test_;
    const JudgingRules& rules_;
    Worker& worker_;
    Execution run_;
    Excerpts excerpts_;
    bool is_open_ = false;
};

CaseResult judge_passes(const Program& program, const TestCase& test, const JudgingRules& rules,
                        Worker& worker) {
    const Runner& validating = rules.interactor ? worker.second_runner() : worker.runner();
    fs::remove_all(feedback_folder(validating));
    CaseResult result = Pass(program, test, rules, worker).judge();
    TestCase next = test;
    next.input = worker.file("next-pass");
    next.raw_input.clear();
    for (int pass = 2; result.accepted() && is_file(next_pass_input(validating)); ++pass) {
        if (pass > kMostPasses)
            return {{Verdict::kJE, tr("nextpass.in asks for over {} passes", kMostPasses)}, test};
        fs::rename(next_pass_input(validating), next.input);
        const CaseResult before = std::exchange(result, Pass(program, next, rules, worker).judge());
        result.test = test;
        result.close |= before.close;
        result.usage.cpu = std::max(result.usage.cpu, before.usage.cpu);
        result.usage.memory = std::max(result.usage.memory, before.usage.memory);
        if (!result.accepted()) result.message = tr("pass {}: {}", pass, result.message);
    }
    return result;
}

// A run that this machine's own limits ended says nothing of the solution.
void require_sites_limits(const CaseResult& result, const Program& program,
                          const JudgingRules& rules, Worker& worker) {
    if (program.sanitized) return;  // it needs more than a solution, and gives no verdict
    std::optional<std::string> limit = own_limit_met(result.usage, rules.limits);
    if (const Bytes most = largest_stack();
        result.usage.signal == SIGSEGV && most < rules.limits.stack) {
        // An overflow comes sooner with half the stack, and any other fault does not.
        JudgingRules half = rules;
        half.limits.stack = most / 2;
        if (judge_passes(program, result.test, half, worker).usage.memory + most / 4 <
            result.usage.memory)
            limit = tr("{} of stack (ulimit -s, or WSL 1)", most);
    }
    if (limit)
        fail(
            "{}: we cannot tell the verdict: it met this machine's hard limit of {}, and the site "
            "gives more; raise the limit",
            shown(program.source), *limit);
}

}  // namespace

Runner& Worker::second_runner() {
    if (!second_runner_) second_runner_.emplace();
    return *second_runner_;
}

fs::path Worker::output(const JudgingRules& rules) const {
    return rules.output_file && !rules.interactor ? runner_.directory() / *rules.output_file
                                                  : file("output");
}

CaseResult judge_case(const Program& program, const TestCase& test, const JudgingRules& rules,
                      Worker& worker) {
    const auto stamps = [&] { return stamp_of(test.input) + stamp_of(test.answer); };
    const std::string before = stamps();
    std::optional<JudgingRules> own;
    if (test.time_share < 1 || test.memory_share < 1) {
        Limits& limits = own.emplace(rules).limits;
        limits.cpu = std::chrono::round<Duration>(limits.cpu * test.time_share);
        limits.memory.count = static_cast<std::uint64_t>(static_cast<double>(limits.memory.count) *
                                                         test.memory_share);
    }
    CaseResult result = judge_passes(program, test, own ? *own : rules, worker);
    require_sites_limits(result, program, own ? *own : rules, worker);
    if (stamps() == before) return result;
    fail("{}: this test changed while it was judged; does {} write to it by its full path?",
         shown(test.input), shown(program.source));
}

}  // namespace judge::inline grade
