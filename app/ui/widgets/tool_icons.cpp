#include "ui/widgets/tool_icons.hpp"

#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"

namespace linepick::ui {
namespace {

// In points from the icon's middle.
using IconLine = std::vector<Point>;

IconLine round_about(Point centre, double radius, double from, double to, int steps) {
  IconLine points;
  for (int step = 0; step <= steps; ++step)
    points.push_back(centre + direction_at(from + (to - from) * step / steps) * radius);
  return points;
}

std::vector<IconLine> lines_of_icon(ToolKind tool) {
  switch (tool) {
    case ToolKind::rectangle:
      return {{{0, -5.5}, {7.5, -5.5}, {7.5, 5.5}, {-7.5, 5.5}, {-7.5, -5.5}, {0, -5.5}}};
    case ToolKind::circle: return {round_about({}, 7, 0, 360, 24)};
    case ToolKind::arc: return {round_about({0, 4}, 8, 180, 360, 12)};
    case ToolKind::polygon: return {round_about({}, 7.5, 0, 360, 6)};
    case ToolKind::fillet:
      return {
          {{-6.5, 7}, {-6.5, 2}}, round_about({2, 2}, 8.5, 180, 270, 8), {{2, -6.5}, {7, -6.5}}};
    case ToolKind::chamfer: return {{{-6.5, 7}, {-6.5, 0}, {0, -6.5}, {7, -6.5}}};
    case ToolKind::opening:
      return {{{-9, 5.5}, {-4.5, 5.5}, {-4.5, -4}},
              round_about({-4.5, 5.5}, 9.5, 270, 360, 8),
              {{5, 5.5}, {9, 5.5}}};
    case ToolKind::door:
      return {{{-8, 7.5}, {8, 7.5}},
              {{-4.5, 7}, {-4.5, -7.5}, {4.5, -7.5}, {4.5, 7}},
              {{0.5, 0.5}, {2.5, 0.5}}};
    case ToolKind::maze_wall:
      return {{{-2.5, 7}, {7, 7}, {7, -7}, {2.5, -7}},
              {{-2.5, -7}, {-7, -7}, {-7, 7}},
              {{-2.5, 7}, {-2.5, -2.5}, {2.5, -2.5}, {2.5, 2.5}}};
    case ToolKind::measure:
      return {{{-7.5, -5}, {-7.5, 5}},
              {{7.5, -5}, {7.5, 5}},
              {{-7, 0}, {7, 0}},
              {{-3.5, -3}, {-6.5, 0}, {-3.5, 3}},
              {{3.5, -3}, {6.5, 0}, {3.5, 3}}};
    default: return {};
  }
}

const char* glyph_of(ToolKind tool) {
  switch (tool) {
    case ToolKind::select: return icon::select;
    case ToolKind::line: return icon::line;
    case ToolKind::split: return icon::split;
    case ToolKind::trim: return icon::trim;
    case ToolKind::crop: return icon::crop;
    case ToolKind::token: return icon::token;
    case ToolKind::picture: return icon::picture;
    default: return "";
  }
}

}  // namespace

void draw_tool_icon(ToolKind tool, Point corner, double side) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 color = ImGui::GetColorU32(ImGuiCol_Text);
  const Point middle = corner + Point{side, side} / 2;
  list.AddText(vec(middle - point(ImGui::CalcTextSize(glyph_of(tool))) / 2), color, glyph_of(tool));
  for (const IconLine& line : lines_of_icon(tool)) {
    for (const Point place : line) list.PathLineTo(vec(middle + place));
    list.PathStroke(color, 0, 1.5F);
  }
}

}  // namespace linepick::ui
