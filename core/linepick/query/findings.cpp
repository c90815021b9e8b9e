#include <linepick/query/findings.hpp>

#include <linepick/model/limits.hpp>
#include <linepick/query/check.hpp>

namespace linepick {

std::vector<Finding> check_drawing(const Drawing& drawing, std::optional<double> gap,
                                   const Progress& progress) {
  const double widest = gap ? *gap : detail::default_gap(drawing);
  check_number(widest);
  if (widest < 0) throw Error("the gap cannot be negative");
  detail::Findings found = detail::check(Document(drawing), widest, progress);
  detail::add_unjoined(found, drawing, widest);

  std::vector<Finding> all;
  all.reserve(found.count(detail::Faults::all()));
  for (const Fault fault : detail::all_faults)
    all.insert(all.end(), found[fault].begin(), found[fault].end());
  return all;
}

}  // namespace linepick
