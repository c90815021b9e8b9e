// Reads and writes tapers, which are lines whose width changes from one end to the other. An SVG
// stroke has one width, so other programs are given the filled outline of the area that they paint.
// The lines themselves are in the attribute `linepick:taper`, which holds a checksum of that
// outline, the widths at the ends of each line, and the centre line as path data.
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

// Returns the values of `d` and of `linepick:taper`. `placing` maps the drawing to the element's
// user space, and `ruler` measures along paths, to place any dashes.
TaperText format_taper(const Drawing& drawing, const Subpath& lines,
                       const FileCoordinateMapper& placing, PathRuler& ruler);

// The content of `linepick:taper`: a pair of widths for each line, and the centre line.
struct StatedTaper {
  std::vector<Ends<double>> widths;
  std::string_view path_data;
};

// Returns nothing if the shape is not a taper, or if another program has changed its outline.
std::optional<StatedTaper> read_taper(const Element& shape);

}  // namespace linepick::svg
