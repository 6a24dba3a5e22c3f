#include "cli/command.h"

namespace judge::inline cli {
namespace {

std::string shell_word(const std::string& word) { return quote_command({word}); }

bool takes_a_file(const Option& option) {
    return contains_any(option.value, {"FILE", "PATH", "DIR", "OUT", "CMD", "ID"});
}

std::string bash_script() {
    Strings names;
    std::string by_command;
    for (const Command& command : all_commands()) {
        names.push_back(command.name);
        Strings flags;
        for (const Option& option : command.options) {
            flags.push_back("--" + option.name);
            if (option.choices.empty()) continue;
            by_command += fmt::format("    {}:--{}:*) words={} ;;\n", command.name, option.name,
                                      shell_word(join(option.choices, " ")));
        }
        by_command +=
            fmt::format("    {}:*:-*) words={} ;;\n", command.name, shell_word(join(flags, " ")));
        if (command.choices.empty()) continue;
        by_command += fmt::format("    {}:*) words={} ;;\n", command.name,
                                  shell_word(join(command.choices, " ")));
    }
    return fmt::format(R"(_judge() {{
  local words=
  case ${{COMP_WORDS[1]}}:$3:$2 in
{}  esac
  if ((COMP_CWORD == 1)) || [[ $3 == help ]]; then words={}; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _judge judge
)",
                       by_command, shell_word(join(names, " ")));
}

std::string zsh_script() {
    const auto action = [](const Strings& choices, bool files) {
        const std::string words = replace_all(join(choices, " "), ":", "\\:");
        if (choices.empty()) return std::string(files ? "_files" : " ");
        return files ? fmt::format("{{compadd {}; _files}}", words) : '(' + words + ')';
    };
    std::string summaries;
    std::string by_command;
    for (const Command& command : all_commands()) {
        summaries += "    " + shell_word(command.name + ':' + command.summary) + '\n';
        by_command += fmt::format("  {}) _arguments", command.name);
        for (const Option& option : command.options) {
            std::string spec =
                fmt::format("*--{}[{}]", option.name, replace_all(option.help, ":", "\\:"));
            if (!option.value.empty())
                spec += fmt::format(":{}:{}", option.value,
                                    action(option.choices, takes_a_file(option)));
            by_command += " \\\n    " + shell_word(spec);
        }
        by_command += " \\\n    " +
                      shell_word("*: :" + action(command.choices, command.choices.empty())) +
                      " ;;\n";
    }
    return fmt::format(R"(#compdef judge
if ((CURRENT == 2)); then
  local -a summaries=(
{}  )
  _describe command summaries
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       summaries, by_command);
}

std::string fish_script() {
    std::string script;
    for (const Command& command : all_commands()) {
        script += fmt::format("complete -c judge -f -n __fish_use_subcommand -a {} -d {}\n",
                              command.name, shell_word(command.summary));
        const std::string start =
            "complete -c judge -n " + shell_word("__fish_seen_subcommand_from " + command.name);
        if (!command.choices.empty())
            script += fmt::format("{} -f -a {}\n", start, shell_word(join(command.choices, " ")));
        for (const Option& option : command.options) {
            script += fmt::format("{} -l {} -d {}", start, option.name, shell_word(option.help));
            if (option.letter) script += fmt::format(" -s {}", option.letter);
            if (!option.value.empty()) script += takes_a_file(option) ? " -r" : " -x";
            if (!option.choices.empty()) script += " -a " + shell_word(join(option.choices, " "));
            script += '\n';
        }
    }
    return script;
}

}  // namespace

Exit completions_action(const Invocation& call, Console& console) {
    const std::map<std::string, std::string (*)()> scripts{
        {"bash", bash_script}, {"fish", fish_script}, {"zsh", zsh_script}};
    const std::string& shell = call.operands[0];
    if (!scripts.contains(shell))
        fail("unknown shell \"{}\"; {}", shell, suggest(shell, find_command(call.command).choices));
    const std::string script = scripts.at(shell)();
    call.json() ? console.print_json("script", script) : console.write(script);
    return Exit::kAsExpected;
}

}  // namespace judge::inline cli
