// What has been read so far of a big file, to be shown while the rest is.
#pragma once

#include <mutex>

#include <linepick/model/drawing.hpp>

namespace linepick {

// A later one of the same file has these lines, and more.
struct LoadingPreview {
  Drawing lines;  // of which only the segments count, by id
  Properties properties;
  Box bounds;  // of the page, and of the lines that show

  bool shows(const Segment& line) const {
    return line.layer >= properties.layers.size() || properties.layers[line.layer].visible;
  }
};

// One thread offers them, and any may take the latest.
class LoadingPreviews {
 public:
  // It is passed over unless it has many more lines than the last.
  void offer(const Drawing& lines, const Properties& properties);
  // Null until there is one.
  std::shared_ptr<const LoadingPreview> latest() const;

 private:
  mutable std::mutex mutex_;
  // It shares its pages with the reader, who so never writes to one that another thread has seen.
  std::shared_ptr<const LoadingPreview> latest_;
};

}  // namespace linepick
