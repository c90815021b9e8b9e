// Tests offsets, kerf and crops on seeded random scenes. Shapely (offset_judge.py) judges the
// results.
#include <nlohmann/json.hpp>

#include <linepick/edit/offset/kerf.hpp>
#include <linepick/edit/offset/offsetting.hpp>
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/model/paths.hpp>

#include "support/curves.hpp"
#include "support/saving_in_place.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using nlohmann::json;

Drawing edited_by(Drawing drawing, Edit edit) {
  drawing.exchange(edit);
  EXPECT_TRUE(well_formed(drawing));
  return drawing;
}

class JudgedByShapely : public testing::Test {
 protected:
  static constexpr double precision = 1e-3;

  static json paths_in(const Drawing& drawing) {
    json paths = json::array();
    Segment last;
    for (const Segment& line : finely(drawing, precision)) {
      if (length(line) == 0) continue;
      if (!same_path(last, line)) paths.push_back(json::array({{line.a.x, line.a.y}}));
      paths.back().push_back({line.b.x, line.b.y});
      last = line;
    }
    return paths;
  }

  json& add_case(const std::string& kind, const Drawing& before, const Drawing& after) {
    cases.push_back({{"name", fmt::format("{} {}", kind, cases.size())},
                     {"kind", kind},
                     {"before", paths_in(before)},
                     {"after", paths_in(after)},
                     {"precision", precision}});
    return cases.back();
  }

  // The parallels alone.
  OffsetResult add_offset(const Drawing& before, double distance, Join corner) {
    OffsetResult result = offset_paths(before, before.paint_order(), distance, corner);
    const Drawing both = edited_by(before, result.edit);
    const Drawing after = edited_by(both, delete_segments(both, before.paint_order(), ""));
    const bool is_closed = before[0].joined_a;
    add_case(is_closed ? "offset" : "parallel", before, after)
        .update(
            {{"distance", is_closed ? distance : -distance},
             {"corner", std::array{"miter", "round", "bevel"}[static_cast<std::size_t>(corner)]}});
    return result;
  }

  std::string verdict() const {
    const Scratch folder;
    folder.write("cases.json", cases.dump());
    const Outcome outcome =
        shell(folder, "/usr/bin/python3 '" LINEPICK_TESTS "/edit/offset_judge.py' cases.json");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
  }

  // Each corner is in a sector of its own, and a curved side stays in its sector too.
  std::string star(Point centre, double size, bool with_curves, bool closed = true) {
    const std::size_t count = 5 + dice.below(12);
    const double sector = (dice.one_in(2) ? 360.0 : -360.0) / static_cast<double>(count);
    const auto corner = [&](double turn) {
      const Point place = centre + direction_at(turn * sector) * (size * dice.between(0.45, 1));
      return fmt::format("{} {}", place.x, place.y);
    };
    const std::string first = corner(0);
    std::string data = "M" + first;
    for (std::size_t side = 1; side <= (closed ? count : count / 2); ++side) {
      const auto turn = static_cast<double>(side);
      const std::size_t kind = with_curves ? dice.below(3) : 0;
      if (kind == 1) data += fmt::format("A{0} {0} 0 0 {1} ", 2 * size, dice.below(2));
      if (kind == 2) data += "C" + corner(turn - 0.67) + " " + corner(turn - 0.33) + " ";
      data += (kind == 0 ? "L" : "") + (side == count ? first : corner(turn));
    }
    return fmt::format("<path d='{}{}'/>", data, closed ? "Z" : "");
  }

  // Bars of whole widths and gaps, so that an offset by a whole number just merges or splits them.
  std::string comb() {
    std::string data = "M0 0";
    int x = 0;
    for (std::size_t bar = 0; bar < 9; ++bar) {
      x += 2 * (1 + static_cast<int>(dice.below(4)));
      data += fmt::format("V{}H{}", 2 * (1 + dice.below(4)) + (bar % 2 == 0 ? 10 : 0), x);
    }
    return fmt::format("<path transform='rotate({})' d='{}V0Z'/>",
                       dice.one_in(2) ? 0 : dice.between(0, 90), data);
  }

  Dice dice{15};
  json cases = json::array();
};

TEST_F(JudgedByShapely, WhichSeesAWrongDistanceCornerSideOrCut) {
  const Drawing square = curved("<rect width='20' height='20'/>");
  add_offset(square, 2, Join::miter);
  add_offset(curved("<path d='M0 0H20V20'/>"), 2, Join::round);
  add_case("inside", curved("<path d='M-9 5H9'/>"), curved("<path d='M0 5H9'/>"))["boundary"] =
      paths_in(square);
  EXPECT_EQ(verdict(), "");
  cases.push_back(cases[0]);
  cases[0]["distance"] = 2.02;
  cases[1]["distance"] = 2;
  cases[2]["after"][0][0][0] = 0.1;
  cases[3].update({{"corner", "round"}, {"name", "corner"}});
  EXPECT_EQ(verdict(), "offset 0\nparallel 1\ninside 2\ncorner\n");
}

