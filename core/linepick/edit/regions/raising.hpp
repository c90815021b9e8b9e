// Works out which paths may be raised over the fills, and put in any order there, with no change to
// which fill is on top. Order and Split by Colour both need this.
//
// A path is *free* unless a later fill hides some of it. A fill may go along with its outline only
// if nothing that could change places with it overlaps its box. Any other fill is *pinned*: it must
// be given a boundary (`with_fills_detached`) before its lines are raised. The searches have a
// budget, and answer cautiously when that runs out, so the cost is about O(n log n).
#pragma once

#include <linepick/edit/regions/fill_runs.hpp>
#include <linepick/model/objects/shape_index.hpp>

namespace linepick {

// How far the order of the fills may change.
enum class FillOrder {
  may_change,  // only the lines will be used, so every path is free and no fill is pinned
  may_change_unseen,
};

class RaisingPlan {
 public:
  // How far the paths are to be raised.
  enum class Scope { own_layer, all_layers };

  // `paths` must be lines on visible layers, in paint order.
  RaisingPlan(const Drawing& drawing, std::vector<IndexRange> paths, Scope scope, FillOrder order);

  // Both lists are in paint order.
  std::span<const IndexRange> free_paths() const { return free_; }
  std::span<const IndexRange> covered_paths() const { return covered_; }

  // These two say whether a free path is the outline of a fill, and of which kind.
  bool carries_its_fill(IndexRange path) const;
  bool has_pinned_fill(IndexRange path) const;
  // Returns the drawing, made ready for these free paths to be raised.
  Drawing detach_pinned_fills(std::span<const IndexRange> paths) const;

 private:
  void find_loose_fills(Scope scope);

  const Drawing& drawing_;
  FillOrder order_;
  std::vector<IndexRange> free_;
  std::vector<IndexRange> covered_;
  std::vector<bool> is_loose_;  // by shape: whether its fill may go along with its outline
};

// Whether the path's box meets that of an earlier fill, or of its own, on a layer above this one.
// The path may then not be lowered onto this layer.
bool lies_over_a_fill_above(const Drawing& drawing, const ShapeIndex& shapes, IndexRange path,
                            LayerId layer);

}  // namespace linepick
