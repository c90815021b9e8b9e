// Tests anchors, aligning, arrays, page layout, the grid, and the use of layers as pens.
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

#include "support/patched_text.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

class PlacingLines : public Stepping {
 protected:
  static constexpr const char* box = "<rect x='10' y='20' width='40' height='20'/>";
  static constexpr const char* three =
      "<path d='M0 0H2V2'/><circle cx='5' cy='9' r='2'/><path d='M20 5H26'/><path d='M26 5V6'/>";

  // Two pens, in inches, with the second hidden and locked.
  static Drawing two_pens() {
    DrawingBuilder pen;
    pen.properties = {.unit = Unit::in, .token = Token{{1, 1}, 0.5}};
    pen.add_layer({"Black"});
    pen.style = {0.02};
    pen.polyline({{0, 0}, {2, 1}});
    pen.style.color = {255, 0, 0};
    pen.line_to({2, 0});
    pen.add_layer({"Blue", false, true});
    pen.polyline({{1, 0}, {4, 2}});
    return std::move(pen).finish();
  }
};

TEST_F(PlacingLines, TheAnchorStaysThroughASizeATurnAScaleAndAFlip) {
  const auto extent_after = [&](const char* anchor, const char* step) {
    return visible_extent(after(box, {std::string("anchor=") + anchor, step}));
  };
  EXPECT_THAT(extent_after("bottom-right", "resize=10,5"), spans(40, 35, 50, 40));
  EXPECT_THAT(extent_after("top", "scale=2"), spans(-10, 20, 70, 60));
  EXPECT_THAT(extent_after("Top Left", "rotate=90"), spans(10, -20, 30, 20));
  EXPECT_THAT(extent_after("right", "flip-horizontal"), spans(50, 20, 90, 40));
  EXPECT_THAT(extent_after("center", "move-to=0,0"), spans(-20, -10, 20, 10));
  EXPECT_THAT(extent_after("none", "resize=10,5"), spans(10, 20, 20, 25));
  const Drawing upwards = drawing_of({{{0, 0}, {4, 4}}}, {.y_up = true});
  EXPECT_THAT(visible_extent(after(upwards, {"anchor=top-left", "scale=2"})), spans(0, -4, 8, 4));
}

TEST_F(PlacingLines, ALengthGoesFromTheStartOrTheAnchorAndNeighboursFollow) {
  const char* const bent = "<path d='M0 5V0H10'/>";
  EXPECT_EQ(corners_after(bent, {"select=5,0", "length=4"}), (Outlines{{{0, 5}, {0, 0}, {4, 0}}}));
  EXPECT_EQ(corners_after(bent, {"select=5,0", "anchor=right", "length=4"}),
            (Outlines{{{0, 5}, {6, 0}, {10, 0}}}));
  EXPECT_EQ(corners_after(bent, {"select=5,0", "anchor=centre", "angle=90"}),
            (Outlines{{{0, 5}, {5, 5}, {5, -5}}}));
  EXPECT_THAT(running(bent, {"length=4"}), refuses("one straight line"));
  EXPECT_THAT(running(bent, {"select=5,0", "length=0"}), refuses("more than 0"));
}

TEST_F(PlacingLines, ShapesAreAlignedAndSpacedWhole) {
  const Drawing right = after(three, {"align-right"});
  EXPECT_EQ(outlines_of(right).at(0), (Points{{24, 0}, {26, 0}, {26, 2}}));
  EXPECT_EQ(arc_in(right, 2).centre(), (Point{24, 9}));
  EXPECT_EQ(arc_in(after(three, {"align-middle"}), 2).centre(), (Point{5, 5.5}));
  EXPECT_EQ(corners_after(three, {"align-top"}).at(3), (Points{{26, 0}, {26, 1}}));
  EXPECT_EQ(arc_in(after(three, {"distribute-horizontal"}), 2).centre(), (Point{11, 9}));
  EXPECT_THAT(visible_extent(after(box, {"page=0,0,100,100", "align-centre", "align-bottom"})),
              spans(30, 80, 70, 100));
  EXPECT_THAT(running(box, {"distribute-vertical"}), refuses("three shapes"));
}

TEST_F(PlacingLines, AnArrayCountsTheSelectionAsItsFirstAndSelectsThemAll) {
  const Drawing holes = after("", {"circle=0,0,1.6", "array=5,2,8,-10", "move=1,0"});
  ASSERT_THAT(lines_of(holes), SizeIs(10));
  EXPECT_EQ(arc_in(holes, 9), Arc::of_circle({33, -10}, 1.6));
  EXPECT_EQ(corners_after("<path d='M1 0H2'/>", {"circular-array=4,0,0"}).at(1),
            (Points{{0, -1}, {0, -2}}));
  EXPECT_EQ(corners_after("<path d='M1 0H2'/>", {"circular-array=3,0,0,180"}).at(2),
            (Points{{-1, 0}, {-2, 0}}));
  for (const char* step : {"array=3,1,0,0", "circular-array=3,0,0,0", "circular-array=4,0,0,720",
                           "circular-array=4,0,0,-540"})
    EXPECT_THAT(running(box, {step}), refuses("lie on each other")) << step;
  EXPECT_THAT(running(box, {"array=99999,99999,1,1"}), refuses("limit"));
  EXPECT_EQ(corners_after(box, {"duplicate-in-place"}).at(1), outlines_of(curved(box)).at(0));
}

