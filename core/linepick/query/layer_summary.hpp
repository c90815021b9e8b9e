// The colours, widths and total length of each layer's lines, as the list of layers shows them.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

struct LayerSummary {
  static constexpr std::size_t max_colors = 4;

  std::vector<Color> colors{};  // the first few, in paint order
  double min_width = infinity;
  double max_width = 0;
  double length = 0;
};

// The result is indexed by layer.
std::vector<LayerSummary> summarise_layers(const Drawing& drawing, const Progress& progress = {});

}  // namespace linepick
