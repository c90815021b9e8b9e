// Whole files, read at once and replaced at once. Failures throw an Error that gives the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace linepick {

std::string read_bytes(const std::filesystem::path& path, std::size_t most = SIZE_MAX);
std::string read_standard_input();

// An open file, closed when this goes. It may hold -1, for an open that failed.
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

// Held until this goes, or the program ends in any way.
class FolderLock {
 public:
  // Never waits.
  explicit FolderLock(const std::filesystem::path& folder);

  bool held() const { return held_; }

 private:
  FileDescriptor folder_;
  bool held_;
};

// Writes beside the target, and takes its place only on `commit`. Whatever happens before that,
// the target stays whole. A symbolic link is followed, and the target's permissions and
// extended attributes are kept. Drafts that a killed program left in the folder are cleared away.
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

void write_bytes(const std::filesystem::path& path, std::string_view bytes);

}  // namespace linepick
