// The program's table of the formats that it can write.
//
// It has every writable row of the library's table (io/formats.hpp), then the formats that need the
// program's renderer, and then the machines' languages (plot/machine/languages.hpp).
#pragma once

#include <functional>
#include <initializer_list>

#include <linepick/editor/host.hpp>
#include <linepick/io/formats.hpp>

namespace linepick {

struct ExportOptions;

// Writes one file's contents, and returns what the format could not hold. It owns all that it
// needs, so it may run later, on any thread.
using FileWriter = std::function<LossReport(Output&)>;

struct ExportFormat : Format {
  // This is set for a format that has a rendered picture in it. It paints the picture, on the
  // thread that has OpenGL, and returns the rest of the work.
  FileWriter (*paint)(const Drawing&, const ExportOptions&, const RenderImage&) = nullptr;

  // Whether it can show the picture that was placed for tracing.
  bool takes_underlay() const { return paint != nullptr || is_native; }
};

// Returns the first row that writes a file of that name, or null if there is none. If a version is
// given, the row must have it.
const ExportFormat* export_format_of(const std::filesystem::path& path,
                                     std::string_view version = "");

FormatList export_formats_where(const std::function<bool(const ExportFormat&)>& is_wanted);
FormatList export_formats_of_kind(std::initializer_list<FormatKind> kinds);

}  // namespace linepick
