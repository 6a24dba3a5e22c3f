#include "compile/diagnose/diagnostics.h"

#include "base/pattern.h"

namespace judge::inline compile {
namespace {

constexpr std::string_view kFrameMark = "frame ";

// The innermost place in the user's own files: the report's heading, or a frame of its stack.
Place find_place(const std::string& errors, const fs::path& source) {
    for (const std::string& line : split_lines(errors)) {
        if (!line.starts_with(kFrameMark) && !contains(line, ": runtime error: ")) continue;
        const auto parts =
            first_match(line, "^[^/]*(/.*):([0-9]+):([0-9]+)(: runtime error: .*)?$");
        if (!parts) continue;
        const fs::path file = parts->at(1);
        if (file != source && (is_system_header(file) || !is_file(file))) continue;
        const int row = to_number<int>(parts->at(2)).value_or(0);
        if (row) return {file, row, std::max(to_number<int>(parts->at(3)).value_or(1), 1)};
    }
    return {source};
}

// The sanitizer knows the array's type but not its name. GCC points at the closing bracket and
// Clang at the name. For the j in a[i][j] this gives "a[]".
std::string array_named_at(const Place& place) {
    const std::string line = line_at(place);
    std::size_t end = std::min(static_cast<std::size_t>(place.column), line.size());
    while (end > 0 && end < line.size() && is_word(line[end - 1]) && is_word(line[end])) ++end;

    std::string subscripts;
    for (int depth = 0; end > 0 && (depth > 0 || line[end - 1] == ']'); --end) {
        depth += (line[end - 1] == ']') - (line[end - 1] == '[');
        if (depth == 0) subscripts += "[]";
    }
    std::size_t start = end;
    while (start > 0 && is_word(line[start - 1])) --start;
    if (subscripts.empty() && line[end] != '[') return "";
    return line.substr(start, end - start) + subscripts.substr(subscripts.empty() ? 0 : 2);
}

std::optional<Finding> read_sanitizer_report(const std::string& errors, const fs::path& source) {
    // The program's own chatter may be long, and patterns that span lines are slow on it.
    const auto start = first_match(errors,
                                   "^.*(: runtime error: |Sanitizer: |Assertion .* failed|"
                                   "terminate called after)");
    if (!start ||
        !first_match(errors, "^" + std::string(kFrameMark) + "|Sanitizer|: runtime error: ")) {
        return std::nullopt;
    }
    const std::string report = errors.substr(errors.find(start->at(0)), kib(16).count);
    const Place place = find_place(report, source);
    for (const Symptom& symptom : symptoms().reports) {
        const auto groups = first_match(report, symptom.pattern);
        if (!groups || !first_match(line_at(place), symptom.line)) continue;
        std::string cause = translate(symptom.cause);
        cause = replace_all(cause, "{access}",
                            contains(report, "WRITE of size") ? tr("write") : tr("read"));
        cause = replace_all(cause, "{array}", array_named_at(place));
        return Finding{symptom.kind, place, shorten(substitute(cause, *groups), 300),
                       translate(symptom.fix)};
    }
    return std::nullopt;
}

// A frame may name a copy of the source, and javac's copy is named after its class.
fs::path own_file_named(const fs::path& name, const fs::path& source) {
    return find_file(source.parent_path(), {name.filename()}).value_or(source);
}

Finding explain_exception(const std::string& exception, const Place& place) {
    const Symptom& known = *std::ranges::find_if(symptoms().exceptions, [&](const Symptom& each) {
        return first_match(exception, each.pattern).has_value();
    });
    return {known.kind, place, shorten(exception, 300), translate(known.fix)};
}

// Frames are indented, and the innermost is last. The exception follows them.
std::optional<Finding> read_traceback(const std::string& errors, const fs::path& source) {
    Place place{source};
    for (const std::string& line : split_lines(errors.substr(errors.find('\n') + 1))) {
        if (!line.starts_with(' ')) return explain_exception(line, place);
        const auto frame = first_match(line, R"re(^  File "(.*)", line ([0-9]+))re");
        if (!frame || first_match(frame->at(1), "^<|/lib/py")) continue;
        place = {own_file_named(frame->at(1), source), to_number<int>(frame->at(2)).value_or(0)};
    }
    return std::nullopt;
}

// The innermost frame is first. Those of the library name their module, as in java.base/.
std::optional<Finding> read_stack_trace(const std::string& errors, const fs::path& source) {
    const auto exception = first_match(errors, R"(^Exception in thread "[^"\n]*" (.+))");
    if (!exception) return std::nullopt;
    const auto frame = first_match(errors, R"(^\sat [^/(\n]*\(([^:\n]+):([0-9]+)\))");
    return explain_exception(exception->back(),
                             frame ? Place{own_file_named(frame->at(1), source),
                                           to_number<int>(frame->at(2)).value_or(0)}
                                   : Place{source});
}

}  // namespace

Strings sanitizer_options() {
    const std::string common =
        fmt::format("stack_trace_format='{}%s:%l:%c':color=never", kFrameMark);
    return {
        "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
        "detect_stack_use_after_return=0:handle_abort=1:handle_sigill=1:print_legend=0:" +
            common,
        "UBSAN_OPTIONS=print_stacktrace=1:" + common};
}

std::optional<Finding> read_crash(const std::string& errors, const Program& program) {
    if (program.sanitized) return read_sanitizer_report(errors, program.source);
    const Language& language = program.language;
    const std::size_t start = errors.rfind(language.crash);
    // Running out of memory has a verdict of its own.
    if (language.syntax.empty() || start == std::string::npos ||
        contains(errors, language.out_of_memory))
        return std::nullopt;
    return language.syntax == "python" ? read_traceback(errors.substr(start), program.source)
                                       : read_stack_trace(errors.substr(start), program.source);
}

}  // namespace judge::inline compile
