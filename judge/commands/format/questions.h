// The open guesses of a description as questions, for someone who does not know its language.
#pragma once

#include "commands/plan/description.h"

namespace judge::inline commands {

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

}  // namespace judge::inline commands
