#include <linepick/io/svg/strokes.hpp>

#include <linepick/io/svg/exact_curves.hpp>
#include <linepick/io/svg/tapers.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick::svg {
namespace {

// As many as one element can hold.
Ids uniform_run(const Drawing& drawing, Ids ids) {
  const SegmentId first = ids.front();
  return {ids.begin(),
          std::ranges::find_if(ids, [&](SegmentId id) { return !look_alike(drawing, first, id); })};
}

std::string add_marker(std::string_view id, std::string_view shape, Color color, Markers& markers) {
  markers[std::string(id)] =
      fmt::format(R"(<marker id="{}" orient="auto" overflow="visible"><{} opacity="{:.3g}" )"
                  // It must take nothing from the root, or from a style sheet.
                  R"(style="fill:{};fill-opacity:1;fill-rule:nonzero;stroke:none"/></marker>)",
                  id, shape, color.alpha / 255.0, hex_of(color));
  return fmt::format("url(#{})", id);
}

std::string marker_for(Cap cap, Color color, Markers& markers) {
  if (cap == Cap::butt) return "";
  return add_marker(fmt::format("{}-{}{:02x}", name_of(cap), hex_of(color).substr(1), color.alpha),
                    cap == Cap::round ? R"(circle r=".5")" : R"(path d="M-.5-.5h1v1h-1Z")", color,
                    markers);
}

// How a run of even lines ends.
struct RunEnd {
  Cap cap = Cap::butt;
  std::optional<EndShape> shape{};  // if a cap cannot stand for it
  SegmentId id = no_segment;
};

RunEnd end_of(const Drawing& drawing, Ids run, End end) {
  const auto has_length = [&](SegmentId id) { return stroked(drawing, id).has_length(); };
  SegmentId id = end == End::a ? run.front() : run.back();
  for (std::size_t i = 0; i < run.size() && !has_length(id); ++i) {
    const SegmentId inner = run[end == End::a ? i : run.size() - 1 - i];
    if (has_length(inner)) id = inner;
  }
  const auto end_shapes = end_shapes_of(drawing.view(), id);
  if (!end_shapes) return {drawing[end == End::a ? run.front() : run.back()].cap(end)};
  const EndShape& ink_end = end_shapes->ends[end];
  if (ink_end.end_edge.half_width == 0) return {};
  if (ink_end.finish == EndKind::disc) return {Cap::round};
  // A cap's marker is a whole disc or square, half of which the line must cover.
  const bool is_covered =
      ink_end.finish == EndKind::butt || length(drawing[id]) >= ink_end.end_edge.half_width;
  if (ink_end.finish < EndKind::seam && is_covered) return {drawing[id].style.cap};
  return {Cap::butt, ink_end, id};
}

// A short piece of the line, with its brim at the origin.
ShapedSegment stub_for(const EndShape& end, double length, double miter_limit) {
  const EndEdge& end_edge = end.end_edge;
  const EndShape inner{
      {-end_edge.outwards, std::max(end_edge.half_width - end_edge.flare * length, 0.0)}};
  return {{-end_edge.outwards * length, {}}, EndShapes{{inner, end}, miter_limit}};
}

// The joint, and where that cannot be seen, a little of both lines: edges that only meet would
// leave a hairline between them.
std::string marker_for(const Drawing& drawing, const RunEnd& run_end, End end, Color color,
                       bool is_mirrored, Markers& markers) {
  const EndShape& joint = *run_end.shape;
  const Segment& own = drawing[run_end.id];
  const double limit = full_style_of(drawing, run_end.id).miter_limit();
  const bool may_overlap = color.alpha == 255 && !detail_of(drawing, run_end.id).dashes;
  const auto overlap = [&](const Segment& line) {
    return may_overlap ? std::min(length(line), own.style.width) / 2 : 0;
  };
  Contour contour;
  contour.add(stub_for(joint, overlap(own), limit));
  if (const SegmentId other = joint.onward.id;
      other != no_segment && drawing[other].style.color == own.style.color)
    contour.add(stub_for({joint.onward.end_edge, EndKind::seam}, overlap(drawing[other]), limit));

  // A marker's x runs along the path, and its unit is the stroke's width.
  const Point ahead =
      (end == End::a ? -joint.end_edge.outwards : joint.end_edge.outwards) / own.style.width;
  const double side = is_mirrored ? -1 : 1;
  const std::string data = path_data_of(
      std::move(contour), {{ahead.x, -ahead.y * side}, {ahead.y, ahead.x * side}}, 1e-5);
  if (data.empty()) return "";
  const std::string paint = fmt::format("{}{}", hex_of(color), color.alpha);
  return add_marker(fmt::format("joint-{}{}", checksum_of(data), checksum_of(paint + data)),
                    fmt::format(R"(path d="{}")", data), color, markers);
}

}  // namespace

