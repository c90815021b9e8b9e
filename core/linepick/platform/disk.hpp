// Whole files, read at once and replaced atomically. A failure throws an Error with the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace linepick {

// Reads at most `limit` bytes from the start of the file.
std::string read_bytes(const std::filesystem::path& path, std::uint64_t limit = UINT64_MAX);
std::string read_standard_input();
// Replaces the file by way of an `AtomicFile`.
void write_bytes(const std::filesystem::path& path, std::string_view bytes);

// These two never throw: they are false for a path that cannot be examined.
bool file_exists(const std::filesystem::path& path);
// Whether both paths lead to one existing file, perhaps through links.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

// A file's modification time and size, which show whether another program has written it.
struct FileStamp {
  std::int64_t written = 0;  // in the ticks of the file system's clock
  std::uint64_t size = 0;

  // Never throws. A missing file has a stamp that no real file has.
  static FileStamp of(const std::filesystem::path& path);

  friend bool operator==(FileStamp, FileStamp) = default;
};

// Owns a POSIX file descriptor, and closes it. The number is -1 if the open failed.
class FileDescriptor {
 public:
  explicit FileDescriptor(int number) : number_(number) {}
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  ~FileDescriptor();

  int number() const { return number_; }

 private:
  int number_;
};

// An exclusive lock on a folder, which the system releases when this is destroyed or the program
// dies.
class FolderLock {
 public:
  // Never waits: if the folder is locked already, `held` is false.
  explicit FolderLock(const std::filesystem::path& folder);

  bool held() const { return held_; }

 private:
  FileDescriptor folder_;
  bool held_;
};

// Writes a temporary file beside the target, and renames it over the target on `commit`. Whatever
// happens before that, the target is untouched. A symbolic link is followed, and the target's
// permissions and extended attributes are kept. Temporary files that a killed program left in the
// folder are removed.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  ~AtomicFile();

  void write(std::string_view bytes) const;
  void commit();

 private:
  int open_temporary();

  std::filesystem::path target_;
  std::filesystem::path temporary_;
  FileDescriptor file_;
};

}  // namespace linepick
