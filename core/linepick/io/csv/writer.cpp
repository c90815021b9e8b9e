// Writes the visible segments as CSV rows in paint order, and reports all that a table cannot hold.
// A curve is written as its chords.
#include <set>

#include <csv.h>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {
namespace {

// Escapes a layer's name so that it reads back unchanged and is not run as a formula.
std::string quote_cell(const std::string& name) {
  std::string text = csv::needs_apostrophe(name) ? '\'' + name : name;
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos && trim(text) == text) return text;
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

// Reports the drawing-wide settings that CSV cannot hold. The token is the disc that the user moves
// among the lines, and the underlay is the picture beneath them.
LossReport find_lost_properties(const Drawing& drawing) {
  const Properties& properties = drawing.properties();
  LossReport losses;
  if (properties.unit != Unit::none) losses.add(Loss::unit);
  if (properties.y_up) losses.add(Loss::y_axis);
  if (properties.page) losses.add(Loss::page);
  if (properties.token) losses.add(Loss::token);
  if (drawing.setup().grid) losses.add(Loss::grid);
  if (drawing.setup().underlay) losses.add(Loss::picture);

  std::set<std::string_view> names;
  for (std::size_t id = 0; id < properties.layers.size(); ++id) {
    const Layer& layer = properties.layers[id];
    const std::size_t lines = drawing.layer_range(static_cast<LayerId>(id)).size();
    if (!layer.visible) losses.add(Loss::hidden_lines, lines);
    // An empty layer has no rows, so it is lost, unless it is a new drawing's default layer.
    const bool vanishes = lines == 0 && properties.layers != Drawing().properties().layers;
    const bool has_a_setting = layer.locked || !layer.is_a_wall || layer.depth > 0 || layer.output;
    if (has_a_setting || vanishes || layer.name.empty() || !names.insert(layer.name).second) {
      losses.add(Loss::layer_details);
    }
  }
  return losses;
}

}  // namespace

LossReport write_csv(const Drawing& drawing, Output& out) {
  LossReport losses = find_lost_properties(drawing);
  std::vector<std::string> layers;
  for (const Layer& layer : drawing.properties().layers) layers.push_back(quote_cell(layer.name));

  const std::vector<SegmentId> ids = drawing.visible_ids();
  const bool has_end_widths = any_is_tapered(drawing, ids);
  out.print("x1,y1,x2,y2,width,cap,color,layer,path{}\n", has_end_widths ? ",end_width" : "");
  std::size_t path_number = 0;
  for_each_path(drawing, ids, [&](std::span<const SegmentId> path) {
    for (const SegmentId id : path) {
      const Segment& s = drawing[id];
      const Ends<double> widths = stroked(drawing, id).widths;
      out.print("{},{},{},{},{},{},{},{},{}", s.a.x, s.a.y, s.b.x, s.b.y, widths.a,
                name_of(s.style.cap), hex_with_alpha(s.style.color), layers[s.layer], path_number);
      has_end_widths ? out.print(",{}\n", widths.b) : out.print("\n");
      if (const Chord* chord = chord_of(drawing, id); chord != nullptr && chord->index == 0)
        losses.add_curve(chord->curve->sag());
    }
    ++path_number;
    out.advance(path.size(), drawing.size());

    const Segment& first = drawing[path.front()];
    if (detail_of(drawing, path.front()).dashes) losses.add(Loss::dashes);
    if (path.size() == 1) return;
    if (first.style.join != Join::round) losses.add(Loss::joins);
    // The reader closes any path whose ends meet.
    if (!first.joined_a && first.a == drawing[path.back()].b) losses.add(Loss::closed_paths);
  });
  return losses;
}

}  // namespace linepick
