// HUSTOJ on loopback, as a running server behaved: in the bs3 theme, with CSRF on.
#pragma once

#include <set>

#include "commands/remote/http.h"

namespace judge {

class HustojStandIn {
public:
    struct Script {
        bool has_captcha = false;
        bool is_old = false;  // redirects alike whether it keeps a run or drops it
        bool never_judges = false;
        bool fails_on_submit = false;  // after it has kept the run
        int drops = 0;
    };

    static constexpr const char* kPassword = "p&ss w=rd";

    explicit HustojStandIn(Script script);

    std::string url() const { return fmt::format("http://127.0.0.1:{}", server_->port()); }
    std::size_t runs() const;

private:
    HttpReply answer(const LocalRequest& request);
    HttpReply post(const LocalRequest& request, bool is_logged_in);
    HttpReply result(std::size_t run);

    Script script_;
    mutable std::mutex mutex_;
    std::set<std::string> tokens_;
    std::size_t issued_ = 0;
    Strings sources_;
    int polls_ = 0;
    std::unique_ptr<LocalServer> server_;
};

}  // namespace judge
