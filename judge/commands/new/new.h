// `judge new`: a problem folder to start from.
#pragma once

#include "commands/remote/back_end.h"
#include "problem/config/config.h"
#include "statement/pasted/statement.h"

namespace judge::inline commands {

struct NewProblem {
    std::string title;
    fs::path folder;
    fs::path solution;
    fs::path samples;
    std::size_t sample_count = 0;
    bool has_draft = false;
    Statement taken;
    Paths kept;               // files that were there already, and are untouched
    std::size_t missing = 0;  // of its batch from the browser, when it arrived
};

// In its contest's folder, if it has one.
// In problems/ and testdata/ when inside a kit, else here. Adds what is missing; replaces nothing.
// A folder that holds another problem is left to that one.
NewProblem create_problem(const Statement& statement, const Config& config);

// What `judge new` was given: the URL of a problem or a contest, a saved page of POJ, or a plain
// name.
std::vector<Statement> import_statements(const std::string& target, const Config& config,
                                         const Prompter& prompter);

// companion.cpp: problems from the Competitive Companion browser extension.
struct CompanionMessage {
    Statement statement;
    std::string batch;  // a contest comes as one batch
    std::size_t batch_size = 1;
};

CompanionMessage read_companion(std::string_view json, const Config& config);

// These are never called at the same time.
struct CompanionEvents {
    std::function<void(int port)> listening;
    std::function<void(const NewProblem&)> created;
    std::function<void(const std::string&)> refused;
    std::function<void(const std::string&)> noted;
};

// On the given port, or the first free one that the extension knows. Goes on until Ctrl-C, or if
// `once`, until a batch is complete.
void listen_for_companion(std::optional<int> port, bool once, const Settings& settings,
                          const Config& config, const CompanionEvents& events);

}  // namespace judge::inline commands
