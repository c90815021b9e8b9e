// Finds the lines that may meet one. Where thousands end at one point, as rays or copies do, each
// would find all the rest, so the search passes over those that meet it only there.
#pragma once

#include <functional>
#include <map>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

// The document must not change meanwhile.
class CrossingSearch {
 public:
  explicit CrossingSearch(const Document& document) : document_(document) {}

  // Visits enough others to find every place where a part of the segment's span is met. It stops as
  // soon as `visit` returns false.
  void search(SegmentId id, Interval part, const std::function<bool(SegmentId)>& visit);
  // Whether a search has had many to visit.
  bool has_been_busy() const { return has_been_busy_; }

 private:
  // The straight lines that end at one point, and the others among them.
  class Sheaf {
   public:
    struct Spoke {
      double degrees;
      Point tip;
      SegmentId id;
    };

    Sheaf(std::vector<Spoke> spokes, double leeway, SpatialIndex its_others);

    // Those that run that way, and a few beside them.
    bool search_towards(double degrees, const std::function<bool(SegmentId)>& visit) const;

    SpatialIndex others;

   private:
    std::vector<Spoke> spokes_;
    double leeway_;  // in degrees
  };

  // Absent where it would cost more than it saves.
  std::optional<Sheaf> sheaf_at(Point hub) const;

  const Document& document_;
  std::map<std::pair<double, double>, std::optional<Sheaf>> sheaves_;
  bool has_been_busy_ = false;
};

}  // namespace linepick
