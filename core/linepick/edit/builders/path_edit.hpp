// Builds an edit that adds, removes, cuts, joins or reorders paths.
//
// The caller only says which chains go where. `PathEdit` splits each chain into paths at its
// breaks, gives ids to new lines, turns curves into chords and assigns paint-order numbers. What is
// left of a dashed path keeps its dashes where they were.
//
// Segments are painted in the sequence of their order numbers. Those are widely spaced, so a chain
// normally fits between the numbers of the replaced path and of the next one, and the edit lists
// only the paths that change. If some chain does not fit, the edit renumbers the whole drawing.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <linepick/edit/builders/chain.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick {

class PathEdit {
 public:
  PathEdit(const Drawing& drawing, std::string name);

  void reserve(std::size_t segment_count) { edit_.reserve(segment_count); }

  // Puts the chain in the path's place in the paint order. Any line of the old path that the edit
  // does not put somewhere is removed.
  void replace(IndexRange path, Chain chain);
  // Puts the chain in the place of the first path, and removes the others.
  void replace(std::span<const IndexRange> paths, Chain chain);
  // Does the same with several chains, which are not joined to each other. None may be empty.
  void replace(std::span<const IndexRange> paths, std::vector<Chain> chains);
  void remove(IndexRange path) { replacements_.push_back({{}, path}); }
  // Adds a chain on top of what takes the place of the path that was last replaced or removed. No
  // other chain may have been added in between.
  void append(Chain chain);
  // Replaces each path that holds any of these lines with what is left of it without them.
  void remove_lines(std::span<const SegmentId> ids);

  // With both of these, a chain that is added later is painted over one that was added earlier.
  void put_on_top(LayerId layer, Chain chain);
  void put_at_bottom(LayerId layer, Chain chain);

  // These return an id for a new line, and record which line it was cut or copied from. A new line
  // that is added without an id counts as cut from the last existing line before it in its chain,
  // or else from the path that it replaces.
  SegmentId take_id(SegmentId parent);
  SegmentId take_id_for_copy(SegmentId original);
  // Starts a new group of lines that count as copied together. See `Provenance::copy`.
  void start_another_copy() { copy_group_ = next_id_; }

  // A line stays in its shape or group, and a piece of one joins it there. A copy is in none,
  // unless this is called first: it puts the paths that are added from now on in that object.
  void put_in(std::optional<Membership> membership) { membership_ = membership; }
  ObjectId add_object(Object object);
  void change_object(ObjectId id, Object object) {
    edit_.objects.push_back({id, std::move(object)});
  }

  Edit finish() &&;

 private:
  struct PathReplacement {
    IndexRange added;     // in the edit's list of segments
    IndexRange replaced;  // in the drawing's paint order
  };

  // The order numbers from `first` up to, but not including, `limit`.
  struct OrderRange {
    std::uint64_t first;
    std::uint64_t limit;

    std::uint64_t size() const { return limit - first; }
  };

  IndexRange add(LayerId layer, Chain& chain, SegmentId parent = no_segment);
  Provenance provenance_of(SegmentId id) const;
  Membership membership_of(SegmentId id) const;
  Membership membership_for(std::span<const Line> path) const;
  void set_memberships(IndexRange added, std::span<const Line> chain);
  void add_chords(const Line& line);
  void keep_dashes_in_place(std::span<Line> path, SegmentId parent);
  std::uint64_t order_at(std::size_t position) const;
  OrderRange available_orders(const PathReplacement& replacement) const;
  bool can_keep_orders(const PathReplacement& replacement) const;
  void number_evenly(IndexRange added, std::uint64_t first, std::uint64_t step);
  void assign_orders();

  const Drawing& drawing_;
  Edit edit_;
  PathRuler ruler_{drawing_};
  std::vector<PathReplacement> replacements_;
  std::vector<IndexRange> on_top_;  // these two are ranges in the edit's list of segments
  std::vector<IndexRange> at_bottom_;
  SegmentId next_id_;
  ObjectId next_object_;
  std::optional<Membership> membership_;
  // For each new id, the membership of the line that it was cut from, or nothing if it is all new.
  std::vector<std::optional<Membership>> inherited_;
  SegmentId copy_group_ = next_id_;  // the first id of the current group of copies
  bool renumbering_ = false;         // whether the whole drawing gets new order numbers
};

// Removes these lines, and splits their paths where that leaves a gap.
Edit remove_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name);
// Does the same, and marks the lines as deleted by the user, which a save tells apart from lines
// that an operation has replaced. See `deleted_segment`.
Edit delete_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name);

}  // namespace linepick
