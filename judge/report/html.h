#pragma once

#include "commands/compare/compare.h"

namespace judge::inline report {

extern const std::string_view kPageStyle;  // page.css

// One page without scripts or outside files, for light and dark screens.
std::string as_html(const Comparison& comparison);

}  // namespace judge::inline report
