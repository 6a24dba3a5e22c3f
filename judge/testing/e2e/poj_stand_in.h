// POJ on loopback, as its public clients describe it (see the sources in sites.toml).
#pragma once

#include "commands/remote/http.h"

namespace judge {

// The fields of a POST.
NamedValues form_in(const LocalRequest& request);

class PojStandIn {
public:
    enum class Mood {
        kNormal,
        kForgetsLogins,
        kRateLimited,
        kSilent,
        kUnderMaintenance,
        kNeverJudges,
        kDropsAConnection
    };

    struct Script {
        Mood mood = Mood::kNormal;  // what happens to a submission
        std::string result = "Accepted";
    };

    static constexpr const char* kUser = "alice";
    static constexpr const char* kPassword = "p&ss w=rd";

    explicit PojStandIn(Script script);

    std::string url() const;
    int logins() const;
    void forget_logins();

    // The fields of each POST to /submit.
    std::vector<NamedValues> submissions() const;

private:
    HttpReply answer(const LocalRequest& request);
    bool is_logged_in(const LocalRequest& request) const;
    HttpReply log_in(const LocalRequest& request);
    HttpReply submit(const LocalRequest& request);
    HttpReply status();

    const Script script_;
    mutable std::mutex mutex_;
    int logins_ = 0;
    int polls_ = -1;
    std::string valid_cookie_ = "none";
    std::vector<NamedValues> submissions_;
    std::unique_ptr<LocalServer> server_;
};

}  // namespace judge
