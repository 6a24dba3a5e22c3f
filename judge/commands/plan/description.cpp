#include "commands/plan/description.h"

#include "statement/draft/draft.h"

namespace judge::inline commands {
namespace {

constexpr Bytes kLargestSample = mib(1);

std::vector<TestCase> samples_to_draft_from(std::span<const TestCase> tests) {
    std::vector<TestCase> samples = samples_among(tests);
    std::erase_if(samples, [](const TestCase& test) {
        return File::open(test.input).size() > kLargestSample;
    });
    return samples;
}

}  // namespace

Description read_description(const std::string& text, const fs::path& file, const std::string& name,
                             std::span<const TestCase> tests, std::optional<std::uint64_t> cap) {
    constexpr Bytes kLargestToMutate = kib(16);
    const auto format = std::make_shared<const Format>(parse_format(text, file));
    Strings small_inputs;
    for (const TestCase& test : tests) {
        if (File::open(test.input).size() > kLargestInput) continue;
        std::string input = read_test_file(test.input);
        if (const auto error = validate_input(*format, input)) {
            fail("{}:{}: this test does not fit {}: {}; correct one of them", shown(test.input),
                 error->line, shown(file), error->why);
        }
        if (input.size() <= kLargestToMutate.count) small_inputs.push_back(std::move(input));
    }
    return describe_format(format, name, small_inputs, cap);
}

std::optional<fs::path> find_format(const Submission& submission) {
    if (submission.settings.format) return submission.settings.format;
    const fs::path& source = submission.spec.source;
    const fs::path& folder = submission.problem.folder;
    const fs::path own = fs::path(source).replace_extension(".format");
    for (const fs::path& file : folder.empty() ? Paths{own, source.parent_path() / kFormatFile}
                                               : Paths{folder / kFormatFile, own}) {
        if (is_file(file)) return file;
    }
    return std::nullopt;
}

std::vector<TestCase> samples_among(std::span<const TestCase> tests) {
    const bool has_samples = std::ranges::any_of(tests, &TestCase::is_sample);
    std::vector<TestCase> samples;
    std::ranges::copy_if(tests, std::back_inserter(samples), [&](const TestCase& test) {
        return !test.extra && (test.is_sample() || !has_samples);
    });
    return samples;
}

std::string read_test_file(const fs::path& file) {
    const ScratchDir scratch;
    const File clean = open_clean(file, scratch / "clean", LineEnds::kUnify);
    return clean.head(clean.size());
}

Description load_description(const fs::path& file, std::span<const TestCase> tests,
                             std::optional<std::uint64_t> cap) {
    return read_description(read_text(file), file, shown(file), tests, cap);
}

std::optional<std::string> draft_for(const Submission& submission, std::span<const TestCase> tests,
                                     const std::string& statement, const Compiler& compiler) {
    std::vector<Sample> samples;
    for (const TestCase& test : samples_to_draft_from(tests)) {
        samples.push_back(
            {read_test_file(test.input),
             test.answer.empty() ? "" : File::open(test.answer).head(kLargestSample)});
    }
    if (!submission.spec.language) return draft_format(samples, statement);
    return draft_format(samples, statement, SolutionToTrace{submission.spec, compiler});
}

FoundDescription saved_description(const Submission& submission, std::span<const TestCase> tests,
                                   std::optional<std::uint64_t> cap) {
    const std::optional<fs::path> file = find_format(submission);
    try {
        return file ? FoundDescription{load_description(*file, samples_among(tests), cap)}
                    : FoundDescription();
    } catch (const Error& error) {
        if (!is_draft(read_text(*file))) throw;
        return {.complaint = error.what()};
    }
}

FoundDescription saved_or_drafted(const Submission& submission, std::span<const TestCase> tests,
                                  const Compiler& compiler, std::optional<std::uint64_t> cap) {
    if (find_format(submission)) return saved_description(submission, tests, cap);
    try {
        const std::string statement =
            find_statement(submission.spec.source, submission.problem.folder);
        const auto text = draft_for(submission, tests, statement, compiler);
        if (!text) return {};
        const std::string name =
            statement.empty() ? tr("a draft from the samples") : tr("a draft from the statement");
        Description draft =
            read_description(*text, tr("the draft"), name, samples_to_draft_from(tests), cap);
        draft.origin = statement.empty() ? Description::kSamples : Description::kStatement;
        return {std::move(draft)};
    } catch (const Error& error) {
        return {.complaint = error.what()};
    }
}

}  // namespace judge::inline commands
