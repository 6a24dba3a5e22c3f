#include "compile/pack.h"

#include "compile/diagnose/diagnostics.h"
#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

// Only the compiler knows which of the includes that were left alone are live and unknown to it.
void name_missing_header(const Expansion& expansion, const std::string& errors) {
    for (const Diagnostic& error : read_diagnostics(errors)) {
        const auto include = std::ranges::find(
            expansion.foreign, error.missing_header().value_or(""), &ForeignInclude::header);
        if (include == expansion.foreign.end()) continue;
        fail("{}: cannot find the header {}; name its folder with -I", include->place.text(),
             include->header);
    }
}

// Whatever the headers do, the preprocessor must make the same tokens of both.
void require_same_code(const BuildSpec& spec, const BuildSpec& packed, const Compiler& compiler) {
    const Strings no_places{"-w",
                            "-D__FILE__=\"\"",
                            "-D__FILE_NAME__=\"\"",
                            "-D__BASE_FILE__=\"\"",
                            "-D__LINE__=0",
                            "-D__DATE__=\"\"",
                            "-D__TIME__=\"\"",
                            "-D__TIMESTAMP__=\"\"",
                            "-P"};
    const std::string before = compiler.preprocess(spec.with(no_places));
    const std::string after = compiler.preprocess(packed.with(no_places));
    const std::vector<Token> tested = lex(before);
    const std::vector<Token> sent = lex(after);
    const auto [left, right] = std::ranges::mismatch(tested, sent, {}, &Token::text, &Token::text);
    if (before.empty() || (left == tested.end() && right == sent.end())) return;
    const std::string line = left == tested.end()
                                 ? ""
                                 : split_lines(before).at(static_cast<std::size_t>(left->line) - 1);
    fail(
        "{}: alone it would be other code than what is tested here, from `{}` on; name each of "
        "your headers in a plain #include",
        shown(spec.source), shorten(trim(line), 80));
}

}  // namespace

void Packed::require_apart_from(const fs::path& output) const {
    const auto is_output = [&](const fs::path& input) {
        return is_file(output) && fs::equivalent(input, output);
    };
    if (is_output(source) || std::ranges::any_of(headers, is_output)) {
        fail("{}: this is one of the files being packed; choose another name", shown(output));
    }
}

Expansion put_together(const BuildSpec& spec) {
    if (spec.language->gcc_like) return expand_includes(spec.source, spec.library_folders());
    return spec.language->syntax == "python" ? bundle_modules(spec)
                                             : Expansion{read_text(spec.source)};
}

std::string without_comments(const std::string& text, const Language& language) {
    if (!language.gcc_like && language.syntax != "java") return text;
    std::string result;
    const char* copied = text.data();
    for (const Token& token : lex(text)) {
        const std::string gap = replace_all({copied, token.text.begin()}, "\\\n", "");
        const std::string indent = gap.substr(gap.rfind('\n') + 1);
        if (contains(gap, "\n") && !result.empty()) result += '\n';
        result += contains(indent, "/") ? " " : indent;
        result += token.text;
        copied = token.text.end();
    }
    return result + '\n';
}

std::optional<Finding> find_excess_size(const std::string& text, const BuildSpec& spec) {
    const Bytes limit = spec.site->toolchain.source_limit;
    if (Bytes{text.size()} <= limit) return std::nullopt;
    const Bytes bare{without_comments(text, *spec.language).size()};
    return Finding{
        FindingKind::kSourceSize,
        {spec.source},
        tr("the source has {}, but {} takes {}", Bytes{text.size()}, spec.site->title, limit),
        bare <= limit ? tr("add --strip-comments: without its comments it has {}", bare)
                      : tr("remove unused code, and compute tables instead of pasting them")};
}

Packed pack_source(const BuildSpec& spec, bool strip_comments, const Compiler& compiler) {
    const Expansion expansion = put_together(spec);
    Packed packed{expansion.text, read_file(spec.source, kLargestText), expansion.headers, {}, {},
                  spec.source};
    if (strip_comments) packed.text = without_comments(packed.text, *spec.language);
    if (const auto excess = find_excess_size(packed.text, spec))
        packed.warnings.push_back(tr("{}; {}", excess->message, excess->fix));
    if (packed.text != decode_text(packed.bytes) || is_utf16(packed.bytes)) {
        packed.bytes = packed.text;
        for (const Paths& files : {Paths{spec.source}, packed.headers})
            append(packed.warnings, reencoding_notes(files, *spec.language));
    }
    if (spec.language->syntax == "python" && contains(packed.text, "sys.path")) {
        packed.warnings.push_back(
            tr("it changes sys.path; modules that it finds that way are not put in"));
    }

    BuildSpec alone = spec;
    alone.alone = packed.text;
    // A Python bundle holds its modules as strings and always compiles, so build the source
    // instead.
    const Build build = compiler.try_build(spec.language->syntax == "python" ? spec : alone);
    packed.standard = build.standard;
    if (build.inconclusive) {
        packed.warnings.push_back(tr("not shown to compile: {}", build.inconclusive->message));
        return packed;
    }
    if (build.program && spec.language->gcc_like &&
        (strip_comments || !Source(spec).local_files.empty() ||
         spec.own_flags() != alone.own_flags() || contains(packed.text, "__has_include"))) {
        require_same_code(spec, alone, compiler);
    }
    if (build.program) return packed;
    name_missing_header(expansion, build.messages);
    const std::string name = shown(spec.source);
    packed.compiler_errors = packed.headers.empty()
                                 ? build.messages
                                 : replace_all(build.messages, name, tr("{} (packed)", name));
    return packed;
}

}  // namespace judge::inline compile
