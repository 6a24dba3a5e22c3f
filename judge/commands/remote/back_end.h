// What is handed to a site, and what comes back. Each way of submitting is one BackEnd.
#pragma once

#include "problem/config/site.h"
#include "problem/tests/tests.h"

namespace judge::inline commands {

struct SubmitForm {
    const Site* site = nullptr;
    std::string problem;
    std::string problem_id;  // the last part of its address, or else its folder's name
    std::string problem_url;
    std::string submit_page;
    std::string language;
    std::optional<int> language_id;
    std::string file_name;
    std::string source;
    std::string via;
    std::string language_name;  // the site's, where the user must choose it
    std::string hint;           // of a better way to send it
};

struct SiteReply {
    Strings steps;  // what was done, where the verdict is not ours to fetch

    // From a site that we talk to ourselves, in its own words.
    std::uint64_t run_id = 0;
    std::string verdict;
    std::optional<Verdict> kind;
    bool is_rejection = false;
    std::optional<double> score;
    std::string time;
    std::string memory;
    std::string compiler_message;
};

// As HUSTOJ spells them, in the order of its codes. POJ's begin with the same words.
constexpr std::pair<Verdict, std::string_view> kSiteVerdicts[] = {
    {Verdict::kAC, "Accepted"},
    {Verdict::kPE, "Presentation Error"},
    {Verdict::kWA, "Wrong Answer"},
    {Verdict::kTLE, "Time Limit Exceeded"},
    {Verdict::kMLE, "Memory Limit Exceeded"},
    {Verdict::kOLE, "Output Limit Exceeded"},
    {Verdict::kRE, "Runtime Error"},
    {Verdict::kCE, "Compile Error"}};

// How a back end talks to the person at the keyboard.
struct Prompter {
    std::function<std::string(const std::string& question, bool secret)> ask;
    std::function<void(const std::string&)> tell;
    Progress progress;
};

// The source was sent or may have been, and no verdict came.
struct NoVerdict : Error {
    using Error::Error;
};

struct BackEnd {
    // Fills in the submit page, and refuses what cannot be sent. Contacts nobody.
    void (*complete)(SubmitForm& form);

    // Never sends twice, unless the site has said that it dropped the first.
    SiteReply (*send)(const SubmitForm& form, const Prompter& prompter);
};

extern const BackEnd kBrowserBackEnd, kCommandBackEnd, kHustojBackEnd, kPojBackEnd;

}  // namespace judge::inline commands
