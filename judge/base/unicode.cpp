#include "base/unicode.h"

#include <utf8proc.h>

#include <memory>

#include "base/message.h"

namespace judge {
namespace {

std::string spelled_out(int code) {
    switch (code) {
        case 0x00: return tr("<zero byte>");
        case 0x0D: return tr("<carriage return>");
        case 0x1B: return tr("<escape>");
        case 0xA0: return tr("<no-break space>");
        case 0xAD: return tr("<soft hyphen>");
        case 0x200B: return tr("<zero-width space>");
        case 0x3000: return tr("<full-width space>");
        case 0xFEFF: return tr("<byte order mark>");
        default: return fmt::format("<U+{:04X}>", code);
    }
}

bool is_invisible(int code) {
    if (code == ' ' || code == '\n' || code == '\t') return false;
    const auto category = utf8proc_category(code);  // spaces, separators, controls and formats
    return category == UTF8PROC_CATEGORY_CN ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF);
}

}  // namespace

bool Character::is_letter_or_digit() const {
    const auto category = utf8proc_category(code.value_or(0));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

Character first_character(std::string_view text) {
    int code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
    return size > 0 ? Character{code, static_cast<std::size_t>(size)} : Character{};
}

std::string visible(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [code, size] = first_character(text);
        if (!code) result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
        if (code) result += is_invisible(*code) ? spelled_out(*code) : text.substr(0, size);
        text.remove_prefix(size);
    }
    return result;
}

std::string shorten(std::string_view text, std::size_t size) {
    if (text.size() <= size) return std::string(text);
    for (int step = 0; step < 3 && size > 0 && is_continuation(text[size]); ++step) --size;
    return std::string(text.substr(0, size)) + "...";
}

std::string fold_compatible(const std::string& text) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
        utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    return folded ? reinterpret_cast<const char*>(folded.get()) : text;
}

std::string safe_name(std::string_view text) {
    constexpr std::size_t kLongestName = 80;
    std::string name;
    bool gap = false;
    while (!text.empty() && name.size() < kLongestName) {
        const Character character = first_character(text);
        if (text[0] == '_' || character.is_letter_or_digit()) {
            if (std::exchange(gap, false)) name += '-';
            name += text.substr(0, character.size);
        } else {
            gap = !name.empty();
        }
        text.remove_prefix(character.size);
    }
    return name.empty() ? "problem" : name;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const auto [code, size] = first_character(text);
        width += static_cast<std::size_t>(utf8proc_charwidth(code.value_or('?')));
        text.remove_prefix(size);
    }
    return width;
}

}  // namespace judge
