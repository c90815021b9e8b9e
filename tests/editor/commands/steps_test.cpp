// Tests the parsing and running of steps, which are the commands that `linepick edit` takes.
#include <linepick/editor/commands/steps.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/svg.hpp>

#include "support/editor_fixture.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Steps : public EditorFixture {
 protected:
  // An L on "Cut", a line on "Pen, 2" and one on "Locked".
  static Drawing plot() {
    DrawingBuilder pen;
    pen.properties = {.unit = Unit::mm, .token = Token{{50, 20}, 3}};
    pen.add_layer({"Cut"});
    pen.polyline({{0, 0}, {100, 0}, {100, 40}});
    pen.add_layer({"Pen, 2"});
    pen.polyline({{50, -20}, {50, 100}});
    pen.add_layer({"Locked", true, true});
    pen.polyline({{0, 200}, {100, 200}});
    return std::move(pen).finish();
  }

  Drawing after(const std::vector<std::string>& steps, const Drawing& before = plot()) {
    return run_steps(before, parse_steps(steps), {5},
                     [this](const std::string& message) { told.push_back(message); });
  }

  auto running(const std::vector<std::string>& steps, const Drawing& before = plot()) {
    return [=, this] { after(steps, before); };
  }

  std::vector<std::string> told;
};

TEST_F(Steps, DoWhatAClickADragAndTheThicknessFieldDo) {
  open(plot());
  workspace.settings.snap = false;
  drag({20, 3}, {25, 3});
  answer("thickness", "0.8mm");
  const Drawing edited = after({"select=20,3", "move=5,0", "thickness=0.8mm"});
  EXPECT_TRUE(same_drawing(edited, drawing()));
  EXPECT_THAT(outlines_of(edited)[0], ElementsAre(Point{5, 0}, Point{105, 0}, Point{100, 40}));
  EXPECT_EQ(edited[0].style.width, 0.8);
}

TEST_F(Steps, StartOnEverythingThatCanBeEdited) {
  EXPECT_EQ(outlines_of(after({"delete"})), (Outlines{{{0, 200}, {100, 200}}}));
  EXPECT_TRUE(same_drawing(after({}), plot()));
}

TEST_F(Steps, SelectByPointPathAreaAndLayer) {
  const auto deleted_after = [&](std::vector<std::string> steps) {
    steps.emplace_back("delete");
    const Drawing left = after(steps);
    std::vector<SegmentId> gone{0, 1, 2, 3};
    std::erase_if(gone, [&](SegmentId id) { return left.contains(id); });
    return gone;
  };
  EXPECT_THAT(deleted_after({"select=2cm,0"}), ElementsAre(0));
  EXPECT_THAT(deleted_after({"select-path=20,0"}), ElementsAre(0, 1));
  EXPECT_THAT(deleted_after({"select=20,0", "select-also=50,90"}), ElementsAre(0, 2));
  EXPECT_THAT(deleted_after({"select-area=-1,-1,300,300"}), ElementsAre(0, 1));
  EXPECT_THAT(deleted_after({"select-layer=Pen, 2"}), ElementsAre(2));
  EXPECT_THAT(deleted_after({"Select-Layer=cut", "select-inverse"}), ElementsAre(2));
  EXPECT_THAT(deleted_after({"select=20,0", "select-all"}), ElementsAre(0, 1, 2));
}

TEST_F(Steps, TakeALayerWithItsSublayersAndTellSublayersApartByTheirParents) {
  const std::string stroke = "<line x2='9'/>";
  const Drawing nested = read_svg(svg_file(svg_layer("a", stroke + svg_layer("in", stroke)) +
                                           svg_layer("b", svg_layer("in", stroke))))
                             .drawing;
  EXPECT_THAT(after({"select-layer=a", "delete"}, nested).paint_order(), ElementsAre(2));
  EXPECT_THAT(after({"select-layer=in", "delete"}, nested).paint_order(), ElementsAre(0));
  EXPECT_THAT(after({"select-layer=a / in", "delete"}, nested).paint_order(), ElementsAre(0, 2));
  after({"current-layer=in"}, nested);
  EXPECT_THAT(told, ElementsAre(HasSubstr("top one of 2")));
}

