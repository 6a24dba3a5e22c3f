// A problem's page that was copied as text or Markdown, in English or Chinese.
#pragma once

#include "problem/config/settings.h"
#include "statement/page.h"

namespace judge::inline statement {

// The files that a statement says a solution reads and writes. Either may be empty.
struct NamedFiles {
    std::string input;
    std::string output;
    bool are_used = false;  // as opposed to left over from the site that it was written for
};

// What is known of a problem before its folder exists.
struct Statement {
    std::string id;
    std::string title;
    std::string url;
    Settings settings;  // limits, site, checker and file names
    bool interactive = false;
    bool several_answers = false;
    std::vector<Sample> samples;
    std::string contest;  // whose folder it goes in
    std::string text;     // as the page has it
    NamedFiles files;
    Strings notes;  // for the user: what was left out or is uncertain, and why
};

// What could not be read for certain is in its `notes`. It has no id.
Statement read_pasted_statement(const std::string& text);

// The same, with the id and the URL of `named`. Refuses a text that is not one statement.
Statement with_pasted_text(const Statement& named, const std::string& text);

// The lines of problem.toml that say how an output is judged.
std::string judging_keys(const Statement& statement);

// The samples of a page.
// Adds a sentence to `notes` for each sample that is left out, or whose end is uncertain.
std::vector<Sample> samples_in(const std::string& text, Strings& notes);

}  // namespace judge::inline statement
