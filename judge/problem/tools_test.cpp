#include "problem/problem.h"

#include "testing/sandbox.h"

namespace judge::inline problem {
namespace {

using Helpers = Sandbox;

TEST_F(Helpers, AreToldByNameAndByWhatTheyDo) {
    const std::string reads = "import mylib\nprint(input())\n";
    const std::tuple<const char*, std::string, bool> sources[] = {
        {"genmax.py", "print(10**9)", true},   {"gen_tree.py", reads, true},
        {"run.py", "import subprocess", true}, {"mylib.py", "def f(): pass", true},
        {"Edge.java", "class Edge {}", true},  {"genetic.py", reads, false},
        {"random_walk.py", reads, false},      {"constant.py", "print(42)", false}};
    Paths all;
    Paths helpers;
    for (const auto& [name, text, is_helper] : sources) {
        write(all.emplace_back(name), text);
        if (is_helper) helpers.emplace_back(name);
    }
    EXPECT_EQ(helpers_among(all), helpers);
}

TEST_F(Helpers, AToolNamedAfterTheSourceBeatsASharedOne) {
    for (const char* name : {"a.c", "gen.py", "a_gen.py", "b_gen.py", "validator.py", "brute.c"})
        write(name, "");
    const auto tools_for = [](const char* source) {
        return find_tools(fs::current_path(), builtin_config(), full_path(source));
    };
    EXPECT_EQ(tools_for("a.c").generator, full_path("a_gen.py"));
    EXPECT_EQ(tools_for("a.c").validator, full_path("validator.py"));
    EXPECT_EQ(tools_for("brute.c").generator, full_path("gen.py"));
    EXPECT_EQ(tools_for("brute.c").reference, std::nullopt);
}

TEST_F(Helpers, OnlyASourceWithoutMainGetsTheGrader) {
    write("grader.cpp", "int main() {}");
    write("add.cpp", "// no main() here\nint domain(int a) { return a; }");
    write("whole.cpp", "signed main () {}");
    EXPECT_EQ(find_grader(full_path("add.cpp"), {}), full_path("grader.cpp"));
    EXPECT_EQ(find_grader(full_path("whole.cpp"), {}), std::nullopt);
}

}  // namespace
}  // namespace judge::inline problem
