#include <linepick/io/svg/shapes/placed_outline.hpp>

#include <utility>

#include <linepick/model/limits.hpp>

namespace linepick::svg {

void PlacedOutline::Line::add_spans(std::vector<CurveSpan>& spans) const {
  if (!curve) return spans.push_back({{from, to}});
  check_segment_count(static_cast<double>(spans.size()) + curve->chords());
  for (std::uint32_t index = 0; index < curve->chords(); ++index)
    spans.push_back(
        curve->span(index, {curve->at(curve->stop(index)), curve->at(curve->stop(index + 1))}));
}

void PlacedOutline::add(Line line) {
  check_point(line.to);
  if (std::exchange(is_lifted_, false)) strokes_.emplace_back();
  position_ = line.to;
  strokes_.back().lines.push_back(std::move(line));
}

void PlacedOutline::move_to(Point point) {
  position_ = transform_(point);
  check_point(position_);
  is_lifted_ = true;
}

void PlacedOutline::line_to(Point point) {
  add({position_, transform_(point)});
}

void PlacedOutline::curve_to(const Curve& curve) {
  Curve placed = transformed(curve, transform_);
  placed.from = position_;
  add({placed.from, placed.to, tessellate(placed, unit_)});
}

void PlacedOutline::close() {
  const Point start = is_lifted_ ? position_ : strokes_.back().lines.front().from;
  if (is_lifted_ || position_ != start) add({position_, start});
  strokes_.back().closed = is_lifted_ = true;
}

void PlacedOutline::close_all() {
  for (auto& [lines, closed, start] : strokes_) {
    closed = lines.size() > 1 || lines.front().curve || closed;
    if (closed && lines.back().to != lines.front().from)
      lines.push_back({lines.back().to, lines.front().from});
  }
}

bool PlacedOutline::has_area() const {
  return std::ranges::any_of(strokes_, [](const Stroke& stroke) {
    return stroke.lines.size() > 1 || stroke.lines.front().curve;
  });
}

double PlacedOutline::length() const {
  double total = 0;
  for (const Stroke& stroke : strokes_) {
    for (const Line& line : stroke.lines) total += line.length();
  }
  return total;
}

Box PlacedOutline::bounds() const {
  std::vector<CurveSpan> spans;
  for (const Stroke& stroke : strokes_) {
    for (const Line& line : stroke.lines) line.add_spans(spans);
  }
  Box box;
  for (const CurveSpan& span : spans) box.include(span.bounds());
  return box;
}

void PlacedOutline::add_rectangle(const Box& box) {
  const std::array corners = box.corners();
  move_to(corners.front());
  for (const Point corner : std::span(corners).subspan(1)) line_to(corner);
  close();
}

std::vector<CurveSpan> PlacedOutline::spans() const {
  std::vector<CurveSpan> spans;
  for (const auto& [lines, closed, start] : strokes_) {
    if (!closed) continue;
    for (const Line& line : lines) line.add_spans(spans);
  }
  return spans;
}

bool PlacedOutline::add_cropped(const Stroke& stroke, Regions regions, bool is_dashed) {
  double reached = 0;
  const std::size_t first = strokes_.size();
  std::optional<bool> keeps_its_start;
  bool is_cut = false;
  std::vector<CurveSpan> spans;
  is_lifted_ = true;
  for (const Line& line : stroke.lines) {
    spans.clear();
    line.add_spans(spans);
    const auto parts = kept_parts(spans, regions, Keep::inside);
    is_cut = is_cut || !is_all_of_it(parts);
    keeps_its_start = keeps_its_start.value_or(!parts.empty() && parts.front().from.t == 0);
    is_lifted_ = is_lifted_ || parts.empty();
    for (const auto& [from, to] : parts) {
      Line part{from.point, to.point, line.curve};
      if (line.curve && (from.t > 0 || to.t < 1))
        part.curve =
            tessellate(with_ends(part_of(*line.curve, from.t, to.t), part.from, part.to), unit_);
      is_lifted_ = is_lifted_ || from.t > 0;
      add(std::move(part));
      if (is_dashed && strokes_.back().lines.size() == 1)
        strokes_.back().start =
            reached + line.length() * (line.curve ? line.curve->share_at(from.t) : from.t);
      is_lifted_ = to.t < 1;
    }
    if (is_dashed) reached += line.length();
  }
  if (!is_cut) {
    strokes_.back().closed = stroke.closed;
  } else if (stroke.closed && *keeps_its_start && !is_lifted_ && !is_dashed) {
    // It runs on across the place where it began.
    std::vector<Line>& lines = strokes_[first].lines;
    lines.insert(lines.begin(), strokes_.back().lines.begin(), strokes_.back().lines.end());
    strokes_.pop_back();
  }
  return is_cut;
}

bool PlacedOutline::crop(Regions regions, bool is_dashed) {
  bool is_cut = false;
  for (const Stroke& stroke : std::exchange(strokes_, {}))
    is_cut |= add_cropped(stroke, regions, is_dashed);
  return is_cut;
}

void PlacedOutline::draw(Pen& pen, const std::function<void(double)>& start_dashes) const {
  for (const auto& [lines, closed, start] : strokes_) {
    pen.move_to(lines.front().from);
    start_dashes(start);
    for (const Line& line : lines) line.curve ? pen.curve_to(*line.curve) : pen.line_to(line.to);
    if (closed) pen.close();
  }
}

}  // namespace linepick::svg
