#include "compile/source/preprocessed.h"

#include <cmath>

#include "base/pattern.h"

namespace judge::inline compile {
namespace {

// # 12 "a.cpp" 1 3, where 1 means that the file is entered and 3 that it is the system's.
struct LineMarker {
    Place place;
    std::string flags;
};

std::optional<LineMarker> read_marker(const std::string& text) {
    static const Regex kMarker(R"re(^# ([0-9]{1,9}) "(.*)"(.*))re", Regex::kBytes);
    static const Regex kEscape(R"(\\([0-7]{3})|\\(.))", Regex::kBytes);
    const auto marker = text.starts_with('#') ? kMarker.find(text) : std::nullopt;
    if (!marker) return std::nullopt;
    // Clang writes bytes past ASCII in octal.
    const std::string file = kEscape.replace(marker->groups[2], [](const Strings& escape) {
        return escape[1].empty() ? escape[2]
                                 : std::string{static_cast<char>(std::stoi(escape[1], nullptr, 8))};
    });
    return LineMarker{{file, std::stoi(marker->groups[1])}, marker->groups[3]};
}

}  // namespace

Outline::Outline(const std::vector<Token>& tokens) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        partners_.push_back(i);
        if (tokens[i].kind != Token::Kind::kSymbol) continue;
        if (contains("([{", tokens[i].text)) open.push_back(i);
        if (!contains(")]}", tokens[i].text) || open.empty()) continue;
        std::swap(partners_[i], partners_[open.back()]);
        open.pop_back();
    }
    find_functions(tokens);
    for (const char* name : {"main", "void_main", "operator"}) reach(name, tokens);
    // Outside the bodies, a name after a type is only being declared.
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const bool follows_type =
            tokens[i - 1].kind == Token::Kind::kWord || contains("*&>:", tokens[i - 1].text);
        const bool is_declared = follows_type && i + 1 < tokens.size() && tokens[i + 1].text == "(";
        if (!is_declared && !function_around(i)) reach(std::string(tokens[i].text), tokens);
    }
}

void Outline::find_functions(const std::vector<Token>& tokens) {
    for (std::size_t i = 2; i < tokens.size(); ++i) {
        if (tokens[i].text != "{" || partners_[i] <= i) continue;
        const std::size_t end = tokens[i - 1].text == "const" ? i - 2 : i - 1;
        if (tokens[end].text != ")" || partners_[end] == 0 || partners_[end] == end) continue;
        const std::size_t name_at = partners_[end] - 1;
        // A lambda or a constructor with initialisers has no name here, and so counts like an
        // operator.
        const bool is_named = tokens[name_at].kind == Token::Kind::kWord && name_at > 0 &&
                              !has(Strings{",", ":", "operator"}, tokens[name_at - 1].text);
        functions_.push_back(
            {is_named ? std::string(tokens[name_at].text) : "operator", name_at, i, partners_[i]});
        i = partners_[i];
    }
}

void Outline::reach(const std::string& name, const std::vector<Token>& tokens) {
    for (Strings names{name}; !names.empty();) {
        const std::string next = names.back();
        names.pop_back();
        if (!reached_.insert(next).second) continue;
        for (const Function& function : functions_) {
            for (std::size_t i = function.open; function.name == next && i < function.close; ++i)
                names.emplace_back(tokens[i].text);
        }
    }
}

const Function* Outline::function_around(std::size_t index) const {
    const auto found = std::ranges::lower_bound(functions_, index, {}, &Function::close);
    return found != functions_.end() && found->open <= index ? &*found : nullptr;
}

bool Outline::is_reachable(std::size_t index) const {
    const Function* function = function_around(index);
    return !function || reached_.contains(function->name);
}

Preprocessed::Preprocessed(const BuildSpec& spec, const std::string& output)
    : source_(spec.source),
      written_lines_{{source_, split_lines(read_text(source_))}},
      text_(keep_own_lines(spec, output.empty() ? read_text(source_) : output)),
      tokens_(lex(text_)),
      outline_(tokens_) {}

