// Writes a drawing as fresh files, in any format. The command line and the editor both export
// through `export_drawing`, so they follow the same rules. An export carries all that its format
// can hold: lines, fills, groups, text and pictures. A file for a machine has only lines.
//
// The rule for overwriting: the file that the drawing came from may be replaced only by a plain
// copy, which is the whole drawing in the usual form of its format. Even that must lose nothing,
// unless the user has agreed to it. Any other existing file is replaced.
//
// The rule for naming: with one file a layer, plot.gcode becomes plot-1-Black.gcode,
// plot-2-Red.gcode and so on.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <linepick/editor/export/export_formats.hpp>
#include <linepick/editor/export/map_export.hpp>
#include <linepick/editor/export/png_export.hpp>
#include <linepick/plot/machine/plot_files.hpp>

namespace linepick {

// The file that the drawing came from.
struct InputFile {
  std::filesystem::path path{};  // empty if there is none
  bool was_read_whole = true;
  bool was_given_a_unit = false;  // by the user, when it was read
  bool may_lose_content = false;  // the user has agreed to replace it with less
};

struct ExportOptions {
  std::filesystem::path path{};
  ExportFormat format{};
  bool names_a_version = false;  // the user chose the format's version
  InputFile input{};

  // If this is set, only these layers are exported. Their ids must be in ascending order.
  std::optional<std::vector<LayerId>> layers{};
  bool one_file_a_layer = false;
  // The plotter or cutter to write for, whose language takes the place of `format`. It must be set
  // if the format is machine code, such as G-code.
  std::optional<plot::Machine> machine{};

  // Whether a picture also shows the underlay, which is placed beneath the lines for tracing.
  bool with_underlay = false;
  bool with_grid = false;  // for a PNG
  PngSize png_size{};
  MapSize map_size{};
};

// The overwriting rule forbids the export. Nothing has been written.
class WouldReplaceInput : public Error {
 public:
  using Error::Error;
};

struct ExportResult {
  std::filesystem::path path;
  LossReport losses{};
  // This is false if the file is the input, and has been left as it was to avoid those losses.
  bool is_written = true;
  // These two are about a picture.
  bool cuts_off_lines = false;  // some lines are off the page
  bool lacks_underlay = false;  // the drawing has one, but it was not asked for
};

// Encodes and writes one file, or all of a machine's files. It owns all that it needs, so it may
// run later, on any thread.
using ExportTask = std::function<ExportResult(const Progress&)>;

// Checks the overwriting rule for every file. Then, file by file, it paints any picture on the
// calling thread, and passes the slow remainder to `run`, which may do it at once or keep it for a
// background job. Returns the files. The source may be null.
std::vector<plot::LayerFile> export_drawing(const Drawing& drawing, const SharedSource& source,
                                            const ExportOptions& options,
                                            const RenderImage& render_image,
                                            const std::function<void(const ExportTask&)>& run);

// Whether the export will be a copy of the source with the changes made in it, and not a fresh
// file. That is so if the source is of the same format and has text, pictures or something that
// cannot be painted, since only a copy keeps all of those whole, with their styles and embedded
// fonts.
bool copies_the_source(const Drawing& drawing, const Source* source, const ExportOptions& options);

// Returns the files that `export_drawing` would write.
std::vector<plot::LayerFile> list_export_files(const Drawing& drawing,
                                               const ExportOptions& options);

// Returns the layers of that name and their sublayers, less any that are empty. A sublayer that is
// hidden, or is not for the machine, is included only if the same is true of the named layer.
// Throws an Error if no layer has that name.
std::vector<LayerId> find_layers_to_export(const Drawing& drawing, std::string_view name,
                                           bool is_for_a_machine);

}  // namespace linepick
