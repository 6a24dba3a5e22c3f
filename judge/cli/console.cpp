#include "cli/command.h"

#include <cstdio>

#include "system/attended.h"
#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline cli {
namespace {

bool can_draw_on(int stream) {
    return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

bool takes_colour(int stream) {
    return can_draw_on(stream) && environment_variable("NO_COLOR").empty();
}

}  // namespace

Console::Console() : has_progress_line_(can_draw_on(kStandardError)) {}

void Console::put(int fd, std::string_view data) {
    const std::scoped_lock lock(mutex_);
    clear_progress();
    const std::error_code error = write_to(fd, data);
    if (!error || fd == kStandardError) return;
    if (error == std::errc::broken_pipe) throw Interrupted();
    fail("cannot write to standard output: {}", error.message());
}

void Console::print(const Text& text) {
    if (form_ == OutputForm::kText && !output_reserved_)
        write(text.render(takes_colour(kStandardOutput)));
    if (form_ == OutputForm::kEvents) write_json("text", as_json("text", text.render(false)));
}

void Console::write_json(std::string_view kind, const std::string& json) {
    write(form_ == OutputForm::kEvents ? as_event(kind, json) : json);
}

void Console::emit(const Findings& findings) {
    for (const Finding& finding : findings) emit("finding", finding);
}

void Console::write(std::string_view data) { put(kStandardOutput, data); }

void Console::aside(const Text& text) {
    put(kStandardError, text.render(takes_colour(kStandardError)));
}

void Console::complain(std::string_view error) {
    // What follows the first line is quoted from elsewhere, and keeps its shape.
    const std::size_t end = std::min(error.find('\n'), error.size());
    const std::string label = tr("error: ");
    std::string first = label + std::string(error.substr(0, end));
    if (has_progress_line_) first = wrap(first, terminal_columns());
    aside(Text(label, Style::kBad)
              .add(first.substr(std::min(label.size(), first.size())))
              .line(error.substr(end)));
}

void Console::give_up(std::string_view error) {
    complain(error);
    if (form_ != OutputForm::kText) write_json("error", as_json("error", std::string(error)));
}

std::string Console::ask(const std::string& question, bool secret) {
    const std::shared_ptr<void> hidden = secret ? hide_typing() : nullptr;
    if (form_ == OutputForm::kEvents) write_json("question", question_as_json(question, secret));
    return read_line(Text(question));
}

std::string Console::read_line(const Text& prompt) {
    aside(prompt);
    std::string answer;
    for (std::string next; !(next = read_standard_input(1)).empty() && next != "\n";)
        answer += next;
    if (!is_terminal(kStandardInput)) aside(Text("\n"));
    return replace_all(answer, "\r", "");
}

std::string Console::read_all(const std::string& prompt) {
    if (is_terminal(kStandardInput)) aside(Text().line(prompt, Style::kDim));
    std::string text;
    for (std::string next; !(next = read_standard_input(4096)).empty();) {
        if (text.append(next).size() > kLargestText.count)
            fail("standard input is over {}; name a file instead", kLargestText);
    }
    return text;
}

Progress Console::progress() {
    if (!has_progress_line_ && form_ != OutputForm::kEvents) return no_progress;
    return [this](const std::string& activity) { show_progress(activity); };
}

Context Console::context() {
    if (form_ != OutputForm::kEvents) return Context(progress());
    return Context(progress(),
                   [this](const JudgedCase& judged) { emit("case", with_lasting_files(judged)); });
}

void Console::show_progress(const std::string& activity) {
    const std::scoped_lock lock(mutex_);
    const auto without_numbers = [](std::string text) {
        std::erase_if(text, is_digit);
        return text;
    };
    if (since(shown_at_) < 80ms && without_numbers(activity) == without_numbers(activity_)) return;
    if (form_ == OutputForm::kEvents) {
        write_json("progress", as_json("text", activity));
    } else {
        aside(Text(shorten(visible(replace_all(activity, "\n", " ")), terminal_columns() - 4),
                   Style::kDim));
    }
    activity_ = activity;
    shown_at_ = Clock::now();
}

void Console::clear_progress() {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(activity_, "").empty() && form_ != OutputForm::kEvents)
        std::fputs("\r\x1b[K", stderr);
}

void Console::clear_screen() {
    if (form_ == OutputForm::kText && !output_reserved_ && can_draw_on(kStandardOutput))
        write("\x1b[H\x1b[2J");
}

}  // namespace judge::inline cli
