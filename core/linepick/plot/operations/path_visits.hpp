// A plan for drawing some paths: their order, and the direction and start point of each.
//
// The order comes from plot/tour, which finds a short *tour*, or order with little pen-up travel,
// and sees each path only as two ends. A closed path may start at any vertex, so tours alternate
// with passes that move each start to suit its two neighbours. The drawing does not change until
// `build_chain` is called.
#pragma once

#include <linepick/edit/builders/chain.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

// One path, and how the pen is to draw it.
struct PathVisit {
  // What may be changed without changing the picture.
  enum class Freedom : std::uint8_t {
    none,
    direction,  // it is open, and may be reversed
    start,      // it is closed, and may start at any vertex
    angle,      // it is a circle, and may start at any multiple of 15 degrees
  };

  IndexRange path;
  TourNode ends;  // where the pen will go down and come up
  Freedom freedom = Freedom::none;
  bool is_reversed = false;
  // The index in the path of the segment that is to come first, or a circle's start angle. It is
  // absent if the start is unchanged.
  std::optional<std::uint32_t> start{};

  bool is_one_way() const { return freedom == Freedom::none && ends.from != ends.to; }
  bool can_move_start() const { return freedom == Freedom::start || freedom == Freedom::angle; }
  void reverse();
};

// Returns the visit that draws the path as it is.
PathVisit visit_as_drawn(const Drawing& drawing, IndexRange path, PathDirection direction);
// Returns the path with the visit's direction and start.
Chain build_chain(const Drawing& drawing, const PathVisit& visit);
double travel_between(std::span<const PathVisit> visits);

// Reorders the visits so that the travel between them is short. A circle is assumed to start at its
// rightmost point, because other programs start it there.
void order_by_tour(const Drawing& drawing, std::vector<PathVisit>& visits,
                   const Progress& progress);
// Concatenates runs of visits, in the order and the directions that make the travel short.
std::vector<PathVisit> concatenate_by_tour(std::vector<std::vector<PathVisit>> runs,
                                           const Progress& progress);
// Concatenates runs of visits in their given order, and reverses those for which that is shorter.
std::vector<PathVisit> concatenate_in_order(std::vector<std::vector<PathVisit>> runs);
// Moves the start of each closed path to where it shortens the travel from and to its neighbours. A
// circle's start moves only if `rotate_circles` is set.
void choose_starts(const Drawing& drawing, std::span<PathVisit> visits, bool rotate_circles);

}  // namespace linepick::plot
