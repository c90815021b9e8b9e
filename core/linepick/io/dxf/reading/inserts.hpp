// Works out where an INSERT puts the copies of its block, and checks that nested INSERTs do not
// expand to more than linepick can hold.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf {

// An INSERT may repeat its block in a rectangular array.
struct InsertArray {
  int columns;
  int rows;

  explicit InsertArray(const Record& insert);
  double cells() const { return static_cast<double>(columns) * rows; }
};

class BlockInsertion {
 public:
  // `space` maps the coordinates of the INSERT itself to the drawing's.
  BlockInsertion(const Record& insert, const Block& block, const Transform3& space);

  const InsertArray array;

  // Returns the map from the block's coordinates to the drawing's, for one cell of the array.
  Transform3 copy_at(int column, int row) const {
    return turned_ * Transform3{.origin = {column * spacing_.x, row * spacing_.y}} * scaled_;
  }

 private:
  // These are kept apart because an array's spacing is rotated with the block, but not scaled.
  Transform3 turned_;
  Transform3 scaled_;
  Point spacing_;
};

// Throws an Error if the expanded INSERTs would exceed a limit, or a block contains itself. Nothing
// is expanded: each block is measured once, so the cost is linear in the size of the file.
void check_insert_limits(const Contents& contents);

}  // namespace linepick::dxf
