#include <linepick/editor/tools/general/measure_tool.hpp>

#include <linepick/edit/text/content_paths.hpp>
#include <linepick/edit/text/dimensioning.hpp>
#include <linepick/editor/actions/text_actions.hpp>
#include <linepick/editor/quantities/measuring.hpp>

namespace linepick {

Preview MeasureTool::preview_of(const Points& points) const {
  const std::vector<Point>& at = points.all;
  const auto& kind = workspace().options.dimension;
  if (at.size() == 2 || !kind)
    return {.measurement = measure(workspace(), at[0], at[1], workspace().tolerance())};
  const Content dimension = make_dimension(workspace().drawing(), *kind, at[0], at[1], at[2],
                                           workspace().options.text.height);
  Preview preview;
  for (const PaintedPaths& part :
       paths_of_content(dimension, {}, nullptr, workspace().properties().unit)) {
    for (const Chain& path : part.paths)
      preview.to_be_added.insert(preview.to_be_added.end(), path.begin(), path.end());
  }
  return preview;
}

void MeasureTool::finish(const Points& points) {
  const std::vector<Point>& at = points.all;
  if (const auto& kind = workspace().options.dimension; kind && at.size() == 3) {
    submit_proposal(workspace(), propose_dimension(workspace(), *kind, at[0], at[1], at[2]));
  } else {
    *last_ = preview_of(points).measurement;
  }
}

bool MeasureTool::cancel() {
  const bool showed_one = std::exchange(*last_, std::nullopt).has_value();
  return PointsTool::cancel() || showed_one;
}

std::string MeasureTool::hint() const {
  if (placed() == 2) return "Click where the dimension's line should go.";
  return placed() == 0
             ? "Click two points. The middle of a hole snaps to its centre."
             : "Click the other point. On two lines or holes, it also gives the clear gap.";
}

void MeasureTool::fill_panel(ToolPanel& panel) const {
  panel.title("Measure");
  ToolOptions& options = workspace().options;
  constexpr std::array<std::optional<Dimension::Kind>, 3> kinds{
      std::nullopt, Dimension::Kind::aligned, Dimension::Kind::linear};
  const auto current = std::ranges::find(kinds, options.dimension) - kinds.begin();
  const bool leaves_a_dimension = options.dimension.has_value();
  if (const auto chosen = panel.choice("Dimension", std::array{"None", "Aligned", "Linear"},
                                       static_cast<std::size_t>(current)))
    options.dimension = kinds[*chosen];
  if (leaves_a_dimension) {
    panel.length_field("Text height", options.text.height);
    return panel.note(
        "Click two points, and then where the dimension goes. It follows the lines that they are "
        "on. An aligned one gives their distance, and a linear one the part across or down.");
  }
  const auto& measurement = workspace().feedback.preview().measurement;
  if (!measurement) return panel.note("Click two points, two lines, or the middles of two holes.");
  for (const auto& [name, value] : readings_of(workspace(), *measurement))
    panel.labelled_value(name, value);
}

}  // namespace linepick
