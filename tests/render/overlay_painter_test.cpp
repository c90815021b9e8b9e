// Tests the overlay painter by the vertices that it gives ImGui.
#include "ui/canvas/overlay_painter.hpp"

#include <imgui.h>

#include "support/curves.hpp"

namespace linepick::test {
namespace {

// Returns the box round all that is drawn for a trace of the line, in screen points.
Box bounds_of_trace(const Line& line, const Camera& camera) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().DisplaySize = {800, 600};
  ImGui::GetIO().Fonts->Build();
  ImGui::NewFrame();
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const int first_vertex = list.VtxBuffer.Size;
  ui::OverlayPainter(camera, {{0, 0}, camera.viewport}).trace(line, Color{}, 1);
  Box bounds;
  for (int i = first_vertex; i < list.VtxBuffer.Size; ++i)
    bounds.include(Point{list.VtxBuffer[i].pos.x, list.VtxBuffer[i].pos.y});
  ImGui::DestroyContext();
  return bounds;
}

TEST(OverlayTraces, ReachTheEndOfALineHoweverShortItIsOnTheScreen) {
  const Line line = lines_of(curved("<path d='M0 0H100'/>")).at(0);
  for (const double zoom : {1.0, 0.015}) {
    const Box bounds = bounds_of_trace(line, {.zoom = zoom});
    EXPECT_NEAR(bounds.min.x, 400, 1e-3) << zoom;
    EXPECT_NEAR(bounds.max.x, 400 + 100 * zoom, 1e-3) << zoom;
  }
}

}  // namespace
}  // namespace linepick::test
