#include <linepick/edit/text/placed_text.hpp>

#include <set>

#include <linepick/model/error.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/text/installed_fonts.hpp>
#include <linepick/text/stroke_fonts.hpp>

namespace linepick {
namespace {

// Returns the transform that takes each point of `from` nearest to its partner, by the normal
// equations. Points on one line leave it open, and it is then one that keeps angles.
Transform fit_affine_transform(std::span<const Point> from, std::span<const Point> to, bool flips) {
  const auto mean_of = [](std::span<const Point> points) {
    Point sum;
    for (const Point point : points) sum = sum + (point - points[0]);
    return points[0] + sum / static_cast<double>(points.size());
  };
  const Point from_mean = mean_of(from);
  const Point to_mean = mean_of(to);
  Transform spread{{}, {}};
  Transform moments{{}, {}};
  for (std::size_t i = 0; i < from.size(); ++i) {
    const Point p = from[i] - from_mean;
    const Point q = to[i] - to_mean;
    spread = {spread.x_axis + p * p.x, spread.y_axis + p * p.y};
    moments = {moments.x_axis + q * p.x, moments.y_axis + q * p.y};
  }
  const double size = spread.x_axis.x + spread.y_axis.y;
  Transform fitted;
  if (cross(spread.x_axis, spread.y_axis) > 1e-13 * size * size) {
    fitted = moments * spread.inverse().value_or(Transform{});
  } else if (size > 0) {
    const double sign = flips ? -1 : 1;
    const Point x_axis = (moments.x_axis - perpendicular(moments.y_axis) * sign) / size;
    fitted = {x_axis, perpendicular(x_axis) * sign};
  }
  fitted.origin = to_mean - fitted.of_vector(from_mean);
  return fitted;
}

// `ends` has both ends of each line that was set. With `by_middles`, some of the drawing's lines
// may have been reversed.
std::optional<Transform> fit_to_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                                      std::span<const Point> ends, bool by_middles) {
  std::vector<Point> from;
  std::vector<Point> to;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    for (const double t : {0.0, 1.0}) {
      from.push_back(lerp(ends[2 * i], ends[2 * i + 1], by_middles ? 0.5 : t));
      to.push_back(lerp(drawing[ids[i]].a, drawing[ids[i]].b, by_middles ? 0.5 : t));
    }
  }
  const Transform fitted = fit_affine_transform(from, to, drawing.properties().y_up);
  // The lettering was set with capitals of height 1, and a file may have rounded its lines.
  const double tolerance = 0.005 * fitted.largest_scale();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const auto runs_between = [&](Point a, Point b) {
      return distance(fitted(a), drawing[ids[i]].a) <= tolerance &&
             distance(fitted(b), drawing[ids[i]].b) <= tolerance;
    };
    if (!runs_between(ends[2 * i], ends[2 * i + 1]) && !runs_between(ends[2 * i + 1], ends[2 * i]))
      return std::nullopt;
  }
  return fitted.inverse() ? std::optional(fitted) : std::nullopt;
}

std::optional<PlacedText> find_lettering(const Document& document, ObjectId group) {
  const Drawing& drawing = document.drawing();
  const Text& stored = *object_with_id(drawing, group).lettering;
  const TextStyle& style = stored.first_style();
  if (style.fonts.empty() || !find_stroke_font(style.fonts.front())) return std::nullopt;
  Content content;
  try {
    content = make_text(stored.letters(), {.font = style.fonts.front(), .align = style.align}, {},
                        /*y_up=*/false);
  } catch (const Error&) {
    return std::nullopt;  // a file can say anything
  }
  std::vector<Point> ends;
  for (const PaintedOutline& glyph : content.text->glyphs) {
    for (const OutlinePath& path : glyph.outline->paths()) {
      for (const Bezier& edge : path.edges)
        ends.insert(ends.end(), {glyph.placing(edge.points[0]), glyph.placing(edge.points[1])});
    }
  }

  const std::span<const SegmentId> ids = document.members().of(group);
  const auto is_its_own = [&](SegmentId id) {
    return membership_of(drawing, id) == Membership{group} && is_editable(drawing, id);
  };
  if (ends.size() != 2 * ids.size() || !std::ranges::all_of(ids, is_its_own)) return std::nullopt;
  auto fitted = fit_to_lines(drawing, ids, ends, /*by_middles=*/false);
  if (!fitted) {
    // Ordering for a plotter moves and reverses lines, but leaves their ids in the old sequence.
    std::vector<SegmentId> as_made(ids.begin(), ids.end());
    std::ranges::sort(as_made);
    fitted = fit_to_lines(drawing, as_made, ends, /*by_middles=*/true);
  }
  if (!fitted) return std::nullopt;
  content.to_drawing = *fitted;
  return PlacedText{group, {ids.begin(), ids.end()}, std::move(content)};
}

}  // namespace

