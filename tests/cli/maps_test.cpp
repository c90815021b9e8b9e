// Tests the command line on tabletop maps and mazes, and its PNG output, by running the program.
#include "support/maps.hpp"

#include <nlohmann/json.hpp>

#include <linepick/io/io.hpp>
#include <linepick/model/setup/setup.hpp>

#include "support/drawings.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

class MapsByCommand : public testing::Test {
 protected:
  MapsByCommand() {
    folder.write("rooms.dd2vtt", two_rooms());
    folder.write("plan.svg",
                 svg_file("<path d='M10 10H90' stroke-width='4'/><circle cx='70' cy='30' r='9'/>",
                          "width='100mm' height='50mm' viewBox='0 0 100 50'"));
  }

  Outcome run(const std::string& arguments) const { return shell(folder, "linepick " + arguments); }
  Drawing read(const char* name) const { return read_file(folder / name).drawing; }

  Scratch folder;
};

TEST_F(MapsByCommand, RouteClearanceAndWalkAgreeAtAnExactFit) {
  const std::string ends = " rooms.dd2vtt --from 1,1.5 --to 7,1.5";
  EXPECT_THAT(run("clearance" + ends).out, HasSubstr("radius 0.5\n"));
  const auto found = nlohmann::json::parse(run("route" + ends + " --diameter 1 --json").out);
  std::string moves;
  for (std::size_t i = 1; i < found["points"].size(); ++i) {
    const auto by = [&](int axis) {
      return found["points"][i][axis].get<double>() - found["points"][i - 1][axis].get<double>();
    };
    moves += fmt::format(" --by={},{}", by(0), by(1));
  }
  const std::string walked = run("walk rooms.dd2vtt --from 1,1.5 --radius 0.5" + moves).out;
  EXPECT_THAT(walked, testing::Not(HasSubstr(",1\n")));
  EXPECT_NEAR(std::stod(walked.substr(walked.rfind('\n', walked.size() - 2))), 7, 1e-12);

  const Outcome none = run("route" + ends + " --radius 0.5000001");
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.out, "x,y\n");
  EXPECT_EQ(run("route" + ends + " --radius 0.6 --json").out,
            "{\"length\":null,\"points\":null}\n");
  EXPECT_THAT(run("route" + ends).errors, HasSubstr("--radius R is needed"));
}

TEST_F(MapsByCommand, AWindowAndTheMapsEdgeStopTheToken) {
  // The wall stops at the map's edges, and has two portals end to end.
  folder.write(
      "hall.uvtt",
      R"({"resolution": {"map_size": {"x": 8, "y": 4}}, "line_of_sight": [[{"x": 4, "y": 0}, {"x": 4, "y": 2}]],
      "portals": [{"bounds": [{"x": 4, "y": 2}, {"x": 4, "y": 3}], "closed": false}, {"bounds": [{"x": 4, "y": 3}, {"x": 4, "y": 4}], "closed": false}]})");
  const std::string ends = " --from 1,1 --to 7,1 --diameter 0.8";
  const Outcome none = run("route hall.uvtt" + ends);
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.errors, HasSubstr("windows, and stop the token: 2"));
  EXPECT_EQ(run("edit hall.uvtt shut.uvtt door=4,2.5 door=4,3.5 merge=0.01 simplify=0.05 fix "
                "split-by-color")
                .status,
            0);
  EXPECT_EQ(read("shut.uvtt").layer_of(2).name, "Doors");
  EXPECT_EQ(read("shut.uvtt").size(), 3);
  EXPECT_EQ(run("route shut.uvtt" + ends).status, 1);
  EXPECT_EQ(run("edit shut.uvtt open.uvtt door=4,2.5").status, 0);
  EXPECT_EQ(run("route open.uvtt" + ends).status, 0);
  // The edge is still there in an SVG of the map.
  EXPECT_EQ(run("convert shut.uvtt shut.svg").status, 0);
  EXPECT_EQ(run("route shut.svg" + ends).status, 1);
}

TEST_F(MapsByCommand, ARoundPillarIsAFewWallsAndASliverOfPageIsNoSquare) {
  folder.write("crypt.svg", svg_file("<circle cx='50' cy='50' r='5'/>",
                                     "width='200.16mm' height='100mm' viewBox='0 0 200.16 100'"));
  EXPECT_THAT(run("convert crypt.svg crypt.uvtt --square 1cm").errors,
              HasSubstr("20 x 10 squares"));
  EXPECT_NEAR(static_cast<double>(read("crypt.uvtt").size()), 16, 2);
}

