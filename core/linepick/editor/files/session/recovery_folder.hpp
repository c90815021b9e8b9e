// A folder that holds one editor's unsaved work. The editor keeps it locked, and the system lets go
// of the lock however the editor ends: so one that can be locked has been left behind.
#pragma once

#include <memory>

#include <linepick/editor/files/loading.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

class RecoveryFolder {
 public:
  // A new one in `parent`. Throws if it cannot be made.
  static std::shared_ptr<RecoveryFolder> create(const std::filesystem::path& parent);
  // Those that hold a drawing, the latest last. Each is now ours, until it is let go.
  static std::vector<std::shared_ptr<RecoveryFolder>> left_behind(
      const std::filesystem::path& parent);

  explicit RecoveryFolder(std::filesystem::path folder);

  // The source may be null.
  void write(const Drawing& drawing, const Source* source, const FileRecord& file,
             const Progress& progress) const;
  // Absent if it holds none.
  std::optional<RecoveryCopy> copy() const;
  FileRecord file() const;
  void discard() const;

 private:
  std::filesystem::path folder_;
  FolderLock lock_;
};

}  // namespace linepick
