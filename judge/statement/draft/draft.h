// The first draft of a description, with each guess marked.
#pragma once

#include "compile/compiler.h"
#include "statement/page.h"

namespace judge::inline statement {

// A solution whose reads may show the layout. It is built only if nothing else settles that.
struct SolutionToTrace {
    const BuildSpec& spec;
    const Compiler& compiler;
};

// The text of a description that reads every sample. The statement may be empty.
// None if there are no samples, or if no description that we can think of reads them.
std::optional<std::string> draft_format(std::vector<Sample> samples, std::string_view statement,
                                        std::optional<SolutionToTrace> solution = std::nullopt);

// How many of these lines make one input by the statement's layout. None if it does not say.
std::optional<std::size_t> lines_of_input(std::string_view statement, const Strings& lines);

}  // namespace judge::inline statement
