// Tests that Kerf offsets parts outwards and holes inwards, and that it asks or refuses where it
// cannot tell which is which.
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

#include "support/editor_fixture.hpp"
#include "support/stepping.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

class Kerf : public Stepping {
 protected:
  // Of each path, in paint order.
  std::vector<double> widths_after(const std::string& shapes,
                                   const std::vector<std::string>& steps) {
    const Drawing drawing = after(shapes, steps);
    std::vector<double> widths;
    for_each_path(drawing, drawing.paint_order(), [&](std::span<const SegmentId> path) {
      widths.push_back(std::round(bounds_of_centre_lines(drawing, path).size().x * 1e6) / 1e6);
    });
    return widths;
  }

  using Widths = std::vector<double>;
  const std::string frame = "<rect width='200' height='90' stroke='gray'/>";
  const std::string plate = "<rect x='20' y='20' width='40' height='40'/>";
  const std::string hole = "<circle cx='40' cy='40' r='4'/>";
};

TEST_F(Kerf, AFrameOfAnotherPenDoesNotReverseAPartWithHoles) {
  EXPECT_EQ(
      widths_after(frame + plate + hole, {"select-path=20,30", "select-same-color", "kerf=0.4"}),
      (Widths{200, 40.4, 7.6}));
}

TEST_F(Kerf, AsksWhetherASelectedFrameIsAPart) {
  EXPECT_THAT(running(frame + plate + hole, {"kerf=0.4"}),
              refuses("kerf-parts=0.4", "kerf-holes=0.4"));
  EXPECT_EQ(widths_after(frame + plate + hole, {"kerf-holes=0.4"}), (Widths{199.6, 40.4, 7.6}));
  EXPECT_EQ(widths_after(frame + plate + hole, {"kerf-parts=0.4"}), (Widths{200.4, 39.6, 8.4}));
}

TEST_F(Kerf, AsksAboutWhatLiesInsideAnUnselectedOutlineOfAnotherPen) {
  for (const std::string& shapes : {svg_layer("Edge", plate) + svg_layer("Holes", hole),
                                    plate + "<circle cx='40' cy='40' r='4' stroke='red'/>"}) {
    EXPECT_THAT(running(shapes, {"select=44,40", "kerf=0.4"}), refuses("kerf-holes=0.4"));
    EXPECT_EQ(widths_after(shapes, {"select=44,40", "kerf-holes=0.4"}), (Widths{40, 7.6}));
    EXPECT_EQ(widths_after(shapes, {"select=44,40", "kerf-parts=0.4"}), (Widths{40, 8.4}));
    EXPECT_EQ(widths_after(shapes, {"kerf=0.4"}), (Widths{40.4, 7.6}));
  }
}

TEST_F(Kerf, AsksAboutSeveralFramesToo) {
  const std::string sheet = frame + plate + hole;
  const std::string two = sheet + "<g transform='translate(0 100)'>" + sheet + "</g>";
  EXPECT_THAT(running(two, {"kerf=0.4"}), refuses("kerf-holes=0.4"));
  EXPECT_EQ(widths_after(two, {"kerf-holes=0.4"}), (Widths{199.6, 40.4, 7.6, 199.6, 40.4, 7.6}));
}

TEST_F(Kerf, AsksAboutWhatLiesInsideAnOutlineThatDoesNotQuiteClose) {
  EXPECT_THAT(running("<path d='M20 20H60V60H20V20.05'/>" + hole, {"select=44,40", "kerf=0.4"}),
              refuses("open", "kerf-holes=0.4"));
}

TEST_F(Kerf, LeavesAloneAFrameThatIsNotSentToTheMachine) {
  EXPECT_EQ(
      widths_after(svg_layer("% sheet", frame) + svg_layer("Cut", plate + hole), {"kerf=0.4"}),
      (Widths{200, 40.4, 7.6}));
}

TEST_F(Kerf, TakesTheTinyLoopsInABoxGeneratorsInnerCorners) {
  EXPECT_EQ(widths_after("<path d='M0 0H60V20H29.9C29.8 20 30 19.8 30 19.9V40H0Z'/>", {"kerf=0.4"}),
            Widths{60.4});
}

TEST_F(Kerf, RefusesPartsThatAreCloserThanTheCutIsWide) {
  for (const char* x : {"60", "60.3"}) {
    EXPECT_THAT(running(plate + fmt::format("<rect x='{}' y='20' width='9' height='40'/>", x),
                        {"kerf=0.4"}),
                refuses("bite into the other part", "at 60"));
  }
  EXPECT_EQ(widths_after(plate + "<rect x='60.5' y='20' width='9' height='40'/>", {"kerf=0.4"}),
            (Widths{40.4, 9.4}));
}

TEST_F(Kerf, TakesAnOutlineThatIsSpreadOverNamelessGroups) {
  const std::string groups =
      "<g><path d='M20 20H60V60'/></g><g><path d='M60 60H20V20'/></g><g>" + hole + "</g>";
  EXPECT_THAT(widths_after(groups, {"fix", "select-all", "kerf=0.4"}),
              testing::UnorderedElementsAre(40.4, 7.6));
}

using KerfInTheWindow = EditorFixture;

TEST_F(KerfInTheWindow, AsksAndThenDoesAsItIsTold) {
  open(curved("<rect width='40' height='40'/><circle cx='20' cy='20' r='10' stroke='red'/>"));
  workspace.camera.zoom = 8;
  click({30, 20});
  choose("kerf");
  editor.dialogs.arguments->texts.front() = "1";
  submit_form(editor);
  EXPECT_FALSE(can_undo());
  ASSERT_EQ(editor.dialogs.question.value().answers.at(1).label, "Holes");
  editor.dialogs.answer(1);
  let_the_checker_finish();
  EXPECT_EQ(arc_in(drawing(), 4).radii().x, 9.5);
}

}  // namespace
}  // namespace linepick::test
