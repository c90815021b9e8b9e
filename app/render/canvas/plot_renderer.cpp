#include "render/canvas/plot_renderer.hpp"

#include <climits>

namespace linepick {

Color travel_color(const plot::Plot& plot) {
  const auto gap_to_the_pens = [&](Color color) {
    int least = INT_MAX;
    for (const plot::PenWork& pen : plot.pens) {
      least = std::min(least, std::abs(pen.color.red - color.red) +
                                  std::abs(pen.color.green - color.green) +
                                  std::abs(pen.color.blue - color.blue));
    }
    return std::min(least, 250);
  };
  return std::ranges::max({Color{0xe8, 0x3e, 0x8c}, Color{0x00, 0xa5, 0xb5}}, {}, gap_to_the_pens);
}

void PlotRenderer::update(const PlotView& view, const RenderOptions& options,
                          const GpuRasterizer& rasterizer, Deadline deadline) {
  const auto schedule = view.report() ? view.report()->now : nullptr;
  const auto moment = view.moment();
  if (std::exchange(schedule_, schedule) != schedule) {
    travel_.reset();
    played_.reset();
  }
  if (std::exchange(is_part_played_, moment.has_value()) != is_part_played_) played_.reset();
  if (!schedule) return;
  const std::size_t done = moment ? moment->entries_done : schedule->entries.size();
  if (std::exchange(entries_done_, done) != done) {
    travel_.outdate();
    played_.outdate();
  }
  if (moment)
    played_.paint(options, [this](const Box&) { return played_lines(); }, rasterizer, deadline);
  travel_.paint(options, [this](const Box&) { return travel_lines(); }, rasterizer, deadline);
}

bool PlotRenderer::up_to_date() const {
  return !schedule_ || (travel_.up_to_date() && (!is_part_played_ || played_.up_to_date()));
}

void PlotRenderer::show(const CachedTexture& drawing, const Compositor& compositor,
                        const Camera& camera) const {
  if (schedule_) compositor.show(travel_, camera, faded({}, 110));
  compositor.show(drawing, camera, faded({}, is_part_played_ ? 36 : 255));
  if (is_part_played_) compositor.show(played_, camera);
}

DisplayList PlotRenderer::travel_lines() const {
  const Drawing& drawing = schedule_->plot.drawing;
  return {std::make_shared<PathContext>(drawing), entries_done_,
          [schedule = schedule_, &drawing, color = travel_color(schedule_->plot)](
              std::size_t i, DisplaySegment& line) {
            const auto& entries = schedule->entries;
            if (i == 0 || !entries[i].follows_a_lift) return false;
            const Segment move{drawing[entries[i - 1].id].b,
                               drawing[entries[i].id].a,
                               {.width = 0, .color = color}};
            line = {{move}};
            return move.a != move.b;
          }};
}

DisplayList PlotRenderer::played_lines() const {
  const auto around = std::make_shared<PathContext>(schedule_->plot.drawing);
  return {around, entries_done_,
          [schedule = schedule_, around](std::size_t i, DisplaySegment& line) {
            around->fetch(schedule->entries[i].id, line);
            return true;
          }};
}

}  // namespace linepick