// It is about 0.1 mm, unless that would vanish from a huge drawing or blot a tiny one.
double hairline_width(const Properties& properties, const Box& bounds) {
  const double usual = convert(0.1, Unit::mm, properties.unit);
  const Point size = properties.page ? properties.page->size : bounds.size();
  const double extent = std::max(size.x, size.y);
  const double width = extent > 1e-100 ? std::clamp(usual, extent / 4000, extent / 500) : usual;
  return *parse_number(fmt::format("{:.2g}", width));
}

bool look_alike(const Drawing& drawing, SegmentId one, SegmentId other) {
  if (drawing.strokes() == nullptr) return drawing[one].style == drawing[other].style;
  const StrokeDetail& detail = detail_of(drawing, one);
  const StrokeDetail& other_detail = detail_of(drawing, other);
  if (!detail.is_tapered() || !other_detail.is_tapered())
    return drawing[one].style == drawing[other].style && detail == other_detail;
  return one == other || (same_path(drawing[one], drawing[other]) &&
                          drawing[one].style.color == drawing[other].style.color);
}

bool is_uniform(const Drawing& drawing, Ids ids) {
  return uniform_run(drawing, ids).size() == ids.size();
}

std::string text_of(const Dashes& dashes, double scale) {
  std::string text;
  for (const double length : dashes.lengths()) {
    const double stated = scale == 1 ? length : tidied(length / scale);
    // Cairo, and so Inkscape, leaves out a dot of no length unless it comes first.
    const double speck = dashes.shortest_gap() / scale * Dashes::longest_dot / 10;
    text += text.empty()
                ? fmt::format("{}", stated)
                : (length == 0 ? fmt::format(" {:.0e}", speck) : fmt::format(" {}", stated));
  }
  return text;
}

bool is_our_marker(std::string_view id) {
  const std::string_view kind = take_until(id, '-');
  return kind == "joint" ? id.size() == 16 : cap_named(kind) && id.size() == 8;
}

std::uint8_t shared_alpha(const Drawing& drawing, Ids path) {
  const std::uint8_t alpha = drawing[path.front()].style.color.alpha;
  const auto has_it = [&](SegmentId id) { return drawing[id].style.color.alpha == alpha; };
  return std::ranges::all_of(path, has_it) ? alpha : 255;
}

std::vector<MixedRun> runs_of_mixed_path(const Drawing& drawing, Ids path, bool is_mirrored,
                                         Markers& markers) {
  const bool shares_alpha = shared_alpha(drawing, path) < 255;
  PathRuler ruler(drawing);
  std::vector<MixedRun> runs;
  for (; !path.empty(); path = path.subspan(runs.back().ids.size())) {
    MixedRun& run = runs.emplace_back(
        MixedRun{uniform_run(drawing, path), full_style_of(drawing, path.front())});
    auto& [style, stroke] = run.look;
    if (shares_alpha) style.color.alpha = 255;
    if (stroke.is_tapered()) continue;
    RunEnd start = end_of(drawing, run.ids, End::a);
    RunEnd finish = end_of(drawing, run.ids, End::b);
    if (const SharedDashes dashes = stroke.dashes) {
      // Each dash has the run's cap, so the run has the path's, and a joint only inside a dash.
      const auto [from, to] =
          std::pair{ruler.course_of(run.ids.front()), ruler.course_of(run.ids.back())};
      if (!dashes->is_on(from.stretch.from, End::b) || !dashes->is_on(from.onward.a, End::a))
        start = {};
      if (!dashes->is_on(to.stretch.to, End::a) || !dashes->is_on(to.onward.b, End::b)) finish = {};
      stroke.dashes = dashes->advanced(from.stretch.from);
      if (style.cap != Cap::butt) continue;
    }
    const bool has_one_cap = start.cap == finish.cap && !stroke.dashes;
    style.cap = has_one_cap ? start.cap : Cap::butt;
    const auto marker = [&](const RunEnd& run_end, End end) {
      const Color color = run.look.style.color;
      if (run_end.shape) return marker_for(drawing, run_end, end, color, is_mirrored, markers);
      return has_one_cap ? "" : marker_for(run_end.cap, color, markers);
    };
    run.start_marker = marker(start, End::a);
    run.end_marker = marker(finish, End::b);
  }
  return runs;
}

}  // namespace linepick::svg
