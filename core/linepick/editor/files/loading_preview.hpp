// The lines that have been read so far from a big file, which are shown while the rest is read.
#pragma once

#include <mutex>

#include <linepick/model/drawing.hpp>

namespace linepick {

// Each preview of a file has all the lines of the one before, with the same ids.
struct LoadingPreview {
  Drawing lines;  // only its segments are valid, and not its paint order or properties
  Properties properties;
  Box bounds;  // of the page and the visible lines

  bool shows(const Segment& line) const {
    return line.layer >= properties.layers.size() || properties.layers[line.layer].visible;
  }
};

// Passes previews from the one thread that reads the file to any other.
class LoadingPreviews {
 public:
  // An offer is ignored unless it has many more lines than the last preview.
  void offer(const Drawing& lines, const Properties& properties);
  // Null until there is one.
  std::shared_ptr<const LoadingPreview> latest() const;

 private:
  mutable std::mutex mutex_;
  // This shares the reader's pages (blocks) of segments, which are copied on write. While it is
  // held, the reader must copy a page before changing it, so other threads never see a page change.
  std::shared_ptr<const LoadingPreview> latest_;
};

}  // namespace linepick
