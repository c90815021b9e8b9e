// Runs the ImGui canvas example of docs/library.md, with a simulated click.
#include <gtest/gtest.h>

#include <linepick/linepick.hpp>

#include "render/offscreen.hpp"
#include "window/application.hpp"
#include "window/imgui_compat.hpp"

// From docs/library.md.
void line_canvas(const linepick::SpatialIndex& index, linepick::SegmentId& selected);

namespace linepick::test {
namespace {

TEST(TheManualsCanvas, SelectsTheLineThatIsClicked) {
  // The application is only here to set ImGui up.
  const OffscreenContext context;
  const gl::Target target({800, 600});
  Application application;
  RawInput none;
  application.frame(none, {{800, 600}}, target.framebuffer());

  const std::vector<Segment> lines{{{0, 20}, {200, 20}}, {{0, 80}, {200, 80}, {10, Cap::butt}}};
  const SpatialIndex index(lines);
  SegmentId selected = no_segment;
  ImVec2 corner;
  for (const bool down : {false, false, false, true, false}) {
    compat::feed_position({corner.x + 50, corner.y + 88});
    compat::feed_button(Button::left, down);
    ImGui::NewFrame();
    ImGui::SetNextWindowSize({500, 400});
    ImGui::Begin("Someone's window");
    corner = ImGui::GetCursorScreenPos();
    line_canvas(index, selected);
    ImGui::End();
    ImGui::Render();
  }
  EXPECT_EQ(selected, 1);
}

}  // namespace
}  // namespace linepick::test
