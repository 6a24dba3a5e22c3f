#include "system/tree.h"

#include <dirent.h>
#include <fcntl.h>

#include <unistd.h>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "system/fd.h"

namespace judge::inline system {
namespace {

std::string proc_folder(pid_t pid) { return "/proc/" + std::to_string(pid); }

// Empty if the process has gone.
std::string read_proc(const std::string& path) {
    const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> buffer;
    for (ssize_t count = 0; (count = read(file.get(), buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return text;
}

std::vector<pid_t> numbers_in(const char* text) {
    std::vector<pid_t> numbers;
    for (char* end = nullptr; const long number = std::strtol(text, &end, 10); text = end) {
        numbers.push_back(static_cast<pid_t>(number));
    }
    return numbers;
}

std::vector<pid_t> numbered_entries(const std::string& folder) {
    std::string names;
    if (DIR* entries = opendir(folder.c_str())) {
        while (const dirent* entry = readdir(entries)) {
            if (std::isdigit(entry->d_name[0])) (names += entry->d_name) += ' ';
        }
        closedir(entries);
    }
    return numbers_in(names.c_str());
}

// A stat file, with its fields numbered as in proc(5).
struct Stat {
    enum Field {
        kParent = 4,
        kFlags = 9,
        kUser = 14,
        kSystem = 15,
        kChildUser = 16,
        kChildSystem = 17,
        kRss = 24
    };

    char state = 0;
    std::array<std::uint64_t, kRss + 1> fields{};

    explicit Stat(const std::string& folder) {
        std::string text = read_proc(folder + "/stat");  // "pid (name) S parent ..."
        const std::size_t name_end = text.rfind(')');
        if (name_end == std::string::npos) return;
        state = text[name_end + 2];
        char* rest = &text[name_end + 3];
        for (std::size_t i = kParent; i <= kRss; ++i) fields[i] = std::strtoull(rest, &rest, 10);
    }

    Duration cpu_time() const {
        const auto ticks =
            fields[kUser] + fields[kSystem] + fields[kChildUser] + fields[kChildSystem];
        return Duration(1s) * static_cast<long>(ticks) / sysconf(_SC_CLK_TCK);
    }

    bool has_called_exec() const { return !(fields[kFlags] & 0x40); }  // PF_FORKNOEXEC
};

// Not every kernel has a list for each thread. Without one, the first thread gets them all.
std::vector<pid_t> children_of(pid_t process, pid_t thread) {
    const auto list = [](pid_t pid, pid_t id) {
        return proc_folder(pid) + "/task/" + std::to_string(id) + "/children";
    };
    static const bool kHasLists{Fd(open(list(getpid(), getpid()).c_str(), O_RDONLY | O_CLOEXEC))};
    if (kHasLists) return numbers_in(read_proc(list(process, thread)).c_str());
    return thread == process ? search_children(process) : std::vector<pid_t>();
}

}  // namespace

void ProcessTree::add(pid_t process, bool has_own_memory) {
    const std::string threads = proc_folder(process) + "/task/";
    for (const pid_t id : numbered_entries(threads)) {
        const std::string folder = threads + std::to_string(id);
        const Stat thread(folder);
        is_busy |= process != root_ && thread.state == 'R';
        if (thread.fields[Stat::kRss] && std::exchange(has_own_memory, false)) {
            memories_.push_back(folder);
            resident_memory.count +=
                thread.fields[Stat::kRss] * static_cast<unsigned>(getpagesize());
        }
        for (const pid_t pid : children_of(process, id)) {
            const Stat child(proc_folder(pid));
            processes_.push_back(pid);
            cpu_time += child.cpu_time();
            // Between vfork and exec the parent is held, and the child lives in its memory.
            add(pid, thread.state != 'D' || child.has_called_exec());
        }
    }
}

void ProcessTree::signal_all(int signal) const {
    for (const pid_t process : processes_) kill(process, signal);
}

Bytes ProcessTree::proportional_memory() const {
    constexpr std::string_view kLabel = "\nPss:";
    Bytes total;
    for (const std::string& folder : memories_) {
        const std::string text = read_proc(folder + "/smaps_rollup");
        if (const std::size_t at = text.find(kLabel); at != std::string::npos) {
            total = total + kib(std::strtoull(&text[at + kLabel.size()], nullptr, 10));
        }
    }
    return total.count ? total : resident_memory;  // for kernels before 4.14
}

std::vector<pid_t> search_children(pid_t parent) {
    std::vector<pid_t> children = numbered_entries("/proc");
    std::erase_if(children, [&](pid_t pid) {
        return std::cmp_not_equal(Stat(proc_folder(pid)).fields[Stat::kParent], parent);
    });
    return children;
}

}  // namespace judge::inline system
