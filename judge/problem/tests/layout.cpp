#include "problem/tests/layout.h"

#include "problem/tests/tests.h"

namespace judge::inline problem {
namespace {

// Answers are in order of preference: an .out beside an .ans is often the user's own output.
constexpr std::string_view kAnswerWords[] = {"ans", "answer", "answers", "expected",
                                             "out", "output", "outputs"};
constexpr std::string_view kAnswerExtensions[] = {".ans", ".out", ".a", ".ok", ".sol", ".expected"};
constexpr std::string_view kInputWords[] = {"in", "input", "inputs", "inp"};
constexpr std::string_view kDataExtensions[] = {"", ".txt", ".dat"};
constexpr std::string_view kTestsFolders[] = {"test",      "tests", "testdata",  "testcase",
                                              "testcases", "cases", "test_data", "data"};
constexpr std::string_view kGroupFolders[] = {"sample",   "samples", "example",
                                              "examples", "secret",  "stress"};
constexpr std::string_view kToolWords[] = {
    "checker", "chk", "duipai", "gen", "grader", "generator", "interactor", "spj", "validator"};
constexpr std::string_view kToolNames[] = {"check", "generate", "stress", "template",
                                           "val",   "validate", "verify"};

// "a/in/1.txt" is "a/", "in", "1", ".txt".
struct Parts {
    std::string above;
    std::string folder;
    std::string stem;
    std::string extension;

    explicit Parts(std::string_view path) {
        const auto take_last = [&path] {
            const std::string_view last = path.substr(path.rfind('/') + 1);
            path.remove_suffix(last.size());
            return last;
        };
        const std::string_view file = take_last();
        stem = file.substr(0, file.rfind('.'));
        extension = file.substr(stem.size());
        if (!path.empty()) path.remove_suffix(1);
        folder = take_last();
        above = path;
    }

    std::string in_folder(std::string_view name) const {
        return name.empty() ? above : above + std::string(name) + '/';
    }
    bool in_input_folder() const { return has(kInputWords, lower(folder)); }
    bool is_plain() const { return has(kDataExtensions, lower(extension)); }

