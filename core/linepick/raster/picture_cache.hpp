// Keeps the parts of pictures that have been decoded, within a budget of memory.
//
// When the budget is passed, the parts that were used longest ago go first. A picture's last part
// is halved instead for as long as it is large, so that there is still something to show.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include <linepick/raster/picture_part.hpp>

namespace linepick {

// A picture's file in base64. Copies of a picture share it, so its address identifies the picture.
using PictureFile = std::shared_ptr<const std::string>;
using SharedPart = std::shared_ptr<const PicturePart>;

class PictureCache {
 public:
  explicit PictureCache(std::size_t budget_in_bytes = std::size_t{192} << 20)
      : budget_(budget_in_bytes) {}

  // Returns a part that suits the view, and nothing else, if there is one. Otherwise it returns all
  // parts of the picture, with those that are nearest to the right fineness first.
  std::vector<SharedPart> find(const PictureFile& file, const PictureView& view);
  // The new part is kept even if it passes the budget by itself.
  void add(const PictureFile& file, PicturePart part);
  void clear() { *this = PictureCache(budget_); }

  std::size_t size_in_bytes() const { return size_; }

 private:
  struct Entry {
    SharedPart part;
    std::uint64_t last_use;
  };

  void make_room_for(std::size_t bytes);

  std::size_t budget_;
  std::size_t size_ = 0;
  std::uint64_t uses_ = 0;
  std::unordered_map<PictureFile, std::vector<Entry>> entries_;
};

}  // namespace linepick
