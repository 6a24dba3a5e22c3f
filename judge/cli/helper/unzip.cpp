#include <archive.h>
#include <archive_entry.h>

#include "cli/helper/jobs.h"
#include "problem/tests/find_tests.h"

namespace judge::inline cli {
namespace {

constexpr Bytes kLargestUnpacked = gib(4);
// Real tests can shrink a thousandfold, but not those of this size.
constexpr Bytes kLargestAtAnyRatio = mib(256);
constexpr std::uint64_t kHighestRatio = 200;
constexpr std::size_t kLongestName = 1024;

class ZipReader {
public:
    explicit ZipReader(const fs::path& zip) : file_(File::open(zip)) {
        archive_read_support_format_zip_seekable(archive_.get());
        if (archive_read_open_fd(archive_.get(), file_.fd(), 1 << 16) != ARCHIVE_OK) damaged();
    }

    // Moves to the next plain file, if there is one.
    bool next() {
        for (;;) {
            const int status = archive_read_next_header(archive_.get(), &entry_);
            if (status == ARCHIVE_EOF) return false;
            if (status < ARCHIVE_WARN || !archive_entry_pathname(entry_)) damaged();
            if (++count_ > kMostTestFiles) refuse(tr("it has over {} entries", kMostTestFiles));
            name_ = replace_all(decode_text(archive_entry_pathname(entry_)), "\\", "/");
            check_entry();
            if (archive_entry_filetype(entry_) == AE_IFREG && !name_.ends_with('/')) return true;
        }
    }

    const std::string& name() const { return name_; }
    Bytes size() const { return {static_cast<std::uint64_t>(archive_entry_size(entry_))}; }

    void copy_to(const File& file) {
        std::array<char, 1 << 16> buffer;
        for (Bytes copied;;) {
            const la_ssize_t count =
                archive_read_data(archive_.get(), buffer.data(), buffer.size());
            if (count < 0) damaged();
            if (count == 0) return;
            copied.count += static_cast<std::uint64_t>(count);
            if (copied > size()) refuse(tr("it understates the size of {}", name_));
            file.write({buffer.data(), static_cast<std::size_t>(count)});
        }
    }

    [[noreturn]] void refuse(std::string_view why) const {
        fail("{}: refused: {}; if you trust it, unpack it and name the folder", shown(file_.path()),
             why);
    }

private:
    void check_entry() const {
        const auto type = archive_entry_filetype(entry_);
        if (name_.size() > kLongestName) refuse(tr("it has an overlong name in it"));
        if (name_.starts_with('/') || contains('/' + name_ + '/', "/../") ||
            name_.find(":/") == 1) {
            refuse(tr("it reaches outside its folder with {}", name_));
        }
        if (type != AE_IFREG && type != AE_IFDIR) refuse(tr("it holds a link, {}", name_));
        if (archive_entry_is_encrypted(entry_)) refuse(tr("it needs a password"));
    }

    [[noreturn]] void damaged() const {
        const char* cause = archive_error_string(archive_.get());
        fail("{}: not a readable zip file ({}); download it again", shown(file_.path()),
             cause ? trim(cause) : "damaged");
    }

    File file_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
    std::string name_;
    std::size_t count_ = 0;
};

void check_whole(const fs::path& zip) {
    const Bytes most =
        std::clamp(Bytes{fs::file_size(zip)} * kHighestRatio, kLargestAtAnyRatio, kLargestUnpacked);
    Bytes total;
    for (ZipReader reader(zip); reader.next();) {
        total = total + std::min(reader.size(), kLargestSize);
        if (total > most) reader.refuse(tr("it would unpack to over {}", most));
    }
}

}  // namespace

void unzip(const fs::path& zip, const fs::path& folder) {
    check_whole(zip);
    for (ZipReader reader(zip); reader.next();) {
        const fs::path path = folder / reader.name();
        std::error_code bad_name;
        if (fs::exists(path, bad_name))
            reader.refuse(tr("it holds two files named {}", reader.name()));
        fs::create_directories(path.parent_path(), bad_name);
        if (bad_name) reader.refuse(tr("it cannot be unpacked ({})", bad_name.message()));
        reader.copy_to(File::create(path));
    }
}

}  // namespace judge::inline cli
