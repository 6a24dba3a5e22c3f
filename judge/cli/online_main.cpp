// libexec/judge-online: the judge with the two commands that may need the network.
#include "cli/command.h"

namespace judge::inline cli {
namespace {

Prompter prompter_on(Console& console) {
    return {std::bind_front(&Console::ask, &console),
            [&](const std::string& news) { console.aside(Text().line(news)); }, console.progress()};
}

Exit new_action(const Invocation& call, Console& console) {
    if (call.listen != call.operands.empty())
        fail("`judge new` needs either a name or --listen, as in: judge new two-sum");
    const Config config = Config::load();
    std::vector<NewProblem> problems;
    const auto created = [&](const NewProblem& problem) {
        console.print(describe(problems.emplace_back(problem)));
    };
    const auto listening = [&](int port) {
        console.aside(Text().line(tr(
            "Listening on port {}: click Competitive Companion on a problem or a contest.", port)));
    };
    const auto refused = [&](const std::string& why) {
        console.aside(Text(tr("refused: "), Style::kWarning).line(why));
    };
    if (call.listen) {
        listen_for_companion(call.port, call.once, call.request.settings, config,
                             {listening, created, refused, prompter_on(console).tell});
    } else {
        for (Statement statement :
             import_statements(call.operands[0], config, prompter_on(console))) {
            if (const auto text = pasted_text(call, console))
                statement = with_pasted_text(statement, *text);
            statement.settings = call.request.settings.over(statement.settings);
            statement.url = call.request.url.value_or(statement.url);
            created(create_problem(statement, config));
        }
    }
    console.print_json(problems);
    return Exit::kAsExpected;
}

Exit submit_action(const Invocation& call, Console& console) {
    const Context context = console.context();
    const SubmitListener listener{prompter_on(console), listener_for_check(call, console),
                                  [&](const CheckResult& result) {
                                      console.print(describe(result, call.report()));
                                      console.emit(result.warnings());
                                      console.emit("conclusion", result.conclusion);
                                  },
                                  [&](const SubmitForm& form) {
                                      call.form == OutputForm::kJson
                                          ? console.aside(describe(form))
                                          : console.print(describe(form));
                                      console.emit("form", form);
                                  }};
    const SubmitResult result = submit(call.source(), call.request, call.submit, context, listener);
    console.report(result);
    return exit_for(result.succeeded);
}

}  // namespace
}  // namespace judge::inline cli

int main(int argc, char** argv) {
    return judge::dispatch(argc, argv, [](const judge::Invocation& call, judge::Console& console) {
        return (call.command == "new" ? judge::new_action : judge::submit_action)(call, console);
    });
}
