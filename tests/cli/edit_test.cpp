// Tests `linepick edit`, by running the program on small files and on the corpus.
#include <fmt/core.h>

#include <linepick/io/io.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/pick.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "support/curves.hpp"
#include "support/dxf_text.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

class Editing : public testing::Test {
 protected:
  Editing() {
    write_file(folder / "plot.svg",
               drawing_of({{{100, 80}, {140, 80}}, {{0, 0}, {10, 0}}}, {.unit = Unit::mm}));
  }

  Outcome edit(const std::string& arguments) const {
    return shell(folder, "unset DISPLAY WAYLAND_DISPLAY; linepick edit " + arguments);
  }

  Scratch folder;
};

TEST_F(Editing, ChangesOneLineWithNoDisplayAndSaysNothing) {
  const Outcome outcome = edit("plot.svg out.svg select=120,80 move=5,0 thickness=0.8mm");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out + outcome.errors, "");
  EXPECT_TRUE(same_drawing(
      read_file(folder / "out.svg").drawing,
      drawing_of({{{105, 80}, {145, 80}, {0.8}}, {{0, 0}, {10, 0}}}, {.unit = Unit::mm})));
}

TEST_F(Editing, WithNoStepsWritesWhatConvertDoes) {
  for (const char* format : {"svg", "dxf", "csv"}) {
    const Outcome outcome = edit(fmt::format(
        "plot.svg a.{0} && linepick convert plot.svg b.{0} && cmp a.{0} b.{0}", format));
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  }
}

TEST_F(Editing, AStepThatFailsIsNamedAndNothingIsWritten) {
  const std::string before = read_bytes(folder / "plot.svg");
  for (const std::string step : {"wobble", "check", "move=1", "move=a,b", "select=500,500"}) {
    for (const char* out : {"out.svg", "plot.svg"}) {
      const Outcome outcome = edit(fmt::format("plot.svg {} thicker {} thinner", out, step));
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.errors, HasSubstr("step 2 (" + step + ")"));
    }
  }
  EXPECT_FALSE(fs::exists(folder / "out.svg"));
  EXPECT_EQ(read_bytes(folder / "plot.svg"), before);
}

TEST_F(Editing, TakesItsOptionsAnywhere) {
  EXPECT_EQ(edit("plot.svg out.svg select=120,85.5").status, 0);
  EXPECT_EQ(edit("plot.svg out.svg select=120,85.6").status, 2);
  EXPECT_EQ(edit("--tolerance 1cm plot.svg out.svg select=120,90").status, 0);
  EXPECT_EQ(edit("plot.svg out.svg select=120,81 --tolerance 0.4 delete").status, 2);
  EXPECT_THAT(edit("plot.svg out.svg --tolerance=-1").errors, HasSubstr("--tolerance"));

  folder.write("bare.csv", "0,0,1,0\n");
  EXPECT_EQ(edit("bare.csv out.svg move=-1in,0 --unit cm").status, 0);
  EXPECT_THAT(read_file(folder / "out.svg").drawing[0].a, is_at(-2.54, 0));
}

TEST_F(Editing, SaysIfItHasPutLinesOffThePage) {
  EXPECT_EQ(edit("plot.svg paged.svg fit-page").errors, "");
  EXPECT_THAT(edit("paged.svg out.svg move=500,0").errors, HasSubstr("off the page"));
}

TEST_F(Editing, SavesItsInputInPlaceAndNeverOverwritesItWithLess) {
  EXPECT_EQ(edit("plot.svg plot.svg thickness=3").status, 0);
  EXPECT_EQ(read_file(folder / "plot.svg").drawing[1].style.width, 3);
  const std::string titled = R"(<svg><text>A</text><line x2="5" stroke="red"/></svg>)";
  folder.write("titled.svg", titled);
  EXPECT_EQ(edit("titled.svg titled.svg thickness=3 --lines-only").status, 2);
  folder.write("odd.svg", R"(<svg><foreignObject/><line x2="5" stroke="red"/></svg>)");
  EXPECT_EQ(edit("odd.svg odd.svg thickness=3 --flatten 1").status, 2);
  EXPECT_EQ(read_bytes(folder / "titled.svg"), titled);

  const Outcome outcome = edit("titled.svg titled.svg thickness=3");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "") << "no text is left out";
  EXPECT_EQ(read_bytes(folder / "titled.svg"),
            R"(<svg><text>A</text><line x2="5" stroke="red" stroke-width="3"/></svg>)");
}

