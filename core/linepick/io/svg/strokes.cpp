#include <linepick/io/svg/strokes.hpp>

#include <linepick/io/css_color.hpp>
#include <linepick/io/text.hpp>

namespace linepick::svg {
namespace {

Ids uniform_run(const Drawing& drawing, Ids ids) {
  const Style& first = drawing[ids.front()].style;
  return {ids.begin(),
          std::ranges::find_if(ids, [&](SegmentId id) { return drawing[id].style != first; })};
}

std::string marker_for(Cap cap, Color color, Markers& markers) {
  if (cap == Cap::butt) return "";
  const std::string hex = detail::hex_of(color);
  const std::string id =
      fmt::format("{}-{}{:02x}", detail::name_of(cap), hex.substr(1), color.alpha);
  markers[id] = fmt::format(
      R"(<marker id="{}" orient="auto" overflow="visible"><{} fill="{}" opacity="{:.3g}"/></marker>)",
      id, cap == Cap::round ? R"(circle r=".5")" : R"(path d="M-.5-.5h1v1h-1Z")", hex,
      color.alpha / 255.0);
  return fmt::format("url(#{})", id);
}

}  // namespace

// It is about 0.1 mm, unless that would vanish from a huge drawing or blot a tiny one.
double hairline_width(const Properties& properties, const Box& bounds) {
  const double usual = convert(0.1, Unit::mm, properties.unit);
  const Point size = properties.page ? properties.page->size : bounds.size();
  const double extent = std::max(size.x, size.y);
  const double width = extent > 1e-100 ? std::clamp(usual, extent / 4000, extent / 500) : usual;
  return *detail::parse_number(fmt::format("{:.2g}", width));
}

bool is_uniform(const Drawing& drawing, Ids ids) {
  return uniform_run(drawing, ids).size() == ids.size();
}

bool is_our_marker(std::string_view id) {
  return detail::cap_named(detail::take_until(id, '-')) && id.size() == 8;
}

std::uint8_t shared_alpha(const Drawing& drawing, Ids path) {
  const std::uint8_t alpha = drawing[path.front()].style.color.alpha;
  const auto has_it = [&](SegmentId id) { return drawing[id].style.color.alpha == alpha; };
  return std::ranges::all_of(path, has_it) ? alpha : 255;
}

std::vector<MixedRun> runs_of_mixed_path(const Drawing& drawing, Ids path, Markers& markers) {
  const bool shares_alpha = shared_alpha(drawing, path) < 255;
  std::vector<MixedRun> runs;
  for (; !path.empty(); path = path.subspan(runs.back().ids.size())) {
    MixedRun& run =
        runs.emplace_back(MixedRun{uniform_run(drawing, path), drawing[path.front()].style});
    const Cap start = drawing[run.ids.front()].cap(End::a);
    const Cap end = drawing[run.ids.back()].cap(End::b);
    run.style.cap = start == end ? Cap::round : Cap::butt;
    if (shares_alpha) run.style.color.alpha = 255;
    if (start == end) continue;
    run.start_marker = marker_for(start, run.style.color, markers);
    run.end_marker = marker_for(end, run.style.color, markers);
  }
  return runs;
}

}  // namespace linepick::svg
