// Writes a drawing's files for a machine. Callers outside the tests go through `export_drawing`.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/machine/machine.hpp>

namespace linepick::plot {

inline constexpr std::string_view advice_on_text =
    "Text is not sent to a machine until Text to Paths or Text to Strokes has turned it into lines";

// A file to write, and the layers that go into it, in ascending order.
struct LayerFile {
  std::filesystem::path path;
  std::vector<LayerId> layers;
};

// Checks every file against the machine before it writes any. All of them share one origin, so
// that they line up. Returns notes for the user, as sentences.
std::vector<std::string> write_plot_files(const Machine& machine, const Drawing& drawing,
                                          std::span<const LayerFile> files,
                                          const Progress& progress = {});

}  // namespace linepick::plot
