#include "problem/config/settings.h"

namespace judge::inline problem {
namespace {

constexpr std::string_view kFolderFlags[] = {"-iquote", "-I", "-isystem", "-idirafter", "-L"};

fs::path anchored(const std::string& path, const fs::path& folder) {
    if (path.starts_with("~/")) return fs::path(environment_variable("HOME")) / path.substr(2);
    return full_path(folder / path);
}

}  // namespace

Strings anchor_flags(const Strings& flags, const fs::path& folder) {
    Strings words;
    for (std::string flag : flags) {
        for (const std::string_view start : kFolderFlags) {
            if (!flag.starts_with(start) || flag == start) continue;
            words.emplace_back(start);
            flag.erase(0, start.size());
            break;
        }
        const bool is_path = (!words.empty() && has(kFolderFlags, words.back())) ||
                             (!flag.starts_with('-') && is_file(anchored(flag, folder)));
        words.push_back(is_path ? anchored(flag, folder).native() : flag);
    }
    return words;
}

Strings read_flags(Table& table, const std::string& key) {
    return anchor_flags(table.list(key), table.folder());
}

Paths include_folders(const Strings& flags) {
    Paths folders;
    for (const std::string_view kind : kFolderFlags) {
        for (std::size_t i = 1; i < flags.size() && kind != "-L"; ++i) {
            if (flags[i - 1] == kind) folders.emplace_back(flags[i]);
        }
    }
    return folders;
}

Strings without_local_paths(const Strings& flags) {
    Strings rest;
    for (const std::string& flag : flags) {
        if (!flag.starts_with('/')) {
            rest.push_back(flag);
        } else if (!rest.empty() && (has(kFolderFlags, rest.back()) || rest.back() == "-include")) {
            rest.pop_back();
        }
    }
    return rest;
}

}  // namespace judge::inline problem
