// Tests that curves survive round trips through SVG and DXF, and that any approximation is
// reported.
#include "support/curves.hpp"

#include <linepick/io/io.hpp>

#include "support/dxf_text.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string text_of(const Drawing& drawing, std::string_view format) {
  return write_memory(drawing, format).bytes;
}

ReadResult entities_in_mm(const std::string& entities) {
  return read_memory(dxf_file(entities, "", "", "9 $INSUNITS 70 4"), "dxf");
}

// On one line, as `dxf_file` takes it.
std::string groups_of(const Drawing& drawing) {
  std::string text = text_of(drawing, "dxf");
  std::ranges::replace(text, '\n', ' ');
  return text.substr(text.find("ENTITIES"));
}

// As a program that knows nothing of linepick sees it.
Drawing without_our_attribute(std::string svg) {
  for (std::size_t at = 0; (at = svg.find("linepick:exact", at)) != std::string::npos;)
    svg[at] = 'x';
  return read_memory(svg.insert(svg.find("xmlns:"), "xmlns:xinepick='x' "), "svg").drawing;
}

TEST(CurvesInSvg, ComeBackToTheBit) {
  Dice dice(1);
  for (const bool y_up : {false, true}) {
    const Drawing drawing = random_curves(dice, 150, 100, {.unit = Unit::mm, .y_up = y_up});
    const WriteResult written = write_memory(drawing, "svg");
    const ReadResult back = read_memory(written.bytes, "svg");
    EXPECT_TRUE(same_drawing(back.drawing, drawing));
    EXPECT_TRUE(written.losses.empty());
    EXPECT_TRUE(back.losses.empty());
    EXPECT_LT(distance_between(without_our_attribute(written.bytes), drawing, 1e-4), 0.01);
  }
}

TEST(CurvesInSvg, AreWrittenAsTheyWereRead) {
  for (const std::string shape :
       {R"(<circle cx="1.1" cy="2.2" r="3.3")", R"(<ellipse cx="1" cy="2" rx="3" ry="7")",
        R"(<path d="M0,0C1,9 8,7 10,0Q15,-5 20,0A7,7 0 1 0 25,3L30,3Z")"}) {
    const std::string saved = text_of(curved(shape + "/>"), "svg");
    EXPECT_THAT(saved, HasSubstr(shape + "/>"));
  }
}

TEST(CurvesInSvg, ThatAnotherProgramHasChangedAreReadAsItLeftThem) {
  std::string svg = text_of(entities_in_mm("0 CIRCLE 10 1 20 2 40 3").drawing, "svg");
  ASSERT_THAT(svg, HasSubstr(R"(<circle cx="1" cy="-2" r="3" linepick:exact)"));
  svg.replace(svg.find(R"(r="3")"), 5,
              R"(r="4" transform="translate)"
              "(1)\"");
  const Arc circle = arc_in(read_memory(svg, "svg").drawing);
  EXPECT_EQ(circle.centre(), (Point{2, 2}));
  EXPECT_EQ(circle.radii().x, 4);
}

TEST(CurvesInSvg, ARationalSplineIsFittedForOtherProgramsWhichIsSaid) {
  const std::string controls = "0 SPLINE 71 2 10 30 20 0 10 30 20 30 10 0 20 30 ";
  const WriteResult plain = write_memory(entities_in_mm(controls).drawing, "svg");
  EXPECT_THAT(plain.bytes, HasSubstr(R"(d="M30,0Q30,-30 0,-30")"));
  EXPECT_THAT(plain.losses.notices(), IsEmpty());
  const WriteResult fitted =
      write_memory(entities_in_mm(controls + "41 1 41 0.7071 41 1").drawing, "svg");
  EXPECT_THAT(fitted.losses.notices(), ElementsAre(HasSubstr("fitted")));
  EXPECT_EQ(lines_of(without_our_attribute(fitted.bytes)).size(), 1);
}

