// Where an INSERT puts the copies of its block.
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
  // `space` is that of the INSERT itself.
  BlockInsertion(const Record& insert, const Block& block, const Transform3& space);

  const InsertArray array;

  // From the block's own coordinates.
  Transform3 copy_at(int column, int row) const {
    return turned_ * Transform3{.origin = {column * spacing_.x, row * spacing_.y}} * scaled_;
  }

 private:
  // An array's spacing is turned with the block, but not scaled.
  Transform3 turned_;
  Transform3 scaled_;
  Point spacing_;
};

// Counts what a file's block references would expand to, without expanding them.

// Throws an Error if they pass a limit, or a block holds itself.
void check_insert_limits(const Contents& contents);

}  // namespace linepick::dxf
