// The state of the Plot view, which shows what a machine (a plotter or a cutter) would do with the
// drawing. While it is open, the distances and times are recomputed in the background whenever the
// drawing or the machine changes, and the plot can be played as an animation.
#pragma once

#include <linepick/editor/host.hpp>
#include <linepick/editor/jobs/background_edit.hpp>
#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/plot/schedule.hpp>

namespace linepick {

struct PlotReport {
  // The timed plot of the present drawing. It holds its own copy of the drawing, so a renderer may
  // go on using it after an edit.
  std::shared_ptr<const plot::Schedule> schedule;
  // The figures from before the latest series of background edits, such as Merge and Order, for
  // comparison. `pens_before` has an entry for each pen of `schedule`, where a pen is a layer and a
  // colour.
  std::optional<plot::PlotTotals> total_before{};
  std::vector<plot::PlotTotals> pens_before{};
  std::string error_message{};  // why the machine cannot plot the drawing; empty if it can
};

class PlotView {
 public:
  PlotView(Workspace& workspace, const BackgroundEdit& edits, const HostServices& host);

  bool shown = false;

  // Loads the machine that the settings name, each time. Throws an Error if that fails.
  plot::Machine machine() const;
  std::vector<std::string> machine_names() const;
  // Throws an Error, and keeps the previous machine, if this one cannot be loaded.
  void choose_machine(const std::string& name);

  // Call this once a frame, with the time since the last. It never waits.
  void update(double seconds);
  // Returns nothing while the view is closed or the report is being computed.
  const std::optional<PlotReport>& report() const { return query_.result(); }
  const std::string& failure() const { return query_.failure(); }
  bool working() const { return query_.working(); }

  // Returns the fraction of the plot's time that has been played. An edit resets it to 1.
  double played() const { return played_; }
  void seek(double fraction);
  bool is_playing() const { return is_playing_; }
  void play_or_pause();
  // Returns the moment that playback has reached, or nothing if it is at the end.
  std::optional<plot::Schedule::Moment> moment() const;

 private:
  // The drawing's version, the machine's name, and whether each layer gets a file of its own.
  using PlotInputs = std::tuple<Version, std::string, bool>;

  Workspace& workspace_;
  const BackgroundEdit& edits_;
  const HostServices& host_;
  BackgroundQuery<PlotInputs, PlotReport> query_;
  double played_ = 1;
  bool is_playing_ = false;
  Version played_version_;
};

}  // namespace linepick
