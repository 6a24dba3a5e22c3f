#include "grade/judge_case.h"

#include "base/pattern.h"

namespace judge::inline grade {
namespace {

// The offset after so many more line ends, or the file's size.
std::uint64_t skip_lines(const File& file, std::uint64_t offset, std::uint64_t count) {
    std::vector<char> buffer(1 << 16);
    while (count > 0 && offset < file.size().count) {
        const std::string_view text = file.read_at(offset, buffer);
        std::size_t used = 0;
        for (; count > 0 && used < text.size(); ++used) count -= text[used] == '\n';
        offset += used;
    }
    return offset;
}

}  // namespace

Passage passage_of(const File& file, std::uint64_t line, std::uint64_t column, bool is_whole) {
    constexpr std::uint64_t kLines = 6;
    constexpr Bytes kWidth{100};
    if (is_whole) return {1, split_lines(file.head(mib(1))), file.size() > mib(1)};
    Passage passage{line <= kLines - 2 ? 1 : line - 2};
    std::uint64_t offset = skip_lines(file, 0, passage.first_line - 1);
    for (; passage.lines.size() < kLines && offset < file.size().count;
         offset = skip_lines(file, offset, 1)) {
        const bool starts_late = passage.first_line + passage.lines.size() == line && column > 24;
        std::array<char, kWidth.count> buffer{};
        const std::string_view text =
            file.read_at(offset + (starts_late ? column - 12 : 0), buffer);
        passage.lines.emplace_back(starts_late ? "..." : "")
            .append(text.substr(0, text.find_first_of("\r\n")));
    }
    passage.goes_on = offset < file.size().count;
    return passage;
}

void find_part(const File& input, const File& answer, std::uint64_t line, Excerpts& excerpts) {
    constexpr Bytes kLargest = mib(4);
    if (input.size() > kLargest || answer.size() > kLargest) return;
    const Strings answers = split_lines(answer.head(kLargest));
    const Strings inputs = split_lines(input.head(kLargest));
    const auto heading = [](const std::string& text) {
        return !text.empty() && is_letter(text[0])
                   ? first_match(
                         lower(text),
                         "^(test ?case|case|scenario|data ?set|test|game|set) *#? *([0-9]+)")
                   : std::nullopt;
    };
    std::optional<std::size_t> number;
    for (std::size_t row = std::min<std::size_t>(line, answers.size()), looks = 0;
         row > 0 && !number && looks < 1000; --row, ++looks) {
        if (const auto found = heading(answers[row - 1]))
            number = to_number<std::size_t>(found->back());
    }
    const std::size_t count =
        inputs.empty() ? 0 : to_number<std::size_t>(trim(inputs[0])).value_or(0);
    if (number) excerpts.part = tr("case {} in this file", *number);
    if (!number && count > 1 && answers.size() == count && line <= count && inputs.size() > count) {
        number = line;
        excerpts.part = tr("case {} of {}, if each has one line of output", line, count);
    }
    if (!number || *number < 1 || *number > count || count < 2 ||
        (inputs.size() - 1) % count != 0 || inputs.size() <= 7)
        return;
    // Only where all cases have the same few lines can one be cut out by counting.
    const std::size_t each = (inputs.size() - 1) / count;
    const auto width = [&](std::size_t row) { return split_words(inputs[row]).size(); };
    for (std::size_t row = 1; row < inputs.size(); row += std::max<std::size_t>(each, 1)) {
        if (each == 0 || each > 3 || width(row) != width(1)) return;
    }
    const auto first = inputs.begin() + static_cast<std::ptrdiff_t>(1 + (*number - 1) * each);
    excerpts.input =
        "...\n" + shorten(join({first, first + static_cast<std::ptrdiff_t>(each)}, "\n"), 600);
}

}  // namespace judge::inline grade
