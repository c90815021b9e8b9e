// The state of the Check panel, which lists faults such as gaps and doubled lines. While it is
// open, its findings are recomputed after each edit. Checking and fixing both run in the
// background.
#pragma once

#include <linepick/editor/jobs/background_edit.hpp>
#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {

class Checker {
 public:
  Checker(Workspace& workspace, BackgroundEdit& edits, const Wake& wake);

  bool shown = false;
  // The kinds of fault that Fix repairs. Near misses (ends that stop just short of the middle of a
  // line) are off at first, since in artwork many of them are intended.
  Faults chosen{Fault::gap, Fault::duplicate, Fault::zero_length, Fault::unjoined};

  // Returns the widest gap to look for. It is reset to suit the drawing whenever another is opened
  // or the unit changes.
  double gap();
  void set_gap(double gap);

  // Call this once a frame. It never waits.
  void update();
  // Returns nothing while the panel is closed or the findings are being computed.
  const std::optional<Findings>& findings() const { return query_.result(); }
  const std::string& failure() const { return query_.failure(); }
  bool working() const { return query_.working(); }
  double fraction() const { return query_.fraction(); }

  // Selects a finding's line and zooms to it. Here and in `fix_one`, `index` is a position in the
  // list of that kind of fault. One that is out of range is ignored, since the list may have
  // changed.
  void show(Fault fault, std::size_t index);
  // These start a background edit, which repairs one finding or all those of the `chosen` kinds.
  void fix_one(Fault fault, std::size_t index);
  void fix_chosen();

 private:
  const Finding* finding_at(Fault fault, std::size_t index) const;
  const char* message_if_unchanged() const;
  void start_fix(std::function<Edit(const Drawing&, const Progress&)> work);

  Workspace& workspace_;
  BackgroundEdit& edits_;
  double gap_ = 0;
  std::optional<std::pair<std::uint64_t, Unit>> gap_chosen_for_;  // a generation and a unit
  // It runs again when the drawing's version or the widest gap changes.
  BackgroundQuery<std::pair<Version, double>, Findings> query_;
};

}  // namespace linepick
