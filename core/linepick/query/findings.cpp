#include <linepick/query/findings.hpp>

#include <linepick/model/limits.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {

std::vector<Finding> check_drawing(const Drawing& drawing, std::optional<double> gap,
                                   const Progress& progress) {
  const double max_gap = gap ? *gap : default_gap(drawing);
  check_number(max_gap);
  if (max_gap < 0) throw Error("the gap cannot be negative");
  Findings found = check(Document(drawing), max_gap, progress);
  add_unjoined(found, drawing, max_gap);

  std::vector<Finding> all;
  all.reserve(found.count(Faults::all()));
  for (const Fault fault : all_faults)
    all.insert(all.end(), found[fault].begin(), found[fault].end());
  return all;
}

}  // namespace linepick
