#include "inputs/description.h"

namespace judge::inline inputs {

bool Description::fits(const std::string& input) const { return !validate_input(*format, input); }

Description describe_format(std::shared_ptr<const Format> format, const std::string& name,
                            const Strings& samples, std::optional<std::uint64_t> cap) {
    const auto read = [&](const std::string& text) { return read_input(*format, text).value(); };
    Description description{format, Generator(*format, cap, map_to(samples, read)), name};
    description.whole = format.get();
    description.samples = samples;
    for (const Subtask& subtask : format->subtasks) {
        const std::string own = tr("subtask {} of {}", description.subtasks.size() + 1, name);
        const auto fits = [&](const std::string& text) {
            return !validate_input(subtask.format, text);
        };
        subtask.require([&] {
            description.subtasks.push_back(
                describe_format({format, &subtask.format}, own, filter(samples, fits), cap));
        });
        description.subtasks.back().whole = format.get();
        description.subtasks.back().samples = samples;
    }
    return description;
}

}  // namespace judge::inline inputs
