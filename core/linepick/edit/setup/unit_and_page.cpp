#include <linepick/edit/setup/unit_and_page.hpp>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/lattice.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/lineweights.hpp>

namespace linepick {

double scale_between(Unit from, Unit to) {
  return from == Unit::none || to == Unit::none ? 1 : convert(1, from, to);
}

UnitAndPage scaling_for_unit(const Drawing& drawing, Unit unit, double scale) {
  std::optional<Page> page = drawing.properties().page;
  if (page) page = {page->corner * scale, page->size * scale};
  return {unit, scale, page};
}

Box content_bounds(const Drawing& drawing) {
  Box box = visible_bounds(drawing);
  box.include(visible_extent(drawing));
  for (const SegmentId frame : frames_among(drawing, drawing.paint_order())) {
    if (drawing.layer_of(frame).visible)
      box.include(clipped_bounds_of(drawing, run_of(drawing, frame)));
  }
  return box;
}

UnitAndPage scaling_for_dpi(const Drawing& drawing, double dpi) {
  UnitAndPage wanted = scaling_for_unit(drawing, drawing.properties().unit,
                                        drawing.setup().unit_evidence.dpi.value_or(dpi) / dpi);
  wanted.dpi = dpi;
  return wanted;
}

std::optional<double> find_maze_pitch(const Drawing& drawing) {
  const std::vector<SegmentId> walls = drawing.visible_ids();
  const auto lattice = lattice_of(drawing, walls);
  const auto is_on_it = [&](SegmentId id) { return on_lattice(*lattice, drawing, id).has_value(); };
  if (!lattice || 2 * std::ranges::count_if(walls, is_on_it) < std::ssize(walls))
    return std::nullopt;
  return lattice->spacing;
}

UnitAndPage scaling_for_pitch(const Drawing& drawing, double pitch) {
  if (pitch < Grid::finest) throw Error("a pitch must be more than 0");
  const auto present = find_maze_pitch(drawing);
  if (!present) throw Error("this is no maze: most of its lines do not run from post to post");
  return scaling_for_unit(drawing, drawing.properties().unit, pitch / *present);
}

// A DXF's lineweights are in millimetres whatever its unit is. So when the unit is only being
// corrected, a width that came from a lineweight keeps its physical size, and so gets a new number.
// A DXF's other widths are those of polylines, in its own unit. The reader gives them butt caps,
// and a lineweight round ones, which is how the two are told apart here.
double converted_width(const Drawing& drawing, const UnitAndPage& wanted, const Style& style,
                       LayerId layer) {
  const Unit before = drawing.properties().unit;
  const bool is_a_lineweight = wanted.scale == 1 && drawing.layer(layer).source.cad &&
                               style.cap != Cap::butt && lineweight_near(style.width, before);
  if (!is_a_lineweight) return style.width * wanted.scale;
  return style.width * (width_of_lineweight(1, wanted.unit) / width_of_lineweight(1, before));
}

Line UnitChange::convert_line(Line line, const Transform& placing) {
  line = transformed(std::move(line), placing, wanted_.unit);
  line.segment.style.width =
      converted_width(drawing_, wanted_, line.segment.style, line.segment.layer);
  // Consecutive lines that shared one dash pattern share the scaled one.
  if (line.stroke.dashes != last_dashes_) {
    scaled_.dashes = last_dashes_ = line.stroke.dashes;
    scaled_.scale_dashes(wanted_.scale);
  }
  line.stroke.dashes = scaled_.dashes;
  return line;
}

void UnitChange::convert_setup(Edit& edit, const Transform& placing) const {
  edit.properties = drawing_.properties();
  edit.properties->unit = wanted_.unit;
  edit.properties->page = wanted_.page;
  if (auto& token = edit.properties->token) {
    token->start = placing(token->start);
    token->radius *= placing.x_axis.x;
    if (token->goal) token->goal = placing(*token->goal);
  }
  // The user has chosen the unit, so the drawing's size is no longer in doubt.
  DrawingSetup& setup = change_setup(edit, drawing_);
  setup.unit_evidence = {.certain = true,
                         .dpi = wanted_.dpi,
                         .says_feet_and_inches = setup.unit_evidence.says_feet_and_inches};
  setup.scale *= wanted_.scale;
  setup.transform_by(placing);
  edit.keeps_real_sizes = true;
  transform_paints(edit, drawing_, drawing_.paint_order(), placing, wanted_.scale);
}

Edit confirm_unit(const Drawing& drawing) {
  Edit edit{"Confirm Unit"};
  change_setup(edit, drawing).unit_evidence.certain = true;
  return edit;
}

Edit set_unit_and_page(const Drawing& drawing, const UnitAndPage& wanted) {
  constexpr const char* name = "Unit and Page";
  if (wanted.unit == drawing.properties().unit && wanted.scale == 1) {
    Edit edit{.name = name, .properties = drawing.properties()};
    edit.properties->page = wanted.page;
    return edit;
  }
  const Transform scaling = Transform::scaling(wanted.scale, wanted.scale);
  UnitChange change(drawing, wanted);
  ReshapeEdit lines(drawing, name);
  for (const SegmentId id : drawing.paint_order()) {
    if (!starts_line(drawing, id)) continue;
    const Line line = change.convert_line(extract_line(drawing, id), scaling);
    // A curve's tessellation depends on the unit, so it must be set even if its ends are unchanged.
    if (chord_of(drawing, id) != nullptr || line.segment != drawing[id] || line.stroke.dashes)
      lines.set(line);
  }
  Edit edit = std::move(lines).finish();
  change.convert_setup(edit, scaling);
  // A new resolution or pitch gives the real thing another size.
  edit.keeps_real_sizes = wanted.unit != drawing.properties().unit;
  return edit;
}

}  // namespace linepick
