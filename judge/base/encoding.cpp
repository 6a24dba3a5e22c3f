#include "base/unicode.h"

#include <iconv.h>
#include <nettle/base64.h>

#include <memory>

namespace judge {

Signature signature_of(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return {3};
    if (bytes.starts_with("\xFF\xFE")) return {2, "UTF-16LE"};
    if (bytes.starts_with("\xFE\xFF")) return {2, "UTF-16BE"};
    if (bytes.size() < 4) return {};
    // Without a mark, two ASCII characters give UTF-16 away.
    if (bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return {0, "UTF-16LE"};
    if (!bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return {0, "UTF-16BE"};
    return {};
}

std::string transcode(std::string_view& bytes, const char* from, const char* to) {
    iconv_t opened = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string text(bytes.size() * 3, '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter.get(), &in, &in_left, &out, &out_left);
    bytes.remove_prefix(bytes.size() - in_left);
    text.resize(text.size() - out_left);
    return text;
}

std::string with_lf(std::string text) {
    return replace_all(replace_all(std::move(text), "\r\n", "\n"), "\r", "\n");
}

bool is_utf8(std::string_view bytes) {
    transcode(bytes, "UTF-8");
    return bytes.empty();
}

bool is_utf16(std::string_view bytes) { return signature_of(bytes).utf16 != nullptr; }

std::string to_utf16(std::string_view text) { return transcode(text, "UTF-8", "UTF-16LE"); }

std::string to_base64(std::string_view bytes) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data()));
    return text;
}

// The first encoding that fits is taken. Statistical detectors need more than the few Chinese
// words of a source: of 24 short sources in GBK, uchardet knew 6 and ICU 4.
std::string decode_text(std::string_view bytes) {
    const auto [mark, utf16] = signature_of(bytes);
    for (const char* encoding : {utf16 ? utf16 : "UTF-8", "GB18030", "ISO-8859-1"}) {
        std::string_view left = bytes.substr(mark);
        std::string text = transcode(left, encoding);
        if (left.empty()) return with_lf(std::move(text));
    }
    return std::string(bytes);
}

}  // namespace judge
