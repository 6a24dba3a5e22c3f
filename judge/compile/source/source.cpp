#include "compile/source/source.h"

#include "base/pattern.h"
#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

using References = std::vector<FileReference>;

References headers_in(const std::string& text) {
    References references;
    for (const Token& token : lex(text)) {
        if (token.kind != Token::Kind::kDirective) continue;
        const Directive directive(token);
        const bool is_define = directive.name == "define";
        const bool names_files =
            contains_any(directive.name + directive.argument, {"include", "import", "embed"});
        for (const std::string& name : directive.quoted_names()) {
            if (is_define ? contains(name, ".h") : names_files)
                references.push_back({name, token.line});
        }
    }
    return references;
}

// The dotted names that one statement may import.
Strings modules_named(const std::string& statement) {
    if (contains_any(statement, {"__import__", "import_module"})) {
        const auto name = extract(statement, R"((__import__|import_module)\(['"]([^'"]+))");
        return name ? Strings{*name} : Strings{};
    }
    const Strings words =
        runs_of(statement, [](char c) { return is_word(c) || c == '.' || !is_ascii(c); });
    const bool is_from = words.size() > 2 && words[0] == "from" && words[2] == "import";
    if (!is_from && (words.empty() || words[0] != "import")) return {};
    Strings names = is_from ? Strings{words[1]} : Strings{};
    const std::string package = is_from ? words[1] + (words[1].ends_with('.') ? "" : ".") : "";
    for (std::size_t i = is_from ? 3 : 1; i < words.size(); ++i) {
        if (words[i] != "as" && words[i - 1] != "as") names.push_back(package + words[i]);
    }
    return names;
}

void add_module(const std::string& dotted, const fs::path& own_name, int line,
                References& references) {
    const std::size_t dots = std::min(dotted.find_first_not_of('.'), dotted.size());
    fs::path path = dots ? own_name : "";
    for (std::size_t i = 0; i < dots; ++i) path = path.parent_path();
    for (const std::string& part : runs_of(dotted, [](char c) { return c != '.'; })) {
        path /= part;
        append(references, {{path / "__init__.py", line}, {path.native() + ".py", line}});
    }
}

References imports_in(const std::string& text, const fs::path& own_name) {
    References references;
    std::string logical;  // a line with those that continue it
    int number = 0;
    for (const std::string& line : split_lines(text)) {
        ++number;
        logical += line.substr(0, line.find('#')) + ' ';
        const bool is_open = contains_any(logical, {"import (", "import("}) && !contains(line, ")");
        if (line.ends_with('\\') || is_open) continue;
        for (const std::string& statement :
             runs_of(std::exchange(logical, ""), [](char c) { return c != ';' && c != ':'; })) {
            for (const std::string& name : modules_named(statement))
                add_module(name, own_name, number, references);
        }
    }
    return references;
}

Strings library_variables(const Language& language) {
    if (language.gcc_like)
        return {"CPATH", language.name == "c" ? "C_INCLUDE_PATH" : "CPLUS_INCLUDE_PATH"};
    return language.syntax == "python" ? Strings{"PYTHONPATH"} : Strings{};
}

// Where a name in this file may lead.
Paths folders_searched_from(const fs::path& file, const BuildSpec& spec) {
    Paths folders = spec.library_folders();
    if (!spec.alone) folders.insert(folders.begin(), spec.source.parent_path());
    if (!spec.language->gcc_like) return folders;
    append(folders, include_folders(value_in(spec.site->toolchain.flags, spec.language->name)));
    append(folders, {"/usr/local/include", "/usr/include"});
    if (!spec.alone) folders.push_back(file.parent_path());
    return folders;
}

// The problem's own files, and the forced headers and further sources among the flags.
Paths further_files(const BuildSpec& spec) {
    Paths files = spec.included;
    for (const fs::path file : spec.own_flags()) {
        const bool is_code = has(spec.language->extensions, file.extension()) ||
                             file.extension().native().starts_with(".h");
        if (is_code && file.is_absolute() && is_file(file)) files.push_back(file);
    }
    return files;
}

}  // namespace

References references_in(const std::string& text, const fs::path& own_name,
                         const Language& language) {
    if (language.gcc_like) return headers_in(text);
    if (language.syntax == "python") return imports_in(text, own_name);
    // In Java, Rust, Pascal and most others, a module's file is named after it.
    const Strings declared = language.syntax == "java" ? read_java(text).types : Strings{};
    References references;
    for (const Token& token : lex(text)) {
        if (token.kind != Token::Kind::kWord || has(declared, token.text)) continue;
        references.push_back({std::string(token.text) + language.extensions[0], token.line});
    }
    return references;
}

Strings BuildSpec::own_flags() const {
    Strings all = language->flags;
    if (language->syntax != "java") append(all, flags);  // those of a problem are for GCC
    return alone ? without_local_paths(all) : all;
}

Paths BuildSpec::library_folders() const {
    Paths folders = include_folders(own_flags());
    for (const std::string& name : alone ? Strings{} : library_variables(*language)) {
        append(folders, map_to(folders_in_variable(name), full_path));
    }
    return folders;
}

bool BuildSpec::is_on_site(const fs::path& file) const {
    const auto holds_it = [&](const fs::path& folder) {
        const fs::path below = file.lexically_relative(folder);
        return !below.empty() && has(site->toolchain.libraries, below.begin()->stem());
    };
    return std::ranges::any_of(library_folders(), holds_it) ||
           has(site->toolchain.libraries, file.parent_path().filename()) ||
           has(map_to(included, &fs::path::filename), file.filename());
}

std::string read_source(const fs::path& path, const Language& language) {
    const std::string bytes = read_file(path, kLargestText);
    std::string text = decode_text(bytes);
    if (language.syntax != "python" || (is_utf8(bytes) && !is_utf16(bytes))) return text;
    return replace_matches(text, R"(\A(.*\n)??[ \t]*#.*coding[:=][ \t]*[-\w.]+)",
                           R"(\1# coding: utf-8)");
}

Strings reencoding_notes(const Paths& files, const Language& language) {
    Strings notes;
    for (const fs::path& file : language.gcc_like ? files : Paths{}) {
        const std::string bytes = read_file(file, kLargestText);
        if (is_utf8(bytes) || is_utf16(bytes)) continue;
        const std::string text = decode_text(bytes);
        for (const Token& token : tokens_with_macros(text)) {
            if (token.kind != Token::Kind::kLiteral || std::ranges::all_of(token.text, is_ascii))
                continue;
            notes.push_back(
                tr("{} is not UTF-8 and was converted, so {} has other bytes and another length "
                   "than in the file",
                   shown(file), shorten(token.text, 40)));
            break;
        }
    }
    return notes;
}

Source::Source(const BuildSpec& spec) {
    const Language& language = *spec.language;
    const std::string bytes = spec.alone ? *spec.alone : read_file(spec.source, kLargestText);
    text = spec.alone ? bytes : read_source(spec.source, language);
    // Compilers cannot read UTF-16, and take the second byte of some GBK characters for a
    // backslash.
    needs_copy = spec.alone || !is_utf8(bytes) || is_utf16(bytes);
    const std::string written = std::exchange(text, translate_dialect(text, spec));
    needs_copy |= text != written || !spec.included.empty();

    Strings parts{bytes, text, needs_copy ? "copy" : ""};
    std::set<fs::path> seen{spec.source};
    const auto follow = [&](const LocalFile& from, const std::string& its_text) {
        append(parts, {from.path, its_text});
        const Paths folders = folders_searched_from(from.path, spec);
        for (const FileReference& reference : references_in(its_text, from.name, language)) {
            for (const fs::path& folder : folders) {
                const fs::path path = (folder / reference.name).lexically_normal();
                if (!seen.insert(path).second || !is_file(path)) continue;
                parts.push_back(path);
                if (is_system_header(path)) continue;
                const Place place =
                    from.named_at.line ? from.named_at : Place{spec.source, reference.line};
                local_files.push_back({path, reference.name, place});
            }
        }
    };
    follow({spec.source}, text);
    for (const fs::path& file : further_files(spec)) follow({file}, read_text(file));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t i = 0; i < local_files.size(); ++i) {
        follow(LocalFile(local_files[i]),
               decode_text(File::open(local_files[i].path).head(kLargestText)));
    }
    fingerprint = cache_key(parts);
}

}  // namespace judge::inline compile
