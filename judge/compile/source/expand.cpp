#include "compile/source/source.h"

#include "base/pattern.h"
#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

constexpr std::size_t kDeepestNesting = 200;  // as in GCC
constexpr std::size_t kMostIncludes = 100'000;

bool opens_condition(const Directive& directive) { return directive.name.starts_with("if"); }
bool is_pragma_once(const Directive& directive) {
    return directive.name == "pragma" && directive.argument == "once";
}

struct Header {
    std::vector<Token> directives;
    bool has_pragma_once = false;
    bool has_guard = false;

    explicit Header(std::string_view text) {
        std::vector<Token> tokens = lex(text);
        directives = filter(tokens, is_directive);
        has_pragma_once = std::erase_if(tokens, [](const Token& token) {
            return is_directive(token) && is_pragma_once(Directive(token));
        });
        has_guard = begins_with_guard(tokens) && end_of_first_condition(tokens) == &tokens.back();
    }

    bool goes_in_once() const { return has_guard || has_pragma_once; }

private:
    static bool is_directive(const Token& token) { return token.kind == Token::Kind::kDirective; }

    static bool begins_with_guard(const std::vector<Token>& tokens) {
        if (tokens.size() < 3 || !is_directive(tokens[0]) || !is_directive(tokens[1])) return false;
        const Directive test(tokens[0]);
        const Directive define(tokens[1]);
        const std::string macro = define.argument.substr(0, define.argument.find(' '));
        const Strings spellings{"ifndef " + macro, "if !defined " + macro,
                                "if !defined(" + macro + ')'};
        return define.name == "define" && has(spellings, test.name + ' ' + test.argument);
    }

    static const Token* end_of_first_condition(const std::vector<Token>& tokens) {
        int depth = 0;
        for (const Token& token : tokens) {
            if (!is_directive(token)) continue;
            const Directive directive(token);
            depth += opens_condition(directive) - (directive.name == "endif");
            if (depth == 0 || (depth == 1 && directive.name.starts_with("el"))) return &token;
        }
        return nullptr;
    }
};

class Expander {
public:
    explicit Expander(const Paths& folders) : folders_(folders) {}

    Expansion run(const fs::path& source) && {
        source_folder_ = full_path(source).parent_path();
        expand(fs::weakly_canonical(source), false, {});
        return std::move(result_);
    }

private:
    void expand(const fs::path& file, bool conditional, const Place& included_at) {
        if (done_.contains(file)) return;
        const std::string text = read_text(file);
        const Header header(text);
        const bool once = header.goes_in_once();
        if (once && has(open_, file)) return;
        check_bounds(file, included_at);
        if (once && !conditional) done_.insert(file);

        const bool is_source = open_.empty();
        if (!is_source && !has(result_.headers, file)) result_.headers.push_back(file);
        // #pragma once means nothing in a single file, so where it may matter a guard stands in.
        if (conditional && once && !header.has_guard) needs_guard_.insert(file);
        if (needs_guard_.contains(file)) {
            const auto number = std::ranges::find(result_.headers, file) - result_.headers.begin();
            result_.text +=
                fmt::format("#ifndef PACKED_HEADER_{0}\n#define PACKED_HEADER_{0}\n", number);
        }
        open_.push_back(file);
        copy_expanding(text, header, conditional);
        open_.pop_back();
        if (!is_source && !result_.text.ends_with('\n')) result_.text += '\n';
        if (needs_guard_.contains(file)) result_.text += "#endif\n";
    }

    void copy_expanding(std::string_view text, const Header& header, bool conditional) {
        const fs::path file = open_.back();
        int depth = header.has_guard ? -1 : 0;
        const char* copied = text.begin();
        for (const Token& token : header.directives) {
            const Directive directive(token);
            depth += opens_condition(directive) - (directive.name == "endif");
            const Place place{file, token.line, token.column};
            if (contains(directive.argument, "__has_include")) {
                result_.text.append(copied, token.text.begin())
                    .append(with_local_headers_present(token.text));
                copied = token.text.end();
                continue;
            }
            const std::optional<std::string> name = directive.header();
            const auto local =
                name ? resolve(*name, directive.argument.starts_with('"')) : std::nullopt;
            if (name && !local) result_.foreign.push_back({*name, place});
            const bool is_dropped = is_pragma_once(directive) && open_.size() > 1;
            if (!local && !is_dropped) continue;

            result_.text.append(copied, token.text.begin());
            copied = token.text.end() + (token.text.end() != text.end());
            if (local) expand(*local, conditional || depth > 0, place);
        }
        result_.text.append(copied, text.end());
    }

