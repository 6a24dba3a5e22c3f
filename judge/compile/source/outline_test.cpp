#include "compile/source/preprocessed.h"

#include "compile/source/source.h"
#include "testing/dice.h"
#include "testing/sandbox.h"

namespace judge::inline compile {
namespace {

TEST(Outline, ReachesWhatMainOperatorsAndInitialisersName) {
    const std::vector<Token> tokens = lex(R"(
        int declared(); int declared() { return 0; } void dead() { declared(); }
        int first() { return 1; } int value = first();
        struct P { P() : x(0) { by_constructor(); } bool operator<(P) const { return by_operator(); } void member() {} };
        void by_constructor() {} bool by_operator() { return 0; } bool by_pointer() { if (1) { return 0; } }
        int main() { sort(a, b, by_pointer); })");
    const Outline outline(tokens);
    Strings dead;
    for (const Function& function : outline.functions()) {
        if (!outline.is_reachable(function.open)) dead.push_back(function.name);
    }
    EXPECT_THAT(dead, ElementsAre("declared", "dead", "member"));
}

TEST(Outline, AnyBracketsArePairedBothWays) {
    Dice dice(1);
    for (int i = 0; i < 3000; ++i) {
        const std::string text = dice.text({"(", ")", "{", "}", "f ", "main", "const ", ";"}, 14);
        const std::vector<Token> tokens = lex(text);
        const Outline outline(tokens);
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            ASSERT_EQ(outline.partner_of(outline.partner_of(at)), at) << text;
            const Function* function = outline.function_around(at);
            ASSERT_TRUE(!function || (function->open <= at && at <= function->close)) << text;
        }
    }
}

TEST(Dialect, OnlyAddsSpaceBetweenClosingBrackets) {
    const BuildSpec spec{"/a.cpp", &builtin_config().site({"poj-vc"}),
                         builtin_config().language_of("a.cpp")};
    EXPECT_EQ(translate_dialect("map<int,vector<pair<A,B*>>> m;\n#define V set<set<int>>\n", spec),
              "map<int,vector<pair<A,B*> > > m;\n#define V set<set<int> >\n");
    for (const char* shift :
         {"if (a < b >> 1) x;", "i < 1 << n >> 1;", "cin >> a >> b;", "f(a < b); c < d >> 1;"})
        EXPECT_EQ(translate_dialect(shift, spec), shift);
}

}  // namespace
}  // namespace judge::inline compile
