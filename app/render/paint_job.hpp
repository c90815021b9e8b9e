// Paints a list of segments into a region of a target, and can stop and go on between any two.
#pragma once

#include <chrono>
#include <functional>

#include <linepick/editor/settings.hpp>
#include <linepick/geometry/span.hpp>

#include "render/painter.hpp"

namespace linepick {

using Deadline = std::chrono::steady_clock::time_point;

// In paint order. `at` gives nothing for those that are to be passed over.
struct Lines {
  std::size_t count = 0;
  std::function<std::optional<detail::Span>(std::size_t)> at{};
};

// How a picture is painted, apart from what is in it.
struct Look {
  Camera camera{};
  bool outline = false;
  Paper paper = Paper::automatic;  // which here means no paper: every colour stays true

  gl::Size size() const;
  // How far beyond the ink anything is drawn, in pixels.
  double margin() const { return outline ? 3.5 * camera.pixels_per_point : 0.5; }

  friend bool operator==(const Look&, const Look&) = default;
};

class PaintJob {
 public:
  PaintJob(Lines lines, const Look& look, const Box& region);

  // Always makes some progress. Returns whether the job is done.
  bool advance(const Painter& painter, gl::Target& target, Deadline deadline);

  const Look& look() const { return look_; }
  const Box& region() const { return region_; }
  // The pixels that have been painted on so far.
  Box painted() const { return gl::whole_pixels(painted_).overlap(region_); }

 private:
  // A translucent path, or as much of one as has a single colour.
  struct Run {
    std::size_t first;
    std::uint32_t path;
    Color color;
    bool masking = true;
  };

  void step();
  void add(const detail::Span& span);
  void add(const Segment& segment);
  bool batch_is_full() const;
  void next_depth();

  Lines lines_;
  Look look_;
  Box region_;
  StrokeMaker maker_;
  Box painted_;

  std::size_t next_ = 0;
  std::optional<Run> run_;

  detail::Lens lens_;
  std::vector<Segment> waiting_;  // the pieces of a curve that are still to be added, last first
  std::vector<Stroke> batch_;
  double pixels_left_ = 0;  // of the batch's allowance
  bool batch_needs_depth_ = false;
  std::uint16_t depth_ = 0;  // 0 while the depth buffer has yet to be cleared
  bool clears_depth_ = false;
};

}  // namespace linepick
