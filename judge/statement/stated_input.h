// What a statement says of its input, before any sample has been looked at.
#pragma once

#include "statement/layout.h"
#include "statement/page.h"

namespace judge::inline statement {

// What a statement says of the values, for all tests or for some.
struct Claim {
    enum Strength {
        kPromise,      // stays an open guess unless it becomes a rule
        kDefault,      // holds for values that have no other bound
        kSuspicion,    // becomes a guess if the samples agree
        kDeclaration,  // only names its subjects, and is quoted in a question about them
    };

    Strength strength = kPromise;

    // With "@" before the statement's names, and with the roles that phrases.txt explains. Empty
    // for a promise that we do not understand.
    std::string rule;
    std::string words;  // of the statement

    // The values that the sentence may be about, the likeliest first: a group that it declares or
    // the names that it mentions, then the line that is being described. None for all values.
    std::vector<Strings> subjects;
    bool is_in_declaration = false;
    bool is_only_meaning = false;  // the words that we do not understand tell what a value means
};

struct StatedSubtask {
    std::vector<Claim> claims;
    double points = 0;  // its own; none where the statement only says what some tests are like
    bool has_guessed_points = false;
    int number = 0;          // if the statement gives one
    std::vector<int> needs;  // by those numbers
};

struct StatedInput {
    // A line may lack its fields, and "?" is a count that is not given.
    Layout layout;
    std::optional<Layout> drawn;  // by a picture, where `layout` is that of the sentences
    std::vector<Fields> forms;    // of queries, wherever the statement lists them
    std::vector<Claim> claims;    // that hold for all tests
    std::vector<StatedSubtask> subtasks;
    bool scores_each_test = false;
};

StatedInput read_stated_input(std::string_view statement);

}  // namespace judge::inline statement
