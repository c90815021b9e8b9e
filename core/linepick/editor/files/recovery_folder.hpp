// A folder that holds one editor's unsaved work. The editor keeps it locked, and the system lets go
// of the lock however the editor ends: so a stash that can be locked has been left behind.
#pragma once

#include <memory>

#include <linepick/editor/files/document_file.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

class Stash {
 public:
  // A new one in `parent`. Throws if it cannot be made.
  static std::shared_ptr<Stash> create(const std::filesystem::path& parent);
  // Those that hold a drawing, the latest last. Each is now ours, until it is let go.
  static std::vector<std::shared_ptr<Stash>> left_behind(const std::filesystem::path& parent);

  explicit Stash(std::filesystem::path folder);

  void write(const Drawing& drawing, const Origin& origin, const Progress& progress) const;
  std::filesystem::path drawing_file() const { return folder_ / "drawing.svg"; }
  Origin origin() const;
  void discard() const;

 private:
  std::filesystem::path folder_;
  Descriptor lock_;
  bool ours_;
};

}  // namespace linepick
