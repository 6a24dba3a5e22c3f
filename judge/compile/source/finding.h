#pragma once

#include "compile/toolchain/cache.h"

namespace judge::inline compile {

enum class FindingKind {
#define KIND(kind, name, cost) kind,
#include "compile/source/finding_kinds.def"
#undef KIND
};

// What an error of a kind does to the score. A warning never takes points, but unless its kind
// costs nothing, it leaves them unconfirmed.
enum class Cost {
    kNothing,
    kItsInputs,  // the subtasks that allow an input on which it shows
    kAnyPoints,  // no search would show which
    kAllPoints,
};

std::string to_string(FindingKind kind);  // as JSON and the sites' profiles name it
FindingKind kind_named(const std::string& name);
Cost cost_of(FindingKind kind);

struct Place {
    fs::path file;
    int line = 0;    // 0 if it is not known
    int column = 1;  // in bytes of UTF-8

    bool is_on_line_of(const Place& other) const {
        return line == other.line && file == other.file;
    }

    // In UTF-16 units, as editors count.
    int shown_column() const;

    std::string text() const {
        return line ? fmt::format("{}:{}:{}", shown(file), line, shown_column()) : shown(file);
    }
};

// As it is written; empty if there is no such line.
std::string line_at(const Place& place);

// Something wrong with a source, beyond its verdict.
struct Finding {
    FindingKind kind = FindingKind::kVerdict;
    Place place;
    std::string message;
    std::string fix;
    bool is_warning = false;  // may hurt, but is not known to
    std::string evidence;     // from the site's profile, for how grave this kind is there
    std::string input;        // that shows it, if that is drawn and short
    std::string doubt;        // why that input might not be legal
    std::string test;         // that shows it, if it is one of the user's
    fs::path input_file;      // where a drawn input is kept, however long

    Finding in_case(const std::string& name) const {
        Finding finding = *this;
        finding.test = name;
        finding.message = tr("{} (case {})", message, name);
        return finding;
    }
};

using Findings = std::vector<Finding>;

}  // namespace judge::inline compile
