#include "compile/source/source.h"

#include "testing/dice.h"
#include "testing/sandbox.h"

namespace judge::inline compile {
namespace {

using Expanding = Sandbox;

TEST_F(Expanding, LeavesCommentsStringsAndSystemHeadersAlone) {
    const std::string source =
        "#include <vector>\n// #include \"a.h\"\n/*\n#include \"a.h\"\n*/\n"
        "auto s = R\"x(\n#include \"a.h\"\n)x\";\n#define A \\\n#include \"a.h\"\n"
        "int n = 1'000; /*\n#include \"a.h\"\n*/ // \\\n#include \"a.h\"\n";
    write("a.h", "int a;\n");
    write("main.cpp", source);
    EXPECT_EQ(expand_includes("main.cpp", {}).text, source);
}

TEST_F(Expanding, PutsAGuardedHeaderInOnceAndAnUnguardedOneEachTime) {
    write("lib/once.h", "#pragma once\nonce");
    write("guard.h", "#ifndef G\n#define G\n#include <once.h>\n#endif\n");
    write("each.h", "each\n");
    write("main.cpp",
          "#include \"guard.h\"\n # include \"./guard.h\" // again\n#include <once.h>\n#include "
          "\"each.h\"\n#include \"each.h\"\n");
    EXPECT_EQ(expand_includes("main.cpp", {"lib"}).text,
              "#ifndef G\n#define G\nonce\n#endif\n each\neach\n");
}

TEST_F(Expanding, MeansWhatThePreprocessorMakesOfTheOriginal) {
    Dice dice(1);
    constexpr std::size_t kHeaders = 5;
    for (int round = 0; round < 20; ++round) {
        for (std::size_t i = 0; i < kHeaders; ++i) {
            std::string body = fmt::format("start{}\n", i);
            for (int count = 0; count < 3 && i + 1 < kHeaders; ++count) {
                const std::string include =
                    fmt::format("#include \"{}.h\"\n", i + 1 + dice.below(kHeaders - i - 1));
                body += dice.pick({include, include, "#if 0\n" + include + "#endif\n",
                                   "#if 1\n" + include + "#endif\n"});
            }
            const std::string guarded =
                fmt::format("#ifndef H{0}\n#define H{0}\n{1}#endif\n", i, body);
            write(fmt::format("{}.h", i),
                  i == 0 ? body : dice.pick({body, "#pragma once\n" + body, guarded}));
        }
        write("alone/packed.h", expand_includes("0.h", {}).text);
        const Outcome original = shell("g++ -E -P 0.h");
        ASSERT_EQ(original.exit_code, 0);
        ASSERT_EQ(split_words(shell("g++ -E -P alone/packed.h").out), split_words(original.out))
            << round;
    }
}

}  // namespace
}  // namespace judge::inline compile
