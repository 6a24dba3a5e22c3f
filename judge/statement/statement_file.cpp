// Where a problem's statement is, and its text.

#include "statement/layout.h"
#include "statement/page.h"
#include "system/machine.h"
#include "system/runner.h"
#include "system/text_file.h"

namespace judge::inline statement {

std::string read_statement(const fs::path& file) {
    std::string text = read_text(file);
    const std::string start = lower(trim(text).substr(0, 20));
    if (!lower(file.extension().native()).starts_with(".htm") &&
        !start.starts_with("<!doctype html") && !start.starts_with("<html"))
        return text;
    constexpr Limits kLimits{10s, 20s, gib(1), mib(64), kLargestText};
    const Capture run = capture(
        {{install_prefix() / "libexec/judge-helper", "html-to-text", full_path(file)}, kLimits});
    if (!run.succeeded())
        fail("{}: this page cannot be read ({}); copy its text into a .txt file", shown(file),
             describe_ending(run, kLimits));
    return run.printed;
}

std::string find_statement(const fs::path& source, const fs::path& problem_folder) {
    const fs::path folder = problem_folder.empty() ? source.parent_path() : problem_folder;
    Paths stems{folder / source.stem(), folder / "statement", folder / "problem",
                folder / "problem_zh", folder / "problem_en"};
    for (const char* subfolder : {"statement", "problem_statement"}) {
        for (const char* name : {"problem.en", "problem.zh", "problem"})
            stems.push_back(folder / subfolder / name);
    }
    for (const fs::path& stem : stems) {
        for (const char* extension : {".md", ".tex", ".txt", ".html", ".htm"}) {
            if (const fs::path file = stem.native() + extension; is_file(file))
                return read_statement(file);
        }
    }
    return "";
}

std::vector<std::uint64_t> moduli_in(std::string_view statement) {
    std::vector<std::uint64_t> moduli;
    for (const Sentence& sentence : read_page(statement).sentences) {
        for (const Phrase& phrase : find_phrases("modulus", sentence.text)) {
            if (const auto value = evaluate(phrase.argument, {}))
                moduli.push_back(static_cast<std::uint64_t>(*value));
        }
    }
    return moduli;
}

}  // namespace judge::inline statement
