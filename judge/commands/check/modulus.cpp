// A source that reduces by another modulus than its statement asks for. Small samples hide that.
#include "commands/check/inspections.h"
#include "statement/page.h"

namespace judge::inline commands {
namespace {

constexpr std::uint64_t kUsualModuli[] = {998244353, 1000000007, 1000000009, 100000007,
                                          1000003,   100003,     19260817,   10007};

// Of the number that starts at this token, which may be a sum like 1e9 + 7.
double number_at(const Preprocessed& code, std::size_t index) {
    const auto value = [&](std::size_t at) {
        return std::strtod(replace_all(std::string(code.text_at(at)), "'", "").c_str(), nullptr);
    };
    const std::size_t plus = index + 1 + (code.text_at(index + 1) == ")");
    return value(index) + (code.text_at(plus) == "+" ? value(plus + 1) : 0);
}

}  // namespace

void find_wrong_modulus(const CheckContext& check, InspectionReport& report) {
    const Preprocessed& code = *check.code;
    std::map<double, std::size_t> numbers;  // and the first token of each
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        if (code.tokens()[i].kind == Token::Kind::kNumber) numbers.emplace(number_at(code, i), i);
    }
    const auto is_in_source = [&](std::uint64_t number) {
        return numbers.contains(static_cast<double>(number));
    };
    const auto* used = std::ranges::find_if(kUsualModuli, is_in_source);
    if (used == std::end(kUsualModuli)) return;
    const std::vector<std::uint64_t> asked =
        moduli_in(find_statement(check.spec().source, check.plan.submission.problem.folder));
    if (asked.empty() || std::ranges::any_of(asked, is_in_source)) return;
    report.add({FindingKind::kModulus, code.place_of(numbers.at(static_cast<double>(*used))),
                tr("the statement asks for the answer modulo {}, but the source has only {}",
                   asked[0], *used),
                tr("change it to {}", asked[0]), true});
}

}  // namespace judge::inline commands
