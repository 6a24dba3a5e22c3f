#include "grade/checkers/tokens.h"

#include <bit>
#include <cstring>

#include "system/interrupt.h"

namespace judge::inline grade {
namespace {

// How many they begin with, compared eight at a time.
std::size_t equal_bytes(std::string_view a, std::string_view b) {
    constexpr bool kIsLittle = std::endian::native == std::endian::little;
    const std::size_t size = std::min(a.size(), b.size());
    std::size_t same = 0;
    for (std::uint64_t x = 0, y = 0; same + sizeof x <= size; same += sizeof x) {
        std::memcpy(&x, &a[same], sizeof x);
        std::memcpy(&y, &b[same], sizeof y);
        if (x == y) continue;
        const int bits = kIsLittle ? std::countr_zero(x ^ y) : std::countl_zero(x ^ y);
        return same + static_cast<unsigned>(bits) / 8;
    }
    while (same < size && a[same] == b[same]) ++same;
    return same;
}

std::string_view without_leading(Blanks blanks, std::string_view text) {
    while (!text.empty() && blanks(text[0])) text.remove_prefix(1);
    return text;
}

}  // namespace

void WordReader::refill() {
    throw_if_interrupted();
    offset_ -= unread_.size();
    unread_ = file_.read_at(offset_, buffer_);
    offset_ += unread_.size();
    at_last_chunk_ = unread_.size() < buffer_.size();
}

Word WordReader::next() {
    Word word;
    const auto add_to = [](std::uint64_t& hash, char c) {
        hash = hash * 1'000'003 + static_cast<unsigned char>(c) + 1;
    };
    for (;; unread_.remove_prefix(1)) {
        if (ahead().empty() || !is_blank_(unread_[0])) break;
        if (unread_[0] != '\r') add_to(word.gap_hash, unread_[0]);
        if (unread_[0] == '\n') {
            ++word.newlines;
            word.indent_hash = 0;
            position_ = {position_.line + 1, 1};
        } else {
            add_to(word.indent_hash, unread_[0]);
            ++position_.column;
        }
    }
    if (unread_.empty() && position_.column > 1) add_to(word.gap_hash, '\n');
    const std::string_view room = unread_.substr(0, kLongestPiece);
    word.text = {room.begin(), std::ranges::find_if(room, is_blank_)};
    word.position = position_;
    unread_.remove_prefix(word.text.size());
    word.continues = !unread_.empty() && !is_blank_(unread_[0]);
    position_.column += word.text.size();
    return word;
}

Word WordReader::next_whole() {
    Word word = next();
    if (!word.continues) return word;
    for (whole_ = word.text; word.continues && whole_.size() < mib(1).count;) {
        const Word piece = next();
        whole_ += piece.text;
        word.continues = piece.continues;
    }
    word.text = whole_;
    return word;
}

bool WordReader::is_at_end() {
    while (!ahead().empty() && is_blank_(unread_[0])) unread_.remove_prefix(1);
    return unread_.empty();
}

bool WordReader::agrees_with(WordReader& other, Blanks spare, bool keeps_indent) {
    // Copies of the members can stay in registers.
    const Blanks is_blank = is_blank_;
    bool is_after_blank = true;
    for (bool has_moved = true; has_moved;) {
        std::string_view a = ahead();
        std::string_view b = other.ahead();
        for (;;) {
            const std::size_t same = equal_bytes(a, b);
            if (same) is_after_blank = is_blank(a[same - 1]);
            a.remove_prefix(same);
            b.remove_prefix(same);
            const std::string_view rest_of_a = without_leading(spare, a);
            const std::string_view rest_of_b = without_leading(spare, b);
            if (rest_of_a.empty() || rest_of_b.empty() || rest_of_a[0] != rest_of_b[0]) break;
            const bool is_gap = is_after_blank || (is_blank(a[0]) && is_blank(b[0]));
            if (keeps_indent ? rest_of_a[0] != '\n' : !is_gap) break;
            a = rest_of_a;
            b = rest_of_b;
        }
        has_moved = a.size() < unread_.size();
        unread_ = a;
        other.unread_ = b;
    }
    return spare.bits ? is_at_end() && other.is_at_end() : unread_.empty() && other.unread_.empty();
}

}  // namespace judge::inline grade
