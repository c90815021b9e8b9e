#include <linepick/model/content/dimensions.hpp>

#include <algorithm>

namespace linepick {
namespace {

// Has its first axis along the dimension line, and its origin on that line at the first point.
Transform frame_of(const Dimension& dimension) {
  const Point axis = dimension.axis();
  const Point along = axis * dot(dimension.points[0] - dimension.line_point, axis);
  return {axis, perpendicular(axis), dimension.line_point + along};
}

Point centre_of(const Label& label) {
  return label.placing(label.text->bounds.centre());
}

// Maps the parts of a dimension from where they were to where they belong.
class DimensionStretch {
 public:
  DimensionStretch(std::span<const Label> labels, const Dimension& old, const Dimension& now,
                   double text_growth)
      : to_old_frame_(*frame_of(old).inverse()),
        from_new_frame_(frame_of(now)),
        text_growth_(text_growth) {
    for (std::size_t i = 0; i < 2; ++i) {
      old_points_[i] = to_old_frame_(old.points[i]);
      new_points_[i] = (*from_new_frame_.inverse())(now.points[i]);
    }
    for (const Label& label : labels) {
      const Box box = (to_old_frame_ * label.placing).bounds_of(label.text->bounds);
      around_text_.include(box.grown(label.text->cap_height() * label.placing.mean_scale()));
    }
  }

  // An extension line's near end goes with its measured point, and all else with the dimension
  // line.
  Point end_of_line(Point point) const {
    const Point old = to_old_frame_(point);
    const std::size_t end = nearer_end(old);
    const bool is_at_the_end =
        std::abs(old.x - old_points_[end].x) <= 1e-6 * length(old_points_[1]);
    if (!is_at_the_end && around_text_.contains(old) && is_between_the_ends(old))
      return from_new_frame_(
          old + shift_of_middle() +
          Point{std::copysign(1, old.x - around_text_.centre().x) * text_growth_ / 2, 0});
    Point shift = new_points_[end] - old_points_[end];
    if (std::abs(old.y - old_points_[end].y) >= std::abs(old.y)) shift.y = 0;
    return from_new_frame_(old + shift);
  }

  // An arrowhead turns round if the two ends have changed places.
  Transform for_arrowhead(Point centre) const {
    const std::size_t end = nearer_end(to_old_frame_(centre));
    const double sign = old_points_[1].x * new_points_[1].x < 0 ? -1 : 1;
    return from_new_frame_ * Transform::translation({new_points_[end].x, 0}) *
           Transform::scaling(sign, 1) * Transform::translation({-old_points_[end].x, 0}) *
           to_old_frame_;
  }

  Transform for_label(Point centre) const {
    const Point old = to_old_frame_(centre);
    const std::size_t end = nearer_end(old);
    const Point shift = is_between_the_ends(old)
                            ? shift_of_middle()
                            : Point{new_points_[end].x - old_points_[end].x, 0};
    return from_new_frame_ * Transform::translation(shift) * to_old_frame_;
  }

 private:
  std::size_t nearer_end(Point old) const {
    return std::abs(old.x) <= std::abs(old.x - old_points_[1].x) ? 0 : 1;
  }
  bool is_between_the_ends(Point old) const { return old.x * (old_points_[1].x - old.x) >= 0; }
  Point shift_of_middle() const { return {(new_points_[1].x - old_points_[1].x) / 2, 0}; }

