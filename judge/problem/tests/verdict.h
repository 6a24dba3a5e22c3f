#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::inline problem {

enum class Verdict { kAC, kWA, kPE, kTLE, kMLE, kOLE, kRE, kCE, kJE };
using Verdicts = std::vector<Verdict>;

constexpr std::array<std::string_view, 9> kVerdictNames = {"AC",  "WA", "PE", "TLE", "MLE",
                                                           "OLE", "RE", "CE", "JE"};

inline std::string to_string(Verdict verdict) {
    return std::string(kVerdictNames.at(static_cast<std::size_t>(verdict)));
}

inline Verdict verdict_named(const std::string& name) {
    return static_cast<Verdict>(std::ranges::find(kVerdictNames, name) - kVerdictNames.begin());
}

// A verdict and the sentence that explains it.
struct Judgement {
    Verdict verdict = Verdict::kAC;
    std::string message;
    std::optional<double> share;   // of the case's points, if a checker gave only some
    std::optional<double> points;  // if a checker gave them outright

    double earns(double most) const { return points.value_or(most * share.value_or(accepted())); }

    bool accepted() const { return verdict == Verdict::kAC; }
};

}  // namespace judge::inline problem
