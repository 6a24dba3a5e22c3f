#include "commands/new/new.h"

#include <bit>
#include <nlohmann/json.hpp>
#include <thread>

#include "commands/remote/http.h"
#include "problem/tests/find_tests.h"
#include "system/interrupt.h"

namespace judge::inline commands {
namespace {

using Json = nlohmann::json;

constexpr int kPorts[] = {1327, 4244, 6174, 10042, 10043, 10045, 27121};
constexpr std::size_t kMostSamples = 1000;
constexpr int kDeepestJson = 16;

// For some sites the extension divides KiB by 1000 and rounds down, so 65536K arrives as 65.
Bytes undo_rounding(Bytes sent) {
    const std::uint64_t thousands = sent.count / mib(1).count;
    const std::uint64_t power = std::bit_ceil(thousands * 1000);
    return kib(thousands > 0 && power / 1000 == thousands ? power
                                                          : std::max(thousands, 1UL) * 1000);
}

// Turns what the extension sent into the limits for C and C++. Returns a note if that is a guess.
std::string restore_limits(const std::string& url, const Site& site, Settings& settings) {
    if (!site.serves(url) || !settings.memory_limit) return "";
    const bool is_old_hdu = site.name == "hdu" && contains(url, "showproblem.php");
    const bool is_nowcoder = site.name == "nowcoder" && contains(url, "/acm/");
    if (site.name == "poj" || is_old_hdu || contains(url, "/acmsguru/"))
        settings.memory_limit = undo_rounding(*settings.memory_limit);
    if (!settings.time_limit || !(is_old_hdu || is_nowcoder)) return "";
    // These pages give two sets of limits, and the extension takes Java's. On HDU, Java's memory is
    // the same as for C++ in some problems, and twice as much in others.
    *settings.time_limit /= 2;
    if (is_nowcoder) settings.memory_limit = *settings.memory_limit / 2;
    return tr(
        "the extension sent the limits for Java, so we took {} and {} for C++; compare them with "
        "the page",
        *settings.time_limit, *settings.memory_limit);
}

CompanionMessage to_message(const Json& problem, const Config& config) {
    Statement statement{.title = problem.at("name"),
                        .url = problem.value("url", ""),
                        .settings = companion_settings(problem),
                        .interactive = problem.value("interactive", Json()) == true};
    statement.id = safe_name(statement.title);
    const std::string note =
        restore_limits(statement.url, config.site_at(statement.url), statement.settings);
    if (!note.empty()) statement.notes.push_back(note);

    const Json& tests = problem.at("tests");
    if (tests.size() > kMostSamples) fail("{}: over {} samples", statement.id, kMostSamples);
    for (const Json& test : tests)
        statement.samples.push_back({test.at("input"), test.at("output")});
    const Json batch = problem.value("batch", Json::object());
    if (batch.value("size", 1U) > 1) statement.contest = problem.value("group", "");
    return {statement, batch.value("id", ""), batch.value("size", 1U)};
}

}  // namespace

CompanionMessage read_companion(std::string_view json, const Config& config) {
    const auto refuse_depth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > kDeepestJson)
            fail("not a problem from Competitive Companion: nested too deeply");
        return true;
    };
    try {
        return to_message(Json::parse(json, refuse_depth), config);
    } catch (const Json::exception&) {
        fail("not a problem from Competitive Companion, which sends JSON with a name and tests");
    }
}

void listen_for_companion(std::optional<int> port, bool once, const Settings& settings,
                          const Config& config, const CompanionEvents& events) {
    std::mutex reporting;
    std::map<std::string, std::size_t> received;
    std::atomic<bool> batch_complete = false;
    const auto receive = [&](const LocalRequest& request) {
        if (request.method != "POST") return R"({"empty":true})";  // cph-submit, polling
        const std::scoped_lock lock(reporting);
        try {
            CompanionMessage message = read_companion(request.body, config);
            message.statement.settings = settings.over(message.statement.settings);
            NewProblem problem = create_problem(message.statement, config);
            const std::size_t count = ++received[message.batch];
            problem.missing = message.batch_size - std::min(count, message.batch_size);
            events.created(problem);
            if (problem.missing)
                events.noted(
                    tr("Waiting for the rest: {} of {} have arrived.", count, message.batch_size));
            if (!problem.missing) batch_complete = true;
        } catch (const std::runtime_error& error) {
            events.refused(error.what());
            throw Error(error.what());
        }
        return "{}";
    };

    std::unique_ptr<LocalServer> server;
    for (const int candidate :
         port ? std::span<const int>(&*port, 1) : std::span<const int>(kPorts)) {
        if (!server) server = LocalServer::start(candidate, for_extensions(receive));
    }
    if (!server && port)
        fail("port {} is taken; choose another with --port, and add it in the extension's options",
             *port);
    if (!server)
        fail(
            "all of the extension's ports are taken; choose another with --port, and add it in the "
            "extension's options");
    {
        const std::scoped_lock lock(reporting);
        events.listening(server->port());
    }
    while ((!once || !batch_complete) && !is_interrupted()) std::this_thread::sleep_for(20ms);
}

}  // namespace judge::inline commands
