#include "compile/diagnose/diagnostics.h"

#include "testing/sandbox.h"

namespace judge::inline compile {
namespace {

class Crashes : public Sandbox {
protected:
    static std::optional<Finding> of(const fs::path& source, const std::string& errors) {
        const Language& language = builtin_config().language_of(source);
        return read_crash(
            errors,
            {.source = full_path(source), .language = language, .sanitized = language.gcc_like});
    }
};

TEST_F(Crashes, PythonsLastExceptionIsPlacedInTheUsersInnermostFrame) {
    write("mine.py", "");
    const Finding fault = of("a.py", R"(Traceback (most recent call last):
  File "/cache/a.py", line 1, in <module>
KeyError: 1

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/cache/a.py", line 3, in <module>
    mine.pick([])
  File "/work/mine.py", line 7, in pick
  File "/usr/lib/python3.11/random.py", line 373, in choice
IndexError: Cannot choose from an empty sequence
)")
                              .value();
    EXPECT_EQ(fault.kind, FindingKind::kOutOfBounds);
    EXPECT_EQ(fault.place.text(), "mine.py:7:1");
    EXPECT_EQ(fault.message, "IndexError: Cannot choose from an empty sequence");
}

TEST_F(Crashes, JavasExceptionIsPlacedInTheSourceWhateverItsClassIsCalled) {
    const Finding fault = of("a.java",
                             "Exception in thread \"main\" java.util.InputMismatchException\n"
                             "\tat java.base/java.util.Scanner.throwFor(Scanner.java:939)\n"
                             "\tat Main.read(Main.java:12)\n\tat Main.main(Main.java:3)\n")
                              .value();
    EXPECT_EQ(fault.place.text(), "a.java:12:1");
    EXPECT_THAT(fault.fix, HasSubstr("what this line reads"));
}

TEST_F(Crashes, ChatterAndALackOfMemoryAreNoFault) {
    EXPECT_FALSE(of("a.py", "IndexError: my own debugging\n"));
    EXPECT_FALSE(of("a.py", "Traceback (most recent call last):\nMemoryError\n"));
    EXPECT_FALSE(of("a.cpp", "Assertion 1 failed, says my own debugging\n"));
}

TEST_F(Crashes, ABadAddressOnALineWithScanfIsItsArgument) {
    write("a.cpp", "scanf(\"%d %d\", &a, b);\n*p = 1;\nscanf(\"%d,%d\", &p->x, &y); f(p, q);\n");
    const auto kind_at = [](int line) {
        return of("a.cpp", fmt::format("AddressSanitizer: SEGV on unknown address 0x000000000000 "
                                       "(pc)\nframe {}:{}:1\n",
                                       full_path("a.cpp").native(), line))
            .value()
            .kind;
    };
    EXPECT_EQ(kind_at(1), FindingKind::kFormatArgument);
    EXPECT_EQ(kind_at(2), FindingKind::kNullPointer);
    EXPECT_EQ(kind_at(3), FindingKind::kNullPointer);
}

}  // namespace
}  // namespace judge::inline compile
