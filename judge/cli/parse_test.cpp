#include "cli/command.h"
#include "testing/sandbox.h"

namespace judge::inline cli {
namespace {

Invocation parsed(const std::string& line) {
    const Strings words = split_command(line);
    Invocation call{.program = "judge"};
    parse_arguments(find_command(words[0]), {words.begin() + 1, words.end()}, call);
    return call;
}

std::string refusal_of(const std::string& line) try {
    parsed(line);
    return "";
} catch (const Error& error) {
    return error.what();
}

TEST(Arguments, OptionsAndOperandsMayComeInAnyOrder) {
    const Invocation call = parsed("test -t 1s a.cpp --case=3 --fail-fast -- -b.cpp");
    EXPECT_THAT(call.operands, ElementsAre("a.cpp", "-b.cpp"));
    EXPECT_EQ(call.request.settings.time_limit, 1s);
    EXPECT_THAT(call.request.cases, ElementsAre("3"));
    EXPECT_TRUE(call.request.fail_fast);
}

TEST(Arguments, ARerunKeepsOnlyWhatAffectsTheVerdict) {
    const Invocation call = parsed("test -t 1s --jobs 3 --tests 'my data' --verbose");
    EXPECT_EQ(call.report().rerun("-a.cpp", "2"),
              "judge test ./-a.cpp --time-limit 1s --tests 'my data' --case 2");
}

TEST(Arguments, MistakesGetASuggestion) {
    EXPECT_THAT(refusal_of("tset"), HasSubstr("did you mean \"test\"?"));
    EXPECT_THAT(refusal_of("test --time-limt 1s"), HasSubstr("did you mean \"--time-limit\"?"));
    EXPECT_THAT(refusal_of("test --time 1s"), HasSubstr("has no option --time"));
    EXPECT_THAT(refusal_of("test --time-limit 1"), HasSubstr("write it like 2s"));
    EXPECT_THAT(refusal_of("test --jobs"), HasSubstr("needs a value"));
    EXPECT_THAT(refusal_of("test --jobs 0"), HasSubstr("from 1 to 256"));
    EXPECT_THAT(refusal_of("run a.cpp b.cpp"), HasSubstr("one word too many"));
}

TEST(Arguments, EveryOptionDoesSomething) {
    const std::map<std::string, std::string> values{
        {"TIME", "1s"}, {"SIZE", "1M"}, {"NAME", "kattis"}, {"en|zh", "en"}};
    for (const Command& command : all_commands()) {
        for (const Option& option : command.options) {
            Invocation call;
            if (option.name == "help") continue;  // the parser stops there
            EXPECT_NO_THROW(option.apply(value_in(values, option.value, "1"), call)) << option.name;
        }
    }
}

TEST(Help, FitsTheScreenAndEveryOptionIsInTheManual) {
    std::string manual;
    for (const fs::path& page : list_folder(KIT_DIR "/docs"))
        manual += page.extension() == ".md" ? read_file(page, mib(1)) : "";
    for (const Command& command : all_commands()) {
        const std::string help = help_for(command);
        EXPECT_THAT(help, HasSubstr(command.examples.at(0)));
        for (const std::string& line : split_lines(help)) EXPECT_LE(line.size(), 80) << line;
        for (const Option& option : command.options)
            EXPECT_TRUE(contains(manual, "--" + option.name)) << option.name;
    }
}

}  // namespace
}  // namespace judge::inline cli
