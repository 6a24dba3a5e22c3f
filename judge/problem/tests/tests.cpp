#include "problem/tests/tests.h"

namespace judge::inline problem {

bool is_added_test(const std::string& name) {
    const std::string start = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return std::ranges::any_of(kAddedGroups, [&](std::string_view group) {
        return name.starts_with(std::string(group) + '/') ||
               start.ends_with(fmt::format("-{}-", group));
    });
}

bool TestCase::is_informal() const {
    return is_added() || is_in("cph") || is_in("competitest") ||
           contains_any(lower(name), {"sample", "example", "样例"});
}

fs::path TestSet::outside_name(const fs::path& file) const {
    return unpacked && ScratchDir::holds(file) ? origin / file.lexically_relative(unpacked->path())
                                               : file;
}

std::string TestSet::lack_of_answers(const Paths& inputs) const {
    return plural(
        inputs.size(),
        "{1}: {0} input without an answer; save the right answer beside it, as 1.ans for 1.in",
        "{1}: {0} inputs without an answer; save the right answers beside them, as 1.ans for 1.in",
        shown_list(map_to(inputs, std::bind_front(&TestSet::outside_name, this))));
}

void TestSet::mark_extra(const Strings& groups) {
    for (TestCase& test : cases) {
        for (const std::string& group : groups) test.extra |= test.is_in(group);
    }
    move_to_front(cases, [](const TestCase& test) { return !test.extra; });
    if (!cases[0].extra) return;
    for (TestCase& test : cases) test.extra = false;  // something must decide the verdict
}

void TestSet::select(const Strings& names) {
    if (names.empty()) return;
    const Strings all = map_to(cases, &TestCase::name);
    std::vector<TestCase> chosen;
    for (const std::string& name : names) {
        const auto matches = [&, is_exact = has(all, name)](const TestCase& test) {
            if (is_exact) return test.name == name;
            return test.is_in(name) || test.name.ends_with('/' + name) ||
                   test.input.native().ends_with('/' + name);
        };
        const std::vector<TestCase> named = filter(cases, matches);
        if (named.empty()) {
            fail("{}: no case or group is named \"{}\"; {}", shown(origin), name,
                 suggest(name, all));
        }
        append(chosen, named);
    }
    cases = std::move(chosen);
    for (TestCase& test : cases) test.extra = false;  // what was asked for by name counts
}

std::vector<TestGroup> TestSet::groups(
    const std::function<std::string(const TestCase&)>& group_of) const {
    std::vector<TestGroup> all;
    std::map<std::string, std::size_t> indexes;
    for (const TestCase& test : cases) {
        const auto [entry, is_new] = indexes.emplace(group_of(test), all.size());
        if (is_new) all.push_back({entry->first});
        all[entry->second].cases.push_back(test);
    }
    return all;
}

fs::path save_test(const std::string& prefix, const std::string& input,
                   const std::optional<std::string>& answer) {
    const auto holds = [](const fs::path& file, const std::string& text) {
        return is_file(file) && fs::file_size(file) == text.size() &&
               read_file(file, kLargestSize) == text;
    };
    for (const fs::path& file :
         input.empty() ? Paths() : list_folder(fs::path(prefix).parent_path())) {
        if (file.native().starts_with(prefix) && file.extension() == ".in" && holds(file, input) &&
            (!answer || holds(fs::path(file).replace_extension(".ans"), *answer)))
            return file;
    }
    for (int number = 1;; ++number) {
        const std::string stem = prefix + std::to_string(number);
        const auto is_taken = [&](const char* extension) { return is_present(stem + extension); };
        if (std::ranges::any_of(std::array{".in", ".ans", ".out", ".a"}, is_taken)) continue;
        if ((!answer || create_file(stem + ".ans", *answer)) && create_file(stem + ".in", input))
            return stem + ".in";
    }
}

}  // namespace judge::inline problem
