// The Shape menu: drawing shapes from numbers, fillets, chamfers and doorways, offsets,
// compensation for kerf (the width of material that a cut removes) and cropping. The geometry is in
// edit/. The functions here check the arguments and put the results into words.
#include <fmt/core.h>

#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/offset/kerf.hpp>
#include <linepick/edit/offset/offsetting.hpp>
#include <linepick/edit/paths/curve_shaping.hpp>
#include <linepick/editor/actions/selection_notes.hpp>
#include <linepick/editor/actions/shaping_proposals.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::menu_definitions {
namespace {

ProposedEdit draw_rectangle(const Workspace& workspace, double x, double y, double width,
                            double height) {
  return propose_shape(workspace,
                       shape_maker_for(workspace).rectangle({x, y}, {x + width, y + height}),
                       "Rectangle");
}

ProposedEdit draw_circle(const Workspace& workspace, double x, double y, double radius) {
  return propose_shape(workspace, shape_maker_for(workspace).circle({x, y}, radius), "Circle");
}

ProposedEdit draw_arc(const Workspace& workspace, double x, double y, double radius, double from,
                      double to) {
  const bool y_up = workspace.properties().y_up;
  const auto circle = Arc::of_circle({x, y}, radius, 0, to_drawing_angle(workspace, 360));
  return propose_shape(
      workspace, shape_maker_for(workspace).arc(with_angles(circle, {from, to}, y_up)), "Arc");
}

ProposedEdit draw_polygon(const Workspace& workspace, double x, double y, double radius, int sides,
                          double degrees) {
  const double bearing = to_drawing_angle(workspace, degrees);
  return propose_shape(
      workspace, shape_maker_for(workspace).polygon({x, y}, radius, bearing, sides), "Polygon");
}

template <CornerCut::Kind Kind>
ProposedEdit cut_selected_corners(const Workspace& workspace, double size) {
  const std::vector<LineCorner> corners =
      find_corners(workspace.document(), workspace.selection.line_ids());
  if (corners.empty()) throw Error("select two straight lines or arcs that meet at a corner");
  return propose_corner_cuts(workspace, corners, {Kind, size});
}

template <CornerCut::Kind Kind>
void cut_corner_at(const Call& call, double x, double y, double size) {
  const auto corner = find_nearest_corner(call.workspace.document(), {x, y}, call.tolerance());
  if (!corner)
    throw Error(fmt::format("no corner of straight lines or arcs is within {} of that point",
                            format_length(call.tolerance(), call.workspace.properties().unit)));
  submit_proposal(call.workspace,
                  propose_corner_cuts(call.workspace, std::array{*corner}, {Kind, size}));
}

// `width` is that of the gap between the painted strokes. An opening that cannot be centred on
// `place` is refused rather than moved, since a script would not see that it had been.
void cut_opening(const Call& call, Point place, double width, std::optional<double> from_corner) {
  const SegmentId wall = call.line_at(place);
  const Doorway doorway = place_doorway(call.workspace.document(), wall, place, width, from_corner);
  const Segment& line = call.workspace.drawing()[wall];
  const Point middle = point_along_wall(line, (doorway.gap.from + doorway.gap.to) / 2);
  if (!from_corner && distance(middle, nearest_on_segment(line, place)) > 1e-6 * width)
    throw Error(
        "it would reach past a corner, or the end of that line; the nearest place for it is " +
        format_point(middle));
  submit_proposal(call.workspace, propose_doorway(call.workspace, doorway));
}

bool needs_warning(const OffsetResult& result) {
  return result.vanished.count + result.split.count + result.open.count +
             result.self_crossing.count >
         0;
}

// Returns sentences to append to a message. Each one starts with ". ".
std::string describe_offset_problems(const OffsetResult& result, Unit unit) {
  std::string words;
  const auto mention = [&](const OutlineTally& some, std::string_view what) {
    if (some.count == 0) return;
    words += fmt::format(". {}: {}, {}at {}", what, some.count, some.count > 1 ? "the first " : "",
                         format_point(some.place));
  };
  mention(result.vanished, "Outlines that are too narrow, and vanish");
  mention(result.split, "Outlines that come apart");
  mention(result.open, "Open paths, left as they are");
  mention(result.self_crossing, "Outlines that cross themselves, left as they are");
  if (result.deviation > 0)
    words += ". Curves become arcs, true to " + format_length(result.deviation, unit, 2);
  return words;
}

ProposedEdit offset_by(const Workspace& workspace, double distance, Join corner) {
  if (distance == 0) throw Error("the distance cannot be 0");
  const Unit unit = workspace.properties().unit;
  OffsetResult result =
      offset_paths(workspace.drawing(), workspace.selection.line_ids(), distance, corner);
  const std::string words = describe_offset_problems(result, unit);
  if (result.edit.segments.empty()) throw Error("that leaves no path" + words);
  return {std::move(result.edit), "Offset by " + format_length(distance, unit, 5) + words,
          ProposedEdit::NewLines::replace_selection, needs_warning(result)};
}

// Parts grow by half of the kerf, and holes shrink by as much. So if the nesting of the outlines
// does not show whether one is a part or a hole, the user must say.
[[noreturn]] void throw_kerf_ambiguity(const std::string& ambiguity, double kerf) {
  throw Ambiguity(fmt::format("the outline {0}. Say what the outermost selected outlines are, with "
                              "kerf-parts={1} or kerf-holes={1}",
                              ambiguity, kerf),
                  "Are the outermost selected outlines parts or holes?",
                  "The outline " + ambiguity + '.',
                  {{"Parts", "kerf-parts"}, {"Holes", "kerf-holes"}});
}

[[noreturn]] void throw_kerf_refusal(const KerfRefusal& refusal, double kerf) {
  const auto with_position = [&](std::string_view words) {
    return fmt::format(fmt::runtime(words), format_point(refusal.place));
  };
  switch (refusal.cause) {
    using enum KerfRefusal::Cause;
    case open:
      throw Error(
          with_position("the outline that ends at {} is open, so there is no telling its inside "
                        "from its outside. "
                        "Close it, as Fix does small gaps, or leave it out of the selection"));
    case crosses_itself:
      throw Error(
          with_position("the outline at {} crosses itself, so it has no one inside. Mend it, or "
                        "leave it out of the selection"));
    case too_narrow:
      throw Error(
          with_position("the outline at {} is narrower than the kerf, and would vanish. Widen it, "
                        "or leave it out of the selection"));
    case too_close:
      throw Error(
          with_position("two outlines are less than the kerf apart at {}, so each cut would bite "
                        "into the other part. Move them apart"));
    case surrounded:
      throw_kerf_ambiguity(
          with_position(
              "at {} lies inside one that is open or of another layer or colour, which may be "
              "the edge of its part or the frame of the sheet"),
          kerf);
    case may_be_the_frame: break;
  }
  throw_kerf_ambiguity(
      with_position("at {} lies round outlines of another layer or colour that have holes. "
                    "It may be a part, or the frame of the sheet, which counts as a hole"),
      kerf);
}

// A negative kerf undoes the compensation: parts shrink and holes grow.
template <Outermost Kind>
ProposedEdit propose_kerf(const Workspace& workspace, double kerf, Join corner) {
  if (kerf == 0) throw Error("the kerf cannot be 0");
  const Unit unit = workspace.properties().unit;
  OffsetResult result;
  try {
    result =
        allow_for_kerf(workspace.drawing(), workspace.selection.line_ids(), kerf, corner, Kind);
  } catch (const KerfRefusal& refusal) {
    throw_kerf_refusal(refusal, kerf);
  }
  const std::string words = describe_offset_problems(result, unit);
  if (result.edit.segments.empty()) throw Error("no outline can be moved" + words);
  const auto [outer, holes] =
      kerf > 0 ? std::pair{result.grown, result.shrunk} : std::pair{result.shrunk, result.grown};
  return {std::move(result.edit),
          fmt::format("{} {} and {} {}, by {}{}", format_count(outer, "outline"),
                      kerf > 0 ? "out" : "in", format_count(holes, "hole"), kerf > 0 ? "in" : "out",
                      format_length(std::abs(kerf) / 2, unit, 5),
                      words + note_if_only_some_are_selected(workspace)),
          ProposedEdit::NewLines::join_selection,
          needs_warning(result) || !is_everything_selected(workspace)};
}

template <Keep Side>
ProposedEdit crop_to(const Workspace& workspace, double x, double y, double width, double height) {
  return propose_crop(workspace, {{x, y}, {x + width, y + height}}, Side);
}

template <Keep Side>
ProposedEdit crop_to_path(const Workspace& workspace) {
  return propose_crop_to_selection(workspace, Side);
}

// These give Crop its default rectangle, the page. `Pair` and `Along` choose one of the page's four
// numbers, such as its corner's x.
template <Point Page::* Pair, double Point::* Along>
std::string page_value_for_step(const Workspace& workspace) {
  if (!workspace.properties().page) throw Error("this drawing has no page, so give X,Y,W,H");
  return format_exactly(*workspace.properties().page.*Pair.*Along);
}

// With no page, the form starts with the box round the visible lines.
template <Point Page::* Pair, double Point::* Along>
std::string page_value_for_form(Editor& editor) {
  const Box lines = visible_extent(editor.workspace.drawing());
  const Page around = lines.empty() ? Page{} : Page{lines.min, lines.size()};
  return format_number(editor.workspace.properties().page.value_or(around).*Pair.*Along, 10);
}

template <Point Page::* Pair, double Point::* Along>
ParameterOf<double> defaulting_to_page(ParameterOf<double> parameter) {
  return std::move(parameter)
      .prefilled_with(page_value_for_form<Pair, Along>)
      .defaulting_to(page_value_for_step<Pair, Along>);
}

}  // namespace

