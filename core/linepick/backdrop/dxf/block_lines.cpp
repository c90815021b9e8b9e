#include <linepick/backdrop/dxf/block_lines.hpp>

#include <linepick/io/dxf/shapes.hpp>

namespace linepick::dxf::backdrop {
namespace {

// Even one segment gets a whole page.
constexpr double steps_for_a_drawing = 1000;

Drawing drawing_of_shape(const Record& shape, Records& rest, const Brush& brush) {
  const auto draw = [&](Importer& importer, const Progress& /*progress*/) {
    importer.builder.style.width = 0;
    draw_shape(shape, rest, brush.space, {}, importer);
    brush.sheet.budget.pay_for_steps(steps_for_a_drawing + importer.size());
    if (importer.size() > most_points_in_a_shape) throw Error("a shape has too many points");
  };
  return Importer::trace({}, {}, draw).drawing;
}

}  // namespace

void draw_block_line(const Record& shape, Records& rest, const Brush& brush) {
  if (shape.type == "line") {
    const auto end = [&](int code) { return brush.space(shape.vector(code)).from_above(); };
    return brush.sheet.stroke({{end(10), end(11)}}, brush.color);
  }

  const Drawing drawing = drawing_of_shape(shape, rest, brush);
  for (SegmentId id = 0; id < drawing.id_limit();) {
    const double width = drawing[id].style.width;
    Outline outline{drawing[id].a};
    for (; id < drawing.id_limit() && drawing[id].style.width == width; ++id)
      outline.push_back(drawing[id].b);
    brush.sheet.stroke({std::move(outline)}, brush.color, width);
  }
}

}  // namespace linepick::dxf::backdrop