TEST_F(Steps, TurnAndScaleAboutTheMiddleOfTheCentreLines) {
  EXPECT_EQ(outlines_of(after({"select-path=20,0", "thickness=30", "rotate=90deg"}))[0],
            (Points{{30, 70}, {30, -30}, {70, -30}}));
  EXPECT_EQ(outlines_of(after({"select-path=20,0", "scale=50%"}))[0],
            (Points{{25, 10}, {75, 10}, {75, 30}}));
  EXPECT_EQ(outlines_of(after({"select-path=20,0", "resize=0,20", "move-to=1,2"}))[0],
            (Points{{1, 2}, {51, 2}, {51, 22}}));
  EXPECT_EQ(outlines_of(after({"select-path=20,0", "resize=100,10"}))[0].back(), (Point{100, 10}));
}

TEST_F(Steps, DrawOnTheCurrentLayerAndStyleWhatTheyDrew) {
  const Drawing drawn = after({"add-layer", "rename-layer=a=b, c", "line=1,2,3,1in",
                               "color=rgb(1,2,3)", "cap=Square", "thickness=hairline"});
  EXPECT_EQ(drawn.layer_of(4).name, "a=b, c");
  EXPECT_EQ(drawn[4].b, (Point{3, 25.4}));
  EXPECT_EQ(drawn[4].style, (Style{0, Cap::square, {1, 2, 3}}));
  EXPECT_EQ(drawn[0].style, plot()[0].style);
  EXPECT_EQ(after({"thickness=0", "thicker"})[0].style.width, 0.25);
  for (const char* step : {"color=#FF8000", "color=ff8000"})
    EXPECT_EQ(after({step})[0].style.color, (Color{255, 128, 0}));
}

TEST_F(Steps, MakeCopiesInPlaceHavingNoViewToGoBy) {
  EXPECT_EQ(after({"select=50,90", "duplicate"})[4].a, (Point{50, -20}));
  EXPECT_EQ(after({"select=50,90", "move=1e6,0", "cut", "paste"})[4].a, (Point{1e6 + 50, -20}));
}

TEST_F(Steps, SetTheUnitAndThePage) {
  const Drawing set_up = after({"page=0,0,210,297", "convert-unit=cm"});
  EXPECT_THAT(set_up[0].b, is_at(10, 0));
  EXPECT_THAT(set_up.properties().page->size, is_at(21, 29.7));
  EXPECT_EQ(after({"fit-page"}).properties().page->box(), visible_bounds(plot()));
  EXPECT_FALSE(after({"fit-page", "remove-page"}).properties().page);
}

TEST_F(Steps, HideLockAndFillLayersByName) {
  const Drawing sorted =
      after({"current-layer=Locked", "unlock-layer", "unlock-layer", "select=50,90",
             "move-to-layer=Locked", "current-layer=Cut", "hide-layer", "hide-layer"});
  EXPECT_EQ(sorted.properties().layers,
            (std::vector<Layer>{{"Cut", false}, {"Pen, 2"}, {"Locked"}}));
  EXPECT_EQ(sorted[2].layer, 2);
}

TEST_F(Steps, WaitForFix) {
  const Drawing apart = drawing_of({{{0, 0}, {100, 0}}, {{100.5, 0}, {100.5, 50}}});
  EXPECT_EQ(outlines_of(after({"fix"}, apart)).size(), 2);
  EXPECT_EQ(outlines_of(after({"gap=1", "fix", "reverse"}, apart)).size(), 1);
}

TEST_F(Steps, FixNearMissesOnlyWhenToldTo) {
  const Drawing tee = drawing_of({{{0, 0}, {100, 0}}, {{50, 0.5}, {50, 50}}});
  EXPECT_TRUE(same_drawing(after({"gap=1", "fix"}, tee), tee));
  EXPECT_THAT(told, ElementsAre(HasSubstr("near misses")));
  EXPECT_EQ(after({"gap=1", "fix-near-misses", "fix"}, tee)[1].a, (Point{50, 0}));
}

