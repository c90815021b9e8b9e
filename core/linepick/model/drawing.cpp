#include <linepick/model/drawing.hpp>

#include <utility>

#include <linepick/model/curves/curve_table.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick {

namespace {

// Returns null if the edit leaves the table as it is.
std::shared_ptr<const ObjectTable> objects_after(const Edit& edit, const Drawing& drawing) {
  if (edit.objects.empty() && edit.members.empty()) return nullptr;
  const auto table = std::make_shared<ObjectTable>(drawing.objects() != nullptr ? *drawing.objects()
                                                                                : ObjectTable());
  for (const auto& [id, object] : edit.objects) table->set(id, object);
  for (const auto& [id, membership] : edit.members) table->set_membership(id, membership);
  return table;
}

}  // namespace

Drawing::Drawing(Properties properties)
    : properties_(std::move(properties)),
      setup_(std::make_shared<const DrawingSetup>()),
      imported_(std::make_shared<const ImportedAttributes>()) {
  replace_tables(std::make_shared<const PaintOrder>(), nullptr, nullptr);
  if (properties_.layers.empty()) properties_.layers.push_back({"Layer 1"});
}

std::size_t Drawing::position_of(SegmentId id) const {
  return order_->position_of(id);
}

const DrawingEndShapes& Drawing::end_shapes() const {
  return static_cast<const DrawingEndShapes&>(*end_shape_source_);
}

void Drawing::attach(std::shared_ptr<const CurveTable> curves,
                     std::shared_ptr<const StrokeTable> strokes) {
  replace_tables(order_, std::move(curves), std::move(strokes));
}

void Drawing::replace_tables(std::shared_ptr<const PaintOrder> order,
                             std::shared_ptr<const CurveTable> curves,
                             std::shared_ptr<const StrokeTable> strokes) {
  if (order == order_ && curves == curves_ && strokes == strokes_) return;
  end_shape_source_ = std::make_shared<const DrawingEndShapes>(*order, curves.get(), strokes.get());
  order_ = std::move(order);
  paint_order_ = order_->ids();
  curves_ = std::move(curves);
  strokes_ = std::move(strokes);
}

IndexRange Drawing::layer_range(LayerId layer) const {
  const auto order = paint_order();
  const auto found = std::ranges::equal_range(order, layer, {},
                                              [this](SegmentId id) { return (*this)[id].layer; });
  return {static_cast<std::size_t>(found.begin() - order.begin()),
          static_cast<std::size_t>(found.end() - order.begin())};
}

std::vector<SegmentId> Drawing::visible_ids() const {
  std::vector<SegmentId> visible;
  for (std::size_t layer = 0; layer < properties_.layers.size(); ++layer) {
    if (!properties_.layers[layer].visible) continue;
    const auto ids = ids_in(layer_range(static_cast<LayerId>(layer)));
    visible.insert(visible.end(), ids.begin(), ids.end());
  }
  if (has_boundaries(*this))
    std::erase_if(visible, [this](SegmentId id) { return is_boundary(*this, id); });
  return visible;
}

void Drawing::sort_by_paint_order(std::span<SegmentId> ids) const {
  // Ids are usually in paint order already, and sorting by id does not have to load the segments.
  const auto key = [this](SegmentId id) { return paint_key((*this)[id], id); };
  if (!std::ranges::is_sorted(ids)) std::ranges::sort(ids);
  if (std::ranges::is_sorted(ids, {}, key)) return;
  // Each key is loaded only once, because in a shuffled drawing every load is a cache miss.
  std::vector<std::tuple<LayerId, std::uint64_t, SegmentId>> keys(ids.size());
  std::ranges::transform(ids, keys.begin(), key);
  std::ranges::stable_sort(keys);
  std::ranges::transform(keys, ids.begin(), [](const auto& one) { return std::get<2>(one); });
}

