// Ctrl-C, SIGTERM and the like, as an exception from whatever is waiting. Unwinding cleans up.
#pragma once

#include <poll.h>

#include <vector>

#include "base/units.h"

namespace judge::inline system {

struct Interrupted : std::exception {};
struct Cancelled : std::exception {};

// Call once, before any thread starts.
void catch_interrupts();

bool is_interrupted();
void throw_if_interrupted();

// While this is on, every wait in every thread ends in Cancelled.
void cancel_waits(bool is_on);

// Ends the judge by the signal that interrupted it, as its parent expects.
[[noreturn]] void die_of_interrupt();

// poll(), which fills in `revents`.
void wait_for_events(std::vector<pollfd>& events, Duration timeout);

bool wait_readable(int fd, Duration timeout = kLongestDuration * 2);

inline void pause_for(Duration time) { wait_readable(-1, time); }

}  // namespace judge::inline system
