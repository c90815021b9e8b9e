// The slow part of opening, which is done on another thread.
#pragma once

#include <linepick/editor/files/document_file.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/model/document.hpp>

namespace linepick {

struct OpenedFile {
  Document document;
  DocumentFile file;
  LossReport unread;  // what the file holds that the drawing does not
  std::optional<double> flatten{};
  bool worth_a_look = false;  // the sidebar should report on it
  bool is_unsaved = false;
};

OpenedFile open_file(const std::filesystem::path& path, const ReadOptions& options,
                     std::optional<double> dpi, const Progress& progress);

// A copy of unsaved work, in place of the file that it came from.
OpenedFile open_recovery_copy(const std::filesystem::path& copy, DocumentFile file,
                              const Progress& progress);

}  // namespace linepick
