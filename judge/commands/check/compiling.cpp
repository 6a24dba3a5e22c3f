// What the site would refuse before it runs a single test.
#include "base/pattern.h"
#include "commands/check/inspections.h"
#include "compile/diagnose/diagnostics.h"
#include "compile/pack.h"

namespace judge::inline commands {
namespace {

Findings find_missing_words(const CheckContext& check) {
    Findings findings;
    for (const std::string& word : check.site().toolchain.missing_words) {
        if (!check.code || !has(map_to(check.code->tokens(), &Token::text), word)) continue;
        findings.push_back({FindingKind::kTooNew, check.place_of({word}),
                            tr("{}'s compiler has no `{}`", check.site().title, word),
                            word == "auto" ? tr("write the type out") : tr("do without it")});
    }
    return findings;
}

// Today's javac cannot be told to refuse these.
void find_newer_java(const CheckContext& check, const std::vector<Token>& tokens,
                     InspectionReport& report) {
    constexpr std::tuple<int, const char*, const char*> kNewerSyntax[] = {
        {7, "<", ">"}, {7, "try", "("}, {8, "-", ">"}, {8, ":", ":"}};
    const Site& site = check.site();
    for (std::size_t i = 1; i + 1 < tokens.size() && site.toolchain.java; ++i) {
        for (const auto& [level, first, second] : kNewerSyntax) {
            // There is no arrow in `i-->0`.
            if (level <= site.toolchain.java || tokens[i].text != first ||
                tokens[i + 1].text != second || tokens[i - 1].text == "-")
                continue;
            report.add({FindingKind::kTooNew,
                        {check.test.source, tokens[i].line, tokens[i].column},
                        tr("{} has Java {}, and `{}{}` came with Java {}", site.title,
                           site.toolchain.java, first, second, level),
                        tr("write it out")});
        }
    }
}

bool is_optimize_attribute(const Preprocessed& code, std::size_t at) {
    return code.text_at(at) == "__attribute__"
               ? first_match(code.arguments_of(at), R"(\b(__)?optimize(__)? \()").has_value()
               : code.text_at(at) == "gnu" && code.text_at(at + 3) == "optimize";
}

// GCC 13 and 14 cannot inline std::allocator's destructor if it was declared under a target pragma.
// That fails as soon as a container is made.
bool breaks_allocator(const CheckContext& check, std::size_t pragma) {
    const Preprocessed& code = *check.code;
    const int gcc = major_of(version_number(check.test.build.standard.gcc));
    const auto declares_allocator = [](const Token& token) {
        return token.text.ends_with("/bits/allocator.h>");
    };
    return (gcc == 13 || gcc == 14) &&
           first_match(std::string(code.text_at(pragma)),
                       "pragma +GCC +target.*(avx|bmi|popcnt|lzcnt|fma|abm|sse[34])") &&
           std::ranges::any_of(std::span(code.tokens()).subspan(pragma), declares_allocator);
}

bool makes_a_container(const Preprocessed& code) {
    const Strings containers{
        "vector",         "set",  "map",      "queue",    "deque",         "stack",
        "priority_queue", "list", "multiset", "multimap", "unordered_map", "unordered_set"};
    return std::ranges::any_of(code.uses_of(containers), [&](std::size_t use) {
        return code.text_at(use + 1) == "<" && code.outline().function_around(use);
    });
}

std::vector<LocalFile> files_not_on_site(const CheckContext& check) {
    return check.code ? check.code->local_includes() : check.test.build.modules;
}

}  // namespace

void explain_compile_errors(const CheckContext& check, InspectionReport& report) {
    constexpr std::size_t kMostErrors = 5;
    const Build& build = check.test.build;
    const Site& site = check.site();
    report.checked.push_back(tr("compiling for {}", site.title));
    if (build.program && !build.standard.name.empty()) {
        report.add({FindingKind::kStandard, check.place_of(),
                    tr("it does not compile as {}, the default on {}",
                       site.toolchain.default_standard, site.title),
                    tr("choose {} when you submit", build.standard.name), true});
    }
    if (build.program) return;
    if (!check.request.source_only) report.unchecked.push_back(tr("all that needs a run"));
    if (build.inconclusive) return report.add(*build.inconclusive);

    const Findings missing = find_missing_words(check);
    Findings errors = build.refusals.empty()
                          ? find_compile_errors(build.messages, check.test.source)
                          : build.refusals;
    for (const Finding& word : missing)
        std::erase_if(errors, [&](auto& error) { return error.place.is_on_line_of(word.place); });
    errors.resize(std::min(errors.size(), kMostErrors));
    for (const Findings& part : {missing, build.explanations, errors}) report.add_all(part);
}

void name_stand_in_compiler(const CheckContext& check, InspectionReport& report) {
    const Standard& standard = check.test.build.standard;
    std::string theirs = standard.gcc.empty() ? "" : "GCC " + standard.gcc;
    for (const std::string& name : check.site().toolchain.imitates) {
        if (theirs.empty()) theirs = imitations().at(name).compiler;
    }
    if (theirs.empty()) return;
    const std::string ours = check.compiler.toolchain_for(check.spec(), standard).title();
    if (ours == theirs || ours.starts_with(theirs + '.')) return;
    report.notes.push_back(
        tr("{} stood in for {}, which {} has", ours, theirs, check.site().title));
}

void find_broken_java_rules(const CheckContext& check, InspectionReport& report) {
    if (check.spec().language->syntax != "java") return;
    const std::string text = read_text(check.test.source);
    const std::vector<Token> tokens = lex(text);
    find_newer_java(check, tokens, report);

    const Site& site = check.site();
    const std::string& wanted = site.toolchain.java_class;
    const JavaOutline java = read_java(text);
    if (wanted.empty() || java.types.empty()) return;
    const auto place_of = [&](std::string_view word) {
        const auto token = std::ranges::find(tokens, word, &Token::text);
        return token == tokens.end() ? check.place_of()
                                     : Place{check.test.source, token->line, token->column};
    };
    const std::string main_class = java.main_class.substr(java.main_class.rfind('.') + 1);
    if (main_class != java.main_class) {
        report.add_all({{FindingKind::kJavaClass, place_of("package"),
                         tr("{} looks for {} in no package", site.title, wanted),
                         tr("remove the package statement")}});
    }
    const std::string name =
        java.public_type.empty() || java.public_type == wanted ? main_class : java.public_type;
    if (name == wanted) return;
    report.add_all({{FindingKind::kJavaClass, place_of(name),
                     tr("{0} saves it as {1}.java and runs {1}, but the class is {2}", site.title,
                        wanted, name),
                     tr("name the class with main {}, and make no other class public", wanted)}});
}

void find_refused_pragmas(const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    const Site& site = check.site();
    const bool bans_optimize = site.toolchain.bans_optimize_pragma;
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        if (bans_optimize && is_optimize_attribute(code, i))
            report.add({FindingKind::kPragma, code.place_of(i),
                        tr("{} refuses the attribute optimize", site.title), tr("remove it")});
        if (code.tokens()[i].kind != Token::Kind::kDirective) continue;
        if (bans_optimize && Directive(code.tokens()[i]).argument.starts_with("GCC optimize"))
            report.add({FindingKind::kPragma, code.place_of(i),
                        tr("{} refuses #pragma GCC optimize", site.title), tr("remove it")});
        if (!breaks_allocator(check, i)) continue;
        report.add({FindingKind::kTargetPragma, code.place_of(i),
                    tr("GCC {} on {} refuses standard containers whose headers come after this",
                       check.test.build.standard.gcc, site.title),
                    tr("move this line below the standard headers"), !makes_a_container(code)});
    }
}

