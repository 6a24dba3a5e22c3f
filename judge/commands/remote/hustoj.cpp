#include "commands/remote/site_client.h"

#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline commands {
namespace {

// HUSTOJ does not escape the & in samples, so only its own two entities may be undone.
std::string with_samples_escaped(const std::string& page) {
    return Regex(R"((?s)id=['"]s(in|out)put['"].*?(</pre>|\z))", Regex::kBytes)
        .replace(page, [](const Strings& sample) {
            return replace_matches(sample[0], "&(?![lg]t;)", "&amp;");
        });
}

// The problem's letter in a contest, or else its number.
std::string label_of(const NamedValues& query) {
    if (!query.contains("cid")) return value_in(query, "id");
    const int place = to_number<int>(value_in(query, "pid")).value_or(0);
    return place < 26 ? std::string(1, static_cast<char>('A' + place)) : std::to_string(place + 1);
}

bool shows_problem(const Html& html) {
    return to_number<double>(html.first("//*[@fd='time_limit']")) > 0;
}

Statement read_hustoj_problem(const std::string& page, const std::string& url) {
    const Html html(with_samples_escaped(page));
    const std::string labels =
        replace_all(html.first("//*[@fd='time_limit']/ancestor::*[self::center or self::div][2]"),
                    "\u00a0", " ");
    std::string text;
    for (const std::string& part :
         html.all("//*[@id='description'] | //*[@id='description']/following::*[contains(@class, "
                  "'font-content') or contains(@class, 'panel-body "
                  "content')][not(.//*[@id='sinput' or @id='soutput'])]"))
        text += std::string(trim(part)) + "\n\n";
    Statement statement = read_pasted_statement(text);
    statement.url = url;
    statement.settings = {.time_limit = parse_duration(html.first("//*[@fd='time_limit']") + "s")};
    if (const auto memory = extract(labels, "([0-9]+) Mi?B"))
        statement.settings.memory_limit = parse_size(*memory + "M");
    const std::string heading = html.first(
        "(//center/h1 | //center/h3 | //h1[contains(@class, "
        "'header')])[1]/text()[normalize-space()]");
    const std::string folded = fold_compatible(heading.substr(0, heading.find('\n')));
    statement.title = trim(folded.substr(folded.find(':') + 1));
    statement.id = safe_name(label_of(hustoj_query(url)) + ' ' + statement.title);
    statement.several_answers = contains_any(lower(labels), {"special judge", "特判"});
    const Sample sample{join(html.all("//*[@id='sinput']"), ""),
                        join(html.all("//*[@id='soutput']"), "")};
    if (!trim(sample.input + sample.answer).empty())
        statement.samples.insert(statement.samples.begin(), sample);
    return statement;
}

std::vector<NamedValues> problems_of_contest(const Html& html) {
    std::vector<NamedValues> problems;
    for (const std::string& link : html.all("//table//a[contains(@href, 'problem.php?')]/@href")) {
        const NamedValues query = hustoj_query('/' + link);
        if (!query.empty() && !has(problems, query)) problems.push_back(query);
    }
    return problems;
}

// What an error page complains of.
std::string hustoj_complaint(std::string_view page) {
    const Html html(page);
    std::string text = html.first(
        "//*[contains(@class, 'negative') and contains(@class, 'message') or contains(@class, "
        "'jumbotron')]");
    if (text.empty()) text = html.first(contains(page, "<title") ? "//title" : "/*");
    return shorten(join(split_words(text), " "), 120);
}

bool has_captcha(const HttpReply& page) { return Html(page.body).has("//input[@name='vcode']"); }

bool asks_for_login(const HttpReply& page) {
    return page.status == 302
               ? contains(page.header("location"), "loginpage.php")
               : contains(page.body, "loginpage.php") && !contains(page.body, "logout.php");
}

struct Captcha : Error {
    Captcha()
        : Error(tr("the login asks for a captcha; copy the page in a browser, then run `judge "
                   "new NAME --paste`")) {}
};

// HUSTOJ answers nearly everything with status 200, in the site's own language, so each reply is
// told by its shape.
class HustojClient : public SiteClient {
public:
    HustojClient(const Site& site, const Prompter& prompter)
        : SiteClient(site, prompter, site.name, "JUDGE_") {}

    Statement import_problem(const NamedValues& query) {
        const std::string url = address_of("/problem.php", query);
        prompter_.progress(url);
        return read_hustoj_problem(get_logged_in("/problem.php", query, shows_problem).body, url);
    }

    std::vector<Statement> import_contest(const NamedValues& query) {
        const auto lists_problems = [](const Html& html) {
            return !problems_of_contest(html).empty();
        };
        const Html html(get_logged_in("/contest.php", query, lists_problems).body);
        const std::string title = html.first("(//h1 | //center//h3)[1]");
        return map_to(problems_of_contest(html), [&](const NamedValues& problem) {
            Statement statement = import_problem(problem);
            statement.contest = title.empty() ? "contest " + query.at("cid") : title;
            return statement;
        });
    }

private:
    [[noreturn]] void refuse(const HttpReply& page) const {
        if (page.status / 100 == 3)
            fail("{}: it sends us on to {}; if it has moved, correct base_url", site_.title,
                 page.header("location"));
        fail("{} says \"{}\" (HTTP {}); try the site in a browser", site_.title,
             hustoj_complaint(page.body), page.status);
    }

    HttpReply get_logged_in(const std::string& path, const NamedValues& query,
                            bool (*is_wanted)(const Html&)) {
        HttpReply page = get(path, query);
        if (!is_wanted(Html(page.body)) && asks_for_login(page)) {
            log_in();
            page = get(path, query);
        }
        if (!is_wanted(Html(page.body))) refuse(page);
        return page;
    }

    // A server that needs none ignores it.
    std::string csrf_token() {
        return Html(get("/csrf.php").body).first("//input[@name='csrf']/@value");
    }

    void log_in() {
        if (has_captcha(get("/loginpage.php"))) throw Captcha();
        const std::string password = ask_password();
        const HttpReply page = post(
            "/login.php", {{"user_id", user_}, {"password", password}, {"csrf", csrf_token()}});
        if (contains(page.body, "Verify Code Wrong")) throw Captcha();
        if (contains(page.body, "Password Wrong")) fail_to_log_in();
        if (page.status >= 400 || contains(page.body, "<title")) refuse(page);
        store_login();
    }

    void send_run(const SubmitForm& form) override {
        constexpr int kMostDrops = 3;
        const NamedValues problem = hustoj_query(form.problem_url);
        const auto is_form = [](const Html& html) {
            return html.has("//form[contains(@action, 'submit.php')]");
        };
        if (has_captcha(get_logged_in("/submitpage.php", problem, is_form))) throw Captcha();
        own_runs_ = {{"user_id", user_}};
        if (problem.contains("cid")) own_runs_["cid"] = problem.at("cid");
        for (int drops = 0; drops < kMostDrops; ++drops) {
            run_id_ = try_to_send(form, problem);
            if (run_id_) return;
            may_have_arrived_ = false;
            prompter_.tell(
                tr("{} dropped it, as it takes one run in 10 s. Waiting to send it again.",
                   site_.title));
            pause_for(site_.submitting.cooldown);
        }
        fail("{}: it dropped the run {} times, so nothing was received; try again later",
             site_.title, kMostDrops);
    }

    // The highest in the status table, or 0 if that is empty. None if there is no such table.
    std::optional<std::uint64_t> newest_run() {
        const Html html(get("/status.php", own_runs_).body);
        if (!html.has("//table[@id='result-tab']")) return std::nullopt;
        std::uint64_t newest = 0;
        for (const std::string& cell : html.all("//table[@id='result-tab']//tr/td[1]"))
            newest = std::max(newest, to_number<std::uint64_t>(trim(cell)).value_or(0));
        return newest;
    }

    // The run's number, or 0 if the server dropped it.
    std::uint64_t try_to_send(const SubmitForm& form, NamedValues fields) {
        const std::optional<std::uint64_t> before = newest_run();
        fields.insert({{"language", std::to_string(*form.language_id)},
                       {"source", form.source},
                       {"csrf", csrf_token()}});
        const HttpReply page = post_run("/submit.php?ajax", fields);
        const auto number = to_number<std::int64_t>(trim(page.body));
        if (page.status == 200 && number)
            return *number > 0 ? static_cast<std::uint64_t>(*number) : 0;
        // Older servers answer alike whether they kept it or not. Their status page is cached for
        // some seconds.
        const bool is_redirected =
            page.status == 302 && contains(page.header("location"), "status.php");
        for (const auto start = Clock::now(); is_redirected && before;) {
            pause_for(site_.submitting.poll_interval);
            const std::optional<std::uint64_t> now = newest_run();
            if (!now) break;
            if (now > before) return *now;
            if (since(start) > std::min<Duration>(4s, site_.submitting.cooldown)) return 0;
        }
        if (page.status != 200 && page.status != 403)
            fail("{}: HTTP status {}", site_.title, page.status);
        if (asks_for_login(page)) fail_as_expired();
        may_have_arrived_ = before && newest_run() != before;
        refuse(page);
    }

    std::optional<SiteReply> look_for_verdict() override {
        const std::string id = std::to_string(run_id_);
        const HttpReply page = get("/status-ajax.php", {{"solution_id", id}});
        if (page.status == 200 && !contains_any(page.body, {",", "<"}) && !trim(page.body).empty())
            return SiteReply{
                {tr("the site took it as run {}, and keeps its verdict hidden", run_id_)}};
        std::optional<SiteReply> reply = read_hustoj_result(page.body);
        if (reply && reply->kind == Verdict::kCE) reply->compiler_message = compiler_message(id);
        return reply;
    }

    // Each of the two places withholds some messages.
    std::string compiler_message(const std::string& id) {
        std::string text = Html(get("/ceinfo.php", {{"sid", id}}).body).first("//*[@id='errtxt']");
        if (!text.empty()) return text;
        const HttpReply page = get("/status-ajax.php", {{"solution_id", id}, {"tr", "1"}});
        return Html("<pre>" + page.body).first("//pre");
    }

    std::string address_of_runs() const override {
        NamedValues query = own_runs_;
        if (run_id_) query["top"] = std::to_string(run_id_);
        return address_of("/status.php", query);
    }

    NamedValues own_runs_;  // the query that lists them
};

SiteReply send_to_hustoj(const SubmitForm& form, const Prompter& prompter) try {
    return HustojClient(*form.site, prompter).submit(form);
} catch (const Captcha&) {
    prompter.tell(tr("{} asks for a captcha, so the browser takes over.", form.site->title));
    return kBrowserBackEnd.send(form, prompter);
}

void complete_for_hustoj(SubmitForm& form) {
    const std::string& base_url = form.site->submitting.base_url;
    const NamedValues query = hustoj_query(form.problem_url);
    if (base_url.empty())
        fail("[sites.{}] has no base_url; add the server's address", form.site->name);
    // To submit to problem 0 is a trial run.
    const bool names_a_problem =
        query.contains("id") ? to_number<int>(query.at("id")) > 0 : query.size() == 2;
    if (!form.problem_url.starts_with(base_url + '/') || !names_a_problem)
        fail(
            "the problem is not known on {0}; give an address like {1}/problem.php?id=1000 with "
            "--url",
            form.site->title, base_url);
    if (!form.language_id)
        fail("{} does not take {}; add its number to language_ids", form.site->title,
             form.language);
    form.submit_page = HttpSession(base_url, {}).address_of("/submitpage.php", query);
}

}  // namespace

NamedValues hustoj_query(const std::string& url) {
    NamedValues query;
    if (!first_match(url, R"(/(problem|contest|submitpage)\.php\?)")) return query;
    for (const char* key : {"id", "cid", "pid"}) {
        if (const auto value = extract(url, fmt::format("[?&]{}=([0-9]{{1,9}})", key)))
            query[key] = *value;
    }
    if (query.contains("cid")) query.erase("id");
    return query;
}

std::string hustoj_config_for(const std::string& url) {
    const std::string base_url = url.substr(0, url.rfind('/', url.find(".php?")));
    return tr("{} looks like HUSTOJ; to import from it and submit to it, add this to {}:", base_url,
              config_folder() / "config.toml") +
           fmt::format("\n[sites.school]\nsubmit_via = \"hustoj\"\nbase_url = {}\nuser = \"NAME\"",
                       toml_string(base_url));
}

std::optional<SiteReply> read_hustoj_result(const std::string& line) {
    constexpr int kFirstVerdict = 4;
    const auto fields = first_match(std::string(trim(line)),
                                    "^([0-9]{1,2}),([0-9]+)[^,]*,([0-9]+)[^,]*(,[^,]*,([0-9.]+))?");
    const int code = fields ? *to_number<int>(fields->at(1)) : 0;
    if (code == 12 || code == 13)
        return SiteReply{.steps = {tr("the site took it, but gives it no verdict")}};
    if (code == 14)
        return SiteReply{
            .steps = {tr("the site took it, and a person there will give the verdict")}};
    if (code < kFirstVerdict || code >= kFirstVerdict + std::ssize(kSiteVerdicts))
        return std::nullopt;
    const auto [kind, words] = kSiteVerdicts[code - kFirstVerdict];
    if (kind == Verdict::kCE) return SiteReply{.verdict = std::string(words), .kind = kind};
    return SiteReply{.verdict = std::string(words),
                     .kind = kind,
                     .score = to_number<double>(fields->at(5)),
                     .time = fields->at(3) + " ms",
                     .memory = fields->at(2) + " KB"};
}

const BackEnd kHustojBackEnd{complete_for_hustoj, send_to_hustoj};

std::vector<Statement> import_from_hustoj(const std::string& url, const Site& site,
                                          const Prompter& prompter) {
    const NamedValues query = hustoj_query(url);
    if (query.empty())
        fail("{}: this is no problem or contest; give an address like {}/problem.php?id=1000", url,
             site.submitting.base_url);
    HustojClient client(site, prompter);
    if (query.contains("id") || query.contains("pid")) return {client.import_problem(query)};
    return client.import_contest(query);
}

}  // namespace judge::inline commands
