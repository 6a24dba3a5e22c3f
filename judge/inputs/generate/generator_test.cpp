#include "inputs/generate/generator.h"

#include <numeric>
#include <set>

#include "testing/sandbox.h"

namespace judge::inline inputs {
namespace {

Format described(const std::string& text) {
    return parse_format(replace_all(text, "/", "\n"), "f");
}

std::vector<std::int64_t> numbers_in(const std::string& input) {
    return map_to(split_words(input), [](const std::string& word) {
        return to_number<std::int64_t>(word).value_or(0);
    });
}

std::string shrunk(const Format& format, const std::string& input,
                   const std::function<bool(const std::string&)>& fails) {
    const auto fails_legally = [&](const std::string& candidate) {
        EXPECT_FALSE(validate_input(format, candidate)) << candidate;
        return fails(candidate);
    };
    return shrink_input(format, input, fails_legally, [] { return false; });
}

// The validator shares its code with the generator, so it would agree with a misread rule.
TEST(Generator, ItsInputsMeetTheRulesAsPlainCodeReadsThem) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const auto pick = [&](int low, int high) {
            return static_cast<std::int64_t>(random.in({low, high}));
        };
        const std::int64_t most = pick(2, 12);
        const std::int64_t low = pick(-30, 0);
        const std::int64_t total = pick(150, 200);
        const std::string text = fmt::format(
            "n k/a[n]/b[n]//1 <= n <= {}/n < k <= 2 * n + 3/{} < a <= k/distinct a/0 <= b < "
            "50/sorted b/sum b <= {}",
            most, low, total);
        const Format format = described(text);
        const std::vector<std::int64_t> values =
            numbers_in(Generator(format, std::nullopt).any(seed).text);
        SCOPED_TRACE(text);
        const std::int64_t n = values.at(0);
        const std::int64_t k = values.at(1);
        ASSERT_TRUE(1 <= n && n <= most && n < k && k <= 2 * n + 3 &&
                    std::ssize(values) == 2 + 2 * n);
        const std::set<std::int64_t> a(values.begin() + 2, values.end() - n);
        const std::vector<std::int64_t> b(values.end() - n, values.end());
        EXPECT_TRUE(std::ssize(a) == n && *a.begin() > low && *a.rbegin() <= k);
        EXPECT_TRUE(std::ranges::is_sorted(b) && b.front() >= 0 && b.back() < 50);
        EXPECT_LE(std::reduce(b.begin(), b.end()), total);
    }
}

TEST(Generator, EveryInputFitsItsDescriptionAndDependsOnItsSeedAlone) {
    for (const char* text :
         {"n m/w[n]/repeat m: u v c//2 <= n <= 50/1 <= m <= 80/-1e18 <= w <= 1e18/1 <= u, v <= n/u "
          "!= v/c in red green",
          "t/cases t:/  n/  repeat n-1: u v//1 <= t, n <= 60/sum n <= 60/1 <= u < v <= n/tree u v",
          "m n/repeat m: u v//0 <= m <= 99/1 <= u, v <= n <= 12/graph u v simple connected acyclic",
          "n m/repeat m: u v//0 <= m <= 40/0 <= u, v < n <= 30/graph u v transitive",
          "n/u[n-1]/v[n-1]/p[n]//1 <= u, v <= n <= 40/tree u v/permutation p",
          "n/a[n]/k//0 <= n <= 50/-9 <= a <= k <= 20/sorted a/distinct a",
          "cases until \"0 0\":/  n m/  repeat n: row//0 <= n, m <= 9/n * m <= 20/row is m of "
          "\".#\"/cases <= 5",
          "q/repeat q: l r | x | \"?\" s//1 <= q <= 20/1 <= l < r <= q/x has 3 decimals/0 < x < "
          "1/s is 0..3 of \"ab\"",
          "n/repeat n: s//1 <= n <= 30/s is 1..3 of \"abc\"/distinct s",
          "n k/a[n]/b[n] c[n]//1 <= n <= 30/-5 <= k <= a <= 9/1 <= b <= n/b < c <= 40",
          "p q//2 <= p < q <= 1e12/prime p, q"}) {
        const Format format = described(text);
        const Generator generator(format, std::nullopt);
        for (std::uint64_t seed = 0; seed < 130; ++seed) {
            const std::string input = generator.any(seed).text;
            const auto error = validate_input(format, input);
            ASSERT_FALSE(error) << text << '\n' << input << error->why;
            ASSERT_EQ(input, generator.any(seed).text);
        }
    }
}

