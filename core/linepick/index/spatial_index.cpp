#include <linepick/index/spatial_index.hpp>

#include <numeric>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/index/dynamic_tree.hpp>
#include <linepick/index/near_search.hpp>

namespace linepick {

SpatialIndex::SpatialIndex(SegmentView segments) : segments_(segments) {
  std::vector<SegmentId> ids(segments.size());
  std::iota(ids.begin(), ids.end(), 0);
  repack(ids);
}

SpatialIndex::SpatialIndex(SegmentView segments, std::span<const SegmentId> ids)
    : segments_(segments) {
  repack(ids);
}

void SpatialIndex::update(SegmentView segments, std::span<const SegmentId> changed,
                          std::span<const SegmentId> removed) {
  segments_ = segments;
  if (slots_.size() < segments.size()) slots_.resize(segments.size(), no_slot);
  edits_since_packing_ += changed.size() + removed.size();

  // Packing from scratch costs about as much as inserting a sixth of the segments one by one. It
  // also clears out the empty lanes that many small edits leave behind.
  constexpr std::size_t few_edits = 64;  // these never cause a packing, however small the index is
  if (changed.size() > size_ / 6 + few_edits || edits_since_packing_ > size_ / 2 + few_edits) {
    // Here the slots only mark which segments to pack. Packing sets them all afresh.
    for (const SegmentId id : removed) slots_[id].tree = TreeKind::none;
    for (const SegmentId id : changed) slots_[id].tree = TreeKind::edited;
    std::vector<SegmentId> ids;
    ids.reserve(segments.size());
    for (SegmentId id = 0; id < segments.size(); ++id) {
      if (slots_[id].tree != TreeKind::none) ids.push_back(id);
    }
    repack(ids);
    return;
  }

  // This reserves room for all the edits that can come before the next packing. Untouched memory
  // costs nothing, whereas growing would copy the leaves again and again.
  if (edited_.empty() && !changed.empty()) edited_.leaves.reserve(size_ / detail::lanes + 16);

  // Segments are prefetched this many insertions before they are needed.
  constexpr std::size_t ahead = 8;
  for (const SegmentId id : changed.first(std::min(ahead, changed.size())))
    __builtin_prefetch(&segments[id]);
  for (const SegmentId id : removed) remove(id);
  for (const SegmentId id : changed) remove(id);

  for (std::size_t i = 0; i < changed.size(); ++i) {
    if (i + ahead < changed.size()) __builtin_prefetch(&segments[changed[i + ahead]]);
    add(changed[i]);
  }
}

void SpatialIndex::add(SegmentId id) {
  const auto [leaf, lane, sibling] = insert(
      edited_, detail::Capsule::around(segments_[id], reach_of(segments_, id), packed_.origin), id);
  slots_[id] = LeafSlot::at(TreeKind::edited, leaf, lane);
  if (sibling) {
    record(TreeKind::edited, leaf);
    record(TreeKind::edited, *sibling);
  }
  ++size_;
}

std::size_t SpatialIndex::bytes() const {
  return packed_.short_lines.bytes() + packed_.grid.bytes() + packed_.long_lines.bytes() +
         edited_.bytes() + slots_.capacity() * sizeof(LeafSlot);
}

std::vector<SegmentId> SpatialIndex::ids_in_spatial_order() const {
  std::vector<SegmentId> ids;
  ids.reserve(size_);
  search_box(Box::around({}, {}).grown(infinity), [&](SegmentId id) {
    ids.push_back(id);
    return true;
  });
  return ids;
}

void SpatialIndex::search_near(Point point, double reach,
                               const std::function<double(SegmentId)>& visit) const {
  detail::NearSearch search(segments_, point - packed_.origin, reach, visit);
  search.run(packed_.short_lines, packed_.grid);
  search.run(packed_.long_lines);
  search.run(edited_);
}

bool SpatialIndex::search_box(const Box& box, const std::function<bool(SegmentId)>& visit) const {
  // An infinite box has no centre, so the box is clipped, far beyond any segment.
  const Box finite = box.overlap(Box::around({}, {}).grown(1e17));
  if (finite.empty()) return true;
  const Box local{finite.min - packed_.origin, finite.max - packed_.origin};
  return search(detail::SweptRect::along(local.centre(), local.centre(), local.size() / 2), visit);
}

bool SpatialIndex::search_along(Point from, Point to, double reach,
                                const std::function<bool(SegmentId)>& visit) const {
  return search(
      detail::SweptRect::along(from - packed_.origin, to - packed_.origin, {reach, reach}), visit);
}

bool SpatialIndex::search(const detail::SweptRect& area,
                          const std::function<bool(SegmentId)>& visit) const {
  return search_area(packed_.short_lines, packed_.grid, area, visit) &&
         search_area(packed_.long_lines, area, visit) && search_area(edited_, area, visit);
}

void SpatialIndex::repack(std::span<const SegmentId> ids) {
  packed_ = {};  // frees the old trees first
  edited_ = {};
  packed_ = detail::pack(segments_, ids);
  edited_.spacing = packed_.short_lines.spacing;
  size_ = ids.size();
  edits_since_packing_ = 0;
  slots_.assign(segments_.size(), no_slot);
  for (const TreeKind tree : {TreeKind::short_lines, TreeKind::long_lines}) {
    for (std::size_t leaf = 0; leaf < leaves_of(tree).size(); ++leaf) record(tree, leaf);
  }
}

void SpatialIndex::remove(SegmentId id) {
  LeafSlot& slot = slots_[id];
  if (slot.tree == TreeKind::none) return;
  leaves_of(slot.tree)[slot.leaf].radius[slot.lane] = detail::empty_lane;
  slot.tree = TreeKind::none;
  --size_;
}

void SpatialIndex::record(TreeKind tree, std::size_t leaf) {
  const detail::Leaf& contents = leaves_of(tree)[leaf];
  for (std::uint32_t lane = 0; lane < detail::lanes; ++lane) {
    if (contents.holds(lane)) slots_[contents.child[lane]] = LeafSlot::at(tree, leaf, lane);
  }
}

std::vector<detail::Leaf>& SpatialIndex::leaves_of(TreeKind tree) {
  if (tree == TreeKind::short_lines) return packed_.short_lines.leaves;
  return tree == TreeKind::long_lines ? packed_.long_lines.leaves : edited_.leaves;
}

}  // namespace linepick
