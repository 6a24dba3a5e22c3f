// What read_stated_input() asks about pictures, sentences and subtasks.
#pragma once

#include "statement/stated_input.h"

namespace judge::inline statement {

// The input as AtCoder draws it:
//
//   N M
//   A_1 A_2 ... A_N
//   u_1 v_1
//   :
//   u_M v_M
//
// Later pictures may draw one of the cases or queries of the first. None if it shows no layout.
std::optional<Layout> read_pictures(const std::vector<Strings>& pictures);

// The layout that the sentences of a statement describe, one line after the other.
class ProseLayout {
public:
    // Values that are declared together, as in "two integers n and m".
    struct Group {
        std::size_t start = 0;
        std::size_t end = 0;
        Strings names;
    };

    // Returns the groups that the sentence declares.
    std::vector<Group> read(const std::string& sentence, const std::vector<Phrase>& phrases);

    // Of the line that was described last.
    Strings latest_names() const;

    bool has_uncounted_cases() const {
        return (has_several_cases_ || closing_) && !case_count_line_;
    }

    Layout finish() &&;

private:
    struct Mention {
        std::size_t start = 0;
        std::string text;
        std::string range;  // "1..n" for a_1, ..., a_n
        bool is_in_bound = false;
        bool is_in_explanation = false;

        bool is_aside() const { return is_in_bound || is_in_explanation; }
        bool has_index() const { return name_from(text, true) != name_from(text, false); }
    };

    bool awaits_values() const;
    void start_line(const Phrase& phrase);
    void note_loop(const Phrase& phrase);
    std::vector<Group> read_clause(const std::string& sentence, std::span<const Phrase> phrases,
                                   std::size_t start, std::size_t end);
    std::vector<Mention> new_mentions(const std::string& sentence, std::span<const Phrase> phrases,
                                      std::size_t start, std::size_t end) const;
    bool is_new(const Mention& mention) const;
    Strings add_group(Field::Kind kind, const std::string& count, std::vector<Mention> mentions);
    std::string add_field(Field field, const Mention& mention);
    std::string formula_from(const std::string& count);

    Layout layout_;
    Strings indexed_;  // the names that were declared like a_i
    bool takes_fields_ = false;
    bool is_only_announced_ = false;  // whether the sentence that began the last line goes on
    std::size_t unnamed_ = 0;
    std::optional<std::size_t> case_count_line_;
    bool has_several_cases_ = false;
    std::optional<Strings> closing_;  // empty for the end of the file
};

// Follows a statement from one subtask to the next, and works out the points of each.
// It is given the markers that the table [subtasks] of phrases.txt finds, in their order.
class SubtaskReader {
public:
    struct Part {
        std::map<std::string, std::string> markers;  // each kind, with its argument
        std::vector<Claim> claims;
    };

    // Whether what follows the marker is about other tests than what came before it.
    bool turns_at(const Phrase& marker) const;
    void note(const Phrase& marker);

    // What follows is about all tests.
    void leave() { is_in_part_ = false; }

    // Null while the statement is about all tests.
    Part* current() { return is_in_part_ ? &parts_.back() : nullptr; }

    std::vector<StatedSubtask> subtasks() const;

    // Whether it speaks of shares or numbers of tests, which then score one by one.
    bool counts_tests() const;

private:
    std::vector<Part> parts_;
    bool is_in_part_ = false;
    bool speaks_of_all_ = false;
};

}  // namespace judge::inline statement
