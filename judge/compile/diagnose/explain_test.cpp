#include "compile/diagnose/diagnostics.h"

#include "testing/sandbox.h"

namespace judge::inline compile {
namespace {

std::string feature_in(const std::string& error, int ours, int theirs) {
    return find_newer_feature("a.cpp:1:1: error: " + error + '\n', ours, theirs).value_or("none");
}

TEST(NewerFeatures, CountOnlyIfTheyCameBetweenOurVersionAndTheSites) {
    const std::string form = "expected nested-name-specifier before 'enum'";
    EXPECT_EQ(feature_in(form, 10, 13), "using enum");
    EXPECT_EQ(feature_in(form, 9, 10), "none");
    const std::string name = "'println' was not declared in this scope";
    EXPECT_EQ(feature_in(name, 12, 15), "println");
    EXPECT_EQ(feature_in(name, 14, 15), "none");
    EXPECT_EQ(feature_in("'answer' was not declared in this scope", 9, 15), "none");
}

}  // namespace
}  // namespace judge::inline compile
