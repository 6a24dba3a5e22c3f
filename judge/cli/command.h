// The command line: what commands.toml offers, and what was typed.
#pragma once

#include "cli/console.h"
#include "commands/add/add.h"
#include "commands/compare/compare.h"
#include "commands/format/format.h"
#include "commands/plan/targets.h"
#include "commands/stress/stress.h"
#include "commands/submit/submit.h"
#include "report/describe.h"

namespace judge::inline cli {

enum class Exit { kAsExpected, kUnexpected, kFailure };

inline Exit exit_for(bool as_expected) {
    return as_expected ? Exit::kAsExpected : Exit::kUnexpected;
}

// What the command line said.
struct Invocation {
    std::string program;  // as the user typed it
    std::string command;
    Strings operands;
    Strings judging_words;  // the flags that a rerun needs again
    Request request;
    StressOptions stress;
    Strings outside_programs;  // for `compare`
    FormatOptions format;
    AddOptions add;
    SubmitOptions submit;
    std::optional<fs::path> output;  // a report or a packed source
    std::optional<int> port;
    OutputForm form = OutputForm::kText;
    bool list = false;
    bool watch = false;
    bool markdown = false;
    bool csv = false;
    bool copy = false;
    bool listen = false;
    bool once = false;
    bool man = false;

    bool json() const { return form != OutputForm::kText; }
    std::string target() const { return operands.empty() ? "" : operands[0]; }
    fs::path source() const { return source_among(operands, request, Config::load()); }

    ReportOptions report() const;
};

struct Option {
    std::string name;   // without the dashes
    std::string value;  // what to call it, or empty for a switch
    std::string help;
    char letter = 0;
    Strings choices;  // for completion
    bool affects_verdict = false;

    void apply(const std::string& text, Invocation& call) const;
};

struct Command {
    std::string name;
    std::string operands;  // "FILE", "[FILE|ID]", "[FILE...]": this also says how many it takes
    std::string summary;
    Strings examples;
    Strings choices;  // for completion of the operand, if it is no file
    std::vector<Option> options;
};

extern const std::string_view kBuiltinCommands;

std::vector<Command> all_commands();
Command find_command(const std::string& name);

using Action = Exit(const Invocation&, Console&);

// Null for a command that needs the network's libraries.
Action* action_of(const std::string& command);
Action completions_action, help_action;

// What --paste or --statement gives.
std::optional<std::string> pasted_text(const Invocation& call, Console& console);

// Prints what `check` tells before its end.
CheckListener listener_for_check(const Invocation& call, Console& console);

// Applies the words after the command's name. False if they ask for help.
bool parse_arguments(const Command& command, Strings words, Invocation& invocation);

std::string general_help();
std::string help_for(const Command& command);

// The whole of main(). `online` stands in for a null action.
int dispatch(int argc, char** argv, const std::function<Action>& online);

}  // namespace judge::inline cli
