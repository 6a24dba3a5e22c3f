#include "grade/diagnose.h"

#include <csignal>

#include "base/pattern.h"

namespace judge::inline grade {
namespace {

struct Stream {
    const char* name;
    const char* mode;
    const char* good_modes;  // a pattern
    const char* flag;
    std::optional<std::string> file;  // that the problem uses in its place
};

// In a build where freopen is at address 0, a call of it is a crash.
bool calls_freopen(const CaseResult& failure, const TestPlan& plan, const Compiler& compiler) {
    const std::optional<Program> program = compiler.build_variant(
        plan.submission.spec.with({"-Wl,--wrap=freopen,--defsym=__wrap_freopen=0"}));
    Worker worker;
    return !program ||
           judge_case(*program, failure.test, plan.rules, worker).usage.signal == SIGSEGV;
}

// What is wrong with one call, if it runs.
std::optional<Finding> find_mistake(const std::string& arguments, const Stream& stream,
                                    const Site& site) {
    const auto name = first_match(arguments, R"re(^"([^"]*)" ,)re");
    const std::string opened = name ? name->back() : arguments.substr(0, arguments.find(" ,"));
    const auto mode = first_match(arguments, R"re(, "([^"]*)" , \w+$)re");
    const auto mistake = [](std::string message, std::string fix) {
        return Finding{FindingKind::kFreopen, {}, std::move(message), std::move(fix)};
    };
    if (stream.file && name && fs::path(opened).lexically_normal() != *stream.file)
        return mistake(
            tr("freopen ties {} to {}, but the problem uses {}", stream.name, opened, *stream.file),
            tr("correct the name"));
    if (stream.file && mode && !first_match(mode->back(), stream.good_modes))
        return mistake(tr(R"(freopen opens {} in the mode "{}")", stream.name, mode->back()),
                       tr(R"(write the mode "{}")", stream.mode));
    if (stream.file ||
        first_match(opened, R"(^(__null|nullptr|0|\( \( void \* \) 0 \)|/dev/std(in|out))$)"))
        return std::nullopt;
    if (site.forbids_files())
        return mistake(
            tr("freopen ties {} to {}, but {} allows no files", stream.name, opened, site.title),
            tr("put it between #ifndef ONLINE_JUDGE and #endif, or remove it"));
    // Only the statement knows whether the line is needed.
    return mistake(
        tr("freopen ties {} to {}, but the judge was told of no such file", stream.name, opened),
        tr("if the statement names this file, keep the line and pass {} {}; if it asks for "
           "standard input and output, do without the line",
           stream.flag, name ? opened : "NAME"));
}

// A call for this stream in the text as it is written, which the compiler does not see.
std::optional<Place> find_unused_call(const fs::path& file, const Stream& stream) {
    for (int number = 1; const std::string& line : split_lines(read_text(file))) {
        if (contains(line, "freopen") && contains(line, stream.name)) return Place{file, number};
        ++number;
    }
    return std::nullopt;
}

void find_stream_mistakes(const Preprocessed& source, const Stream& stream, const Site& site,
                          bool fails, const std::function<bool()>& is_called, Findings& findings) {
    bool opens_a_file = false;
    for (const std::size_t call : source.calls_of("freopen")) {
        const std::string arguments = source.arguments_of(call);
        if (!arguments.ends_with(stream.name)) continue;
        opens_a_file = true;
        std::optional<Finding> mistake = find_mistake(arguments, stream, site);
        if (!mistake || !(source.always_runs(call) || (fails && is_called()))) continue;
        mistake->place = source.place_of(call);
        findings.push_back(*mistake);
    }
    const auto names_it = [&](const Token& token) { return contains(token.text, *stream.file); };
    if (!stream.file || opens_a_file || !(fails || site.runtime.requires_files) ||
        std::ranges::any_of(source.tokens(), names_it))
        return;
    if (const auto place = find_unused_call(source.place_of_any({}).file, stream))
        return findings.push_back(
            {FindingKind::kFreopen, *place,
             tr("this freopen is commented out or switched off, so {} is never opened",
                *stream.file),
             tr("make it run")});
    findings.push_back(
        {FindingKind::kFreopen, source.place_of_any({"main"}),
         tr("the problem uses {}, which is never opened", *stream.file),
         tr(R"(add freopen("{}", "{}", {});)", *stream.file, stream.mode, stream.name)});
}

}  // namespace

Findings find_freopen_mistakes(const Preprocessed& source, const TestPlan& plan,
                               const CaseResult* failure, const Compiler& compiler) {
    const auto is_called = [&] {
        // A call that always runs would crash that build just as well.
        return std::ranges::none_of(source.calls_of("freopen"),
                                    std::bind_front(&Preprocessed::always_runs, &source)) &&
               calls_freopen(*failure, plan, compiler);
    };
    Findings findings;
    for (const Stream& stream :
         {Stream{"stdin", "r", "^r|^a.*[+]", "--input-file", plan.rules.input_file},
          Stream{"stdout", "w", "^[wa]", "--output-file", plan.rules.output_file}})
        find_stream_mistakes(source, stream, plan.submission.site(), failure, is_called, findings);
    return findings;
}

}  // namespace judge::inline grade
