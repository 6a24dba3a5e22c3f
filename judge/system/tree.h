// All the processes below one, as /proc shows them just now. The supervisor uses this too, so it
// needs nothing but the C library.
#pragma once

#include <sys/types.h>

#include <vector>

#include "base/units.h"

namespace judge::inline system {

struct ProcessTree {
    // The root itself is no part of it.
    explicit ProcessTree(pid_t root) : root_(root) { add(root, false); }

    bool is_busy = false;   // some thread is running, or waiting only for a core
    Duration cpu_time{};    // with that of the children which they have waited for
    Bytes resident_memory;  // counts a page for each process that shares it

    // Counts each page once, but takes a walk over the page tables.
    Bytes proportional_memory() const;

    std::size_t size() const { return memories_.size(); }

    void signal_all(int signal) const;

private:
    void add(pid_t process, bool has_own_memory);

    pid_t root_;
    std::vector<pid_t> processes_;
    std::vector<std::string> memories_;  // for each, the folder of a thread that still has it
};

// The children of a process, by a search through all of /proc, which every kernel allows.
std::vector<pid_t> search_children(pid_t parent);

}  // namespace judge::inline system
