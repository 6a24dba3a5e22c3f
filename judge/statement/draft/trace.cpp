#include <cstring>

#include "compile/emulate/imitate.h"
#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

using Sites = std::vector<ReadTrace::Site>;

// Without optimisation, one read in the source is one site in the program.
std::optional<Program> build_traced(const SolutionToTrace& solution) {
    BuildSpec spec = solution.spec;
    const Standard standard = standards_for(spec, "")[0];
    const Toolchain& toolchain = solution.compiler.toolchain_for(spec, standard);
    const fs::path runtime = toolchain.runtime_object(
        kTracingRuntime, flags_for(spec, standard, toolchain).flags, {"-O1", "-fPIC"});
    spec.link_statically = false;  // so that only the solution's own calls are in the program
    return solution.compiler.build_variant(spec.with({"-O0", "-Wl," + runtime.native()}));
}

Sites sites_on(const Rows& rows, const Program& program, Runner& runner) {
    constexpr Limits kLimits = {500ms, 2s, gib(1), gib(1), mib(1)};
    const fs::path input = runner.scratch() / "input";
    File::create(input).write(
        join(map_to(rows, [](const Strings& row) { return join(row, " "); }), "\n") + '\n');
    const File opened = File::open(input);
    Job job = program.job(kLimits);
    job.input = opened.fd();
    runner.empty_directory();
    runner.run(job);
    const std::string log = File::open(runner.directory() / "reads").head(kLimits.output);
    Sites sites(log.size() / sizeof(ReadTrace::Site));
    if (!sites.empty())
        std::memcpy(sites.data(), log.data(), sites.size() * sizeof(ReadTrace::Site));
    return sites;
}

// Raises the first few small numbers in turn. If one is a count, a loop goes on for one more round.
void find_counts(Rows rows, const Program& program, Runner& runner, ReadTrace& trace) {
    constexpr std::size_t kLongestHeader = 4;
    int runs_left = 8;
    std::size_t word = 0;
    for (Strings& row : rows) {
        for (std::string& text : row) {
            const std::optional<std::size_t> number = to_number<std::size_t>(text);
            const bool may_count = number && number <= trace.sites.size() &&
                                   (row.size() <= kLongestHeader || &text == row.data());
            if (may_count && runs_left-- > 0) {
                const std::string original = std::exchange(text, std::to_string(*number + 1));
                const Sites sites = sites_on(rows, program, runner);
                text = original;
                const auto change = std::ranges::mismatch(sites, trace.sites).in1;
                if (change != sites.end() && std::find(sites.begin(), change, *change) != change)
                    trace.counted[word] = *change;
            }
            ++word;
        }
    }
}

}  // namespace

std::optional<ReadTrace> trace_reads(const SolutionToTrace& solution,
                                     const std::string& input) try {
    const std::optional<Language>& language = solution.spec.language;
    const Rows rows = rows_of(input);
    const std::optional<Program> program =
        language && language->gcc_like && rows.size() > 1 ? build_traced(solution) : std::nullopt;
    if (!program) return std::nullopt;
    Runner runner;
    ReadTrace trace{sites_on(rows, *program, runner)};
    const bool is_one_block =
        std::ranges::adjacent_find(trace.sites, std::not_equal_to()) == trace.sites.end();
    if (is_one_block || trace.sites.size() < split_words(input).size()) return std::nullopt;
    find_counts(rows, *program, runner, trace);
    return trace;
} catch (const Error&) {
    return std::nullopt;  // the command that wants the draft will say what is wrong with the source
}

double ReadTrace::objections_to(const Layout& layout,
                                std::span<const SampleReader::Word> words) const {
    std::map<const Field*, std::set<Site>> sites_of_field;
    std::map<Site, std::set<const Line*>> lines_of_site;
    std::map<Site, std::set<std::string>> counts_of_site;
    for (std::size_t i = 0; i < std::min(words.size(), sites.size()); ++i) {
        const Field& field = *words[i].field;
        if (words[i].line->forms.size() == 1) sites_of_field[&field].insert(sites[i]);
        if (!lines_of_site[sites[i]].insert(words[i].line).second) continue;
        for (const std::string& name :
             names_in(join(layout.counts_around(field.name), " ") + ' ' + words[i].line->rounds))
            counts_of_site[sites[i]].insert(name);
    }
    std::size_t objections = 0;
    for (const auto& entry : sites_of_field) objections += entry.second.size() > 1;
    for (const auto& entry : lines_of_site) objections += entry.second.size() > 1;
    for (const auto& [word, site] : counted)
        objections +=
            word < words.size() && !counts_of_site[site].contains(words[word].field->name);
    return static_cast<double>(objections);
}

}  // namespace judge::inline statement
