#include <linepick/query/layer_summary.hpp>

#include <linepick/model/lines.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {

std::vector<LayerSummary> summarise_layers(const Drawing& drawing, const Progress& progress) {
  std::vector<LayerSummary> summaries(drawing.properties().layers.size());
  for (std::size_t done = 0; const SegmentId id : drawing.paint_order()) {
    if (++done % 65536 == 0) report(progress, done, drawing.size());
    if (is_boundary(drawing, id)) continue;
    const Style& style = drawing[id].style;
    LayerSummary& summary = summaries[drawing[id].layer];
    summary.length += length_of(drawing, std::span(&id, 1));
    summary.min_width = std::min(summary.min_width, style.width);
    summary.max_width = std::max(summary.max_width, style.width);
    if (summary.colors.size() < LayerSummary::max_colors &&
        std::ranges::count(summary.colors, style.color) == 0)
      summary.colors.push_back(style.color);
  }
  return summaries;
}

}  // namespace linepick
