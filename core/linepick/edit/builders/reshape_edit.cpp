#include <linepick/edit/builders/reshape_edit.hpp>

#include <algorithm>

#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

ReshapeEdit::ReshapeEdit(const Drawing& drawing, std::string name, std::size_t count)
    : drawing_(drawing), edit_{std::move(name)} {
  edit_.reserve(count);
}

void ReshapeEdit::set(const Line& piece) {
  if (!piece.curve && chord_of(drawing_, piece.id) == nullptr) {
    set(piece.id, piece.segment);
    return edit_.set_stroke(drawing_, piece.stroke);
  }
  const auto ids = segments_of_line(drawing_, piece.id);
  if (ids.size() != piece.segment_count()) {
    recounted_segments_ += piece.segment_count();
    check_segment_count(static_cast<double>(recounted_segments_));
    return recounted_.push_back(piece);
  }
  for (std::uint32_t index = 0; index < ids.size(); ++index) {
    Segment chord = piece.span(index).chord;
    chord.order = drawing_[ids[index]].order;
    edit_.set(ids[index], chord, {piece.curve, index});
    edit_.set_stroke(drawing_, piece.stroke);
  }
}

// A path in which the number of segments changes must be strung afresh, once the rest is done.
Edit ReshapeEdit::finish() && {
  if (recounted_.empty()) return std::move(edit_);
  Drawing after = drawing_;
  after.exchange(edit_);

  std::ranges::sort(recounted_, {}, &Line::id);
  std::vector<SegmentId> ids(recounted_.size());
  std::ranges::transform(recounted_, ids.begin(), &Line::id);
  PathEdit paths(after, "");
  for (const IndexRange path : paths_of(after, ids)) {
    Chain chain = chain_of(after, after.ids_in(path));
    for (Line& piece : chain) {
      const auto found = std::ranges::lower_bound(recounted_, piece.id, {}, &Line::id);
      if (found != recounted_.end() && found->id == piece.id) piece = *found;
    }
    paths.replace(path, std::move(chain));
  }
  Edit restringing = std::move(paths).finish();
  after.exchange(restringing);
  return edit_between(drawing_, after, std::move(edit_.name));
}

}  // namespace linepick