TEST_F(Steps, KeepTheToleranceAtItsTrueSizeWhenTheUnitChanges) {
  EXPECT_NO_THROW(after({"convert-unit=m", "select=20mm,5mm"}));
  EXPECT_THAT(running({"convert-unit=m", "select=20mm,6mm"}), refuses("within 0.005 m"));
}

TEST_F(Steps, ThatAreUnknownOrMalformedAreNamedWithTheCause) {
  for (const auto& [step, cause] : {std::pair{"wobble", "no such step"},
                                    {"colour=red", "there is color=#RRGGBB"},
                                    {"", "no such step"},
                                    {"zoom-in", "only for the window"},
                                    {"width=2", "thickness=W"},
                                    {"layer=Cut", "select-layer=NAME"},
                                    {"resize=0,0", "both be 0"},
                                    {"move", "must be written move=DX,DY"},
                                    {"move=1", "must be written move=DX,DY"},
                                    {"thickness=0,8", "a point as the decimal mark"},
                                    {"delete=all", "takes no arguments"},
                                    {"move=1,", "\"\" is not a length"},
                                    {"move=1,nan", "is not a length"},
                                    {"move=1e300,0", "is not a length"},
                                    {"thickness=-1", "negative"},
                                    {"scale=0", "above 0"},
                                    {"rotate=3mm", "degrees"},
                                    {"color=#12", "not a colour"},
                                    {"rename-layer=", "empty"},
                                    {"rename-layer=\xff", "UTF-8"},
                                    {"select-layer=Pen", "only \"Cut\", \"Pen, 2\", \"Locked\""}})
    EXPECT_THAT(running({"thicker", step}), refuses(fmt::format("step 2 ({})", step), cause));
  EXPECT_THAT(running({"move=1mm,0"}, drawing_of({{{0, 0}, {1, 1}}})), refuses("has none"));
}

TEST_F(Steps, ThatSelectNothingOrCannotBeDoneAreRefused) {
  EXPECT_THAT(running({"select=20,5.6"}), refuses("selects nothing", "within 5 mm"));
  EXPECT_THAT(running({"select-also=20,200"}), refuses("only locked lines"));
  EXPECT_THAT(running({"select-layer=Locked"}), refuses("selects nothing", "locked"));
  EXPECT_THAT(running({"select-area=1,1,2,2"}), refuses("selects nothing"));
  EXPECT_THAT(running({"delete", "select-all"}), refuses("step 2", "selects nothing"));
  for (const char* step : {"move=1,1", "thickness=1"})
    EXPECT_THAT(running({"delete", step}), refuses("step 2", "nothing is selected"));
  EXPECT_THAT(running({"scale=1e15"}), refuses("step 1", "1e15"));
  EXPECT_THAT(running({"current-layer=Locked", "line=0,0,1,1"}), refuses("hidden or locked"));
  EXPECT_THAT(running({"move-to-layer=Locked"}), refuses("locked"));
  EXPECT_THAT(running({"select=50,90", "resize=40,0"}), refuses("no width"));
  EXPECT_THAT(running({"undo"}), refuses("nothing to undo"));
  EXPECT_THAT(running({"paste"}), refuses("clipboard"));
}

// The steps come from the table of commands, so a new one is tested without being listed here.
TEST_F(Steps, AreEachAtMostOneUndoStepAndLeaveTheDrawingWellFormed) {
  std::size_t edits = 0;
  for (const auto& [menu, command] : all_commands()) {
    if (!command.traits.is_step || command.needs == Needs::undo || command.needs == Needs::redo)
      continue;
    SCOPED_TRACE(command.id);
    open(plot());
    choose("select-all");
    choose("copy");
    choose(command.id);
    if (editor.dialogs.arguments && !enter("7") &&
        !enter(std::string(command.parameters()[0].example)))
      editor.dialogs = {};
    editor.background_edit.finish();
    EXPECT_FALSE(editor.dialogs.any()) << "a step cannot ask";
    EXPECT_TRUE(well_formed(drawing()));
    edits += can_undo() ? 1 : 0;
    choose("undo");
    EXPECT_TRUE(same_drawing(drawing(), plot()));
  }
  EXPECT_GT(edits, 30);
}

}  // namespace
}  // namespace linepick::test
