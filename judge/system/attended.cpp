#include "system/attended.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "system/interrupt.h"
#include "system/machine.h"
#include "system/runner.h"

namespace judge::inline system {
namespace {

// None if it is still running by then.
std::optional<int> exit_code_within(Duration timeout, pid_t pid) {
    int status = 0;
    for (const auto start = Clock::now(); waitpid(pid, &status, WNOHANG) == 0; pause_for(5ms)) {
        if (since(start) > timeout) return std::nullopt;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

[[noreturn]] void fail_to_start(const Strings& command, int error) {
    fail("{}: {}; install it, or correct its name", command[0], errno_text(error));
}

}  // namespace

int spawn_with(Strings command, const std::vector<int>& streams, pid_t& pid,
               const posix_spawnattr_t* attributes) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int fd = 0; const int stream : streams) {
        if (stream >= 0) posix_spawn_file_actions_adddup2(&files, stream, fd);
        ++fd;
    }
    // glibc has one action for this only since 2.34.
    for (const auto& entry : fs::directory_iterator("/proc/self/fd")) {
        const int fd = std::stoi(entry.path().filename());
        if (fd >= std::ssize(streams)) posix_spawn_file_actions_addclose(&files, fd);
    }
    const int error = posix_spawnp(&pid, command[0].c_str(), &files, attributes,
                                   as_argv(command).data(), child_environment().data());
    posix_spawn_file_actions_destroy(&files);
    return error;
}

bool launch(Strings command, int input) {
    const Fd null(open("/dev/null", O_RDWR | O_CLOEXEC));
    pid_t pid = -1;
    return spawn_with(std::move(command), {input < 0 ? null.get() : input, null.get(), null.get()},
                      pid) == 0 &&
           exit_code_within(2s, pid).value_or(0) == 0;
}

int run_attended(const Strings& command) {
    pid_t pid = -1;
    if (const int error = spawn_with(command, {-1, STDERR_FILENO, -1}, pid))
        fail_to_start(command, error);
    return exit_code_within(Duration::max(), pid).value();
}

void become(Strings command, const fs::path& directory, Bytes stack) {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min<rlim_t>(stack.count, limit.rlim_max);
    setrlimit(RLIMIT_STACK, &limit);
    fs::current_path(directory);
    execve(command[0].c_str(), as_argv(command).data(), child_environment().data());
    fail_to_start(command, errno);
}

void hand_over_to(const std::string& name, char** argv) {
    const fs::path program = install_prefix() / "libexec" / name;
    execv(program.c_str(), argv);
    fail("{}: {}; build or install the judge again", program, errno_text());
}

bool move_to_background() {
    constexpr int kLowestPriority = 19;
    setpriority(PRIO_PROCESS, 0, kLowestPriority);
    return daemon(1, 1) == 0;
}

Strings clipboard_programs() { return {"wl-copy", "xclip", "clip.exe"}; }

Strings browser_openers() { return {"wslview", "xdg-open"}; }

std::optional<std::string> copy_to_clipboard(std::string_view text) {
    const ScratchDir scratch;
    for (const std::string& program : clipboard_programs()) {
        // clip.exe reads anything but marked UTF-16 in the Windows code page.
        const bool needs_utf16 = program == "clip.exe" && !std::ranges::all_of(text, is_ascii);
        File::create(scratch / "text").write(needs_utf16 ? "\xFF\xFE" + to_utf16(text) : text);
        Strings command{program};
        if (program == "xclip") append(command, {"-selection", "clipboard"});
        if (launch(command, File::open(scratch / "text").fd())) return program;
    }
    const Fd terminal(open("/dev/tty", O_WRONLY | O_CLOEXEC));
    const std::string request = "\x1b]52;c;" + to_base64(text) + '\a';
    if (!terminal || write(terminal.get(), request.data(), request.size()) < 0) return std::nullopt;
    return tr("the terminal (OSC 52)");
}

std::string read_clipboard() {
    const std::vector<Strings> readers{
        {"wl-paste"},
        {"xclip", "-selection", "clipboard", "-o"},
        {"powershell.exe", "-NoProfile", "-Command",
         "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard"}};
    for (const Strings& command : readers) {
        if (!find_program({command[0]})) continue;
        const Capture run = capture({command, {.wall = 10s, .output = kLargestText}});
        if (!run.succeeded()) continue;
        const std::string pasted = decode_text(run.printed);
        if (trim(pasted).empty()) fail("the clipboard is empty; copy the text first");
        return with_final_newline(pasted);
    }
    fail(
        "no clipboard can be read; paste into the terminal with - instead, or: sudo apt install "
        "xclip");
}

bool open_in_browser(const std::string& url) {
    if (!url.starts_with("http://") && !url.starts_with("https://")) return false;
    Strings openers = browser_openers();
    if (const std::string chosen = environment_variable("BROWSER"); !chosen.empty())
        openers = {chosen};
    return std::ranges::any_of(
        openers, [&](const std::string& opener) { return launch({opener, url}, -1); });
}

}  // namespace judge::inline system
