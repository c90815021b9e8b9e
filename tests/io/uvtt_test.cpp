// Tests reading, writing and saving in place of tabletop maps (Universal VTT), on small samples and
// real maps.
#include <nlohmann/json.hpp>

#include <linepick/model/setup/setup.hpp>
#include <linepick/query/route.hpp>

#include "support/curves.hpp"
#include "support/maps.hpp"
#include "support/random_edits.hpp"
#include "support/saving_in_place.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

ReadWithSource map_from(std::string text) {
  return read_source(*format_of("any.uvtt"), std::move(text));
}

WriteResult map_after(std::string text, const std::vector<std::string>& steps) {
  const SharedSource source = map_from(std::move(text)).source;
  return save_in_place(*source, after_steps(*source, steps));
}

std::string with_one_swapped(std::string text, std::string_view old, std::string_view instead) {
  return text.replace(text.find(old), old.size(), instead);
}

TEST(Uvtt, WallsAndDoorsAreHairlinesOnTheirLayersOverThePicture) {
  const auto [map, losses] = read_memory(two_rooms(), "dd2vtt");
  EXPECT_THAT(map.properties().layers, ElementsAre(Layer{"Walls"}, Layer{"Objects"}, Layer{"Doors"},
                                                   Layer{"Open Doors"}, Layer{"Windows"}));
  EXPECT_EQ(outlines_of(map), (Outlines{{{0, 0}, {8, 0}, {8, 4}, {0, 4}, {0, 0}},
                                        {{4, 0}, {4, 1}, {4, 1}},
                                        {{4, 2}, {4, 3}},
                                        {{4, 1}, {4, 2}},
                                        {{4, 3}, {4, 4}}}));
  EXPECT_EQ(map[0].style.width, 0);
  EXPECT_EQ(wall_ids(map).size(), map.size() - 1);
  EXPECT_EQ(map.properties().page, (Page{{0, 0}, {8, 4}}));
  EXPECT_EQ(map.setup().underlay->place, map.properties().page);
  EXPECT_EQ(losses.counts(), (std::map<Loss, std::size_t>{{Loss::settings, 1}, {Loss::lights, 1}}));
}

TEST(Uvtt, AFileAsOtherProgramsWriteItGivesTheSameMap) {
  const std::string text = two_rooms();
  const Drawing clean = map_from(text).drawing;
  for (const std::string& other :
       {"\xEF\xBB\xBF" + text, json::parse(text).dump(), json::parse(text).dump(1, '\t'),
        with_one_swapped(text, R"("portals")", R"("Portals")"),
        with_one_swapped(text, R"({"x": 8, "y": 4}, {"x": 0, "y": 4})",
                         R"({"Y": "4", "X": 8e0}, [0, 4])"),
        with_one_swapped(text, "true", "1"),
        with_one_swapped(text, "iVBOR", R"(data:image\/png;base64,iVB\nOR)")}) {
    const ReadWithSource read = map_from(other);
    EXPECT_TRUE(same_drawing(read.drawing, clean)) << other;
    EXPECT_TRUE(read.drawing.setup().underlay->has_same_picture(*clean.setup().underlay));
    EXPECT_EQ(save_in_place(*read.source, read.drawing).bytes, other);
    EXPECT_NO_THROW(map_after(other, {"move=1,2", "door=5,3.5", "line=0,0,1,1"}));
  }
}

TEST(Uvtt, WhatIsNoMapIsRefusedWithTheCause) {
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"", "empty"},
           {"[1, 2]", "no Universal VTT"},
           {R"({"name": 1})", "no Universal VTT"},
           {"{\n\"format\": 0.3\n\"portals\": []}", "line 3: unexpected string"},
           {R"({"line_of_sight": [[{"x": 1, "y")", "line 1: the file ends"},
           {R"({"line_of_sight": [[{"x": 1e20, "y": 0}]]})", "1e15"},
           {std::string(1000, '['), "256"}})
    EXPECT_THAT([&] { map_from(text); }, refuses(cause));
}

TEST(Uvtt, ADamagedFileStillGivesItsWallsButIsNotSavedInPlace) {
  const std::string text = two_rooms();
  const ReadWithSource read = map_from(text.substr(0, text.size() - 40));
  EXPECT_EQ(read.drawing.size(), 9);
  EXPECT_EQ(read.source, nullptr);
  EXPECT_THAT(read.losses.notices(),
              ElementsAre(HasSubstr("line 15: the file ends before the JSON does")));
  for (std::size_t size = text.find('z'); size < text.size() - 1; size += 7)
    EXPECT_THAT([&] { throw Error(map_from(text.substr(0, size)).losses.notices().at(0)); },
                refuses("the file ends"));
}

