// Wraps Boost.Geometry's R-tree so that it does the same work as our index, as a baseline.
#pragma once

#include <memory>
#include <string>

#include <linepick/query/pick.hpp>

namespace linepick::bench {

class BoostPeer {
 public:
  virtual ~BoostPeer() = default;
  virtual std::string name() const = 0;

  // Returns the seconds that the bulk load took. Making its list of boxes is not counted.
  virtual double load(std::span<const Segment> segments) = 0;

  // Removes each line from where it was, and inserts it where it now is.
  virtual void update(std::span<const SegmentId> moved) = 0;

  // Picks by our own rule and exact test. The search window triples until it holds the answer.
  virtual std::optional<Hit> pick(Point point, const PickOptions& options,
                                  double first_window) const = 0;
};

// Returns trees with nodes of 8, 16 and 32 entries, each with boxes of floats and of doubles.
std::vector<std::unique_ptr<BoostPeer>> boost_peers();

// Returns the tree that bulk loads these segments the fastest.
std::unique_ptr<BoostPeer> fastest_to_load(std::span<const Segment> segments);

}  // namespace linepick::bench
