// The Check panel's state: while it is open, its findings follow the drawing. Looking and fixing
// both run in the background.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/jobs/slow_edit.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {

class Checker {
 public:
  Checker(Workspace& workspace, SlowEdit& edits, const Wake& wake);

  bool shown = false;
  // What Fix is to mend. Art is full of near misses that are meant, so those wait to be asked for.
  Faults chosen{Fault::gap, Fault::duplicate, Fault::zero_length, Fault::unjoined};

  // The widest gap to look for. Each drawing starts with one that suits it.
  double gap();
  void set_gap(double gap);

  // Never waits.
  void update();
  // Absent while they are being worked out.
  const std::optional<Findings>& findings() const { return query_.result(); }
  const std::string& failure() const { return query_.failure(); }
  bool working() const { return query_.working(); }
  double fraction() const { return query_.fraction(); }

  // A finding is named by its place in a list, which may have gone stale with no harm done.
  // Selects its line, and zooms to it.
  void show(Fault fault, std::size_t index);
  // Each is a slow edit.
  void fix_one(Fault fault, std::size_t index);
  void fix_chosen();

 private:
  const Finding* finding_at(Fault fault, std::size_t index) const;
  const char* message_if_unchanged() const;
  void start_fix(std::function<Edit(const Drawing&, const Progress&)> work);

  Workspace& space_;
  SlowEdit& edits_;
  double gap_ = 0;
  std::optional<std::pair<std::uint64_t, Unit>> gap_chosen_for_;
  BackgroundQuery<std::pair<Version, double>, Findings> query_;
};

}  // namespace linepick
