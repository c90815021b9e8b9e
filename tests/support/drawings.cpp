// Implements the helpers that make, compare and validate drawings.
#include "support/drawings.hpp"

#include <fmt/core.h>

#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

std::ostream& operator<<(std::ostream& out, Point point) {
  return out << fmt::format("({}, {})", point.x, point.y);
}

std::ostream& operator<<(std::ostream& out, const Segment& s) {
  const Color c = s.style.color;
  return out << s.a << '-' << s.b
             << fmt::format(
                    " width {} cap {} join {} rgba {},{},{},{} layer {} path {} joined {},{}",
                    s.style.width, static_cast<int>(s.style.cap), static_cast<int>(s.style.join),
                    c.red, c.green, c.blue, c.alpha, s.layer, s.path, s.joined_a, s.joined_b);
}

namespace test {

using testing::AssertionFailure;
using testing::AssertionSuccess;

Style Dice::style(double widest) {
  const auto byte = [this] { return static_cast<std::uint8_t>(below(256)); };
  return {one_in(6) ? 0 : between(0, widest), static_cast<Cap>(below(3)),
          Color{byte(), byte(), byte(), one_in(3) ? byte() : std::uint8_t{255}},
          static_cast<Join>(below(3)), static_cast<std::uint8_t>(1 + below(12))};
}

Drawing drawing_of(std::initializer_list<Segment> lines, Properties properties) {
  DrawingBuilder builder;
  builder.properties = std::move(properties);
  for (const Segment& line : lines) {
    builder.style = line.style;
    builder.layer = line.layer;
    builder.polyline({line.a, line.b});
  }
  return std::move(builder).finish();
}

Drawing path_through(std::initializer_list<Point> points, bool closed, Style style) {
  DrawingBuilder builder;
  builder.style = style;
  closed ? builder.polygon(points) : builder.polyline(points);
  return std::move(builder).finish();
}

Drawing random_drawing(Dice& dice, std::size_t paths, double size, Properties properties) {
  DrawingBuilder builder;
  builder.properties = std::move(properties);
  for (const char* name : {"Cut", "Score", "Notes"}) builder.add_layer({name});
  for (std::size_t path = 0; path < paths; ++path) {
    builder.layer = static_cast<LayerId>(dice.below(3));
    builder.style = dice.style(size / 30);
    builder.move_to(dice.point(size));
    const bool mixed = dice.one_in(4);
    for (std::size_t left = dice.one_in(2) ? 1 : 2 + dice.below(5); left > 0; --left) {
      builder.line_to(builder.position() + (dice.one_in(15) ? Point{} : dice.step(size / 5)));
      if (mixed) builder.style = dice.style(size / 30);
    }
    if (builder.path_size() > 1 && dice.one_in(3)) builder.close();
  }
  return std::move(builder).finish();
}

std::vector<Segment> segments_of(const Drawing& drawing) {
  std::vector<Segment> segments;
  for (const SegmentId id : drawing.paint_order()) segments.push_back(drawing[id]);
  return segments;
}

Outlines outlines_of(const Drawing& drawing) {
  Outlines outlines;
  for (const SegmentId id : drawing.paint_order()) {
    if (starts_path(drawing[id], id)) outlines.push_back({drawing[id].a});
    outlines.back().push_back(drawing[id].b);
  }
  return outlines;
}

Box centre_line_bounds(const Drawing& drawing) {
  Box bounds;
  for (const Segment& segment : segments_of(drawing))
    bounds.include(Box::around(segment.a, segment.b));
  return bounds;
}

testing::AssertionResult same_drawing(const Drawing& one, const Drawing& other) {
  if (one.properties() != other.properties()) return AssertionFailure() << "the properties differ";
  if (one.size() != other.size())
    return AssertionFailure() << one.size() << " and " << other.size() << " segments";

  const auto plain = [](const Drawing& drawing, std::size_t position) {
    const SegmentId id = drawing.paint_order()[position];
    Segment segment = drawing[id];
    segment.order = 0;
    segment.path = starts_path(segment, id) ? 0 : 1;
    return segment;
  };
  for (std::size_t position = 0; position < one.size(); ++position) {
    const Curve* const curve = curve_at(one, one.paint_order()[position]);
    const Curve* const twin = curve_at(other, other.paint_order()[position]);
    if (curve != twin && (curve == nullptr || twin == nullptr || *curve != *twin))
      return AssertionFailure() << "the curves differ at segment " << position << ": "
                                << plain(one, position);
    const FullStyle look = full_style_of(one, one.paint_order()[position]);
    const FullStyle twins = full_style_of(other, other.paint_order()[position]);
    if (look.widths() != twins.widths() || look.miter_limit() != twins.miter_limit() ||
        !same_dashes(look.detail.dashes, twins.detail.dashes))
      return AssertionFailure() << "the strokes differ at segment " << position << ": "
                                << plain(one, position);
    if (plain(one, position) == plain(other, position)) continue;
    return AssertionFailure() << "segment " << position << ":\n"
                              << plain(one, position) << '\n'
                              << plain(other, position);
  }
  return AssertionSuccess();
}

namespace {

// Checks that each curve has all of its chords, in a row, in one style, and just as tessellating it
// would give them.
testing::AssertionResult has_sound_curves(const Drawing& drawing) {
  const auto order = drawing.paint_order();
  std::size_t lines = 0;
  for (std::size_t i = 0; i < order.size(); ++lines) {
    const Chord* const first = chord_of(drawing, order[i]);
    if (first == nullptr) {
      ++i;
      continue;
    }
    const TessellatedCurve& curve = *first->curve;
    const Segment& lead = drawing[order[i]];
    if (curve.sag() != chord_tolerance(curve, drawing.properties().unit))
      return AssertionFailure() << "a stale curve at " << lead;
    if (distance(curve_of(curve.shape).from, curve.from) +
            distance(curve_of(curve.shape).to, curve.to) >
        1e-6 * (curve.size() + length(curve.from)))
      return AssertionFailure() << "a curve misses its ends at " << lead;
    for (std::uint32_t index = 0; index < curve.chords(); ++index, ++i) {
      const Chord* const chord = i < order.size() ? chord_of(drawing, order[i]) : nullptr;
      if (chord == nullptr || *chord != Chord{first->curve, index})
        return AssertionFailure() << "a broken curve at " << lead;
      const Segment& segment = drawing[order[i]];
      if (segment.a != curve.at(curve.vertex_t(index)) ||
          segment.b != curve.at(curve.vertex_t(index + 1)) || segment.style != lead.style ||
          detail_of(drawing, order[i]) != detail_of(drawing, order[i - index]) ||
          (index > 0 && !same_path(segment, lead)))
        return AssertionFailure() << "a chord is not its curve's: " << segment;
    }
  }
  const auto boundary_lines = static_cast<std::size_t>(std::ranges::count_if(
      order, [&](SegmentId id) { return is_boundary(drawing, id) && starts_line(drawing, id); }));
  if (lines - boundary_lines != count_lines(drawing))
    return AssertionFailure() << "the lines are miscounted";
  return AssertionSuccess();
}

}  // namespace

testing::AssertionResult well_formed(const Drawing& drawing) {
  const auto order = drawing.paint_order();
  std::size_t present = 0;
  for (SegmentId id = 0; id < drawing.id_limit(); ++id) present += drawing.contains(id) ? 1 : 0;
  if (present != order.size()) return AssertionFailure() << "the paint order misses some segments";

  for (std::size_t i = 1; i < order.size(); ++i) {
    if (paint_key(drawing[order[i - 1]], 0) < paint_key(drawing[order[i]], 0)) continue;
    return AssertionFailure() << "out of order at " << i;
  }

  testing::AssertionResult result = has_sound_curves(drawing);
  for_each_path(drawing, order, [&](std::span<const SegmentId> path) {
    const Segment& first = drawing[path.front()];
    const bool closed = first.joined_a;
    bool sound = first.path == (path.size() == 1 ? 0 : path_starting_with(path.front())) &&
                 first.layer < drawing.properties().layers.size() && (!closed || path.size() > 1);
    for (std::size_t i = 0; i < path.size(); ++i) {
      const Segment& here = drawing[path[i]];
      const Segment& next = drawing[path[(i + 1) % path.size()]];
      const bool joined = closed || i + 1 < path.size();
      sound =
          sound && here.joined_b == joined && next.joined_a == joined &&
          (!joined || here.b == next.a) && here.layer == first.layer &&
          are_in_one_run(drawing, path[i], path.front()) && here.style.cap == first.style.cap &&
          here.style.join == first.style.join &&
          same_dashes(detail_of(drawing, path[i]).dashes, detail_of(drawing, path.front()).dashes);
    }
    if (!sound) result = AssertionFailure() << "a faulty path starts with " << first;
  });
  return result;
}

}  // namespace test
}  // namespace linepick
