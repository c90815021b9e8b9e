// Which file a drawing belongs to.
#pragma once

#include <filesystem>
#include <string>

namespace linepick {

// How a file is now. Any program's write changes it.
struct FileStamp {
  std::int64_t written = 0;  // in the ticks of the file system's clock
  std::uintmax_t size = 0;

  static FileStamp of(const std::filesystem::path& path) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(path, ignored).time_since_epoch().count(),
            std::filesystem::file_size(path, ignored)};
  }

  friend bool operator==(FileStamp, FileStamp) = default;
};

struct FileRecord {
  std::string name = "Untitled";
  std::filesystem::path path{};  // empty until the drawing has a file
  FileStamp stamp{};             // as of when we last read or wrote it
  bool read_whole = true;
};

}  // namespace linepick
