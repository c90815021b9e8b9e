// A layer, seen as a pen.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

struct LayerSummary {
  static constexpr std::size_t max_colors = 4;

  std::vector<Color> colors{};  // the first few that it has
  double least_width = infinity;
  double most_width = 0;
  double length = 0;
};

// By layer.
std::vector<LayerSummary> summarise_layers(const Drawing& drawing, const Progress& progress = {});

}  // namespace linepick
