#include "compile/source/finding.h"

namespace judge::inline compile {
namespace {

constexpr std::pair<const char*, Cost> kKindRows[] = {
#define KIND(kind, name, cost) {name, Cost::cost},
#include "compile/source/finding_kinds.def"
#undef KIND
};

}  // namespace

std::string to_string(FindingKind kind) { return kKindRows[static_cast<std::size_t>(kind)].first; }

Cost cost_of(FindingKind kind) { return kKindRows[static_cast<std::size_t>(kind)].second; }

FindingKind kind_named(const std::string& name) {
    const auto* row = std::ranges::find(kKindRows, name, [](auto& each) { return each.first; });
    return static_cast<FindingKind>(row - std::begin(kKindRows));
}

std::string line_at(const Place& place) {
    const Strings lines = is_file(place.file) ? split_lines(read_text(place.file)) : Strings{};
    const auto row = static_cast<std::size_t>(place.line - 1);
    return row < lines.size() ? lines[row] : "";
}

int Place::shown_column() const {
    const std::string before = line_at(*this).substr(0, static_cast<std::size_t>(column - 1));
    return column - static_cast<int>(before.size() - to_utf16(before).size() / 2);
}

}  // namespace judge::inline compile
