// Reads a file, or a recovery copy (unsaved work that was kept in case of a crash), into a
// document. This is the slow part of opening. It touches nothing of the editor's, so that it can
// run on another thread.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <linepick/editor/files/loading_preview.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

// Which file a drawing belongs to. A recovery copy stores this with the drawing.
struct FileRecord {
  std::string name = "Untitled";
  std::filesystem::path path{};  // empty until the drawing has a file
  FileStamp stamp{};             // as of when linepick last read or wrote it
  bool read_whole = true;        // the drawing has all that the file holds
};

struct OpenedFile {
  Document document;
  FileRecord file;
  LossReport unread;                // what the file holds that the drawing does not
  std::optional<double> flatten{};  // the tolerance to which curves were flattened, if they were
  bool needs_report = false;        // the sidebar should say how it was read
  bool is_unsaved = false;
  SharedSource source{};  // the file's original text, which Save patches; it may be null
};

// While a big file is read, its lines are offered to `previews`, unless that is null.
OpenedFile open_file(const std::filesystem::path& path, const ReadOptions& options,
                     const Progress& progress, LoadingPreviews* previews = nullptr);

// The most complete file in a recovery folder. session/recovery_folder.hpp describes the choices.
struct RecoveryCopy {
  std::filesystem::path path;
  bool has_source_content = false;  // it has the source's text, fills and pictures too
  // If this file exists, it has what the copy's format could not hold: the token (the disc that the
  // user walks among the lines) or the underlay (a picture beneath them).
  std::filesystem::path extras{};
  // The copy is a fresh SVG of the lines over the source's text, fills and pictures, and not the
  // patched source itself.
  bool is_a_stand_in = false;
};

// Opens the copy as unsaved changes to `file`.
OpenedFile open_recovery_copy(const RecoveryCopy& copy, FileRecord file, const Progress& progress);

}  // namespace linepick