TEST(Uvtt, AFaultyChainOrPictureIsReportedAndKeptAsItIs) {
  const std::string text =
      with_one_swapped(two_rooms("Qk0AAAAA"), R"({"x": 4, "y": 2}, {)", R"({"x": null}, {)");
  const ReadWithSource read = map_from(text);
  EXPECT_EQ(read.drawing.size(), 8);
  EXPECT_EQ(read.losses.count(Loss::malformed), 1);
  EXPECT_THAT(read.losses.notices(), ElementsAre(HasSubstr("no PNG, JPEG or WebP")));
  EXPECT_THAT(map_after(text, {"delete"}).bytes,
              testing::AllOf(HasSubstr("null"), HasSubstr("Qk0AAAAA")));
}

TEST(Uvtt, AnOpenedDoorStaysADoorForOtherPrograms) {
  const WriteResult written = map_after(two_rooms(), {"door=4,1.5"});
  EXPECT_EQ(written.bytes, with_one_swapped(two_rooms(), R"("brass")",
                                            "\"brass\",\n      \"linepick\": \"open\""));
  EXPECT_TRUE(written.losses.empty());
  EXPECT_EQ(map_after(written.bytes, {"door=4,1.5"}).bytes, two_rooms());
  EXPECT_EQ(map_after(two_rooms(), {"door=4,1.5", "door=4,1.5"}).bytes, two_rooms());
}

TEST(Uvtt, AnEditedChainKeepsItsOtherPointsAsTheyWereWritten) {
  const std::string bytes = map_after(two_rooms(), {"select=2,4", "delete"}).bytes;
  EXPECT_THAT(bytes, HasSubstr(R"({"x": 8, "y": 0, "z": 5})"));
  EXPECT_THAT(bytes, HasSubstr(R"({"x": 0.0, "y": 0})"));
  EXPECT_TRUE(bytes.ends_with(two_rooms().substr(two_rooms().find(R"([{"x": 4, "y": 0})"))));
}

TEST(Uvtt, AMovedDoorKeepsItsOtherKeys) {
  const json moved = json::parse(map_after(two_rooms(), {"select-layer=Doors", "move=1,0"}).bytes);
  EXPECT_EQ(moved["portals"][0],
            json::parse(R"({"position": {"x": 5, "y": 1.5}, "rotation": 4.712389,
      "bounds": [{"x": 5, "y": 1}, {"x": 5, "y": 2}], "closed": true, "key": "brass"})"));
  const json turned =
      json::parse(map_after(two_rooms(), {"select-layer=Doors", "rotate=90"}).bytes);
  EXPECT_EQ(turned["portals"][0]["rotation"], 0);
}

TEST(Uvtt, NewLinesAreWallsUnlessTheirLayerSaysOtherwise) {
  const WriteResult written = map_after(
      two_rooms(),
      {"line=1,1,2,1", "circle=6,2,1", "move-to-layer=Objects", "line=1,3,2,3", "open-doors"});
  const json map = json::parse(written.bytes);
  EXPECT_EQ(map["line_of_sight"].back(), json::parse(R"([{"x": 1, "y": 1}, {"x": 2, "y": 1}])"));
  EXPECT_THAT(map["objects_line_of_sight"][0].size(),
              testing::AllOf(testing::Gt(16), testing::Lt(20)));
  EXPECT_EQ(map["portals"][2]["closed"], true);
  EXPECT_EQ(map["portals"][2]["linepick"], "open");
  EXPECT_EQ(written.losses.counts(), (std::map<Loss, std::size_t>{{Loss::curves, 1}}));
}

TEST(Uvtt, HidingOneOfItsLayersLosesNoLineAndALayerThatItCannotHoldIsRefused) {
  EXPECT_EQ(
      map_after(two_rooms(), {"current-layer=Doors", "rename-layer=Gates", "hide-layer"}).bytes,
      two_rooms());
  EXPECT_THAT([] { map_after(two_rooms(), {"add-layer", "line=0,0,1,1", "no-wall"}); },
              refuses("Layer 6 is no wall"));
}

