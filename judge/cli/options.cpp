// What each option of commands.toml does.
#include "cli/command.h"

namespace judge::inline cli {
namespace {

std::uint64_t parse_number(const std::string& text, std::uint64_t least,
                           std::uint64_t most = 1ULL << 63) {
    const auto number = to_number<std::uint64_t>(text);
    if (number >= least && number <= most) return *number;
    fail("\"{}\" is not a whole number from {} to {}", text, least, most);
}

void read_size(const std::string& text, FormatOptions& options) {
    options.largest = text == "max";
    if (!options.largest) options.size = parse_number(text, 1);
}

// dispatch() has applied it already.
void require_language(const std::string& name) {
    if (!name.starts_with("en") && !name.starts_with("zh"))
        fail("there is no language \"{}\"; use en or zh", name);
}

// `call` is the invocation, and `value` what was typed.
#define APPLY(statement) \
    []([[maybe_unused]] Invocation& call, [[maybe_unused]] const std::string& value) { statement; }

constexpr std::pair<std::string_view, void (*)(Invocation&, const std::string&)> kEffects[] = {
    {"answer", APPLY(call.add.answer = value)},
    {"blind", APPLY(call.request.is_blind = true)},
    {"case", APPLY(call.request.cases.push_back(value))},
    {"copy", APPLY(call.copy = true)},
    {"csv", APPLY(call.csv = true)},
    {"dry-run", APPLY(call.submit.dry_run = true)},
    {"duration", APPLY(call.request.duration = parse_duration(value))},
    {"empty", APPLY(call.add.is_empty = true)},
    {"events", APPLY(call.form = OutputForm::kEvents)},
    {"example", APPLY(call.format.example = true)},
    {"fail-fast", APPLY(call.request.fail_fast = true)},
    {"force", APPLY(call.submit.force = true)},
    {"html", APPLY(call.output = value)},
    {"include", APPLY(append(call.request.settings.flags, anchor_flags({"-I", value}, {})))},
    {"input", APPLY(call.add.input = value)},
    {"iterations", APPLY(call.stress.iterations = parse_number(value, 1))},
    {"jobs", APPLY(call.request.jobs = parse_number(value, 1, 256))},
    {"json", APPLY(call.form = std::max(call.form, OutputForm::kJson))},
    {"junit", APPLY(call.output = value)},
    {"lang", APPLY(require_language(value))},
    {"list", APPLY(call.list = true)},
    {"listen", APPLY(call.listen = true)},
    {"man", APPLY(call.man = true)},
    {"markdown", APPLY(call.markdown = true)},
    {"max-size", APPLY(call.stress.largest_size = parse_number(value, 1, 1'000'000'000))},
    {"no-answer", APPLY(call.add.leaves_open = true)},
    {"no-diagnose", APPLY(call.request.diagnose = false)},
    {"once", APPLY(call.once = true)},
    {"output", APPLY(call.output = value)},
    {"paste", APPLY(call.add.paste = true)},
    {"port", APPLY(call.port = static_cast<int>(parse_number(value, 0, 65535)))},
    {"problem", APPLY(call.request.problem = value)},
    {"save", APPLY(call.stress.save = true)},
    {"seed", APPLY(call.format.seed = call.stress.seed = parse_number(value, 0))},
    {"size", APPLY(read_size(value, call.format))},
    {"source-only", APPLY(call.request.source_only = true)},
    {"statement", APPLY(call.format.statement = value)},
    {"strip-comments", APPLY(call.request.strip_comments = true)},
    {"tests", APPLY(call.request.tests = value)},
    {"url", APPLY(call.request.url = value)},
    {"verbose", APPLY(call.request.is_verbose = true)},
    {"watch", APPLY(call.watch = true)},
    {"with", APPLY(call.outside_programs.push_back(value))},
    {"yes", APPLY(call.submit.yes = true)},
};

}  // namespace

void Option::apply(const std::string& text, Invocation& call) const {
    for (const auto& [option, effect] : kEffects) {
        if (option == name) return effect(call, text);
    }
    set_from_flag(name, text, call.request.settings);
}

}  // namespace judge::inline cli
