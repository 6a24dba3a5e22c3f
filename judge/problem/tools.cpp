#include "problem/problem.h"

#include "base/pattern.h"
#include "problem/tests/layout.h"

namespace judge::inline problem {
namespace {

constexpr const char* kReadsInput =
    R"(\b(cin|input|stdin)\b|\bread|scanf|getc|gets|Scanner|Reader|open\(0|System\.in)";
constexpr const char* kHasMain = R"(^[^/\n]*\bmain *\(|#include *"grader\.c)";

void assign_role(const std::string& role, const fs::path& tool, Settings& tools) {
    if (role == "checker" || (role == "spj" && !tools.checker)) tools.checker = {tool, shown(tool)};
    if (role == "interactor") tools.interactor = tool;
    if (role == "gen" || role == "generator") tools.generator = tool;
    if (role == "validator") tools.validator = tool;
    if (role == "brute") tools.reference = tool;
}

bool is_helper(const fs::path& source, const std::string& text,
               const std::set<std::string>& imported) {
    const std::string stem = lower(source.stem().native());
    if (is_tool_name(stem) ||
        contains_any(text, {"testlib.h", "import subprocess", "from subprocess"}))
        return true;
    if (source.extension() == ".java" && !contains(text, "main")) return true;
    const bool is_hinted = contains_any(
        stem, {"gen", "make", "mk", "rand", "data", "test", "check", "valid", "plot", "build"});
    const bool runs_programs =
        contains_any(text, {"system(\"./", "system(\"diff", "system(\"fc", "os.system("});
    return (is_hinted || runs_programs || imported.contains(source.stem())) &&
           !first_match(text, kReadsInput);
}

}  // namespace

Settings find_tools(const fs::path& folder, const Config& config, const fs::path& source) {
    const std::string own_stem = source.stem();
    Settings shared;
    Settings own;
    for (const fs::path& tool : config.sources_in(folder)) {
        if (tool == source) continue;
        const std::string stem = tool.stem();
        assign_role(stem, tool, shared);
        if (stem.starts_with(own_stem) && has(std::string("_-."), stem[own_stem.size()]))
            assign_role(stem.substr(own_stem.size() + 1), tool, own);
    }
    if (is_file(folder / "spj")) assign_role("spj", folder / "spj", shared);
    return source.empty() ? shared : own.over(shared);
}

std::optional<fs::path> find_grader(const fs::path& source, const fs::path& problem_folder) {
    const Strings names =
        source.extension() == ".c" ? Strings{"grader.c"} : Strings{"grader.cpp", "grader.cc"};
    if (!has(names, "grader" + source.extension().native())) return std::nullopt;
    for (const fs::path& folder : {source.parent_path(), problem_folder}) {
        const auto grader = folder.empty() ? std::nullopt : find_file(folder, names);
        if (grader) return first_match(read_text(source), kHasMain) ? std::nullopt : grader;
    }
    return std::nullopt;
}

Paths helpers_among(const Paths& sources) {
    const Strings texts = map_to(sources, read_text);
    std::set<std::string> imported;
    for (const std::string& line : split_lines(join(texts, "\n"))) {
        const Strings words = runs_of(line, is_word);
        const bool is_import = !words.empty() && (words[0] == "import" || words[0] == "from");
        if (is_import || contains(line, "#include \"")) imported.insert(words.begin(), words.end());
    }
    Paths helpers;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (is_helper(sources[i], texts[i], imported)) helpers.push_back(sources[i]);
    }
    return helpers;
}

}  // namespace judge::inline problem
