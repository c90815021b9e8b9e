#include <linepick/io/importing/true_size.hpp>

#include <algorithm>

#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

struct Range {
  Unit unit;
  double least;
  double most;
};

// The longer sides that drawings have in each unit. CAD programs start in inches or in metres, so
// a part that was drawn in mm often claims one of those: past a whole sheet of plywood, or a large
// house, it is worth asking.
constexpr auto usual_sizes = std::to_array<Range>({{Unit::mm, 4, 200'000},
                                                   {Unit::in, 0.2, 100},
                                                   {Unit::cm, 1, 10'000},
                                                   {Unit::m, 0.01, 40},
                                                   {Unit::ft, 1, 200},
                                                   {Unit::px, 10, 20'000},
                                                   {Unit::pt, 10, 20'000}});

std::vector<Unit> units_if_in_doubt(const Drawing& drawing) {
  const UnitEvidence& evidence = drawing.setup().unit_evidence;
  const Unit stated = drawing.properties().unit;

  const Point size = visible_extent(drawing).size();
  const double side = std::max(size.x, size.y);
  if (side <= 0) return {};

  std::vector<Unit> units;
  const auto offer = [&](Unit unit) {
    if (unit != Unit::none && std::ranges::count(units, unit) == 0) units.push_back(unit);
  };
  // A building that is dimensioned in feet and inches is drawn in inches, whatever the header says.
  constexpr double largest_building = 4000;  // in inches
  const bool is_a_building_in_inches =
      evidence.says_feet_and_inches && side >= 100 && side <= largest_building;
  if (is_a_building_in_inches && stated == Unit::in) return {};
  if (is_a_building_in_inches) offer(Unit::in);
  offer(evidence.suggested);
  for (const auto [unit, least, most] : usual_sizes) {
    if (side < least || side > most) continue;
    if (unit == stated && (!is_a_building_in_inches || unit == Unit::ft)) return {};
    if (unit != Unit::pt) offer(unit);
  }
  // These two are what is mixed up most.
  for (const Unit unit : {Unit::mm, Unit::in, stated}) offer(unit);
  return units;
}

}  // namespace

std::vector<Unit> units_to_ask_about(const Drawing& drawing) {
  return drawing.setup().unit_evidence.certain ? std::vector<Unit>() : units_if_in_doubt(drawing);
}

bool is_unit_worth_confirming(const Drawing& drawing) {
  return drawing.setup().unit_evidence.certain && drawing.properties().unit != Unit::none &&
         !units_if_in_doubt(drawing).empty();
}

}  // namespace linepick
