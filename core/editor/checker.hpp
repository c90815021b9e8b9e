// The Check panel's state: while it is open, its findings follow the drawing. Looking and fixing
// both run in the background.
#pragma once

#include <linepick/editor/watch.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/query/check.hpp>

namespace linepick {

class Checker {
 public:
  Checker(Workspace& workspace, const Wake& wake) : space_(workspace), wake_(wake), watch_(wake) {}

  bool shown = false;

  // The widest gap to look for. Each drawing starts with one that suits it.
  double gap();
  void set_gap(double gap);

  // Neither waits. The first returns whether a fix has just changed the drawing.
  bool take_up_fix();
  void update();
  // Absent while they are being worked out.
  const std::optional<detail::Findings>& findings() const { return watch_.result(); }
  bool working() const { return watch_.working() || fixing(); }
  bool fixing() const { return fix_.has_value(); }
  double fraction() const { return fix_ ? fix_->fraction() : watch_.fraction(); }

  // Selects its line, and zooms to it.
  void show(const detail::Finding& finding);

  // Each is one undo step, once it is done. An edit made meanwhile calls it off.
  void fix(const detail::Findings& chosen);
  void fix_all();
  void cancel_fix();

 private:
  void start_fix(std::function<Edit(const Drawing&, const Progress&)> work);
  void finish_fix();

  Workspace& space_;
  Wake wake_;
  double gap_ = 0;
  std::optional<std::pair<std::uint64_t, Unit>> gap_is_for_;
  Watch<std::pair<Version, double>, detail::Findings> watch_;
  Version fix_is_for_;
  std::optional<Job<Edit>> fix_;
};

}  // namespace linepick
