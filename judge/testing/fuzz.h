// Include this in a *_fuzz.cpp and define fuzz(). An Error is a fine answer to bad input; a crash,
// any other exception or a broken require() is a finding.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "base/message.h"

namespace judge {

void fuzz(std::string_view input);

inline void require(bool property) {
    if (!property) std::abort();
}

}  // namespace judge

// NOLINTNEXTLINE(misc-definitions-in-headers): each target includes this once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    judge::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const judge::Error&) {
    return 0;
}
