// The jobs of libexec/judge-helper that need libarchive, libxml2 or yaml-cpp.
#pragma once

#include "system/file.h"

namespace judge::inline cli {

void unzip(const fs::path& zip, const fs::path& folder);

// YAML and XML files as one JSON list, with each value a string.
std::string manifests_as_json(const Strings& files);

// A saved web page as Markdown, with each formula once.
std::string page_as_markdown(const fs::path& file);

}  // namespace judge::inline cli
