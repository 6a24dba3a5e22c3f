#include "commands/remote/http.h"

#include <curl/curl.h>

#include "base/pattern.h"
#include "system/interrupt.h"

namespace judge::inline commands {
namespace {

std::string encoded(const NamedValues& form) {
    Strings pairs;
    for (const auto& [name, value] : form) {
        const std::unique_ptr<char, void (*)(void*)> escaped(
            curl_easy_escape(nullptr, value.data(), static_cast<int>(value.size())), curl_free);
        pairs.push_back(name + '=' + escaped.get());
    }
    return join(pairs, "&");
}

// Taking less than is offered ends the transfer.
std::size_t take(char* data, std::size_t /*one*/, std::size_t size, std::string* text) {
    return Bytes{text->append(data, size).size()} <= kLargestPage ? size : 0;
}

int wants_to_stop(void* /*data*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                  curl_off_t /*unused*/, curl_off_t /*unused*/) {
    return is_interrupted();
}

}  // namespace

std::string HttpSession::address_of(const std::string& path, const NamedValues& query) const {
    return base_url_ + path + '?' + encoded(query);
}

HttpReply HttpSession::get(const std::string& path, const NamedValues& query) {
    return send(query.empty() ? path : path + '?' + encoded(query), std::nullopt);
}

HttpReply HttpSession::post(const std::string& path, const NamedValues& form) {
    return send(path, encoded(form));
}

HttpReply HttpSession::send(const std::string& path, const std::optional<std::string>& body,
                            const Strings& headers) {
    if (!first_match(base_url_, "^https?://"))
        fail("{}: not an http:// or https:// address; correct base_url", base_url_);
    // A new connection each time, since libcurl would send again if an old one turned out closed.
    const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
    const auto set = [&](CURLoption option, auto value) {
        curl_easy_setopt(curl.get(), option, value);
    };
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> lines(
        curl_slist_append(nullptr, "Expect:"), curl_slist_free_all);
    for (const std::string& line : headers) curl_slist_append(lines.get(), line.c_str());
    const std::string jar =
        join(map_to(cookies, [](auto& each) { return each.first + '=' + each.second; }), "; ");
    HttpReply page;
    std::string head;
    set(CURLOPT_URL, (base_url_ + path).c_str());
    set(CURLOPT_USERAGENT, "judge/" JUDGE_VERSION);
    set(CURLOPT_HTTPHEADER, lines.get());
    set(CURLOPT_COOKIE, jar.empty() ? nullptr : jar.c_str());
    if (body) set(CURLOPT_POSTFIELDS, body->c_str());
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(std::max(timeout_ / 1ms, 1L)));
    set(CURLOPT_CONNECTTIMEOUT, 10L);
    set(CURLOPT_NOSIGNAL, 1L);
    // The libcurl of the tarball does not know where this system keeps its certificates.
    const auto trusted = find_file("/etc", {"ssl/certs/ca-certificates.crt",
                                            "pki/tls/certs/ca-bundle.crt", "ssl/ca-bundle.pem"});
    for (const std::string& file :
         {trusted.value_or("").native(), environment_variable("SSL_CERT_FILE"),
          environment_variable("CURL_CA_BUNDLE"), ca_file_.native()}) {
        if (!file.empty()) set(CURLOPT_CAINFO, file.c_str());
    }
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, wants_to_stop);
    set(CURLOPT_WRITEFUNCTION, take);
    set(CURLOPT_WRITEDATA, &page.body);
    set(CURLOPT_HEADERDATA, &head);

    const CURLcode code = curl_easy_perform(curl.get());
    throw_if_interrupted();
    const std::string url = base_url_ + path.substr(0, path.find('?'));
    if (code == CURLE_WRITE_ERROR) fail("{}: the page is over {}", url, kLargestPage);
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        fail(
            "{}: its certificate is not trusted; if you trust it, name it as ca_file in the site's "
            "config",
            url);
    if (code == CURLE_OPERATION_TIMEDOUT)
        throw NetworkError(tr("{}: timed out; try again later", url), false);
    if (code != CURLE_OK) {
        const bool never_connected =
            has(std::array{CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_RESOLVE_PROXY,
                           CURLE_COULDNT_CONNECT, CURLE_SSL_CONNECT_ERROR},
                code);
        throw NetworkError(
            tr("{}: no answer ({}); check the network", url, curl_easy_strerror(code)),
            never_connected);
    }
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &page.status);
    for (const std::string& line : split_lines(head)) {
        const std::string name = lower(line.substr(0, line.find(':')));
        const std::string& value = page.headers[name] = trim(line.substr(line.find(':') + 1));
        const auto cookie = first_match(value, "^([^=; ]+)=([^;]*)");
        if (name == "set-cookie" && cookie) cookies[cookie->at(1)] = cookie->at(2);
    }
    return page;
}

}  // namespace judge::inline commands
