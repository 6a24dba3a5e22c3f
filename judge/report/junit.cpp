#include "report/output_file.h"

namespace judge::inline report {
namespace {

struct Complaint {
    std::string type;
    std::string message;
    std::string details;
    bool is_ours = false;  // an error to JUnit, as opposed to a failure
};

class Suite {
public:
    explicit Suite(const TestResult& result)
        : name_(escape_markup(result.problem.empty() ? result.solution
                                                     : result.problem + '/' + result.solution)) {
        if (result.build.program) {
            for (const GroupResult& group : result.groups) add(group);
            if (!result.lack_of_answers.empty())
                add_case("answers", {}, Complaint{"no answer", result.lack_of_answers, "", true});
        } else if (result.as_expected()) {
            add_case("compile", {}, std::nullopt);
        } else {
            add_case("compile", {}, Complaint{"CE", tr("does not compile"), result.build.messages});
        }
    }

    void add(const Finding& finding) {
        const std::string place =
            fmt::format("{}:{}", shown(finding.place.file), finding.place.line);
        if (!finding.is_warning)
            add_case(place, {}, Complaint{to_string(finding.kind), finding.message, finding.fix});
    }

    std::string xml() const {
        return fmt::format(
            "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}  "
            "</testsuite>\n",
            name_, tests_, failures_, errors_, cases_);
    }

private:
    void add(const GroupResult& group) {
        for (const CaseResult& result : group.cases) {
            const bool is_fine =
                result.accepted() || (group.as_expected() && result.verdict != Verdict::kJE);
            const Complaint complaint{to_string(result.verdict), result.message,
                                      result.excerpts.errors, result.verdict == Verdict::kJE};
            add_case(result.test.name, result.usage.wall,
                     is_fine ? std::nullopt : std::optional(complaint));
        }
        if (group.as_expected() || group.failure()) return;
        add_case("expected verdict", {},
                 Complaint{"AC", tr("expected {}", to_string(*group.expected))});
    }

    void add_case(const std::string& name, Duration time,
                  const std::optional<Complaint>& complaint) {
        ++tests_;
        cases_ += fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">)", name_,
                              escape_markup(name), in_ms(time) / 1000);
        if (complaint) {
            const bool is_ours = complaint->is_ours;
            ++(is_ours ? errors_ : failures_);
            cases_ +=
                fmt::format(R"(<{0} type="{1}" message="{1}: {2}">{3}</{0}>)",
                            is_ours ? "error" : "failure", complaint->type,
                            escape_markup(complaint->message), escape_markup(complaint->details));
        }
        cases_ += "</testcase>\n";
    }

    std::string name_;
    std::string cases_;
    int tests_ = 0;
    int failures_ = 0;
    int errors_ = 0;
};

std::string junit_document(const std::string& suites) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n" + suites +
           "</testsuites>\n";
}

}  // namespace

std::string as_junit(const std::vector<TestResult>& results) {
    std::string suites;
    for (const TestResult& result : results) suites += Suite(result).xml();
    return junit_document(suites);
}

std::string as_junit(const std::vector<CheckResult>& results) {
    std::string suites;
    for (const CheckResult& result : results) {
        TestResult test = result.test;
        if (!result.has_verdict()) test.build.program.emplace();  // it is no CE
        Suite suite(test);
        for (const Finding& finding : result.findings) suite.add(finding);
        suites += suite.xml();
    }
    return junit_document(suites);
}

}  // namespace judge::inline report
