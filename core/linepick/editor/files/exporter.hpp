// The editor's exports. Each asks for a name, passes it to `export_drawing`, and reports the
// outcome. The drawing keeps its own file, and stays as modified as it was.
#pragma once

#include <linepick/editor/export/export.hpp>
#include <linepick/editor/files/prompts.hpp>

namespace linepick {

class Exporter {
 public:
  explicit Exporter(const FileContext& context) : context_(context) {}

  // Exports the drawing, in a drawing format or as a picture of the usual size.
  void export_lines();
  // Is offered when Save has failed to patch the changes into the original file.
  void export_fresh_svg();
  void export_png(const PngOptions& png);
  // Exports a map for tabletop games.
  void export_map(const MapSize& size);
  // Throws an Error, before it asks for a name, if the machine cannot take the drawing.
  void export_for(const plot::Machine& machine, bool one_file_a_layer);

 private:
  // The chosen name fills in the options' path and format.
  void ask_and_export(FileRequest request, OverwriteRisk risk, const ExportOptions& options);
  void ask_before_replacing_layer_files(const ExportOptions& options);
  void start(const ExportOptions& options);
  void finish(const ExportOptions& options, std::string text, std::vector<ExportResult> results);

  FileContext context_;
};

}  // namespace linepick
