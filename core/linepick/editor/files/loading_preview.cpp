#include <linepick/editor/files/loading_preview.hpp>

namespace linepick {

void LoadingPreviews::offer(const Drawing& lines, const Properties& properties,
                            const std::function<bool(SegmentId)>& is_boundary) {
  constexpr SegmentId many = 65'536;
  const auto last = latest();
  const SegmentId known = last ? last->lines.id_limit() : 0;
  // The first preview needs far fewer segments, so that something shows early.
  if (lines.id_limit() < known + (last ? many : many / 64)) return;

  LoadingPreview next{lines, properties, last ? last->bounds : Box{}};
  if (last) next.is_boundary = last->is_boundary;
  next.is_boundary.resize(lines.id_limit());
  if (properties.page) next.bounds.include(properties.page->box());
  for (SegmentId id = known; id < lines.id_limit(); ++id) {
    if (is_boundary && is_boundary(id)) next.is_boundary[id] = true;
    if (next.shows(id)) next.bounds.include(Box::around(lines[id].a, lines[id].b));
  }
  const std::scoped_lock lock(mutex_);
  latest_ = std::make_shared<const LoadingPreview>(std::move(next));
}

std::shared_ptr<const LoadingPreview> LoadingPreviews::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

}  // namespace linepick
