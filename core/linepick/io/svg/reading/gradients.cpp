#include <linepick/io/svg/reading/gradients.hpp>

#include <linepick/io/svg/shapes/placed_outline.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {

// A gradient takes what it does not state from the one that its `href` names.
std::optional<std::string_view> GradientReader::find(const Element& gradient,
                                                     Attribute attribute) const {
  const Element* const stating = tree_.find_in_templates(&gradient, [&](const Element& element) {
    return is_a_gradient(element.tag) && element.find(attribute);
  });
  if (stating == nullptr) return std::nullopt;
  return stating->find(attribute);
}

bool GradientReader::read_geometry(const Element& element, const LengthBasis& basis,
                                   Gradient& gradient) const {
  const auto length_of = [&](Attribute attribute, double whole, double otherwise) {
    const auto stated = parse_length(find(element, attribute).value_or(""));
    return stated ? stated->in_px(whole, basis) : otherwise;
  };
  const Point whole = gradient.fits_bounds ? Point{1, 1} : basis.viewport;
  const auto point_of = [&](Attribute x, Attribute y, Point otherwise) {
    return Point{length_of(x, whole.x, otherwise.x), length_of(y, whole.y, otherwise.y)};
  };

  Transform own;
  if (gradient.kind == Gradient::Kind::linear) {
    const Point from = point_of(Attribute::x1, Attribute::y1, {});
    const Point along = point_of(Attribute::x2, Attribute::y2, {whole.x, 0}) - from;
    own = {along, perpendicular(along), from};
  } else {
    const double diagonal = gradient.fits_bounds ? 1 : basis.diagonal();
    const Point centre = point_of(Attribute::cx, Attribute::cy, whole / 2);
    const double radius = length_of(Attribute::r, diagonal, diagonal / 2);
    if (radius <= 0) return false;
    own = {{radius, 0}, {0, radius}, centre};
    gradient.focus = (point_of(Attribute::fx, Attribute::fy, centre) - centre) / radius;
    gradient.focus_radius = std::max(length_of(Attribute::fr, diagonal, 0), 0.0) / radius;
  }
  gradient.to_frame = parse_transform(find(element, Attribute::paint_transform).value_or(""))
                          .value_or(Transform{}) *
                      own;
  return gradient.to_drawing().inverse() &&
         std::max({length(gradient.focus), gradient.focus_radius,
                   length(gradient.to_drawing().origin), gradient.to_drawing().largest_scale()}) <=
             largest_coordinate;
}

GradientPaint GradientReader::read(const Element& gradient, const Element& shape,
                                   const Transform& user_space, const LengthBasis& basis,
                                   const std::optional<Box>& known_bounds) {
  tree_.find_in_templates(&gradient, [](const Element& element) {
    element.was_read = true;
    return has_stops(element);
  });
  const std::vector<GradientStop>& stops = styles_.stops_of(gradient);
  if (stops.size() < 2) return stops.empty() ? Color{.alpha = 0} : stops.front().color;
  check_segment_count(stop_count_ += static_cast<double>(stops.size()));

  const std::string_view spread = find(gradient, Attribute::spread_method).value_or("");
  Gradient read{.kind = gradient.tag == TagName::linear_gradient ? Gradient::Kind::linear
                                                                 : Gradient::Kind::radial,
                .stops = stops,
                .frame_to_drawing = user_space,
                .fits_bounds = find(gradient, Attribute::paint_units) != "userSpaceOnUse"};
  if (spread == "reflect") read.spread = Gradient::Spread::reflect;
  if (spread == "repeat") read.spread = Gradient::Spread::repeat;
  if (read.fits_bounds) {
    PlacedOutline outline({}, Unit::none);
    draw_shape(shape, basis, outline);
    const Box bounds = known_bounds.value_or(outline.bounds());
    // SVG paints nothing if the box has no area. A line that can be picked should be seen, though.
    if (bounds.empty() || bounds.size().x * bounds.size().y == 0) return stops.front().color;
    read.frame_to_drawing = user_space * Transform::onto(bounds);
  }
  if (!read_geometry(gradient, basis, read)) return stops.back().color;
  return std::make_shared<const Gradient>(std::move(read));
}

}  // namespace linepick::svg
