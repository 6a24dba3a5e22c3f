#include "search/instrument/profile.h"

#include "search/instrument/fork_server.h"

namespace judge::inline search {
namespace {

struct OwnFunction {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::string name;
    Place place;
};

using LineKey = std::pair<fs::path, int>;
using LineTable = std::map<LineKey, LineProfile>;

struct Instruction {
    std::string text;
    LineKey line;
    std::uint64_t count = 0;  // of a call: its block's runs, or its steps in a library
};

// Without parameters. A lambda has no name but its line.
void demangle(std::vector<OwnFunction>& functions) {
    const Strings names =
        run_binutil({"c++filt", "-p"}, join(map_to(functions, &OwnFunction::name), "\n"));
    for (std::size_t i = 0; i < std::min(names.size(), functions.size()); ++i) {
        const bool is_lambda =
            contains(names[i], "::operator()") && contains_any(names[i], {"{lambda", "$_"});
        functions[i].name = is_lambda ? fmt::format("lambda:{}", functions[i].place.line)
                                      : replace_all(names[i], "(anonymous namespace)::", "");
    }
}

// By address, and without those that the compiler adds to construct globals.
std::vector<OwnFunction> own_functions(const fs::path& binary) {
    std::vector<OwnFunction> functions;
    // A line is "start size kind name<TAB>file:line".
    for (const std::string& line : run_binutil({"nm", "-nlS", "--defined-only", binary})) {
        const std::size_t tab = line.find('\t');
        const Strings words = split_words(line.substr(0, tab));
        const std::optional<Place> place = own_place(line.substr(tab + 1));
        if (!place || words.size() != 4 || !contains("TtW", words[2]) ||
            contains_any(words[3], {"_GLOBAL__sub", "__static_init", "__cxx_global", "__tcf_"}))
            continue;
        const std::uint64_t start = leading_hex(words[0]);
        if (functions.empty() || functions.back().start != start)  // a constructor has two names
            functions.push_back({start, start + leading_hex(words[1]), words[3], *place});
    }
    functions.resize(std::min<std::size_t>(functions.size(), instrument::kMostFunctions - 1));
    demangle(functions);
    return functions;
}

// The code of each function. What a library inlined there stays on the user's line before it.
std::vector<std::vector<Instruction>> disassemble(const fs::path& binary,
                                                  const std::vector<OwnFunction>& functions,
                                                  const Trace& trace) {
    const Strings listing =
        run_binutil({"objdump", "-dl", "--no-show-raw-insn",
                     fmt::format("--start-address={}", functions.front().start),
                     fmt::format("--stop-address={}", functions.back().end), binary});
    std::vector<std::vector<Instruction>> code(functions.size());
    Place place;
    for (const std::string& line : listing) {
        place = own_place(line).value_or(place);
        const std::size_t colon = line.find(":\t");
        if (!line.starts_with(' ') || colon == std::string::npos) continue;
        const std::uint64_t address = leading_hex(trim(line));
        const auto function = std::ranges::upper_bound(functions, address, {}, &OwnFunction::end);
        if (function == functions.end() || address < function->start) continue;
        auto& own = code[static_cast<std::size_t>(function - functions.begin())];
        // The runtime knows a call by the address that follows it.
        const auto call = std::ranges::lower_bound(trace.blocks, address, {}, &BlockCount::address);
        if (!own.empty() && call != trace.blocks.end() && call->address == address)
            own.back().count = call->count;
        own.push_back({line.substr(colon + 2), {place.file, place.line}});
    }
    return code;
}

// A block reaches from one call of the hook to the next.
bool begins_block(const Instruction& instruction) {
    return contains(instruction.text, "<__sanitizer_cov_trace_pc>");
}

bool leaves_function(const Instruction& instruction) {
    return contains(instruction.text, "<__cyg_profile_func_exit");
}

// `before` is the line of the code that lies before the block.
std::set<LineKey> lines_of_block(std::span<const Instruction> block, const LineKey& before) {
    std::set<LineKey> lines;
    for (const Instruction& instruction : block.subspan(1)) {
        // A bare jump, such as `break`, has no hook, and so may lie behind any other block.
        const bool is_jump =
            instruction.text.starts_with("jmp") || instruction.text.starts_with("nop");
        if (!is_jump || &instruction == &block[1]) lines.insert(instruction.line);
    }
    // The code where all returns meet has no line, so it seems to go on with the last.
    if (std::ranges::any_of(block, leaves_function)) lines.erase(before);
    return lines;
}

// Within one function, a line runs as often as the busiest block that has some of it.
void count_lines(const std::vector<Instruction>& code, LineTable& table) {
    std::map<LineKey, std::uint64_t> runs;
    const auto first = std::ranges::find_if(code, begins_block);
    for (auto start = first; start != code.end();) {
        const auto end = std::find_if(start + 1, code.end(), begins_block);
        const LineKey before = start == first ? LineKey() : (start - 1)->line;
        for (const LineKey& line : lines_of_block({start, end}, before))
            runs[line] = std::max(runs[line], start->count);
        while (++start != end) table[start->line].library_steps += start->count;
    }
    for (const auto& [line, count] : runs) table[line].runs += count;
}

std::vector<LineProfile> line_profiles(const fs::path& binary,
                                       const std::vector<OwnFunction>& functions,
                                       const Trace& trace) {
    LineTable table;
    for (const auto& code : disassemble(binary, functions, trace)) count_lines(code, table);
    std::vector<LineProfile> lines;
    for (const auto& [key, line] : table) {
        if (line.count() > 0)
            lines.push_back({{key.first, key.second}, line.runs, line.library_steps});
    }
    std::ranges::stable_sort(lines, std::greater(), &LineProfile::count);
    return lines;
}

std::vector<FunctionProfile> function_profiles(const std::vector<OwnFunction>& functions,
                                               const instrument::Shared& shared) {
    std::vector<FunctionProfile> profiles;
    for (std::size_t number = 0; const OwnFunction& function : functions) {
        const instrument::FunctionCounts& counts = shared.functions[++number];
        if (counts.calls == 0) continue;
        const auto depths = std::min<std::size_t>(counts.greatest_depth, instrument::kMostDepths);
        profiles.push_back({function.name,
                            function.place,
                            counts.calls,
                            counts.greatest_depth,
                            {counts.calls_by_depth, counts.calls_by_depth + depths}});
    }
    std::ranges::stable_sort(profiles, std::greater(), &FunctionProfile::calls);
    return profiles;
}

}  // namespace

std::optional<Profile> profile_run(const Program& program, const JudgingRules& rules,
                                   std::string_view input, std::uint64_t cost_limit) {
    const std::vector<OwnFunction> functions = own_functions(program.binary);
    ForkServer server(program, rules);
    instrument::Shared& shared = server.shared();
    if (functions.empty() || !server.start() ||
        functions.back().end - shared.code_start > instrument::kLargestCode)
        return std::nullopt;
    shared.wants_calls = true;
    for (std::uint16_t number = 0; const OwnFunction& function : functions) {
        std::fill_n(&shared.function_at[function.start - shared.code_start],
                    function.end - function.start, ++number);
    }
    const Trace trace = server.run(input, cost_limit);
    Profile profile{.functions = function_profiles(functions, shared),
                    .lines = line_profiles(program.binary, functions, trace),
                    .is_complete = trace.ending == Trace::kFinished};
    for (const LineProfile& line : profile.lines) {
        const fs::path& file = line.place.file;
        if (!profile.texts.contains(file)) profile.texts[file] = read_text(file);
    }
    return profile.lines.empty() ? std::nullopt : std::optional(std::move(profile));
}

}  // namespace judge::inline search
