#include "report/output_file.h"

#include "problem/tests/layout.h"
#include "system/machine.h"

namespace judge::inline report {
namespace {

// A receipt in the cache tells our own output from a file that somebody wrote or edited.
fs::path receipt_for(const fs::path& path) {
    return cache_folder() / "written" / cache_key({fs::weakly_canonical(path)});
}

// Markup can carry its own receipt, which outlives the cache.
std::string seal_for(const std::string& markup) {
    return fmt::format("<!-- judge {} -->\n", cache_key({markup}));
}

bool is_sealed(const std::string& bytes) {
    const std::string markup = bytes.substr(0, bytes.rfind("<!-- judge "));
    return bytes == markup + seal_for(markup);
}

}  // namespace

void require_replaceable(const fs::path& path) {
    if (!fs::is_regular_file(path)) return;
    const std::string bytes = File::open(path).head(gib(1));
    const fs::path file = fs::canonical(path);
    const bool is_part_of_problem = looks_like_test(file.native()) || file.extension() == ".toml" ||
                                    all_digits(file.stem().native());
    if (is_sealed(bytes) || (bytes.empty() && !is_part_of_problem)) return;
    if (is_file(receipt_for(path)) && read_text(receipt_for(path)) == cache_key({bytes})) return;
    fail(
        "{}: the judge did not write this, or it was edited since, so it is not overwritten; "
        "choose another name, or remove it",
        shown(path));
}

void write_output(const fs::path& path, std::string_view bytes) {
    replace_file(path, bytes);
    if (fs::is_regular_file(path)) replace_file(receipt_for(path), cache_key({std::string(bytes)}));
}

std::string escape_markup(std::string_view text) {
    return fill_placeholders(visible(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

void write_markup(const fs::path& path, const std::string& markup) {
    replace_file(path, markup + seal_for(markup));
}

}  // namespace judge::inline report
