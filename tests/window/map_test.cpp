// Tests editing and saving a tabletop map in the real program, which xdotool drives.
#include <nlohmann/json.hpp>

#include <linepick/io/io.hpp>

#include "support/maps.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

TEST_F(RealWindow, AMapsWallIsBrokenAndMendedAndADoorShutAndOnlyThoseAreSaved) {
  const fs::path file = folder.write("rooms.dd2vtt", two_rooms_with_a_margin(1));
  ASSERT_NO_FATAL_FAILURE(start_on_file(file));
  const auto is_tinted = [&](Point place) {
    return color_at(place).blue - color_at(place).green > 20;
  };
  const Point outside{2.5, -0.5};
  const Point other_room{6.5, 0.5};

  xdotool("key t mousemove " + at({1.5, 1.5}) + " click 1");
  EXPECT_TRUE(eventually([&] { return is_tinted(other_room); }));
  EXPECT_FALSE(is_tinted(outside));
  xdotool("key v mousemove " + at({0, 2.5}) + " click 1 key Delete");
  EXPECT_TRUE(eventually([&] { return is_tinted(outside); }));
  xdotool("key l mousemove " + at({0, 4}) + " click 1 mousemove " + at({0, 0}) +
          " click 1 key Escape");
  EXPECT_TRUE(eventually([&] { return !is_tinted(outside); }));
  xdotool("key h mousemove " + at({4, 3.5}) + " click 1");
  EXPECT_TRUE(eventually([&] { return !is_tinted(other_room); }));

  xdotool("key ctrl+s");
  ASSERT_TRUE(title_becomes("rooms.dd2vtt - linepick"));
  auto expected = nlohmann::json::parse(two_rooms_with_a_margin(1));
  auto& walls = expected["line_of_sight"];
  walls.push_back({walls[0][3], walls[0][4]});
  walls[0].erase(4);
  expected["portals"][1].erase("linepick");
  EXPECT_EQ(nlohmann::json::parse(read_bytes(file)), expected);
}

}  // namespace
}  // namespace linepick::test
