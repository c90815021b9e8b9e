// A drawing: its segments, the order in which they are painted, and its properties.
//
// Each segment has an id that never changes and is never reused. The segments are stored by id in
// fixed-size pages, and a deleted one leaves a gap. What only some segments need, such as the curve
// that a chord belongs to or a dash pattern, is kept in side tables that are also indexed by id.
//
// A drawing is a value. Its pages and tables are copy-on-write, so a copy is a cheap snapshot that
// another thread may read while editing goes on. Lengths are in `properties().unit`, and an id that
// is given to a member must be below `id_limit()`.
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
struct DrawingSetup;
struct ImportedAttributes;
class DrawingEndShapes;
class ObjectTable;
class ProvenanceTable;
class PaintOrder;
class StrokeTable;

// The layer of an id whose segment is deleted, or not yet made.
inline constexpr LayerId no_layer = UINT16_MAX;

}  // namespace detail

// A range of ids, or of positions in the paint order. `last` is excluded.
struct IndexRange {
  std::size_t first = 0;
  std::size_t last = 0;

  std::size_t size() const { return last - first; }
  friend auto operator<=>(const IndexRange&, const IndexRange&) = default;
};

class Drawing {
 public:
  // Makes a drawing with no segments. If the properties have no layer, one is added.
  explicit Drawing(Properties properties = {});

  const Properties& properties() const { return properties_; }
  const Layer& layer(std::size_t id) const { return properties_.layers[id]; }
  const Layer& layer_of(SegmentId id) const { return properties_.layers[(*this)[id].layer]; }

  // Returns the number of segments, including hidden ones but not deleted ones.
  std::size_t size() const { return paint_order_.size(); }
  const Segment& operator[](SegmentId id) const {
    return SegmentView(pages_.data(), id_limit_)[id];
  }
  SegmentView view() const { return {pages_.data(), id_limit_, end_shape_source_.get()}; }
  bool contains(SegmentId id) const {
    return id < id_limit_ && (*this)[id].layer != detail::no_layer;
  }

  // No id from `id_limit()` up, and no `Segment::order` above `highest_order()`, has ever been
  // used.
  SegmentId id_limit() const { return id_limit_; }
  std::uint64_t highest_order() const { return highest_order_; }

  // Returns the ids of all segments, bottom first.
  std::span<const SegmentId> paint_order() const { return paint_order_; }
  std::span<const SegmentId> ids_in(IndexRange range) const {
    return paint_order().subspan(range.first, range.size());
  }
  // Returns the segment's position in `paint_order()`. The drawing must contain it.
  std::size_t position_of(SegmentId id) const;
  // Returns the positions in `paint_order()` of the layer's segments.
  IndexRange layer_range(LayerId layer) const;
  // Returns the lines on visible layers, in paint order. Segments that only bound a fill are left
  // out.
  std::vector<SegmentId> visible_ids() const;
  void sort_by_paint_order(std::span<SegmentId> ids) const;

  // The remaining members are for the editor's own use. `setup` has the grid and the picture under
  // the lines; `imported` has what the file said that a style cannot hold; and
  // `end_shapes` works out caps and joins.

  const detail::DrawingSetup& setup() const { return *setup_; }
  const detail::ImportedAttributes& imported() const { return *imported_; }
  const detail::PaintOrder& order() const { return *order_; }
  const detail::DrawingEndShapes& end_shapes() const;
  // These four tables say which segment each was cut or copied from, which curve it is a chord of,
  // what taper and dashes it has, and which shape or group it is in. Each is null until some
  // segment needs it.
  const detail::ProvenanceTable* provenance() const { return provenance_.get(); }
  const detail::CurveTable* curves() const { return curves_.get(); }
  const detail::StrokeTable* strokes() const { return strokes_.get(); }
  const detail::ObjectTable* objects() const { return objects_.get(); }
  // A reader calls these with the tables that it has filled beside the segments.
  void attach(std::shared_ptr<const detail::ImportedAttributes> imported) {
    imported_ = std::move(imported);
  }
  void attach(std::shared_ptr<const detail::ObjectTable> objects) { objects_ = std::move(objects); }
  void attach(std::shared_ptr<const detail::CurveTable> curves,
              std::shared_ptr<const detail::StrokeTable> strokes);
  // Applies an edit by swapping its values with the drawing's, which turns the edit into its own
  // undo. If memory runs out, neither the drawing nor the edit has changed.
  void exchange(Edit& edit);

  // New segments get values of `Segment::order` this far apart. The gap exceeds the limit on
  // segments, so the pieces of a split line always fit in it. The first value is large so that
  // there is also room below it.
  static constexpr std::uint64_t order_spacing = std::uint64_t{1} << 25;
  static constexpr std::uint64_t first_order = std::uint64_t{1} << 62;

 private:
  friend class DrawingBuilder;

  // Returns the segment for writing, after adding its page or copying a shared one.
  Segment& writable(SegmentId id);
  // Copies each shared page that the edit will write to, so that the swap itself cannot fail.
  void unshare_pages(const Edit& edit);
  void swap_segments(Edit& edit);
  // Returns the paint order after these segments have been added, deleted or moved within it.
  std::shared_ptr<const detail::PaintOrder> build_paint_order(
      std::span<const SegmentId> displaced) const;
  // Replaces the three tables, and the end-shape source that points into them. If memory runs out,
  // none has been replaced.
  void replace_tables(std::shared_ptr<const detail::PaintOrder> order,
                      std::shared_ptr<const detail::CurveTable> curves,
                      std::shared_ptr<const detail::StrokeTable> strokes);

  Properties properties_;
  std::shared_ptr<const detail::DrawingSetup> setup_;
  std::shared_ptr<const detail::ImportedAttributes> imported_;
  std::shared_ptr<const detail::CurveTable> curves_;
  std::shared_ptr<const detail::StrokeTable> strokes_;
  std::shared_ptr<const detail::ObjectTable> objects_;
  std::shared_ptr<const detail::ProvenanceTable> provenance_;
  std::vector<std::shared_ptr<detail::SegmentPage>> pages_;
  std::shared_ptr<const detail::PaintOrder> order_;
  std::span<const SegmentId> paint_order_;  // the ids in `order_`
  std::shared_ptr<const detail::EndShapeSource> end_shape_source_;
  SegmentId id_limit_ = 0;
  std::uint64_t highest_order_ = first_order;
};

// Returns the bounding box of the ink, which is the area that the strokes cover, on visible layers.
Box visible_bounds(const Drawing& drawing);

}  // namespace linepick
