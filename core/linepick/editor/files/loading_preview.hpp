// The lines that have been read so far from a big file, which are shown while the rest is read.
#pragma once

#include <functional>
#include <mutex>

#include <linepick/model/drawing.hpp>

namespace linepick {

// Each preview of a file has all the lines of the one before, with the same ids.
struct LoadingPreview {
  Drawing lines;  // only its segments are valid, and not its paint order or properties
  Properties properties;
  Box bounds;                       // of the page and the visible lines
  std::vector<bool> is_boundary{};  // by id, whether the segment only bounds a fill

  bool shows(SegmentId id) const {
    const LayerId layer = lines[id].layer;
    return (id >= is_boundary.size() || !is_boundary[id]) &&
           (layer >= properties.layers.size() || properties.layers[layer].visible);
  }
};

// Passes previews from the one thread that reads the file to any other.
class LoadingPreviews {
 public:
  // An offer is ignored unless it has many more lines than the last preview.
  void offer(const Drawing& lines, const Properties& properties,
             const std::function<bool(SegmentId)>& is_boundary = {});
  // Null until there is one.
  std::shared_ptr<const LoadingPreview> latest() const;

 private:
  mutable std::mutex mutex_;
  // This shares the reader's pages (blocks) of segments, which are copied on write. While it is
  // held, the reader must copy a page before changing it, so other threads never see a page change.
  std::shared_ptr<const LoadingPreview> latest_;
};

}  // namespace linepick
