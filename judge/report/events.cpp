#include "report/json.h"

#include "compile/diagnose/diagnostics.h"
#include "system/protocol.h"

namespace judge::inline report {
namespace {

fs::path keep(std::string_view bytes, const JudgedCase& judged, std::string_view name) {
    return keep_in_cache(judged.source, fs::path(cache_key({judged.result.test.name})) / name,
                         bytes);
}

}  // namespace

std::string as_event(std::string_view kind, std::string_view json) {
    return fmt::format(R"({{"event":"{}",{})", kind, json.substr(1));
}

JudgedCase with_lasting_files(JudgedCase judged) {
    using protocol::kErrorsHead, protocol::kErrorsTail;
    const bool has_passed = judged.result.accepted() && !judged.result.is_open;
    const Bytes most = has_passed ? mib(1) : kLargestText;
    const auto make_lasting = [&](fs::path& file, std::string_view name) {
        if (!ScratchDir::holds(file)) return;
        if (!is_file(file)) return file.clear();
        const File whole = File::open(file);
        const std::string mark =
            whole.size() > most ? '\n' + tr("[cut after {}]", most) + '\n' : "";
        file = keep(whole.head(most) + mark, judged, name);
    };
    if (std::string& errors = judged.result.errors; errors.size() == kErrorsHead + kErrorsTail) {
        errors.insert(kErrorsHead, tr("[cut: only the first {} and the last {} are kept]",
                                      Bytes{kErrorsHead}, Bytes{kErrorsTail}) +
                                       '\n');
    }
    make_lasting(judged.result.test.input, "input.txt");
    make_lasting(judged.result.test.answer, "answer.txt");
    make_lasting(judged.output, "output.txt");
    return judged;
}

JudgedCase with_lasting_files(const fs::path& source, const Counterexample& found) {
    JudgedCase judged{full_path(source), found.result};
    TestCase& test = judged.result.test = {};
    test.input = keep(found.input, judged, "input.txt");
    if (found.expected) test.answer = keep(*found.expected, judged, "answer.txt");
    judged.output = keep(found.got, judged, "output.txt");
    return judged;
}

Findings findings_of(const Build& build, const fs::path& source) {
    if (build.program) return {};
    Findings errors = build.explanations;
    append(errors,
           build.refusals.empty() ? find_compile_errors(build.messages, source) : build.refusals);
    return errors;
}

}  // namespace judge::inline report
