#include <linepick/plot/machine/checking.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include <linepick/io/text/text.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/stroke_table.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

template <class Visit>
void for_each_segment(const Plot& plot, Visit visit) {
  for (const PenWork& pen : plot.pens) {
    for (const IndexRange stroke : pen.strokes) {
      for (const SegmentId id : plot.drawing.ids_in(stroke)) visit(id);
    }
  }
}

std::string layer_name_of(const Plot& plot, SegmentId id) {
  return excerpt(plot.drawing.layer_of(id).name);
}

// Refuses a line whose dashes or clip could not be read, since cutting all of it may ruin the part.
void check_lines_are_understood(const Plot& plot) {
  const Drawing& drawing = plot.drawing;
  if (drawing.strokes() == nullptr && drawing.imported().decorations.empty()) return;
  for_each_segment(plot, [&](SegmentId id) {
    const auto refuse = [&](std::string_view why) {
      throw Error(fmt::format("the line at {:.6g}, {:.6g} on the layer {} {}", drawing[id].a.x,
                              drawing[id].a.y, layer_name_of(plot, id), why));
    };
    if (detail_of(drawing, id).has_unknown_dashes)
      refuse(
          "has a linetype that the file does not define, so it may be meant as a perforation. Give "
          "such lines their dashes, or make them solid, with Stroke > Dashes (dashes=solid)");
    if (decoration_of(drawing, id).has_unread_clip)
      refuse(
          "has a clip or a mask that linepick cannot follow, so some of it may be hidden. Delete "
          "such lines or, to plot them whole, use File > Export (convert) and plot that file");
  });
}

// Allows a small overhang, because a border that is drawn along the page's edge may just miss it.
void check_page(const Plot& plot, const BedPlacement& placement) {
  constexpr double allowed_mm = 1;
  const auto& page = plot.drawing.properties().page;
  if (!page) return;
  const Box paper{{}, page->size * plot.mm_per_unit()};
  const auto overhang = [&](const Box& box) {
    return std::max({-box.min.x, -box.min.y, box.max.x - paper.max.x, box.max.y - paper.max.y});
  };
  if (overhang(placement.extent) <= allowed_mm + rounding_in_mm) return;

  std::pair<double, SegmentId> worst{};
  for_each_segment(plot, [&](SegmentId id) {
    Box box;
    include_centre_line(box, plot.drawing, id);
    worst = std::max(worst, {overhang(Box::around(plot.frame(box.min), plot.frame(box.max))), id});
  });
  const std::string reason =
      fmt::format("lines of the layer {} leave the page by up to {} mm{}",
                  layer_name_of(plot, worst.second), format_decimal(worst.first, 1),
                  plot.drawing.layer_of(worst.second).locked
                      ? ". That layer is locked, so unlock it and select all before you crop"
                      : "");
  throw OffThePage(
      reason + ". Crop (crop) cuts them off, and Fit Page to Lines (fit-page) takes them in",
      reason);
}

// Rounds outwards to a tenth of a millimetre. Adding zero turns -0 into 0, for printing.
Box rounded_outwards(const Box& box) {
  const Box tenths = Box{box.min * 10, box.max * 10}.grown(-10 * rounding_in_mm);
  return {Point{std::floor(tenths.min.x), std::floor(tenths.min.y)} / 10 + Point{},
          Point{std::ceil(tenths.max.x), std::ceil(tenths.max.y)} / 10 + Point{}};
}

// Returns advice for lines that leave the bed. Shrinking comes last, as a part should keep its
// size.
std::string how_to_fit(Point size, Point bed) {
  if (size.x < bed.x && size.y < bed.y)
    return "They would fit in its corner: use Fit Page to Lines";
  if (size.y < bed.x && size.x < bed.y)
    return "They would fit turned: use Rotate by 90 degrees, and Fit Page to Lines";
  return fmt::format("To shrink them, use Lay Out on Paper of {}x{}mm", bed.x, bed.y);
}

