// Where an INSERT puts the copies of its block.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf {

// An INSERT may repeat its block in a rectangular array.
struct Array {
  int columns;
  int rows;

  explicit Array(const Record& insert);
  double cells() const { return static_cast<double>(columns) * rows; }
};

class Insertion {
 public:
  // `space` is that of the INSERT itself.
  Insertion(const Record& insert, const Block& block, const Space& space);

  const Array array;

  // From the block's own coordinates.
  Space copy_at(int column, int row) const {
    return turned_ * Space{.origin = {column * spacing_.x, row * spacing_.y}} * scaled_;
  }

 private:
  // An array's spacing is turned with the block, but not scaled.
  Space turned_;
  Space scaled_;
  Point spacing_;
};

// Counts what a file's block references would expand to, without expanding them.

// Throws an Error if they pass a limit, or a block holds itself.
void check_references(const Contents& contents);

}  // namespace linepick::dxf
