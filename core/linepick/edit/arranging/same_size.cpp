#include <linepick/edit/arranging/same_size.hpp>

#include <linepick/edit/arranging/parts.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {
namespace {

// A circle that was exported as four Bézier curves is longer by a seventh of this.
constexpr double same_length_tolerance = 1e-3;

struct OutlineSize {
  double length = 0;
  double area = 0;
  double area_error = 0;  // the area is measured on chords, which cut off up to this much
};

OutlineSize size_of_outline(const NestedOutlines& outlines, std::size_t outline) {
  OutlineSize size{.area = outlines.nesting()[outline].area};
  for (const Line& line : outlines[outline].chain) {
    const double line_length = length(line);
    size.length += line_length;
    if (line.curve && size.area > 0) size.area_error += line_length * line.curve->sag();
  }
  return size;
}

bool are_same_size(const OutlineSize& one, const OutlineSize& other) {
  return std::abs(one.length - other.length) <= same_length_tolerance * other.length &&
         std::abs(one.area - other.area) <=
             same_length_tolerance * other.area + one.area_error + other.area_error;
}

// The sizes are sorted by length, so a search tries only those of about the right length.
class SizeSet {
 public:
  explicit SizeSet(std::vector<OutlineSize> sizes) : sizes_(std::move(sizes)) {
    std::ranges::sort(sizes_, {}, &OutlineSize::length);
  }

  bool has_match(const OutlineSize& size) const {
    const double margin = same_length_tolerance * size.length;
    const auto first =
        std::ranges::lower_bound(sizes_, size.length - margin, {}, &OutlineSize::length);
    const auto last =
        std::ranges::upper_bound(sizes_, size.length + margin, {}, &OutlineSize::length);
    return std::any_of(first, last,
                       [&](const OutlineSize& one) { return are_same_size(one, size); });
  }

 private:
  std::vector<OutlineSize> sizes_;
};

}  // namespace

std::vector<SegmentId> segments_of_same_size(const Drawing& drawing, const IdSet& ids) {
  const NestedOutlines outlines(drawing, editable_segments(drawing));
  const auto is_given = [&](const Line& line) { return ids.contains(line.id); };
  std::vector<OutlineSize> outline_sizes;
  std::vector<OutlineSize> line_sizes;
  for (const std::size_t outline : outlines.outlines_of(ids.ids())) {
    const Chain& chain = outlines[outline].chain;
    const bool is_whole = std::ranges::all_of(chain, is_given);
    if (is_whole && (chain.size() > 1 || outlines[outline].is_closed())) {
      outline_sizes.push_back(size_of_outline(outlines, outline));
      continue;
    }
    for (const Line& line : chain) {
      if (is_given(line)) line_sizes.push_back({length(line)});
    }
  }

  const SizeSet wanted_outlines(std::move(outline_sizes));
  const SizeSet wanted_lines(std::move(line_sizes));
  std::vector<SegmentId> found(ids.ids().begin(), ids.ids().end());
  for (std::size_t outline = 0; outline < outlines.size(); ++outline) {
    const Chain& chain = outlines[outline].chain;
    if (std::ranges::all_of(chain, is_given)) continue;
    if (wanted_outlines.has_match(size_of_outline(outlines, outline)))
      outlines.append_segments(outline, found);
    for (const Line& line : chain) {
      if (!is_boundary(drawing, line.id) && wanted_lines.has_match({length(line)}))
        std::ranges::copy(segments_of_line(drawing, line.id), std::back_inserter(found));
    }
  }
  return found;
}

}  // namespace linepick
