// `judge format`: drafts a description, or checks the one that is there.
#pragma once

#include "commands/plan/description.h"

namespace judge::inline commands {

// questions.cpp: the open guesses of a description as questions, for someone who does not know its
// language.
struct Question {
    std::string kind;  // of its answer: "number", "text" or "yes-no"
    std::string text;
    std::string input;      // that it is about, if any
    std::string words;      // of the statement, if any
    std::string complaint;  // about the last answer to it
    int line = 0;           // of the guess, before any answer was written
};

extern const std::string_view kBuiltinQuestions;  // questions.toml

// An empty answer skips the question.
using Asker = std::function<std::string(const Question&)>;

// Each answer is in the file before the next question is asked. One that a test contradicts is
// asked for again.
void ask_about_guesses(const fs::path& file, std::span<const TestCase> tests, const Asker& ask);

struct FormatOptions {
    bool example = false;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> size;
    bool largest = false;
    std::optional<fs::path> statement;
    std::optional<std::string> pasted;  // the text of that statement, or of the clipboard
    Asker ask;                          // empty if nobody is there to answer
};

struct FormatResult {
    fs::path file;
    std::string text;
    bool is_new = false;
    bool is_draft = false;
    std::size_t tests = 0;  // that it fits
    std::string complaint;  // about a draft
    Strings notes;          // on what became of a pasted statement
    std::optional<std::string> example;
    std::string shortfall;  // why the example is smaller than was asked for
};

// The target is a source, a problem, or empty for the problem that we are in.
FormatResult describe_input(const std::string& target, const Request& request,
                            const FormatOptions& options, const Context& context);

}  // namespace judge::inline commands
