// The elements and attributes that linepick knows, as small numbers, so that a file's tree stays
// compact. The order of each enum matters, because the code tests ranges of it, mostly through
// the predicates below.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace linepick::svg {

inline constexpr std::string_view svg_namespace = "http://www.w3.org/2000/svg";
inline constexpr std::string_view xlink_namespace = "http://www.w3.org/1999/xlink";
inline constexpr std::string_view inkscape_namespace =
    "http://www.inkscape.org/namespaces/inkscape";
inline constexpr std::string_view sodipodi_namespace =
    "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd";
inline constexpr std::string_view linepick_namespace = "urn:linepick:svg";
// These are the values of `linepick:version`. A file states the oldest version whose readers will
// not misread it.
inline constexpr int first_version = 1;
inline constexpr int second_version = 2;
inline constexpr int third_version = 3;

// The values of `linepick:group`, which says why a save made a group.
namespace group_role {
inline constexpr std::string_view layer = "layer";        // a layer that is not one of Inkscape's
inline constexpr std::string_view object = "object";      // a group, which is never a layer
inline constexpr std::string_view unlinked = "unlinked";  // a copy in the place of a `use`
inline constexpr std::string_view filled = "filled";      // a fill, followed by its outline
inline constexpr std::string_view backdrop = "backdrop";  // its shapes are annotations, not lines
}  // namespace group_role

// clang-format off
enum class TagName : std::uint8_t {
  svg, g, a, switch_group, use, symbol, style, stop,
  line, polyline, polygon, rect, circle, ellipse, path,
  text, image, flowed_text, foreign_object,
  animation,   // and scripts
  defs,
  clip, mask, filter, marker, linear_gradient, radial_gradient,
  definition,  // any other that draws nothing where it stands: a pattern, a font...
  metadata,      // title, desc, metadata
  tspan, text_path,
  unknown,
};

enum class Attribute : std::uint8_t {
  // These are also CSS properties.
  stroke, stroke_width, stroke_opacity, stroke_linecap, stroke_linejoin, stroke_miterlimit,
  stroke_dasharray, fill, fill_opacity, color, stop_color, opacity, display, visibility, overflow,
  font_size, vector_effect, inkscape_stroke, marker, marker_start, marker_mid, marker_end,
  clip_path, mask, filter, transform, transform_origin, transform_box, font, fill_rule,
  stroke_dashoffset, clip_rule, mask_type, stop_opacity, paint_order, mix_blend_mode, image_rendering,
  baseline_shift, white_space, alignment_baseline,
  font_family, font_weight, font_style, text_anchor, letter_spacing, word_spacing, dominant_baseline,
  direction, text_decoration, xml_space,
  variable,  // any that starts with two dashes
  // These are not.
  id, classes, inline_style, href, x, y, width, height, x1, y1, x2, y2, cx, cy, r, rx, ry, d, points,
  view_box, preserve_aspect_ratio, required_extensions, system_language, path_length, clip_units,
  mask_units, mask_content_units, filter_units, paint_units, offset, fx, fy, fr, spread_method,
  paint_transform, marker_units, marker_width, marker_height, ref_x, ref_y, orient,
  dx, dy, rotate, text_length, length_adjust, start_offset,
  data_name, group_mode, label, insensitive, inkscape_version,
  ignorable,  // an attribute whose loss changes nothing: version, type...
  linepick_version, linepick_unit, linepick_y, linepick_page, linepick_token, linepick_goal, linepick_hairline, linepick_name, linepick_path,
  linepick_cap, linepick_cad, linepick_exact, linepick_group, linepick_taper, linepick_grid, linepick_wall, linepick_picture,
  linepick_output, linepick_unnamed, linepick_edge, linepick_map, linepick_boundary, linepick_object, linepick_hatch,
  linepick_annotation, linepick_lettering,
};
// clang-format on

constexpr bool is_shape(TagName tag) {
  return tag >= TagName::line && tag <= TagName::path;
}
// Returns whether it is an `svg`, `g`, `a` or `switch`, whose children are drawn where they stand.
constexpr bool is_container(TagName tag) {
  return tag <= TagName::switch_group;
}
// Returns whether it is a container, a `use`, `symbol`, `style` or `stop`, or a shape.
constexpr bool is_structure_or_shape(TagName tag) {
  return tag <= TagName::path;
}
// Returns whether such an element, or its content, is painted where it stands in the file.
constexpr bool may_draw(TagName tag) {
  return is_container(tag) || tag == TagName::use ||
         (tag >= TagName::line && tag <= TagName::foreign_object);
}
constexpr bool is_a_definition(TagName tag) {
  return tag >= TagName::clip && tag <= TagName::definition;
}
constexpr bool is_a_gradient(TagName tag) {
  return tag == TagName::linear_gradient || tag == TagName::radial_gradient;
}

constexpr bool is_property(Attribute attribute) {
  return attribute < Attribute::id;
}

TagName tag_named(std::string_view name);
// If there are several spellings, these return the usual one.
std::string_view name_of(TagName tag);
std::string_view name_of(Attribute attribute);

// A name in another namespace must have its usual prefix, as "xlink:href" does.
std::optional<Attribute> attribute_named(std::string_view name);

// Returns the prefix by which this code knows a namespace, whichever prefix a file gives it: "svg",
// "xlink", "inkscape", "sodipodi" or "linepick", and "other" for any other.
std::string_view usual_prefix(std::string_view namespace_name);

}  // namespace linepick::svg