TEST(CurvesInDxf, KeepTheirNumbersAlsoThroughSvg) {
  for (const std::string groups :
       {"CIRCLE|10 -137.2785843652865 20 38.5 30 0 40 3.3249999999999957",
        "ARC|10 1 20 2 30 0 40 20.000000000000018 100 AcDbArc 50 -29.975121004376177 51 "
        "30.33355681764773",
        "ARC|10 1 20 2 30 0 40 3 100 AcDbArc 50 300.1 51 0.7",
        "ELLIPSE|10 1 20 2 30 0 11 3 21 -4 31 0 210 0 220 0 230 1 40 0.3 41 5 42 2",
        "LWPOLYLINE|90 3 70 1 10 0 20 0 42 1 10 5 20 0 42 -0.25 10 5 20 5 42 0.4",
        "SPLINE|70 14 71 2 72 6 73 3 74 0 40 2 40 2 40 2 40 7 40 7 40 7 10 0 20 0 30 0 41 1 10 9 "
        "20 1 30 0 41 3 10 0 20 0 30 0 41 1",
        "SPLINE|70 8 71 2 72 7 73 4 74 2 12 1 22 0 32 0 40 0 40 1 40 2 40 3 40 4 40 5 40 6 10 0 20 "
        "0 30 0 10 9 20 1 30 0 "
        "10 9 20 9 30 0 10 0 20 7 30 0 11 4.5 21 0.5 31 0 11 4.5 21 8 31 0"}) {
    const std::string type = groups.substr(0, groups.find('|'));
    const std::string numbers = groups.substr(type.size() + 1);
    const ReadResult read = entities_in_mm(fmt::format("0 {} {}", type, numbers));
    EXPECT_THAT(read.losses.counts(), IsEmpty()) << groups;
    for (const Drawing& drawing :
         {read.drawing, read_memory(text_of(read.drawing, "svg"), "svg").drawing})
      EXPECT_THAT(groups_of(drawing),
                  testing::AllOf(HasSubstr(" 0 " + type + ' '), HasSubstr(numbers + " 0 ENDSEC")));
  }
}

TEST(CurvesInDxf, ComeBackAsTheSameLinesInTheSamePathsAndDirections) {
  Dice dice(2);
  for (const bool y_up : {true, false}) {
    const Drawing drawing = random_curves(dice, 150, 100, {.unit = Unit::mm, .y_up = y_up});
    const ReadResult back = read_memory(text_of(drawing, "dxf"), "dxf");
    EXPECT_THAT(back.losses.counts(), IsEmpty());
    ASSERT_TRUE(well_formed(back.drawing));
    const Chain before = lines_of(drawing);
    const Chain after = lines_of(back.drawing);
    const Transform flip = Transform::scaling(1, y_up ? 1 : -1);
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
      for (const double t : {0.0, 0.3, 1.0})
        ASSERT_THAT(after[i].at(t), is_near(flip(before[i].at(t)), 1e-8)) << i;
      ASSERT_EQ(after[i].segment.joined_a, before[i].segment.joined_a) << i;
      ASSERT_EQ(after[i].segment.joined_b, before[i].segment.joined_b) << i;
      ASSERT_EQ(after[i].segment.style.width, before[i].segment.style.width) << i;
    }
  }
}

TEST(CurvesInDxf, ASplineByFitPointsPassesThroughThemAndKeepsThem) {
  const std::string points = "11 0 21 0 31 0 11 3 21 9 31 0 11 20 21 4 31 0 11 21 21 5 31 0";
  const Drawing drawing = entities_in_mm("0 SPLINE " + points).drawing;
  for (const Point point : {Point{3, 9}, {20, 4}})
    EXPECT_LT(distance_to_line(drawing, 0, point), 1e-9);
  EXPECT_THAT(groups_of(drawing), HasSubstr(points));
}

TEST(CurvesInDxf, ThatAreBroaderThanALineweightAreBulgesOrAreReported) {
  const WriteResult arc =
      write_memory(curved("<path d='M0 0A5 5 0 0 0 10 0' stroke-width='4'/>"), "dxf");
  EXPECT_THAT(arc.bytes, HasSubstr("43\n4\n10\n0\n20\n0\n42\n1\n"));
  EXPECT_EQ(arc.losses.count(Loss::broad_curves), 0);
  const WriteResult circle = write_memory(curved("<circle r='9' stroke-width='4'/>"), "dxf");
  EXPECT_THAT(circle.bytes, HasSubstr("CIRCLE"));
  EXPECT_EQ(circle.losses.count(Loss::broad_curves), 1);
  EXPECT_EQ(read_memory(circle.bytes, "dxf").drawing[0].style.width, 4);
}

TEST(Curves, AreALossOnlyWhenFlattenedOrWrittenAsCsv) {
  const std::string ring = svg_file("<circle r='10'/>");
  EXPECT_TRUE(read_memory(ring, "svg").losses.empty());
  const ReadResult flattened = read_memory(ring, "svg", {.flatten = 0.5});
  EXPECT_THAT(flattened.losses.sentences(Unit::px), ElementsAre(HasSubstr("0.5 px")));
  EXPECT_THAT(text_of(flattened.drawing, "svg"), Not(HasSubstr("circle")));
  EXPECT_EQ(write_memory(curved("<circle r='10'/>"), "csv").losses.count(Loss::curves), 1);
}

