// Known mistakes that show in the source. Most are errors only if a run proves their harm.
#include "commands/check/inspections.h"
#include "compile/diagnose/diagnostics.h"
#include "grade/diagnose.h"
#include "statement/page.h"

namespace judge::inline commands {
namespace {

void find_calls(const Symptom& suspect, const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    for (std::size_t call = 0; call < code.tokens().size(); ++call) {
        if (!code.text_at(call).ends_with(suspect.function) || code.text_at(call + 1) != "(" ||
            !code.outline().is_reachable(call))
            continue;
        const std::string arguments = replace_all(code.arguments_of(call), "%%", "");
        const auto match = first_match(arguments, suspect.pattern);
        if (!match || arguments.starts_with("stderr")) continue;
        const bool is_proven = !suspect.variables.empty() && check.passes_with(suspect.variables);
        report.add({suspect.kind, code.place_of(call),
                    suspect.message(check.site().title, match->front()), translate(suspect.fix),
                    suspect.is_warning && !is_proven});
    }
}

// sort survives a bad comparator on short or varied data, so it is an error only if a case fails.
std::optional<Finding> probe_comparators(const CheckContext& check) {
    const std::optional<Program> program = check.compiler.build_sanitized(check.spec());
    if (!program) return std::nullopt;
    const auto probe = [&](const std::vector<TestCase>& cases) -> std::optional<Finding> {
        const auto result =
            check.first_failure(program->with({"JUDGE_PROBE_ORDER=1"}), cases, check.roomy_rules);
        if (!result || !result->fault || result->fault->kind != FindingKind::kComparator)
            return std::nullopt;
        return result->fault->in_case(result->test.name);
    };
    if (check.failure() && check.failure()->verdict != Verdict::kTLE) {
        if (auto finding = probe({check.failure()->test})) return finding;
    }
    std::optional<Finding> finding = probe(check.passed_quickly());
    if (finding) finding->is_warning = true;
    return finding;
}

// The <= or >= of a `return a <= b;` among these tokens.
std::optional<std::size_t> lax_return(const Preprocessed& code, std::size_t begin,
                                      std::size_t end) {
    std::optional<std::size_t> found;
    bool in_return = false;
    for (std::size_t i = begin; i < end; ++i) {
        const std::string_view text = code.text_at(i);
        if (text == ";" && found) break;
        in_return = text == "return" || (in_return && !contains(";!&?", text));
        if (!in_return) found.reset();
        if (in_return && contains("<>", text) && code.text_at(i + 1) == "=" &&
            code.text_at(i + 2) != ">")
            found = i;
    }
    return found;
}

std::optional<std::size_t> read_comparator(const Preprocessed& code, std::size_t call) {
    const std::size_t end = code.outline().partner_of(call + 1);
    for (const Function& function : code.outline().functions()) {
        const bool is_less = code.text_at(function.name_at) == "<" &&
                             code.text_at(function.name_at - 1) == "operator";
        if (!is_less && function.name != code.text_at(end - 1)) continue;
        if (const auto found = lax_return(code, function.open, function.close)) return found;
    }
    return lax_return(code, call, end);
}

// The first call of one of them on this standard stream.
std::optional<std::size_t> first_stdio_call(const Preprocessed& code, const Strings& plain,
                                            const Strings& with_stream, const char* stream) {
    Strings names = plain;
    append(names, with_stream);
    for (const std::size_t call : code.uses_of(names)) {
        if (code.text_at(call + 1) != "(" || !code.outline().function_around(call)) continue;
        if (has(plain, code.text_at(call)) || contains(code.arguments_of(call), stream))
            return call;
    }
    return std::nullopt;
}

// The functions that consume input, by themselves or through others.
Strings readers_in(const Preprocessed& code) {
    Strings readers{"scanf", "getchar", "getchar_unlocked", "getc", "fgetc", "fread", "cin"};
    for (const Function& function : code.outline().functions()) {
        for (std::size_t i = function.open; i < function.close && !has(readers, function.name);
             ++i) {
            if (has(readers, code.text_at(i))) readers.push_back(function.name);
        }
    }
    return readers;
}

int count_reading_arguments(const Preprocessed& code, std::size_t open, const Strings& readers) {
    int count = 0;
    bool reads = false;
    for (std::size_t i = open + 1, inner_end = 0; i < code.outline().partner_of(open); ++i) {
        reads |= has(readers, code.text_at(i)) && contains("(<>", code.text_at(i + 1));
        if (code.text_at(i) == "," && i > inner_end) count += std::exchange(reads, false);
        inner_end = std::max(inner_end, code.outline().partner_of(i));
    }
    return count + reads;
}

constexpr std::uint64_t kUsualModuli[] = {998244353, 1000000007, 1000000009, 100000007,
                                          1000003,   100003,     19260817,   10007};

// Of the number that starts at this token, which may be a sum like 1e9 + 7.
double number_at(const Preprocessed& code, std::size_t index) {
    const auto value = [&](std::size_t at) {
        return std::strtod(replace_all(std::string(code.text_at(at)), "'", "").c_str(), nullptr);
    };
    const std::size_t plus = index + 1 + (code.text_at(index + 1) == ")");
    return value(index) + (code.text_at(plus) == "+" ? value(plus + 1) : 0);
}

}  // namespace

void find_suspect_calls(const CheckContext& check, InspectionReport& report) {
    report.checked.push_back(tr("leftovers"));
    for (const Symptom& suspect : symptoms().calls) {
        if (check.has_traits(suspect.when)) find_calls(suspect, check, report);
    }
}

void find_lax_comparators(const CheckContext& check, InspectionReport& report) {
    const std::vector<std::size_t> sorts = check.code->uses_of({"sort", "nth_element"});
    if (sorts.empty() || check.spec().language->name != "cpp") return;
    // In a dialogue, a comparator may ask questions.
    if (!check.request.source_only && !check.plan.rules.interactor) {
        report.checked.push_back(tr("comparators"));
        if (const auto finding = probe_comparators(check)) return report.add(*finding);
    }
    for (const std::size_t call : sorts) {
        const auto place = read_comparator(*check.code, call);
        if (!place) continue;
        return report.add(
            {FindingKind::kComparator, check.code->place_of(*place),
             tr("the comparator is true for equal elements, so sort may run out of the array"),
             tr("return false for equal elements: write < for <=, and > for >="), true});
    }
}

void find_mixed_streams(const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    const auto unties = [&](std::size_t call) {
        return has(Strings{"false", "0", "__null"}, code.arguments_of(call));
    };
    if (std::ranges::none_of(code.calls_of("sync_with_stdio"), unties)) return;
    const std::pair<const char*, std::optional<std::size_t>> directions[] = {
        {"cin", first_stdio_call(code, {"scanf", "getchar", "getchar_unlocked", "gets"},
                                 {"fscanf", "fgets", "getc", "fgetc", "fread"}, "stdin")},
        {"cout", first_stdio_call(code, {"printf", "puts", "putchar", "putchar_unlocked"},
                                  {"fprintf", "fputs", "putc", "fputc", "fwrite"}, "stdout")}};
    for (const auto& [stream, call] : directions) {
        const auto transfers = [&](std::size_t use) {
            return code.text_at(use + 1) != "."
                       ? code.text_at(use + 1) != ")"
                       : code.text_at(use + 2).starts_with("get") || code.text_at(use + 2) == "put";
        };
        if (!call || std::ranges::none_of(code.uses_of({stream}), transfers)) continue;
        report.add(
            {FindingKind::kMixedStreams, code.place_of(*call),
             tr("after sync_with_stdio(false), {} and {} have separate buffers, so data is lost or "
                "out of order",
                stream, code.text_at(*call)),
             tr("use only one of them, or remove sync_with_stdio(false)"),
             !check.passes_with_edit("sync_with_stdio(", "sync_with_stdio(true || ")});
    }
}

void find_lost_output(const CheckContext& check, InspectionReport& report) {
    // Each ends the output without a flush, and has a stand-in that does not.
    constexpr std::pair<const char*, const char*> kEndings[] = {
        {"fclose", "fflush"}, {"quick_exit", "exit"}, {"_Exit", "exit"}, {"_exit", "exit"}};
    for (const auto& [ending, harmless] : kEndings) {
        for (const std::size_t call : check.code->calls_of(ending)) {
            if (check.code->arguments_of(call) == "stdin") continue;
            if (!check.passes_with_edit(ending, harmless)) break;
            return report.add(
                {FindingKind::kLostOutput, check.code->place_of(call),
                 tr("{} comes before the output is written out of its buffer, so that is lost",
                    ending),
                 tr("remove it, and let main return")});
        }
    }
}

void find_small_rand(const CheckContext& check, InspectionReport& report) {
    constexpr double kValues = 32768;
    if (!check.site().is_on_windows()) return;
    const Preprocessed& code = *check.code;
    const std::vector<std::size_t> uses = code.uses_of({"rand", "random_shuffle"});
    if (uses.empty()) return;
    const auto suspect = std::ranges::find_if(uses, [&](std::size_t use) {
        return code.text_at(use) == "random_shuffle" ||
               (code.text_at(use + 3) == "%" && code.text_at(use - 1) != "*" &&
                to_number<double>(code.text_at(use + 4)).value_or(kValues + 1) > kValues);
    });
    const bool is_proven = check.passes_with("JUDGE_WIDE_RAND=1");
    if (!is_proven && suspect == uses.end()) return;
    report.add(
        {FindingKind::kRandMax, code.place_of(suspect == uses.end() ? uses[0] : *suspect),
         is_proven ? tr("rand() stops at 32767 on {}, and with that it gets {}", check.site().title,
                        outcome_of(*check.failure()))
                   : tr("rand() stops at 32767 on {}, too low for a larger range or a long shuffle",
                        check.site().title),
         tr("combine two calls: rand() % 32768 * 32768 + rand() % 32768"), !is_proven});
}

void find_wrong_files(const CheckContext& check, InspectionReport& report) {
    // With neither tests nor a problem.toml, only the site's rule can tell that no file is wanted.
    const bool is_known = !check.request.source_only ||
                          !check.plan.submission.problem.folder.empty() ||
                          check.plan.rules.input_file || check.site().forbids_files();
    for (Finding& finding :
         find_freopen_mistakes(*check.code, check.plan, check.failure(), check.compiler)) {
        finding.is_warning = !is_known;
        report.add_all({finding});
    }
}

// The site's compiler may well choose the same order as ours, so these are warnings.
void find_unordered_effects(const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    const Strings readers = readers_in(code);
    const Strings any_order_will_do{"if",  "while", "for",   "switch", "return",
                                    "min", "max",   "__gcd", "gcd"};
    const std::string fix = tr("give each step a statement of its own");
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        const bool is_call = code.text_at(i + 1) == "(" &&
                             code.tokens()[i].kind == Token::Kind::kWord &&
                             !has(any_order_will_do, code.text_at(i));
        if (!is_call || !code.outline().is_reachable(i) ||
            count_reading_arguments(code, i + 1, readers) < 2)
            continue;
        report.add(
            {FindingKind::kEvaluationOrder, code.place_of(i),
             tr("two arguments of `{}` read input, and compilers differ on which reads first",
                code.text_at(i)),
             fix, true});
    }
    for (const Diagnostic& each : read_diagnostics(check.test.build.messages)) {
        if (each.option == "-Wsequence-point" || each.option == "-Wunsequenced")
            report.add({FindingKind::kEvaluationOrder, each.place, each.text, fix, true});
    }
}

