// Programs that are not supervised, since they talk to the user or must outlive us, and those of
// the user's desktop.
#pragma once

#include <spawn.h>
#include <memory>

#include "system/file.h"

namespace judge::inline system {

// With these as its descriptors from 0 on, where -1 keeps ours, and with no other file. Returns the
// error, if any.
int spawn_with(Strings command, const std::vector<int>& streams, pid_t& pid,
               const posix_spawnattr_t* attributes = nullptr);

// With no other stream than its input, which may be -1. False if it is missing or fails at once;
// one that is still running is taken to be at work.
bool launch(Strings command, int input);

// On our input and our standard error, until it ends. Returns its exit code.
int run_attended(const Strings& command);

// Replaces the judge by this command.
[[noreturn]] void become(Strings command, const fs::path& directory, Bytes stack);

// Replaces the judge by another of its own programs, with the same arguments.
[[noreturn]] void hand_over_to(const std::string& name, char** argv);

// Lets the parent go on, and carries on at the lowest priority.
bool move_to_background();

// Returns what took the text: a program, or the terminal through OSC 52. None if nothing could.
std::optional<std::string> copy_to_clipboard(std::string_view text);

// As UTF-8 with LF and a final newline. To have no clipboard, or an empty one, is an Error.
std::string read_clipboard();

bool open_in_browser(const std::string& url);

Strings clipboard_programs();
Strings browser_openers();

// terminal.cpp: the judge's own standard streams, and the terminal that may be behind them.
constexpr int kStandardInput = 0;
constexpr int kStandardOutput = 1;
constexpr int kStandardError = 2;

bool is_terminal(int stream);
std::size_t terminal_columns();

std::error_code write_to(int stream, std::string_view bytes);

// Waits for some bytes, and throws Interrupted. Empty at the end.
std::string read_standard_input(std::size_t most);

// What is typed is not shown while the result lives.
std::shared_ptr<void> hide_typing();

}  // namespace judge::inline system