  Transform to_old_frame_;
  Transform from_new_frame_;
  double text_growth_;  // by which any gap for the text must be widened
  // The measured points, each in its own frame. The first is at x = 0.
  std::array<Point, 2> old_points_;
  std::array<Point, 2> new_points_;
  Box around_text_;
};

// An extension line or a piece of the dimension line is a straight hairline that runs along one
// axis of the frame. A tick does not.
bool is_a_line_to_stretch(const PaintedOutline& part, Point axis) {
  const std::span<const OutlinePath> paths = part.outline->paths();
  if (!part.stroke_width || paths.size() != 1 || paths[0].edges.size() != 1 ||
      paths[0].edges[0].degree != 1)
    return false;
  const Point along = part.placing.of_vector(paths[0].edges[0].heading(0));
  return std::min(std::abs(dot(along, axis)), std::abs(cross(along, axis))) <= 1e-3 * length(along);
}

double width_of_labels(const Annotation& annotation) {
  double widest = 0;
  for (const Label& label : annotation.labels)
    widest = std::max(widest, label.text->bounds.size().x * length(label.placing.x_axis));
  return widest;
}

// The annotation has its new text already, and `before` is how it was.
void stretch(Annotation& annotation, const Annotation& before, const Dimension& now) {
  const Dimension& old = *before.dimension;
  const DimensionStretch stretch(before.labels, old, now,
                                 width_of_labels(annotation) - width_of_labels(before));
  for (PaintedOutline& part : annotation.outlines) {
    if (is_a_line_to_stretch(part, old.axis())) {
      part.outline = std::make_shared<const Outline>(part.outline->with_points_moved(
          [&](Point point) { return stretch.end_of_line(part.placing(point)); }));
      part.placing = {};
    } else {
      part.placing = stretch.for_arrowhead(part.bounds().centre()) * part.placing;
    }
  }
  for (Label& label : annotation.labels)
    label.placing = stretch.for_label(centre_of(label)) * label.placing;
}

// Gives the annotation this dimension, and puts its length in the text.
void restate(Annotation& annotation, const Dimension& old, Dimension now) {
  const std::u32string was = old.format(old.stated_length());
  const std::u32string wanted = now.format(now.stated_length());
  bool is_stated = was == wanted;
  for (Label& label : annotation.labels) {
    const auto at = is_stated || old.has_fixed_text ? std::nullopt : find_length_in(label, old);
    if (!at) continue;
    const Text& text = label.text->text;
    label.text = typeset(with_wording(text, wording_of(text).replace(*at, was.size(), wanted)),
                         label.text->shaper);
    is_stated = true;
  }
  now.is_stale = now.is_stale || !is_stated;
  annotation.dimension = std::move(now);
}

// `to_view` leads to coordinates whose y axis points up. Text is read from the bottom or the right.
void turn_readable(Label& label, const Transform& to_view) {
  const Transform seen = to_view * label.placing;
  const double slack = 1e-6 * length(seen.x_axis);
  const bool is_backwards = seen.x_axis.x < -slack || (seen.x_axis.x <= slack && seen.x_axis.y < 0);
  // A text's own y axis points down, so one that is not mirrored has a negative determinant here.
  const bool is_mirrored = cross(seen.x_axis, seen.y_axis) > 0;
  if (!is_backwards && !is_mirrored) return;
  label.placing = label.placing *
                  Transform::scaling(is_backwards ? -1 : 1, is_backwards != is_mirrored ? -1 : 1)
                      .about(label.text->bounds.centre());
}

// No other kind measures more than two points.
bool is_an_angle(const Dimension& dimension) {
  return dimension.points.size() > 2;
}

Content holding(Annotation annotation, const Transform& to_drawing) {
  return {.annotation = std::make_shared<const Annotation>(std::move(annotation)),
          .to_drawing = to_drawing};
}

}  // namespace

std::u32string unit_suffix(Unit unit) {
  const std::string_view name = name_of(unit);
  return unit == Unit::none ? U"" : U" " + std::u32string(name.begin(), name.end());
}

Annotation draw_dimension(const Dimension& dimension, const DimensionLook& look) {
  const double size = look.text_height;
  const Transform frame = frame_of(dimension);
  const Transform to_frame = *frame.inverse();
  const double span = to_frame(dimension.points[1]).x;
  Annotation drawn{.dimension = dimension};
  const auto add = [&](Outline outline, std::optional<double> stroke_width) {
    drawn.outlines.push_back({.outline = std::make_shared<const Outline>(std::move(outline)),
                              .placing = frame,
                              .stroke_width = stroke_width});
  };

  add(Outline::polyline({{0, 0}, {span, 0}}), 0);
  for (const Point measured : {to_frame(dimension.points[0]), to_frame(dimension.points[1])}) {
    // An extension line leaves a gap at the drawing, and runs a little past the dimension line.
    const double side = std::copysign(size, measured.y);
    if (std::abs(measured.y) > size / 2)
      add(Outline::polyline({{measured.x, measured.y - side / 4}, {measured.x, -side / 2}}), 0);
    // Arrowheads that would not fit between the ends go outside them.
    const double inwards = std::copysign(size, span / 2 - measured.x);
    const double base = measured.x + (std::abs(span) > 2.5 * size ? inwards : -inwards);
    add(Outline::polygon({{measured.x, 0}, {base, size / 6}, {base, -size / 6}}), std::nullopt);
  }

  const Point axis = frame.x_axis;
  const double reading = axis.x > 1e-9 || (axis.x >= -1e-9 && axis.y > 0) ? 1 : -1;
  const TextStyle style{.size = size, .size_is_cap_height = true, .align = TextAlign::middle};
  drawn.labels.push_back(
      {typeset({{{dimension.format(dimension.stated_length()) + look.suffix, style}}}, look.shaper),
       frame * Transform::translation({span / 2, reading * size / 2}) *
           Transform::scaling(reading, -reading)});
  return drawn;
}

std::optional<std::size_t> find_length_in(const Label& label, const Dimension& dimension) {
  std::u32string wording = wording_of(label.text->text);
  std::ranges::replace(wording, U'\u00A0', U' ');
  const std::u32string length = dimension.format(dimension.stated_length());
  // The length must not be only a part of a longer number.
  const auto has_digit_at = [&](std::size_t i) {
    return i < wording.size() && wording[i] >= '0' && wording[i] <= '9';
  };
  const auto goes_on = [&](std::size_t next, std::size_t after_next) {
    const bool is_a_mark = next < wording.size() && (wording[next] == '.' || wording[next] == ',');
    return has_digit_at(next) || (is_a_mark && has_digit_at(after_next));
  };
  for (std::size_t at = 0; (at = wording.find(length, at)) != std::u32string::npos; ++at) {
    if (!goes_on(at - 1, at - 2) && !goes_on(at + length.size(), at + length.size() + 1)) return at;
  }
  return std::nullopt;
}

Content with_measured_points(const Content& dimension, std::span<const Point> points) {
  const Dimension& old = *dimension.annotation->dimension;
  const Transform to_own = dimension.to_drawing.inverse().value_or(Transform{});
  Dimension now = old;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (points[i] != dimension.to_drawing(old.points[i])) now.points[i] = to_own(points[i]);
  }
  // An aligned dimension stays as far from its points as it was.
  if (old.kind == Dimension::Kind::aligned)
    now.line_point = now.points[0] +
                     perpendicular(now.axis()) * cross(old.axis(), old.line_point - old.points[0]);
  Annotation annotation = *dimension.annotation;
  restate(annotation, old, now);
  stretch(annotation, *dimension.annotation, now);
  return holding(std::move(annotation), dimension.to_drawing);
}