// The sanitizers have already reported those that a test reaches and that do harm.
void find_warned_mistakes(const CheckContext& check, InspectionReport& report) {
    const std::string& messages = check.test.build.messages;
    for (const Finding& mistake : find_format_mistakes(messages, check.spec())) report.add(mistake);
    if (!report.has_kind(FindingKind::kMissingReturn))
        report.add_all(find_missing_returns(messages));
}

// Small samples hide that a source reduces by another modulus than its statement asks for.
void find_wrong_modulus(const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    std::map<double, std::size_t> numbers;  // and the first token of each
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        if (code.tokens()[i].kind == Token::Kind::kNumber) numbers.emplace(number_at(code, i), i);
    }
    const auto is_in_source = [&](std::uint64_t number) {
        return numbers.contains(static_cast<double>(number));
    };
    const auto* used = std::ranges::find_if(kUsualModuli, is_in_source);
    if (used == std::end(kUsualModuli)) return;
    const std::vector<std::uint64_t> asked =
        moduli_in(find_statement(check.spec().source, check.plan.submission.problem.folder));
    if (asked.empty() || std::ranges::any_of(asked, is_in_source)) return;
    report.add({FindingKind::kModulus, code.place_of(numbers.at(static_cast<double>(*used))),
                tr("the statement asks for the answer modulo {}, but the source has only {}",
                   asked[0], *used),
                tr("change it to {}", asked[0]), true});
}

}  // namespace judge::inline commands
