// The program's table of the formats that it can write.
//
// It has every writable row of the library's table (io/formats.hpp), then the formats that need the
// program's renderer, and then the machines' languages (plot/machine/languages.hpp).
#pragma once

#include <functional>
#include <initializer_list>

#include <linepick/editor/host.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

struct ExportOptions;

// Writes one file's contents, and returns what the format could not hold. It owns all that it
// needs, so it may run later, on any thread.
using FileWriter = std::function<LossReport(Output&)>;

struct ExportFormat : Format {
  // This is set for a format that has a rendered picture in it. It paints the picture, on the
  // thread that has OpenGL, and returns the rest of the work. The source, which is the file as it
  // was read, may be null.
  FileWriter (*paint)(const Drawing&, const Source*, const ExportOptions&,
                      const RenderImage&) = nullptr;
  // Takes the place of `write` when the source's backdrop (its text and pictures) can go in too.
  // The source may be null.
  LossReport (*write_with_backdrop)(const Drawing&, const Source*, Output&) = nullptr;

  bool takes_backdrop() const { return paint != nullptr || write_with_backdrop != nullptr; }
};

// Returns the first row that writes a file of that name, or null if there is none. If a version is
// given, the row must have it.
const ExportFormat* export_format_of(const std::filesystem::path& path,
                                     std::string_view version = "");

FormatList export_formats_where(const std::function<bool(const ExportFormat&)>& is_wanted);
FormatList export_formats_of_kind(std::initializer_list<FormatKind> kinds);

}  // namespace linepick
