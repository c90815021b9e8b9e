#include <linepick/edit/builders/reshape_edit.hpp>

#include <algorithm>

#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

ReshapeEdit::ReshapeEdit(const Drawing& drawing, std::string name, std::size_t expected_segments)
    : drawing_(drawing), edit_{std::move(name)} {
  edit_.reserve(expected_segments);
}

void ReshapeEdit::set(const Line& line) {
  if (!line.curve && chord_of(drawing_, line.id) == nullptr) {
    set(line.id, line.segment);
    return edit_.set_stroke(drawing_, line.stroke);
  }
  const auto ids = segments_of_line(drawing_, line.id);
  if (ids.size() != line.segment_count()) {
    resized_segments_ += line.segment_count();
    check_segment_count(static_cast<double>(resized_segments_));
    return resized_.push_back(line);
  }
  for (std::uint32_t index = 0; index < ids.size(); ++index) {
    Segment chord = line.span(index).chord;
    chord.order = drawing_[ids[index]].order;
    edit_.set(ids[index], chord, {line.curve, index});
    edit_.set_stroke(drawing_, line.stroke);
  }
}

// A line whose number of segments changes needs ids and order numbers, which only a `PathEdit` can
// give. So this applies the other changes to a copy of the drawing, rebuilds the paths of those
// lines there, and returns the difference.
Edit ReshapeEdit::finish() && {
  if (resized_.empty()) return std::move(edit_);
  Drawing after = drawing_;
  after.exchange(edit_);

  std::ranges::sort(resized_, {}, &Line::id);
  std::vector<SegmentId> ids(resized_.size());
  std::ranges::transform(resized_, ids.begin(), &Line::id);
  PathEdit paths(after, "");
  for (const IndexRange path : paths_of(after, ids)) {
    Chain chain = chain_of(after, path);
    for (Line& line : chain) {
      const auto found = std::ranges::lower_bound(resized_, line.id, {}, &Line::id);
      if (found != resized_.end() && found->id == line.id) line = *found;
    }
    paths.replace(path, std::move(chain));
  }
  Edit rebuild = std::move(paths).finish();
  after.exchange(rebuild);
  return edit_between(drawing_, after, std::move(edit_.name));
}

}  // namespace linepick
