#include <linepick/editor/tools/tool_table.hpp>

#include <algorithm>
#include <concepts>
#include <stdexcept>

#include <linepick/editor/editor.hpp>
#include <linepick/editor/tools/cutting/crop_tool.hpp>
#include <linepick/editor/tools/cutting/cut_tools.hpp>
#include <linepick/editor/tools/cutting/sized_tools.hpp>
#include <linepick/editor/tools/drawing/line_tool.hpp>
#include <linepick/editor/tools/drawing/shape_tools.hpp>
#include <linepick/editor/tools/general/measure_tool.hpp>
#include <linepick/editor/tools/general/select_tool.hpp>
#include <linepick/editor/tools/map/map_tools.hpp>
#include <linepick/editor/tools/map/token_tool.hpp>
#include <linepick/editor/tools/text/text_tool.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {
namespace {

// A tool's constructor takes the workspace or, if the tool runs commands, the whole editor.
template <class Type, auto... Extra>
std::unique_ptr<Tool> make_tool(Editor& editor) {
  if constexpr (std::constructible_from<Type, Editor&>) {
    return std::make_unique<Type>(editor);
  } else {
    return std::make_unique<Type>(editor.workspace, Extra...);
  }
}

ToolIcon glyph_icon(const char* glyph) {
  return {.glyph = glyph};
}

ToolIcon line_icon(std::vector<ToolIcon::Polyline> polylines) {
  return {.polylines = std::move(polylines)};
}

ToolIcon::Polyline icon_arc(Point centre, double radius, double from_degrees, double to_degrees,
                            int steps) {
  ToolIcon::Polyline points;
  for (int step = 0; step <= steps; ++step) {
    const double degrees = from_degrees + (to_degrees - from_degrees) * step / steps;
    points.push_back(centre + direction_at(degrees) * radius);
  }
  return points;
}

// A row is: id, label, shortcut, group, factory, help, icon, and any traits.
// clang-format off
std::vector<ToolType> build_tool_table() {
  using keys::ctrl;
  using keys::plain;
  using keys::shift;
  return {
    {"select-tool", "Select Tool", plain('v'), ToolGroup::general, make_tool<SelectTool>,
     "Picks lines, and drags them or their ends.",
     glyph_icon("\uf245"), {.shows_handles = true}},

    {"line-tool", "Line Tool", plain('l'), ToolGroup::drawing, make_tool<LineTool>,
     "Draws a line or a path.",
     glyph_icon("\uf040"), {.is_group_default = true}},
    {"rectangle-tool", "Rectangle Tool", plain('s'), ToolGroup::drawing, make_tool<RectangleTool>,
     "Draws a rectangle or a square, from corner to corner.",
     line_icon({{{0, -5.5}, {7.5, -5.5}, {7.5, 5.5}, {-7.5, 5.5}, {-7.5, -5.5}, {0, -5.5}}})},
    {"circle-tool", "Circle Tool", plain('e'), ToolGroup::drawing, make_tool<CircleTool>,
     "Draws a circle, from its centre.",
     line_icon({icon_arc({}, 7, 0, 360, 24)})},
    {"arc-tool", "Arc Tool", plain('a'), ToolGroup::drawing, make_tool<ArcTool>,
     "Draws an arc, by its ends and a point between.",
     line_icon({icon_arc({0, 4}, 8, 180, 360, 12)})},
    {"polygon-tool", "Polygon Tool", plain('y'), ToolGroup::drawing, make_tool<PolygonTool>,
     "Draws a regular polygon, from its centre.",
     line_icon({icon_arc({}, 7.5, 0, 360, 6)})},

    {"split-tool", "Split Tool", plain('k'), ToolGroup::cutting, make_tool<SplitTool>,
     "Parts a line where you click.",
     glyph_icon("\uf248")},
    {"trim-tool", "Trim Tool", plain('x'), ToolGroup::cutting, make_tool<TrimTool>,
     "Cuts away the piece that you click, as far as its crossings.",
     glyph_icon("\uf0c4"), {.is_group_default = true}},
    {"fillet-tool", "Fillet Tool", plain('u'), ToolGroup::cutting,
     make_tool<CornerTool, CornerCut::Kind::fillet>,
     "Rounds the corner that you click.",
     line_icon({{{-6.5, 7}, {-6.5, 2}}, icon_arc({2, 2}, 8.5, 180, 270, 8),
                {{2, -6.5}, {7, -6.5}}})},
    {"chamfer-tool", "Chamfer Tool", shift('u'), ToolGroup::cutting,
     make_tool<CornerTool, CornerCut::Kind::chamfer>,
     "Cuts off the corner that you click.",
     line_icon({{{-6.5, 7}, {-6.5, 0}, {0, -6.5}, {7, -6.5}}})},
    {"opening-tool", "Opening Tool", plain('w'), ToolGroup::cutting, make_tool<OpeningTool>,
     "Cuts a doorway of a clear width from the wall that you click.",
     line_icon({{{-9, 5.5}, {-4.5, 5.5}, {-4.5, -4}}, icon_arc({-4.5, 5.5}, 9.5, 270, 360, 8),
                {{5, 5.5}, {9, 5.5}}})},
    {"crop-tool", "Crop Tool", plain('q'), ToolGroup::cutting, make_tool<CropTool>,
     "Keeps what lies inside a rectangle that you drag, or outside it.",
     glyph_icon("\uf125")},

    {"measure-tool", "Measure Tool", plain('d'), ToolGroup::general, make_tool<MeasureTool>,
     "Gives the distance and the angle between two points, and the clear gap between two lines.",
     line_icon({{{-7.5, -5}, {-7.5, 5}}, {{7.5, -5}, {7.5, 5}}, {{-7, 0}, {7, 0}},
                {{-3.5, -3}, {-6.5, 0}, {-3.5, 3}}, {{3.5, -3}, {6.5, 0}, {3.5, 3}}})},
    {"token-tool", "Token Tool", plain('t'), ToolGroup::general, make_tool<TokenTool>,
     "Walks a circle among the lines, and finds its route and the widest that gets through.",
     glyph_icon("\uf192"),
     {.listed_above = "walk-route", .shows_doors = true, .highlights_token = true}},
    {TextTool::id, "Text Tool", ctrl('t'), ToolGroup::general, make_tool<TextTool>,
     "Types a text where you click, or changes the one that is there.",
     line_icon({{{-6, -3.5}, {-6, -6.5}, {6, -6.5}, {6, -3.5}}, {{0, -6.5}, {0, 6.5}},
                {{-3, 6.5}, {3, 6.5}}}),
     {.shows_text_format = true}},

    {"door-tool", "Door Tool", plain('h'), ToolGroup::map, make_tool<DoorTool>,
     "Opens or shuts the door that you click.",
     line_icon({{{-8, 7.5}, {8, 7.5}}, {{-4.5, 7}, {-4.5, -7.5}, {4.5, -7.5}, {4.5, 7}},
                {{0.5, 0.5}, {2.5, 0.5}}}),
     {.listed_above = "door", .suits = DoorTool::suits, .shows_doors = true}},
    {"maze-wall-tool", "Maze Wall Tool", plain('z'), ToolGroup::map, make_tool<MazeWallTool>,
     "Adds a wall on the side of a cell that you click, or removes the one that is there.",
     line_icon({{{-2.5, 7}, {7, 7}, {7, -7}, {2.5, -7}}, {{-2.5, -7}, {-7, -7}, {-7, 7}},
                {{-2.5, 7}, {-2.5, -2.5}, {2.5, -2.5}, {2.5, 2.5}}}),
     {.listed_above = "maze-wall", .suits = MazeWallTool::suits}},
    {"picture-tool", "Scale Picture Tool", plain('i'), ToolGroup::map, make_tool<PictureTool>,
     "Gives the picture its scale, from two points on it and their distance.",
     glyph_icon("\uf03e"),
     {.listed_above = "picture-distance", .suits = PictureTool::suits,
      .short_name = "the picture's scale"}},
  };
}
// clang-format on

std::string short_name_of(const ToolType& tool) {
  if (!tool.traits.short_name.empty()) return std::string(tool.traits.short_name);
  return to_lower(tool.label.substr(0, tool.label.rfind(" Tool")));
}

}  // namespace

std::span<const ToolType> tool_types() {
  static const std::vector<ToolType> table = build_tool_table();
  return table;
}

const ToolType& tool_with_id(std::string_view id) {
  const std::span<const ToolType> table = tool_types();
  const auto found = std::ranges::find(table, id, &ToolType::id);
  if (found == table.end()) throw std::logic_error("there is no tool " + std::string(id));
  return *found;
}

std::vector<const ToolType*> tools_in(ToolGroup group) {
  std::vector<const ToolType*> tools;
  for (const ToolType& tool : tool_types()) {
    if (tool.group == group) tools.push_back(&tool);
  }
  return tools;
}

const ToolType* find_map_tool(const Drawing& drawing) {
  for (const ToolType* tool : tools_in(ToolGroup::map)) {
    if (tool->traits.suits(drawing)) return tool;
  }
  return nullptr;
}

std::string list_shortcuts(ToolGroup group) {
  std::string list;
  for (const ToolType* tool : tools_in(group))
    list += (list.empty() ? "" : ", ") + describe(tool->shortcut) + ' ' + short_name_of(*tool);
  return list;
}

}  // namespace linepick
