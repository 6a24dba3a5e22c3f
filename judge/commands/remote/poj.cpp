#include "commands/remote/site_client.h"

namespace judge::inline commands {
namespace {

// The 2676 of .../problem?id=2676.
std::optional<std::string> poj_problem_number(const std::string& url) {
    return extract(url, R"(/problem\?(.*&)?id=([0-9]{1,9}))");
}

Strings samples_under(const Html& html, std::string_view heading) {
    Strings samples = html.all(fmt::format(
        "//p[@class='pst'][starts-with(normalize-space(), '{}')]/following-sibling::*[1]",
        heading));
    for (std::string& sample : samples) {
        if (sample.starts_with('\n')) sample.erase(0, 1);  // as a browser does after <pre>
    }
    return samples;
}

bool is_rate_limit(const HttpReply& page) {
    return page.status == 429 ||
           first_match(lower(page.body),
                       "please retry after|submit again within|too (fast|frequent|often|many)");
}

bool shows_login_form(const HttpReply& page) {
    return contains(page.body, "user_id1") && !contains(page.body, "Log Out");
}

std::optional<Verdict> verdict_in(const std::string& words) {
    for (const auto& [verdict, name] : kSiteVerdicts) {
        if (words.starts_with(name.substr(0, name.find(' ')))) return verdict;
    }
    return std::nullopt;
}

class PojClient : public SiteClient {
public:
    PojClient(const Site& site, const Prompter& prompter)
        : SiteClient(site, prompter, site.home, "JUDGE_POJ_") {}

private:
    void log_in() {
        const std::string password = ask_password();
        const HttpReply page =
            post("/login",
                 {{"user_id1", user_}, {"password1", password}, {"B1", "login"}, {"url", "/"}});
        if (contains(lower(page.body), "login failed")) fail_to_log_in();
        if (page.status != 302 && !contains_any(page.body, {"Log Out", "user_id1"})) refuse(page);
        if (shows_login_form(get("/"))) fail_to_log_in();
        store_login();
    }

    void send_run(const SubmitForm& form) override {
        if (!has_stored_login_ || shows_login_form(get("/"))) log_in();
        problem_ = poj_problem_number(form.problem_url).value();
        source_size_ = fmt::format("{}B", form.source.size());
        // The reply to a submission has no run id, so ours is the first one after these.
        const HttpReply status = status_page();
        const auto earlier = read_poj_status(status.body);
        if (!earlier) refuse(status);
        for (const PojRun& run : *earlier) newest_before_ = std::max(newest_before_, run.id);

        const HttpReply page = post_run("/submit", {{"problem_id", problem_},
                                                    {"language", std::to_string(*form.language_id)},
                                                    {"source", to_base64(form.source)},
                                                    {"encoded", "1"},
                                                    {"submit", "Submit"}});
        if (page.status == 302 && contains(page.header("location"), "status")) return;
        if (contains(page.body, "Please login first")) {
            cookies.clear();
            store_login();
            fail_as_expired();
        }
        may_have_arrived_ = !is_rate_limit(page) && !contains(page.body, "Error Occurred");
        refuse(page);
    }

    std::optional<SiteReply> look_for_verdict() override {
        const HttpReply page = status_page();
        const auto runs = read_poj_status(page.body);
        if (!runs && page.status < 500 && !is_rate_limit(page)) refuse(page);
        const std::optional<PojRun> run = runs ? own_run(*runs) : std::nullopt;
        if (!run) return std::nullopt;
        run_id_ = run->id;
        prompter_.progress(tr("run {}: {}", run_id_, run->result));
        if (run->result.empty() || run->result.ends_with("ing")) return std::nullopt;
        SiteReply reply{.verdict = run->result,
                        .kind = verdict_in(run->result),
                        .time = run->time,
                        .memory = run->memory};
        if (reply.kind == Verdict::kCE) {
            const NamedValues query{{"solution_id", std::to_string(run_id_)}};
            reply.compiler_message = Html(get("/showcompileinfo", query).body).first("//pre");
        }
        return reply;
    }

    std::string address_of_runs() const override {
        NamedValues query{{"user_id", user_}};
        if (run_id_) query["top"] = std::to_string(run_id_ + 1);
        return address_of("/status", query);
    }

    HttpReply status_page() {
        return get("/status", {{"problem_id", problem_}, {"user_id", user_}});
    }

    // If the user has sent another from elsewhere meanwhile, the size tells them apart.
    std::optional<PojRun> own_run(std::vector<PojRun> runs) const {
        std::erase_if(runs, [&](const PojRun& run) {
            return run.id <= newest_before_ || run.problem != problem_ ||
                   lower(run.user) != lower(user_);
        });
        if (runs.empty()) return std::nullopt;
        return std::ranges::min(runs, {}, [&](const PojRun& run) {
            return std::pair(run.source_size != source_size_, run.id);
        });
    }

