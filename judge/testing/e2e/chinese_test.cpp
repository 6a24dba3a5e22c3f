#include <fmt/args.h>

#include <set>

#include "base/pattern.h"
#include "cli/command.h"
#include "compile/diagnose/diagnostics.h"
#include "testing/sandbox.h"

namespace judge {
namespace {

using Chinese = Sandbox;

// Which arguments a message shows, whatever their order.
std::set<std::string> arguments_shown(std::string message) {
    for (const char* other : {"{access}", "{array}"})
        message = replace_all(message, other, std::string("\\") + other[2]);
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (int i = 0; i < 9; ++i) arguments.push_back(7770.0 + i);
    std::set<std::string> marks;
    for (std::string text = fmt::vformat(message, arguments);
         const auto mark = first_match(text, R"(777[0-9]|\\[0-9cr])");)
        text = replace_all(text, *marks.insert(mark->at(0)).first, "");
    return marks;
}

TEST_F(Chinese, EveryMessageIsTranslatedWithItsPlaceholders) {
    const Outcome extracted = shell(
        "cd " + kit_file("judge") +
        R"( && xgettext --from-code=UTF-8 --omit-header -k -ktr -kfail -kmsg -kplural:2,3 -o - \
        $(ls */*.{cpp,h} */*/*.{cpp,h} | grep -Ev '_(test|fuzz|benchmark)\.|^testing/'))");
    Strings messages =
        map_to(read_catalogue(extracted.out), [](const auto& entry) { return entry.first; });
    ASSERT_GT(messages.size(), 500) << extracted.err;
    for (const Site& site : builtin_config().sites()) {
        messages.push_back(site.title);
        for (const auto& entry : site.severities) messages.push_back(entry.second.evidence);
    }
    for (const auto& entry : imitations()) {
        for (const auto& refusal : entry.second.refuses) messages.push_back(refusal.second);
    }
    for (const auto* list : {&symptoms().reports, &symptoms().exceptions, &symptoms().mistakes,
                             &symptoms().calls, &symptoms().changes}) {
        for (const Symptom& symptom : *list) {
            if (symptom.cause.size() > 2) messages.push_back(symptom.cause);  // more than a group
            messages.push_back(symptom.fix);
            if (!symptom.topic.empty()) messages.push_back(symptom.topic);
        }
    }
    for (Table& question : Table::builtin(kBuiltinQuestions).tables("questions"))
        messages.push_back(question.text("text"));
    for (const Command& command : all_commands()) {
        messages.push_back(command.summary);
        append(messages, map_to(command.options, &Option::help));
    }
    const Catalogue chinese = read_catalogue(kChinese);
    for (const std::string& message : messages) {
        ASSERT_TRUE(chinese.contains(message) && !chinese.at(message).empty())
            << "base/zh.po lacks: " << message;
        EXPECT_EQ(arguments_shown(chinese.at(message)), arguments_shown(message)) << message;
    }
}

TEST_F(Chinese, TheFlagOrALocaleThatIsNotInstalledChoosesIt) {
    write("a.cpp", sum_program("return 1;"));
    write_sum_tests();
    EXPECT_THAT(judge("--lang zh test a.cpp --no-diagnose").out, HasSubstr("退出码 1"));
    EXPECT_EQ(judge("test a.cpp --lang zh --json --no-diagnose").result()["verdict"], "RE");
    EXPECT_THAT(shell("LANGUAGE= LC_ALL=zh_CN.UTF-8 judge help test").out, HasSubstr("选项"));
    EXPECT_THAT(shell("LANGUAGE= LC_ALL=zh_CN.UTF-8 judge help test --lang en").out,
                HasSubstr("Options"));
}

}  // namespace
}  // namespace judge
