#include "commands/format/format.h"

#include "base/pattern.h"

namespace judge::inline commands {
namespace {

class Interview {
public:
    Interview(const fs::path& file, std::span<const TestCase> tests, const Asker& ask)
        : file_(file),
          tests_(tests),
          ask_(ask),
          saved_(read_text(file)),
          lines_(split_lines(saved_)) {}

    // Examples are worth more once the bounds are right, so what is no rule comes last.
    void run() {
        const Format format = parse_format(saved_, file_);
        std::vector<Guess> guesses = format.guesses;
        move_to_front(guesses, std::mem_fn(&Guess::is_rule));
        for (const Subtask& subtask : format.subtasks) append(guesses, subtask.guesses);
        for (const Guess& guess : guesses) {
            const std::string& line = lines_[static_cast<std::size_t>(guess.line - 1)];
            const auto parts = first_match(line, R"(^(\s*)(guess\b.*?)(?: +# *(.*))?$)");
            if (!parts) continue;
            const bool lists_words = guess.is_rule && contains(guess.text, "#");
            guess_ = {guess.line, parts->at(1), lists_words ? "guess " + guess.text : parts->at(2),
                      lists_words ? "" : parts->at(3)};
            if (!ask_for_values()) ask_whether_allowed(guess);
        }
    }

private:
    struct OpenLine {
        int number = 0;
        std::string indent;
        std::string rules;  // one a line
        std::string words;
    };

    // Returns whether any wording fits the guess.
    bool ask_for_values() {
        bool fits = false;
        for (Table& wording : Table::builtin(kBuiltinQuestions).tables("questions")) {
            const std::string pattern =
                fmt::format("^guess (?:draw )?{}$", wording.text("pattern"));
            std::optional<Strings> groups = first_match(guess_.rules, pattern);
            if (!groups) continue;
            fits = true;
            groups->resize(10);
            int subject = 1;
            wording.read("subject", subject);
            const std::string text = fmt::format(fmt::runtime(translate(wording.text("text"))),
                                                 groups->begin()[subject]);
            if (!settle({wording.text("kind"), text}, [&](const std::string& answer) {
                    groups->back() = answer;
                    return replace_all(guess_.rules, groups->front(),
                                       substitute(wording.text("result"), *groups));
                }))
                break;
        }
        return fits;
    }

    void ask_whether_allowed(const Guess& guess) {
        const auto choose = [&](const std::string& text, const std::string& input,
                                const std::string& yes, const std::string& no) {
            settle({"yes-no", text, input}, [&](const std::string& answer) {
                if (has(Strings{"y", "yes", "是"}, lower(answer))) return yes;
                if (!has(Strings{"n", "no", "否"}, lower(answer))) fail("answer y or n");
                return no;
            });
        };
        const std::string open = guess_.rules;
        if (!guess.is_rule) {
            return choose(
                guess.text == "layout"
                    ? tr("Are the lines of this input as the statement describes them?")
                    : tr("Does the statement allow this input, and any other within the bounds?"),
                example(open, "").value_or(""), "", open);
        }
        const std::string rule = replace_matches(guess.text, "^draw ", "");
        if (const auto breach = example("", rule))
            return choose(tr("Does the statement allow this input?"), *breach, "", guess.text);
        choose(tr("Does the statement say this? {}", rule), "", guess.text, open);
    }

    // A small input under these rules in the guess's place, that breaks `rule` if there is one.
    std::optional<std::string> example(const std::string& rules, const std::string& rule) const
        try {
        constexpr std::uint64_t kSize = 4;
        const Description loose = describe(text_with(rules), kSize);
        const Description strict = describe(text_with(rule.empty() ? rules : rule), kSize);
        const bool is_own = !guess_.indent.empty() && !loose.subtasks.empty();
        for (std::uint64_t variant = 0; variant < 40 && !is_own; ++variant) {
            std::string input = loose.generator.largest(variant, kSize).text;
            if (rule.empty() || !strict.fits(input)) return input;
        }
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // without the rule, a name has no bounds
    }

    // Asks until the answer can be used. Returns false if it is skipped.
    bool settle(Question question,
                const std::function<std::string(const std::string&)>& rules_for) {
        question.words = guess_.words;
        question.line = guess_.number;
        for (std::string answer; !(answer = trim(ask_(question))).empty();) {
            try {
                const std::string rules = rules_for(answer);
                describe(text_with(rules), std::nullopt);
                guess_.rules = rules;
            } catch (const Error& error) {
                question.complaint = error.what();
                continue;
            }
            save();
            return true;
        }
        return false;
    }

    void save() {
        if (read_text(file_) != saved_)
            fail("{} was changed meanwhile, so this answer was not saved; run `judge format` again",
                 shown(file_));
        replace_file(fs::canonical(file_), saved_ = text_with(guess_.rules),
                     fs::status(file_).permissions());
        lines_[static_cast<std::size_t>(guess_.number - 1)] = line_of(guess_.rules);
    }

    // The statement's words stay, even where no rule does.
    std::string line_of(const std::string& rules) const {
        const std::string comment = guess_.words.empty() ? "" : "  # " + guess_.words;
        return guess_.indent +
               replace_all(std::string(trim(replace_all(rules + '\n', "\n", comment + '\n'))), "\n",
                           '\n' + guess_.indent);
    }

    std::string text_with(const std::string& rules) const {
        Strings lines = lines_;
        lines[static_cast<std::size_t>(guess_.number - 1)] = line_of(rules);
        return join(lines, "\n") + '\n';
    }

    Description describe(const std::string& text, std::optional<std::uint64_t> cap) const {
        return read_description(text, file_, shown(file_), tests_, cap);
    }

    const fs::path& file_;
    std::span<const TestCase> tests_;
    const Asker& ask_;
    std::string saved_;
    Strings lines_;  // by their first numbers, so one may have become two
    OpenLine guess_;
};

}  // namespace

void ask_about_guesses(const fs::path& file, std::span<const TestCase> tests, const Asker& ask) {
    Interview(file, tests, ask).run();
}

}  // namespace judge::inline commands
