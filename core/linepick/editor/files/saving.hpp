// The slow part of saving, which is done on another thread.
#pragma once

#include <linepick/editor/files/current_file.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {

enum class SaveMode {
  save_in_place,  // the source, with the changes
  whole,          // a fresh file, unless that would lose something
  whatever_fits,  // a fresh file
  export_lines,   // the same, and the document goes on with its own
  export_whole,   // the same, as an SVG that has the backdrop too
};

constexpr bool is_an_export(SaveMode mode) {
  return mode >= SaveMode::export_lines;
}

struct SavedFile {
  bool is_written = false;
  LossReport losses{};
  std::string refusal{};  // why it could not be handed back
  FileStamp stamp{};
  bool unit_is_in_doubt = false;
  bool runs_off_the_page = false;
};

// The source may be null unless it is to be handed back.
SavedFile save_file(const std::filesystem::path& path, const Drawing& drawing, const Source* source,
                    SaveMode mode, const Progress& progress);

}  // namespace linepick
