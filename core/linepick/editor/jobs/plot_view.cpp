#include <linepick/editor/jobs/plot_view.hpp>

#include <map>

#include <linepick/model/layers.hpp>
#include <linepick/plot/machine/checking.hpp>

namespace linepick {
namespace {

plot::Schedule schedule_for(const Drawing& drawing, const plot::Machine& machine,
                            const Progress& progress) {
  return schedule_of(plot::plot_of(drawing, plot::layers_to_plot(drawing)), machine, progress);
}

// Pens are matched by layer and colour, since an edit may have changed their order.
void add_figures_before(PlotReport& report, const plot::Schedule& before) {
  const auto key = [](const plot::PenWork& pen) { return std::pair{pen.layer, rgb_of(pen.color)}; };
  std::map<std::pair<LayerId, int>, plot::PlotTotals> by_pen;
  for (std::size_t pen = 0; pen < before.pens.size(); ++pen)
    by_pen[key(before.plot.pens[pen])] = before.pens[pen];
  for (const plot::PenWork& pen : report.schedule->plot.pens)
    report.pens_before.push_back(by_pen[key(pen)]);
  report.total_before = before.total;
}

}  // namespace

PlotView::PlotView(Workspace& workspace, const BackgroundEdit& edits, const HostServices& host)
    : workspace_(workspace),
      edits_(edits),
      host_(host),
      query_(
          [this]() -> std::optional<PlotInputs> {
            if (!shown) return std::nullopt;
            return PlotInputs{workspace_.version(), workspace_.settings.machine,
                              workspace_.settings.one_file_a_layer};
          },
          host.wake) {}

plot::Machine PlotView::machine() const {
  return plot::machine_named(workspace_.settings.machine,
                             plot::machines_folder(host_.config_folder));
}

std::vector<std::string> PlotView::machine_names() const {
  return plot::machine_names(plot::machines_folder(host_.config_folder));
}

void PlotView::choose_machine(const std::string& name) {
  // The machine is loaded only to check that it can be.
  plot::machine_named(name, plot::machines_folder(host_.config_folder));
  workspace_.settings.machine = name;
}

void PlotView::update(double seconds) {
  query_.update([this] {
    const Drawing* const earlier = edits_.before();
    return [drawing = workspace_.drawing(),
            before = earlier != nullptr ? std::optional(*earlier) : std::nullopt,
            settings = workspace_.settings,
            folder = plot::machines_folder(host_.config_folder)](const Progress& progress) {
      const plot::Machine machine = plot::machine_named(settings.machine, folder);
      PlotReport report{std::make_shared<plot::Schedule>(schedule_for(drawing, machine, progress))};
      if (before) add_figures_before(report, schedule_for(*before, machine, progress));
      try {
        check_machine_can_take(report.schedule->plot, machine, settings.one_file_a_layer);
      } catch (const Error& error) {
        report.error_message = error.what();
      }
      return report;
    };
  });
  if (std::exchange(played_version_, workspace_.version()) != workspace_.version() || !shown)
    seek(1);
  if (!is_playing_ || !report()) return;
  // A short plot plays in real time. A longer one is speeded up to take this many seconds.
  constexpr double longest_play = 20;
  const double play_seconds = std::clamp(report()->schedule->total.seconds, 1.0, longest_play);
  // A frame counts for at most 0.25 s, so that a stall does not skip part of the plot.
  played_ = std::min(played_ + std::min(seconds, 0.25) / play_seconds, 1.0);
  is_playing_ = played_ < 1;
}

void PlotView::seek(double fraction) {
  played_ = fraction;
  is_playing_ = false;
}

void PlotView::play_or_pause() {
  is_playing_ = !is_playing_;
  played_version_ = workspace_.version();
  if (played_ == 1) played_ = 0;
}

std::optional<plot::Schedule::Moment> PlotView::moment() const {
  if (played_ == 1 || !report() || report()->schedule->entries.empty()) return std::nullopt;
  return report()->schedule->at(played_ * report()->schedule->total.seconds);
}

}  // namespace linepick
