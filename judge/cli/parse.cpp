#include "cli/command.h"
#include "system/machine.h"

#include <getopt.h>

namespace judge::inline cli {
namespace {

constexpr int kFirstLongCode = 256;
constexpr int kOperandCode = 1;

[[noreturn]] void fail_on_unknown(const Command& command, const std::string& word) {
    Strings names;
    for (const Option& option : command.options) names.push_back("--" + option.name);
    const std::string name = word.substr(0, word.find('='));
    if (has(names, name)) fail("{} takes no value", name);
    fail("`judge {}` has no option {}; {}", command.name, name, suggest(name, names));
}

void apply(const Option& option, const std::string& value, Invocation& invocation) {
    try {
        option.apply(value, invocation);
    } catch (const Error& error) {
        fail("--{}: {}", option.name, error.what());
    }
    if (!option.affects_verdict) return;
    invocation.judging_words.push_back("--" + option.name);
    if (!option.value.empty()) invocation.judging_words.push_back(value);
}

std::pair<std::string, std::vector<option>> getopt_tables(const Command& command) {
    std::string letters = "-:";  // keep the order, and leave the complaining to us
    std::vector<option> table;
    for (const Option& known : command.options) {
        const int code =
            known.letter ? known.letter : kFirstLongCode + static_cast<int>(table.size());
        table.push_back({known.name.c_str(), known.value.empty() ? no_argument : required_argument,
                         nullptr, code});
        if (known.letter) (letters += known.letter) += known.value.empty() ? "" : ":";
    }
    table.push_back({});
    return {letters, table};
}

void check_operands(const Command& command, const Strings& operands) {
    const bool required = !command.operands.empty() && !command.operands.starts_with('[');
    const std::size_t most =
        contains(command.operands, "...") ? operands.size() : !command.operands.empty();
    if (required && operands.empty()) {
        fail("`judge {}` needs {}, as in: {}", command.name, command.operands, command.examples[0]);
    }
    if (operands.size() > most) {
        fail("\"{}\" is one word too many; try something like: {}", operands[most],
             command.examples[0]);
    }
}

}  // namespace

ReportOptions Invocation::report() const {
    return {request.is_verbose, [this](const fs::path& source, const std::string& case_name) {
                const std::string file = shown(source);
                Strings words{program, "test", file.starts_with('-') ? "./" + file : file};
                append(words, judging_words);
                append(words, {"--case", case_name});
                return quote_command(words);
            }};
}

bool parse_arguments(const Command& command, Strings words, Invocation& invocation) {
    const auto [letters, table] = getopt_tables(command);
    words.insert(words.begin(), command.name);
    std::vector<char*> argv = as_argv(words);
    const int argc = static_cast<int>(words.size());
    for (optind = 1; optind < argc;) {
        const std::string& word = words[static_cast<std::size_t>(optind)];
        const int code = getopt_long(argc, argv.data(), letters.c_str(), table.data(), nullptr);
        if (code == -1) break;
        if (code == 'h') return false;
        if (code == ':') fail("{} needs a value; see `judge help {}`", word, command.name);
        if (code == kOperandCode) {
            invocation.operands.push_back(word);
            continue;
        }
        const auto index =
            static_cast<std::size_t>(std::ranges::find(table, code, &option::val) - table.begin());
        // An abbreviation would stop working as soon as a later release adds a similar option.
        if (index == table.size() ||
            (word.starts_with("--") &&
             word.substr(2, word.find('=') - 2) != command.options[index].name)) {
            fail_on_unknown(command, word);
        }
        apply(command.options[index], optarg ? optarg : "", invocation);
    }
    invocation.operands.insert(invocation.operands.end(), words.begin() + optind, words.end());
    check_operands(command, invocation.operands);
    return true;
}

}  // namespace judge::inline cli
