#include "render/canvas/plot_renderer.hpp"

#include <algorithm>
#include <utility>

namespace linepick {
namespace {

constexpr std::uint8_t travel_opacity = 110;
constexpr std::uint8_t unplotted_opacity = 36;

}  // namespace

Color travel_color(const plot::Plot& plot) {
  const auto difference_from_pens = [&](Color color) {
    int least = 250;  // any greater difference is as good, so pink wins the tie
    for (const plot::PenWork& pen : plot.pens) {
      least = std::min(least, std::abs(pen.color.red - color.red) +
                                  std::abs(pen.color.green - color.green) +
                                  std::abs(pen.color.blue - color.blue));
    }
    return least;
  };
  constexpr Color pink{0xe8, 0x3e, 0x8c};
  constexpr Color teal{0x00, 0xa5, 0xb5};
  return difference_from_pens(teal) > difference_from_pens(pink) ? teal : pink;
}

void PlotRenderer::update(const PlotView& view, const RenderOptions& options,
                          const GpuRasterizer& rasterizer, Deadline deadline) {
  // The schedule lists the segments in plotting order. The moment tells how far playback has got
  // through it, and is absent at the end.
  const auto schedule = view.report() ? view.report()->schedule : nullptr;
  const auto moment = view.moment();
  if (std::exchange(schedule_, schedule) != schedule) {
    travel_.reset();
    plotted_.reset();
  }
  if (std::exchange(is_mid_playback_, moment.has_value()) != is_mid_playback_) plotted_.reset();
  if (!schedule) return;
  const std::size_t done = moment ? moment->entries_done : schedule->entries.size();
  if (std::exchange(entries_done_, done) != done) {
    travel_.invalidate_all();
    plotted_.invalidate_all();
  }
  if (moment)
    plotted_.update(options, [this](const Box&) { return list_plotted(); }, rasterizer, deadline);
  travel_.update(options, [this](const Box&) { return list_travel(); }, rasterizer, deadline);
}

bool PlotRenderer::up_to_date() const {
  return !schedule_ || (travel_.up_to_date() && (!is_mid_playback_ || plotted_.up_to_date()));
}

void PlotRenderer::show_with_drawing(const CachedTexture& drawing, const Compositor& compositor,
                                     const Camera& camera) const {
  if (schedule_) compositor.show(travel_.view(), camera, travel_opacity);
  compositor.show(drawing.view(), camera, is_mid_playback_ ? unplotted_opacity : 255);
  if (is_mid_playback_) compositor.show(plotted_.view(), camera);
}

DisplayList PlotRenderer::list_travel() const {
  const auto fetch = [schedule = schedule_, color = travel_color(schedule_->plot)](
                         std::size_t i, DisplaySegment& item) {
    const auto& entries = schedule->entries;
    if (i == 0 || !entries[i].follows_a_lift) return false;
    const Drawing& drawing = schedule->plot.drawing;
    const Segment move{
        drawing[entries[i - 1].id].b, drawing[entries[i].id].a, {.width = 0, .color = color}};
    item = {{move}};
    return move.a != move.b;
  };
  return {nullptr, entries_done_, fetch};
}

DisplayList PlotRenderer::list_plotted() const {
  return list_by_id(PathContext(schedule_->plot.drawing), entries_done_,
                    [schedule = schedule_](std::size_t i) { return schedule->entries[i].id; });
}

}  // namespace linepick
