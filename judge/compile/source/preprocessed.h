// A source as the site's compiler sees it: with the user's headers in it, no comments, no dead #if
// branches, and macros expanded. Of each system header, only an #include line is left.
#pragma once

#include "compile/source/lexer.h"
#include "compile/source/source.h"

namespace judge::inline compile {

// All are indexes of tokens.
struct Function {
    std::string name;  // "operator" for any of those
    std::size_t name_at;
    std::size_t open;  // the braces of its body
    std::size_t close;
};

// The functions of such a source, and which of them main can reach. It goes by names and brackets
// alone, so an unclear function counts as reachable.
class Outline {
public:
    explicit Outline(const std::vector<Token>& tokens);

    const std::vector<Function>& functions() const { return functions_; }

    // Null outside all bodies.
    const Function* function_around(std::size_t index) const;

    bool is_reachable(std::size_t index) const;

    // The other bracket of a pair; the index itself for anything else.
    std::size_t partner_of(std::size_t index) const {
        return index < partners_.size() ? partners_[index] : index;
    }

private:
    void find_functions(const std::vector<Token>& tokens);
    void reach(const std::string& name, const std::vector<Token>& tokens);

    std::vector<std::size_t> partners_;
    std::vector<Function> functions_;
    std::set<std::string> reached_;
};

class Preprocessed {
public:
    // `output` is the preprocessor's. If that is empty, the source is taken as it is written.
    Preprocessed(const BuildSpec& spec, const std::string& output);
    Preprocessed(const Preprocessed&) = delete;
    Preprocessed& operator=(const Preprocessed&) = delete;

    const std::vector<Token>& tokens() const { return tokens_; }
    const Outline& outline() const { return outline_; }

    // The text of a token; empty past either end.
    std::string_view text_at(std::size_t index) const;

    Place place_of(std::size_t index) const;

    // Of the first of these words, else of no line.
    Place place_of_any(const Strings& words) const;

    // The indexes of these words where main can reach them.
    std::vector<std::size_t> uses_of(const Strings& words) const;

    // The indexes of the function's name in each call of it that main can reach.
    std::vector<std::size_t> calls_of(std::string_view function) const;

    // The tokens between the brackets of such a call, joined by spaces.
    std::string arguments_of(std::size_t call) const;

    // Whether that call is a statement under no condition, in main or in what it so calls.
    bool always_runs(std::size_t call) const;

    // The first `long` that is no `long long`, or number like 1L.
    std::optional<Place> plain_long() const;

    // A guess from the numbers in brackets, else the first array.
    Place largest_array() const;

    // The user's headers that the source itself includes under the site's defines.
    const std::vector<LocalFile>& local_includes() const { return local_includes_; }

private:
    std::string keep_own_lines(const BuildSpec& spec, const std::string& output);

    fs::path source_;
    std::map<fs::path, Strings> written_lines_;  // of the source and the user's headers
    std::vector<Place> origins_;                 // of each line of text_
    std::vector<LocalFile> local_includes_;
    std::string text_;
    std::vector<Token> tokens_;
    Outline outline_;
};

}  // namespace judge::inline compile
