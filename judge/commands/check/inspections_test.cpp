// The inspections that read the source or the ordinary run, with no compiler.
#include "commands/check/inspections.h"

#include "testing/sandbox.h"

namespace judge::inline commands {
namespace {

class Inspections : public Sandbox {
protected:
    // Each as "severity kind line".

    Strings inspect(Inspection* inspection, const std::string& site, const std::string& source,
                    const fs::path& name = "a.cpp") {
        write(name, source);
        const Config& config = builtin_config();
        BuildSpec& spec = plan_.submission.spec;
        spec = {test_.source = full_path(name), &config.site({site}), config.language_of(name)};
        test_.build.standard.gcc = spec.site->toolchain.gcc;
        const Preprocessed code(spec, "");
        const CheckContext check{request_, context_, plan_, test_, &code, nullptr};
        report_ = {.site = spec.site};
        inspection(check, report_);
        return map_to(report_.findings, [](const Finding& each) {
            return fmt::format("{} {} {}", each.is_warning ? "warning" : "error",
                               to_string(each.kind), each.place.line);
        });
    }

    void add_case(Duration cpu, Bytes memory) {
        test_.groups[0].cases.emplace_back().usage = {.cpu = cpu, .memory = memory};
    }

    Request request_{.source_only = true};
    Context context_{no_progress};
    TestPlan plan_;
    TestResult test_{
        .limits = {.cpu = 1s, .memory = mib(64)}, .build = {Program()}, .groups = {{}}};
    InspectionReport report_;
};

TEST_F(Inspections, BannedWordsAreThoseOfTheSiteAndNotTheUsersOwn) {
    const std::string source = R"(#pragma GCC target("avx2")
        int fork(int n) { return n; }
        int main() { fork(1); solar.system(); int system_size;
        system("pause");
        asm volatile("nop"); })";
    EXPECT_THAT(
        inspect(find_banned_words, "csp", source),
        testing::UnorderedElementsAre("error banned 1", "error banned 4", "error banned 5"));
    EXPECT_THAT(inspect(find_banned_words, "luogu", source), IsEmpty());
}

TEST_F(Inspections, SuspectCallsDependOnTheSite) {
    const std::string source = R"(void unused() { system("pause"); }
        int main() { printf("%.2lf", x);
        printf("%Lf", x);
        printf("100%%lf"); fprintf(stderr, "%lf", x); scanf("%lf", &x); fflush(stdout);
        fflush(stdin);
        system("PAUSE"); })";
    EXPECT_THAT(
        inspect(find_suspect_calls, "poj", source),
        ElementsAre("error printf-format 2", "warning printf-format 3", "warning fflush-stdin 5"));
    EXPECT_THAT(inspect(find_suspect_calls, "poj", source, "a.c"),
                Contains("warning printf-format 2"));
    EXPECT_THAT(inspect(find_suspect_calls, "luogu", source),
                ElementsAre("warning fflush-stdin 5", "warning system-pause 6"));
}

TEST_F(Inspections, AComparatorThatAcceptsEqualElements) {
    const auto sorting_by = [&](const std::string& order) {
        return inspect(find_lax_comparators, "generic",
                       "bool before(int x, int y) {\nreturn " + order +
                           "; }\nint main() { sort(a, b, before); }");
    };
    EXPECT_THAT(sorting_by("x <= y"), ElementsAre("warning comparator 2"));
    EXPECT_THAT(sorting_by("x >= y"), ElementsAre("warning comparator 2"));
    for (const char* order : {"x < y", "!(x >= y)", "(x <=> y) < 0"})
        EXPECT_THAT(sorting_by(order), IsEmpty()) << order;
}

TEST_F(Inspections, StreamsAreMixedOnlyInOneDirection) {
    const auto after_unsyncing = [&](const std::string& body) {
        return inspect(
            find_mixed_streams, "generic",
            "void unused() { getchar(); } int main() { sync_with_stdio(false);\n" + body + '}');
    };
    EXPECT_THAT(after_unsyncing("cout << 1; puts(s);"), ElementsAre("warning mixed-streams 2"));
    EXPECT_THAT(after_unsyncing("cin >> a; cout.tie(0); puts(s);"), IsEmpty());
}

TEST_F(Inspections, TwoArgumentsThatRead) {
    test_.build.messages =
        "a.cpp:4:1: warning: operation on 'i' may be undefined [-Wsequence-point]";
    EXPECT_THAT(inspect(find_unordered_effects, "generic",
                        R"(int next() { return getchar(); } int twice() { return next() * 2; }
        int main() { use(next(), 1 + twice());
        int v[] = {next(), next()}; max(next(), next());
        v[0] = i++ + i; })"),
                ElementsAre("warning evaluation-order 2", "warning evaluation-order 4"));
}

TEST_F(Inspections, RandIsTooSmallOnlyOnWindowsAndForALargeRange) {
    const std::string source = "int main() { a = rand() % 100;\nb = rand() % 100000; }";
    EXPECT_THAT(inspect(find_small_rand, "poj", source), ElementsAre("warning rand-max 2"));
    EXPECT_THAT(inspect(find_small_rand, "luogu", source), IsEmpty());
    EXPECT_THAT(inspect(find_small_rand, "poj",
                        "int main() { a = rand() % 32768 * 32768 + rand() % 32768; }"),
                IsEmpty())
        << "its own fix";
}

