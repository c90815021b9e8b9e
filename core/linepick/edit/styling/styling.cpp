#include <linepick/edit/styling/styling.hpp>

#include <algorithm>
#include <numeric>

#include <linepick/edit/builders/reshape_edit.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {
namespace {

void taper_chain(Chain& chain, Ends<double> widths) {
  std::vector<double> reached(chain.size());  // the distance to the end of each line
  std::transform_inclusive_scan(chain.begin(), chain.end(), reached.begin(), std::plus{},
                                [](const Line& line) { return length(line); });
  double before = widths.a;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const double share = reached.back() > 0 ? reached[i] / reached.back() : 1;
    const double after = std::lerp(widths.a, widths.b, share);
    // A line of no length can have only one width.
    chain[i].set_widths({chain[i].has_length() ? before : after, after});
    before = after;
  }
}

}  // namespace

Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change) {
  Edit edit{std::move(name)};
  edit.reserve(ids.size());
  for (const SegmentId id : ids) {
    FullStyle full = full_style_of(drawing, id);
    change(full);
    edit.set(id, drawing[id]).style = full.style;
    edit.set_stroke(drawing, full.detail);
  }
  return edit;
}

Edit taper(const Drawing& drawing, std::span<const SegmentId> ids, Ends<double> widths) {
  ReshapeEdit edit(drawing, "Taper", ids.size());
  for_each_chain(drawing, ids, [&](Chain chain) {
    taper_chain(chain, widths);
    for (const Line& line : chain) edit.set(line);
  });
  return std::move(edit).finish();
}

std::vector<Line> tapered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                                Ends<double> widths) {
  std::vector<Line> lines;
  for_each_chain(drawing, ids, [&](Chain chain) {
    taper_chain(chain, widths);
    lines.insert(lines.end(), chain.begin(), chain.end());
  });
  std::ranges::sort(lines, {}, &Line::id);
  return lines;
}

}  // namespace linepick
