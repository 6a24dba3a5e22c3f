#include "system/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "system/attended.h"

namespace judge::inline system {
namespace {

[[noreturn]] void fail_to_read(const fs::path& path) {
    fail("{}: cannot read: {}; check the path and its permissions", shown(path), errno_text());
}

[[noreturn]] void fail_to_write(const fs::path& path, int code = errno) {
    if (code == ENOSPC || code == EDQUOT)
        fail("{}: the disk is full; free some space", shown(path));
    fail("{}: cannot write: {}; check the path and its permissions", shown(path), errno_text(code));
}

fs::path temporary_folder() {
    const std::string folder = environment_variable("TMPDIR");
    return full_path(folder.empty() ? "/tmp" : folder);
}

// Writes a whole file beside its destination, for `publish` to give it its name. Returns the error
// of that, or 0.
int write_beside(const fs::path& destination, std::string_view bytes, fs::perms permissions,
                 int (*publish)(const char* from, const char* to)) {
    static std::atomic<int> serial;
    const fs::path folder = full_path(destination).parent_path();
    make_folder(folder);
    const fs::path draft = folder / fmt::format(".judge-{}-{}", getpid(), serial++);
    const std::unique_ptr<const char, int (*)(const char*)> remover(draft.c_str(), unlink);
    File::create(draft, permissions).write(bytes);
    return publish(draft.c_str(), destination.c_str()) == 0 ? 0 : errno;
}

int rename_if_free(const char* from, const char* to) {
    const int result = renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
    // NFS and WSL's Windows drives lack that flag.
    return result != 0 && errno == EINVAL ? link(from, to) : result;
}

}  // namespace

File::File(fs::path path, int flags, fs::perms permissions)
    : path_(std::move(path)),
      fd_(::open(path_.c_str(), flags | O_CLOEXEC, static_cast<mode_t>(permissions))) {
    if (!fd_) (flags & O_ACCMODE) == O_RDONLY ? fail_to_read(path_) : fail_to_write(path_);
}

File File::open(const fs::path& path) {
    depend_on(path);
    File file(path, O_RDONLY | O_NONBLOCK, {});
    struct stat status{};
    fstat(file.fd(), &status);
    if (!S_ISREG(status.st_mode)) fail("{}: this is not a plain file; name one", shown(path));
    return file;
}

File File::open_device(const fs::path& path) { return {path, O_WRONLY, {}}; }

File File::create(const fs::path& path, fs::perms permissions) {
    unlink(path.c_str());  // ext4 would flush a truncated file to disk when it is closed
    return {path, O_RDWR | O_CREAT | O_EXCL, permissions};
}

Bytes File::size() const {
    struct stat status{};
    if (fstat(fd(), &status) != 0) fail_to_read(path_);
    return {static_cast<std::uint64_t>(status.st_size)};
}

std::string_view File::read_at(std::uint64_t offset, std::span<char> buffer) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const ssize_t count = pread(fd(), &buffer[filled], buffer.size() - filled,
                                    static_cast<off_t>(offset + filled));
        if (count < 0) fail_to_read(path_);
        if (count == 0) break;
        filled += static_cast<std::size_t>(count);
    }
    return {buffer.data(), filled};
}

std::string File::head(Bytes most) const {
    std::string bytes(std::min(size(), most).count, '\0');
    bytes.resize(read_at(0, bytes).size());
    return bytes;
}

void File::write(std::string_view bytes) const {
    if (const std::error_code error = write_to(fd(), bytes)) fail_to_write(path_, error.value());
}

ScratchDir::ScratchDir() : ScratchDir(temporary_folder()) {}

ScratchDir::ScratchDir(const fs::path& parent) {
    std::string name = parent / fmt::format("judge-{}-XXXXXX", getpid());
    if (!mkdtemp(name.data())) fail_to_write(parent);
    path_ = name;
}

ScratchDir::~ScratchDir() {
    std::error_code ignored;
    if (!kept_) fs::remove_all(path_, ignored);
}

