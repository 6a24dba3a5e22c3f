#include "compile/source/source.h"

#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

// Whether this `>` and the next close two lists of template arguments. Only types stand in those.
bool closes_two_templates(const std::vector<Token>& tokens, std::size_t at) {
    if (tokens[at].text != ">" || tokens[at + 1].text != ">" ||
        tokens[at].text.end() != tokens[at + 1].text.begin())
        return false;
    for (int depth = 2; at > 1;) {
        const Token& token = tokens[--at];
        if (token.text == "<" && tokens[at - 1].kind != Token::Kind::kWord) return false;
        depth += (token.text == ">") - (token.text == "<");
        if (depth == 0) return true;
        if (token.kind != Token::Kind::kWord && token.kind != Token::Kind::kNumber &&
            !contains("<>,:*", token.text))
            return false;
    }
    return false;
}

// Windows finds <Math.h>, <iostream > and <ext\hash_map>.
std::string with_plain_header_names(std::string text, const BuildSpec& spec) {
    Paths folders = spec.library_folders();
    folders.push_back(spec.source.parent_path());
    const std::string written = text;
    for (const Token& token : lex(written)) {
        const auto name =
            token.kind == Token::Kind::kDirective ? Directive(token).header() : std::nullopt;
        if (!name || std::ranges::any_of(
                         folders, [&](const fs::path& folder) { return is_file(folder / *name); }))
            continue;
        const std::string plain = replace_all(lower(trim(*name)), "\\", "/");
        if (plain != *name || contains(token.text, " >"))
            text = replace_all(text, token.text, "#include <" + plain + '>');
    }
    return text;
}

// `> >` for `>>`, a cast for `__int64(x)`, and an `int main` that calls a `void main`.
std::string translate_visual_cpp(const std::string& text) {
    const std::vector<Token> tokens = tokens_with_macros(text);
    std::string result;
    std::string ending;
    const char* copied = text.data();
    const auto insert_before = [&](const Token& token, std::string_view part) {
        result.append(std::exchange(copied, token.text.begin()), token.text.begin()).append(part);
    };
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (closes_two_templates(tokens, i)) insert_before(tokens[i + 1], " ");
        if (tokens[i].text.ends_with("_int64") && tokens[i + 1].text == "(" && i > 0 &&
            contains("=(,+-*/%<>?:", tokens[i - 1].text)) {
            insert_before(tokens[i], "(");
            insert_before(tokens[i + 1], ")");
        }
        if (tokens[i].text != "void" || tokens[i + 1].text != "main") continue;
        insert_before(tokens[i + 1], "void_");
        ending =
            "\nsigned main(signed count, char** words) { ((void (*)(signed, "
            "char**))void_main)(count, words); return 0; }\n";
    }
    return result + std::string(copied, text.data() + text.size()) + ending;
}

}  // namespace

std::string translate_dialect(const std::string& text, const BuildSpec& spec) {
    if (!spec.language->gcc_like || !spec.site->is_on_windows()) return text;
    const std::string plain = with_plain_header_names(text, spec);
    return spec.site->is_visual_cpp() ? translate_visual_cpp(plain) : plain;
}

Findings find_visual_cpp_errors(const fs::path& source, const std::string& text) {
    const std::vector<Token> tokens = lex(text);
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].kind == Token::Kind::kDirective) {
            const auto header = Directive(tokens[i]).header();
            if (header && (!header->ends_with(".h") || contains(tokens[i].text, "\""))) break;
        }
        if (tokens[i].text != "using" || tokens[i + 2].text != "std") continue;
        return {{FindingKind::kCompileError,
                 {source, tokens[i].line, tokens[i].column},
                 tr("Visual C++ has no namespace std before a C++ header is included"),
                 tr("remove this line, or include <cstdio> above it")}};
    }
    return {};
}

}  // namespace judge::inline compile
