// Reads commands.toml.
#include "cli/command.h"

namespace judge::inline cli {
namespace {

Option read_option(const std::string& key, Table table) {
    Option option{key.substr(key.find('/') + 1), table.text("value"),   table.text("help"),
                  table.text("letter")[0],       table.list("choices"), table.has_key("affects")};
    if (key == "site") option.choices = builtin_site_names();
    if (key == "checker") option.choices = builtin_checker_names();
    if (key == "checker-protocol") option.choices = checker_protocols();
    return option;
}

void add_options(const Strings& keys, Table& file, Command& command) {
    for (const std::string& key : keys) {
        if (Table sets = file.table("sets"); sets.has_key(key))
            add_options(sets.list(key), file, command);
        else
            command.options.push_back(read_option(key, file.table("options").table(key)));
    }
}

Command read_command(Table table, Table& file) {
    Command command{table.text("name"), table.text("operands"), table.text("summary"),
                    table.list("examples"), table.list("choices")};
    add_options(table.list("options"), file, command);
    add_options({"COMMON"}, file, command);
    return command;
}

}  // namespace

std::vector<Command> all_commands() {
    Table file = Table::builtin(kBuiltinCommands);
    return map_to(file.tables("commands"), [&](auto& table) { return read_command(table, file); });
}

Command find_command(const std::string& name) {
    Table file = Table::builtin(kBuiltinCommands);
    for (Table& table : file.tables("commands")) {
        if (table.text("name") == name) return read_command(table, file);
    }
    if (is_file(name)) fail("{0} is a file, not a command; try `judge test {0}`", name);
    fail("unknown command \"{}\"; {}", name, suggest(name, map_to(all_commands(), &Command::name)));
}

}  // namespace judge::inline cli
