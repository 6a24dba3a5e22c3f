#include "base/unicode.h"
#include "commands/remote/http.h"
#include "testing/e2e/poj_stand_in.h"
#include "testing/sandbox.h"

namespace judge {
namespace {

using Mood = PojStandIn::Mood;

class SubmitToPoj : public Sandbox {
protected:
    void open_site(const PojStandIn::Script& script, const char* timeout = "30s") {
        poj_.emplace(script);
        configure("", fmt::format(
                          "base_url = '{}'\nuser = 'alice'\npoll_interval = '10ms'\ntimeout = '{}'",
                          poj_->url(), timeout));
        setenv("JUDGE_POJ_PASSWORD", PojStandIn::kPassword, 1);
        write("problem.toml", fmt::format("url = '{}/problem?id=1000'", poj_->url()));
        write_sum_tests();
        write("mine.h", "// 加法\n");
        write("a.cpp", "#include \"mine.h\"\n" + sum_program());
    }

    std::optional<PojStandIn> poj_;
};

TEST_F(SubmitToPoj, SendsThePackedSourceAndWaitsForItsOwnVerdict) {
    open_site({});
    const Outcome outcome = judge("submit a.cpp", "y\n");
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("Accepted  run 101  16MS  168K"));
    ASSERT_EQ(poj_->submissions().size(), 1);
    const std::map<std::string, std::string> form{
        {"problem_id", "1000"},
        {"language", "0"},
        {"encoded", "1"},
        {"submit", "Submit"},
        {"source", to_base64("// 加法\n" + sum_program())}};
    EXPECT_EQ(poj_->submissions()[0], form);
}

TEST_F(SubmitToPoj, SendsItAsVisualCppWithTheSameLogin) {
    open_site({});
    EXPECT_EQ(judge("submit a.cpp --yes --source-only").exit_code, 0);
    EXPECT_EQ(judge("submit a.cpp --yes --source-only --site poj-vc").exit_code, 0);
    EXPECT_EQ(poj_->submissions().at(1).at("language"), "4");
    EXPECT_EQ(poj_->logins(), 1);
}

TEST_F(SubmitToPoj, KeepsOnlyAPrivateCookieAndWarnsOnce) {
    open_site({});
    unsetenv("JUDGE_POJ_PASSWORD");
    const Outcome first = judge("submit a.cpp --yes --source-only", PojStandIn::kPassword);
    EXPECT_THAT(first.err, AllOf(HasSubstr("plain HTTP"), Not(HasSubstr(PojStandIn::kPassword))));
    const fs::path cookie = home_ / "config/judge/poj.cookie";
    EXPECT_EQ(fs::status(cookie).permissions(), fs::perms{0600});
    EXPECT_THAT(read(cookie), Not(HasSubstr(PojStandIn::kPassword)));

    EXPECT_EQ(judge("submit a.cpp --yes --source-only").exit_code, 0);
    EXPECT_EQ(poj_->logins(), 1);
    poj_->forget_logins();
    EXPECT_THAT(judge("submit a.cpp --yes --source-only", PojStandIn::kPassword).err,
                AllOf(HasSubstr("expired"), Not(HasSubstr("plain HTTP"))));
    EXPECT_EQ(poj_->logins(), 2);
}

TEST_F(SubmitToPoj, SendsNothingUnaskedOrKnownToFail) {
    open_site({});
    EXPECT_EQ(judge("submit a.cpp --source-only").exit_code, 1);
    EXPECT_EQ(judge("submit a.cpp --dry-run --yes --source-only").exit_code, 0);
    write("2.ans", "0\n");
    EXPECT_THAT(judge("submit a.cpp --yes").err, HasSubstr("--force"));
    EXPECT_EQ(poj_->logins(), 0);
    EXPECT_EQ(judge("submit a.cpp --yes --force --json").json()["verdict"], "Accepted");
}

TEST_F(SubmitToPoj, ShowsTheCompilersMessage) {
    open_site({.result = "Compile Error"});
    const Outcome outcome = judge("submit a.cpp --yes --source-only");
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.out, HasSubstr("Main.cc:3: error: 'x' <undeclared>"));
}

TEST_F(SubmitToPoj, NeverGetsThePasswordOfOtherSites) {
    open_site({});
    unsetenv("JUDGE_POJ_PASSWORD");
    setenv("JUDGE_PASSWORD", PojStandIn::kPassword, 1);
    EXPECT_THAT(complaint("submit a.cpp --yes --source-only"), HasSubstr("needs a login"));
}

TEST_F(SubmitToPoj, KeepsLookingAfterAStatusPageThatNeverCame) {
    open_site({Mood::kDropsAConnection});
    EXPECT_EQ(judge("submit a.cpp --yes --source-only --json").json()["verdict"], "Accepted");
}

TEST_F(SubmitToPoj, NamesAWrongPassword) {
    open_site({});
    setenv("JUDGE_POJ_PASSWORD", "guess", 1);
    EXPECT_THAT(complaint("submit a.cpp --yes --source-only"),
                HasSubstr("wrong user name or password"));
    EXPECT_THAT(poj_->submissions(), IsEmpty());
}

