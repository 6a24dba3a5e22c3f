#include "compile/diagnose/diagnostics.h"

#include "base/pattern.h"
#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

// As much of a type as printf and scanf can tell.
struct Representation {
    bool is_pointer;
    bool is_floating;
    int bits;

    bool operator==(const Representation&) const = default;
};

// `type` is as the compiler prints it, with any alias and what that stands for.
Representation representation_of(const std::string& type, const SiteToolchain& site) {
    const std::pair<const char*, int> sizes[] = {{"long double", 80},
                                                 {"long long|double|\\bu?int64_t", 64},
                                                 {"size_t.*long", site.word_size},
                                                 {"long", site.long_size},
                                                 {"short", 16},
                                                 {"\\b(char|bool|_Bool)\\b", 8},
                                                 {"", 32}};
    const auto* size = std::ranges::find_if(
        sizes, [&](const auto& each) { return first_match(type, each.first).has_value(); });
    return {contains_any(type, {"*", "["}), contains_any(type, {"float", "double"}), size->second};
}

std::optional<std::string> fix_for_format(const std::string& warning, const BuildSpec& spec) {
    if (contains(warning, "expects a matching")) return tr("give one argument for each %");
    const auto types =
        first_match(with_plain_quotes(warning), "type ('.*') *,? but .* has type (.*)");
    if (!types) return std::nullopt;
    const Representation wanted = representation_of(types->at(1), spec.site->toolchain);
    const Representation given = representation_of(types->at(2), spec.site->toolchain);
    // Sizes and differences of pointers are `long` here. They are small, and print well as int.
    const bool prints_a_size = !wanted.is_pointer && !wanted.is_floating && !given.is_pointer &&
                               first_match(types->at(2), "'(unsigned )?long( unsigned)?( int)?'") &&
                               !contains(types->at(2), "int64_t");
    // Our compiler takes Windows' %I64d for %d.
    const bool is_i64 = given.bits == 64 && given.is_pointer == wanted.is_pointer &&
                        spec.site->is_on_windows() && contains(read_text(spec.source), "I64");
    if (wanted == given || prints_a_size || is_i64) return std::nullopt;
    if (wanted.is_pointer && !given.is_pointer && (wanted.bits > 8 || contains(warning, "%c")))
        return tr(R"(give the variable's address, as in scanf("%d", &n))");
    return tr(
        "fit the conversion to the type: %d for int, %lld for long long, %s for an array of "
        "char; a double is read by %lf and printed by %f");
}

}  // namespace

std::string with_plain_quotes(const std::string& text) {
    return replace_all(replace_all(text, "‘", "'"), "’", "'");
}

std::optional<std::string> Diagnostic::missing_header() const {
    return extract(line,
                   "^fatal error: '?(.*[^'])(?:: No such file or directory|' file not found.*)$");
}

std::vector<Diagnostic> read_diagnostics(const std::string& messages) {
    static const Regex kLine(
        R"(^(.+):([0-9]+):([0-9]+): ((?:fatal )?error: (.*)|warning: (.*?)(?: \[(-W.*)\])?)$)",
        Regex::kBytes);
    std::vector<Diagnostic> diagnostics;
    for (const std::string& line : split_lines(messages)) {
        const auto match =
            contains_any(line, {"error: ", "warning: "}) ? kLine.find(line) : std::nullopt;
        if (!match) continue;
        const Strings& parts = match->groups;
        const Place place{full_path(parts[1]), to_number<int>(parts[2]).value_or(1),
                          to_number<int>(parts[3]).value_or(1)};
        const bool is_error = !parts[4].starts_with("warning");
        if (is_error || !is_system_header(place.file))
            diagnostics.push_back(
                {place, is_error, parts[5] + parts[6], with_plain_quotes(parts[4]), parts[7]});
    }
    return diagnostics;
}

std::vector<Diagnostic> read_errors(const std::string& messages) {
    return filter(read_diagnostics(messages), &Diagnostic::is_error);
}

