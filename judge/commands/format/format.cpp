#include "commands/format/format.h"

#include "statement/draft/draft.h"
#include "statement/pasted/statement.h"

namespace judge::inline commands {
namespace {

fs::path file_for_draft(const Submission& submission) {
    const fs::path& folder = submission.problem.folder;
    return folder.empty() ? fs::path(submission.spec.source).replace_extension(".format")
                          : folder / kFormatFile;
}

std::string draft_of(const fs::path& file, const Submission& submission, const TestSet& tests,
                     const std::string& statement, const Compiler& compiler) {
    if (samples_among(tests.cases).empty())
        fail(
            "{}: there is no sample to draft it from; save one as 1.in, or write this file "
            "yourself",
            shown(file));
    const auto draft = draft_for(submission, tests.cases, statement, compiler);
    if (!draft)
        fail("{}: no layout was found that reads the samples; write this file yourself",
             shown(file));
    return *draft;
}

// As `judge new` left it when it had no statement. Nothing in it is the user's work.
bool is_drafted_from_samples(const fs::path& file, Submission submission, const TestSet& tests,
                             const Compiler& compiler) {
    submission.spec.language = {};
    return read_text(file) == draft_for(submission, tests.cases, "", compiler);
}

// Gives a problem that has no statement this one, and the settings for judging that it implies.
void add_statement(const std::string& text, const Problem& problem, Strings& notes) {
    if (problem.folder.empty() || !find_statement({}, problem.folder).empty()) return;
    const Statement statement = with_pasted_text({}, text);
    create_file(problem.folder / "statement.txt", text);
    const fs::path file = problem.folder / kProblemFile;
    if (!is_file(file)) return;
    for (const std::string& line : split_lines(judging_keys(statement))) {
        const std::string old = read_text(file);
        if (first_match(old, "^[ \t\"']*" + split_words(line)[0] + "\\b")) continue;
        replace_file(file, line + '\n' + old);
        notes.push_back(tr("{} now has {}", shown(file), line));
    }
}

}  // namespace

FormatResult describe_input(const std::string& target, const Request& request,
                            const FormatOptions& options, const Context& context) {
    const Submission submission = submission_named(target, request, context);
    TestSet tests = tests_if_any(submission, request, context);
    std::erase_if(tests.cases, std::mem_fn(&TestCase::extra));
    const std::optional<fs::path> present = find_format(submission);
    FormatResult result{present.value_or(file_for_draft(submission))};
    if (options.pasted) add_statement(*options.pasted, submission.problem, result.notes);
    result.is_new =
        !present ||
        (options.pasted && is_drafted_from_samples(*present, submission, tests, context.compiler));
    if (result.is_new) {
        const std::string statement =
            options.pasted ? *options.pasted
                           : find_statement(submission.spec.source, submission.problem.folder);
        const std::string draft =
            draft_of(result.file, submission, tests, statement, context.compiler);
        if (!create_file(result.file, draft) && present) replace_file(result.file, draft);
    } else if (options.pasted) {
        result.notes.push_back(
            tr("{} was kept; delete it to get a draft from the statement", shown(result.file)));
    }
    const bool draws = options.example || options.seed || options.size || options.largest;
    try {
        // A new draft is known not to be too large, which takes the largest input to find out.
        const auto cap = result.is_new && !draws ? std::optional<std::uint64_t>(1) : options.size;
        const Description description =
            load_description(result.file, draws ? samples_among(tests.cases) : tests.cases, cap);
        const Generator& generator = description.generator;
        result.tests = tests.cases.size();
        if (options.size || options.largest) {
            GeneratedInput largest = generator.largest(options.seed.value_or(1) - 1);
            result.example = std::move(largest.text);
            result.shortfall = largest.shortfall;
        } else if (draws) {
            result.example = generator.any(options.seed.value_or(1)).text;
        }
    } catch (const Error& error) {
        if ((!is_draft(read_text(result.file)) && !result.is_new) || draws) throw;
        result.complaint = error.what();
    }
    if (options.ask && !draws && result.complaint.empty())
        ask_about_guesses(result.file, tests.cases, options.ask);
    result.text = read_text(result.file);
    result.is_draft = is_draft(result.text);
    return result;
}

}  // namespace judge::inline commands
