#include <linepick/edit/unit_and_page.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/model/details.hpp>

namespace linepick {

namespace {

// Whoever sets the unit has settled the size.
void set_up(Workspace& space, const UnitAndPage& setup, double scale, std::optional<double> dpi) {
  Edit edit{.name = "Unit and Page", .properties = space.properties()};
  edit.properties->unit = setup.unit;
  edit.properties->page = setup.page;
  if (setup.unit != space.properties().unit || scale != 1) {
    auto details = std::make_shared<detail::Details>(space.drawing().details());
    details->size = {.certain = true, .dpi = dpi};
    edit.details = std::move(details);
  }
  if (auto& token = edit.properties->token) {
    token->start = token->start * scale;
    token->radius *= scale;
    if (token->goal) token->goal = *token->goal * scale;
  }
  // A DXF's lineweights are millimetres, whatever its numbers turn out to mean.
  const Drawing& drawing = space.drawing();
  const Unit before = drawing.properties().unit;
  const auto rescaled = [&](const Style& style, LayerId layer) {
    const bool is_a_lineweight = scale == 1 && drawing.details().layer(layer).cad &&
                                 style.cap != Cap::butt &&
                                 dxf::lineweight_near(style.width, before);
    return style.width *
           (is_a_lineweight ? dxf::width_of(1, setup.unit) / dxf::width_of(1, before) : scale);
  };
  for (const SegmentId id : edit.details ? drawing.paint_order() : std::span<const SegmentId>()) {
    Segment segment = drawing[id];
    segment.a = segment.a * scale;
    segment.b = segment.b * scale;
    segment.style.width = rescaled(segment.style, segment.layer);
    if (segment != drawing[id]) edit.set(id, segment);
  }
  const double pen_width = rescaled(space.pen, space.pen_layer);
  if (!space.submit(std::move(edit))) return;
  space.pen.width = pen_width;
  space.fit_everything();
}

}  // namespace

double scale_for(const Properties& properties, const UnitAndPage& setup) {
  const bool can_convert = properties.unit != Unit::none && setup.unit != Unit::none;
  return setup.converts && can_convert ? convert(1, properties.unit, setup.unit) : 1;
}

void set_up_drawing(Workspace& space, const UnitAndPage& setup) {
  set_up(space, setup, scale_for(space.properties(), setup), std::nullopt);
}

void correct_unit_in_place(Workspace& space, Unit unit) {
  set_up_drawing(space, {unit, false, space.properties().page});
}

void correct_dpi_in_place(Workspace& space, double dpi) {
  const double scale = space.drawing().details().size.dpi.value_or(dpi) / dpi;
  std::optional<Page> page = space.properties().page;
  if (page) page = {page->corner * scale, page->size * scale};
  set_up(space, {space.properties().unit, false, page}, scale, dpi);
}

}  // namespace linepick