    std::string with_local_headers_present(std::string_view line) const {
        static const Regex kTest(R"(__has_include\s*\(\s*(["<])([^">]+)[">]\s*\))", Regex::kBytes);
        return kTest.replace(line, [&](const Strings& test) {
            return resolve(test[2], test[1] == "\"") ? "1" : test[0];
        });
    }

    std::optional<fs::path> resolve(const std::string& name, bool is_quoted) const {
        Paths folders = is_quoted ? Paths{open_.back().parent_path(), source_folder_} : Paths{};
        append(folders, folders_);
        for (const fs::path& folder : folders) {
            if (is_file(folder / name)) return fs::canonical(folder / name);
        }
        return std::nullopt;
    }

    void check_bounds(const fs::path& file, const Place& place) {
        // The way back is harmless if it passes a header that goes in only once.
        const Paths cycle(std::ranges::find(open_, file), open_.end());
        const auto goes_in_once = [](const fs::path& step) {
            return Header(read_text(step)).goes_in_once();
        };
        if (!cycle.empty() && std::ranges::none_of(cycle, goes_in_once)) {
            fail("{}: include cycle: {} -> {}; add #pragma once, or remove an #include",
                 place.text(), join(map_to(cycle, shown), " -> "), shown(file));
        }
        if (open_.size() > kDeepestNesting || ++includes_ > kMostIncludes ||
            Bytes{result_.text.size()} > kLargestText) {
            fail(
                "{}: the includes nest over {} deep or grow past {}; add #pragma once to the "
                "headers",
                place.text(), kDeepestNesting, kLargestText);
        }
    }

    const Paths& folders_;
    fs::path source_folder_;
    Expansion result_;
    Paths open_;
    std::set<fs::path> done_;
    std::set<fs::path> needs_guard_;
    std::size_t includes_ = 0;
};

// After the built-in modules and before the library, which is where the source's folder comes.
constexpr const char* kImporter = R"(import sys as _sys
from importlib.machinery import ModuleSpec as _Spec
class _Packed:
    modules = {{
{}    }}
    def find_spec(self, name, path=None, target=None):
        if name in self.modules: return _Spec(name, self, is_package=self.modules[name][0])
    def create_module(self, spec): return None
    def exec_module(self, module): exec(self.modules[module.__name__][1], vars(module))
_sys.meta_path.insert(2, _Packed())
exec({}, globals())
)";

}  // namespace

Expansion expand_includes(const fs::path& source, const Paths& include_folders) {
    return Expander(include_folders).run(source);
}

Expansion bundle_modules(const BuildSpec& spec) {
    const Source source(spec);
    Expansion result{source.text, map_to(source.local_files, &LocalFile::path)};
    if (result.headers.empty()) return result;
    std::map<std::string, std::string> modules;
    const auto dotted = [](const fs::path& path) { return replace_all(path, "/", "."); };
    for (const auto& [path, name, place] : source.local_files) {
        const fs::path file = name;
        const bool is_package = file.filename() == "__init__.py";
        // A TOML string means the same in Python.
        modules.try_emplace(
            dotted(is_package ? file.parent_path() : fs::path(file).replace_extension()),
            fmt::format("({}, {})", is_package ? "True" : "False",
                        toml_string(read_source(path, *spec.language))));
    }
    for (const LocalFile& file : source.local_files) {  // folders without __init__.py
        for (fs::path above = file.name; !(above = above.parent_path()).empty();)
            modules.try_emplace(dotted(above), R"((True, ""))");
    }
    std::string table;
    for (const auto& [name, entry] : modules)
        table += fmt::format("        {}: {},\n", toml_string(name), entry);
    result.text = fmt::format(kImporter, table, toml_string(source.text));
    return result;
}

}  // namespace judge::inline compile
