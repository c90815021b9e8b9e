// Paths in the order and the manner in which a pen is to go over them.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct Pass {
  enum class Freedom : std::uint8_t {
    none,
    direction,
    start,  // it is closed, and may begin at any corner
    angle,  // it is a circle, and may begin at any multiple of 15 degrees
  };

  IndexRange path;
  Stop ends;  // as it is to be drawn
  Freedom freedom = Freedom::none;
  bool is_reversed = false;
  // The place in the path of the segment that is to come first, or a circle's angle.
  std::optional<std::uint32_t> start{};

  bool is_one_way() const { return freedom == Freedom::none && ends.from != ends.to; }
  void turn_round();
};

// As it is drawn now.
Pass pass_over(const Drawing& drawing, IndexRange path, Ways ways);
Chain chain_for(const Drawing& drawing, const Pass& pass);
double travel_between(std::span<const Pass> passes);

// Puts them in an order that takes little travel. A circle is taken to start at its right, as other
// programs will have it.
void shorten(const Drawing& drawing, std::vector<Pass>& passes, const Progress& progress);
// The same for whole runs, which it strings together.
std::vector<Pass> strung_closely(std::vector<std::vector<Pass>> runs, const Progress& progress);
// The same, but they keep their order, and are only turned round.
std::vector<Pass> strung_in_turn(std::vector<std::vector<Pass>> runs);
// Begins each closed path where that suits those before and after it.
void choose_starts(const Drawing& drawing, std::span<Pass> passes, bool turn_circles);

}  // namespace linepick::plot
