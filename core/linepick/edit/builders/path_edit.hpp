// Builds an edit that changes how segments are strung into paths, or their paint order. The caller
// says which lines come where; this works out their chords, joints, paths, ids and order numbers.
#pragma once

#include <linepick/edit/builders/line.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick {

// What is left of one path, or is to become one. Two pieces in a row, and the last and the first,
// stay joined if they touch and both are marked as joined there.
using Chain = std::vector<Line>;

// The ids must be in paint order, and those of whole lines.
Chain chain_of(const Drawing& drawing, std::span<const SegmentId> ids);
// One for each path that these segments are in, in paint order.
std::vector<Chain> chains_of(const Drawing& drawing, std::span<const SegmentId> ids);
void reverse(Chain& chain, Unit unit);

// What is left of a dashed path keeps its dashes where they were.
class PathEdit {
 public:
  PathEdit(const Drawing& drawing, std::string name);

  // For an edit that will set about so many segments.
  void reserve(std::size_t count) { edit_.reserve(count); }

  // Puts the chain in the place of a path. Whatever was there and is put nowhere else is deleted.
  void replace(IndexRange path, Chain chain);
  // The same for several paths. It takes the place of the first.
  void replace(std::span<const IndexRange> paths, Chain chain);
  // The same for chains that are to stay apart.
  void replace(std::span<const IndexRange> paths, std::vector<Chain> chains);
  void remove(IndexRange path) { replacements_.push_back({{}, path}); }

  // In both, a later chain is painted over an earlier one.
  void put_on_top(LayerId layer, Chain chain);
  void put_at_bottom(LayerId layer, Chain chain);

  // For a new piece whose id must be known before it is put anywhere. Any other counts as coming
  // from the piece before it, or else from the path that it replaces.
  SegmentId take_id(SegmentId parent);
  SegmentId take_id_for_copy(SegmentId original);
  // What is copied from now on is not of one copy with what was before.
  void start_another_copy() { copy_ = next_id_; }
  Edit finish() &&;

 private:
  // Where in the edit a chain is, and what it replaced.
  struct Placement {
    IndexRange pieces;
    IndexRange replaced;
  };

  // The order numbers from `first` up to, but not including, `limit`.
  struct OrderRange {
    std::uint64_t first;
    std::uint64_t limit;

    std::uint64_t size() const { return limit - first; }
  };

  IndexRange add(LayerId layer, Chain& chain, SegmentId parent = no_segment);
  Provenance provenance_of(SegmentId id) const;
  void add_chords(const Line& piece);
  void keep_dashes_in_place(std::span<Line> path, SegmentId parent);
  std::uint64_t order_at(std::size_t position) const;
  OrderRange room_for(const Placement& placement) const;
  bool keeps_its_order(const Placement& placement) const;
  void number_evenly(IndexRange pieces, std::uint64_t first, std::uint64_t step);
  void number_pieces();

  const Drawing& drawing_;
  Edit edit_;
  PathRuler ruler_{drawing_};
  std::vector<Placement> replacements_;
  std::vector<IndexRange> on_top_;
  std::vector<IndexRange> at_bottom_;
  SegmentId next_id_;
  SegmentId copy_ = next_id_;
  // Once some gap in the order numbers is used up, every segment is numbered afresh.
  bool renumbering_ = false;
};

// These part the segments' paths where that leaves a gap.
void take_out(PathEdit& edit, const Drawing& drawing, std::span<const SegmentId> ids);
Edit remove_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name);
// The same, but the user means them to go: so does the text of a block that loses all of its lines.
Edit delete_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name);

}  // namespace linepick