// The proof is a build and a run without the user's other files.
void find_local_files(const CheckContext& check, InspectionReport& report) {
    const std::vector<LocalFile> files = files_not_on_site(check);
    if (check.request.will_be_packed && !files.empty()) return;
    BuildSpec spec = check.spec();
    const Language& language = *spec.language;
    spec.alone = read_source(spec.source, language);
    const bool changes_its_path = language.syntax == "python" && contains(*spec.alone, "sys.path");
    if (files.empty() && !changes_its_path) return;

    const std::optional<Program> alone = check.compiler.build(spec).program;
    // A script compiles without its modules, so only a run can show that it does not need them.
    const std::vector<TestCase> passed = check.passed_quickly();
    const bool is_needed = !alone || (passed.empty() && !check.code) ||
                           check.first_failure(*alone, passed, check.roomy_rules);
    for (const auto& [path, name, place] : files) {
        report.add({FindingKind::kLocalInclude, place,
                    is_needed
                        ? tr("the site has no {}", shown(path))
                        : tr("the site has no {}, though it seems to do without", shown(path)),
                    language.syntax == "java" ? tr("copy its classes into this file, not as public")
                                              : tr("submit the output of `judge pack`"),
                    !is_needed});
    }
    if (!files.empty()) return;
    report.add({FindingKind::kLocalModule, check.place_of(),
                tr("it changes sys.path, but the site has none of your folders"),
                tr("put its modules beside it, and submit the output of `judge pack`"),
                !is_needed});
}

void find_excess_sizes(const CheckContext& check, InspectionReport& report) {
    const BuildSpec& spec = check.spec();
    std::string text = files_not_on_site(check).empty() ? read_source(spec.source, *spec.language)
                                                        : put_together(spec).text;
    if (check.request.strip_comments) text = without_comments(text, *spec.language);
    report.checked.push_back(tr("the source's size"));
    if (const auto finding = find_excess_size(text, spec)) report.add(*finding);

    if (!check.code || !check.test.build.program) return;
    const Bytes size = File::open(check.program().binary).size();
    if (size <= check.site().toolchain.program_limit) return;
    report.add(
        {FindingKind::kProgramSize, check.code->largest_array(),
         tr("the program has {}, since a global array that does not start as zeros is stored "
            "in it; {} may refuse that",
            size, check.site().title),
         tr("leave the first values out of the array and its struct, and set them in main"), true});
}

}  // namespace judge::inline commands