Findings find_compile_errors(const std::string& messages, const fs::path& source) {
    Findings errors;
    for (const Diagnostic& error : read_errors(messages)) {
        const auto header = error.missing_header();
        errors.push_back({FindingKind::kCompileError, error.place,
                          header ? tr("cannot find the header {}", *header) : error.text});
    }
    if (!errors.empty()) return errors;

    // The linker and other languages' compilers have forms of their own.
    const auto line = first_match(messages, R"(^(.*\Kundefined reference|.*[Ee]rror).*)");
    const auto row = first_match(messages, R"(\.[a-z]+(:|", line )([0-9]+))");
    Place place{source, row ? to_number<int>(row->back()).value_or(0) : 0};
    if (const auto name = extract(messages, R"(undefined reference to .(?:\w+::)*(\w+))")) {
        const std::string text = read_text(source);
        const std::vector<Token> tokens = lex(text);
        const auto first = std::ranges::find(tokens, *name, &Token::text);
        if (first != tokens.end()) place = {source, first->line, first->column};
    }
    return {{FindingKind::kCompileError, place, line ? line->front() : tr("it does not compile")}};
}

Findings find_format_mistakes(const std::string& messages, const BuildSpec& spec) {
    Findings findings;
    for (const auto& [place, is_error, text, line, option] : read_diagnostics(messages)) {
        if (!option.starts_with("-Wformat") || !text.starts_with("format ")) continue;
        if (const auto fix = fix_for_format(text, spec))
            findings.push_back({FindingKind::kFormatArgument, place, text, *fix, true});
    }
    return findings;
}

Findings find_missing_returns(const std::string& messages) {
    Findings findings;
    for (const auto& [place, is_error, text, line, option] : read_diagnostics(messages)) {
        if (option == "-Wreturn-type")
            findings.push_back({FindingKind::kMissingReturn, place, text,
                                tr("return a value, or declare it void"), true});
    }
    return findings;
}

Findings find_uninitialised(const std::string& messages, bool sure_only) {
    Findings findings;
    for (const auto& [place, is_error, text, line, option] : read_diagnostics(messages)) {
        const bool is_suspect =
            option == "-Wuninitialized" ||
            (!sure_only && first_match(option, "^-W(maybe|sometimes)-uninitialized"));
        // A variable that scanf gets without its & needs no first value.
        if (is_suspect && !first_match(line_at(place), R"(scanf *\([^&]*$)"))
            findings.push_back(
                {FindingKind::kUninitialised, place, text, tr("give it a first value"), true});
    }
    return findings;
}

Findings find_lacking_headers(const fs::path& source, const std::string& text, const Paths& read,
                              const Site& site) {
    Findings findings;
    Strings lacking = site.toolchain.missing_headers;
    for (const std::string& name : site.toolchain.imitates)
        append(lacking, imitations().at(name).lacking_headers);
    const auto look_in = [&](const fs::path& file, const std::string& its_text) {
        for (const Token& token : lex(its_text)) {
            const auto name =
                token.kind == Token::Kind::kDirective ? Directive(token).header() : std::nullopt;
            if (!name || !has(lacking, *name)) continue;
            const auto is_it = [&](const fs::path& header) {
                return is_system_header(header) && header.native().ends_with('/' + *name);
            };
            if (!read.empty() && std::ranges::none_of(read, is_it)) continue;
            findings.push_back({FindingKind::kCompileError,
                                {file, token.line, token.column},
                                tr("{} has no <{}>", site.title, *name),
                                tr("include the standard headers that it has")});
        }
    };
    if (lacking.empty()) return findings;
    look_in(source, text);
    for (const fs::path& file : read) {
        if (!is_system_header(file) && is_file(file)) look_in(file, read_text(file));
    }
    return findings;
}

std::optional<Finding> find_site_library(const std::string& messages, const fs::path& source,
                                         const Strings& libraries) {
    constexpr const char* kLacks =
        R"((?|error: '?([\w+-]+)\S*?(?:: No such file|' file not found)|No module named '(\w+))"
        R"(|package (\w+)\S* does not exist|\| *import (std)\b)"
        R"(|undefined reference to .(?:__)?(gmp|boost|absl)))";
    const std::optional<std::string> name = extract(messages, kLacks);
    if (!name || !has(libraries, *name)) return std::nullopt;
    return Finding{
        FindingKind::kCannotTell, find_compile_errors(messages, source)[0].place,
        tr("we cannot tell the verdict: the site has `{}`, and this machine does not", *name),
        tr("install it; for C++, name its folder with -I and its library with -l")};
}

}  // namespace judge::inline compile
