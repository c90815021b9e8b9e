// The slow part of opening, which is done on another thread.
#pragma once

#include <linepick/editor/files/current_file.hpp>
#include <linepick/editor/files/loading_preview.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

struct OpenedFile {
  Document document;
  FileRecord file;
  LossReport unread;  // what the file holds that the drawing does not
  std::optional<double> flatten{};
  bool worth_a_look = false;  // the sidebar should report on it
  bool is_unsaved = false;
  SharedSource source{};
};

// A big file is offered to the `loading_previews` as it is read, if there are any.
OpenedFile open_file(const std::filesystem::path& path, const ReadOptions& options,
                     const Progress& progress, LoadingPreviews* loading_previews = nullptr);

struct RecoveryCopy {
  std::filesystem::path path;
  bool is_saved_in_place = false;  // so that it has all that the source had, and not just the lines
  std::filesystem::path rest{};  // if it is there, it has a token or a picture that that one lacks
  bool is_a_stand_in = false;  // it has the lines over the source's backdrop, and is not that file
};

// A copy of unsaved work, in place of the file that it came from.
OpenedFile open_recovery_copy(const RecoveryCopy& copy, FileRecord file, const Progress& progress);

}  // namespace linepick
