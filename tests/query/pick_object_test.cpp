// What a click takes among fills, markers and the lines that they cover.
#include <linepick/query/picking/pick_object.hpp>

#include <linepick/io/svg/svg.hpp>

#include "support/drawings.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

Document document_with_fills(std::string_view body) {
  return Document(read_svg(svg_file(body, "width='200' height='200'"), {.objects = true}).drawing);
}

// Returns "line" or "fill" with the red part of its colour, by which the tests tell them apart.
std::string describe_hit(const Drawing& drawing, const ObjectHit& hit) {
  const Fill* const fill = hit.is_fill ? fill_inside(drawing, hit.id) : nullptr;
  return fmt::format("{} {}", hit.is_fill ? "fill" : "line",
                     (fill != nullptr ? fill->color : drawing[hit.id].style.color).red);
}

std::string taken_at(const Document& document, Point point, const PickOptions& options = {2},
                     Shown shown = Shown::ink) {
  const auto hit = pick_object(document, point, options, shown);
  return hit ? describe_hit(document.drawing(), *hit) : "nothing";
}

constexpr std::string_view long_line = "<path d='M0 50H190' stroke='#010000' stroke-width='8'/>";

std::string line_under(std::string_view elements) {
  return std::string(long_line) + std::string(elements);
}

TEST(PickObject, TakesVisibleInkBeforeAFillButNotALineUnderOne) {
  const Document document = document_with_fills(
      line_under("<rect x='40' y='20' width='60' height='60' fill='#020000' stroke='#030000'/>"
                 "<path d='M70 60V100' stroke='#040000'/>"));
  EXPECT_EQ(taken_at(document, {20, 55}), "line 1");
  EXPECT_EQ(taken_at(document, {60, 50}), "fill 2");
  EXPECT_EQ(taken_at(document, {60, 21}), "line 3");
  EXPECT_EQ(taken_at(document, {71, 70}), "line 4");
  EXPECT_EQ(taken_at(document, {150, 150}), "nothing");

  EXPECT_EQ(taken_at(document, {60, 50}, {2}, Shown::centre_lines), "line 1");
  EXPECT_EQ(taken_at(document, {60, 35}, {2}, Shown::centre_lines), "nothing");
  std::vector<std::string> listed;
  for (const ObjectHit& hit : pick_all_objects(document, {60, 50}, {2}))
    listed.push_back(describe_hit(document.drawing(), hit));
  EXPECT_THAT(listed, testing::ElementsAre("fill 2", "line 1"));
}

TEST(PickObject, JudgesAWideLineWhereItIsClicked) {
  const Document document = document_with_fills(
      line_under("<rect x='40' y='51' width='60' height='60' fill='#020000' stroke='none'/>"));
  EXPECT_EQ(taken_at(document, {60, 48}, {}), "line 1");
  EXPECT_EQ(taken_at(document, {60, 53}, {}), "fill 2");
}

TEST(PickObject, SeesThroughTranslucentFillsHolesAndClips) {
  const Document document = document_with_fills(line_under(
      "<rect x='10' y='20' width='30' height='60' fill='#020000' fill-opacity='.5'/>"
      "<path d='M50 20h50v60h-50zM60 30h30v40h-30z' fill='#030000' fill-rule='evenodd'/>"
      "<clipPath id='c'><rect x='110' width='30' height='100'/></clipPath>"
      "<rect x='115' y='20' width='60' height='60' fill='#040000' clip-path='url(#c)'/>"));
  EXPECT_EQ(taken_at(document, {25, 50}), "line 1");
  EXPECT_EQ(taken_at(document, {25, 30}), "fill 2");
  EXPECT_EQ(taken_at(document, {75, 50}), "line 1");
  EXPECT_EQ(taken_at(document, {55, 50}), "fill 3");
  EXPECT_EQ(taken_at(document, {128, 50}), "fill 4");
  EXPECT_EQ(taken_at(document, {160, 50}), "line 1");
  EXPECT_EQ(taken_at(document, {160, 30}), "nothing");
}

TEST(PickObject, AFillInATranslucentGroupHidesOnlyTheLinesOfThatGroup) {
  const Document document = document_with_fills(
      line_under("<g opacity='.5'><path d='M0 35H190' stroke='#020000'/>"
                 "<rect x='40' y='20' width='60' height='60' fill='#030000'/></g>"));
  EXPECT_EQ(taken_at(document, {60, 50}), "line 1");
  EXPECT_EQ(taken_at(document, {60, 35}), "fill 3");
}

TEST(PickObject, AMarkerTakesItsShapeAndHidesWhatIsUnderIt) {
  const Document document = document_with_fills(line_under(
      "<marker id='m' markerUnits='userSpaceOnUse' markerWidth='20' markerHeight='20' refX='10' "
      "refY='10'><circle cx='10' cy='10' r='10' fill='red' stroke='none'/></marker>"
      "<path d='M100 150V57' stroke='#020000' marker-end='url(#m)'/>"));
  EXPECT_EQ(taken_at(document, {104, 51}, {}), "fill 2");
  EXPECT_EQ(taken_at(document, {109, 48}, {}), "line 1");
}

TEST(PickObject, NeverTakesTheBackgroundNorWhatARefusedFillHides) {
  const Document document = document_with_fills(
      "<rect width='200' height='200' fill='white' stroke='none'/>" +
      line_under("<circle cx='60' cy='50' r='30' fill='#020000'/>"
                 "<circle cx='60' cy='50' r='20' fill='#030000' stroke='#030000'/>"));
  EXPECT_EQ(taken_at(document, {150, 150}), "nothing");
  const auto is_unlocked = [&](SegmentId id) {
    return document.drawing()[id].style.color.red != 3;
  };
  EXPECT_EQ(taken_at(document, {60, 50}, {.tolerance = 2, .accept = is_unlocked}), "nothing");
}

// The judge paints each disc's fill and then its stroke over one point.
TEST(PickObject, WithNoToleranceNamesTheColourThatIsPaintedLast) {
  struct Disc {
    Point centre;
    double radius;
    double width;
  };
  Dice dice(7);
  std::vector<Disc> discs;
  std::string body;
  for (int red = 1; red <= 40; ++red) {
    const auto [centre, radius, width] =
        discs.emplace_back(Disc{dice.point(200), dice.between(6, 70), dice.between(1, 10)});
    body += fmt::format(
        "<circle cx='{0}' cy='{1}' r='{2}' stroke-width='{3}' fill='#{4:02x}0000' "
        "stroke='#{4:02x}0000'/>",
        centre.x, centre.y, radius, width, red);
  }
  const Document document = document_with_fills(body);
  for (int trial = 0; trial < 2000; ++trial) {
    const Point point = dice.point(200);
    std::string painted = "nothing";
    for (int red = 1; const auto& [centre, radius, width] : discs) {
      const double outside = distance(point, centre) - radius;
      if (outside <= width / 2)
        painted = fmt::format("{} {}", outside < -width / 2 ? "fill" : "line", red);
      ++red;
    }
    ASSERT_EQ(taken_at(document, point, {}), painted) << point;
  }
}

}  // namespace
}  // namespace linepick::test
