// What the sites that we talk to have in common: a login that lasts, one run, and its verdict.
#pragma once

#include "commands/remote/back_end.h"
#include "commands/remote/http.h"
#include "statement/pasted/statement.h"

namespace judge::inline commands {

class SiteClient : public HttpSession {
public:
    virtual ~SiteClient() = default;

    // Once the run may have arrived, any Error becomes a NoVerdict that says where to look for it.
    SiteReply submit(const SubmitForm& form);

protected:
    // Takes up the cookies of the last login. `variables` is the start of those that may give the
    // user and the password.
    SiteClient(const Site& site, const Prompter& prompter, const std::string& cookie_name,
               const std::string& variables);

    // Also asks for the user, if that is not known.
    std::string ask_password();

    // Only the cookies, where nobody else can read them.
    void store_login() const;

    // From here on the run may have arrived, until the reply shows that it has not.
    HttpReply post_run(const std::string& path, const NamedValues& fields);

    [[noreturn]] void fail_to_log_in() const;
    [[noreturn]] void fail_as_expired();

    const Site& site_;
    const Prompter& prompter_;
    std::string user_;
    bool has_stored_login_ = false;
    bool may_have_arrived_ = false;
    std::uint64_t run_id_ = 0;  // once it is known

private:
    virtual void send_run(const SubmitForm& form) = 0;
    virtual std::optional<SiteReply> look_for_verdict() = 0;
    virtual std::string address_of_runs() const = 0;

    fs::path cookie_file_;
    std::string password_variable_;
};

// hustoj.cpp: HUSTOJ, in its two common themes and in any of its languages.

// `id`, or `cid` and `pid`, of a problem's address; `cid` alone of a contest's. Empty for any
// other.
NamedValues hustoj_query(const std::string& url);

// Says that the address looks like HUSTOJ, and gives the lines for config.toml.
std::string hustoj_config_for(const std::string& url);

// The problem at the address, or all of the contest there. Logs in only if it has to.
std::vector<Statement> import_from_hustoj(const std::string& url, const Site& site,
                                          const Prompter& prompter);

// Of status-ajax.php. None while the run is not judged.
std::optional<SiteReply> read_hustoj_result(const std::string& line);

// poj.cpp: POJ: what its pages say. Its back end submits once, and finds that run on the status
// page.

// `origin` is the page's URL or file name. `base_url` completes the URL of a saved page.
Statement read_poj_problem(std::string_view page, const std::string& origin,
                           const std::string& base_url);

Statement download_from_poj(const std::string& url, const Site& poj);

// A row of the status table.
struct PojRun {
    std::uint64_t id = 0;
    std::string user;
    std::string problem;
    std::string result;
    std::string memory;
    std::string time;
    std::string source_size;
};

// None if the page is not a status page.
std::optional<std::vector<PojRun>> read_poj_status(std::string_view page);

}  // namespace judge::inline commands