TEST_F(MapsByCommand, AMazeHasItsOwnTokenAtAnyPitch) {
  folder.write("a.maze", "+---+---+\n| S   G |\n+---+---+\n");
  EXPECT_EQ(run("route a.maze").out, "x,y\n90,90\n270,90\n");
  EXPECT_EQ(run("route a.maze --pitch 9cm").out, "x,y\n45,45\n135,45\n");
  EXPECT_THAT(run("route a.maze --diameter 17cm").errors,
              HasSubstr("no room at the start for a token of radius 85"));
  EXPECT_EQ(run("edit a.maze a.maze maze-wall=180,90").status, 0);
  EXPECT_EQ(read_bytes(folder / "a.maze"), "+---+---+\n| S | G |\n+---+---+\n");
  EXPECT_EQ(run("route a.maze").status, 1);
}

TEST_F(MapsByCommand, AMapIsSavedInPlaceUnderAnyOfItsExtensionsAndNeverOverwrittenWithLess) {
  EXPECT_EQ(run("edit rooms.dd2vtt same.UVTT").errors, "");
  EXPECT_EQ(read_bytes(folder / "same.UVTT"), two_rooms());
  EXPECT_EQ(run("convert rooms.dd2vtt rooms.dd2vtt").status, 2);
  EXPECT_THAT(run("convert rooms.dd2vtt bare.uvtt").errors, HasSubstr("Lights left out: 1"));
  EXPECT_TRUE(
      read("bare.uvtt").setup().underlay->has_same_picture(*read("rooms.dd2vtt").setup().underlay));
}

TEST_F(MapsByCommand, AnyDrawingBecomesAMapWhoseWallsLieOnItsPicture) {
  ASSERT_EQ(run("convert plan.svg plan.dxf").status, 0);
  const Outcome done = run("convert plan.svg plan.uvtt --square 1cm --pixels-per-square 20");
  EXPECT_THAT(done.errors, HasSubstr("Curves turned into straight lines"));
  EXPECT_THAT(done.errors, HasSubstr("10 x 5 squares of 10 mm and 20 pixels: 200 x 100"));
  EXPECT_EQ(outlines_of(read("plan.uvtt")).front(), (Points{{1, 1}, {9, 1}}));

  ASSERT_EQ(run("convert plan.dxf flipped.uvtt").status, 0);
  for (const Drawing& map : {read("plan.uvtt"), read("flipped.uvtt")}) {
    const Underlay& picture = *map.setup().underlay;
    const Image image = decode_picture(picture);
    ASSERT_EQ(image.size.box().max, picture.pixels);
    const Point wall = midpoint(map[0].a, map[0].b) * (picture.pixels.x / picture.place.size.x);
    EXPECT_LT(wall.y, picture.pixels.y / 2);
    EXPECT_EQ(image.at(static_cast<int>(wall.x), static_cast<int>(wall.y)), Color{});
  }
  EXPECT_THAT(run("convert plan.svg big.uvtt --square 1 --pixels-per-square 200").errors,
              HasSubstr("16,384"));
}

TEST_F(MapsByCommand, APngHasTheSizeThatWasAskedForAndTheGridOrPictureIfWanted) {
  ASSERT_EQ(run("convert rooms.dd2vtt a.png --size 10/unit --grid --backdrop").status, 0);
  const Image image = image_in(read_bytes(folder / "a.png"));
  EXPECT_EQ(image.size, (PixelSize{80, 40}));
  EXPECT_EQ(image.at(19, 15), (Color{255, 0, 0}));
  EXPECT_LT(image.at(20, 15).red, 220);
  EXPECT_EQ(image.at(65, 5), (Color{0, 255, 0}));

  // It is painted in two tiles, and the line runs on across their seam.
  folder.write("long.svg", svg_file("<path d='M0 1H5000'/>", "width='5000' height='2'"));
  ASSERT_EQ(run("convert long.svg b.png --size 1:1@96dpi").status, 0);
  const Image wide = image_in(read_bytes(folder / "b.png"));
  for (const int x : {4095, 4096, 4999}) EXPECT_EQ(wide.at(x, 0), wide.at(100, 0));
  EXPECT_LT(wide.at(100, 0).red, 200);
}

TEST_F(MapsByCommand, InfoSaysThatAPictureIsDamagedAndStillCountsTheWalls) {
  folder.write("bad.uvtt", two_rooms(to_base64(encode_png(quartered({80, 40})).substr(0, 50))));
  const Outcome told = run("info bad.uvtt");
  EXPECT_THAT(told.errors, HasSubstr("The picture cannot be shown: this PNG is damaged"));
  EXPECT_THAT(told.out, HasSubstr("segments  9"));
}

}  // namespace
}  // namespace linepick::test
