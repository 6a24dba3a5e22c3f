// Back ends for any site. They hand the source to a program of the user's: the clipboard and the
// browser, the cph-submit extension, or the site's own client.
#include <nlohmann/json.hpp>

#include "base/pattern.h"
#include "commands/remote/back_end.h"
#include "commands/remote/http.h"
#include "problem/config/language.h"
#include "system/attended.h"
#include "system/interrupt.h"

namespace judge::inline commands {
namespace {

// The extension acts only on codeforces.com itself, so it would take a mirror's address and do
// nothing.
std::string on_main_host(const SubmitForm& form) {
    const auto path = extract(form.problem_url, "^https?://[^/]+(/.*)");
    return path && form.site->serves(form.problem_url) ? "https://codeforces.com" + *path
                                                       : form.problem_url;
}

// The extension polls every 3 s and submits whatever it is given, so it is given this only once.
bool hand_to_cph(const SubmitForm& form, const Progress& progress) {
    const std::string url = on_main_host(form);
    const auto code = first_match(url, R"(/([0-9]+)/(problem/)?(\w+)/?([?#]|$))");
    const nlohmann::json offer{{"empty", false},
                               {"problemName", code ? code->at(1) + code->at(3) : form.problem},
                               {"url", url},
                               {"sourceCode", form.source},
                               {"languageId", form.language_id.value()}};
    std::atomic<bool> taken = false;
    auto server = LocalServer::start(
        form.site->submitting.cph_port, for_extensions([&](const LocalRequest& request) {
            const bool is_poll =
                request.path == "/getSubmit" && request.headers.contains("cph-submit");
            return is_poll && !taken.exchange(true) ? offer.dump() : R"({"empty":true})";
        }));
    progress(tr("waiting for the cph-submit extension"));
    const Duration timeout = form.site->submitting.poll_interval * 2;
    for (const auto start = Clock::now(); server && !taken && since(start) < timeout;)
        pause_for(20ms);
    server.reset();
    return taken;
}

std::string hand_over(const SubmitForm& form, const Progress& progress) {
    if (form.problem_url.empty())
        return tr("paste it on the site; with --url, its page would open");
    if (form.via == "cph" && form.language_id && hand_to_cph(form, progress)) {
        return tr("the cph-submit extension took it; see the browser for the verdict");
    }
    return open_in_browser(form.submit_page) ? tr("opened {}; paste it there", form.submit_page)
                                             : tr("open {} and paste it there", form.submit_page);
}

void complete_for_browser(SubmitForm& form) {
    form.submit_page = form.problem_url;
    for (const auto& [pattern, page] : form.site->submitting.pages) {
        const auto groups =
            vjudge_origin(form.problem_url) ? std::nullopt : first_match(form.problem_url, pattern);
        if (groups) form.submit_page = substitute(page, *groups);
    }
}

SiteReply send_through_browser(const SubmitForm& form, const Prompter& prompter) {
    const auto clipboard = copy_to_clipboard(form.source);
    return {{clipboard ? tr("copied the source with {}", *clipboard)
                       : tr("found no clipboard: paste the output of `judge pack`"),
             hand_over(form, prompter.progress)}};
}

Strings command_for(const SubmitForm& form, const fs::path& file) {
    const std::map<std::string, std::string> values{
        {"{file}", file},
        {"{url}", form.problem_url},
        {"{problem}", form.problem_id},
        {"{language}",
         value_in(form.site->submitting.language_names, form.language, form.language)}};
    const Strings& command = form.site->submitting.command;
    for (const auto& [name, value] : values) {
        if (contains(join(command, " "), name) && (value.empty() || value.starts_with('-')))
            fail(
                "{}: its command needs {}, which is unknown; give the problem's address with --url",
                form.site->title, name);
    }
    return map_to(command,
                  [&](const std::string& word) { return fill_placeholders(word, values); });
}

void complete_for_command(SubmitForm& form) {
    if (form.site->submitting.command.empty())
        fail(
            R"([sites.{}] has no submit_command; add one like ["oj", "submit", "{{url}}", "{{file}}"])",
            form.site->name);
    form.submit_page = quote_command(command_for(form, "./" + form.file_name));
}

SiteReply send_by_command(const SubmitForm& form, const Prompter& prompter) {
    const ScratchDir folder;
    replace_file(folder / form.file_name, form.source);
    const Strings command = command_for(form, folder / form.file_name);
    prompter.tell(tr("running {}", command[0]));
    const int code = run_attended(command);
    return {.steps = {code ? tr("{} ended with exit code {}; its own words say whether it was sent",
                                command[0], code)
                           : tr("{} took it", command[0])},
            .is_rejection = code != 0};
}

}  // namespace

const BackEnd kBrowserBackEnd{complete_for_browser, send_through_browser};

const BackEnd kCommandBackEnd{complete_for_command, send_by_command};

}  // namespace judge::inline commands