// Each has an `n` that may be 200.
constexpr const char* kOverManyValues[] = {
    "n/a[n]//1 <= n <= 200/1 <= a <= 1e9/a < prev(a)",
    "n/a[n]//1 <= n <= 999/1 <= a <= 400/a >= prev(a) + 2",
    "n/a[n]//1 <= n <= 200/-5 <= a <= 99/|a - prev(a)| = 1",
    "n m/repeat n: l r//1 <= n <= 200/1 <= l < r <= m <= 400/l > prev(r)",
    "n/repeat n: t x//2 <= n <= 200/1 <= t, x <= 3/count(t = 2) >= 1/count(t = 3) = 1",
    "n/repeat n: \"+\" x | \"?\"//1 <= n <= 200/1 <= x <= 9/count(\"?\") = 1",
    R"(cases 3:/ n m/ repeat n: s//m <= 3/0 <= m, n <= 200/s is m of ".ST"/count("S" in s) = 1)",
    R"(n m/repeat n: s//1 <= m, n <= 200/m < 3/s is m of ".ST"/count("S" in s)=1, count("T" in s)=1)",
    "n k/s//0 <= k <= n <= 200/s is n of \"01\"/count(\"1\" in s) = k",
    "n k/a[n]//1 <= n, k <= 200/1 <= a <= k/kinds(a) = k",
    "n k/a[n]//1 <= n <= 200/1 <= k <= 7/1 <= a <= 1e9/kinds(a) = k/sorted a",
    "t/cases t:/  n m/  a[n]//1 <= t <= 5/1 <= n <= 200/1 <= a, m <= 1e9/sum(a) = m/sum n <= 200",
    "n/a[n]//1 <= n <= 200/-9 <= a <= 9/sum(a) = 0",
    "n m/repeat n: k a[k]//1 <= n <= 200/1 <= k, a <= 9/1 <= m <= 500/sum(k) <= m",
    "n m/repeat m: u v//1 <= u, v <= n <= 200/0 <= m <= 300/graph u v rooted simple",
    "n/repeat n-1: u v//1 <= u, v <= n <= 200/tree u v rooted"};

TEST(Generator, MeetsRulesOverManyValuesAtEverySize) {
    for (const char* text : kOverManyValues) {
        const Format format = described(text);
        const Generator generator(format, std::nullopt);
        for (const std::uint64_t variant : {0U, 1U, 2U}) {
            const GeneratedInput largest = generator.largest(variant);
            EXPECT_GE(largest.size, 200) << text << " in variant " << variant;
            EXPECT_EQ(largest.shortfall, "") << text << " in variant " << variant;
        }
        for (std::uint64_t seed = 0; seed < 50; ++seed)
            ASSERT_FALSE(validate_input(format, generator.any(seed).text)) << text << ' ' << seed;
    }
}

TEST(Generator, SpreadsWhatARuleMakesScarce) {
    const Format grid = described("repeat 10: row//row is 10 of \".S\"/count(\"S\" in row) = 1");
    const Generator grids(grid, std::nullopt);
    std::set<std::size_t> starts;
    for (std::uint64_t seed = 0; seed < 60; ++seed) starts.insert(grids.any(seed).text.find('S'));
    EXPECT_GT(starts.size(), 25);
    for (const char* rule : {"a < prev(a)", "sum(a) = 10000"}) {
        const Format format = described(std::string("a[100]//1 <= a <= 10000/") + rule);
        const auto numbers = numbers_in(Generator(format, std::nullopt).largest(0).text);
        EXPECT_GT(std::set(numbers.begin(), numbers.end()).size(), 50) << rule;
        EXPECT_GT(std::accumulate(numbers.begin() + 80, numbers.end(), 0L), 1000) << rule;
    }
}