TEST_F(Inspections, FreopenIsToBeRemovedOnlyWhereFilesAreForbidden) {
    const std::string source = R"(void unused() { freopen("a", "r", stdin); }
        int main() { freopen("/dev/stdout", "w", stdout); if (a) freopen("a", "r", stdin);
        freopen("sum.in", "r", stdin); })";
    ASSERT_THAT(inspect(find_wrong_files, "poj", source), ElementsAre("error freopen 3"));
    EXPECT_THAT(report_.findings[0].fix, HasSubstr("remove it"));
    ASSERT_THAT(inspect(find_wrong_files, "luogu", source), ElementsAre("warning freopen 3"));
    EXPECT_THAT(report_.findings[0].fix, HasSubstr("keep the line and pass --input-file sum.in"));
}

TEST_F(Inspections, FreopenNeedsTheProblemsNameAndTheRightMode) {
    plan_.rules.input_file = "a.in";
    plan_.rules.output_file = "a.out";
    const auto opening = [&](const std::string& arguments) {
        inspect(find_wrong_files, "luogu", "int main() { freopen(" + arguments + "); }");
        return map_to(report_.findings, &Finding::fix);
    };
    EXPECT_THAT(opening(R"("a.in", "rb", stdin)"), IsEmpty());
    EXPECT_THAT(opening(R"("a.out", "a", stdout)"), IsEmpty());
    EXPECT_THAT(opening(R"("b.in", "r", stdin)"), ElementsAre("correct the name"));
    EXPECT_THAT(opening(R"("a.in", "w", stdin)"), ElementsAre(R"(write the mode "r")"));
    EXPECT_THAT(opening(R"("a.in", "w+", stdin)"), ElementsAre(R"(write the mode "r")"));
    EXPECT_THAT(opening(R"(name, "r", stdout)"), ElementsAre(R"(write the mode "w")"));
}

TEST_F(Inspections, LuoguRefusesEveryWayToAskForOptimisation) {
    const std::string source = R"(#pragma GCC optimize(2)
        __attribute__((noinline, optimize("O3"))) void f() {}
        [[gnu::optimize("O3")]] void g() {}
        __attribute__((noinline)) void optimize() {})";
    EXPECT_THAT(inspect(find_refused_pragmas, "luogu", source),
                ElementsAre("error pragma 1", "error pragma 2", "error pragma 3"));
    EXPECT_THAT(inspect(find_refused_pragmas, "atcoder", source), IsEmpty());
}

TEST_F(Inspections, ATargetPragmaMustFollowTheHeadersInGcc13) {
    const std::string pragma = "#pragma GCC target(\"avx2\")\n";
    const std::string header = "#include <c++/bits/allocator.h>\n";
    const std::string main = "int main() { vector<int> v; }";
    EXPECT_THAT(inspect(find_refused_pragmas, "codeforces", pragma + header + main),
                ElementsAre("error target-pragma 1"));
    EXPECT_THAT(inspect(find_refused_pragmas, "codeforces", pragma + header + "int main() {}"),
                ElementsAre("warning target-pragma 1"));
    EXPECT_THAT(inspect(find_refused_pragmas, "codeforces", header + pragma + main), IsEmpty());
    EXPECT_THAT(inspect(find_refused_pragmas, "hustoj", pragma + header + main), IsEmpty());
}

TEST_F(Inspections, JavaMustHaveTheSitesClassAndLevel) {
    const std::string source = R"(package day1;
        public class Sum { public static void main(String[] x) { for (int i = 1; i-->0;) {}
        new java.util.ArrayList<>(); } })";
    EXPECT_THAT(inspect(find_broken_java_rules, "poj", source, "Sum.java"),
                ElementsAre("error too-new 3", "error java-class 1", "error java-class 2"));
    EXPECT_THAT(inspect(find_broken_java_rules, "kattis", source, "Sum.java"), IsEmpty());
}

TEST_F(Inspections, MarginsAreForEachCaseAndOnHustojForTheirSum) {
    for (int i = 0; i < 4; ++i) add_case(300ms, mib(1));
    EXPECT_THAT(inspect(find_thin_margins, "luogu", ""), IsEmpty());
    EXPECT_THAT(inspect(find_thin_margins, "hustoj", ""), ElementsAre("warning total-time 0"));
    add_case(700ms, mib(60));
    EXPECT_THAT(inspect(find_thin_margins, "luogu", ""),
                ElementsAre("warning time-margin 0", "warning memory-margin 0"));
}

TEST_F(Inspections, UntouchedGlobalsAreAnErrorOnlyWhereTheSiteCountsThem) {
    test_.build.program->static_memory = mib(400);
    plan_.submission.has_known_memory_limit = true;
    const std::string source = "int small[5000];\nint big[10000][10000];";
    EXPECT_THAT(inspect(find_large_globals, "poj", source), ElementsAre("warning static-memory 2"));
    EXPECT_THAT(inspect(find_large_globals, "codeforces", source),
                ElementsAre("error static-memory 2"));
}

TEST_F(Inspections, TheSourceAndTheProgramHaveALargestSize) {
    write(test_.build.program->binary = "program", "");
    fs::resize_file("program", mib(16).count);
    EXPECT_THAT(inspect(find_excess_sizes, "luogu", "\nint a[4000000] = {1};"),
                ElementsAre("warning program-size 2"));
    EXPECT_THAT(inspect(find_excess_sizes, "generic", "//" + std::string(70000, 'x')),
                ElementsAre("error source-size 0"));
}

}  // namespace
}  // namespace judge::inline commands
