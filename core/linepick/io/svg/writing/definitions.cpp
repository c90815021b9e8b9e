#include <linepick/io/svg/writing/definitions.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/dom/values.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/hatch_attribute.hpp>
#include <linepick/io/svg/writing/element_printer.hpp>
#include <linepick/io/text/css_color.hpp>

namespace linepick::svg {
namespace {

std::string box_attributes(const Box& box) {
  return fmt::format(R"( x="{}" y="{}" width="{}" height="{}")", box.min.x, box.min.y, box.size().x,
                     box.size().y);
}

// Returns a `path` for each of the area's shapes. In a mask, one that erases is black.
std::string paths_of_area(const ClipArea& area, const Transform& transform) {
  std::string text;
  for (const FilledShape& shape : area.shapes()) {
    PathData data;
    data.add_loops(shape.edges);
    text += fmt::format(
        R"(<path d="{0}" transform="{1}" style="clip-rule:{2};fill-rule:{2};fill:{3};fill-opacity:1;stroke:none"/>)",
        data.plain, matrix_text(transform), name_of(shape.rule), shape.erases ? "#000" : "#fff");
  }
  return text;
}

bool has_erasing_shapes(const ClipArea* area) {
  return std::ranges::any_of(area->shapes(), &FilledShape::erases);
}

// Leaves out each area that lies all round another, as a frame or a mask's region usually does.
std::vector<const ClipArea*> areas_that_matter(const Clip& clip) {
  const auto surrounds = [](const ClipArea& outer, const ClipArea& inner) {
    const Box box = inner.bounds().grown(-2 * outer.region().tolerance());
    return !box.empty() && outer.region().contains(box.centre()) &&
           !outer.region().may_meet_boundary(box);
  };
  std::vector<const ClipArea*> areas;
  for (const auto& area : clip.areas) {
    const auto is_within_it = [&](const ClipArea* kept) { return surrounds(*area, *kept); };
    if (std::ranges::any_of(areas, is_within_it)) continue;
    std::erase_if(areas, [&](const ClipArea* kept) { return surrounds(*kept, *area); });
    areas.push_back(area.get());
  }
  return areas;
}

}  // namespace

std::string matrix_text(const Transform& transform) {
  const auto& [x_axis, y_axis, origin] = transform;
  // Adding zero turns -0 into 0.
  return fmt::format("matrix({},{},{},{},{},{})", x_axis.x + 0.0, x_axis.y + 0.0, y_axis.x + 0.0,
                     y_axis.y + 0.0, origin.x + 0.0, origin.y + 0.0);
}

// Two elements with one id would be taken for equal. One 32-bit checksum makes that likely among
// 100,000 gradients, so the id has two.
std::string Definitions::define(std::string_view tag, const std::string& rest) {
  const std::string id =
      fmt::format("{}-{}{}", tag, checksum_of(rest), checksum_of(std::string(tag) + rest));
  add(id, fmt::format(R"(<{0} id="{1}"{2}</{0}>)", tag, id, rest));
  return url_of(id);
}

std::string Definitions::define_path(const std::string& data) {
  const std::string id = fmt::format("path-{}{}", checksum_of(data), checksum_of("path" + data));
  add(id, fmt::format(R"(<path id="{}" d="{}"/>)", id, data));
  return id;
}

std::string Definitions::paint_for(const Gradient& gradient, const Transform& to_user_space) {
  const bool is_linear = gradient.kind == Gradient::Kind::linear;
  std::string text = is_linear ? R"( x1="0" y1="0" x2="1" y2="0")"
                               : fmt::format(R"( cx="0" cy="0" r="1" fx="{}" fy="{}")",
                                             gradient.focus.x, gradient.focus.y);
  if (gradient.focus_radius > 0) text += fmt::format(R"( fr="{}")", gradient.focus_radius);
  if (gradient.spread != Gradient::Spread::pad)
    text += fmt::format(R"( spreadMethod="{}")",
                        gradient.spread == Gradient::Spread::reflect ? "reflect" : "repeat");
  text += fmt::format(R"( gradientUnits="userSpaceOnUse" gradientTransform="{}">)",
                      matrix_text(to_user_space * gradient.to_drawing()));
  for (const auto& [offset, color] : gradient.stops) {
    text += fmt::format(R"(<stop offset="{}" style="stop-color:{};stop-opacity:{:.3g}"/>)", offset,
                        hex_of(color), color.alpha / 255.0);
  }
  return define(is_linear ? "linearGradient" : "radialGradient", text);
}

// A tile holds one period of one line. It is sheared, so that each row of tiles starts a step on.
std::string Definitions::define_tile(const PatternLines& family, Color color) {
  const double spacing = std::abs(cross(family.direction, family.step));
  std::string data;
  double period = 0;
  for (const double dash : family.dashes) {
    if (dash >= 0) data += fmt::format("M{},0h{}", period, dash);
    period += std::abs(dash);
  }
  if (period == 0) data = fmt::format("M0,0h{}", period = spacing);
  const Transform shear{family.direction, family.step / spacing, family.base};
  return define(
      "pattern",
      fmt::format(
          R"-({} patternUnits="userSpaceOnUse" patternTransform="{}"><path d="{}" transform="translate(0,{})" )-"
          R"(style="fill:none;stroke:{};stroke-width:{:.3g};stroke-linecap:round;stroke-dasharray:none"/>)",
          box_attributes({{0, -spacing / 2}, {period, spacing / 2}}), matrix_text(shear), data,
          spacing / 2, hex_of(color), spacing / 20));
}

std::string Definitions::paint_for(const Fill& fill, const Box& bounds,
                                   const Transform& to_user_space) {
  if (fill.gradient) return paint_for(*fill.gradient, to_user_space);
  const auto to_pattern = fill.pattern ? fill.pattern->to_drawing.inverse() : std::nullopt;
  if (!to_pattern) return hex_of(fill.color);

  // The families repeat at different intervals, so they cannot share a small tile. Each is painted
  // over the whole of one that is as large as the shape.
  const Box tile = to_pattern->bounds_of(bounds.grown(length(bounds.size()) / 100));
  std::string text = fmt::format(
      R"({} patternUnits="userSpaceOnUse" patternTransform="{}" xmlns:linepick="{}" linepick:hatch="{}">)",
      box_attributes(tile), matrix_text(to_user_space * fill.pattern->to_drawing),
      linepick_namespace, hatch_attribute(*fill.pattern));
  for (const PatternLines& family : fill.pattern->families) {
    if (cross(family.direction, family.step) == 0) continue;
    text += fmt::format(R"(<rect{} transform="{}" style="fill:{};stroke:none"/>)",
                        box_attributes(tile), matrix_text(Transform::translation(-tile.min)),
                        define_tile(family, fill.color));
  }
  return fmt::format("{} {}", define("pattern", text), hex_of(fill.color));
}

// An element can have one clip path and one mask, and an area with shapes that erase needs the
// mask. Any more areas need a clip path that is itself clipped. That is a last resort, because
// librsvg ignores a clip on a clip path.
PropertyValues Definitions::properties_for(const Clip& clip, const Transform& to_user_space) {
  const Transform transform = to_user_space * clip.to_drawing;
  const std::vector<const ClipArea*> areas = areas_that_matter(clip);
  const bool needs_the_mask = std::ranges::any_of(areas, has_erasing_shapes);
  std::string path;
  std::string mask;
  for (const ClipArea* const area : areas) {
    const std::string shapes = paths_of_area(*area, transform);
    if (!has_erasing_shapes(area) && (path.empty() || !mask.empty() || needs_the_mask)) {
      const std::string outer = path.empty() ? "" : fmt::format(R"( clip-path="{}")", path);
      path = define("clipPath", fmt::format("{}>{}", outer, shapes));
    } else if (mask.empty()) {
      mask =
          define("mask",
                 fmt::format(R"({} maskUnits="userSpaceOnUse">{})",
                             box_attributes(transform.bounds_of(area->region().bounds())), shapes));
    } else {
      losses_.add(Loss::clips);
    }
  }
  PropertyValues properties;
  if (!path.empty()) properties.emplace_back(Attribute::clip_path, path);
  if (!mask.empty()) properties.emplace_back(Attribute::mask, mask);
  return properties;
}

// `axes` are those of the markers, as seen in the shape's user space. SVG turns a marker by itself,
// so only their scale and reflection go into its content.
std::string Definitions::define_marker(const Marker& marker, const Transform& axes,
                                       double opacity) {
  const auto [known, is_new] = marker_contents_.try_emplace({&marker, opacity});
  if (is_new) known->second = print_marker_content(*marker.content, opacity, *this);

  const double scale = marker.fixed_scale ? *marker.fixed_scale * axes.mean_scale() : 1;
  const double side = cross(axes.x_axis, axes.y_axis) < 0 ? -1 : 1;
  std::string orient = marker.reverses_at_start ? "auto-start-reverse" : "auto";
  if (marker.fixed_degrees)
    orient = fmt::format("{}", degrees_of(axes(direction_at(*marker.fixed_degrees))) + 0.0);
  return define(
      "marker",
      fmt::format(
          R"-( orient="{}" markerUnits="{}" overflow="visible"><g transform="scale({},{})">{}</g>)-",
          orient, marker.fixed_scale ? "userSpaceOnUse" : "strokeWidth", scale, scale * side,
          known->second));
}

PropertyValues Definitions::properties_for(const Markers& markers, const Transform& to_user_space,
                                           double opacity) {
  const Transform axes = Transform{to_user_space.x_axis, to_user_space.y_axis} * markers.axes;
  PropertyValues properties;
  for (const auto& [property, marker] : {std::pair{Attribute::marker_start, markers.start.get()},
                                         {Attribute::marker_mid, markers.middle.get()},
                                         {Attribute::marker_end, markers.end.get()}}) {
    if (marker != nullptr) properties.emplace_back(property, define_marker(*marker, axes, opacity));
  }
  return properties;
}

}  // namespace linepick::svg
