#include "problem/config/language.h"

#include "problem/config/settings.h"

namespace judge::inline problem {

Language Language::for_submitting(bool site_sets_standard) const {
    Language language = *this;
    for (Strings* words : {&language.flags, &language.compile}) {
        bool is_value = false;
        std::erase_if(*words, [&](const std::string& word) {
            const bool is_local = word.starts_with("-D") || word.starts_with("-U") ||
                                  (site_sets_standard && word.starts_with("-std="));
            return gcc_like && (std::exchange(is_value, word == "-D" || word == "-U") || is_local);
        });
    }
    return language;
}

std::string fill_placeholders(std::string_view word,
                              const std::map<std::string, std::string>& values) {
    std::string filled;
    while (!word.empty()) {
        const auto value = std::ranges::find_if(
            values, [&](const auto& entry) { return word.starts_with(entry.first); });
        filled += value == values.end() ? word.substr(0, 1) : value->second;
        word.remove_prefix(value == values.end() ? 1 : value->first.size());
    }
    return filled;
}

void read_language(Table table, Language& language) {
    table.read("extensions", language.extensions);
    table.read("compilers", language.compilers);
    table.read("package", language.package);
    table.read("compile", language.compile);
    table.read("run", language.run);
    if (table.has_key("flags")) language.flags = read_flags(table, "flags");
    table.read("gcc_like", language.gcc_like);
    table.read_one_of("syntax", language.syntax, {"python", "java"});
    table.read("class_patterns", language.class_patterns);
    table.read("reads_input", language.reads_input);
    table.read("probe", language.probe);
    table.read("out_of_memory", language.out_of_memory);
    table.read("crash", language.crash);
    table.read("cannot_start", language.cannot_start);
    table.read("runtime_memory", language.runtime_memory);
    table.reject_unknown_keys();

    for (std::string& extension : language.extensions) {
        extension = lower(extension.starts_with('.') ? extension : '.' + extension);
    }
    if (language.extensions.empty() || language.run.empty()) {
        table.reject("run",
                     tr(R"(a language needs extensions = [".x"] and run = ["{{program}}"])"));
    }
    if (language.gcc_like && language.probe.empty()) language.probe = "int main() { return 0; }\n";
    if (language.compilers.empty()) {
        language.compilers = {(language.compile.empty() ? language.run : language.compile)[0]};
    }
}

}  // namespace judge::inline problem
