// Keeps the clearance up to date in the background: the radius of the widest token that could get
// from the token's start to its goal. The token is the circle that the user walks among the lines,
// which act as walls.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/query/clearance.hpp>

namespace linepick {

class BackgroundClearance {
 public:
  BackgroundClearance(const Workspace& workspace, Wake wake);

  // Call this once a frame. It never waits.
  void update();

  bool working() const { return query_.working(); }
  // Returns nothing if there is no goal, or while the result for the present drawing is computed.
  const std::optional<Clearance>& result() const { return query_.result(); }

  const std::string& failure() const { return query_.failure(); }
  // These three may be called only when there is a result.
  bool fits() const;
  // Returns words such as "Fits", "Too wide: radius at most 12.4 mm" or "Sealed off".
  std::string verdict() const;
  // Returns the middle of the narrowest gap or, if there is none, whichever of the start and the
  // goal is nearer to a wall.
  Point tightest_place() const;

 private:
  const Workspace& workspace_;
  BackgroundQuery<Version, Clearance> query_;
};

}  // namespace linepick