std::string Preprocessed::keep_own_lines(const BuildSpec& spec, const std::string& output) {
    std::string kept;
    const auto keep = [&](const std::string& line, const Place& origin) {
        kept += line + '\n';
        origins_.push_back(origin);
    };
    Place at{source_, 1};
    const Strings* own = &written_lines_[source_];  // null within a system header
    for (const std::string& line : split_lines(output)) {
        const std::optional<LineMarker> marker = read_marker(line);
        if (!marker) {
            if (own && at.line > 0 && std::cmp_less_equal(at.line, own->size())) keep(line, at);
            ++at.line;
            continue;
        }
        const fs::path& file = marker->place.file;
        if (own && marker->flags == " 1" && file.is_absolute() && !spec.is_on_site(file)) {
            written_lines_[file] = split_lines(read_text(file));
            if (at.file == source_) local_includes_.push_back({full_path(file), "", at});
        } else if (marker->flags.starts_with(" 1")) {
            keep("#include <" + file.native() + '>', {source_, 1});
        }
        at = marker->place;
        own = written_lines_.contains(file) ? &written_lines_[file] : nullptr;
    }
    return kept;
}

std::string_view Preprocessed::text_at(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index].text : "";
}

Place Preprocessed::place_of(std::size_t index) const {
    // The preprocessor keeps lines but not columns.
    const Token& token = tokens_.at(index);
    const Place& origin = origins_.at(static_cast<std::size_t>(token.line - 1));
    const std::string& line =
        written_lines_.at(origin.file).at(static_cast<std::size_t>(origin.line - 1));
    const std::size_t at = line.find(token.text);
    return {full_path(origin.file), origin.line,
            at == std::string::npos ? 1 : static_cast<int>(at) + 1};
}

Place Preprocessed::place_of_any(const Strings& words) const {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        if (has(words, text_at(i))) return place_of(i);
    }
    return {source_};
}

std::vector<std::size_t> Preprocessed::uses_of(const Strings& words) const {
    std::vector<std::size_t> uses;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        if (has(words, text_at(i)) && outline().is_reachable(i)) uses.push_back(i);
    }
    return uses;
}

std::vector<std::size_t> Preprocessed::calls_of(std::string_view function) const {
    std::vector<std::size_t> calls = uses_of({std::string(function)});
    std::erase_if(calls, [&](std::size_t i) {
        return text_at(i + 1) != "(" || !outline().function_around(i);
    });
    return calls;
}

std::string Preprocessed::arguments_of(std::size_t call) const {
    Strings parts;
    for (std::size_t i = call + 2; i < outline().partner_of(call + 1); ++i)
        parts.emplace_back(text_at(i));
    return join(parts, " ");
}

bool Preprocessed::always_runs(std::size_t call) const {
    const Function* function = outline().function_around(call);
    if (!function) return false;
    std::size_t start = call;
    while (text_at(start - 1) == ":" || text_at(start - 1) == "std") --start;
    const auto starts_statement = [&](std::size_t i) {
        return has(Strings{";", "{", "}"}, text_at(i - 1));
    };
    if (!starts_statement(start)) return false;
    // It must lie in no inner block, and after no sure way out.
    for (std::size_t i = function->open + 1; i < start;
         i = std::max(i, outline().partner_of(i)) + 1) {
        const bool leaves = (text_at(i) == "return" || text_at(i) == "exit") && starts_statement(i);
        if (leaves || outline().partner_of(i) > call) return false;
    }
    const auto comes_later = [&](std::size_t caller) {
        return caller > function->close && always_runs(caller);
    };
    return function->name == "main" || function->name == "void_main" ||
           std::ranges::any_of(calls_of(function->name), comes_later);
}

std::optional<Place> Preprocessed::plain_long() const {
    for (std::size_t i = 0; i < tokens().size(); ++i) {
        const std::string text = lower(text_at(i));
        const bool plain_type = text_at(i) == "long" && text_at(i - 1) != "long" &&
                                text_at(i + 1) != "long" && text_at(i + 1) != "double";
        const bool plain_number =
            is_digit(text[0]) && std::ranges::count(text, 'l') == 1 && !contains(text, ".");
        if (plain_type || plain_number) return place_of(i);
    }
    return std::nullopt;
}

Place Preprocessed::largest_array() const {
    Place place = place_of_any({"["});
    double largest = 1000;
    double size = 1;
    int depth = 0;
    for (std::size_t i = 0; i < tokens().size(); ++i) {
        const std::string_view text = text_at(i);
        depth += (text == "[") - (text == "]");
        if (depth == 0 && text != "]") size = 1;
        const double number = depth > 0 ? to_number<double>(text).value_or(1) : 1;
        size *= text_at(i - 1) == "<" ? std::exp2(number) : number;
        if (size > largest) place = place_of(i);
        largest = std::max(largest, size);
    }
    return place;
}

}  // namespace judge::inline compile
