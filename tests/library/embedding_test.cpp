// Tests the library as a program that embeds it would use it, through the public headers alone.
#include <linepick/check.hpp>
#include <linepick/io/io.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(InMemory, ADrawingIsWrittenAndReadAsItsFileWouldBe) {
  Dice dice(1);
  const Drawing drawing = random_drawing(dice, 30, 100, {.unit = Unit::mm});
  const Scratch folder;
  for (const auto& [format, file] :
       {std::pair{"svg", "a.svg"}, {".DXF", "a.dxf"}, {"csv", "a.csv"}}) {
    const WriteResult written = write_memory(drawing, format);
    EXPECT_EQ(written.losses.counts(), write_file(folder / file, drawing).counts());
    EXPECT_EQ(written.bytes, read_bytes(folder / file));
    EXPECT_TRUE(same_drawing(read_memory(written.bytes, format, {.unit = Unit::in}).drawing,
                             read_file(folder / file, {.unit = Unit::in}).drawing));
  }
}

TEST(InMemory, NothingPastTheEndOfTheBytesIsRead) {
  const std::string_view bytes = "0,0,1,123";
  EXPECT_EQ(read_memory(bytes.substr(0, 7), "csv").drawing[0].b, (Point{1, 1}));
}

TEST(InMemory, WhatIsRefusedIsToldWhy) {
  EXPECT_THAT([] { read_memory("<svg>\n<line></svg>", "svg"); }, refuses("line 2"));
  EXPECT_THAT([] { read_memory({}, "dxf"); }, refuses("empty"));
  EXPECT_THAT([] { read_memory("x", "pdf"); }, refuses("format must be one of .svg"));
  EXPECT_THAT([] { write_memory(Drawing(), "tsv"); }, refuses("cannot write"));
}

static_assert(std::ranges::random_access_range<SegmentView> && std::ranges::view<SegmentView> &&
              std::ranges::sized_range<SegmentView> && std::ranges::borrowed_range<SegmentView>);

TEST(ASegmentView, IsIteratedInTheOrderOfItsIdsAcrossPages) {
  DrawingBuilder pen;
  for (int x = 0; x < 10'000; ++x) pen.polyline({{x * 1.0, 0}, {x * 1.0, 1}});
  const Drawing drawing = std::move(pen).finish();
  const SegmentView view = drawing.view();
  const std::vector<Segment> array(view.begin(), view.end());
  EXPECT_EQ(array, segments_of(drawing));
  EXPECT_TRUE(std::ranges::equal(SegmentView(array), view));

  const auto x_of = [](const Segment& line) { return line.a.x; };
  const auto found = std::ranges::lower_bound(drawing.view(), 5000.0, {}, x_of);
  EXPECT_EQ(found - view.begin(), 5000);
  auto walker = found;
  EXPECT_EQ((walker++)->a.x, 5000);
  EXPECT_EQ((walker--)->a.x, 5001);
  EXPECT_EQ((view | std::views::reverse).front().a.x, 9999);
  EXPECT_EQ(SegmentView().begin(), SegmentView().end());
}

static_assert(!std::is_constructible_v<SpatialIndex, std::vector<Segment>>);

// Released programs may be written so, which an overload of `view` would break.
TEST(AViewOfADrawing, CanBeTakenThroughAPointerToMemberOrFromAnRvalue) {
  const auto make = [] { return drawing_of({{{0, 0}, {10, 0}}, {{0, 5}, {10, 5}}}); };
  EXPECT_EQ(pick(make().view(), {1, 5}, {})->id, 1);

  const Drawing drawing = make();
  const auto view_of = &Drawing::view;
  SegmentView view = (drawing.*view_of)();
  SpatialIndex index(view);
  view = static_cast<const Drawing&&>(drawing).view();
  index.update(static_cast<const Drawing&&>(drawing).view(), {});
  EXPECT_EQ(view[pick(index, {1, 4}, {.tolerance = 9})->id].a.y, 5);
}

TEST(CheckingADrawing, ListsItsFaultsByKind) {
  const Drawing part = drawing_of(
      {{{0, 0}, {100, 0}}, {{100.05, 0}, {100.05, 50}}, {{10, 0}, {20, 0}}, {{100.05, 50}, {0, 0}}},
      {.unit = Unit::mm});
  const auto kind = [](Fault fault) { return Field(&Finding::fault, fault); };
  const std::vector<Finding> found = check_drawing(part);
  ASSERT_THAT(found, ElementsAre(kind(Fault::gap), kind(Fault::duplicate), kind(Fault::unjoined),
                                 kind(Fault::unjoined)));
  EXPECT_THAT(found[0].place(), is_at(100.025, 0));
  EXPECT_EQ(std::pair(found[1].id, found[1].other), std::pair(2U, 0U));
  EXPECT_THAT(check_drawing(part, 0.01), testing::Contains(kind(Fault::open_end)).Times(2));
  EXPECT_THAT(check_drawing(Drawing()), testing::IsEmpty());
  for (const double gap : {-1.0, infinity, std::nan("")})
    EXPECT_THAT([&] { check_drawing(part, gap); }, refuses());
}

}  // namespace
}  // namespace linepick::test
