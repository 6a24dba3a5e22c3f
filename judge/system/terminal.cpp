#include "system/attended.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "system/interrupt.h"

namespace judge::inline system {

bool is_terminal(int stream) { return isatty(stream); }

std::size_t terminal_columns() {
    winsize window{};
    ioctl(kStandardError, TIOCGWINSZ, &window);
    return window.ws_col > 8 ? window.ws_col : 80U;
}

std::error_code write_to(int stream, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(stream, bytes.data(), bytes.size());
        if (count < 0) return {errno, std::generic_category()};
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
}

std::string read_standard_input(std::size_t most) {
    std::string bytes(most, '\0');
    const ssize_t count =
        wait_readable(kStandardInput) ? read(kStandardInput, bytes.data(), most) : 0;
    bytes.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return bytes;
}

std::shared_ptr<void> hide_typing() {
    termios saved{};
    if (tcgetattr(kStandardInput, &saved) != 0) return nullptr;
    termios hidden = saved;
    hidden.c_lflag = (hidden.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    tcsetattr(kStandardInput, TCSANOW, &hidden);
    return {nullptr, [saved](void* /*nothing*/) { tcsetattr(kStandardInput, TCSANOW, &saved); }};
}

}  // namespace judge::inline system
