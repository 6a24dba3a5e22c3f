// Files and folders, with errors that name them.
#pragma once

#include <span>

#include "base/message.h"
#include "base/unicode.h"
#include "system/fd.h"

namespace judge::inline system {

using Paths = std::vector<fs::path>;

// An open file. Reads name their offset, so they never disturb a program that shares the file.
class File {
public:
    static File open(const fs::path& path);  // refuses a pipe or a device, which could block
    static File open_device(const fs::path& path);

    // For our own files: whatever had the name is gone.
    static File create(const fs::path& path, fs::perms permissions = fs::perms{0666});

    const fs::path& path() const { return path_; }
    int fd() const { return fd_.get(); }
    Bytes size() const;

    // Fills the buffer unless the file ends first, and returns the part that was filled.
    std::string_view read_at(std::uint64_t offset, std::span<char> buffer) const;
    std::string head(Bytes most) const;

    void write(std::string_view bytes) const;

private:
    File(fs::path path, int flags, fs::perms permissions);

    fs::path path_;
    Fd fd_;
};

// A new folder, removed with all that is in it unless it is kept.
class ScratchDir {
public:
    ScratchDir();
    explicit ScratchDir(const fs::path& parent);
    ScratchDir(const ScratchDir&) = delete;
    ScratchDir& operator=(const ScratchDir&) = delete;
    ~ScratchDir();

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }
    void keep() { kept_ = true; }

    // Whether the path lies in one that this process made.
    static bool holds(const fs::path& path);

private:
    fs::path path_;
    bool kept_ = false;
};

// Does the work, and again after each change in what it depends on. A change cancels running work.
[[noreturn]] void watch_files(const std::function<void()>& work);

// From any thread, before the path is looked at. All that reads a file or a folder in this header
// calls it by itself.
void depend_on(const fs::path& path);

// Whether anything has this name, and whether a plain file or a folder has. These never fail.
bool is_present(const fs::path& path);
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

bool is_readable(const fs::path& path);
bool is_writable(const fs::path& path);
bool is_executable(const fs::path& path);

// The first of these names that is a file in the folder.
std::optional<fs::path> find_file(const fs::path& folder, const Strings& names);

// Differs after any write to the file. Unlike its time of modification, nobody can set it back.
std::string stamp_of(const fs::path& path);

// When it was last written or renamed. Likewise.
std::chrono::system_clock::time_point time_of_change(const fs::path& path);

// Holds the lock on a file or folder while it is open, here or in a child. A shared lock is waited
// for; for an exclusive one that is taken, the result is closed.
enum class Lock { kShared, kExclusive };
Fd take_lock(const fs::path& path, Lock kind);

// Refuses a file that is larger than `most`.
std::string read_file(const fs::path& path, Bytes most);

// Readers see the old file or the whole new one, never a part.
void replace_file(const fs::path& path, std::string_view bytes,
                  fs::perms permissions = fs::perms{0666});

// Likewise, but leaves an existing file alone and returns false.
bool create_file(const fs::path& path, std::string_view bytes);

void make_folder(const fs::path& path);

// In natural order, without hidden entries. Empty if there is no such folder.
Paths list_folder(const fs::path& folder);

// A program that cannot write looks wrong or crashes; this tells the true cause.
void require_free_space(const fs::path& folder);

// Absolute, without "..", "." or a final slash.
fs::path full_path(const fs::path& path);

// As the user would type it: relative if it lies near the working directory.
std::string shown(const fs::path& path);

// Some of them, for a message.
std::string shown_list(const Paths& paths);

// Empty if it is not set.
std::string environment_variable(const std::string& name);

// Before any thread starts.
void set_environment_variable(const std::string& name, const std::string& value);

// The folders in a variable like PATH.
Paths folders_in_variable(const std::string& name);

// text_file.cpp: files as people save them, read as UTF-8 with LF line ends.
constexpr Bytes kLargestText = mib(16);

inline std::string read_text(const fs::path& path) {
    return decode_text(read_file(path, kLargestText));
}

enum class LineEnds { kKeep, kUnify };

struct CleanFile {
    File file;
    Strings repairs;  // what was converted, such as "CRLF"
};

// A copy of test data of any size, without a BOM, and as UTF-8 if it was UTF-16. Other bytes beyond
// ASCII are left alone, since a solution may count them.
CleanFile copy_clean(const fs::path& from, const fs::path& to, LineEnds line_ends);

// For the judge's own reading: the file itself where a copy would be the same.
File open_clean(const fs::path& path, const fs::path& spare, LineEnds line_ends);

}  // namespace judge::inline system
