// A statement's page: where it is, and its text, cut at its headings and then into sentences. Both
// its samples and its draft are read from these.
#pragma once

#include "statement/phrases.h"
#include "system/file.h"

namespace judge::inline statement {

// The text of the statement that belongs to a source; empty if there is none. `problem_folder` is
// empty for a source that is in no problem.
std::string find_statement(const fs::path& source, const fs::path& problem_folder);

// The text of a statement's file, which may be a saved web page.
std::string read_statement(const fs::path& file);

// The numbers modulo which a statement wants the answer.
std::vector<std::uint64_t> moduli_in(std::string_view statement);

// An input that the statement shows, with its answer.
struct Sample {
    std::string input;
    std::string answer;
};

struct Heading {
    // kColumns heads an input and an answer that stand side by side, as on Kattis.
    enum Kind { kNone, kInput, kOutput, kColumns, kExamples, kOther };

    Kind kind = kNone;
    std::string topic = "legend";  // or "input", "limits", "output", "sample" or "notes"
    bool is_numbered = false;
    bool has_button = false;
    std::string rest;  // of its line

    // "Sample Input" does, where a bare "Input" may head the input's format.
    bool says_sample() const { return topic == "sample" && kind != kExamples && kind != kOther; }
};

struct PageSection {
    std::string title;  // the heading's line
    Heading heading;
    bool is_marked_as_sample = false;  // by its heading, its button or an "Examples" above it
    Strings lines;
};

Heading heading_of(const std::string& line);

// An empty line, or a button like "Copy" that is copied along with a sample.
bool is_padding(const std::string& line);

bool is_sentence(const std::string& line);

// A line of a sample that only looks like a heading stays in its section.
std::vector<PageSection> page_sections(const std::string& text);

// Without markup. Formulas are in ASCII with "@" before each name, as in "1 <= @a_i <= 10^9".
// Quoted text stands between “ and ”. A power that we restored without being sure of it is followed
// by "‽".
struct Sentence {
    std::string topic;  // of its heading
    std::string text;
    bool starts_line = false;
};

struct Page {
    std::vector<Sentence> sentences;
    std::vector<Strings> pictures;  // the blocks of the input's section that draw it, without "@"
    bool is_cut_short = false;
};

Page read_page(std::string_view statement);

}  // namespace judge::inline statement
