#include "compile/source/source.h"

#include "compile/source/lexer.h"

namespace judge::inline compile {
namespace {

class JavaReader {
public:
    explicit JavaReader(std::string_view text) : tokens_(lex(text)) {
        for (std::size_t i = 0; i < tokens_.size(); ++i) read(i);
    }

    JavaOutline outline;

private:
    std::string at(std::size_t i) const {
        return std::string(i < tokens_.size() ? tokens_[i].text : "");
    }

    Strings words_until(std::string_view end, std::size_t from) const {
        Strings words;
        for (std::size_t i = from; i < tokens_.size() && at(i) != end; ++i) words.push_back(at(i));
        return words;
    }

    bool declares_a_type(std::size_t i) const {
        if (at(i) == "record") return at(i + 2) == "(" || at(i + 2) == "<";
        return (at(i) == "class" || at(i) == "interface" || at(i) == "enum") && at(i - 1) != ".";
    }

    void read(std::size_t i) {
        const std::string word = at(i);
        if (word == "package" && open_.empty()) package_ = join(words_until(";", i + 1), "") + '.';
        if (word == "public" && open_.empty()) is_public_ = true;
        if (declares_a_type(i)) {
            outline.types.push_back(declared_ = at(i + 1));
            if (std::exchange(is_public_, false)) outline.public_type = declared_;
        }
        if (word == "{") {
            open_.push_back(std::exchange(declared_, ""));
            if (open_.size() == 1 && !open_[0].empty()) offer(0);
        }
        if (word == "}" && !open_.empty()) open_.pop_back();
        if (word == "void" && at(i + 1) == "main" && !open_.empty() && !has(open_, "")) {
            const Strings parameters = words_until(")", i + 3);
            offer(has(parameters, "String") && !has(parameters, ",") ? 16 : 8);
        }
    }

    // Of several that could start, the one that a site would run wins.
    void offer(int rank) {
        const bool is_usual = open_.back() == "Main" || open_.back() == "Solution";
        rank += 4 * (open_.size() == 1) + 2 * (open_.back() == outline.public_type) + is_usual;
        if (rank > best_) outline.main_class = package_ + join(open_, "$");
        best_ = std::max(best_, rank);
    }

    std::vector<Token> tokens_;
    std::string package_;
    std::string declared_;  // the type whose body is about to open
    Strings open_;          // for each open brace, its type or nothing
    bool is_public_ = false;
    int best_ = -1;
};

}  // namespace

JavaOutline read_java(std::string_view text) { return JavaReader(text).outline; }

}  // namespace judge::inline compile