void check_bed(const BedPlacement& placement, const Machine& machine) {
  const Box& extent = placement.extent;
  if (constexpr double farthest = 1e7; std::max(length(extent.min), length(extent.max)) > farthest)
    throw Error("some lines are more than 10 km from the origin; is the drawing's unit right?");
  if (!machine.bed || placement.is_within(*machine.bed)) return;

  const Point bed{std::floor(machine.bed->x * 10) / 10, std::floor(machine.bed->y * 10) / 10};
  const auto [least, most] = rounded_outwards(extent);
  throw Error(
      fmt::format("the lines leave the bed of {}, which is {} x {} mm: they reach from {} to {} "
                  "across, and from {} to {} up. {}",
                  machine.name, bed.x, bed.y, least.x, most.x, least.y, most.y,
                  how_to_fit(extent.size(), bed)));
}

// Throws an Error if any one file needs a higher pen number than the machine has.
void check_pens(const Plot& plot, const Machine& machine, bool one_file_a_layer) {
  for (std::span<const PenWork> rest = plot.pens; machine.pens && !rest.empty();) {
    const auto pens = one_file_a_layer ? pens_on(plot, std::array{rest.front().layer}) : rest;
    const std::vector<std::size_t> numbers = pen_numbers(plot.drawing, pens, machine);
    const auto highest = std::ranges::max_element(numbers);
    // A number above the count of pens can only have come from a layer's name.
    if (*highest > pens.size() && *highest > *machine.pens) {
      const LayerId layer = pens[static_cast<std::size_t>(highest - numbers.begin())].layer;
      throw Error(fmt::format("the layer {} asks for pen {}, and {} holds {}. Rename the layer",
                              excerpt(plot.drawing.layer(layer).name), *highest, machine.name,
                              *machine.pens));
    }
    if (*highest > *machine.pens)
      throw Error(fmt::format(
          "it takes {} pens, one for each colour of each layer, and {} holds {}. Put what one pen "
          "draws on one layer, or write one file a layer",
          *highest, machine.name, *machine.pens));
    rest = rest.subspan(pens.size());
  }
}

}  // namespace

BedPlacement::BedPlacement(const Plot& plot, const Machine& machine) : frame(plot.frame) {
  Box box;
  for_each_segment(plot, [&](SegmentId id) { include_centre_line(box, plot.drawing, id); });
  extent = Box::around(frame(box.min), frame(box.max));
  if (machine.language->drives_the_machine()) return;
  const Point shift{std::max(-extent.min.x, 0.0), std::max(-extent.min.y, 0.0)};
  frame.origin = frame.origin + shift;
  extent = {extent.min + shift, extent.max + shift};
}

bool BedPlacement::is_within(Point size) const {
  const Box allowed = Box{{}, size}.grown(rounding_in_mm);
  return allowed.contains(extent.min) && allowed.contains(extent.max);
}

std::span<const PenWork> pens_on(const Plot& plot, std::span<const LayerId> layers) {
  return {std::ranges::lower_bound(plot.pens, layers.front(), {}, &PenWork::layer),
          std::ranges::upper_bound(plot.pens, layers.back(), {}, &PenWork::layer)};
}

BedPlacement check_machine_can_take(const Plot& plot, const Machine& machine,
                                    bool one_file_a_layer) {
  if (plot.drawing.properties().unit == Unit::none)
    throw Error(
        "the drawing has no unit, so its size is not known. Give it one, with Unit and Page or "
        "--unit");
  if (plot.pens.empty())
    throw Error(
        shown_layers(plot.drawing) == layers_to_plot(plot.drawing)
            ? "there are no lines to plot"
            : "there are no lines to plot: the layers that show are not sent to the machine");

  check_lines_are_understood(plot);
  const BedPlacement placement(plot, machine);
  if (machine.language->drives_the_machine()) check_page(plot, placement);
  check_bed(placement, machine);
  check_pens(plot, machine, one_file_a_layer);
  return placement;
}

}  // namespace linepick::plot