TEST_F(JudgedByShapely, RoundOffsetsOfLinesArcsAndCurves) {
  std::size_t vanished = 0;
  for (int scene = 0; scene < 60; ++scene) {
    const double distance = (scene % 2 == 0 ? 1 : -1) * std::pow(10, dice.between(-1, 1.3));
    const OffsetResult result =
        add_offset(curved(star({}, 20, scene % 4 >= 2)), distance, Join::round);
    vanished += result.vanished.count;
    EXPECT_EQ(result.self_crossing.count, 0) << scene;
  }
  EXPECT_GT(vanished, 0);
  EXPECT_EQ(verdict(), "");
}

TEST_F(JudgedByShapely, MitredAndBevelledOffsets) {
  for (int scene = 0; scene < 40; ++scene) {
    add_offset(curved(star({}, 20, false)), dice.between(-0.5, 0.5),
               scene % 2 == 0 ? Join::miter : Join::bevel);
  }
  EXPECT_EQ(verdict(), "");
}

TEST_F(JudgedByShapely, OffsetsThatJustCloseAGapOrUseUpABar) {
  std::size_t split = 0;
  for (int scene = 0; scene < 40; ++scene) {
    const double distance = (scene % 2 == 0 ? 1 : -1) * static_cast<double>(1 + dice.below(3));
    split +=
        add_offset(curved(comb()), distance, scene % 4 < 2 ? Join::miter : Join::round).split.count;
  }
  EXPECT_GT(split, 0);
  EXPECT_EQ(verdict(), "");
}

TEST_F(JudgedByShapely, ParallelsOfOpenPaths) {
  for (int scene = 0; scene < 30; ++scene)
    add_offset(curved(star({}, 20, scene % 2 == 0, false)), dice.between(-1, 1), Join::round);
  EXPECT_EQ(verdict(), "");
}

TEST_F(JudgedByShapely, KerfOfPlatesWithHolesAndIslands) {
  for (int scene = 0; scene < 12; ++scene) {
    const bool with_curves = scene % 2 == 0;
    const Drawing plate = curved(star({22, 0}, 2, with_curves) + star({}, 150, with_curves) +
                                 star({22, 0}, 10, with_curves) +
                                 "<circle cx='-20' r='1.6'/><ellipse cy='20' rx='6' ry='3'/>" +
                                 star({400, 0}, 9, with_curves));
    const double kerf = dice.between(0.05, 0.4);
    const OffsetResult result = allow_for_kerf(plate, plate.paint_order(), kerf, Join::round);
    EXPECT_EQ(std::pair(result.grown, result.shrunk), std::pair(3UL, 3UL));
    add_case("offset", plate, edited_by(plate, result.edit))
        .update({{"distance", kerf / 2}, {"corner", "round"}});
  }
  EXPECT_EQ(verdict(), "");
}

TEST_F(JudgedByShapely, CropsToRectanglesAndClosedPathsWithBothSidesMakingTheWhole) {
  for (int scene = 0; scene < 12; ++scene) {
    const Drawing lines = random_curves(dice, 8, 60);
    const Box box = Box::around(dice.point(25), dice.point(25) + Point{35, 35});
    const Drawing boundary = curved(
        scene % 3 == 0 ? fmt::format("<path d='M{} {}H{}V{}H{}Z'/>", box.min.x, box.min.y,
                                     box.max.x, box.max.y, box.min.x)
                       : star({30, 30}, 35, scene % 3 == 1) + "<circle cx='30' cy='30' r='6'/>");
    const ClosedArea region =
        scene % 3 == 0 ? ClosedArea(box) : enclosed_area(boundary, boundary.paint_order());
    double both = 0;
    for (const Keep keep : {Keep::inside, Keep::outside}) {
      const Drawing kept = edited_by(lines, crop_lines(lines, lines.paint_order(), region, keep));
      add_case(keep == Keep::inside ? "inside" : "outside", lines, kept)["boundary"] =
          paths_in(boundary);
      both += true_length(kept);
    }
    EXPECT_NEAR(both, true_length(lines), 1e-4 * both);
  }
  EXPECT_EQ(verdict(), "");
}

}  // namespace
}  // namespace linepick::test
