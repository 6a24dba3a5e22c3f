#include "commands/remote/http.h"

#include <microhttpd.h>

#include <thread>

#include "base/pattern.h"
#include "system/channel.h"

namespace judge::inline commands {

struct LocalServer::Callbacks {
    static MHD_Result add_field(void* fields, MHD_ValueKind /*kind*/, const char* name,
                                const char* value) {
        (*static_cast<NamedValues*>(fields))[lower(name)] = value ? value : "";
        return MHD_YES;
    }

    static HttpReply answer(LocalServer& server, const LocalRequest& request) try {
        const std::scoped_lock lock(server.mutex_);
        return server.handler_(request);
    } catch (const std::exception& error) {
        return {400, error.what()};
    }

    // Called for the head, for each piece of the body, and once more at its end.
    static MHD_Result receive(void* self, MHD_Connection* connection, const char* path,
                              const char* method, const char* /*version*/, const char* piece,
                              std::size_t* size, void** state) {
        auto& server = *static_cast<LocalServer*>(self);
        if (!*state) {
            ++server.open_requests_;
            *state = new LocalRequest{method, path};
            return MHD_YES;
        }
        auto& request = *static_cast<LocalRequest*>(*state);
        if (*size)
            return Bytes{request.body.append(piece, std::exchange(*size, 0)).size()} <= kLargestPage
                       ? MHD_YES
                       : MHD_NO;
        MHD_get_connection_values(connection, MHD_HEADER_KIND, add_field, &request.headers);
        MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_field, &request.query);
        HttpReply page = answer(server, request);
        const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
            MHD_create_response_from_buffer(page.body.size(), page.body.data(),
                                            MHD_RESPMEM_MUST_COPY),
            MHD_destroy_response);
        for (const auto& [name, value] : page.headers)
            MHD_add_response_header(response.get(), name.c_str(), value.c_str());
        return MHD_queue_response(connection, static_cast<unsigned>(page.status), response.get());
    }

    static void finish(void* self, MHD_Connection* /*connection*/, void** state,
                       MHD_RequestTerminationCode /*why*/) {
        const std::unique_ptr<LocalRequest> request(static_cast<LocalRequest*>(*state));
        if (request) --static_cast<LocalServer*>(self)->open_requests_;
    }

    static bool listen(LocalServer& server, const void* address, unsigned family_flag) {
        MHD_Daemon* daemon = MHD_start_daemon(
            MHD_USE_AUTO_INTERNAL_THREAD | family_flag, 0, nullptr, nullptr, receive, &server,
            MHD_OPTION_SOCK_ADDR, address, MHD_OPTION_NOTIFY_COMPLETED, finish, &server,
            MHD_OPTION_CONNECTION_TIMEOUT, 5U, MHD_OPTION_END);
        if (!daemon) return false;
        server.daemons_.emplace_back(daemon, MHD_stop_daemon);
        if (!server.port_)
            server.port_ = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
        return true;
    }
};

std::unique_ptr<LocalServer> LocalServer::start(int port, Handler handler) {
    auto server = std::make_unique<LocalServer>();
    server->handler_ = std::move(handler);
    server->port_ = port;
    if (!Callbacks::listen(*server, loopback_address(server->port_, false).get(), 0))
        return nullptr;
    // "localhost" may mean either address. A machine without IPv6 is fine; a rival on ::1 is not.
    if (!Callbacks::listen(*server, loopback_address(server->port_, true).get(), MHD_USE_IPv6) &&
        errno == EADDRINUSE)
        return nullptr;
    return server;
}

LocalServer::~LocalServer() {
    // The last reply may still be on its way out.
    for (int waits = 0; open_requests_ > 0 && waits < 100; ++waits)
        std::this_thread::sleep_for(10ms);
}

LocalServer::Handler for_extensions(std::function<std::string(const LocalRequest&)> answer) {
    return [answer = std::move(answer)](const LocalRequest& request) {
        // A page can reach loopback, but cannot hide its origin, fake the host name behind a
        // rebound DNS entry, or send JSON without a preflight, which is never granted.
        const std::string origin = request.header("origin");
        const bool from_extension =
            origin.empty() || origin == "null" || first_match(origin, "^[a-z-]+-extension://");
        const auto for_loopback =
            first_match(request.header("host"), R"(^(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?$)");
        const bool is_json = request.header("content-type").starts_with("application/json");
        if (!from_extension || !for_loopback || !(request.method == "GET" || is_json))
            return HttpReply{403};
        return HttpReply{200, answer(request), {{"content-type", "application/json"}}};
    };
}

}  // namespace judge::inline commands
