#include "compile/diagnose/diagnostics.h"

#include "compile/toolchain/toolchain.h"
#include "testing/sandbox.h"

namespace judge::inline compile {
namespace {

TEST(Diagnostics, OfGccAndClangAreTakenApart) {
    const std::vector<Diagnostic> all = read_diagnostics(
        "/a:b.cpp:1:10: fatal error: x.h: No such file or directory\n"
        "/a.cpp:2:10: fatal error: 'y.h' file not found\n"
        "/a.cpp:3:1: warning: control reaches end of non-void function [-Wreturn-type]\n"
        "/a.cpp:4:1: warning: unused variable 'n' [-Wunused]\n"
        "/usr/include/vector:5:1: warning: 'n' is used uninitialized [-Wuninitialized]\n"
        "/a.cpp:6:2: error: expected ';'\n");
    ASSERT_THAT(map_to(all, &Diagnostic::is_error), ElementsAre(true, true, false, false, true));
    EXPECT_THAT(map_to(all, &Diagnostic::missing_header),
                ElementsAre("x.h", "y.h", std::nullopt, std::nullopt, std::nullopt));
    EXPECT_THAT(map_to(all, &Diagnostic::option),
                ElementsAre("", "", "-Wreturn-type", "-Wunused", ""));
    EXPECT_EQ(all[3].text, "unused variable 'n'");
    EXPECT_EQ(all[4].text, "expected ';'");
    EXPECT_EQ(all[0].place.file, "/a:b.cpp");
    EXPECT_EQ(all[4].place.line, 6);
}

class Formats : public Sandbox {
protected:
    // The fix for a conversion that wants one type and is given another; empty if that is harmless.
    static std::string fix(const std::string& wanted, const std::string& given,
                           const std::string& site = "luogu", const std::string& source = "") {
        write("a.cpp", source);
        const Findings findings =
            find_format_mistakes(fmt::format("a.cpp:1:1: warning: format '%d' expects argument of "
                                             "type {}, but argument 2 has type {} [-Wformat=]",
                                             wanted, given),
                                 {"a.cpp", &builtin_config().site({site})});
        return findings.empty() ? "" : findings[0].fix;
    }
};

TEST_F(Formats, AnotherWidthOrKindIsAMistake) {
    for (const auto& [wanted, given] :
         {std::pair("'int'", "'long long int'"),
          {"'int'", "'int64_t' {aka 'long int'}"},
          {"'int'", "'double'"},
          {"'int*'", "'ll*' {aka 'long long int*'}"},
          {"'float*'", "'double*'"},
          {"'int*'", "'bool*'"},
          {"'char*'", "'std::string' {aka 'std::__cxx11::basic_string<char>'}"}})
        EXPECT_THAT(fix(wanted, given), HasSubstr("fit the conversion")) << given;
    EXPECT_THAT(fix("'int*'", "'int'"), HasSubstr("&n"));
}

TEST_F(Formats, WhatWorksOnTheSiteIsNone) {
    EXPECT_EQ(fix("'int'", "'size_t' {aka 'long unsigned int'}"), "");
    EXPECT_EQ(fix("'char*'", "'char (*)[9]'"), "");
    EXPECT_EQ(fix("'long long int*'", "'int64_t*' {aka 'long int*'}", "codeforces"), "");
    EXPECT_EQ(fix("'long int'", "'long long int'"), "");
    EXPECT_NE(fix("'long int'", "'long long int'", "codeforces"), "");
    EXPECT_EQ(fix("'int'", "'long long int'", "poj", "%I64d"), "");
    EXPECT_NE(fix("'int'", "'long long int'", "luogu", "%I64d"), "");
}

TEST_F(Formats, AMissingAmpersandIsNoUninitialisedVariable) {
    write("a.cpp", "scanf(\"%d\", n);\nsum += n;\n");
    const char* warning = "a.cpp:{}:1: warning: 'n' is used uninitialized [-Wuninitialized]";
    EXPECT_THAT(find_uninitialised(replace_all(warning, "{}", "1"), true), IsEmpty());
    EXPECT_EQ(find_uninitialised(replace_all(warning, "{}", "2"), true).size(), 1);
}

TEST(DependencyFile, KeepsOddNames) {
    EXPECT_THAT(parse_depfile("program: a\\ b.cpp \\\n c$$.h d\\#.h\n"),
                ElementsAre("a b.cpp", "c$.h", "d#.h"));
}

}  // namespace
}  // namespace judge::inline compile
