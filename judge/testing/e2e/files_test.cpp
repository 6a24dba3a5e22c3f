#include <archive.h>
#include <archive_entry.h>

#include "base/unicode.h"
#include "testing/sandbox.h"

namespace judge {
namespace {

class AnyonesFiles : public Sandbox {
protected:
    AnyonesFiles() { write("a.cpp", sum_program()); }

    // Each entry's text is repeated `times`.
    static void write_zip(const char* name,
                          const std::vector<std::pair<std::string, std::string>>& entries,
                          int times = 1) {
        archive* zip = archive_write_new();
        archive_write_set_format_zip(zip);
        archive_write_open_filename(zip, name);
        for (const auto& [path, text] : entries) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, path.c_str());
            archive_entry_set_mode(entry, AE_IFREG | 0644);
            archive_write_header(zip, entry);
            for (int i = 0; i < times; ++i) archive_write_data(zip, text.data(), text.size());
            archive_entry_free(entry);
        }
        archive_write_free(zip);
    }

    static Strings case_names(const std::string& arguments) {
        Strings names;
        const Json result = judge("test --json " + arguments).result();
        for (const Json& test : result["cases"]) names.push_back(test["name"]);
        return names;
    }
};

TEST_F(AnyonesFiles, NoTestsIsNeverAPass) {
    EXPECT_THAT(complaint("test a.cpp"), HasSubstr("no tests found"));
}

TEST_F(AnyonesFiles, EachSourceInAContestFolderGetsItsOwnTests) {
    write("b.cpp", sum_program());
    for (const char* name : {"a10", "a2", "b1", "b/1", "elsewhere/1"}) {
        write(name + std::string(".in"), "1 2\n");
        write(name + std::string(".out"), "3\n");
    }
    EXPECT_THAT(case_names("a.cpp"), ElementsAre("a2", "a10"));
    EXPECT_THAT(case_names("b.cpp"), ElementsAre("b/1", "b1"));
}

TEST_F(AnyonesFiles, AZipMayBeWrappedFromAMacAndNamedInGbk) {
    write_zip(
        "data.zip",
        {{"sum\\\xD6\xD0.IN", "1 2"}, {"sum\\\xD6\xD0.OUT", "3"}, {"__MACOSX/sum/._1.in", "x"}});
    EXPECT_THAT(case_names("a.cpp --tests data.zip"), ElementsAre("中"));
    EXPECT_EQ(verdict("a.cpp"), "AC");
}

TEST_F(AnyonesFiles, HostileZipsAreRefused) {
    for (const char* name : {"../1.in", "/tmp/1.in", "a\\..\\..\\1.in"}) {
        write_zip("data.zip", {{name, "1 2"}});
        EXPECT_THAT(complaint("test a.cpp --tests data.zip"), HasSubstr("reaches outside"));
    }
    write_zip("data.zip", {{"1.in", std::string(1 << 20, '0')}}, 260);
    EXPECT_THAT(complaint("test a.cpp --tests data.zip"),
                HasSubstr("would unpack to over 256 MiB"));
    write("data.zip", "PK, but no more");
    EXPECT_THAT(complaint("test a.cpp --tests data.zip"), HasSubstr("not a readable zip"));
}

TEST_F(AnyonesFiles, WorkAsWindowsSavesThem) {
    const auto crlf = [](const std::string& text) { return replace_all(text, "\n", "\r\n"); };
    const std::function<std::string(std::string)> ways[] = {
        crlf,
        [&](const std::string& text) { return "\xEF\xBB\xBF" + crlf(text); },
        [&](const std::string& text) { return "\xFF\xFE" + to_utf16(crlf(text)); },
        [](const std::string& text) { return std::string(trim(text)); },
    };
    for (const auto& saved : ways) {
        write("我的 题$目/a b.cpp",
              saved(sum_program(R"(printf("%lld\n", getchar() == '\n' ? a + b : 0);)",
                                "#include \"empty.h\"")));
        write("我的 题$目/empty.h", "");
        write("我的 题$目/problem.toml", saved("# 加法\nchecker = 'lines'\n"));
        write("我的 题$目/1.in", saved("1 2\n"));
        write("我的 题$目/1.ans", saved("3\n"));
        EXPECT_THAT(judge("test '我的 题$目/a b.cpp'").out,
                    AllOf(HasSubstr("AC  "), HasSubstr("converted 1 input")));
        EXPECT_NE(verdict("'我的 题$目/a b.cpp' --raw-input"), "AC");
    }
}

TEST_F(AnyonesFiles, AGbkCommentEndingInABackslashByteHidesNoLine) {
    write("a.cpp", sum_program("// \xD5\x5C\nputs(\"\xD6\xD0\");"));
    write("1.in", "1 2\n");
    write("2.in", "1 2\n");
    write("1.ans", "中\n");
    write("2.ans", "\xD6\xD0\n");
    EXPECT_EQ(verdict("a.cpp"), "AC");
}

TEST_F(AnyonesFiles, NamedFilesStandInForTheStandardStreams) {
    write_sum_tests();
    write("files.cpp", R"(#include <cstdio>
        int main() { long long a, b; freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);
                     scanf("%lld %lld", &a, &b); printf("%lld", a + b); })");
    EXPECT_EQ(verdict("files.cpp --input-file sum.in --output-file sum.out"), "AC");
    EXPECT_THAT(judge("test files.cpp").out,
                AllOf(HasSubstr("files.cpp:2:"), HasSubstr("--input-file")));
    EXPECT_THAT(judge("test a.cpp --output-file sum.out").out, HasSubstr("did not write sum.out"));
}

TEST_F(AnyonesFiles, ALooseToleranceGetsAWarning) {
    write_sum_tests();
    EXPECT_THAT(judge("test a.cpp --checker float:1e6").out, HasSubstr("is 1 or more"));
}

}  // namespace
}  // namespace judge
