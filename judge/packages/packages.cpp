#include "packages/packages.h"

#include "base/pattern.h"
#include "problem/tests/layout.h"

namespace judge::inline packages {

Table package_facts() {
    static const Table facts = Table::builtin(kPackageFacts);
    return facts;
}

Expectation read_expectation(Table entry) {
    return {map_to(entry.list("permitted"), verdict_named),
            map_to(entry.list("required"), verdict_named)};
}

void list_tests(Problem& problem, const fs::path& folder) try {
    TestSet found = find_tests_in(folder);
    std::erase_if(found.cases,
                  [](const TestCase& test) { return has(kAddedGroups, test.group()); });
    problem.listed_cases = std::move(found.cases);
    append(problem.test_notes, found.notes);
} catch (const NoTests&) {
    problem.listed_cases.clear();  // only a command that needs tests will complain
}

bool file_matches(const fs::path& file, const std::string& pattern) {
    return is_file(file) && is_readable(file) &&
           first_match(decode_text(File::open(file).head(mib(1))), pattern);
}

bool holds_inputs(const fs::path& folder) {
    return std::ranges::any_of(list_folder(folder), [](const fs::path& file) {
        return looks_like_test(file.filename().native());
    });
}

void add_package_solution(Problem& problem, const fs::path& source, const fs::path& root,
                          const Expectation& expectation, const Config& config) {
    const bool is_python2 =
        source.extension() == ".py" &&
        file_matches(source, R"(^#!.*python2|raw_input|xrange|^ *print [^(\n])");
    if (!is_file(source) || !config.find_language(source) || is_python2) {
        problem.foreign_solutions.push_back(problem.folder / source.lexically_relative(root));
        return;
    }
    problem.solutions.push_back({.source = source,
                                 .name = source.lexically_relative(root),
                                 .expected = expectation.other_than(Verdict::kCE),
                                 .expectation = expectation,
                                 .is_declared = true});
}

std::string language_name(const std::string& code) {
    const std::string family = code.substr(0, code.find('.'));
    if (family == "cc" || family.starts_with("cpp")) return "cpp";
    return family.starts_with("py") && family != "python2" ? "python" : family;
}

}  // namespace judge::inline packages
