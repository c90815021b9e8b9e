#include <linepick/model/objects/frames.hpp>

#include <utility>

namespace linepick {

Object shape_holding(Content content, Color color, ObjectId parent) {
  return {.parent = parent,
          .fill = Fill{color},
          .has_boundary = true,
          .content = std::make_shared<const Content>(std::move(content))};
}

std::vector<SegmentId> frames_among(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<SegmentId> frames;
  if (!has_content(drawing)) return frames;
  ObjectId last = no_object;
  for (const SegmentId id : ids) {
    const ObjectId shape = membership_of(drawing, id).object;
    if (std::exchange(last, shape) != shape && content_of(drawing, id) != nullptr)
      frames.push_back(run_of(drawing, id).front());
  }
  drawing.sort_by_paint_order(frames);
  frames.erase(std::ranges::unique(frames).begin(), frames.end());
  return frames;
}

ContentCounts count_content(const Drawing& drawing, std::span<const SegmentId> ids) {
  ContentCounts counts;
  for (const SegmentId frame : frames_among(drawing, ids)) {
    const Content& content = *content_of(drawing, frame);
    ++(content.text ? counts.texts : (content.picture ? counts.pictures : counts.annotations));
  }
  return counts;
}

void set_content(Edit& edit, const Drawing& drawing, SegmentId frame, Content content) {
  const std::array corners = content.frame();
  for (std::size_t i = 0; const SegmentId id : run_of(drawing, frame)) {
    Segment& side = edit.set(id, drawing[id]);
    side.a = corners[i % 4];
    side.b = corners[++i % 4];
  }
  Object shape = object_of(drawing, frame);
  shape.content = std::make_shared<const Content>(std::move(content));
  edit.objects.push_back({membership_of(drawing, frame).object, std::move(shape)});
}

}  // namespace linepick
