// A folder that holds one running editor's unsaved work.
//
// The editor keeps the folder locked, and the system releases the lock when the editor dies. So a
// folder that can be locked has been left behind. Older versions must be able to read it too, so
// these names never change:
//
//   origin.json        the `FileRecord` of the drawing's own file
//   drawing.svg        the drawing, written afresh; always there
//   handed-back.EXT    the source with the changes saved in place, if that could be done
//   with-backdrop.svg  only from earlier releases, whose drawing.svg had no text or pictures
//   rest.svg           the token and the underlay, if the source's format cannot hold them
//
// The source is the drawing's file as it was opened, and saving in place patches its bytes. The
// token is the disc that the user walks among the lines, and the underlay is a picture beneath
// them.
#pragma once

#include <memory>

#include <linepick/editor/files/loading.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

class RecoveryFolder {
 public:
  // Makes and locks a new folder in `parent`. Throws if it cannot.
  static std::shared_ptr<RecoveryFolder> create(const std::filesystem::path& parent);
  // Locks and returns the abandoned folders that hold a drawing, the latest last. It deletes those
  // that hold none.
  static std::vector<std::shared_ptr<RecoveryFolder>> left_behind(
      const std::filesystem::path& parent);

  explicit RecoveryFolder(std::filesystem::path folder);

  // The source may be null.
  void write(const Drawing& drawing, const Source* source, const FileRecord& file,
             const Progress& progress) const;
  // Returns the most complete copy in the folder, if there is any.
  std::optional<RecoveryCopy> copy() const;
  FileRecord file() const;
  void discard() const;

 private:
  std::filesystem::path folder_;
  FolderLock lock_;
};

}  // namespace linepick
