// Ways to score nothing in a contest that gives no verdict until it is over.
#include "commands/check/inspections.h"

namespace judge::inline commands {
namespace {

// Whether the token is one of the banned words, and no name of the user's own.
bool is_banned_use(const Preprocessed& code, std::size_t index, const std::string& word) {
    const Token& token = code.tokens()[index];
    if (token.kind == Token::Kind::kDirective) return Directive(token).argument.starts_with(word);
    return token.text == word && code.text_at(index - 1) != "." && code.text_at(index - 1) != ">" &&
           contains_any(code.text_at(index + 1), {"(", "volatile"}) &&
           !has(map_to(code.outline().functions(), &Function::name), word) &&
           code.outline().is_reachable(index);
}

// The statement that prints most of this line's words, else the first that prints.
Place place_that_prints(const std::string& line, const CheckContext& check) {
    const Preprocessed& code = *check.code;
    Place best = check.place_of({"printf", "cout", "puts"});
    std::size_t longest = 0;
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        const std::string_view literal = code.text_at(i);
        if (!literal.starts_with('"') || !code.outline().is_reachable(i)) continue;
        const std::string_view start =
            trim(literal.substr(1, literal.find_first_of("%\\\"", 1) - 1));
        if (start.size() <= longest || !contains(line, start)) continue;
        longest = start.size();
        best = code.place_of(i);
    }
    return best;
}

// The first line of the output that is not the answer's, if all the answer's are there in order.
std::optional<std::string> first_extra_line(const std::string& output, const std::string& answer) {
    const Strings wanted = split_lines(trim(answer));
    std::optional<std::string> extra;
    auto next = wanted.begin();
    for (const std::string& line : split_lines(trim(output))) {
        if (next != wanted.end() && trim(line) == trim(*next)) {
            ++next;
        } else if (!extra && !trim(line).empty()) {
            extra = line;
        }
    }
    return next == wanted.end() && !wanted.empty() ? extra : std::nullopt;
}

}  // namespace

void find_wrong_file_name(const CheckContext& check, InspectionReport& report) {
    if (!check.site().runtime.requires_files) return;
    report.checked.push_back(tr("the files' names"));
    const std::string wanted = fs::path(*check.plan.rules.input_file).replace_extension(".cpp");
    if (const std::string name = check.test.source.filename(); name != wanted)
        report.add({FindingKind::kFileName, check.place_of(),
                    tr("{} collects {} and no other file, but this is {}", check.site().title,
                       wanted, name),
                    tr("save it as {}, in lower case", wanted)});
}

void find_banned_words(const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    for (const std::string& word : check.site().toolchain.banned_words) {
        for (std::size_t i = 0; i < code.tokens().size(); ++i) {
            if (is_banned_use(code, i, word))
                report.add({FindingKind::kBanned, code.place_of(i),
                            tr("the rules of {} forbid `{}`", check.site().title, word),
                            tr("remove it")});
        }
    }
}

void find_debugging_output(const CheckContext& check, InspectionReport& report) {
    constexpr Bytes kLargestOutput = mib(4);
    const std::vector<std::size_t> uses = check.code->uses_of({"cerr", "clog", "stderr"});
    if (!uses.empty() && check.site().runtime.requires_files)
        report.add({FindingKind::kDebugOutput, check.code->place_of(uses[0]),
                    tr("this writes to standard error, which costs time on each large test"),
                    tr("remove it"), true});

    const CaseResult* failure = check.failure();
    if (!failure || failure->verdict != Verdict::kWA || failure->test.answer.empty() ||
        check.plan.rules.interactor || report.would_fail())
        return;
    Worker worker;
    judge_case(check.program(), failure->test, check.plan.rules, worker);
    const fs::path output = worker.output(check.plan.rules);
    if (!is_file(output) || File::open(failure->test.answer).size() > kLargestOutput) return;
    if (const auto line = first_extra_line(File::open(output).head(kLargestOutput),
                                           read_test_file(failure->test.answer)))
        report.add({FindingKind::kDebugOutput, place_that_prints(*line, check),
                    tr("it prints the whole answer of case {}, but other lines too, such as `{}`",
                       failure->test.name, shorten(*line, 40)),
                    tr("remove the lines that print for debugging or ask for input")});
}

}  // namespace judge::inline commands
