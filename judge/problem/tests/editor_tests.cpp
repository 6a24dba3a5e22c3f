#include "problem/tests/find_tests.h"

#include <nlohmann/json.hpp>
#include <sstream>

namespace judge::inline problem {
namespace {

using Saved = nlohmann::json;

// The name ends with a hash of the source's path, which is stale if the folder was moved.
std::optional<fs::path> cph_file(const fs::path& source) {
    const fs::path folder = source.parent_path() / ".cph";
    std::optional<fs::path> newest;
    std::error_code absent;
    if (!is_present(folder)) return newest;
    for (const fs::path& file : fs::directory_iterator(folder, absent)) {
        const std::string name = file.filename();
        const bool is_its = name.substr(0, name.rfind('_')) == '.' + source.filename().native() &&
                            name.ends_with(".prob");
        if (is_its && (!newest || fs::last_write_time(file) > fs::last_write_time(*newest)))
            newest = file;
    }
    return newest;
}

template <typename Read>
auto read_saved(const fs::path& file, const Read& read) try {
    return read(read_file(file, kLargestText));
} catch (const Saved::exception& error) {
    fail("{}: these saved tests cannot be read ({}); save them again from the editor", shown(file),
         error.what());
}

// A Lua table in MessagePack. Its keys are numbers, which no JSON object has, so it is read entry
// by entry.
Saved competitest_list(const std::string& bytes) {
    std::istringstream stream(bytes);
    const int kind = stream.peek();
    if (kind / 16 != 8 && kind != 0xde) return Saved::from_msgpack(stream);
    stream.ignore(kind == 0xde ? 3 : 1);
    std::map<int, Saved> tests;
    while (stream.peek() != EOF) {
        const int number = Saved::from_msgpack(stream, false);
        tests[number] = Saved::from_msgpack(stream, false);
    }
    return map_to(tests, [](const auto& entry) { return entry.second; });
}

void add_saved(const std::string& group, const Saved& list, TestSet& tests) {
    if (!tests.unpacked) tests.unpacked = std::make_shared<ScratchDir>();
    for (int number = 0; const Saved& saved : list) {
        const std::string name = fmt::format("{}/{}", group, ++number);
        const std::string answer = saved.value("output", "");
        TestCase& test = tests.cases.emplace_back(TestCase{name, *tests.unpacked / (name + ".in")});
        replace_file(test.input, saved.value("input", ""));
        if (!trim(answer).empty())
            replace_file(test.answer = *tests.unpacked / (name + ".ans"), answer);
    }
}

std::optional<std::string> named_file(const Saved& problem, const char* stream) {
    const Saved way = problem.value(stream, Saved::object());
    if (way.value("type", "") != "file") return std::nullopt;
    const std::string name = way.value("fileName", "");
    const std::string last = name.substr(name.find_last_of("/\\") + 1);
    const bool usable = !last.empty() && !last.starts_with('.') && visible(last) == last;
    return usable ? std::optional(last) : std::nullopt;
}

// Some sites have no limit to report; the extension then sends null or 0.
std::optional<double> limit_sent(const Saved& problem, const char* key) {
    const Saved value = problem.value(key, Saved());
    return value.is_number() && value > 0 ? std::optional(value.get<double>()) : std::nullopt;
}

}  // namespace

Settings companion_settings(const Saved& problem) {
    // Some of its parsers send KiB as MB. No site allows as many MB as this.
    constexpr double kFewestKib = 16384;
    Settings settings{.input_file = named_file(problem, "input"),
                      .output_file = named_file(problem, "output")};
    if (const auto ms = limit_sent(problem, "timeLimit"))
        settings.time_limit = parse_duration(fmt::format("{}ms", *ms));
    if (const auto mb = limit_sent(problem, "memoryLimit"))
        settings.memory_limit = parse_size(fmt::format("{}{}", *mb, *mb < kFewestKib ? 'M' : 'K'));
    return settings;
}

void add_editor_tests(const fs::path& source, TestSet& tests) {
    if (const auto file = cph_file(source))
        read_saved(*file, [&](const std::string& bytes) {
            add_saved("cph", Saved::parse(decode_text(bytes)).at("tests"), tests);
        });
    if (const fs::path file = fs::path(source).replace_extension(".testcases"); is_file(file))
        read_saved(file, [&](const std::string& bytes) {
            add_saved("competitest", competitest_list(bytes), tests);
        });
}

EditorProblem read_editor_problem(const fs::path& source) {
    const auto file = cph_file(source);
    if (!file) return {};
    return read_saved(*file, [&](const std::string& bytes) {
        const Saved problem = Saved::parse(decode_text(bytes));
        Settings settings = companion_settings(problem);
        if (const std::string checker(trim(problem.value("customCheckerPath", "")));
            !checker.empty()) {
            settings.checker = {checker, shown(*file), source.parent_path()};
            settings.checker_protocol = "cph";
        }
        // A problem that was made by hand has its source's path for a URL.
        const std::string url = problem.value("url", "");
        return EditorProblem{url.starts_with("http") ? url : "",
                             problem.value("interactive", false), settings};
    });
}

}  // namespace judge::inline problem
