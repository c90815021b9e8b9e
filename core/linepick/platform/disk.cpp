#include <linepick/platform/disk.hpp>

#include <algorithm>
#include <array>
#include <random>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <linepick/model/error.hpp>
#include <linepick/platform/huge_pages.hpp>

#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace linepick {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view doing) {
  throw Error(fmt::format("cannot {}: {}", doing, std::generic_category().message(errno)));
}

// Follows symbolic links to the file that is to be replaced. Unlike `fs::canonical`, it also
// follows a link to a file that does not exist yet.
fs::path writable_target(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; fs::is_symlink(path, ignored); ++hops) {
    // Linux gives up after the same number of links.
    if (hops == 40) throw Error("cannot write: its symbolic links go round in a circle");
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  if (fs::exists(path, ignored)) {
    if (!fs::is_regular_file(path, ignored)) throw Error("cannot write: it is not a plain file");
    if (access(path.c_str(), W_OK) != 0) fail("write");
  }
  return fs::absolute(path, ignored);
}

constexpr std::string_view temporary_prefix = ".linepick-";
constexpr std::string_view temporary_suffix = ".tmp";

bool is_a_temporary_name(std::string_view name) {
  return name.starts_with(temporary_prefix) && name.ends_with(temporary_suffix) &&
         name.find_first_not_of("0123456789abcdef", temporary_prefix.size()) ==
             name.size() - temporary_suffix.size();
}

// A writer locks its temporary file, and the system releases the lock when the writer dies. So a
// temporary file that can be locked was left by a writer that died.
void remove_stale_temporaries(const fs::path& folder) {
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
       entry.increment(failure)) {
    if (!is_a_temporary_name(entry->path().filename().native())) continue;
    const FileDescriptor temporary(
        open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (temporary.number() >= 0 && flock(temporary.number(), LOCK_EX | LOCK_NB) == 0)
      unlink(entry->path().c_str());
  }
}

#ifdef __linux__
// Only a failure to copy the access control list is an error. In a file that has one, the group's
// permission bits are the list's mask, so copying the bits alone could give the group more rights.
void copy_extended_attributes(const fs::path& from, int to) {
  const std::string access_list = "system.posix_acl_access";
  constexpr std::size_t longest = 65'536;  // the system's limit, for all names and for one value
  fremovexattr(to, access_list.c_str());   // the list inherited from the folder
  std::string names(longest, '\0');
  std::string value(longest, '\0');
  names.resize(static_cast<std::size_t>(
      std::max<ssize_t>(listxattr(from.c_str(), names.data(), names.size()), 0)));
  for (std::size_t start = 0; start < names.size(); start = names.find('\0', start) + 1) {
    const std::string name = &names[start];
    const ssize_t size = getxattr(from.c_str(), name.c_str(), value.data(), value.size());
    const bool copied = size >= 0 && fsetxattr(to, name.c_str(), value.data(),
                                               static_cast<std::size_t>(size), 0) == 0;
    if (!copied && name == access_list) fail("keep its access list");
  }
}
#else
void copy_extended_attributes(const fs::path& /*from*/, int /*to*/) {}
#endif

std::string read_all(int file, std::uint64_t limit) {
  struct stat status{};
  if (file < 0 || fstat(file, &status) != 0) fail("open");

  std::string bytes;
  if (S_ISREG(status.st_mode)) {
    const std::uint64_t expected = std::min(static_cast<std::uint64_t>(status.st_size), limit);
    if (expected > bytes.max_size()) throw std::bad_alloc();  // it may not fit in 32 bits
    bytes.reserve(static_cast<std::size_t>(expected));
  }
  ask_for_huge_pages(bytes.data(), bytes.capacity());
  std::array<char, std::size_t{1} << 16> block;
  while (bytes.size() < limit) {
    const auto wanted = std::min<std::uint64_t>(block.size(), limit - bytes.size());
    const ssize_t count = read(file, block.data(), static_cast<std::size_t>(wanted));
    if (count == 0) break;
    if (count < 0) fail("read");
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

}  // namespace

FileDescriptor::~FileDescriptor() {
  if (number_ >= 0) close(number_);
}

FolderLock::FolderLock(const fs::path& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      held_(folder_.number() >= 0 && flock(folder_.number(), LOCK_EX | LOCK_NB) == 0) {}

std::string read_bytes(const fs::path& path, std::uint64_t limit) {
  return read_all(FileDescriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).number(), limit);
}

std::string read_standard_input() {
  return read_all(STDIN_FILENO, UINT64_MAX);
}

bool file_exists(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored);
}

FileStamp FileStamp::of(const fs::path& path) {
  std::error_code ignored;
  return {static_cast<std::int64_t>(fs::last_write_time(path, ignored).time_since_epoch().count()),
          fs::file_size(path, ignored)};
}

int AtomicFile::open_temporary() {
  remove_stale_temporaries(target_.parent_path());
  // A replacement stays private until `commit` gives it the permissions of the old file.
  const mode_t mode = access(target_.c_str(), F_OK) == 0 ? 0600 : 0666;
  for (;;) {
    temporary_ = target_.parent_path() / fmt::format("{}{:08x}{}", temporary_prefix,
                                                     std::random_device{}(), temporary_suffix);
    const int file = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0) fail("write in that folder");
    flock(file, LOCK_EX);
    // Another save may have removed it as stale, between its creation and the lock.
    if (access(temporary_.c_str(), F_OK) == 0) return file;
    close(file);
  }
}

AtomicFile::AtomicFile(const fs::path& path)
    : target_(writable_target(path)), file_(open_temporary()) {}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file_.number(), bytes.data(), bytes.size());
    if (count < 0) fail("write");
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void AtomicFile::commit() {
  if (struct stat old{}; stat(target_.c_str(), &old) == 0) {
    // Failures are ignored: only root may set another owner, and some file systems have no modes.
    std::ignore = fchown(file_.number(), geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
    copy_extended_attributes(target_, file_.number());
    std::ignore = fchmod(file_.number(), old.st_mode & 07777);
  }
  if (fsync(file_.number()) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0) fail("write");
  temporary_.clear();
  // The rename survives a power cut only once the folder has been synced too.
  const FileDescriptor folder(open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.number() >= 0) fsync(folder.number());
}

void write_bytes(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace linepick