bool ScratchDir::holds(const fs::path& path) {
    return contains(path.native(), fmt::format("/judge-{}-", getpid()));
}

bool is_present(const fs::path& path) {
    depend_on(path);
    return access(path.c_str(), F_OK) == 0;
}

bool is_file(const fs::path& path) {
    std::error_code unfit;
    return is_present(path) && fs::is_regular_file(path, unfit);
}

bool is_folder(const fs::path& path) {
    std::error_code unfit;
    return is_present(path) && fs::is_directory(path, unfit);
}

bool is_readable(const fs::path& path) { return access(path.c_str(), R_OK) == 0; }
bool is_writable(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }
bool is_executable(const fs::path& path) { return access(path.c_str(), X_OK) == 0; }

std::optional<fs::path> find_file(const fs::path& folder, const Strings& names) {
    for (const std::string& name : names) {
        if (is_file(folder / name)) return folder / name;
    }
    return std::nullopt;
}

std::string stamp_of(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return "missing";
    return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

std::chrono::system_clock::time_point time_of_change(const fs::path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return std::chrono::system_clock::from_time_t(status.st_ctim.tv_sec) +
           std::chrono::nanoseconds(status.st_ctim.tv_nsec);
}

Fd take_lock(const fs::path& path, Lock kind) {
    Fd lock(open(path.c_str(), O_CLOEXEC | (fs::is_directory(path) ? O_RDONLY : O_RDWR | O_CREAT),
                 0666));
    if (flock(lock.get(), kind == Lock::kShared ? LOCK_SH : LOCK_EX | LOCK_NB) != 0) lock.close();
    return lock;
}

std::string read_file(const fs::path& path, Bytes most) {
    const File file = File::open(path);
    const Bytes size = file.size();
    if (size > most) {
        fail("{}: {} is over the limit of {} for this kind of file; is it the right one?",
             shown(path), size, most);
    }
    return file.head(size);
}

void replace_file(const fs::path& path, std::string_view bytes, fs::perms permissions) {
    // Renaming over /dev/stdout or a link would replace the name, not what it stands for.
    if (fs::is_other(path)) return File::open_device(path).write(bytes);
    if (const int error = write_beside(fs::weakly_canonical(path), bytes, permissions, rename))
        fail_to_write(path, error);
}

bool create_file(const fs::path& path, std::string_view bytes) {
    const int error = write_beside(path, bytes, fs::perms{0666}, rename_if_free);
    if (error && error != EEXIST) fail_to_write(path, error);
    return !error;
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) fail_to_write(path, error.value());
}

Paths list_folder(const fs::path& folder) {
    depend_on(folder);
    Strings names;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        std::string name = entry.path().filename();
        if (!name.starts_with('.')) names.push_back(std::move(name));
    }
    std::ranges::sort(names, natural_less);
    return map_to(names, [&](const std::string& name) { return folder / name; });
}

void require_free_space(const fs::path& folder) {
    struct statvfs disk{};
    if (statvfs(folder.c_str(), &disk) != 0 || disk.f_blocks == 0) return;
    if (Bytes{disk.f_bavail * disk.f_frsize} < kib(128)) fail_to_write(folder, ENOSPC);
}

fs::path full_path(const fs::path& path) {
    const fs::path full = (fs::current_path() / path).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

std::string shown(const fs::path& path) {
    if (path.is_relative()) return path;
    const std::string relative = path.lexically_relative(fs::current_path());
    return relative.starts_with("../../") || relative == "../.." ? path.native() : relative;
}

std::string shown_list(const Paths& paths) {
    const std::size_t count = std::min(paths.size(), kMostListed + 1);
    return join_some(map_to(std::span(paths).first(count), shown));
}

std::string environment_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value ? value : "";
}

void set_environment_variable(const std::string& name, const std::string& value) {
    setenv(name.c_str(), value.c_str(), 1);
}

Paths folders_in_variable(const std::string& name) {
    const Strings folders = split_lines(replace_all(environment_variable(name), ":", "\n"));
    return {folders.begin(), folders.end()};
}

}  // namespace judge::inline system
