#include <linepick/edit/styling/styling.hpp>

#include <numeric>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change) {
  Edit edit{std::move(name)};
  edit.reserve(ids.size());
  for (const SegmentId id : ids) {
    FullStyle look = full_style_of(drawing, id);
    change(look);
    edit.set(id, drawing[id]).style = look.style;
    edit.set_stroke(drawing, look.detail);
  }
  return edit;
}

namespace {

void taper_chain(Chain& chain, Ends<double> widths) {
  std::vector<double> reached(chain.size());
  std::transform_inclusive_scan(chain.begin(), chain.end(), reached.begin(), std::plus{},
                                [](const Line& piece) { return length(piece); });
  double before = widths.a;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const double share = reached.back() > 0 ? reached[i] / reached.back() : 1;
    const double after = std::lerp(widths.a, widths.b, share);
    // A dot has only one width.
    chain[i].set_widths(chain[i].has_length() ? Ends<double>{before, after}
                                              : Ends<double>{after, after});
    before = after;
  }
}

template <class Visit>
void for_each_tapered(const Drawing& drawing, std::span<const SegmentId> ids, Ends<double> widths,
                      Visit visit) {
  std::vector<SegmentId> sorted(ids.begin(), ids.end());
  drawing.sort_by_paint_order(sorted);
  for_each_path(drawing, sorted, [&](std::span<const SegmentId> part) {
    Chain chain = chain_of(drawing, part);
    taper_chain(chain, widths);
    std::ranges::for_each(chain, visit);
  });
}

}  // namespace

std::vector<Line> tapered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                                Ends<double> widths) {
  std::vector<Line> lines;
  for_each_tapered(drawing, ids, widths, [&](const Line& line) { lines.push_back(line); });
  std::ranges::sort(lines, {}, &Line::id);
  return lines;
}

Edit taper(const Drawing& drawing, std::span<const SegmentId> ids, Ends<double> widths) {
  ReshapeEdit edit(drawing, "Taper", ids.size());
  for_each_tapered(drawing, ids, widths, [&](const Line& line) { edit.set(line); });
  return std::move(edit).finish();
}

}  // namespace linepick
