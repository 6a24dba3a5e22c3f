#include "compile/diagnose/diagnostics.h"

#include "base/pattern.h"
#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

// A web page or a Chinese input method puts these where ASCII was meant.
std::optional<Finding> find_foreign_character(const fs::path& source, const std::string& text,
                                              const std::vector<Diagnostic>& errors) {
    for (const Token& token : lex(text)) {
        const auto is_blamed = [&](const Diagnostic& error) {
            return error.place.line == token.line;
        };
        if (token.kind == Token::Kind::kLiteral || std::ranges::none_of(errors, is_blamed))
            continue;
        const std::string code = token.kind == Token::Kind::kDirective
                                     ? Directive(token).name + Directive(token).argument
                                     : std::string(token.text);
        for (std::string_view rest = code; !rest.empty();
             rest.remove_prefix(first_character(rest).size)) {
            const Character character = first_character(rest);
            if (is_ascii(rest[0]) || character.is_letter_or_digit()) continue;
            return Finding{
                FindingKind::kCompileError,
                {source, token.line, token.column},
                tr("`{}` is no ASCII character; a web page or an input method put it here",
                   visible(rest.substr(0, character.size))),
                tr("type it again as a plain space or as half-width punctuation")};
        }
    }
    return std::nullopt;
}

}  // namespace

Findings explain_errors(const std::string& messages, const fs::path& source,
                        const std::string& text) {
    std::vector<Diagnostic> errors = read_errors(messages);
    if (auto foreign = find_foreign_character(source, text, errors)) return {*foreign};
    // The linker names no line, and sometimes GCC does not.
    if (errors.empty()) errors.push_back({{source}, true, messages, with_plain_quotes(messages)});
    const Strings lines = split_lines(text);
    Findings findings;
    for (const Symptom& mistake : symptoms().mistakes) {
        for (const Diagnostic& error : errors) {
            const auto groups = first_match(error.line, mistake.pattern);
            if (!groups) continue;
            const auto line = std::ranges::find_if(lines, [&](const std::string& each) {
                return first_match(each, mistake.line).has_value();
            });
            const Place place = !mistake.line.empty()
                                    ? Place{source, static_cast<int>(line - lines.begin()) + 1}
                                    : error.place;
            if (line != lines.end())
                findings.push_back({FindingKind::kCompileError, place,
                                    substitute(translate(mistake.cause), *groups),
                                    translate(mistake.fix)});
            break;
        }
    }
    return findings;
}

std::optional<std::string> find_newer_feature(const std::string& messages, int ours, int theirs) {
    const std::vector<Diagnostic> errors = read_errors(messages);
    if (errors.empty() || ours >= theirs) return std::nullopt;
    // Only the first error counts, since later ones may follow from it.
    const Diagnostic& first = errors[0];
    for (const Symptom& form : symptoms().new_forms) {
        if (form.since > ours && form.since <= theirs && first_match(first.line, form.pattern))
            return form.cause;
    }
    const auto lacking = first_match(
        first.line,
        R"('(std::[a-z:]*)?(\w+)' (was not declared|is not a member|has not been declared|does not name|in namespace)|has no member named '(\w+)')");
    std::string name = lacking ? lacking->at(2) + lacking->at(4) : "";
    name = first.missing_header().value_or(name);
    if (first_match(line_at(first.place), R"(\(\s*this\s+(const\s+)?\w)")) name = "this";
    const bool is_member = contains(first.line, "member");
    for (int version = ours + 1; version <= theirs; ++version) {
        const auto lists = [&](const auto& names) {
            return has(value_in(names, std::to_string(version)), name);
        };
        if (lists(symptoms().new_names) || (is_member && lists(symptoms().new_members)))
            return name;
    }
    const bool is_unknown_to_us =
        first_match(first.line, "is not a member of 'std[a-z:]*'$|sorry, unimplemented")
            .has_value();
    return is_unknown_to_us && !contains(messages, "did you forget") ? std::optional(name)
                                                                     : std::nullopt;
}

}  // namespace judge::inline compile
