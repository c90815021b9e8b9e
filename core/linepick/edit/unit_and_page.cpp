#include <linepick/edit/unit_and_page.hpp>

#include <linepick/edit/reshaping.hpp>
#include <linepick/model/details.hpp>
#include <linepick/model/lineweights.hpp>

namespace linepick {

namespace {

// How many chords a curve takes depends on the unit, even where its numbers stay.
Edit scaled_lines(const Drawing& drawing, const UnitAndPage& wanted) {
  Reshaping edit(drawing, "");
  detail::SharedDashes pattern;
  detail::StrokeDetail scaled;
  for (const SegmentId id : drawing.paint_order()) {
    if (!detail::starts_line(drawing, id)) continue;
    Piece line = transformed(piece_of(drawing, id), Transform::scaling(wanted.scale, wanted.scale),
                             wanted.unit);
    line.segment.style.width = width_after(drawing, wanted, line.segment.style, line.segment.layer);
    // Lines that shared a pattern go on doing so.
    if (line.stroke.dashes != pattern) {
      scaled.dashes = pattern = line.stroke.dashes;
      scaled.scale_dashes(wanted.scale);
    }
    line.stroke.dashes = scaled.dashes;
    if (detail::chord_of(drawing, id) != nullptr || line.segment != drawing[id] || pattern)
      edit.set(line);
  }
  return std::move(edit).finish();
}

}  // namespace

double scale_between(Unit from, Unit to) {
  return from == Unit::none || to == Unit::none ? 1 : convert(1, from, to);
}

UnitAndPage in_unit(const Drawing& drawing, Unit unit, double scale) {
  std::optional<Page> page = drawing.properties().page;
  if (page) page = {page->corner * scale, page->size * scale};
  return {unit, scale, page};
}

UnitAndPage at_dpi(const Drawing& drawing, double dpi) {
  UnitAndPage wanted =
      in_unit(drawing, drawing.properties().unit, drawing.details().size.dpi.value_or(dpi) / dpi);
  wanted.dpi = dpi;
  return wanted;
}

// A DXF's lineweights are millimetres, whatever its numbers turn out to mean.
double width_after(const Drawing& drawing, const UnitAndPage& wanted, const Style& style,
                   LayerId layer) {
  const Unit before = drawing.properties().unit;
  const bool is_a_lineweight = wanted.scale == 1 && drawing.details().layer(layer).cad &&
                               style.cap != Cap::butt &&
                               detail::lineweight_near(style.width, before);
  if (!is_a_lineweight) return style.width * wanted.scale;
  return style.width *
         (detail::width_of_lineweight(1, wanted.unit) / detail::width_of_lineweight(1, before));
}

Edit set_unit_and_page(const Drawing& drawing, const UnitAndPage& wanted) {
  Edit edit{.name = "Unit and Page", .properties = drawing.properties()};
  edit.properties->unit = wanted.unit;
  edit.properties->page = wanted.page;
  const double scale = wanted.scale;
  if (wanted.unit == drawing.properties().unit && scale == 1) return edit;

  // Whoever sets the unit has settled the size.
  auto details = std::make_shared<detail::Details>(drawing.details());
  details->size = {.certain = true, .dpi = wanted.dpi};
  details->scale *= scale;
  edit.details = std::move(details);
  if (auto& token = edit.properties->token) {
    token->start = token->start * scale;
    token->radius *= scale;
    if (token->goal) token->goal = *token->goal * scale;
  }
  Edit whole = scaled_lines(drawing, wanted);
  whole.name = std::move(edit.name);
  whole.properties = std::move(edit.properties);
  whole.details = std::move(edit.details);
  return whole;
}

}  // namespace linepick
