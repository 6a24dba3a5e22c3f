#include "cli/command.h"
#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline cli {
namespace {

// For what is said before the words are parsed, or because they cannot be.
OutputForm form_among(const Strings& words) {
    if (has(words, "--events")) return OutputForm::kEvents;
    return has(words, "--json") ? OutputForm::kJson : OutputForm::kText;
}

Exit obey(const std::string& program, Strings words, const std::function<Action>& online,
          Console& console) {
    // Options that every command has may come before its name.
    for (std::size_t turns = 0; turns < 4 && !words.empty(); ++turns) {
        const bool is_one_word =
            words[0] == "--json" || words[0] == "--events" || words[0].starts_with("--lang=");
        const std::size_t count = words[0] == "--lang" ? 2 : is_one_word;
        if (count >= words.size()) break;
        // NOLINTNEXTLINE(modernize-use-ranges): clang 14 cannot compile the subrange it returns.
        std::rotate(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(count), words.end());
    }
    if (words.empty() || words[0] == "--help" || words[0] == "-h") {
        words.empty() ? console.aside(Text(general_help())) : console.write(general_help());
        return words.empty() ? Exit::kFailure : Exit::kAsExpected;
    }
    if (words[0] == "--version") {
        console.print(Text("judge " JUDGE_VERSION "\n"));
        console.print_json("version", JUDGE_VERSION);
        return Exit::kAsExpected;
    }
    const Command command = find_command(words[0]);
    Invocation call{.program = program, .command = command.name, .request = {.jobs = core_count()}};
    if (!parse_arguments(command, {words.begin() + 1, words.end()}, call)) {
        console.write(help_for(command));
        return Exit::kAsExpected;
    }
    console.use(call.form);
    Action* const action = action_of(command.name);
    return action ? action(call, console) : online(call, console);
}

}  // namespace

int dispatch(int argc, char** argv, const std::function<Action>& online) try {
    catch_interrupts();
    const Strings words(argv + 1, argv + argc);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "--lang" && i + 1 < words.size())
            set_environment_variable(kLanguageVariable, words[i + 1]);
        if (words[i].starts_with("--lang="))
            set_environment_variable(kLanguageVariable, words[i].substr(words[i].find('=') + 1));
    }
    Console console;
    console.use(form_among(words));
    try {
        return static_cast<int>(obey(argv[0], words, online, console));
    } catch (const Interrupted&) {
        throw;
    } catch (const std::exception& error) {
        console.give_up(trim(error.what()));
        return static_cast<int>(Exit::kFailure);
    }
} catch (const Interrupted&) {
    die_of_interrupt();
} catch (const std::exception&) {
    return static_cast<int>(Exit::kFailure);  // even the complaint could not be written
}

}  // namespace judge::inline cli
