#include "compile/source/source.h"
#include "system/file.h"
#include "testing/fuzz.h"

// The first half is the source, and the second a header named "h".
void judge::fuzz(std::string_view input) {
    static const ScratchDir folder;
    if (contains(input, "\"/") || contains(input, "</") || contains(input, ".."))
        return;  // stay inside
    const std::string source = "#include \"h\"\n" + std::string(input.substr(0, input.size() / 2));
    File::create(folder / "a").write(source);
    File::create(folder / "h").write(input.substr(input.size() / 2));
    require(!expand_includes(folder / "a", {folder.path()}).headers.empty());
}
