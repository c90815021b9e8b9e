// Compares our reading and writing of DXF with that of ezdxf (ezdxf_peer.py), which shares no code
// with us.

#include <nlohmann/json.hpp>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/query/pick.hpp>

#include "support/curves.hpp"
#include "support/gcode.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using nlohmann::json;

class Ezdxf : public testing::Test {
 protected:
  // Debian's own Python is the one that has the package.
  std::string ask(const std::string& arguments) const {
    const Outcome outcome =
        shell(folder, "/usr/bin/python3 '" LINEPICK_TESTS "/io/ezdxf_peer.py' " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.errors;
    return outcome.out;
  }

  json audit(const Drawing& drawing) const {
    write_file(folder / "written.dxf", drawing);
    return json::parse(ask("audit written.dxf"));
  }

  // Returns the greatest distance from an end or midpoint of one drawing's lines to the other's.
  static double farthest(const Drawing& one, const Drawing& other) {
    std::vector<Segment> bare = segments_of(other);
    for (Segment& line : bare) line.style.width = 0;
    const SpatialIndex index(bare);
    double most = 0;
    for (const Segment& line : segments_of(one)) {
      for (const Point point : {line.a, midpoint(line.a, line.b), line.b}) {
        most = std::max(most, pick(index, point, {.tolerance = infinity})->distance);
      }
    }
    return most;
  }

  void expect_same_geometry(const fs::path& file) const {
    const Drawing theirs = read_csv(ask("lines '" + file.string() + "'")).drawing;
    const double fine = length(centre_line_bounds(theirs).size()) / 50'000;
    const Drawing ours = read_file(file, {Unit::none, fine}).drawing;
    EXPECT_LT(farthest(ours, theirs), 2 * fine) << file;
    EXPECT_LT(farthest(theirs, ours), 2 * fine) << file;
  }

  Scratch folder;
};

TEST_F(Ezdxf, FindsTheSameGeometryInEveryCorpusFile) {
  if (corpus("dxf", ".dxf").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : corpus("dxf", ".dxf")) expect_same_geometry(file);
}

TEST_F(Ezdxf, ShowsAndPlotsWhatTheGcodeOfEveryCorpusFileDraws) {
  if (corpus("dxf", ".dxf").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const char* place : {"dxf", "mixed"}) {
    for (const fs::path& file : corpus(place, ".dxf")) {
      SCOPED_TRACE(file);
      const Drawing drawing = read_file(file, {Unit::mm}).drawing;
      const Drawing plotted = as_plotted(drawing);
      // G-code is true to about a hundredth of a millimetre, and the judges' arcs are chords.
      const double allowed = 0.02 + length(centre_line_bounds(plotted).size()) / 10'000;
      const std::string asking = "plotted '" + file.string() + "'";
      EXPECT_LT(farthest(plotted, read_csv(ask(asking)).drawing), allowed);
      if (const std::string solid = ask(asking + " solid"); !solid.empty()) {
        EXPECT_LT(farthest(read_csv(solid).drawing, plotted), allowed);
      }
    }
  }
}

TEST_F(Ezdxf, FindsNoFaultInAnyCorpusFileThatWeHaveSaved) {
  if (corpus("dxf", ".dxf").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const auto& files : {corpus("dxf", ".dxf"), corpus("svg", ".svg")}) {
    for (const fs::path& file : files)
      EXPECT_FALSE(audit(read_file(file).drawing)["entities"].empty()) << file;
  }
}

TEST_F(Ezdxf, WritesEveryVersionAsTextAndBinaryAndWeReadItTheSame) {
  ask("samples");
  for (const std::string version : {"R12", "R2000", "R2004", "R2007", "R2010", "R2013", "R2018"}) {
    const fs::path text = folder / (version + "-asc.dxf");
    expect_same_geometry(text);
    EXPECT_TRUE(
        same_drawing(read_file(folder / (version + "-bin.dxf")).drawing, read_file(text).drawing))
        << version;
  }
}

TEST_F(Ezdxf, FindsNoFaultInARandomDrawing) {
  Dice dice(4);
  const Drawing drawing = random_drawing(dice, 200, 100, {.unit = Unit::pt});
  EXPECT_GE(audit(drawing)["entities"].size(), 200);
}

TEST_F(Ezdxf, FindsNoFaultInRandomCurvesAndSeesThemWhereWeDo) {
  Dice dice(5);
  EXPECT_GE(audit(random_curves(dice, 40, 100))["entities"].size(), 40);
  expect_same_geometry(folder / "written.dxf");
}

TEST_F(Ezdxf, FindsAHoleThatWasMovedAndResizedAndEveryOtherCurveAsItWas) {
  const auto files = corpus("dxf", ".dxf");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  const std::string plate =
      (files.front().parent_path() / "keebio_iris-PE-mid-tented.dxf").string();
  ASSERT_EQ(shell(folder, "linepick edit '" + plate +
                              "' out.dxf select=6.5,90.08 move=2,0 diameter=3.2 --tolerance 0.1")
                .status,
            0);

  json expected = json::parse(ask("curves '" + plate + "'"));
  const auto hole = std::ranges::find_if(
      expected, [](const json& one) { return one[0] == "CIRCLE" && one[1] > 0 && one[2] > 80; });
  *hole = {"CIRCLE", (*hole)[1].get<double>() + 2, (*hole)[2], 1.6};
  const json found = json::parse(ask("curves out.dxf"));
  ASSERT_EQ(found.size(), 54);
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (found[i][0] != "ELLIPSE") {
      EXPECT_EQ(found[i], expected[i]);
      continue;
    }
    // Their angles have been through degrees.
    for (std::size_t j = 1; j < expected[i].size(); ++j)
      EXPECT_DOUBLE_EQ(found[i][j], expected[i][j]);
  }
}

TEST_F(Ezdxf, SeesAClosedPathOfAHundredSegmentsAsOneAtItsTrueSize) {
  DrawingBuilder builder;
  builder.properties = {.unit = Unit::mm, .y_up = true};
  builder.add_layer({"2 Gravür"});
  builder.add_layer({"1 Cut"});
  builder.style.width = 0.5;
  json corners;
  for (int i = 0; i < 100; ++i) {
    const Point corner = direction_at(-3.6 * i) * 50;
    i == 0 ? builder.move_to(corner) : builder.line_to(corner);
    corners.push_back({corner.x, corner.y});
  }
  builder.close();

  const json seen = audit(std::move(builder).finish());
  EXPECT_EQ(seen["unit"], 4);
  EXPECT_EQ(seen["layers"][0], "2 Gravür");
  EXPECT_EQ(seen["entities"], json::array({{{"type", "LWPOLYLINE"},
                                            {"layer", "1 Cut"},
                                            {"lineweight", 50},
                                            {"closed", true},
                                            {"points", corners}}}));
}

}  // namespace
}  // namespace linepick::test
