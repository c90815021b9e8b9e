#include <linepick/io/dxf/inserts.hpp>

#include <linepick/io/dxf/shapes.hpp>

namespace linepick::dxf {

Insertion::Insertion(const Record& insert, const Block& block, const Space& space)
    : array(insert), spacing_{insert.number(44), insert.number(45)} {
  const Point along = direction_at(insert.number(50));
  turned_ = space * object_space(insert) *
            Space{{along.x, along.y}, {-along.y, along.x}, up, insert.vector(10)};
  scaled_ = Space{{insert.number(41, 1)}, {0, insert.number(42, 1)}, up * insert.number(43, 1)} *
            Space{.origin = block.base * -1};
}

}  // namespace linepick::dxf