Content marked_stale(const Content& dimension) {
  Annotation annotation = *dimension.annotation;
  annotation.dimension->is_stale = true;
  return holding(std::move(annotation), dimension.to_drawing);
}

std::optional<Content> with_unit_corrected(const Content& dimension, Unit from, Unit to) {
  Annotation annotation = *dimension.annotation;
  const double ratio = dimension.annotation->dimension->factor / dimension.to_drawing.mean_scale();
  if (from == Unit::none || annotation.labels.size() != 1 || std::abs(ratio - 1) > 1e-9)
    return std::nullopt;
  SharedText& set = annotation.labels[0].text;
  std::u32string wording = wording_of(set->text);
  if (!wording.ends_with(unit_suffix(from))) return std::nullopt;
  wording.resize(wording.size() - unit_suffix(from).size());
  set = typeset(with_wording(set->text, wording + unit_suffix(to)), set->shaper);
  return holding(std::move(annotation), dimension.to_drawing);
}

Content after_transform(const Content& dimension, double scale, bool y_up) {
  Annotation annotation = *dimension.annotation;
  for (Label& label : annotation.labels)
    turn_readable(label, Transform::scaling(1, y_up ? 1 : -1) * dimension.to_drawing);
  if (std::abs(scale - 1) > 1e-12) {
    const Dimension& old = *dimension.annotation->dimension;
    if (old.kind == Dimension::Kind::other) {
      const Content turned = holding(std::move(annotation), dimension.to_drawing);
      return is_an_angle(old) ? turned : marked_stale(turned);
    }
    Dimension now = old;
    now.factor *= scale;
    restate(annotation, old, std::move(now));
  }
  const Content changed = holding(std::move(annotation), dimension.to_drawing);
  return are_alike(changed, dimension) ? dimension : changed;
}

}  // namespace linepick
