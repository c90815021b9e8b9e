// The Plot view's state: while it is open, its figures follow the drawing and the machine, and the
// plot can be played.
#pragma once

#include <linepick/editor/host.hpp>
#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/jobs/slow_edit.hpp>
#include <linepick/plot/schedule.hpp>

namespace linepick {

struct PlotReport {
  // It has a drawing of its own, so a picture may go on being painted from it after an edit.
  std::shared_ptr<const plot::Schedule> now;
  // Before the latest run of Merge, Order and the like: in all, and for each of today's pens.
  std::optional<plot::Figures> total_before{};
  std::vector<plot::Figures> pens_before{};
  std::string obstacle{};  // why the machine cannot take it
};

class PlotView {
 public:
  PlotView(Workspace& workspace, const SlowEdit& edits, const Host& host);

  bool shown = false;

  // The one in the settings, read afresh. Throws an Error if that cannot be done.
  plot::Machine machine() const;
  std::vector<std::string> machine_names() const;
  // Throws an Error, and keeps the one that it had, if the new one will not do.
  void choose_machine(const std::string& name);

  // Never waits. It is given the time since the last frame.
  void update(double seconds);
  // Absent while it is being worked out.
  const std::optional<PlotReport>& report() const { return query_.result(); }
  const std::string& failure() const { return query_.failure(); }
  bool working() const { return query_.working(); }

  // How much of the plot's time has been played. An edit puts it back at 1.
  double played() const { return played_; }
  void go_to(double fraction);
  bool is_playing() const { return is_playing_; }
  void play_or_pause();
  // Absent unless the plot has been stopped short of its end, or is playing.
  std::optional<plot::Schedule::Moment> moment() const;

 private:
  using PlotInputs = std::tuple<Version, std::string, bool>;

  Workspace& space_;
  const SlowEdit& edits_;
  const Host& host_;
  BackgroundQuery<PlotInputs, PlotReport> query_;
  double played_ = 1;
  bool is_playing_ = false;
  Version played_version_;
};

}  // namespace linepick
