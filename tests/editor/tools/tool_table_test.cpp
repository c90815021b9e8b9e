// Goes through every row of the table of tools, so a new tool is tested without being named here.
#include <linepick/editor/tools/tool_table.hpp>

#include "support/contents.hpp"
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

// Lists the rows that a tool asks for. Its fields all enter 7, and its choices the second option.
struct RecordingPanel : ToolPanel {
  std::vector<std::string> rows;

  void title(std::string_view text) override { rows.emplace_back(text); }
  void subtitle(std::string_view text) override { rows.emplace_back(text); }
  void text(std::string_view text) override { rows.emplace_back(text); }
  void note(std::string_view /*text*/) override { rows.emplace_back("(note)"); }
  void labelled_value(std::string_view label, std::string_view value) override {
    rows.push_back(std::string(label) + ": " + std::string(value));
  }
  void length_field(const char* label, double& length) override {
    rows.emplace_back(label);
    length = 7;
  }
  void optional_length_field(const char* label, std::optional<double>& length,
                             const char* /*placeholder*/) override {
    rows.emplace_back(label);
    length = 7;
  }
  void count_field(const char* label, int& count, int min, int max) override {
    rows.emplace_back(label);
    count = std::clamp(7, min, max);
  }
  std::optional<std::size_t> choice(const char* label, std::span<const char* const> options,
                                    std::size_t chosen) override {
    rows.emplace_back(label);
    EXPECT_LT(chosen, options.size());
    return 1;
  }
  void command_button(const char* label, std::string_view command_id) override {
    rows.emplace_back(label);
    EXPECT_NE(find_command(command_id), nullptr) << command_id;
  }
  void separator() override { rows.emplace_back("(separator)"); }
  void inspector() override { rows.emplace_back("(inspector)"); }
  void token_section() override { rows.emplace_back("(token)"); }
};

class ToolTable : public EditorFixture {
 protected:
  ToolTable() { open(drawing_of({{{0, 0}, {100, 0}, {2}}})); }

  std::vector<std::string> panel_of(std::string_view id) {
    if (editor.tool_type().id != id) editor.use_tool(id);
    RecordingPanel panel;
    editor.tool().fill_panel(panel);
    return panel.rows;
  }
};

TEST_F(ToolTable, EveryToolHasOneCommandWhoseKeyActivatesIt) {
  EXPECT_EQ(editor.tool_type().id, "select-tool");
  for (const ToolType& tool : tool_types()) {
    SCOPED_TRACE(tool.id);
    const auto is_its = [&](const ListedCommand& listed) { return listed.command.id == tool.id; };
    ASSERT_EQ(std::ranges::count_if(all_commands(), is_its), 1);
    editor.use_tool("select-tool");
    tap(tool.shortcut.key, tool.shortcut.modifiers);
    EXPECT_EQ(&editor.tool_type(), &tool);
    for (const ToolType& other : tool_types())
      EXPECT_EQ(is_checked(command_with_id(other.id), editor), &other == &tool) << other.id;
  }
  EXPECT_THROW(editor.use_tool("no-such-tool"), std::logic_error);
}

