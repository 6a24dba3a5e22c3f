// How to judge, as told by one source: the flags, problem.toml or a site profile.
#pragma once

#include <variant>

#include "problem/config/table.h"

namespace judge::inline problem {

// A name that is looked up later, and where it was written, in case it is wrong.
struct Choice {
    std::string name;
    std::string place;
    fs::path folder;  // of the file that has it; empty for a flag

    fs::path as_path() const { return full_path(folder / replace_all(name, "\\", "/")); }
};

// A new setting is a field here and a row in settings.cpp, and its flag one in cli/commands.toml.
struct Settings {
    std::optional<Duration> time_limit;
    std::optional<Bytes> memory_limit;
    std::optional<Bytes> output_limit;
    std::optional<Bytes> stack_limit;
    std::optional<Choice> checker;  // a built-in one, or the path of a program
    std::optional<std::string> checker_protocol;
    std::optional<std::string> checker_args;
    std::optional<bool> ignore_case;
    std::optional<fs::path> interactor;
    std::optional<std::string> input_file;
    std::optional<std::string> output_file;
    std::optional<fs::path> format;
    std::optional<fs::path> generator;
    std::optional<fs::path> validator;
    std::optional<fs::path> reference;
    std::optional<Choice> site;
    std::optional<std::string> compiler;
    std::optional<bool> raw_input;
    Strings flags;

    // These, with the gaps filled from `weaker`. Compiler flags add up.
    Settings over(const Settings& weaker) const;
};

void set_from_flag(const std::string& flag, const std::string& text, Settings& settings);

// Where a setting can be said. Each can also be said in those before it.
enum class SettingReach { kFlag, kProblem, kSite };

// Overrides those that the table mentions, among the keys that reach so far.
void read_settings(Table& table, SettingReach reach, Settings& settings);

std::optional<Choice> read_choice(Table& table, const std::string& key);

inline Strings checker_protocols() {
    return {"testlib", "kattis", "hustoj", "hustoj-percent", "lemon", "cph"};
}

// compiler_flags.cpp: the paths among a compiler's flags.

// Makes them absolute, so that they mean the same in any folder, and "-Ilib" two words.
Strings anchor_flags(const Strings& flags, const fs::path& folder);

// Anchored to the table's file.
Strings read_flags(Table& table, const std::string& key);

// The folders that -I and its like name, in the order in which they are searched.
Paths include_folders(const Strings& flags);

// Those that do not depend on this machine's files, and so can hold on a site.
Strings without_local_paths(const Strings& flags);

}  // namespace judge::inline problem
