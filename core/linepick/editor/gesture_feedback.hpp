// Holds all that the canvas shows of an unfinished gesture: the preview, the hover and the list of
// lines under the pointer. These contain ids, so the workspace clears them after every edit.
#pragma once

#include <utility>

#include <linepick/editor/preview.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/query/pick.hpp>

namespace linepick {

class GestureFeedback {
 public:
  // The highlighted lines, which are usually those that a click would act on.
  const IdSet& hover() const { return hover_; }
  void set_hover(std::span<const SegmentId> ids) { hover_.set(ids); }

  const Preview& preview() const { return preview_; }
  void show(Preview preview) { preview_ = std::move(preview); }
  // These two leave the rest of the preview as it is.
  void set_snap(const std::optional<Snap>& snap) { preview_.snap = snap; }
  void set_to_be_cut(Chain lines) { preview_.to_be_cut = std::move(lines); }
  Preview take_preview() { return std::exchange(preview_, {}); }
  void drop_preview() { preview_ = {}; }

  // The entries of the right-click list of lines. It is empty unless that list is open.
  std::span<const Hit> choices() const { return choices_; }
  void set_choices(std::vector<Hit> choices) { choices_ = std::move(choices); }

  // Drops the feedback that only makes sense while the pointer is on the canvas.
  void pointer_left() {
    set_snap({});
    set_to_be_cut({});
    preview_.to_be_added.clear();
    preview_.reference_point.reset();
    if (choices_.empty()) set_hover({});
  }

 private:
  friend class Workspace;

  void on_document_changed() {
    set_hover({});
    set_choices({});
    drop_preview();
  }

  IdSet hover_;
  Preview preview_;
  std::vector<Hit> choices_;
};

}  // namespace linepick
