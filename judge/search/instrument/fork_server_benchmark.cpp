// Our fork server beside AFL++'s, on the same programs and inputs, both linked statically. Each
// iteration starts one server and then the other. `ratio` is our runs a second over theirs, and
// `cpu_ratio` the same by the CPU time of all processes, which a busy machine disturbs less.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "search/instrument/fork_server.h"
#include "system/machine.h"

namespace judge::inline search {
namespace {

constexpr int kRuns = 2000;

constexpr const char* kSum = R"(#include <cstdio>
int main() { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); })";

constexpr const char* kContainers = R"(#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
int main() {
    unsigned n, x;
    std::cin >> n >> x;
    std::vector<unsigned> values(n);
    std::map<unsigned, int> counts;
    for (unsigned& value : values) ++counts[(value = x = x * 69069 + 1) >> 26];
    std::sort(values.begin(), values.end());
    std::cout << values[n / 2] << ' ' << counts.size() << '\n';
})";

constexpr const char* kQuadratic = R"(#include <cstdio>
unsigned values[1000], longest[1000];
int main() {
    unsigned n, x;
    if (scanf("%u %u", &n, &x) != 2) return 1;
    for (unsigned i = 0; i < n; ++i) {
        values[i] = x = x * 69069 + 1;
        for (unsigned j = 0; j < i; ++j)
            if (values[j] < values[i] && longest[j] >= longest[i]) longest[i] = longest[j] + 1;
    }
    printf("%u\n", longest[n - 1]);
})";

double cpu_seconds() {
    double seconds = 0;
    for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(whose, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime})
            seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    return seconds;
}

struct Stopwatch {
    double wall = 0;
    double cpu = 0;

    void time(const std::function<void()>& work) {
        const auto start = Clock::now();
        cpu -= cpu_seconds();
        work();
        cpu += cpu_seconds();
        wall += in_ms(since(start)) / 1000;
    }
};

// Not under our supervisor, whose watching would be charged to AFL++.
void run_in(const ScratchDir& folder, const std::string& command) {
    const std::string line = "cd " + quote_command({folder.path()}) + " && " + command;
    // NOLINTNEXTLINE(bugprone-command-processor): the commands are fixed
    if (std::system((line + " >/dev/null 2>&1").c_str()) != 0) throw Error(command + " failed");
}

void fork_server(benchmark::State& state, const char* source, int size) {
    if (!find_program({"afl-showmap"})) {
        state.SkipWithError("this needs Debian's afl++");
        return;
    }
    const ScratchDir folder;
    create_file(folder / "a.cpp", source);
    Strings inputs;
    for (int run = 0; run < kRuns; ++run) {
        inputs.push_back(fmt::format("{} {}\n", size, run));
        create_file(folder / "inputs" / std::to_string(run), inputs.back());
    }
    run_in(folder, "afl-clang-fast++ -O2 -static a.cpp -o peer");
    const Config config(Table::parse("", "none"));
    const Compiler compiler(config);
    const Program program = build_instrumented(compiler, {.source = folder / "a.cpp",
                                                          .site = &config.generic_site(),
                                                          .language = config.language_of("a.cpp")})
                                .value();
    Stopwatch ours;
    Stopwatch theirs;
    while (state.KeepRunning()) {
        ours.time([&] {
            ForkServer server(program, {.limits = kToolLimits});
            for (const std::string& input : inputs) {
                server.run(input);
                if (server.output().empty()) throw Error("a run printed nothing");
            }
        });
        theirs.time([&] { run_in(folder, "afl-showmap -qC -i inputs -o map -- ./peer"); });
    }
    const auto runs = static_cast<double>(kRuns * state.iterations());
    state.counters["ours"] = runs / ours.wall;
    state.counters["afl"] = runs / theirs.wall;
    state.counters["ratio"] = theirs.wall / ours.wall;
    state.counters["cpu_ratio"] = theirs.cpu / ours.cpu;
}

void in_turns(benchmark::internal::Benchmark* each) {
    each->Iterations(3)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(fork_server, sum, kSum, 1)->Apply(in_turns);
BENCHMARK_CAPTURE(fork_server, containers, kContainers, 100)->Apply(in_turns);
BENCHMARK_CAPTURE(fork_server, quadratic, kQuadratic, 200)->Apply(in_turns);

}  // namespace
}  // namespace judge::inline search
