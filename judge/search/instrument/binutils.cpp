#include "search/instrument/profile.h"

#include "system/machine.h"

namespace judge::inline search {

Strings run_binutil(const Strings& command, std::string_view input) {
    if (!find_program({command[0]})) return {};
    const Job job{.command = command, .limits = kToolLimits, .environment = {"LC_ALL=C"}};
    return split_lines(capture(job, input).printed);
}

std::optional<Place> own_place(std::string_view text) {
    text = text.substr(0, text.rfind(" (discriminator"));
    const std::size_t colon = text.rfind(':');
    if (!text.starts_with('/') || colon == std::string_view::npos) return std::nullopt;
    const int line = to_number<int>(text.substr(colon + 1)).value_or(0);
    const fs::path file = fs::path(text.substr(0, colon)).lexically_normal();
    if (line == 0 || is_system_header(file) || !is_file(file)) return std::nullopt;
    return Place{file, line};
}

std::map<std::uint64_t, Place> own_places(const fs::path& binary,
                                          const std::vector<std::uint64_t>& addresses) {
    std::string questions;
    for (const std::uint64_t address : addresses) questions += fmt::format("{:x}\n", address);
    std::map<std::uint64_t, Place> places;
    std::uint64_t address = 0;
    // Each address is printed, then its place, then those of the calls that were inlined.
    for (const std::string& line : run_binutil({"addr2line", "-aie", binary}, questions)) {
        if (line.starts_with("0x")) address = leading_hex(line.substr(2));
        if (const std::optional<Place> place = own_place(line)) places.emplace(address, *place);
    }
    return places;
}

std::uint64_t leading_hex(std::string_view text) {
    std::uint64_t number = 0;
    std::from_chars(text.begin(), text.end(), number, 16);
    return number;
}

}  // namespace judge::inline search