TEST_F(PlacingLines, EachCopyInAnArrayIsSavedInPlaceAsTheElementThatItCameFrom) {
  EXPECT_EQ(svg_after("<circle class='k' r='1'/>", {"array=3,1,5,0"}),
            "<circle class='k' r='1'/><circle class='k' r='1' cx=\"5\"/><circle class='k' r='1' "
            "cx=\"10\"/>");
}

// Returns the box around one of the file's fills, counting from the bottom.
Box bounds_of_saved_fill(std::string_view svg, std::size_t index) {
  const Drawing drawing = read_svg(svg, {.objects = true}).drawing;
  std::vector<Box> boxes;
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    if (fill_inside(drawing, run.front()) != nullptr)
      boxes.push_back(bounds_of_centre_lines(drawing, run));
  });
  return boxes.at(index);
}

TEST_F(PlacingLines, AShapeThatACropCutsOpenKeepsWhatIsLeftOfItsFill) {
  for (const char* stroke : {"", " stroke='none'"}) {
    const WriteResult written = saved_in_place(
        svg_file(fmt::format(
            "<path fill='red'{} d='M10 10H50V50H10Z'/><circle fill='blue' cx='9' cy='9' r='1'/>",
            stroke)),
        {"crop=0,0,30,30"});
    EXPECT_THAT(written.bytes, HasSubstr("fill='red'"));
    EXPECT_EQ(bounds_of_saved_fill(written.bytes, 0), (Box{{10, 10}, {30, 30}}));
    EXPECT_THAT(written.bytes, HasSubstr("fill='blue'"));
    EXPECT_THAT(written.losses.notices(), testing::IsEmpty());
  }
}

TEST_F(PlacingLines, CuttingACopyOrItsOriginalLeavesTheOtherItsFill) {
  const std::string file =
      svg_file("<rect id='a' x='10' y='10' width='20' height='20' fill='red'/>");

  const WriteResult copy_cropped = saved_in_place(
      file, {"duplicate", "move=40,0", "crop=45,0,15,99", "select-path=10,20", "move=0,5"});
  EXPECT_THAT(copy_cropped.bytes,
              HasSubstr("<rect id='a' x='10' y='15' width='20' height='20' fill='red'/>"));
  EXPECT_EQ(bounds_of_saved_fill(copy_cropped.bytes, 1), (Box{{50, 10}, {60, 30}}));

  const WriteResult original_cropped =
      saved_in_place(file, {"duplicate", "move=40,0", "select-path=10,20", "crop=0,0,20,99"});
  EXPECT_THAT(original_cropped.bytes,
              HasSubstr("<rect x='50' y='10' width='20' height='20' fill='red'/>"));

  // The two copies overlap, so the first is cut. The original's fill must still follow its outline.
  const WriteResult copy_covered =
      saved_in_place(file, {"duplicate", "move=40,0", "duplicate", "move=5,5", "select-all",
                            "hide-covered", "select=10,20", "move=-5,0"});
  EXPECT_THAT(copy_covered.losses.notices(),
              testing::Not(testing::Contains(HasSubstr("kept as they were"))));
}

TEST_F(PlacingLines, ALayoutFitsAllLayersTogetherAndKeepsThePensTrueWidth) {
  const Drawing laid = after(two_pens(), {"layout=a4,15"});
  EXPECT_EQ(laid.properties().unit, Unit::mm);
  EXPECT_EQ(laid.properties().page, (Page{{0, 0}, {210, 297}}));
  EXPECT_THAT(centre_line_bounds(laid), spans(15, 103.5, 195, 193.5));
  EXPECT_DOUBLE_EQ(laid[0].style.width, 0.508);
  EXPECT_EQ(laid.properties().token, (Token{{60, 148.5}, 22.5}));
  EXPECT_THAT(said, HasSubstr("180 x 90 mm, at 177.2% of their size. Hidden layers count too"));
}

TEST_F(PlacingLines, PaperIsNamedOrMeasured) {
  for (const auto& [paper, size] : {std::pair{"A4-landscape", Point{297, 210}},
                                    {"a3 portrait", {297, 420}},
                                    {"letter", {215.9, 279.4}},
                                    {"200x150mm", {200, 150}},
                                    {"20 x 15cm", {200, 150}}})
    EXPECT_EQ(after(box, {fmt::format("layout={},1cm", paper)}).properties().page->size, size)
        << paper;
  EXPECT_THAT(centre_line_bounds(after(drawing_of({{{0, 0}, {0, 9}}}), {"layout=a4,15mm"})),
              spans(105, 15, 105, 282));
  EXPECT_THAT(running(box, {"layout=a44,15"}), refuses("not a paper"));
  EXPECT_THAT(running(box, {"layout=a4,105"}), refuses("no room"));
  EXPECT_THAT(running("", {"layout=a4,15"}), refuses("no lines"));
}