TextFormat format_of_text(const Content& content) {
  const TextStyle& style = content.text->text.first_style();
  const Transform& placing = content.to_drawing;
  const double across = std::abs(cross(placing.x_axis, placing.y_axis));
  return {style.fonts.empty() ? TextFormat{}.font : style.fonts.front(),
          across > 0 ? content.text->cap_height() * across / length(placing.x_axis) : 0,
          style.align, style.weight >= 600, style.is_italic};
}

bool is_lettering(const Content& content) {
  return content.text && content.text->shaper == &stroke_fonts();
}

Text plain_text(std::u32string_view wording, const TextFormat& format) {
  const TextStyle style{.fonts = {format.font},
                        .size = format.height,
                        .size_is_cap_height = true,
                        .weight = format.is_bold ? 700 : 400,
                        .is_italic = format.is_italic,
                        .align = format.align};
  return with_wording({.spans = {{U"", style}}, .line_spacing = 5.0 / 3}, wording);
}

Content make_text(std::u32string_view wording, const TextFormat& format, Point anchor, bool y_up) {
  return {.text = typeset(plain_text(wording, format),
                          find_stroke_font(format.font) ? &stroke_fonts() : &installed_fonts()),
          .to_drawing = {{1, 0}, {0, y_up ? -1.0 : 1.0}, anchor}};
}

Chain frame_around(const Content& content, Color color) {
  const std::array corners = content.frame();
  Chain frame;
  for (std::size_t i = 0; i < corners.size(); ++i)
    frame.push_back({.segment = {.a = corners[i],
                                 .b = corners[(i + 1) % 4],
                                 .style = {.width = 0, .color = color},
                                 .joined_a = true,
                                 .joined_b = true}});
  return frame;
}

ObjectId lettering_group_of(const Drawing& drawing, SegmentId id) {
  const Object& object = object_of(drawing, id);
  return object.lettering && object.kind == Object::Kind::group ? membership_of(drawing, id).object
                                                                : no_object;
}

std::vector<PlacedText> texts_and_annotations_among(const Document& document,
                                                    std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  std::vector<PlacedText> texts;
  if (drawing.objects() == nullptr) return texts;
  for (const SegmentId frame : frames_among(drawing, ids)) {
    const std::span<const SegmentId> sides = run_of(drawing, frame);
    if (const Content& content = *content_of(drawing, frame); !content.picture)
      texts.push_back(
          {membership_of(drawing, frame).object, {sides.begin(), sides.end()}, content});
  }
  std::set<ObjectId> seen{no_object};
  for (const SegmentId id : ids) {
    const ObjectId group = lettering_group_of(drawing, id);
    if (auto found = seen.insert(group).second ? find_lettering(document, group) : std::nullopt)
      texts.push_back(std::move(*found));
  }
  std::ranges::sort(texts, {},
                    [&](const PlacedText& text) { return drawing.position_of(text.ids.front()); });
  return texts;
}

std::vector<PlacedText> texts_among(const Document& document, std::span<const SegmentId> ids) {
  std::vector<PlacedText> texts = texts_and_annotations_among(document, ids);
  std::erase_if(texts, [](const PlacedText& one) { return !one.content.text; });
  return texts;
}

}  // namespace linepick
