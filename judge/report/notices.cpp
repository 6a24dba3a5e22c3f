#include "report/describe.h"

namespace judge::inline report {
namespace {

std::string state_of_draft(const fs::path& file) {
    const std::string draft = read_text(file);
    const std::size_t guesses = parse_format(draft, file).count_guesses();
    if (guesses == 0) return tr("{} follows the statement, with no guess", shown(file));
    const std::string state =
        plural(guesses, "{} guess in {}; `judge format` asks you about it",
               "{} guesses in {}; `judge format` asks you about them", shown(file));
    const auto doubt = first_match(draft, "^guess layout +# (.*)$");
    return doubt ? tr("{}: {}", doubt->at(1), state) : state;
}

}  // namespace

Text describe(const NewProblem& problem) {
    Text text(shown(problem.solution), Style::kBold);
    text.line(problem.title.empty() ? "" : "  " + problem.title);
    const std::string samples = shown(problem.samples);
    text.labelled(tr("tests"),
                  problem.sample_count
                      ? plural(problem.sample_count, "{} sample in {}", "{} samples in {}", samples)
                      : tr("save them as {0}/1.in and {0}/1.ans", samples));
    const Statement& taken = problem.taken;
    if (!taken.text.empty()) {
        const Settings& settings = taken.settings;
        Strings rules{
            settings.time_limit ? to_string(*settings.time_limit) : tr("no time limit found"),
            settings.memory_limit ? to_string(*settings.memory_limit)
                                  : tr("no memory limit found")};
        if (settings.checker) rules.push_back(settings.checker->name);
        if (settings.ignore_case == true) rules.push_back(tr("letters in any case"));
        if (taken.interactive) rules.push_back(tr("interactive"));
        if (taken.several_answers) rules.push_back(tr("several answers, so it needs a checker"));
        text.wrapped(tr("took"), join(rules, ", "));
        const auto in_short = [](const std::string& lines) {
            return fit(visible(join(split_lines(lines), " / ")), 32);
        };
        for (int number = 0; const Sample& sample : taken.samples)
            text.labelled(tr("sample {}", ++number),
                          in_short(sample.input) + " -> " + in_short(sample.answer));
    }
    for (const std::string& note : taken.notes) text.warning(note);
    if (problem.has_draft) text.wrapped(tr("input"), state_of_draft(problem.folder / kFormatFile));
    Strings kept;
    for (const fs::path& file : problem.kept) kept.push_back(file.filename());
    if (!kept.empty()) text.labelled(tr("kept"), tr("{} (already there)", join(kept, ", ")));
    return text.labelled(tr("next"), quote_command({"judge", "test", shown(problem.solution)}));
}

Text describe(const FormatResult& result) {
    if (result.example) return result.shortfall.empty() ? Text() : Text().warning(result.shortfall);
    Text text(shown(result.file), Style::kBold);
    if (!result.complaint.empty()) return text.line().warning(result.complaint);
    text.line("  " + plural(result.tests, "fits {} test", "fits {} tests"));
    for (const std::string& line : split_lines(result.is_new ? result.text : "")) {
        if (!line.starts_with('#'))
            text.line(line.empty() ? "" : "    " + line,
                      line.starts_with("guess") ? Style::kWarning : Style::kPlain);
    }
    text.notes(result.notes);
    if (!result.is_draft) return text;
    return text.wrapped(tr("next"), tr("answer the questions of `judge format` on a terminal, or "
                                       "correct each guess in the file"));
}

Text describe(const Question& question) {
    Text text;
    if (question.complaint.empty()) {
        text.line()
            .wrapped(tr("statement"), question.words)
            .labelled(tr("input"), trim(question.input));
    } else {
        text.line(question.complaint, Style::kWarning);
    }
    text.add(question.text + ' ', Style::kBold);
    return text.add(question.kind == "yes-no" ? tr("[y/n, Enter skips] ") : tr("[Enter skips] "));
}

Text describe(const AddedTest& added) {
    Text text(shown(added.input), Style::kBold);
    if (added.reference)
        return text.line("  " + tr("with the answer of {}", shown(*added.reference)));
    return text.line("  " + (added.has_answer
                                 ? tr("with its answer")
                                 : tr("with no answer; `judge test` will show the output")));
}

Text describe(const TestSet& tests) {
    Text text;
    for (const TestCase& test : tests.cases) text.line(test.name);
    return text.notes(tests.notes);
}

Text describe(const SubmitForm& form) {
    Text text = Text().line(tr("To be submitted"), Style::kBold);
    text.labelled(tr("site"), trim(form.site->title + "  " + form.submit_page));
    text.labelled(tr("problem"), trim(form.problem + "  " + form.problem_url));
    text.labelled(
        tr("language"),
        fmt::format("{}, {}", form.language_name.empty() ? form.language : form.language_name,
                    to_string(Bytes{form.source.size()})));
    return text.labelled(tr("note"), form.hint);
}

Text describe(const Packed& packed) {
    Text text;
    for (const std::string& warning : packed.warnings) text.warning(warning);
    return packed.compiler_errors ? text.add("CE  ", Style::kBad)
                                        .line(tr("it does not compile alone"))
                                        .add(*packed.compiler_errors)
                                  : text;
}

Text describe(const CacheUse& use) {
    return Text().line(plural(use.entries, "{} build, {} of at most {}, in {}",
                              "{} builds, {} of at most {}, in {}", use.size, kLargestCache,
                              use.folder));
}

Text describe(const SubmitResult& result) {
    Text text;
    if (!result.reply) return result.succeeded ? text.line(tr("Dry run: nothing was sent.")) : text;
    const SiteReply& reply = *result.reply;
    for (const std::string& step : reply.steps) text.line(step);
    if (reply.verdict.empty()) return text;
    text.add(reply.verdict, reply.is_rejection ? Style::kBad : Style::kGood);
    text.line("  " +
              std::string(trim(tr("run {}  {}  {}", reply.run_id, reply.time, reply.memory))));
    if (reply.score && reply.is_rejection)
        text.labelled(tr("score"), format_score(*reply.score, 100));
    text.labelled(tr("compiler"), reply.compiler_message);
    if (result.kept && reply.is_rejection) text.labelled(tr("kept"), shown(*result.kept));
    return text.wrapped(tr("next"), result.advice);
}

Text describe(const std::vector<Dependency>& dependencies) {
    std::size_t widest = 0;
    for (const Dependency& item : dependencies)
        widest = std::max(widest, display_width(translate(item.name)));
    Text text;
    for (const Dependency& item : dependencies) {
        const std::pair absent = item.essential ? std::pair(tr("missing"), Style::kBad)
                                                : std::pair(tr("optional"), Style::kDim);
        const auto [word, style] = item.found.empty() ? absent : std::pair(tr("ok"), Style::kGood);
        text.add(pad(word, 10), style).add(pad(translate(item.name), widest + 2));
        text.line(item.found.empty() ? item.install_command() : translate(item.found));
    }
    if (std::ranges::any_of(dependencies, &Dependency::is_lacking)) return text;
    text.line().line(tr("Ready to judge. The closest GCC stands in for each site's own."));
    text.line(tr("To add version N, install g++-N or run:"), Style::kDim);
    text.line("  " + dependencies.back().command, Style::kDim);
    return text;
}

}  // namespace judge::inline report
