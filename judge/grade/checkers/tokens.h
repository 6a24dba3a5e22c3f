// Reads a file of any size as tokens, in constant memory.
#pragma once

#include "system/file.h"

namespace judge::inline grade {

struct Position {
    std::uint64_t line = 1;
    std::uint64_t column = 1;  // in bytes
};

struct Word {
    std::string_view text;  // valid until the next read; empty at the end of the file
    Position position;
    bool continues = false;  // a very long token comes in pieces; this is not its last

    // The white space before it.
    std::uint64_t newlines = 0;
    std::uint64_t indent_hash = 0;  // of what follows the last newline
    std::uint64_t gap_hash = 0;     // of all of it, with LF line ends and a final newline
};

// The bytes that are white space, one bit for each.
struct Blanks {
    std::uint64_t bits = 0;

    constexpr Blanks(std::string_view bytes = " \t\n\v\f\r") {
        for (const char c : bytes) bits |= std::uint64_t{1} << c;
    }
    bool operator()(char c) const {
        return static_cast<unsigned char>(c) <= ' ' && (bits >> c & 1);
    }
};

class WordReader {
public:
    static constexpr std::size_t kLongestPiece = 4096;

    explicit WordReader(const File& file, Blanks blanks = {}) : file_(file), is_blank_(blanks) {}

    Word next();

    // In one piece, up to a mebibyte, as a number needs to be.
    Word next_whole();

    // Reads both to their ends, if they differ only in `spare` blanks around tokens, and unless
    // none is spare, in blanks at the very end. With `keeps_indent`, spare blanks must end a line.
    // It counts no lines and looks at no token, so it is several times as fast as next(). A very
    // long gap makes it false.
    bool agrees_with(WordReader& other, Blanks spare, bool keeps_indent);

private:
    // More than kLongestPiece, unless the file ends sooner.
    std::string_view ahead() {
        if (unread_.size() <= kLongestPiece && !at_last_chunk_) refill();
        return unread_;
    }
    void refill();
    bool is_at_end();  // but for blanks

    const File& file_;
    Blanks is_blank_;
    std::vector<char> buffer_ = std::vector<char>(1 << 16);
    std::string whole_;
    std::string_view unread_;
    std::uint64_t offset_ = 0;
    bool at_last_chunk_ = false;
    Position position_;
};

}  // namespace judge::inline grade
