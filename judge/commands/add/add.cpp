#include "commands/add/add.h"

#include "commands/plan/description.h"
#include "system/attended.h"

namespace judge::inline commands {
namespace {

std::string answer_from(const fs::path& reference, const std::string& input,
                        const Submission& submission, const Context& context) {
    const Settings& settings = submission.settings;
    const Program program = context.compiler.build_tool(reference, tr("reference"), settings.flags);
    Worker worker;
    TestCase test = as_test(input, worker);
    const CaseResult run =
        run_reference(program, rules_without_checker(settings), kToolLimits.cpu, test, worker);
    if (!run.accepted())
        fail("{}\nNothing was saved; --no-answer saves the input alone.", trim(run.message));
    return read_file(test.answer, kLargestSize);
}

}  // namespace

AddedTest add_test(const std::string& target, const Request& request, const AddOptions& options,
                   const Context& context, const ReadTyped& read_typed) {
    const Submission submission = submission_named(target, request, context);
    if (options.is_empty) return {save_test(submission.prefix_for_tests("mine"), "", ""), true};
    const auto read = [&](const std::optional<std::string>& file, const std::string& prompt) {
        return with_final_newline(file && file != "-" ? read_test_file(*file)
                                                      : decode_text(read_typed(prompt)));
    };
    const std::string input = options.paste
                                  ? read_clipboard()
                                  : read(options.input, tr("Type the input; Ctrl-D ends it."));
    if (trim(input).empty())
        fail("the input is empty, so nothing was saved; type one, or name a file with --input");
    AddedTest added;
    if (!options.answer && !options.leaves_open) added.reference = submission.settings.reference;
    std::optional<std::string> answer;
    if (added.reference) {
        answer = answer_from(*added.reference, input, submission, context);
    } else if (!options.leaves_open && (options.answer || is_terminal(kStandardInput))) {
        answer = read(options.answer,
                      tr("Type the answer, or nothing to leave it open; Ctrl-D ends it."));
        if (trim(*answer).empty() && options.answer.value_or("-") == "-") answer.reset();
    }
    added.has_answer = answer.has_value();
    added.input = save_test(submission.prefix_for_tests("mine"), input, answer);
    return added;
}

}  // namespace judge::inline commands