    // As opposed to input.cpp, or 1.in.bak.
    bool is_data() const {
        const Strings words = runs_of(lower(extension), is_letter);
        return is_plain() || words.empty() || has(kInputWords, words[0]) ||
               has(kAnswerWords, words[0]) || has(kAnswerExtensions, lower(extension));
    }
};

// The name with `to` for each word in it that says "input", as in "big.in.txt" and "input3".
std::string with_input_words_as(const std::string& name, std::string_view to) {
    std::string result;
    for (auto at = name.begin(); at != name.end();) {
        const auto end = std::max(at + 1, std::find_if_not(at, name.end(), is_letter));
        const std::string_view word(at, end);
        result += has(kInputWords, lower(word)) ? to : word;
        at = end;
    }
    return result;
}

// The paths that the answer to this file could have, the likeliest first.
Strings answer_paths(const Parts& file) {
    Strings names;
    if (!file.is_data()) return names;
    const bool is_answer = has(kAnswerExtensions, lower(file.extension));
    const bool is_input =
        lower(file.extension) == ".in" || (file.is_plain() && file.in_input_folder());
    for (const auto extension : kAnswerExtensions) {
        if (is_input || (file.is_plain() && all_digits(file.stem)))
            names.emplace_back(file.stem).append(extension);
    }
    const std::string name = file.stem + file.extension;
    for (std::string_view word : kAnswerWords) {
        if (is_answer || with_input_words_as(name, "") == name) break;
        // Beside both, input1 goes with output1 and in1 with out1.
        if (contains(lower(name), "input") && word.starts_with("out"))
            word = word == "out" ? "output" : "out";
        const std::string renamed = with_input_words_as(name, word);
        const std::string stem = with_input_words_as(file.stem, word);
        append(names,
               {renamed, renamed + ".txt", file.stem + with_input_words_as(file.extension, word)});
        append(names, is_input ? Strings{stem + ".ans", stem + ".out"} : Strings{stem});
    }
    std::erase(names, name);
    Strings paths =
        map_to(names, [&](const auto& each) { return file.in_folder(file.folder) + each; });
    if (names.empty() || !file.in_input_folder()) return paths;
    append(names, {name, file.stem + ".txt"});
    for (const std::string_view folder : kAnswerWords) {
        for (const std::string& each : names) paths.push_back(file.in_folder(folder) + each);
    }
    return paths;
}

// A bare number may be a compiled program, and a lone input.txt a scratch file.
bool is_surely_input(const Parts& file, bool among_polygon_tests) {
    const std::string name = lower(file.stem + file.extension);
    if (name.starts_with("invalid_") || name == "makefile.in" || name.ends_with(".h.in"))
        return false;
    if (name.ends_with(".in") || (file.is_plain() && file.in_input_folder())) return true;
    const Strings words = runs_of(lower(file.stem), is_letter);
    const bool is_numbered = words.size() == 1 && has(kInputWords, words[0]) &&
                             name.starts_with(words[0]) && words[0] != lower(file.stem);
    return (file.is_plain() && is_numbered) || (among_polygon_tests && all_digits(name));
}

// "data/sample/1" and "data/secret/1" are better known as "sample/1" and "secret/1".
void drop_shared_folders(std::vector<NamedPair>& pairs) {
    std::vector<std::string*> names;
    for (NamedPair& pair : pairs) {
        // An added test must not rename the others.
        if (!is_added_test(pair.name)) names.push_back(&pair.name);
    }
    while (!names.empty()) {
        const std::string folder = names[0]->substr(0, names[0]->find('/'));
        const auto inside = [&](const std::string* name) {
            return name->starts_with(folder + '/');
        };
        if (!has(kTestsFolders, lower(folder)) || !std::ranges::all_of(names, inside)) return;
        for (std::string* name : names) name->erase(0, folder.size() + 1);
    }
}

// From inputs to answers. Each answer goes to one input, and all that could be one to
// `answer_files`.
std::map<std::string, std::string> match_answers(const Strings& paths,
                                                 std::set<std::string>& answer_files) {
    std::multimap<std::string, std::string> by_lower_case;
    for (const std::string& path : paths) by_lower_case.emplace(lower(path), path);
    Strings inputs = paths;
    move_to_front(inputs, [](const std::string& path) { return lower(path).ends_with(".in"); });
    std::map<std::string, std::string> answers;
    std::set<std::string> taken;
    for (const std::string& input : inputs) {
        if (answer_files.contains(input)) continue;
        // Case is ignored, unless both A.in and a.in exist.
        const bool minds_case = by_lower_case.count(lower(input)) > 1;
        for (const std::string& wanted : answer_paths(Parts(input))) {
            for (auto [found, end] = by_lower_case.equal_range(lower(wanted)); found != end;
                 ++found) {
                const std::string& answer = found->second;
                if ((minds_case && answer != wanted) || answer == input || answers.contains(answer))
                    continue;
                answer_files.insert(answer);
                if (!answers.contains(input) && taken.insert(answer).second)
                    answers[input] = answer;
            }
        }
    }
    return answers;
}

}  // namespace

Pairing pair_tests(const Strings& paths) {
    std::set<std::string> answer_files;
    std::map<std::string, std::string> answers = match_answers(paths, answer_files);
    const bool polygon =
        std::ranges::any_of(paths, [](const auto& path) { return path.ends_with(".a"); });
    Pairing pairing;
    std::set<std::string> names;
    for (const std::string& path : paths) {
        const Parts file(path);
        if (answer_files.contains(path)) continue;
        if (!answers.contains(path) && !is_surely_input(file, polygon)) {
            pairing.unpaired.push_back(path);
            continue;
        }
        std::string name = file.in_folder(file.in_input_folder() ? "" : file.folder) + file.stem;
        if (names.contains(name)) name = path;
        while (!names.insert(name).second) name += '+';
        pairing.pairs.push_back({name, path, answers[path]});
    }
    drop_shared_folders(pairing.pairs);
    std::ranges::sort(pairing.pairs, natural_less, &NamedPair::name);
    move_to_front(pairing.pairs,
                  [](const NamedPair& pair) { return pair.name.starts_with("sample"); });
    return pairing;
}

bool looks_like_test(std::string_view path) {
    const auto is_telling = [](const std::string& word) {
        return has(kInputWords, word) || has(kAnswerWords, word);
    };
    const Parts file(lower(path));
    if (file.extension == ".gz" || file.extension == ".xz") return looks_like_test(file.stem);
    return file.is_data() &&
           (has(kAnswerExtensions, file.extension) || is_telling(file.folder) ||
            std::ranges::any_of(runs_of(file.stem + file.extension, is_letter), is_telling));
}

bool may_hold_tests(std::string_view folder_name) {
    const std::string name = lower(folder_name);
    return has(kTestsFolders, name) || has(kGroupFolders, name) || has(kInputWords, name) ||
           has(kAnswerWords, name);
}

bool is_tool_name(const std::string& stem) {
    const Strings words = runs_of(stem, is_letter);
    return (words.size() == 1 && has(kToolNames, words[0])) ||
           std::ranges::any_of(words,
                               [](const std::string& word) { return has(kToolWords, word); });
}

}  // namespace judge::inline problem
