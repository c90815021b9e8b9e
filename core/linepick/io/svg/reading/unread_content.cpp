#include <linepick/io/svg/reading/unread_content.hpp>

#include <linepick/io/svg/dom/values.hpp>

namespace linepick::svg {
namespace {

bool is_understood(Attribute attribute, const Element& element) {
  using enum Attribute;
  const auto is = [&](auto... attributes) { return ((attribute == attributes) || ...); };
  if (is_property(attribute) || is(inline_style, linepick_annotation)) return true;
  const bool is_position_or_size = is(x, y, width, height);
  if (element.parent == nullptr && is(linepick_version, linepick_unit, linepick_y, linepick_page,
                                      linepick_token, linepick_goal, linepick_grid, linepick_map))
    return true;
  if (is_shape(element.tag) && is(linepick_hairline, linepick_cad, linepick_exact, linepick_edge))
    return true;
  switch (element.tag) {
    case TagName::svg:
    case TagName::symbol:
      return is_position_or_size || is(preserve_aspect_ratio, ignorable) ||
             (is(view_box) && parse_view_box(element[view_box]));
    case TagName::g:
      return element.is_layer
                 ? is(group_mode, insensitive, linepick_name, linepick_cad, linepick_group,
                      linepick_wall, linepick_output, linepick_unnamed, linepick_object)
                 : is(linepick_path, linepick_cap, linepick_group, linepick_boundary,
                      linepick_object, linepick_lettering);
    case TagName::use: return is_position_or_size || is(href);
    case TagName::line: return is(x1, y1, x2, y2);
    case TagName::rect: return is_position_or_size || is(rx, ry);
    case TagName::circle: return is(cx, cy, r);
    case TagName::ellipse: return is(cx, cy, rx, ry);
    case TagName::polyline:
    case TagName::polygon: return is(points);
    case TagName::path: return is(d, linepick_taper);
    case TagName::text:
    case TagName::tspan: return is(x, y, dx, dy, rotate, text_length, length_adjust);
    case TagName::text_path: return is(href, start_offset);
    case TagName::image:
      return is_position_or_size || is(href, preserve_aspect_ratio, linepick_picture);
    default: return false;
  }
}

// Returns whether this id, class or label survives in a fresh file. A layer takes its name from its
// label, its `data-name` or its id. The others are lost, unless they say the same.
bool name_is_kept(Attribute attribute, const Element& element) {
  if (!element.is_layer || attribute == Attribute::classes) return false;
  if (attribute == Attribute::id && element.keeps_id) return true;
  const auto name =
      element.find(Attribute::label)
          .value_or(element.find(Attribute::data_name).value_or(element[Attribute::id]));
  return element[attribute] == name;
}

void count_attributes(const Element& element, LossReport& losses) {
  losses.add(Loss::attributes, element.unknown_attributes);
  element.for_each_attribute([&](Attribute attribute, std::string_view) {
    using enum Attribute;
    if (attribute == id || attribute == classes || attribute == label || attribute == data_name) {
      if (!name_is_kept(attribute, element)) losses.add(Loss::names);
    } else if (!is_understood(attribute, element)) {
      losses.add(Loss::attributes);
    }
  });
}

void count(const Element& element, bool has_read_objects, LossReport& losses) {
  if (element.tag == TagName::animation) return losses.add(Loss::animations);
  if (!element.was_read && element.tag != TagName::defs && element.tag != TagName::style)
    return losses.add(Loss::definitions);
  // The reader has counted what it skipped whole, and the definitions that it has read are no loss.
  const bool is_content = element.tag == TagName::text || element.tag == TagName::tspan ||
                          element.tag == TagName::text_path || element.tag == TagName::image ||
                          element.find(Attribute::linepick_annotation);
  if (is_content ? !has_read_objects
                 : !is_structure_or_shape(element.tag) && element.tag != TagName::defs)
    return;
  count_attributes(element, losses);
  for (const Element& child : element.children()) count(child, has_read_objects, losses);
}

}  // namespace

void count_unread_content(const ElementTree& tree, bool has_read_objects, LossReport& losses) {
  for (const auto& [kind, number] : tree.dropped().counts()) losses.add(kind, number);
  count(tree.root(), has_read_objects, losses);
}

}  // namespace linepick::svg
