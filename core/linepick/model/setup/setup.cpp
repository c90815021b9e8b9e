#include <linepick/model/setup/setup.hpp>

#include <algorithm>

namespace linepick {

double default_gap(const Drawing& drawing) {
  const Unit unit = drawing.setup().unit_evidence.likely_unit(drawing.properties().unit);
  const double kerf = unit == Unit::none ? 0.1 : convert(0.1, Unit::mm, unit);
  const Point size = visible_bounds(drawing).size();
  return size.x + size.y > 0 ? std::min(kerf, std::max(size.x, size.y) / 100) : kerf;
}

}  // namespace linepick