TEST(Curves, ThatAreStraightAreOneLine) {
  for (const char* data : {"M10 10C20 10 30 10 90 10", "M0 0Q1 2 5 10", "M0 0C9 9 1 1 10 10",
                           "M0 0A1e12 1e12 0 0 0 9 0"}) {
    const Drawing drawing = curved(fmt::format("<path d='{}'/>", data));
    EXPECT_EQ(drawing.size(), 1) << data;
    EXPECT_EQ(drawing.curves(), nullptr) << data;
  }
  EXPECT_EQ(curved("<path d='M0 0C3.333 1.111 6.667 2.222 10 3.333'/>").size(), 1);
  EXPECT_NEAR(true_length(curved("<path d='M0 0Q20 0 10 0'/>")), 50.0 / 3, 0.01);
}

TEST(Curves, ThatAreDegenerateGiveALineADotOrALoss) {
  const std::string square = "10 0 20 0 10 9 20 0 10 9 20 9 10 0 20 9 ";
  for (const auto& [entity, length, malformed] : std::vector<std::tuple<std::string, double, int>>{
           {"0 CIRCLE 10 1 20 1 40 0", 0, 0},
           {"0 ARC 10 1e9 20 1 40 1e-30 50 0 51 90", 0, 0},
           {"0 ELLIPSE 11 5 40 0", 20, 0},
           {"0 ELLIPSE 11 0 40 0.5", 0, 0},
           {"0 CIRCLE 40 5 210 1 220 0 230 0", 20, 0},
           {"0 LWPOLYLINE 10 0 20 0 42 1 10 0 20 0", 0, 0},
           {"0 SPLINE 10 1 20 1 10 1 20 1 10 1 20 1 10 1 20 1", 0, 0},
           {"0 SPLINE 71 1 " + square, 27, 0},
           {"0 SPLINE 71 1 40 0 40 0 40 1 40 1 40 2 40 2 " + square, 27, 1},
           {"0 SPLINE 40 1 40 1 40 1 40 1 40 1 40 1 40 1 40 1 " + square, 0, 1},
           {"0 SPLINE 41 1 41 0 41 -1 41 1 " + square, 0, 1},
           {"0 SPLINE 11 1 21 1 11 1 21 1", 0, 1},
           {"0 SPLINE 10 0 20 0 10 9 20 9 10 0 20 9 10 9 20 0", 9 * (2 * std::numbers::sqrt2 - 1),
            0}}) {
    const ReadResult read = entities_in_mm(entity);
    EXPECT_NEAR(true_length(read.drawing), length, 1e-3) << entity;
    EXPECT_EQ(read.losses.count(Loss::malformed), malformed) << entity;
    EXPECT_TRUE(well_formed(read.drawing)) << entity;
    for (const char* format : {"svg", "dxf"})
      EXPECT_NEAR(true_length(read_memory(text_of(read.drawing, format), format).drawing), length,
                  1e-3)
          << entity;
  }
}

TEST(Curves, ThatWouldPassTheLimitAreRefusedBeforeTheyAreDrawn) {
  std::string circles;
  for (int i = 0; i < 19'000; ++i) circles += "<circle r='1e6'/>";
  const Scratch folder;
  folder.write("rings.svg", svg_file(circles));
  folder.write("rings.dxf", dxf_file("0 INSERT 2 ring 70 200 71 100 44 1 45 1",
                                     "0 BLOCK 2 ring 0 CIRCLE 40 1e6 0 ENDBLK"));
  for (const std::string name : {"rings.svg", "rings.dxf"}) {
    const Outcome outcome = shell(
        folder,
        "/usr/bin/python3 -c \"import resource, subprocess; subprocess.run(['" LINEPICK_PROGRAM
        "', 'info', '" +
            name + "']); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)\"");
    EXPECT_THAT(outcome.errors, HasSubstr("20 million"));
    EXPECT_LT(std::stoi(outcome.out), 400'000) << "kB, where the chords would take 2 GB";
  }
}

TEST(Curves, ThatHadToBeCountedFirstAreAllThere) {
  std::string circles;
  for (int i = 0; i < 500; ++i) circles += fmt::format("<circle cx='{}' r='1e6'/>", i);
  const Drawing drawing = read_memory(svg_file(circles), "svg").drawing;
  EXPECT_GT(drawing.size(), 700'000);
  EXPECT_EQ(count_lines(drawing), 500);
  EXPECT_EQ(arc_in(drawing, 499).centre(), (Point{499, 0}));
}

TEST(Curves, InRealFilesAreNoLossAndComeBackFromSvgToTheBit) {
  if (corpus("dxf", ".dxf").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const auto& files : {corpus("dxf", ".dxf"), corpus("svg", ".svg")}) {
    for (const fs::path& file : files) {
      const auto [drawing, losses] = read_file(file);
      EXPECT_EQ(losses.count(Loss::curves), 0) << file;
      EXPECT_TRUE(well_formed(drawing)) << file;
      EXPECT_TRUE(same_drawing(read_memory(text_of(drawing, "svg"), "svg").drawing, drawing))
          << file;
    }
  }
}

}  // namespace
}  // namespace linepick::test
