#include "search/instrument/fork_server.h"
#include "search/instrument/profile.h"
#include "testing/sandbox.h"

namespace judge::inline search {
namespace {

std::string output_on(ForkServer& server, std::string_view input) {
    server.run(input);
    return server.output();
}

class Instrument : public Sandbox {
protected:
    static BuildSpec spec_of(const fs::path& file, std::string_view text) {
        write(file, text);
        const Config& config = builtin_config();
        return {.source = full_path(file),
                .site = &config.generic_site(),
                .language = config.language_of(file)};
    }

    ForkServer serve(const fs::path& file, std::string_view text) const {
        return {build_instrumented(compiler_, spec_of(file, text)).value(), rules_};
    }

    Profile profile(const fs::path& file, std::string_view text,
                    std::uint64_t cost_limit = 100'000'000) const {
        const auto program =
            build_instrumented(compiler_, spec_of(file, text), Instrumentation::kCalls);
        return profile_run(program.value(), rules_, "", cost_limit).value();
    }

    static LineProfile line_of(const Profile& profile, int number) {
        const auto line = std::ranges::find(
            profile.lines, number, [](const LineProfile& each) { return each.place.line; });
        return line == profile.lines.end() ? LineProfile() : *line;
    }

    const Compiler compiler_{builtin_config()};
    JudgingRules rules_{.limits = {.cpu = 10s, .wall = 10s, .memory = mib(64), .output = mib(1)}};
};

TEST_F(Instrument, EachRunStartsAfreshAndRepeatsExactly) {
    ForkServer server = serve("a.cpp", R"(
        #include <cstdio>
        #include <ctime>
        int kill[9], write;
        int first() { int n = 0; scanf("%d", &n); return n; }
        int n = first();
        volatile int sum;
        int main() {
            for (int i = 0; i < n; ++i) sum = sum + 2;
            printf("%d %ld\n", sum, (long)time(0));
        })");
    const Trace first = server.run("1000");
    EXPECT_EQ(first.ending, Trace::kFinished);
    EXPECT_EQ(server.output(), "2000 1000000000\n");
    EXPECT_EQ(std::ranges::max(first.blocks, {}, &BlockCount::count).count, 1000);
    EXPECT_EQ(output_on(server, "3"), "6 1000000000\n");
    const Trace again = server.run("1000");
    EXPECT_EQ(again.blocks, first.blocks);
    EXPECT_EQ(again.cost, first.cost);
}

TEST_F(Instrument, TheServerOutlivesEveryWayThatARunEnds) {
    rules_.limits.cpu = 300ms;
    rules_.limits.wall = 100ms;
    ForkServer server = serve("a.c", R"(
        #include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(void) {
            switch (getchar()) {
                case 'a': abort();
                case 'e': return 3;
                case 'l': for (volatile int i = 0;; i = 1);
                case 'o': for (;;) printf("%4000d", 1);
                case 's': pause();
                case 'f': { int child = fork(); if (!child) pause(); printf("%d", child); }
            }
        })");
    const std::pair<const char*, Trace::Ending> cases[] = {{"a", Trace::kCrashed},
                                                           {"e", Trace::kCrashed},
                                                           {"l", Trace::kTime},
                                                           {"o", Trace::kOutput},
                                                           {"s", Trace::kTime}};
    for (const auto& [input, ending] : cases) {
        EXPECT_EQ(server.run(input).ending, ending) << input;
        EXPECT_EQ(server.run("").ending, Trace::kFinished) << input;
    }
    const Trace cut = server.run("l", 5000);
    EXPECT_EQ(cut.ending, Trace::kCostLimit);
    EXPECT_EQ(cut.cost, 5001);
    const std::string child = output_on(server, "f");
    EXPECT_TRUE(eventually([&] { return !fs::exists("/proc/" + child + "/exe"); }));
}

TEST_F(Instrument, LibraryWorkStackAndHeapAreMeasured) {
    ForkServer server = serve("a.cpp", R"(
        #include <cstdio>
        #include <string>
        #include <vector>
        int down(int n) { volatile int a[25] = {}; return n ? down(n - 1) + a[0] : 0; }
        int main() {
            char what; int n;
            scanf("%c%d", &what, &n);
            std::vector<int> v(n);
            std::string s;
            if (what == 'v') while (!v.empty()) v.erase(v.begin());
            if (what == 's') while (n--) s.insert(0, "abcd");
            if (what == 'm') for (;;) new std::string(n, 'x');
            return what == 'd' ? down(n) : 0;
        })");
    for (const std::string what : {"v", "s"})
        EXPECT_GT(server.run(what + "20000").cost, server.run(what + "2000").cost * 80) << what;
    EXPECT_EQ(server.run("-1000000").heap.count / 1'000'000, 4);
    EXPECT_GT(server.run("d10000").stack.count, 1'000'000);
    EXPECT_EQ(server.run("m100000").ending, Trace::kMemory);
    EXPECT_LT(server.run("d1").stack.count, 1000);
}

TEST_F(Instrument, NamedFilesWorkInEachRun) {
    rules_.input_file = "a.in";
    rules_.output_file = "a.out";
    ForkServer server = serve("a.c", R"(
        #include <stdio.h>
        int main(void) {
            int n;
            fscanf(fopen("a.in", "r"), "%d", &n);
            if (n == -31337) fputs("found", fopen("a.out", "w"));
        })");
    EXPECT_EQ(output_on(server, "-31337"), "found");
    EXPECT_EQ(output_on(server, "7"), "");
}

TEST_F(Instrument, WhatCannotBeInstrumentedGivesNone) {
    EXPECT_FALSE(build_instrumented(compiler_, spec_of("a.py", "pass")));
    EXPECT_FALSE(build_instrumented(
        compiler_, spec_of("a.c", "void __sanitizer_cov_trace_pc() {} int main() {}")));
}

TEST_F(Instrument, TimeInALibraryGoesToTheLineThatCallsIt) {
    rules_.limits.cpu = 200ms;
    const BuildSpec spec = spec_of("慢 a.cpp", R"(#include <vector>
        std::vector<int> v(1 << 20);
        int main() {
            for (;;) {
                v.erase(v.begin());
                v.push_back(1);
            }
        })");
    const std::vector<SlowLine> lines = find_slow_lines(compiler_, spec, rules_, "");
    ASSERT_THAT(lines, Not(IsEmpty()));
    EXPECT_EQ(lines[0].place.text(), "慢 a.cpp:5:1");
}

TEST_F(Instrument, CountsCallsDepthsAndLinesExactly) {
    const Profile counts = profile("a.c", R"(int fib(int n) {
            if (n < 2)
                return n;
            return fib(n - 1) + fib(n - 2);
        }
        int main(void) {
            int sum = 0;
            for (int i = 0; i < 100; ++i) {
                if (i % 10 == 0) continue;
                if (i == 55)
                    break;
                sum += i;
            }
            if (sum < 0)
                sum = 0;
            return fib(20) != 6765;
        })");
    ASSERT_EQ(counts.functions.size(), 2);
    const FunctionProfile& fib = counts.functions[0];
    EXPECT_EQ(std::tuple(fib.name, fib.calls, fib.depth), std::tuple("fib", 21'891, 20));
    EXPECT_EQ(fib.calls_by_depth.at(10), 1024);
    EXPECT_EQ(fib.calls_by_depth.at(19), 2);
    EXPECT_TRUE(counts.is_complete);
    const std::map<int, std::uint64_t> runs{{2, 21'891}, {3, 10'946}, {4, 10'945}, {7, 1}, {8, 56},
                                            {9, 56},     {10, 50},    {12, 49},    {15, 0}};
    for (const auto& [line, count] : runs) EXPECT_EQ(line_of(counts, line).count(), count) << line;
    EXPECT_LE(line_of(counts, 11).count(), 1);
}

TEST_F(Instrument, StepsInALibraryGoToTheLineThatCallsIt) {
    const Profile counts = profile("a.cpp", R"(#include <algorithm>
        #include <string>
        int main() {
            int a[6] = {1, 2, 3, 4, 5, 6}, orders = 0;
            const auto less = [](int x, int y) { return x < y; };
            do
                ++orders;
            while (std::next_permutation(a, a + 6, less));
            std::string text(32000, 'x');
            orders = 0;
            text.erase(0, 1);
        })");
    EXPECT_EQ(counts.lines[0].place.line, 8);
    EXPECT_EQ(counts.lines[0].runs, 720);
    EXPECT_EQ(line_of(counts, 7).count(), 720);
    EXPECT_EQ(line_of(counts, 10).count(), 1);
    EXPECT_GE(line_of(counts, 11).library_steps, 999);
    EXPECT_THAT(map_to(counts.functions, &FunctionProfile::name), ElementsAre("lambda:5", "main"));
    EXPECT_EQ(line_of(counts, 5).count(), counts.functions[0].calls);
}

TEST_F(Instrument, ASiteWith32BitsGivesTheSameCounts) {
    BuildSpec spec = spec_of("a.cpp", R"(int odd(int n) {
            if (n % 2) return 1;
            return 0;
        }
        int main() {
            for (int i = 0; i < 10; ++i) {
                if (!odd(i) || i > 5) continue;
                odd(i);
            }
        })");
    spec.site = &builtin_config().site({"poj"});
    const auto program = build_instrumented(compiler_, spec, Instrumentation::kCalls);
    const Profile counts = profile_run(program.value(), rules_, "", 1000).value();
    EXPECT_EQ(line_of(counts, 3).runs, 5);
    EXPECT_EQ(line_of(counts, 8).runs, 3);
}

TEST_F(Instrument, AHeadersLinesAreItsOwn) {
    write("step.h", "static int step(int n) { return n + 1; }");
    const Profile counts =
        profile("a.c", "#include \"step.h\"\nint main() { return step(step(-2)); }");
    EXPECT_EQ(counts.lines[0].place.text(), "step.h:1:1");
    EXPECT_EQ(counts.lines[0].runs, 2);
}

TEST_F(Instrument, ARunThatIsCutShortKeepsItsCountsSoFar) {
    const Profile counts =
        profile("a.c", "int down(int n) { return down(n + 1); }\nint main() { down(0); }", 5000);
    EXPECT_FALSE(counts.is_complete);
    const FunctionProfile& down = counts.functions[0];
    EXPECT_GT(down.depth, 1000);
    EXPECT_EQ(down.calls_by_depth.back(), down.calls - (down.calls_by_depth.size() - 1));
}

}  // namespace
}  // namespace judge::inline search
