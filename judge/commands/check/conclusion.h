// What the runs and the findings of one `check` amount to. Every report shows this one value.
#pragma once

#include "search/loop.h"

namespace judge::inline commands {

// Something that no run has shown, and how the user can have it shown.
struct Gap {
    std::string what;
    std::string next_step;
};

// What was done for one subtask, or for the whole problem.
struct PartRecord {
    struct Failure {
        Verdict verdict = Verdict::kWA;
        fs::path input_file;
        std::string doubt;        // why the site may not fail it
        bool is_typical = false;  // most tests are like its input
    };

    double points = 100;
    std::vector<std::size_t> needs;  // earlier subtasks that must pass too
    bool has_guesses = false;
    Evidence evidence;
    std::optional<Failure> failure;
};

struct Record {
    std::string site;
    Limits limits;
    bool has_sanitizers = false;  // its language has
    bool has_mild_tests = false;
    bool scores_each_test = false;

    std::size_t tests = 0;
    std::size_t answers = 0;    // of those tests, that were compared
    bool cannot_tell = false;   // a test has no answer, or its checker failed
    Strings tests_in_subtasks;  // that failed, and are the failure of some subtask

    PartRecord whole;
    std::vector<PartRecord> subtasks;

    Gap unsearched;  // in case no input ran
    std::string way_to_describe, way_to_compare, way_to_add;
};

struct PredictedScore {
    double min = 0;  // confirmed
    double max = 0;
    double total = 0;

    void add(const PredictedScore& more) {
        *this = {min + more.min, max + more.max, total + more.total};
    }

    // "60 of 100", or "at most 100; 30 confirmed".
    std::string text() const;
};

struct Conclusion {
    enum Outcome { kFails, kCannotTell, kMayFail, kUnproven, kClear };

    struct Row {
        PartRecord part;
        double min = 0;  // confirmed
        double max = 0;
        std::string doubt;  // why those differ, or why a subtask that did not fail earns nothing
    };

    Outcome outcome = kUnproven;
    std::string headline;
    Gap gap;  // empty if it fails, or is clear

    std::vector<Row> subtasks;
    PredictedScore score;  // of 100, if there are no subtasks

    std::string text() const;  // the headline, and the score if there are subtasks

    // A solution that fails some subtasks may still be worth sending.
    bool earns_points() const { return outcome != kFails || (!subtasks.empty() && score.max > 0); }
};

Conclusion conclude(const Record& record, const Findings& findings);

// A slower machine may not make it.
inline bool is_slow(const Usage& usage, const Limits& limits) {
    return usage.cpu > limits.cpu * 2 / 3;
}

}  // namespace judge::inline commands
