// What the judge tells a person. Each message is one whole sentence or phrase with placeholders,
// and passes through tr(), plural() or fail(), so that it can be translated. No decision may
// depend on a message's text.
#pragma once

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <functional>
#include <map>
#include <stdexcept>
#include <system_error>

#include "base/units.h"

namespace judge {

namespace fs = std::filesystem;

// Paths, times and sizes may fill a placeholder as they are.
template <typename T>
const T& as_text(const T& value) {
    return value;  // NOLINT(bugprone-return-const-ref-from-parameter): used within the same call
}
inline std::string as_text(const fs::path& path) { return path; }
inline std::string as_text(Duration time) { return to_string(time); }
inline std::string as_text(Bytes size) { return to_string(size); }

template <typename... Args>
using Message = fmt::format_string<decltype(as_text(std::declval<const Args&>()))...>;

// base/zh.po, compiled in. glibc's gettext would need a Chinese locale to be installed.
extern const std::string_view kChinese;
using Catalogue = std::map<std::string, std::string, std::less<>>;
Catalogue read_catalogue(std::string_view po);

// Chooses the language over the locale, for the judge's other programs too.
constexpr const char* kLanguageVariable = "JUDGE_LANG";

// For a message in a table: msg() marks it for the catalogue, and translate() is called where it is
// used.
constexpr const char* msg(const char* message) { return message; }
std::string translate(std::string_view message);

std::string format_translated(fmt::string_view message, fmt::format_args arguments);

template <typename... Args>
std::string tr(Message<Args...> message, const Args&... args) {
    return [&](const auto&... texts) {
        return format_translated(message, fmt::make_format_args(texts...));
    }(as_text(args)...);
}

// The count fills the first placeholder.
template <typename... Args>
std::string plural(std::size_t count, Message<std::size_t, Args...> one,
                   Message<std::size_t, Args...> many, const Args&... args) {
    return tr(count == 1 ? one : many, count, args...);
}

// Is told what is being done just now, from any thread.
using Progress = std::function<void(const std::string&)>;

inline void no_progress(const std::string& /*activity*/) {}

// The judge's own failures. A solution's failure is a value; an Error means that the judge cannot
// go on. Its text names the place, the cause and the way out.
struct Error : std::runtime_error {
    using runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(Message<Args...> message, const Args&... args) {
    throw Error(tr(message, args...));
}

inline std::string errno_text(int code = errno) { return std::generic_category().message(code); }

}  // namespace judge
