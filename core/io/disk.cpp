#include <linepick/io/disk.hpp>

#include <array>
#include <random>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view doing) {
  throw Error(fmt::format("cannot {}: {}", doing, std::generic_category().message(errno)));
}

// Unlike fs::canonical, this also follows a link to a file that is not there yet.
fs::path writable_target(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; fs::is_symlink(path, ignored); ++hops) {
    if (hops == 40) throw Error("cannot write: its symbolic links go round in a circle");
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  if (fs::exists(path, ignored)) {
    if (!fs::is_regular_file(path, ignored)) throw Error("cannot write: it is not a plain file");
    if (access(path.c_str(), W_OK) != 0) fail("write");
  }
  return fs::absolute(path, ignored);
}

std::string read_all(int file) {
  struct stat status{};
  if (file < 0 || fstat(file, &status) != 0) fail("open");

  std::string bytes;
  if (S_ISREG(status.st_mode)) bytes.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, std::size_t{1} << 16> block;
  while (const ssize_t count = read(file, block.data(), block.size())) {
    if (count < 0) fail("read");
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::string read_bytes(const fs::path& path) {
  return read_all(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).number());
}

std::string read_standard_input() {
  return read_all(STDIN_FILENO);
}

AtomicFile::AtomicFile(const fs::path& path)
    : target_(writable_target(path)),
      draft_(target_.parent_path() / fmt::format(".linepick-{:08x}.tmp", std::random_device{}())),
      file_(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
  if (file_.number() < 0) fail("write in that folder");

  struct stat old{};
  if (stat(target_.c_str(), &old) != 0) return;
  // Only root may keep another's ownership, and some file systems have no permissions to keep.
  std::ignore = fchown(file_.number(), geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
  std::ignore = fchmod(file_.number(), old.st_mode & 07777);
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file_.number(), bytes.data(), bytes.size());
    if (count < 0) fail("write");
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void AtomicFile::commit() {
  if (fsync(file_.number()) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) fail("write");
  draft_.clear();
  // The new name must reach the disk too.
  const Descriptor folder(open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.number() >= 0) fsync(folder.number());
}

void write_bytes(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace linepick
