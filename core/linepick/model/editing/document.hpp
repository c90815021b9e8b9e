// A drawing that is being edited, with its spatial index and its undo history. Nothing else writes
// to the drawing, so the three always agree.
#pragma once

#include <utility>

#include <linepick/index/spatial_index.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/editing/history.hpp>
#include <linepick/model/objects/shape_index.hpp>

namespace linepick {

// Says whether an edit is undone by itself or together with the previous one. A held key sends many
// edits, which should be one step. They are merged only if they have the same name and the same
// ids.
enum class UndoStep { own, same_as_last };

class Document {
 public:
  explicit Document(Drawing drawing = Drawing{},
                    std::size_t history_budget = History::default_budget);

  // A document cannot be copied, because its index points into its own drawing's pages.
  Document(Document&&) noexcept = default;
  Document& operator=(Document&&) noexcept = default;

  const Drawing& drawing() const { return drawing_; }
  // The index holds only the lines on visible layers.
  const SpatialIndex& index() const { return index_; }
  const ShapeIndex& shape_index() const { return shape_index_; }
  // The lists are made on first use after each edit, so only one thread may call this.
  const ObjectMembers& members() const;
  const History& history() const { return history_; }

  // Applies the edit and records it for undo. Returns false, and records nothing, if it changes
  // nothing. Throws an Error if the edit would exceed a limit in model/limits.hpp. After an Error
  // or std::bad_alloc, the document is unchanged. After any other exception, only the drawing can
  // still be used.
  bool submit(Edit edit, UndoStep step = UndoStep::own);

  // These return the segments that they restored from deletion. They do nothing if there is no step
  // to take.
  std::vector<SegmentId> undo();
  std::vector<SegmentId> redo();

  // Returns a number that increases with every change, including undo.
  std::uint64_t revision() const { return revision_; }

  // Returns the area that has to be repainted because of changes since the last call.
  Box take_damage() { return std::exchange(damage_, {}); }

 private:
  bool ink_depends_on_neighbours() const;
  // Returns the other segments whose joints depend on the edit's, as the drawing stands, sorted by
  // id.
  std::vector<SegmentId> affected_neighbours(const Edit& edit) const;
  void drop_unchanged_values(Edit& edit) const;
  void check_limits(const Edit& edit) const;
  std::vector<SegmentId> replay(Edit& edit);
  // Updates the index and the damaged area for an edit that has been applied, and so holds the old
  // values. `old_neighbours` were found before it was applied. Returns the segments that it added.
  std::vector<SegmentId> update_index_and_damage(const Edit& edit,
                                                 std::span<const SegmentId> old_neighbours);

  // Does the same for the fills and markers.
  void update_shapes(const Edit& edit);

  Drawing drawing_;
  SpatialIndex index_;
  ShapeIndex shape_index_;
  mutable std::optional<ObjectMembers> members_;
  History history_;
  std::uint64_t revision_ = 0;
  Box damage_;
  // How far any curve could deviate from its chords after the last edit. The next edit needs this
  // to repaint the curves that it removes.
  double previous_sag_;
  // Whether any path has ever had a cap or join that is not round. If none has, and there are no
  // stroke details such as tapers, an edit to a segment cannot change how its neighbours are drawn.
  bool has_shaped_joints_;
};

}  // namespace linepick
