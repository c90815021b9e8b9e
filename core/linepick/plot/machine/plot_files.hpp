// Writes a drawing's files for a machine.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/plot/machine/checking.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick::plot {

// A file, and the layers that go into it, in rising order.
struct LayerFile {
  std::filesystem::path path;
  std::vector<LayerId> layers;
};

// For plot.gcode: plot-1-Black.gcode, plot-2-Red.gcode and so on.
std::vector<LayerFile> one_file_a_layer(const Drawing& drawing, const LayerFile& all);

// All are checked before any is written. Returns what the user should know, in sentences.
std::vector<std::string> export_for(const Machine& machine, const Drawing& drawing,
                                    std::span<const LayerFile> files,
                                    const Progress& progress = {});

}  // namespace linepick::plot
