// A drawing: segments under stable ids, their paint order, and its properties.
//
// It is a value. Copies share their pages of segments until one of them writes, so a copy is a
// cheap snapshot that another thread may read while editing goes on. Lengths are in
// `properties().unit`, and an id that is given to a member must be below `id_limit()`.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/model/properties.hpp>

namespace linepick {

struct Edit;

namespace detail {

class CurveTable;
struct CutLog;
struct DrawingSetup;
struct ImportedAttributes;
class DrawingEndShapes;
class ProvenanceTable;
class PaintOrder;
class StrokeTable;

// The layer of an id whose segment is deleted, or not yet made.
inline constexpr LayerId no_layer = UINT16_MAX;

}  // namespace detail

// A stretch of the paint order, `last` excluded.
struct IndexRange {
  std::size_t first = 0;
  std::size_t last = 0;

  std::size_t size() const { return last - first; }
  friend auto operator<=>(const IndexRange&, const IndexRange&) = default;
};

class Drawing {
 public:
  // With no segments. It is given a layer if it has none.
  explicit Drawing(Properties properties = {});

  const Properties& properties() const { return properties_; }
  const Layer& layer(std::size_t id) const { return properties_.layers[id]; }
  const Layer& layer_of(SegmentId id) const { return properties_.layers[(*this)[id].layer]; }

  std::size_t size() const { return paint_order_.size(); }
  const Segment& operator[](SegmentId id) const {
    return SegmentView(pages_.data(), id_limit_)[id];
  }
  SegmentView view() const { return {pages_.data(), id_limit_, end_shape_source_.get()}; }
  bool contains(SegmentId id) const {
    return id < id_limit_ && (*this)[id].layer != detail::no_layer;
  }

  // No id from here up, and no `order` above this, has ever been used.
  SegmentId id_limit() const { return id_limit_; }
  std::uint64_t highest_order() const { return highest_order_; }

  // Bottom first.
  std::span<const SegmentId> paint_order() const { return paint_order_; }
  std::span<const SegmentId> ids_in(IndexRange stretch) const {
    return paint_order().subspan(stretch.first, stretch.size());
  }
  // Of a segment that it contains.
  std::size_t position_of(SegmentId id) const;
  IndexRange layer_range(LayerId layer) const;
  std::vector<SegmentId> visible_ids() const;
  void sort_by_paint_order(std::span<SegmentId> ids) const;

  // The rest is for the editor's own use.

  const detail::DrawingSetup& setup() const { return *setup_; }
  const detail::ImportedAttributes& imported() const { return *imported_; }
  const detail::CutLog& cuts() const { return *cuts_; }
  const detail::PaintOrder& order() const { return *order_; }
  const detail::DrawingEndShapes& end_shapes() const;
  // These three are null if it has none.
  const detail::ProvenanceTable* provenance() const { return provenance_.get(); }
  const detail::CurveTable* curves() const { return curves_.get(); }
  const detail::StrokeTable* strokes() const { return strokes_.get(); }
  // A reader calls these with the tables that it has filled beside the segments.
  void attach(std::shared_ptr<const detail::ImportedAttributes> imported) {
    imported_ = std::move(imported);
  }
  void attach(std::shared_ptr<const detail::CurveTable> curves,
              std::shared_ptr<const detail::StrokeTable> strokes);
  // Swaps the edit's values with the drawing's. If memory runs out, neither has changed.
  void exchange(Edit& edit);

  // New lines are numbered this far apart: more than a drawing has segments, so there is always
  // room to split one.
  static constexpr std::uint64_t order_spacing = std::uint64_t{1} << 25;
  static constexpr std::uint64_t first_order = std::uint64_t{1} << 62;

 private:
  friend class DrawingBuilder;

  Segment& writable(SegmentId id);
  void own_pages_of(const Edit& edit);
  void swap_segments(Edit& edit);
  std::shared_ptr<const detail::PaintOrder> reordered(std::span<const SegmentId> displaced) const;
  // If memory runs out, it has taken none of them.
  void take(std::shared_ptr<const detail::PaintOrder> order,
            std::shared_ptr<const detail::CurveTable> curves,
            std::shared_ptr<const detail::StrokeTable> strokes);

  Properties properties_;
  std::shared_ptr<const detail::DrawingSetup> setup_;
  std::shared_ptr<const detail::ImportedAttributes> imported_;
  std::shared_ptr<const detail::CutLog> cuts_;
  std::shared_ptr<const detail::CurveTable> curves_;
  std::shared_ptr<const detail::StrokeTable> strokes_;
  std::shared_ptr<const detail::ProvenanceTable> provenance_;
  std::vector<std::shared_ptr<detail::SegmentPage>> pages_;
  std::shared_ptr<const detail::PaintOrder> order_;
  std::span<const SegmentId> paint_order_;  // its ids
  std::shared_ptr<const detail::EndShapeSource> end_shape_source_;
  SegmentId id_limit_ = 0;
  std::uint64_t highest_order_ = first_order;
};

// Of the visible ink.
Box visible_bounds(const Drawing& drawing);

}  // namespace linepick
