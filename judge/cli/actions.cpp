// Each command: its request goes to the folder that does the work, and the result to a report.
#include "cli/command.h"
#include "report/comparison.h"
#include "report/output_file.h"
#include "system/attended.h"
#include "system/interrupt.h"

namespace judge::inline cli {
namespace {

// Runs the pass once, or in a watch again after each save until Ctrl-C.
Exit repeat(const Invocation& call, Console& console,
            const std::function<Exit(Request&, const Context&)>& pass) {
    Request request = call.request;
    if (call.output) require_replaceable(*call.output);
    if (!call.watch) return pass(request, console.context());
    request.fail_fast = true;
    watch_files([&] {
        console.clear_screen();
        try {
            pass(request, console.context());
        } catch (const Error& error) {
            // A half-saved file is no reason to stop.
            console.give_up(trim(error.what()));
        }
        console.aside(Text().line(tr("Watching for a save; Ctrl-C ends it."), Style::kDim));
    });
}

void start_next_pass_with_failure(const TestResult& result, Request& request) {
    if (result.main().failure() && !result.as_expected())
        request.first_case = result.main().failure()->test.name;
}

// `sheet` is the file for --csv, if one was named.
void write_reports(const std::vector<TestResult>& results, const Invocation& call,
                   const fs::path& sheet, Console& console) {
    if (call.output) write_markup(*call.output, as_junit(results));
    if (!sheet.empty()) write_output(sheet, as_csv(results));
    if (call.csv && sheet.empty() && !call.json()) console.write(as_csv(results));
}

// An input without an answer leaves the verdict open, unless another case has failed.
Exit exit_after(const std::vector<TestResult>& results, Console& console) {
    const auto open = std::ranges::find_if(
        results, [](const TestResult& each) { return !each.lack_of_answers.empty(); });
    if (open != results.end()) console.complain(open->lack_of_answers);
    const bool is_as_expected = std::ranges::all_of(results, &TestResult::as_expected);
    const bool cannot_tell = std::ranges::any_of(results, &TestResult::has_judge_error) ||
                             (is_as_expected && open != results.end());
    return cannot_tell ? Exit::kFailure : exit_for(is_as_expected);
}

Exit exit_after(const Conclusion& conclusion) {
    return conclusion.outcome == Conclusion::kCannotTell
               ? Exit::kFailure
               : exit_for(conclusion.outcome != Conclusion::kFails);
}

Exit list_tests(const Invocation& call, Console& console) {
    if (call.operands.size() > 1) fail("--list takes one source or problem");
    const Context context = console.context();
    const Submission submission = submission_named(call.target(), call.request, context);
    const TestSet tests = tests_if_any(submission, call.request, context);
    console.print(describe(tests));
    console.print_json(tests, find_format(submission),
                       solutions_served_by(submission, context.config));
    return Exit::kAsExpected;
}

Exit test_action(const Invocation& call, Console& console) {
    if (call.list) return list_tests(call, console);
    // As in `--csv marks.csv`.
    Strings operands = call.operands;
    const auto named = std::ranges::find_if(
        operands, [&](const std::string& word) { return call.csv && word.ends_with(".csv"); });
    const std::string sheet = named == operands.end() ? "" : *named;
    std::erase(operands, sheet);
    for (const fs::path& report : {fs::path(sheet), call.output.value_or("")})
        require_replaceable(report);
    if (call.csv && sheet.empty()) console.reserve_output();
    const TestTargets targets = targets_named(operands, call.request, Config::load());
    const bool tells_each = !targets.is_table || call.request.is_verbose;
    const TestListener listener{
        [&](const TestResult& result) {
            console.print(tells_each ? describe(result, call.report()) : Text());
            console.emit(findings_of(result.build, result.source));
        },
        [&](const Finding& cause) {
            console.print(describe(cause));
            console.emit({cause});
        }};
    return repeat(call, console, [&](Request& request, const Context& context) {
        const std::vector<TestResult> results = test_targets(targets, request, context, listener);
        for (const TestResult& result : results) start_next_pass_with_failure(result, request);
        write_reports(results, call, sheet, console);
        if (targets.is_table) console.print(describe_table(results));
        if (!targets.is_table && results.size() > 1) console.print(describe_total(results));
        console.print_json(results);
        return exit_after(results, console);
    });
}

Exit check_action(const Invocation& call, Console& console) {
    const Paths sources = sources_among(call.operands, call.request, Config::load());
    std::ranges::for_each(sources, require_source);
    return repeat(call, console, [&](Request& request, const Context& context) {
        std::vector<CheckResult> results;
        Exit exit = Exit::kAsExpected;
        for (const fs::path& source : sources) {
            const CheckResult& result = results.emplace_back(
                check_source(source, request, context, listener_for_check(call, console)));
            start_next_pass_with_failure(result.test, request);
            console.print(describe(result, call.report()).add(sources.size() > 1 ? "\n" : ""));
            console.emit(result.warnings());
            if (!result.test.lack_of_answers.empty()) console.complain(result.test.lack_of_answers);
            exit = std::max(exit, exit_after(result.conclusion));
        }
        if (call.output) write_markup(*call.output, as_junit(results));
        if (results.size() > 1) console.print(describe_contest(results));
        console.print_json(results);
        return exit;
    });
}

Exit run_action(const Invocation& call, Console& console) {
    const RunResult result =
        run_solution(call.source(), call.request, call.json(), console.context(), [&] {
            console.clear_progress();
            if (is_terminal(kStandardInput))
                console.aside(Text().line(tr("Type the input; Ctrl-D ends it."), Style::kDim));
        });
    call.json() ? console.print_json(result) : console.aside(describe(result, call.report()));
    return exit_for(result.judgement.accepted());
}

Exit debug_action(const Invocation& call, Console& console) {
    const DebugSession session = prepare_debugging(call.source(), call.request, console.context());
    console.emit(findings_of(session.build, call.source()));
    console.print_json(session);
    if (session.program.empty()) console.aside(describe(RunResult{session.build}, call.report()));
    if (session.program.empty() || call.json()) return exit_for(!session.program.empty());
    if (session.command.empty()) fail("there is no gdb; install it with: sudo apt install gdb");
    console.aside(Text(to_string(session.judgement.verdict) + "  ", Style::kBold)
                      .line(tr("case {}: {}", session.case_name, session.judgement.message)));
    become(session.command, session.directory, session.stack);
}

Exit add_action(const Invocation& call, Console& console) {
    const AddedTest added = add_test(call.target(), call.request, call.add, console.context(),
                                     std::bind_front(&Console::read_all, &console));
    console.report(added);
    return Exit::kAsExpected;
}

Exit stress_action(const Invocation& call, Console& console) {
    const StressResult result =
        stress_source(call.source(), call.request, call.stress, console.context());
    console.emit(findings_of(result.build, call.source()));
    if (const auto& found = result.found; found && call.form == OutputForm::kEvents) {
        console.emit("case", with_lasting_files(call.source(), *found));
        if (found->result.fault) console.emit({*found->result.fault});
    }
    console.print(describe(result, call.report()));
    console.print_json(result);
    return exit_for(result.passes());
}

Exit format_action(const Invocation& call, Console& console) {
    FormatOptions options = call.format;
    options.pasted = pasted_text(call, console);
    const bool is_attended = is_terminal(kStandardInput) && is_terminal(kStandardOutput);
    if (call.form == OutputForm::kEvents || (call.form == OutputForm::kText && is_attended)) {
        options.ask = [&](const Question& question) {
            console.emit("question", question);
            return console.read_line(describe(question));
        };
    }
    const FormatResult result =
        describe_input(call.target(), call.request, options, console.context());
    if (result.example && !call.json()) console.write(*result.example);
    result.example ? console.aside(describe(result)) : console.print(describe(result));
    console.print_json(result);
    return Exit::kAsExpected;
}

Exit compare_action(const Invocation& call, Console& console) {
    if (call.output) require_replaceable(*call.output);
    const Comparison comparison =
        compare_approaches(call.operands, call.outside_programs, call.request, console.context());
    call.markdown && !call.json() ? console.write(as_markdown(comparison))
                                  : console.print(describe(comparison));
    console.print_json(comparison);
    if (call.output) write_markup(*call.output, as_html(comparison));
    return exit_for(comparison.as_expected);
}

Exit pack_action(const Invocation& call, Console& console) {
    const Context context = console.context();
    Request request = call.request;
    request.is_for_submitting = true;
    const Packed packed = pack_source(submission_for(call.source(), request, context).spec,
                                      request.strip_comments, context.compiler);
    console.aside(describe(packed));
    if (!packed.compiler_errors && call.output) {
        packed.require_apart_from(*call.output);
        if (!call.submit.force) require_replaceable(*call.output);
        write_output(*call.output, packed.bytes);
    }
    if (!packed.compiler_errors && call.copy) {
        const auto clipboard = copy_to_clipboard(packed.text);
        if (!clipboard)
            fail("no clipboard and no terminal; install one with: sudo apt install xclip");
        console.aside(Text().line(tr("copied {} with {}", Bytes{packed.text.size()}, *clipboard)));
    }
    console.print_json(packed);
    if (!call.json() && !packed.compiler_errors && !call.output && !call.copy)
        console.write(packed.bytes);
    return exit_for(!packed.compiler_errors);
}

Exit doctor_action(const Invocation& /*call*/, Console& console) {
    console.progress()(tr("trying the compiler"));
    const std::vector<Dependency> all = examine_machine(Config::load());
    console.report(all);
    return exit_for(std::ranges::none_of(all, &Dependency::is_lacking));
}

Exit cache_action(const Invocation& call, Console& console) {
    for (const std::string& word : call.operands) {
        if (word != "clear") fail(R"(unknown action "{}"; did you mean "clear"?)", word);
        clear_cache();
    }
    console.report(cache_use());
    return Exit::kAsExpected;
}

}  // namespace

CheckListener listener_for_check(const Invocation& call, Console& console) {
    return {[&](const TestResult& test) {
                console.print(describe_before_findings(test, call.report()));
            },
            [&](const Finding& error) {
                console.print(describe(error));
                console.emit({error});
            }};
}

std::optional<std::string> pasted_text(const Invocation& call, Console& console) {
    const std::optional<fs::path>& file = call.format.statement;
    if (call.add.paste) return read_clipboard();
    if (file == "-")
        return decode_text(console.read_all(tr("Paste the statement; Ctrl-D ends it.")));
    return file ? std::optional(read_statement(*file)) : std::nullopt;
}

Action* action_of(const std::string& command) {
    const std::map<std::string, Action*> actions{
        {"test", test_action},       {"run", run_action},       {"check", check_action},
        {"debug", debug_action},     {"stress", stress_action}, {"format", format_action},
        {"compare", compare_action}, {"add", add_action},       {"pack", pack_action},
        {"doctor", doctor_action},   {"cache", cache_action},   {"completions", completions_action},
        {"help", help_action}};
    return value_in(actions, command);
}

}  // namespace judge::inline cli
