// The shapes that hold a text, a picture or an annotation (content/content.hpp). Each is named by
// any segment of its frame.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {

// Returns null unless the segment is part of a frame.
inline const Content* content_of(const Drawing& drawing, SegmentId id) {
  return object_of(drawing, id).content.get();
}

inline bool has_content(const Drawing& drawing) {
  return drawing.objects() != nullptr && drawing.objects()->has_content();
}

// Returns a shape for the content. `color` is for all that has no colour of its own.
Object shape_holding(Content content, Color color, ObjectId parent = no_object);

// Returns the first segment of each frame that any of these is in, in paint order.
std::vector<SegmentId> frames_among(const Drawing& drawing, std::span<const SegmentId> ids);

struct ContentCounts {
  std::size_t texts = 0;
  std::size_t pictures = 0;
  std::size_t annotations = 0;

  std::size_t total() const { return texts + pictures + annotations; }
};
ContentCounts count_content(const Drawing& drawing, std::span<const SegmentId> ids);

// Makes the edit give a frame's shape other content, and fit the frame to it. The edit must not
// name the frame's segments yet.
void set_content(Edit& edit, const Drawing& drawing, SegmentId frame, Content content);

}  // namespace linepick