TEST_F(PlacingLines, AFilesBackgroundIsStillItsBackgroundAfterALayout) {
  const std::string plot =
      svg_file("<rect width='100' height='50' fill='white' stroke='none'/><path d='M10 10L30 20'/>",
               "width='100' height='50'");
  const Drawing laid = source_of(saved_in_place(plot, {"layout=a4,15"}).bytes)->drawing;
  EXPECT_THAT(visible_extent(laid), spans(15, 103.5, 195, 193.5));
}

TEST_F(PlacingLines, AGridIsSavedWithTheDrawingInEitherFormatAndFollowsItsUnit) {
  const Drawing ruled = after(box, {"grid=50,5,-10"});
  EXPECT_EQ(read_svg(write_text(ruled, write_svg)).drawing.setup().grid, (Grid{50, {5, -10}}));
  EXPECT_EQ(read_dxf(write_text(ruled, write_dxf)).drawing.setup().grid, (Grid{50, {5, 10}}));
  EXPECT_EQ(after(ruled, {"convert-unit=cm"}).setup().grid, (Grid{5, {0.5, -1}}));
  for (const std::string& file :
       {svg_file("<line x2='9'/>"), dxf_file("0 LINE 8 0 10 0 20 0 11 9 21 0")}) {
    const std::string with_grid = saved_in_place(file, {"grid=2.5"}).bytes;
    EXPECT_EQ(source_of(with_grid)->drawing.setup().grid, Grid{2.5});
    EXPECT_EQ(saved_in_place(with_grid, {}).bytes, with_grid);
    EXPECT_EQ(source_of(saved_in_place(with_grid, {"automatic-grid"}).bytes)->drawing.setup().grid,
              std::nullopt);
  }
  EXPECT_EQ(generate_maze(3, 3, 1).setup().grid, Grid{180});
  EXPECT_THAT(running(box, {"grid=0"}), refuses("more than 0"));
  EXPECT_EQ(
      read_svg(svg_file("", "xmlns:l='urn:linepick:svg' l:grid='-1 0 0'")).drawing.setup().grid,
      std::nullopt);
}

TEST_F(PlacingLines, WithKeepJointsAnEndThatRestsOnAMovedLineFollowsIt) {
  const char* const rooms = "<rect width='60' height='40'/><path d='M30 0V40'/>";
  EXPECT_EQ(corners_after(rooms, {"select=9,0", "move=0,-5"}).at(1), (Points{{30, 0}, {30, 40}}));
  EXPECT_EQ(corners_after(rooms, {"keep-joints", "select=9,0", "move=0,-5"}).at(1),
            (Points{{30, -5}, {30, 40}}));
  // Walls that only grow longer do not move it, but ones that tilt take it along.
  EXPECT_EQ(corners_after(rooms, {"keep-joints", "select=60,9", "move=9,0"}).at(1),
            (Points{{30, 0}, {30, 40}}));
  EXPECT_EQ(corners_after(rooms, {"keep-joints", "select=60,9", "move=0,8"}).at(1),
            (Points{{30, 4}, {30, 44}}));
  EXPECT_EQ(corners_after("<circle r='50'/><path d='M30 40V90'/>",
                          {"keep-joints", "select=50,0", "move=0,1"})
                .at(1),
            (Points{{30, 41}, {30, 90}}));
}

TEST_F(PlacingLines, ALayerIsGivenAPenShownAloneOrMadeFromAColour) {
  const Drawing penned = after(two_pens(), {"pen=Black,0.5mm,blue", "line=0,0,1,1"});
  for (const SegmentId id : {0, 1, 3})
    EXPECT_EQ(penned[id].style, (Style{0.5 / 25.4, Cap::round, {0, 0, 255}}));
  EXPECT_EQ(penned[2], two_pens()[2]);
  EXPECT_THAT([&] { after(two_pens(), {"current-layer=Blue", "layer-color=red"}); },
              refuses("locked"));

  const Drawing solo = after(two_pens(), {"current-layer=Blue", "solo-layer"});
  EXPECT_THAT(solo.visible_ids(), ElementsAre(2));
  EXPECT_THAT(after(solo, {"show-all-layers"}).visible_ids(), SizeIs(3));

  const Drawing split = after(two_pens(), {"split-by-color"});
  EXPECT_EQ(split.layer_of(0).name, "#000000");
  EXPECT_EQ(split.layer_of(1).name, "#ff0000");
  EXPECT_EQ(split.layer_of(2).name, "Blue");
  EXPECT_EQ(after(split, {"split-by-color"}).properties(), split.properties());
}

}  // namespace
}  // namespace linepick::test