    [[noreturn]] void refuse(const HttpReply& page) const {
        const Html html(page.body);
        std::string why =
            tr("{}: an unknown page came (HTTP {}, \"{}\"); try the site in a browser", site_.title,
               page.status, shorten(html.first("//title"), 60));
        if (contains(page.body, "Error Occurred"))
            why = tr("{} says \"{}\"", site_.title, shorten(html.first("//li"), 200));
        if (is_rate_limit(page))
            why = tr("{}: rate limit; wait some seconds and submit again", site_.title);
        throw Error(may_have_arrived_ ? why : why + '\n' + tr("Nothing was sent."));
    }

    std::string problem_;
    std::string source_size_;
    std::uint64_t newest_before_ = 0;
};

SiteReply send_to_poj(const SubmitForm& form, const Prompter& prompter) {
    return PojClient(*form.site, prompter).submit(form);
}

void complete_for_poj(SubmitForm& form) {
    if (!poj_problem_number(form.problem_url))
        fail(
            "{}: the problem's number is unknown; give an address that ends like /problem?id=2676 "
            "with --url, or in problem.toml",
            form.file_name);
    if (!form.language_id)
        fail("{}: {} does not take {}; use C, C++ or Java", form.file_name, form.site->title,
             form.language);
    form.submit_page = form.site->submitting.base_url + "/submit";
}

}  // namespace

Statement read_poj_problem(std::string_view page, const std::string& origin,
                           const std::string& base_url) {
    const Html html(page);
    const std::string text = replace_all(html.first("//body"), "\u00A0", " ");
    if (contains(text, "Can not find problem"))
        fail("{}: POJ has no such problem; check its number", origin);

    Statement statement{.title = html.first("//*[@class='ptt']")};
    auto time = extract(text, R"(Case Time Limit:\s*([0-9]+ ?MS))");
    if (!time) time = extract(text, R"(Time Limit:\s*([0-9]+ ?MS))");
    const auto memory = extract(text, R"(Memory Limit:\s*([0-9]+ ?K))");
    if (statement.title.empty() || !time || !memory) {
        fail("{}: this is not a problem page of POJ; for other sites use `judge new --listen`",
             origin);
    }
    statement.settings.time_limit = parse_duration(*time);
    statement.settings.memory_limit = parse_size(*memory);
    statement.several_answers = !html.all("//td[normalize-space() = 'Special Judge']").empty();

    std::optional<std::string> number = extract(html.first("//title"), "^([0-9]{1,9}) --");
    if (!number) number = poj_problem_number(origin);
    statement.id = number ? "poj" + *number : safe_name(statement.title);
    if (number) statement.url = fmt::format("{}/problem?id={}", base_url, *number);

    for (const std::string& part :
         html.all("//p[@class='pst'] | //p[@class='pst']/following-sibling::*[1]"))
        statement.text += std::string(trim(part)) + "\n\n";
    const Strings inputs = samples_under(html, "Sample Input");
    const Strings answers = samples_under(html, "Sample Output");
    for (std::size_t i = 0; i < std::min(inputs.size(), answers.size()); ++i) {
        statement.samples.push_back({inputs[i], answers[i]});
    }
    return statement;
}

std::optional<std::vector<PojRun>> read_poj_status(std::string_view page) {
    constexpr std::size_t kColumns = 9;
    const Html html(page);
    const Strings cells =
        html.all(fmt::format("//tr[@align='center'][count(td) = {}]/td", kColumns));
    std::vector<PojRun> runs;
    for (std::size_t row = 0; row < cells.size(); row += kColumns) {
        const auto cell = [&](std::size_t column) {
            return std::string(trim(cells[row + column]));
        };
        if (const auto id = to_number<std::uint64_t>(cell(0))) {
            runs.push_back({*id, cell(1), cell(2), cell(3), cell(4), cell(5), cell(7)});
        }
    }
    if (runs.empty() && !contains(page, "Run ID") && !contains(page, "Status List")) return {};
    return runs;
}

Statement download_from_poj(const std::string& url, const Site& poj) {
    const auto host = extract(url, R"(^(https?://[^?#]+)/problem\?)");
    const auto number = poj_problem_number(url);
    if (!host || !number) {
        fail(
            "{}: only pages of POJ and HUSTOJ can be read; copy this one and run `judge new NAME "
            "--paste`, or use `judge new --listen`",
            url);
    }
    // POJ's own address is replaced by base_url, which may name a mirror.
    const std::string base_url = poj.serves(url) ? poj.submitting.base_url : *host;
    const HttpReply page =
        HttpSession(base_url, poj.submitting.timeout).get("/problem", {{"id", *number}});
    if (page.status != 200)
        fail("{}: HTTP status {}; save the page from a browser and name that file", url,
             page.status);
    return read_poj_problem(page.body, url, *host);
}

const BackEnd kPojBackEnd{complete_for_poj, send_to_poj};

}  // namespace judge::inline commands
