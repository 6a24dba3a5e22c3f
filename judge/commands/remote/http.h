// HTTP and its pages. A client sends each request once, and follows no redirect.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "system/file.h"

namespace judge::inline commands {

constexpr Bytes kLargestPage = mib(16);

using NamedValues = std::map<std::string, std::string>;

struct HttpReply {
    long status = 200;
    std::string body;
    NamedValues headers;  // names in lower case

    std::string header(const std::string& name) const { return value_in(headers, name); }
};

// No reply came.
struct NetworkError : Error {
    NetworkError(const std::string& what, bool before_sending)
        : Error(what), is_before_sending(before_sending) {}

    bool is_before_sending;
};

class HttpSession {
public:
    // `ca_file` replaces the system's certificates.
    HttpSession(std::string base_url, Duration timeout, fs::path ca_file = {})
        : base_url_(std::move(base_url)), timeout_(timeout), ca_file_(std::move(ca_file)) {}

    std::string address_of(const std::string& path, const NamedValues& query) const;

    HttpReply get(const std::string& path, const NamedValues& query = {});
    HttpReply post(const std::string& path, const NamedValues& form);

    // A POST if there is a body. Each header is a whole line.
    HttpReply send(const std::string& path, const std::optional<std::string>& body,
                   const Strings& headers = {});

    NamedValues cookies;

private:
    std::string base_url_;
    Duration timeout_;
    fs::path ca_file_;
};

// html.cpp: a web page, however broken, to be asked by XPath.
class Html {
public:
    explicit Html(std::string_view bytes);

    // The text of each matching element, with <br> as a newline.
    Strings all(const std::string& xpath) const;

    // Of the first, trimmed; empty if there is none.
    std::string first(const std::string& xpath) const;

    bool has(const std::string& xpath) const { return !all(xpath).empty(); }

private:
    std::shared_ptr<void> document_;
};

// local_server.cpp: an HTTP server on loopback only.
struct LocalRequest {
    std::string method;
    std::string path;
    NamedValues query;
    NamedValues headers;  // names in lower case
    std::string body;

    std::string header(const std::string& name) const { return value_in(headers, name); }
};

class LocalServer {
public:
    // It is called on the server's threads, but never twice at once. An Error becomes status 400.
    using Handler = std::function<HttpReply(const LocalRequest&)>;

    // Null if the port is taken; 0 is any free one. Serves until it is destroyed.
    static std::unique_ptr<LocalServer> start(int port, Handler handler);
    ~LocalServer();

    int port() const { return port_; }

private:
    struct Callbacks;

    Handler handler_;
    int port_ = 0;
    std::mutex mutex_;
    std::atomic<int> open_requests_ = 0;
    std::vector<std::shared_ptr<void>> daemons_;
};

// Answers browser extensions with the JSON that `answer` returns, and refuses ordinary web pages.
LocalServer::Handler for_extensions(std::function<std::string(const LocalRequest&)> answer);

}  // namespace judge::inline commands
