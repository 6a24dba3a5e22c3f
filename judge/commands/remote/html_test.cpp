#include "commands/remote/http.h"

#include "testing/sandbox.h"

namespace judge::inline commands {
namespace {

TEST(Html, ABrokenPageStillAnswers) {
    const Html page("<p class=a> 1 &lt; 2 <p>3<br>4<table><td>");
    EXPECT_EQ(page.first("//p[@class='a']"), "1 < 2");
    EXPECT_EQ(page.all("//p").at(1), "3\n4");
    EXPECT_FALSE(page.has("//form"));
}

}  // namespace
}  // namespace judge::inline commands
