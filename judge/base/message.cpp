#include "base/message.h"

#include "base/pattern.h"

namespace judge {
namespace {

// By the variables alone, so that the locale need not be installed.
bool speaks_chinese() {
    for (const char* variable : {kLanguageVariable, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = std::getenv(variable); value && *value)
            return std::string_view(value).starts_with("zh");
    }
    return false;
}

}  // namespace

Catalogue read_catalogue(std::string_view po) {
    static const Regex kEscape(R"(\\(.))", Regex::kBytes);
    Catalogue catalogue;
    std::map<std::string, std::string> entry;
    std::string* field = nullptr;
    for (const std::string& line : split_lines(std::string(po) + "\n\n")) {
        if (line.empty() && !entry.empty()) {
            catalogue[entry["msgid"]] = entry["msgstr"] + entry["msgstr[0]"];
            if (entry.contains("msgid_plural"))
                catalogue[entry["msgid_plural"]] = entry["msgstr[0]"];
            entry.clear();
        }
        if (line.empty() || line.starts_with('#')) continue;
        if (!line.starts_with('"')) field = &entry[line.substr(0, line.find(' '))];
        const std::size_t start = line.find('"') + 1;
        const std::string quoted = line.substr(start, line.rfind('"') - start);
        if (field)
            *field += kEscape.replace(
                quoted, [](const Strings& each) { return each[1] == "n" ? "\n" : each[1]; });
    }
    catalogue.erase("");
    return catalogue;
}

std::string translate(std::string_view message) {
    static const Catalogue kCatalogue = speaks_chinese() ? read_catalogue(kChinese) : Catalogue();
    const auto found = kCatalogue.find(message);
    return found == kCatalogue.end() || found->second.empty() ? std::string(message)
                                                              : found->second;
}

std::string format_translated(fmt::string_view message, fmt::format_args arguments) {
    return fmt::vformat(translate({message.data(), message.size()}), arguments);
}

}  // namespace judge
