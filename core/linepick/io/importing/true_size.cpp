#include <linepick/io/importing/true_size.hpp>

#include <algorithm>

#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

struct UsualSize {
  Unit unit;
  double least;
  double most;
};

// The usual range of a drawing's longer side, in each unit. CAD programs default to inches or to
// metres, so a part that was drawn in mm often claims one of those. Their upper limits are low for
// that reason: a sheet of plywood, and a large house.
constexpr auto usual_sizes = std::to_array<UsualSize>({{Unit::mm, 4, 200'000},
                                                       {Unit::in, 0.2, 100},
                                                       {Unit::cm, 1, 10'000},
                                                       {Unit::m, 0.01, 40},
                                                       {Unit::ft, 1, 200},
                                                       {Unit::px, 10, 20'000},
                                                       {Unit::pt, 10, 20'000}});

// Returns the units in which the drawing would have a usual size, after any that the file hints at.
// The list is empty if the stated unit is plausible.
std::vector<Unit> guess_units(const Drawing& drawing) {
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
    // The stated unit is plausible, unless text in feet and inches contradicts it.
    if (unit == stated && (!is_a_building_in_inches || unit == Unit::ft)) return {};
    if (unit != Unit::pt) offer(unit);
  }
  // Millimetres and inches are confused most often, so they are always offered.
  for (const Unit unit : {Unit::mm, Unit::in, stated}) offer(unit);
  return units;
}

}  // namespace

std::vector<Unit> units_to_ask_about(const Drawing& drawing) {
  return drawing.setup().unit_evidence.certain ? std::vector<Unit>() : guess_units(drawing);
}

bool is_unit_worth_confirming(const Drawing& drawing) {
  return drawing.setup().unit_evidence.certain && drawing.properties().unit != Unit::none &&
         !guess_units(drawing).empty();
}

}  // namespace linepick