TEST_F(Editing, WritesACorrectedSizeIntoTheFile) {
  folder.write("old.svg",
               R"(<svg width="720" height="72"><text>A</text><line x2="720" stroke="red"/></svg>)");
  for (const auto& [option, inches] : {std::pair{"--dpi 72", 10.0}, {"--unit mm", 720 / 25.4}}) {
    ASSERT_EQ(edit(fmt::format("old.svg out.svg {}", option)).status, 0);
    const Drawing back = read_file(folder / "out.svg").drawing;
    EXPECT_NEAR(convert(length(back[0]), back.properties().unit, Unit::in), inches, 1e-9);
    EXPECT_THAT(read_bytes(folder / "out.svg"),
                HasSubstr(R"(><text>A</text><line x2="720" stroke="red"/>)"));
  }
}

TEST_F(Editing, LaysOutTextOnlyIfTheOutputWillHaveIt) {
  folder.write("a.svg", R"(<svg><text y="400">A</text><path d="M0 0H90V50" stroke="red"/></svg>)");
  EXPECT_THAT(edit("a.svg out.gcode layout=a4,15").errors, HasSubstr("measure 180 x 100 mm"));
  for (const char* rest : {"out.svg layout=a4,15", "out.gcode layout=a4,15 text-to-strokes"})
    EXPECT_THAT(edit(fmt::format("a.svg {}", rest)).errors, HasSubstr("x 267 mm")) << rest;
}

TEST_F(Editing, WritesNothingIfTheChangesCannotBeMadeButFixStillGivesItsLines) {
  folder.write("odd.svg", svg_with_an_entity);
  const Outcome outcome = edit("odd.svg out.svg move=1,0");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("XML entity"), HasSubstr("--lines-only")));
  EXPECT_FALSE(fs::exists(folder / "out.svg"));

  EXPECT_EQ(shell(folder, "linepick check odd.svg --fix odd.svg").status, 2);
  EXPECT_EQ(read_bytes(folder / "odd.svg"), svg_with_an_entity);
  EXPECT_THAT(shell(folder, "linepick check odd.svg --fix out.svg").errors,
              HasSubstr("gets a fresh file"));
  EXPECT_TRUE(read_file(folder / "out.svg").drawing[0].joined_b);
}

TEST_F(Editing, ListsItsStepsButNoneThatNeedsAWindow) {
  EXPECT_THAT(edit("--help").out,
              testing::AllOf(HasSubstr("select-layer=NAME"), HasSubstr("move=DX,DY"),
                             testing::Not(HasSubstr("zoom-in"))));
}

// The point is beside the line, so that the result depends on the tolerance and the pick rule.
TEST_F(Editing, ChangesJustTheLineThatPickNamesInEachRealFile) {
  const auto files = corpus("svg", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  std::size_t tried = 0;
  for (const fs::path& file : files) {
    SCOPED_TRACE(file);
    const Drawing before = read_file(file).drawing;
    const std::vector<SegmentId> visible = before.visible_ids();
    if (visible.empty()) continue;
    const Point at = before[visible[visible.size() / 3]].a + Point{0.7, 1.1};
    const Line hit =
        extract_line(before, pick_line(Document(before), at, {.tolerance = 5}).value().id);

    const Outcome outcome =
        edit(fmt::format("'{}' out.svg select={},{} move=5,0 thickness=0.8mm --lines-only",
                         file.string(), at.x, at.y));
    if (before.properties().unit == Unit::none) {
      EXPECT_THAT(outcome.errors, HasSubstr("has none"));
      continue;
    }
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const Chain old = lines_of(before);
    const Chain now = lines_of(read_file(folder / "out.svg").drawing);
    ASSERT_EQ(now.size(), old.size());
    for (std::size_t place = 0; place < now.size(); ++place) {
      const auto segments = segments_of_line(before, old[place].id);
      Segment expected = old[place].segment;
      for (const End end : {End::a, End::b}) {
        const SegmentId next =
            neighbour(before, end == End::a ? segments.front() : segments.back(), end);
        if (old[place].id == hit.id ||
            (next != no_segment && first_segment_of_line(before, next) == hit.id))
          expected.at(end).x += 5;
        ASSERT_EQ(now[place].segment.at(end), expected.at(end));
      }
      if (old[place].id == hit.id) {
        expected.style.width = convert(0.8, Unit::mm, before.properties().unit);
        ASSERT_THAT(now[place].at(0.4), is_near(hit.at(0.4) + Point{5, 0}, 1e-9));
      } else if (expected == old[place].segment) {
        ASSERT_EQ(now[place].at(0.4), old[place].at(0.4));
      }
      ASSERT_EQ(now[place].segment.style, expected.style);
    }
    ++tried;
  }
  EXPECT_GT(tried, 10);
}

}  // namespace
}  // namespace linepick::test
