// A picture is decoded only where it is in view, and only as finely as it is shown. The result is a
// rectangle of it, halved some number of times in each direction, as in a mipmap.
//
// Places in a picture are given in its *unit square*, which has (0, 0) at its top left and (1, 1)
// at its bottom right. So they can be named before its size is known.
#pragma once

#include <span>

#include <linepick/raster/image.hpp>

namespace linepick {

inline constexpr Box unit_square{{0, 0}, {1, 1}};

// What is to be shown of a picture. The default is all of it, in full detail.
struct PictureView {
  Box area = unit_square;
  // How many of the target's pixels the picture's whole width and height take up.
  Point pixels{infinity, infinity};

  friend bool operator==(const PictureView&, const PictureView&) = default;
};

// A range of a picture's columns or rows, and how far it is shrunk.
struct PixelRange {
  int first = 0;  // a multiple of twice `step`, since some decoders cannot start at an odd pixel
  int last = 0;   // excluded
  int halvings = 0;

  // Returns the number of the picture's pixels that become one.
  int step() const { return 1 << halvings; }
  int size() const { return last - first; }
  int shrunk_size() const { return (size() + step() - 1) >> halvings; }
};

// Says which of a picture's pixels to decode.
struct PartPlan {
  // Leaves from one to two pixels for each of the target's, unless the picture has fewer.
  PartPlan(PixelSize whole_size, const PictureView& view);

  // Whether a part with this plan has all that the view needs, and is as fine as it needs.
  bool suits(const PictureView& view) const;
  // Returns what its blocks of pixels cover of the unit square.
  Box shrunk_area() const;

  PixelSize whole;
  PixelRange columns;
  PixelRange rows;
};

struct PicturePart {
  PartPlan plan;
  Image image;
  // What the image covers of the unit square. A last pixel that is not full reaches beyond it.
  Box area;
};

// Returns the part with half as many pixels each way.
PicturePart halved(const PicturePart& part);

// Makes a part from a picture's rows as they are decoded, by averaging each block of pixels (a box
// filter). Rows are summed first, which vectorises, and columns only once for each row of blocks.
class Shrinker {
 public:
  // An interlaced picture returns to each row several times, so all of the sums must be kept.
  explicit Shrinker(const PartPlan& plan, bool is_interlaced = false);

  // Adds the pixels of row `y` at `first_x`, `first_x + x_step` and so on. They must be within the
  // plan, and premultiplied.
  void add(int y, int first_x, int x_step, std::span<const Color> pixels);
  // Adds all that the plan has of the whole picture's pixels.
  void add_all(std::span<const Color> pixels);
  PicturePart finish() &&;

 private:
  // Rows that have the same columns, and are in the same row of blocks.
  struct Band {
    int row = 0;
    int first_x = 0;
    int x_step = 0;

    friend bool operator==(const Band&, const Band&) = default;
  };

  void end_band();
  std::span<std::uint32_t> sums_of(int row);
  void write_averages(int row);

  PartPlan plan_;
  bool is_interlaced_;
  Image image_;
  Band band_;
  // These two have four channels for each column of the band, and for each block.
  std::vector<std::uint32_t> column_sums_;
  std::vector<std::uint32_t> block_sums_;
};

}  // namespace linepick
