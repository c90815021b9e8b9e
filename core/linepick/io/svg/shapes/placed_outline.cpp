#include <linepick/io/svg/shapes/placed_outline.hpp>

#include <utility>

#include <linepick/model/limits.hpp>

namespace linepick::svg {

void PlacedOutline::PlacedLine::add_spans(std::vector<CurveSpan>& spans) const {
  if (!curve) return spans.push_back({{from, to}});
  check_segment_count(static_cast<double>(spans.size()) + curve->chords());
  for (std::uint32_t index = 0; index < curve->chords(); ++index)
    spans.push_back(curve->span(
        index, {curve->at(curve->vertex_t(index)), curve->at(curve->vertex_t(index + 1))}));
}

void PlacedOutline::add(PlacedLine line) {
  check_point(line.to);
  if (std::exchange(starts_subpath_, false)) subpaths_.emplace_back();
  position_ = line.to;
  subpaths_.back().lines.push_back(std::move(line));
}

void PlacedOutline::move_to(Point point) {
  position_ = transform_(point);
  check_point(position_);
  starts_subpath_ = true;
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
  const Point start = starts_subpath_ ? position_ : subpaths_.back().lines.front().from;
  if (starts_subpath_ || position_ != start) add({position_, start});
  subpaths_.back().closed = starts_subpath_ = true;
}

void PlacedOutline::close_all() {
  for (auto& [lines, closed, dash_start] : subpaths_) {
    closed = lines.size() > 1 || lines.front().curve || closed;
    if (closed && lines.back().to != lines.front().from)
      lines.push_back({lines.back().to, lines.front().from});
  }
}

bool PlacedOutline::has_area() const {
  return std::ranges::any_of(subpaths_, [](const PlacedSubpath& subpath) {
    return subpath.lines.size() > 1 || subpath.lines.front().curve;
  });
}

double PlacedOutline::length() const {
  double total = 0;
  for (const PlacedSubpath& subpath : subpaths_) {
    for (const PlacedLine& line : subpath.lines) total += line.length();
  }
  return total;
}

Box PlacedOutline::bounds() const {
  std::vector<CurveSpan> spans;
  for (const PlacedSubpath& subpath : subpaths_) {
    for (const PlacedLine& line : subpath.lines) line.add_spans(spans);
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
  for (const auto& [lines, closed, dash_start] : subpaths_) {
    if (!closed) continue;
    for (const PlacedLine& line : lines) line.add_spans(spans);
  }
  return spans;
}

std::vector<SharedCurve> PlacedOutline::curves() const {
  std::vector<SharedCurve> all;
  for (const PlacedSubpath& subpath : subpaths_) {
    for (const PlacedLine& line : subpath.lines) {
      if (line.curve) all.push_back(line.curve);
    }
  }
  return all;
}

// Appends the pieces of the subpath that lie in the regions, and returns whether it was cut.
bool PlacedOutline::add_clipped(const PlacedSubpath& subpath, Regions regions, bool is_dashed) {
  double distance_so_far = 0;
  const std::size_t first = subpaths_.size();
  PathClipper clipper(regions);
  std::vector<CurveSpan> spans;
  for (const PlacedLine& line : subpath.lines) {
    spans.clear();
    line.add_spans(spans);
    for (const LinePart& kept : clipper.add_line(spans)) {
      const auto [from, to] = kept;
      PlacedLine part{from.point, to.point, line.curve};
      if (line.curve && (from.t > 0 || to.t < 1))
        part.curve = tessellate(part_between(*line.curve, from, to), unit_);
      starts_subpath_ = !clipper.continues(kept);
      add(std::move(part));
      if (is_dashed && subpaths_.back().lines.size() == 1)
        subpaths_.back().dash_start =
            distance_so_far + line.length() * (line.curve ? line.curve->share_at(from.t) : from.t);
    }
    if (is_dashed) distance_so_far += line.length();
  }
  const bool is_cut = clipper.has_cut_anything();
  if (!is_cut) {
    subpaths_.back().closed = subpath.closed;
  } else if (subpath.closed && clipper.keeps_both_ends() && !is_dashed) {
    // The first and last pieces meet where the closed subpath began, so they are joined.
    std::vector<PlacedLine>& lines = subpaths_[first].lines;
    lines.insert(lines.begin(), subpaths_.back().lines.begin(), subpaths_.back().lines.end());
    subpaths_.pop_back();
  }
  return is_cut;
}

bool PlacedOutline::crop(Regions regions, bool is_dashed) {
  bool is_cut = false;
  for (const PlacedSubpath& subpath : std::exchange(subpaths_, {}))
    is_cut |= add_clipped(subpath, regions, is_dashed);
  return is_cut;
}

void PlacedOutline::draw(PathSink& sink, const std::function<void(double)>& start_dashes) const {
  for (const auto& [lines, closed, dash_start] : subpaths_) {
    sink.move_to(lines.front().from);
    start_dashes(dash_start);
    for (const PlacedLine& line : lines)
      line.curve ? sink.curve_to(*line.curve) : sink.line_to(line.to);
    if (closed) sink.close();
  }
}

}  // namespace linepick::svg
