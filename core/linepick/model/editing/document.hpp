// A drawing that is being edited, with its index and its history. Nothing else writes to the
// drawing, so the three cannot drift apart.
#pragma once

#include <utility>

#include <linepick/index/spatial_index.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/editing/history.hpp>

namespace linepick {

// A held key sends many edits, but is one gesture.
enum class UndoStep { own, same_as_last };

class Document {
 public:
  explicit Document(Drawing drawing = Drawing{},
                    std::size_t history_budget = History::default_budget);

  // The index points into the drawing's pages, which a move hands on and a copy would not.
  Document(Document&&) noexcept = default;
  Document& operator=(Document&&) noexcept = default;

  const Drawing& drawing() const { return drawing_; }
  // Of the segments on visible layers.
  const SpatialIndex& index() const { return index_; }
  const History& history() const { return history_; }

  // Returns false, and records nothing, if the edit changes nothing. Throws an Error, and changes
  // nothing, if it would pass a limit. After std::bad_alloc nothing has changed either; after any
  // other exception, only the drawing can still be used.
  bool submit(Edit edit, UndoStep step = UndoStep::own);

  // These return the segments that they brought back from deletion.
  std::vector<SegmentId> undo();
  std::vector<SegmentId> redo();

  // Rises with every change, undo included.
  std::uint64_t revision() const { return revision_; }

  // Where the picture has changed since this was last called.
  Box take_damage() { return std::exchange(damage_, {}); }

 private:
  // The other segments whose ink the edit's shape, as the drawing stands. They are in rising order.
  std::vector<SegmentId> neighbours_of(std::span<const SegmentId> ids) const;
  void drop_what_is_unchanged(Edit& edit) const;
  void check_limits(const Edit& edit) const;
  std::vector<SegmentId> replay(Edit& edit);
  // Brings the index up to date with an edit that has been applied.
  std::vector<SegmentId> follow(const Edit& edit, std::span<const SegmentId> ids,
                                std::span<const SegmentId> old_neighbours);

  Drawing drawing_;
  SpatialIndex index_;
  History history_;
  std::uint64_t revision_ = 0;
  Box damage_;
  double sag_;              // the largest, as of the last edit
  bool has_shaped_joints_;  // now, or at any time before
};

}  // namespace linepick