TEST_F(SubmitToPoj, NamesEachTroubleAndNeverSendsAgain) {
    const std::pair<Mood, const char*> troubles[] = {
        {Mood::kForgetsLogins, "the login has expired"},
        {Mood::kRateLimited, "rate limit"},
        {Mood::kUnderMaintenance, "an unknown page"},
        {Mood::kSilent, "/submit: timed out"},
        {Mood::kNeverJudges, "without a verdict"}};
    for (const auto& [mood, message] : troubles) {
        open_site({mood}, "1s");
        EXPECT_THAT(complaint("submit a.cpp --yes --source-only"), HasSubstr(message));
        EXPECT_EQ(poj_->submissions().size(), 1);
    }
}

// The browser is a script that only notes the address.
class SubmitThroughBrowser : public Sandbox {
protected:
    SubmitThroughBrowser() {
        write_sum_tests();
        write("a.cpp", sum_program());
        write_script("bin/wl-copy", "cat > copied");
        write_script("bin/browser", "echo -n \"$1\" > opened");
        put_first_on_path("bin");
        setenv("BROWSER", "browser", 1);
    }
};

TEST_F(SubmitThroughBrowser, CopiesAndOpensTheSubmitPage) {
    EXPECT_THAT(complaint("submit a.cpp --site poj"), HasSubstr("--url"));
    EXPECT_THAT(judge("submit a.cpp --yes --source-only").out, HasSubstr("paste it on the site"));
    EXPECT_EQ(judge("submit a.cpp --yes --source-only --site atcoder --url "
                    "http://127.0.0.1:2/contests/abc1/tasks/abc1_a")
                  .exit_code,
              0);
    EXPECT_EQ(read("copied"), sum_program());
    EXPECT_EQ(read("opened"), "http://127.0.0.1:2/contests/abc1/submit?taskScreenName=abc1_a");
}

TEST_F(SubmitThroughBrowser, KnowsEachSubmitPageOfCodeforces) {
    const auto page_for = [](const std::string& path) {
        return judge(
                   "submit a.cpp --dry-run --source-only --json --site codeforces --url "
                   "http://127.0.0.1:2" +
                   path)
            .json()["submit_page"];
    };
    EXPECT_EQ(page_for("/problemset/gymProblem/100001/A"),
              "http://127.0.0.1:2/gym/100001/submit?submittedProblemIndex=A");
    EXPECT_EQ(page_for("/problemsets/acmsguru/problem/99999/100"),
              "http://127.0.0.1:2/problemsets/acmsguru/submit/99999/100");
}

TEST_F(SubmitThroughBrowser, AClientGetsThePackedFileAndNoShellOrPassword) {
    configure(
        "[sites.kattis]\nsubmit_via = 'command'\nsubmit_command = ['client', '{file}', "
        "'{problem}', '{language} $(x)']");
    write_script("bin/client",
                 R"(cat "$1" > sent; echo -n "$2|$3|$JUDGE_PASSWORD" > words; exit 3)");
    setenv("JUDGE_PASSWORD", "secret", 1);
    EXPECT_EQ(judge("submit a.cpp --yes --source-only --site kattis --url "
                    "http://127.0.0.1:2/problems/hello")
                  .exit_code,
              1);
    EXPECT_EQ(read("sent"), sum_program());
    EXPECT_EQ(read("words"), "hello|cpp $(x)|");
}

TEST_F(SubmitThroughBrowser, HandsItToTheCphExtension) {
    const int port = LocalServer::start(0, nullptr)->port();
    configure(fmt::format(
        "[sites.codeforces]\ncph_port = {}\npoll_interval = '30s'\nhosts = ['127.0.0.1']", port));
    const auto submit = start(
        "submit a.cpp --yes --source-only --site codeforces --url "
        "http://127.0.0.1:2/contest/118/problem/A");
    HttpSession extension(fmt::format("http://127.0.0.1:{}", port), 30s);
    const auto ask = [&](const Strings& headers) {
        try {
            return Json::parse(extension.send("/getSubmit", std::nullopt, headers).body);
        } catch (const Error&) {
            return Json();  // nobody listens
        }
    };
    ASSERT_TRUE(eventually([&] { return !ask({}).is_null(); }));
    EXPECT_EQ(ask({})["empty"], true) << "without the header";

    const Json offer = ask({"cph-submit: true"});
    EXPECT_EQ(offer["problemName"], "118A");
    EXPECT_EQ(offer["url"], "https://codeforces.com/contest/118/problem/A") << "not the mirror's";
    EXPECT_EQ(offer["sourceCode"], sum_program());
    EXPECT_EQ(offer["languageId"], 89);
    EXPECT_FALSE(ask({"cph-submit: true"}).contains("sourceCode"));
    EXPECT_EQ(submit->wait().exit_code, 0);
    EXPECT_FALSE(fs::exists("opened"));
}

}  // namespace
}  // namespace judge
