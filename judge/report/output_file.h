// Files that the user names for our output. A slip of the keyboard must not cost a source or a
// test.
#pragma once

#include "commands/check/check.h"

namespace judge::inline report {

// Fails unless the file is new, or an unedited output of ours, or empty and no test.
void require_replaceable(const fs::path& path);

void write_output(const fs::path& path, std::string_view bytes);
void write_markup(const fs::path& path, const std::string& markup);  // XML or HTML

// Any bytes as text for those, in an element or in a quoted attribute.
std::string escape_markup(std::string_view text);

// A suite for each solution. What fails here is what makes the exit code other than 0.
std::string as_junit(const std::vector<TestResult>& results);
std::string as_junit(const std::vector<CheckResult>& results);

}  // namespace judge::inline report