TEST(Uvtt, ARescaledPictureTakesTheMapsSizeAlong) {
  const WriteResult written = map_after(two_rooms(), {"scale-picture=0,0,1,0,2"});
  const json resolution = json::parse(written.bytes)["resolution"];
  EXPECT_EQ(resolution["map_size"], json::parse(R"({"x": 16, "y": 8})"));
  EXPECT_EQ(resolution["pixels_per_grid"], 5);
  EXPECT_EQ(json::parse(written.bytes)["lights"], json::parse(two_rooms())["lights"])
      << "they stay with the walls";
  EXPECT_THAT(map_after(two_rooms(), {"scale-picture=0,0,1,0,3"}).losses.notices(),
              Contains(HasSubstr("3.3333 pixels a square")));
  EXPECT_EQ(json::parse(map_after(two_rooms(), {"remove-picture"}).bytes)["image"], "");
}

TEST(Uvtt, LightsMoveWithTheWholeMapAndNotWithAWall) {
  const auto light_after = [](const std::vector<std::string>& steps) {
    return json::parse(map_after(two_rooms(), steps).bytes)["lights"][0]["position"];
  };
  EXPECT_EQ(light_after({"move=2,3"}), json::parse(R"({"x": 3, "y": 4})"));
  EXPECT_EQ(light_after({"select-layer=Doors", "move=2,3"}), json::parse(R"({"x": 1, "y": 1})"));
}

TEST(Uvtt, AChangeOfUnitLeavesTheSquaresAsTheyAre) {
  const SharedSource source = read_source(*format_of("any.uvtt"), two_rooms(), {Unit::ft}).source;
  EXPECT_EQ(save_in_place(*source, after_steps(*source, {"convert-unit=m"})).bytes, two_rooms());
}

void expect_it_survives_any_edits(const std::string& text, unsigned seeds) {
  const SharedSource source = map_from(text).source;
  const json before = json::parse(text);
  for (unsigned seed = 0; seed < seeds; ++seed) {
    Document document(source->drawing);
    RandomEditor editor(document, seed, seed % 2 == 0);
    for (int count = 0; count < 4; ++count) editor.edit(RandomEditor::Reach::some_lines);
    const json after = json::parse(save_in_place(*source, document.drawing()).bytes);
    for (const char* key : {"resolution", "image", "environment", "software"})
      ASSERT_EQ(after.value(key, json()), before.value(key, json())) << seed;
    if (document.drawing().setup().overall_motion == Transform{}) {
      ASSERT_EQ(after.value("lights", json()), before.value("lights", json())) << seed;
    }
    while (document.history().next_undo() != nullptr) document.undo();
    ASSERT_EQ(save_in_place(*source, document.drawing()).bytes, text) << seed;
  }
}

TEST(Uvtt, AnyEditsAreSavedInPlaceWithAllElseUnchanged) {
  expect_it_survives_any_edits(two_rooms(), 60);
}

TEST(Uvtt, RealMapsOpenWithTheirPicturesAndAreSavedInPlace) {
  const auto files = corpus("uvtt", ".dd2vtt");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) {
    SCOPED_TRACE(file);
    const json stated = json::parse(read_bytes(file));
    std::size_t lines = stated["portals"].size();
    for (const json& chain : stated["line_of_sight"]) lines += chain.size() - 1;
    const Drawing map = read_file(file).drawing;
    EXPECT_EQ(map.size(), lines);
    EXPECT_EQ(map.properties().page->corner.y, stated["resolution"]["map_origin"]["y"]);
    EXPECT_EQ(decode_picture(*map.setup().underlay).size.box().max, map.setup().underlay->pixels);
    expect_it_survives_any_edits(read_bytes(file), 5);
  }
}

TEST(Uvtt, AFreshFileHasTheSameMapAndSaysWhatOtherDrawingsLose) {
  const Drawing map = map_from(two_rooms()).drawing;
  const WriteResult fresh = write_memory(map, "df2vtt");
  EXPECT_TRUE(fresh.losses.empty());
  EXPECT_TRUE(same_drawing(map_from(fresh.bytes).drawing, map));

  const WriteResult other = write_memory(curved("<circle cx='3' cy='3' r='2'/>"), "uvtt");
  EXPECT_EQ(other.losses.counts(),
            (std::map<Loss, std::size_t>{
                {Loss::curves, 1}, {Loss::unit, 1}, {Loss::layer_details, 1}, {Loss::looks, 1}}));
}

}  // namespace
}  // namespace linepick::test
