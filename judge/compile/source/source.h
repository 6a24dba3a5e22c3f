// A source as it is at this moment, with the user's other files that it names.
#pragma once

#include "compile/source/finding.h"
#include "problem/config/language.h"
#include "problem/config/site.h"

namespace judge::inline compile {

// What to build, and how.
struct BuildSpec {
    fs::path source;
    const Site* site = nullptr;
    std::optional<Language> language;  // none for an outside program
    Strings flags;                     // the user's
    std::optional<std::string> compiler;
    bool is_for_submitting = false;
    std::optional<Standard> standard;  // if it is already chosen
    Strings variant_flags;             // ours, such as the sanitizers'; C and C++ only
    bool link_statically = false;      // if this machine can

    // If given, this text is built in place of the source, and as on a site: with no other file.
    std::optional<std::string> alone;

    // What the site puts beside each submission, such as a grader and its header. Sources in the
    // solution's language are linked with it; the rest may be included or imported.
    Paths included;

    BuildSpec with(Strings variant) const {
        BuildSpec spec = *this;
        spec.variant_flags = std::move(variant);
        return spec;
    }

    // Those of the config, the problem and the command line.
    Strings own_flags() const;

    // Where the user's headers or modules are looked for, besides the source's folder.
    Paths library_folders() const;

    // Whether the site has this header or module too, in a library or among `included`.
    bool is_on_site(const fs::path& file) const;
};

// A header or a module.
struct LocalFile {
    fs::path path;
    std::string name;  // below the folder where it was found
    Place named_at;    // the line of the source that leads to it
};

// A file that a source may ask for: by #include, __has_include, import or a class name.
struct FileReference {
    std::string name;  // a relative path
    int line = 0;
};

// It may name too many, but never too few. `own_name` is the path by which this text was asked for,
// if it was.
std::vector<FileReference> references_in(const std::string& text, const fs::path& own_name,
                                         const Language& language);

struct Source {
    explicit Source(const BuildSpec& spec);

    std::string text;         // UTF-8 with LF
    bool needs_copy = false;  // since our compiler cannot read its bytes as they are

    // All that it may use, whatever the conditions around an include or an import.
    std::vector<LocalFile> local_files;

    // Differs if any of these does, or if another file appears under a name that they use.
    std::string fingerprint;
};

// Python's line that names the encoding would be wrong once the text is UTF-8.
std::string read_source(const fs::path& path, const Language& language);

// For those in which the change to UTF-8 changes a string. In C and C++, a string is its bytes.
Strings reencoding_notes(const Paths& files, const Language& language);

// dialect.cpp: where a compiler on Windows reads a source otherwise than our GCC can be made to.

// The same program for our GCC, on the same lines.
std::string translate_dialect(const std::string& text, const BuildSpec& spec);

// What Visual C++ refuses and GCC cannot notice.
Findings find_visual_cpp_errors(const fs::path& source, const std::string& text);

// java.cpp: what javac and java need to be told of a source.
struct JavaOutline {
    std::string public_type;  // javac wants the file named after it; empty if there is none
    std::string main_class;   // with its package, as java takes it; empty if there is no class
    Strings types;            // all that it declares
};

JavaOutline read_java(std::string_view text);

// expand.cpp: puts the user's headers or modules into a source, so that one file is enough.

// An #include that was left alone: a system header, or one that is missing.
struct ForeignInclude {
    std::string header;
    Place place;
};

struct Expansion {
    std::string text;
    Paths headers;  // those that were put in
    std::vector<ForeignInclude> foreign;
};

// A header with a guard or #pragma once goes in once. One without goes in each time, as it would
// for a compiler, so a cycle of those is an Error. Conditions are not evaluated: a header first met
// under an #if goes in again later, under its guard. __has_include of a local header becomes 1.
Expansion expand_includes(const fs::path& source, const Paths& include_folders);

// One Python source that carries its local modules as texts, and imports them from there.
Expansion bundle_modules(const BuildSpec& spec);

}  // namespace judge::inline compile
