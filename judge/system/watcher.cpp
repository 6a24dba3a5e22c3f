// Waits for a change in any file that the judge has looked at. It polls by name, which also sees
// editors that save by rename and Windows editors under WSL, where inotify is silent.
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline system {
namespace {

std::atomic<bool> is_watching = false;

// How each path was just before it was first read, so that no save is missed. It need not exist.
std::map<fs::path, std::string> stamps;
std::mutex stamps_mutex;

// For a folder, what counts is the names in it.
std::string state_of(const fs::path& path) {
    std::error_code no_folder;
    Strings names;
    for (const auto& entry : fs::directory_iterator(path, no_folder)) {
        const std::string name = entry.path().filename();
        const bool is_editors = name.starts_with('.') || name.ends_with('~');
        if (!is_editors && !name.ends_with(".xml")) names.push_back(name);  // or our own report
    }
    std::ranges::sort(names);
    return no_folder ? stamp_of(path) : join(names, "/");
}

// Returns whether anything has changed.
bool refresh_stamps() {
    const std::scoped_lock lock(stamps_mutex);
    bool changed = false;
    for (auto& [path, stamp] : stamps) {
        const std::string before = std::exchange(stamp, state_of(path));
        changed |= stamp != before;
    }
    return changed;
}

// Thousands of tests are polled less often, so that watching stays cheap.
Duration poll_interval() {
    const std::scoped_lock lock(stamps_mutex);
    return 30ms + 50us * static_cast<int>(stamps.size());
}

}  // namespace

void depend_on(const fs::path& path) {
    if (!is_watching) return;
    static const std::string kCache = cache_folder().native() + '/';
    const fs::path full = full_path(path);
    if (ScratchDir::holds(full) || full.native().starts_with(kCache)) return;
    const std::scoped_lock lock(stamps_mutex);
    if (!stamps.contains(full)) stamps[full] = state_of(full);
}

void watch_files(const std::function<void()>& work) {
    is_watching = true;
    while (true) {
        bool has_changed = false;
        try {
            const std::jthread lookout([&](const std::stop_token& is_over) {
                std::mutex mutex;
                std::unique_lock lock(mutex);
                std::condition_variable_any alarm;
                const auto must_end = [&] { return is_over.stop_requested(); };
                while (!has_changed && !alarm.wait_for(lock, is_over, poll_interval(), must_end))
                    has_changed = refresh_stamps();
                if (has_changed) cancel_waits(true);
            });
            work();
        } catch (const Cancelled&) {
            has_changed = true;
        }
        cancel_waits(false);
        while (!has_changed && !refresh_stamps()) pause_for(poll_interval());
        do pause_for(20ms);  // until the files have come to rest
        while (refresh_stamps());
    }
}

}  // namespace judge::inline system
