#include <linepick/io/svg/reading/root.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::svg {
namespace {

using enum Attribute;

std::optional<Length> stated_size(const Element& root, Attribute attribute) {
  const auto size = parse_length(root[attribute]);
  if (!size || size->base == Length::Base::percent || size->value <= 0) return std::nullopt;
  return size->base == Length::Base::absolute ? *size : Length{size->in_px(0)};
}

// At 72 dpi a px is a point, so the file's numbers are kept. Any other dpi has no unit of its own.
Unit unit_for_px(double dpi) {
  if (dpi == standard_dpi) return Unit::px;
  return dpi == 72 ? Unit::pt : Unit::mm;
}

// Reads only what SVG itself says: the size, the view box and their units.
RootSettings read_plain_root(const Element& element, double dpi) {
  const auto stated_width = stated_size(element, width);
  const auto stated_height = stated_size(element, height);
  const auto box = parse_view_box(element[view_box]);

  RootSettings root;
  root.dpi = dpi;
  // The dpi sets the size of the lines, unless a view box is fitted to a physical size such as mm.
  // With no view box the coordinates are in px, whatever unit the page has.
  const auto stated_side = stated_width ? stated_width : stated_height;
  root.size_is_in_px = !box || !stated_side || stated_side->unit == Unit::px;
  Unit unit = stated_width ? stated_width->unit : Unit::px;
  if (unit == Unit::px && root.size_is_in_px) unit = unit_for_px(dpi);
  root.properties.unit = unit;
  const auto in_unit = [&](const Length& length) {
    if (length.unit != Unit::px || !root.size_is_in_px || dpi == standard_dpi)
      return convert(length.value, length.unit, unit);
    return dpi == 72 ? convert(length.value, Unit::pt, unit)
                     : convert(length.value, Unit::in, unit) / dpi;
  };
  root.px = in_unit({1});
  Point size{stated_width ? in_unit(*stated_width) : 0,
             stated_height ? in_unit(*stated_height) : 0};
  if (!box) {
    root.to_drawing = Transform::scaling(root.px, root.px);
    // Percentages refer to the viewport. Where no size is stated, 100 makes 1% equal to 1 px.
    root.viewport = {stated_width ? size.x / root.px : 100, stated_height ? size.y / root.px : 100};
    if (stated_width && stated_height) root.properties.page = Page{{}, size};
    return root;
  }

  if (!stated_width)
    size.x = stated_height ? size.y * box->size.x / box->size.y : in_unit({box->size.x});
  if (!stated_height)
    size.y = stated_width ? size.x * box->size.y / box->size.x : in_unit({box->size.y});
  root.to_drawing = fit_view_box(*box, size, element[preserve_aspect_ratio]);
  // The offset goes into the page, so that the coordinates stay the file's own, times the scale.
  root.properties.page = Page{Point{} - root.to_drawing.origin, size};
  root.to_drawing.origin = {};
  root.viewport = box->size;
  return root;
}

// Allows for a size that was written with few digits, and for the rounding of a distant corner.
bool nearly_same(const Page& one, const Page& other) {
  const double allowed = 1e-6 * length(one.size) + 1e-14 * length(one.corner);
  return distance(one.corner, other.corner) <= allowed && distance(one.size, other.size) <= allowed;
}

// Another program may have changed the file since it was saved, so linepick's attributes only
// refine what SVG's say.
void read_own_attributes(const Element& element, RootSettings& root) {
  Properties& properties = root.properties;
  const Unit unit = unit_named(element[linepick_unit]).value_or(properties.unit);
  const double factor = convert(1, properties.unit, unit);
  properties.unit = unit;
  properties.y_up = element[linepick_y] == "up";
  root.is_a_map = element[linepick_map] == "yes";
  root.px *= factor;

  Point scale = Point{root.to_drawing.x_axis.x, root.to_drawing.y_axis.y} * factor;
  // linepick writes a scale of 1, which may come back rounded from the size and the view box.
  if (root.is_native && distance(scale, {1, 1}) < 1e-6) scale = {1, 1};
  root.to_drawing = Transform::scaling(scale.x, properties.y_up ? -scale.y : scale.y);

  if (element[linepick_page] == "none") properties.page.reset();
  if (properties.page) {
    const Page seen{properties.page->corner * factor, properties.page->size * factor};
    properties.page = properties.y_up ? flipped_in_y(seen) : seen;
    const auto exact = parse_view_box(element[linepick_page]);
    if (exact && nearly_same(*exact, *properties.page)) properties.page = exact;
  }

  NumberScanner token(element[linepick_token]);
  const auto start = token.point();
  const auto radius = token.number();
  if (start && radius && *radius > 0) {
    properties.token = Token{*start, *radius, NumberScanner(element[linepick_goal]).point()};
  }
  NumberScanner grid(element[linepick_grid]);
  if (const auto spacing = grid.number())
    root.grid = Grid::if_valid(*spacing, grid.point().value_or(Point{}));
}

}  // namespace

Page flipped_in_y(const Page& page) {
  return {{page.corner.x, 0 - page.box().max.y}, page.size};  // negating 0 would give -0
}

// Inkscape keeps Illustrator's comment in a file that it saves, so its own version is tested first.
std::optional<Generator> find_generator(const ElementTree& tree) {
  if (const auto version = NumberScanner(tree.root()[inkscape_version]).number())
    return *version < 0.92 ? std::optional(Generator{"Inkscape before 0.92", 90}) : std::nullopt;
  return tree.made_by_illustrator() ? std::optional(Generator{"Adobe Illustrator", 72})
                                    : std::nullopt;
}

RootSettings read_root(const ElementTree& tree, const ReadOptions& options) {
  const Element& element = tree.root();
  const auto version = element.find(linepick_version);
  RootSettings root =
      read_plain_root(element, version ? standard_dpi : options.dpi.value_or(standard_dpi));
  // A user who has said what the px really are has settled the size, so the generator is ignored.
  const bool is_overruled =
      version || options.dpi || (options.unit && root.properties.unit == Unit::px);
  if (const auto generator = is_overruled ? std::nullopt : find_generator(tree))
    root = read_plain_root(element, generator->dpi);
  if (version) {
    if (const auto number = parse_number(*version);
        number != first_version && number != second_version && number != third_version) {
      throw Error(fmt::format(
          "a newer linepick saved this file in format version {}; this one reads up to version {}",
          excerpt(*version), third_version));
    }
    root.is_native = true;
    root.size_is_in_px = false;
  }
  read_own_attributes(element, root);
  check_properties(root.properties);
  return root;
}

Transform without_rounded_scale(Transform transform) {
  for (double* scale : {&transform.x_axis.x, &transform.y_axis.y}) {
    if (std::abs(std::abs(*scale) - 1) < 1e-15) *scale = std::round(*scale);
  }
  return transform;
}

}  // namespace linepick::svg