// How many of the nodes 1 to n a search from node 1 finds. It shares no code with the validator.
std::size_t nodes_reached(std::span<const std::int64_t> ends, bool is_directed) {
    std::set<std::int64_t> reached{1};
    for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
        for (std::size_t i = 0; i < ends.size(); ++i) {
            if (reached.contains(ends[i]) && (i % 2 == 0 || !is_directed))
                reached.insert(ends[i ^ 1]);
        }
    }
    return reached.size();
}

bool is_simple(std::span<const std::int64_t> ends) {
    std::set<std::set<std::int64_t>> edges;
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        if (ends[i] == ends[i + 1] || !edges.insert({ends[i], ends[i + 1]}).second) return false;
    }
    return true;
}

// Without a cycle, no path has as many edges as the graph has nodes.
bool is_acyclic(std::span<const std::int64_t> ends, std::int64_t nodes) {
    std::map<std::int64_t, std::int64_t> depth;
    for (std::int64_t pass = 0; pass <= nodes; ++pass) {
        for (std::size_t i = 0; i < ends.size(); i += 2)
            depth[ends[i + 1]] = std::max(depth[ends[i + 1]], depth[ends[i]] + 1);
    }
    return std::ranges::all_of(depth, [&](const auto& each) { return each.second < nodes; });
}

TEST(Generator, TreesAndGraphsPassChecksOfTheirOwn) {
    for (const std::string rule : {"tree u v", "tree u v rooted", "graph u v rooted",
                                   "graph u v simple connected acyclic"}) {
        const Format format =
            described("n m/repeat m: u v//1 <= u, v <= n <= 20/0 <= m <= 40/" + rule);
        const Generator generator(format, std::nullopt);
        for (std::uint64_t seed = 0; seed < 70; ++seed) {
            const auto numbers = numbers_in(generator.any(seed).text);
            const auto ends = std::span(numbers).subspan(2);
            SCOPED_TRACE(fmt::format("{}, seed {}", rule, seed));
            EXPECT_EQ(nodes_reached(ends, contains(rule, "rooted")), numbers[0]);
            EXPECT_TRUE(!contains(rule, "tree") || numbers[1] == numbers[0] - 1);
            EXPECT_TRUE(!contains(rule, "simple") ||
                        (is_simple(ends) && is_acyclic(ends, numbers[0])));
        }
    }
}

TEST(Generator, TheLargestInputMeetsItsBoundsAndTheCap) {
    const Format format =
        described("t/cases t:/  n/  a[n]//1 <= t <= 100/1 <= n <= 500/1 <= a <= 7/sum n <= 500");
    std::vector<std::int64_t> highest(502, 7);
    highest[0] = 1;
    highest[1] = 500;
    EXPECT_EQ(numbers_in(Generator(format, std::nullopt).largest(1).text), highest);
    EXPECT_EQ(numbers_in(Generator(format, std::nullopt).largest(3).text).size(), 601)
        << "100 cases of 5";
    for (std::uint64_t seed = 0; seed < 40; ++seed)
        EXPECT_LE(numbers_in(Generator(format, 3).any(seed).text).size(), 13);
}

TEST(Generator, TheLargestInputHasTheHighestSingleValues) {
    const Format format = described("n k/a[n]//1 <= n <= 20/1 <= k <= 1e18/1 <= a <= 9");
    const Generator generator(format, std::nullopt);
    EXPECT_THAT(generator.largest(0).text, testing::StartsWith("20 1000000000000000000\n"));
    EXPECT_EQ(generator.largest(0).size, 20);
    EXPECT_EQ(generator.smallest().size, 1);
    EXPECT_EQ(generator.scale()->name, "n");
}

TEST(Generator, TheLargestInputMeetsRulesThatChanceSeldomDoes) {
    for (const char* rule : {"a % 1000 = 0", "a % 99991 = 7", "(a + 1) % n = 0", "n % 100 = 0"}) {
        const Format format = described(std::string("n/a[n]//1 <= n <= 300/1 <= a <= 1e9/") + rule);
        const GeneratedInput input = Generator(format, std::nullopt).largest(0);
        EXPECT_EQ(input.size, 300) << rule;
        EXPECT_EQ(input.shortfall, "") << rule;
        EXPECT_FALSE(validate_input(format, input.text)) << rule;
    }
}

