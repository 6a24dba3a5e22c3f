#include "commands/new/new.h"
#include "testing/fuzz.h"

void judge::fuzz(std::string_view input) {
    static const Config config(Table::parse("", "none"));
    const Statement statement = read_companion(input, config).statement;
    require(!statement.id.empty() && statement.id.find_first_of("./") == std::string::npos);
    require(!contains(statement.settings.input_file.value_or(""), "/"));
}
