// The command line: what commands.toml offers, and what was typed.
#pragma once

#include "report/describe.h"
#include "report/json.h"

namespace judge::inline cli {

// console.cpp: the judge's own standard streams. All that a command has to say passes through here,
// and comes out as text with a progress line, as one JSON object, or as events.
enum class OutputForm { kText, kJson, kEvents };

class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { clear_progress(); }

    void use(OutputForm form) { form_ = form; }

    // From now on standard output is for write() alone, and print() is silent.
    void reserve_output() { output_reserved_ = true; }

    void print(const Text& text);       // to standard output, unless that is for one JSON object
    void write(std::string_view data);  // likewise, as it is
    void aside(const Text& text);       // to standard error

    // Silent unless the form is JSON or events.
    template <typename... Result>
    void print_json(const Result&... result) {
        if (form_ != OutputForm::kText) write_json("result", as_json(result...));
    }

    template <typename Result>
    void report(const Result& result) {
        print(describe(result));
        print_json(result);
    }

    // Silent unless the form is events.
    template <typename Event>
    void emit(std::string_view kind, const Event& event) {
        if (form_ == OutputForm::kEvents) write_json(kind, as_json(event));
    }
    void emit(const Findings& findings);

    void complain(std::string_view error);

    // The same for an error that takes the place of the result.
    void give_up(std::string_view error);

    // Empty at the end of input.
    std::string ask(const std::string& question, bool secret);
    std::string read_line(const Text& prompt);  // the same without an event

    // All of standard input. The prompt is only for a terminal.
    std::string read_all(const std::string& prompt);

    Progress progress();
    Context context();  // that reports here
    void clear_progress();
    void clear_screen();

private:
    void show_progress(const std::string& activity);
    void write_json(std::string_view kind, const std::string& json);
    void put(int fd, std::string_view data);

    std::recursive_mutex mutex_;
    OutputForm form_ = OutputForm::kText;
    bool output_reserved_ = false;
    bool has_progress_line_;
    std::string activity_;
    Clock::time_point shown_at_;
};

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