TEST(Generator, SaysWhenTheLargestInputCouldNotBeMade) {
    // There are only 25 such primes.
    const Format format = described("n/p[n]//1 <= n, p <= 100/prime p/distinct p");
    EXPECT_THAT(Generator(format, std::nullopt).largest(0).shortfall,
                AllOf(HasSubstr("could not be made: `n` reaches"), HasSubstr("of 100")));
}

TEST(Generator, MakesManyCasesWhenNothingBoundsTheirNumber) {
    const Format format = described("cases until \"0\":/  n/  a[n]//1 <= n, a <= 500");
    const Generator generator(format, std::nullopt);
    EXPECT_TRUE(format.has_unbounded_cases());
    EXPECT_EQ(generator.largest(0).cases, 1);
    EXPECT_EQ(generator.largest(3).cases, 3000);
    EXPECT_EQ(split_lines(generator.largest(3).text).size(), 6001);
    EXPECT_EQ(generator.largest(4).size, 500);
}

TEST(Generator, RefusesMoreThanTheInputLimit) {
    for (const char* text : {"n/a[n]//1 <= n, a <= 1e18", "t/cases t: n a[n]//1 <= t, n, a <= 1e4",
                             "s//s is 1..1e12 of \"a\""})
        EXPECT_THAT([&] { Generator(described(text), std::nullopt); },
                    testing::ThrowsMessage<Error>(HasSubstr("over 64 MiB")))
            << text;
}

TEST(Cut, SplitsAFileIntoItsCases) {
    const Format format = described("cases until \"0\":/  n/  a[n]//1 <= n, a <= 9");
    EXPECT_THAT(split_cases(format, "1\n7\n2\n8 9\n0\n"), ElementsAre("1\n7\n0\n", "2\n8 9\n0\n"));
}

TEST(Shrink, FindsFewerValuesAndThenSmallerOnes) {
    const Format format = described("n/a[n]//1 <= n <= 20000/-1e9 <= a <= 1e9");
    const auto has_two_large = [](const std::string& input) {
        return std::ranges::count_if(numbers_in(input),
                                     [](std::int64_t a) { return a >= 999'000'000; }) >= 2;
    };
    EXPECT_EQ(shrunk(format, Generator(format, std::nullopt).largest(0).text, has_two_large),
              "2\n999000000 999000000\n");
}

TEST(Shrink, KeepsRulesOverManyValues) {
    const auto is_not_tiny = [](const std::string& input) {
        return split_words(input).size() >= 6 || input.size() > 30;
    };
    for (const char* text : kOverManyValues) {
        const Format format = described(text);
        EXPECT_LE(shrunk(format, Generator(format, 40).largest(0).text, is_not_tiny).size(), 40)
            << text;
    }
}

TEST(Shrink, KeepsATreeATree) {
    const Format format = described("n/repeat n-1: u v//1 <= u, v <= n <= 300/tree u v");
    const auto has_a_fork = [](const std::string& input) {
        std::map<std::int64_t, int> degrees;
        const auto numbers = numbers_in(input);
        return std::any_of(numbers.begin() + 1, numbers.end(),
                           [&](std::int64_t node) { return ++degrees[node] == 3; });
    };
    EXPECT_THAT(shrunk(format, Generator(format, std::nullopt).largest(0).text, has_a_fork),
                testing::StartsWith("4\n"));
}

TEST(Shrink, CutsAFileToTheCasesWhoseOrderMatters) {
    const Format format = described("t/cases t: s//1 <= t <= 9/s is 1..9 of \"a-z\"");
    const auto has_x_before_y = [](const std::string& input) {
        return contains(input.substr(std::min(input.find("x\n"), input.size())), "y");
    };
    EXPECT_EQ(shrunk(format, "5\nab\nbox\nc\ntry\nd\n", has_x_before_y), "2\nx\ny\n");
}

}  // namespace
}  // namespace judge::inline inputs
