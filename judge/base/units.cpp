#include "base/units.h"

#include <cmath>
#include <span>

#include "base/message.h"
#include "base/text.h"

namespace judge {
namespace {

struct Unit {
    std::string_view name;
    double scale;
};

constexpr Unit kTimeUnits[] = {{"ms", 1e3},      {"s", 1e6},  {"sec", 1e6},  {"second", 1e6},
                               {"seconds", 1e6}, {"m", 60e6}, {"min", 60e6}, {"h", 3600e6}};

constexpr Unit kSizeUnits[] = {{"b", 1},       {"k", 0x1p10},  {"kb", 0x1p10},  {"kib", 0x1p10},
                               {"m", 0x1p20},  {"mb", 0x1p20}, {"mib", 0x1p20}, {"g", 0x1p30},
                               {"gb", 0x1p30}, {"gib", 0x1p30}};

std::optional<std::int64_t> parse_quantity(std::string_view text, std::span<const Unit> units,
                                           double most) {
    text = trim(text);
    double number = 0;
    const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc()) return std::nullopt;
    const std::string name = lower(trim({rest, text.end()}));
    for (const Unit& unit : units) {
        const double value = number * unit.scale;
        if (unit.name == name && value >= 1 && value <= most) return std::llround(value);
    }
    return std::nullopt;
}

std::string with_unit(double value, std::string_view unit) {
    if (value >= 100) return fmt::format("{:.0f} {}", value, unit);
    return fmt::format("{:.3g} {}", value, unit);
}

}  // namespace

Duration parse_duration(std::string_view text) {
    const auto count = parse_quantity(text, kTimeUnits, kLongestDuration.count());
    if (!count) fail("\"{}\" is not a time above 0 and up to 24h; write it like 2s or 500ms", text);
    return Duration(*count);
}

Bytes parse_size(std::string_view text) {
    const auto count = parse_quantity(text, kSizeUnits, kLargestSize.count);
    if (!count) fail("\"{}\" is not a size above 0 and up to 1024G; write it like 64M or 1G", text);
    return {static_cast<std::uint64_t>(*count)};
}

std::string to_string(Duration time) {
    return time >= 1s ? with_unit(in_ms(time) / 1000, "s") : with_unit(in_ms(time), "ms");
}

std::string to_string(Bytes size) {
    const auto count = static_cast<double>(size.count);
    if (size >= gib(1)) return with_unit(count / 0x1p30, "GiB");
    if (size >= mib(1)) return with_unit(count / 0x1p20, "MiB");
    if (size >= kib(1)) return with_unit(count / 0x1p10, "KiB");
    return with_unit(count, "B");
}

}  // namespace judge
