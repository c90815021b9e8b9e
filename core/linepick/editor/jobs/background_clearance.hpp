// Keeps the clearance from the token's start to its goal up to date, in the background.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/query/clearance.hpp>

namespace linepick {

class BackgroundClearance {
 public:
  BackgroundClearance(const Workspace& workspace, Wake wake);

  // Never waits.
  void update();

  bool working() const { return query_.working(); }
  // For the drawing as it is now. Absent while that is being worked out, or if there is no goal.
  const std::optional<Clearance>& result() const { return query_.result(); }

  const std::string& failure() const { return query_.failure(); }
  bool fits() const;
  // "Fits", "Too wide: radius at most 12.4 mm" or "Sealed off". There must be a result.
  std::string verdict() const;
  // Where the token would stick: in the pinch, or at whichever end has less room.
  Point tightest_place() const;

 private:
  const Workspace& space_;
  BackgroundQuery<Version, Clearance> query_;
};

}  // namespace linepick