TEST_F(ToolTable, EveryToolHasAHintAPanelAndOneKindOfIcon) {
  for (const ToolType& tool : tool_types()) {
    SCOPED_TRACE(tool.id);
    EXPECT_THAT(panel_of(tool.id), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(editor.tool().hint(), testing::EndsWith("."));
    EXPECT_NE(std::string_view(tool.icon.glyph).empty(), tool.icon.polylines.empty());
    for (const ToolIcon::Polyline& polyline : tool.icon.polylines) {
      EXPECT_GE(polyline.size(), 2);
      for (const Point vertex : polyline) EXPECT_TRUE((Box{{-9, -9}, {9, 9}}.contains(vertex)));
    }
  }
}

TEST_F(ToolTable, EveryToolHasAPlaceInTheToolbar) {
  for (const ToolType& tool : tool_types()) {
    SCOPED_TRACE(tool.id);
    const bool is_in_a_list = tool.group == ToolGroup::drawing || tool.group == ToolGroup::cutting;
    const auto is_default = [](const ToolType* other) { return other->traits.is_group_default; };
    EXPECT_EQ(std::ranges::count_if(tools_in(tool.group), is_default), is_in_a_list ? 1 : 0);
    EXPECT_EQ(tool.traits.suits != nullptr, tool.group == ToolGroup::map);
  }
}

TEST_F(ToolTable, EveryToolLeavesTheDrawingAloneIfItsDragIsCancelled) {
  for (const ToolType& tool : tool_types()) {
    SCOPED_TRACE(tool.id);
    editor.use_tool(tool.id);
    press({50, 0});
    hover({80, 40});
    tap(Key::escape);
    release({80, 40});
    EXPECT_FALSE(can_undo());
    EXPECT_FALSE(editor.cancel_gesture());
  }
}

TEST_F(ToolTable, PanelsSetTheToolsOptions) {
  using testing::ElementsAre;
  EXPECT_THAT(panel_of("line-tool"), ElementsAre("(inspector)"));
  EXPECT_THAT(panel_of("polygon-tool"),
              ElementsAre("Polygon", "Sides", "Across", "(separator)", "(inspector)"));
  EXPECT_EQ(workspace.options.sides, 7);
  EXPECT_TRUE(workspace.options.across_flats);
  EXPECT_THAT(panel_of("fillet-tool"), ElementsAre("Fillet", "Radius"));
  EXPECT_EQ(workspace.options.fillet, 7);
  EXPECT_NE(workspace.options.chamfer, 7);
  EXPECT_THAT(panel_of("chamfer-tool"), ElementsAre("Chamfer", "Distance"));
  EXPECT_EQ(workspace.options.chamfer, 7);
  EXPECT_THAT(panel_of("opening-tool"), ElementsAre("Opening", "Width", "Distance", "(note)"));
  EXPECT_EQ(workspace.options.opening, 7);
  EXPECT_EQ(workspace.options.from_corner, 7);
  EXPECT_THAT(panel_of("crop-tool"), ElementsAre("Crop", "everything", "Keep", "(note)"));
  EXPECT_EQ(workspace.options.crop_keeps, Keep::outside);
}

TEST_F(ToolTable, TheMeasurePanelShowsTheLastMeasurement) {
  editor.use_tool("measure-tool");
  drag({0, 0}, {100, 0});
  EXPECT_THAT(panel_of("measure-tool"), testing::Contains("Distance: 100"));
}

TEST_F(ToolTable, TheMeasureToolLeavesADimensionIfItIsAskedTo) {
  panel_of("measure-tool");
  EXPECT_THAT(panel_of("measure-tool"),
              testing::ElementsAre("Measure", "Dimension", "Text height", "(note)"));
  drag({0, 0}, {100, 0});
  EXPECT_FALSE(can_undo());
  drag({50, 40}, {50, 40});
  EXPECT_THAT(words_of(workspace.drawing()), testing::ElementsAre("100"));
  workspace.options.dimension = Dimension::Kind::linear;
  drag({0, 0}, {100, 75});
  drag({140, 40}, {140, 40});
  EXPECT_THAT(words_of(workspace.drawing()), testing::ElementsAre("100", "75"));
}

TEST_F(ToolTable, TheToolbarOffersAMapToolOnlyWhereOneSuits) {
  EXPECT_EQ(find_map_tool(drawing()), nullptr);
  choose("select-all");
  choose("shut-doors");
  EXPECT_EQ(find_map_tool(drawing()), &tool_with_id("door-tool"));
}

TEST_F(ToolTable, ListsEachGroupsShortcuts) {
  using testing::StartsWith;
  EXPECT_THAT(list_shortcuts(ToolGroup::general), StartsWith("V select, D measure, T token"));
  EXPECT_THAT(list_shortcuts(ToolGroup::cutting), testing::HasSubstr("U fillet, Shift+U chamfer"));
  EXPECT_THAT(list_shortcuts(ToolGroup::map),
              StartsWith("H door, Z maze wall, I the picture's scale"));
}

}  // namespace
}  // namespace linepick::test
