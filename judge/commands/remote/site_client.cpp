#include "commands/remote/site_client.h"

#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline commands {

// The file holds the base URL, the user, and a line for each cookie.
SiteClient::SiteClient(const Site& site, const Prompter& prompter, const std::string& cookie_name,
                       const std::string& variables)
    : HttpSession(site.submitting.base_url, std::min<Duration>(site.submitting.timeout, 60s),
                  site.submitting.ca_file),
      site_(site),
      prompter_(prompter),
      user_(environment_variable(variables + "USER")),
      cookie_file_(config_folder() / (replace_all(cookie_name, "/", "_") + ".cookie")),
      password_variable_(variables + "PASSWORD") {
    if (user_.empty()) user_ = site.submitting.user;
    const Strings lines = is_file(cookie_file_) ? split_lines(read_text(cookie_file_)) : Strings();
    has_stored_login_ = lines.size() >= 3 && lines[0] == site.submitting.base_url &&
                        (user_.empty() || user_ == lines[1]);
    if (!has_stored_login_) return;
    user_ = lines[1];
    for (const std::string& line : std::span(lines).subspan(2)) {
        if (const auto cookie = first_match(line, "^([^=]+)=(.*)"))
            cookies[cookie->at(1)] = cookie->at(2);
    }
}

std::string SiteClient::ask_password() {
    if (has_stored_login_) prompter_.tell(tr("The stored login has expired."));
    if (!is_file(cookie_file_) && site_.submitting.base_url.starts_with("http://"))
        prompter_.tell(tr(
            "{} uses plain HTTP, so anyone on the way can read your password. Use it nowhere else.",
            site_.title));
    if (user_.empty()) user_ = trim(prompter_.ask(tr("{} user: ", site_.title), false));
    std::string password = environment_variable(password_variable_);
    if (password.empty() && !user_.empty())
        password = prompter_.ask(tr("{} password for {}: ", site_.title, user_), true);
    if (user_.empty() || password.empty())
        fail("{} needs a login; type it, or put `user` in the config and set {}", site_.title,
             password_variable_);
    prompter_.progress(tr("logging in"));
    return password;
}

void SiteClient::store_login() const {
    std::string text = site_.submitting.base_url + '\n' + user_ + '\n';
    for (const auto& [name, value] : cookies) text += fmt::format("{}={}\n", name, value);
    replace_file(cookie_file_, text, fs::perms::owner_read | fs::perms::owner_write);
}

void SiteClient::fail_to_log_in() const {
    fail("{}: wrong user name or password for {}; nothing was sent", site_.title, user_);
}

void SiteClient::fail_as_expired() {
    may_have_arrived_ = false;
    fail("{}: the login has expired, so it was not taken; submit again to log in", site_.title);
}

HttpReply SiteClient::post_run(const std::string& path, const NamedValues& fields) try {
    prompter_.progress(tr("sending"));
    may_have_arrived_ = true;
    return post(path, fields);
} catch (const NetworkError& error) {
    may_have_arrived_ = !error.is_before_sending;
    throw;
}

SiteReply SiteClient::submit(const SubmitForm& form) try {
    send_run(form);
    prompter_.progress(tr("waiting for the verdict"));
    for (const auto start = Clock::now(); since(start) < site_.submitting.timeout;) {
        pause_for(site_.submitting.poll_interval);
        try {
            std::optional<SiteReply> reply = look_for_verdict();
            if (!reply) continue;
            reply->run_id = run_id_;
            reply->is_rejection = !reply->verdict.empty() && reply->kind != Verdict::kAC;
            return *reply;
        } catch (const NetworkError&) {
            prompter_.progress(tr("no answer from {}; still trying", site_.title));
        }
    }
    fail("{}: timed out after {} without a verdict", site_.title, site_.submitting.timeout);
} catch (const Error& error) {
    if (!may_have_arrived_) throw;
    throw NoVerdict(
        run_id_ ? tr("{}\nIt arrived as run {}; see {}", error.what(), run_id_, address_of_runs())
                : tr("{}\nIt may have arrived: before you send it again, see {}", error.what(),
                     address_of_runs()));
}

}  // namespace judge::inline commands
