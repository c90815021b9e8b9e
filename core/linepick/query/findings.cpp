#include <linepick/query/findings.hpp>

#include <linepick/model/limits.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {

std::vector<Finding> check_drawing(const Drawing& drawing, std::optional<double> gap,
                                   const Progress& progress) {
  const double widest = gap ? *gap : default_gap(drawing);
  check_number(widest);
  if (widest < 0) throw Error("the gap cannot be negative");
  Findings found = check(Document(drawing), widest, progress);
  add_unjoined(found, drawing, widest);

  std::vector<Finding> all;
  all.reserve(found.count(Faults::all()));
  for (const Fault fault : all_faults)
    all.insert(all.end(), found[fault].begin(), found[fault].end());
  return all;
}

}  // namespace linepick
