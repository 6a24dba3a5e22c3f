#include "compile/source/source.h"

#include <gtest/gtest.h>

namespace judge::inline compile {
namespace {

TEST(Java, TheClassWithMainIsTheOneToRun) {
    const std::pair<const char*, const char*> sources[] = {
        {"class Edge {} class Sum { MAIN }", "Sum"},
        {"// class Main {\nclass Sum { String s = \"class A {\"; char c = '}'; MAIN }", "Sum"},
        {"package a . b; public class Sum { MAIN }", "a.b.Sum"},
        {"public class Outer { static class Inner { MAIN } }", "Outer$Inner"},
        {"class Test { MAIN } public class Sum { MAIN }", "Sum"},
        {"class Test { MAIN } class Main { MAIN }", "Main"},
        {"class Main { void main(int a, int b) {} } enum Sum { A; MAIN }", "Sum"},
        {"@Uses(Main.class) record Sum(int a) { MAIN }", "Sum"}};
    for (const auto& [source, main_class] : sources) {
        const std::string text =
            replace_all(source, "MAIN", "public static void main(String[] x) {}");
        EXPECT_EQ(read_java(text).main_class, main_class) << source;
    }
}

TEST(Java, OnlyAnOuterPublicTypeNamesTheFile) {
    EXPECT_EQ(read_java("class A { public class B {} } public final class C {}").public_type, "C");
    EXPECT_EQ(read_java("class A { public class B {} }").public_type, "");
}

}  // namespace
}  // namespace judge::inline compile