// Everything that may allocate comes before the swap, except for building the paint order, which
// needs the new segments. If that fails, they are swapped back.
void Drawing::exchange(Edit& edit) {
  unshare_pages(edit);
  auto curves = CurveTable::after_edit(edit, *this);
  auto strokes = StrokeTable::after_edit(edit, *this);
  auto objects = objects_after(edit, *this);
  auto provenance = edit.new_provenance.empty() ? provenance_
                                                : std::make_shared<const ProvenanceTable>(
                                                      provenance_.get(), edit.new_provenance);
  std::vector<SegmentId> displaced;
  for (const auto& [id, incoming] : edit.segments) {
    const Segment& stored = (*this)[id];
    if (stored.layer == incoming.layer && stored.order == incoming.order) continue;
    displaced.push_back(id);
    highest_order_ = std::max(highest_order_, incoming.order);
  }
  swap_segments(edit);
  try {
    replace_tables(displaced.empty() ? order_ : build_paint_order(displaced),
                   curves ? curves->table : curves_, strokes ? strokes->table : strokes_);
  } catch (const std::bad_alloc&) {
    swap_segments(edit);
    throw;
  }
  if (curves) edit.chords = std::move(curves->replaced);
  if (strokes) edit.strokes = std::move(strokes->replaced);
  if (objects) {
    for (auto& [id, object] : edit.objects) object = object_with_id(*this, id);
    for (auto& [id, membership] : edit.members) membership = membership_of(*this, id);
    objects_ = std::move(objects);
  }
  provenance_ = std::move(provenance);
  edit.new_provenance = NewProvenance();
  if (edit.properties) std::swap(properties_, *edit.properties);
  if (edit.setup) std::swap(setup_, edit.setup);
}

void Drawing::swap_segments(Edit& edit) {
  for (auto& [id, segment] : edit.segments) std::swap(writable(id), segment);
}

void Drawing::unshare_pages(const Edit& edit) {
  std::size_t last_page = SIZE_MAX;
  for (const auto& [id, segment] : edit.segments) {
    writable(id);
    const std::size_t page = id / detail::SegmentPage::capacity;
    // Another thread may only just have released the page, and `use_count` is a relaxed load that
    // does not order our writes after its reads. Copying and releasing the pointer does.
    if (std::exchange(last_page, page) != page) std::shared_ptr(pages_[page]).reset();
  }
}

Segment& Drawing::writable(SegmentId id) {
  constexpr std::size_t capacity = detail::SegmentPage::capacity;
  while (pages_.size() <= id / capacity) {
    pages_.push_back(std::make_shared<detail::SegmentPage>());
    pages_.back()->segments.fill(absent_segment);
  }
  id_limit_ = std::max(id_limit_, id + 1);

  auto& page = pages_[id / capacity];
  if (page.use_count() > 1) page = std::make_shared<detail::SegmentPage>(*page);
  return page->segments[id % capacity];
}

std::shared_ptr<const PaintOrder> Drawing::build_paint_order(
    std::span<const SegmentId> displaced) const {
  std::vector<bool> is_displaced(id_limit_);
  std::vector<SegmentId> inserted;
  for (const SegmentId id : displaced) {
    is_displaced[id] = true;
    if (contains(id)) inserted.push_back(id);
  }
  sort_by_paint_order(inserted);

  std::vector<SegmentId> order;
  order.reserve(size() + inserted.size());
  std::ranges::copy_if(paint_order(), std::back_inserter(order),
                       [&](SegmentId id) { return !is_displaced[id]; });

  // The two sorted lists are merged in place from the back, so that each id moves only once.
  const auto key = [this](SegmentId id) { return paint_key((*this)[id], id); };
  order.resize(order.size() + inserted.size());
  auto filled = order.end();
  auto staying = order.end() - std::ssize(inserted);
  for (const SegmentId id : std::views::reverse(inserted)) {
    const auto above = std::ranges::lower_bound(order.begin(), staying, key(id), {}, key);
    filled = std::move_backward(above, staying, filled);
    *--filled = id;
    staying = above;
  }
  return std::make_shared<const PaintOrder>(std::move(order), id_limit_);
}

Box visible_bounds(const Drawing& drawing) {
  Box bounds;
  for (const SegmentId id : drawing.paint_order()) {
    if (drawing.layer_of(id).visible && !is_boundary(drawing, id))
      include_ink(bounds, drawing.view(), id);
  }
  return bounds;
}

}  // namespace linepick
