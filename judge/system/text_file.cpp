#include "system/file.h"

#include <array>

namespace judge::inline system {

CleanFile copy_clean(const fs::path& from, const fs::path& to, LineEnds line_ends) {
    const File source = File::open(from);
    const File copy = File::create(to);
    std::array<char, 1 << 16> buffer;
    const auto [mark, utf16] = signature_of(source.head(Bytes{4}));
    Strings repairs;
    if (utf16 || mark) repairs.emplace_back(utf16 ? "UTF-16" : "BOM");
    const bool unify = line_ends == LineEnds::kUnify;
    char last = '\n';
    for (std::uint64_t offset = mark, size = source.size().count; offset < size;) {
        const std::string_view chunk = source.read_at(offset, buffer);
        std::string_view left = utf16 ? chunk : "";
        std::string text = utf16 ? transcode(left, utf16) : std::string(chunk);
        if (text.empty()) fail("{}: broken text at byte {}; save it as UTF-8", shown(from), offset);
        offset += chunk.size() - left.size();
        const bool splits_crlf = std::exchange(last, text.back()) == '\r' && text[0] == '\n';
        if (unify && contains(text, "\r") && !has(repairs, "CRLF")) repairs.emplace_back("CRLF");
        copy.write(unify ? with_lf(std::move(text.erase(0, splits_crlf))) : std::move(text));
    }
    if (unify && last != '\n' && last != '\r') {
        copy.write("\n");
        repairs.emplace_back(msg("no final newline"));
    }
    return {File::open(to), std::move(repairs)};
}

File open_clean(const fs::path& path, const fs::path& spare, LineEnds line_ends) {
    File file = File::open(path);
    const auto [mark, utf16] = signature_of(file.head(Bytes{4}));
    if (!mark && !utf16 && line_ends == LineEnds::kKeep) return file;
    return copy_clean(path, spare, line_ends).file;
}

}  // namespace judge::inline system
