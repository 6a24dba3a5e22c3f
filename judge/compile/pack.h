// `judge pack`: one file to paste, proven to compile alone and to be the code that was tested.
#pragma once

#include "compile/compiler.h"

namespace judge::inline compile {

struct Packed {
    std::string text;   // UTF-8 with LF, for a clipboard or a site
    std::string bytes;  // for a file: the source's own, if there was nothing to put in
    Paths headers;
    std::optional<std::string> compiler_errors;
    Strings warnings;
    fs::path source;
    Standard standard;

    void require_apart_from(const fs::path& output) const;
};

// The source with its local headers or modules put in.
Expansion put_together(const BuildSpec& spec);

// A missing header is an Error, and so is a result that would mean something else.
Packed pack_source(const BuildSpec& spec, bool strip_comments, const Compiler& compiler);

// And without empty lines. A language unlike C and Java keeps them.
std::string without_comments(const std::string& text, const Language& language);

// If the text is too long for the site.
std::optional<Finding> find_excess_size(const std::string& text, const BuildSpec& spec);

}  // namespace judge::inline compile
