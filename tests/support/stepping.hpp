// A test fixture that runs steps on a drawing, and collects their messages.
#pragma once

#include <fmt/core.h>

#include <linepick/editor/commands/steps.hpp>

#include "support/curves.hpp"
#include "support/system.hpp"

namespace linepick::test {

class Stepping : public testing::Test {
 protected:
  Drawing after(const Drawing& before, const std::vector<std::string>& steps) {
    said.clear();
    Drawing drawing = run_steps(before, parse_steps(steps), {0.5},
                                [this](const std::string& words) { said += words + '\n'; });
    EXPECT_TRUE(well_formed(drawing));
    return drawing;
  }
  // Runs the steps on a drawing of SVG shapes, in mm.
  Drawing after(std::string_view shapes, const std::vector<std::string>& steps) {
    return after(curved(shapes), steps);
  }
  Outlines corners_after(std::string_view shapes, const std::vector<std::string>& steps) {
    return outlines_of(after(shapes, steps));
  }
  auto running(std::string_view shapes, const std::vector<std::string>& steps) {
    return [=, this] { after(shapes, steps); };
  }

  std::string said;
};

MATCHER_P2(is_box, least, most, "") {
  *result_listener << arg.min << " to " << arg.max;
  return distance(arg.min, least) < 1e-9 && distance(arg.max, most) < 1e-9;
}

inline auto spans(double x, double y, double right, double bottom) {
  return is_box(Point{x, y}, Point{right, bottom});
}

}  // namespace linepick::test
