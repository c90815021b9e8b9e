// SVG's strokes have one width, so tapered lines are a filled outline. It also has
// `linepick:taper`: a checksum of the outline, the widths at the ends of each line, and the lines
// as path data.
#pragma once

#include <linepick/io/svg/dom/element_tree.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/model/strokes/path_ruler.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick::svg {

inline bool has_tapers(const Drawing& drawing) {
  return any_is_tapered(drawing, drawing.paint_order());
}

struct TaperText {
  std::string outline;
  std::string attribute;
};

// The run is all or part of one path.
TaperText format_taper(const Drawing& drawing, const Subpath& lines, const Placing& placing,
                       PathRuler& ruler);

struct StatedTaper {
  std::vector<Ends<double>> widths;
  std::string_view path_data;
};

// Absent if the shape has none, or another program has changed the outline since.
std::optional<StatedTaper> read_taper(const Element& shape);

}  // namespace linepick::svg
