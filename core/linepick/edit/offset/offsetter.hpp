// Makes the parallels of one figure after another, and counts what becomes of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <linepick/edit/offset/offsetting.hpp>
#include <linepick/edit/paths/joining.hpp>

namespace linepick {

class Offsetter {
 public:
  Offsetter(const Drawing& drawing, Join corner, std::string name)
      : noise(3 * printing_error(drawing)),
        edit(drawing, std::move(name)),
        properties_(drawing.properties()),
        corner_(corner) {}

  // Absent if the figure cannot be offset. Each line's id goes to the first that runs beside it.
  std::optional<std::vector<Chain>> parallels(const ConnectedPaths& figure, double distance);

  OffsetResult finish() &&;

  const double noise;
  PathEdit edit;

 private:
  const Properties& properties_;
  Join corner_;
  OffsetResult result_{};
};

}  // namespace linepick