// clang-format off
Menu shape_menu() {
  using enum CornerCut::Kind;
  const auto x = takes::length("X", "x");
  const auto y = takes::length("Y", "y");
  const auto centre_x = takes::length("X", "Centre x");
  const auto centre_y = takes::length("Y", "Centre y");
  const auto least_x = takes::length("X", "Least x");
  const auto least_y = takes::length("Y", "Least y");
  const auto width = takes::size("W", "Width");
  const auto height = takes::size("H", "Height");
  const auto radius = takes::size("R", "Radius");
  const auto corner_distance = takes::size("D", "Distance").with_example("1");
  const auto corner = takes::join("CORNER", "Corners").optional();
  const auto kerf = takes::length("K", "Kerf").with_example("0.15");
  return {"Shape", {{
    {"rectangle", "Draw Rectangle", {}, Needs::nothing, {draw_rectangle, least_x, least_y, width, height},
     "Draws a rectangle on the current layer, and selects it.", unlisted()},
    {"circle", "Draw Circle", {}, Needs::nothing, {draw_circle, centre_x, centre_y, radius},
     "Draws a circle on the current layer, and selects it.", unlisted()},
    {"arc", "Draw Arc", {}, Needs::nothing,
     {draw_arc, centre_x, centre_y, radius, takes::degrees("FROM", "From").with_example("0"),
      takes::degrees("TO", "To").with_example("90")},
     "Draws an arc that runs counter-clockwise between these angles, as it is seen.", unlisted()},
    {"polygon", "Draw Polygon", {}, Needs::nothing,
     {draw_polygon, centre_x, centre_y, radius, takes::whole_number("SIDES", "Sides", 3, max_polygon_sides, "6"),
      takes::degrees().with_example("0").optional()},
     "Draws a regular polygon with its corners R from the centre, the first at that angle.", unlisted()},
    {"fillet", "Fillet", {}, Needs::lines, {cut_selected_corners<fillet>, ParameterOf(radius).with_example("1")},
     "Rounds every corner between two selected lines."},
    {"fillet-at", "Fillet at Point", {}, Needs::nothing, {cut_corner_at<fillet>, x, y, radius},
     "Rounds the corner that is there.", unlisted()},
    {"chamfer", "Chamfer", {}, Needs::lines, {cut_selected_corners<chamfer>, corner_distance},
     "Cuts off every corner between two selected lines, from that distance back along each."},
    {"chamfer-at", "Chamfer at Point", {}, Needs::nothing, {cut_corner_at<chamfer>, x, y, corner_distance},
     "Cuts off the corner that is there.", unlisted()},
    {"opening", "Cut Opening", {}, Needs::nothing,
     {[](const Call& call, double at_x, double at_y, double gap) { cut_opening(call, {at_x, at_y}, gap, /*from_corner=*/{}); },
      x, y, width},
     "Cuts a clear width from the wall that is there, centred on the point, with flat jambs.", unlisted()},
    {"opening-from-corner", "Cut Opening from Corner", {}, Needs::nothing,
     {[](const Call& call, double at_x, double at_y, double gap, double from_corner) { cut_opening(call, {at_x, at_y}, gap, from_corner); },
      x, y, width, corner_distance},
     "The same, but D from the face of the wall at the nearer corner.", unlisted()},
  }, {
    {"offset", "Offset", {}, Needs::lines,
     {offset_by, takes::length("D", "Distance").with_example("1"), corner},
     "Adds a parallel path, and selects it. Above 0, a closed one grows and an open one goes to its left."},
    {"kerf", "Allow for Kerf", {}, Needs::selection_or_all,
     {propose_kerf<Outermost::as_nested>, kerf, corner},
     "Moves outer outlines out by half the width of the cut, and holes in, so that parts come out as drawn. Below 0 it does the reverse."},
    {"kerf-parts", "Allow for Kerf on Parts", {}, Needs::selection_or_all, {propose_kerf<Outermost::parts>, kerf, corner},
     "Allows for kerf, taking the outermost selected outlines for parts.", unlisted()},
    {"kerf-holes", "Allow for Kerf on Holes", {}, Needs::selection_or_all, {propose_kerf<Outermost::holes>, kerf, corner},
     "Allows for kerf, taking the outermost selected outlines for holes.", unlisted()},
  }, {
    {"crop", "Crop", {}, Needs::nothing,
     {crop_to<Keep::inside>, defaulting_to_page<&Page::corner, &Point::x>(least_x), defaulting_to_page<&Page::corner, &Point::y>(least_y),
      defaulting_to_page<&Page::size, &Point::x>(width), defaulting_to_page<&Page::size, &Point::y>(height)},
     "Keeps what lies on the page, or in a rectangle: of the selection, or with none of everything."},
    {"cut-out", "Cut Out Rectangle", {}, Needs::nothing, {crop_to<Keep::outside>, least_x, least_y, width, height},
     "Keeps what lies outside a rectangle instead.", unlisted()},
    {"crop-to-path", "Crop to Selected Path", {}, Needs::lines, crop_to_path<Keep::inside>,
     "Keeps what lies inside the selected closed paths, of all the other lines."},
    {"cut-out-path", "Cut Out Selected Path", {}, Needs::lines, crop_to_path<Keep::outside>,
     "Keeps what lies outside them instead."},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
