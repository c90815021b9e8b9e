// Tests how a document applies edits and undoes them, and what becomes of its paths, ids, snapshots
// and index.
#include <linepick/model/editing/document.hpp>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/pick.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

Edit widen(const Document& document, SegmentId id, double width) {
  Edit edit{"Thickness"};
  edit.set(id, document.drawing()[id]);
  edit.segments[0].segment.style.width = width;
  return edit;
}

void erase(Document& document, const std::vector<SegmentId>& ids) {
  document.submit(delete_segments(document.drawing(), ids, "Delete"));
  EXPECT_TRUE(well_formed(document.drawing()));
}

TEST(Document, DeletingFromTheMiddleSplitsAPathAndGivesItsNewEndsTheCap) {
  Document document(
      path_through({{0, 0}, {10, 0}, {20, 0}, {30, 0}, {40, 0}}, false, {2, Cap::square}));
  erase(document, {1});
  EXPECT_EQ(outlines_of(document.drawing()),
            (Outlines{{{0, 0}, {10, 0}}, {{20, 0}, {30, 0}, {40, 0}}}));
  EXPECT_EQ(document.drawing()[2].cap(End::a), Cap::square);
}

TEST(Document, ARingThatLosesASegmentIsOneOpenPath) {
  Document document(path_through({{0, 0}, {10, 0}, {10, 10}, {0, 10}}, true));
  erase(document, {1});
  EXPECT_EQ(outlines_of(document.drawing()), (Outlines{{{10, 10}, {0, 10}, {0, 0}, {10, 0}}}));
}

TEST(Document, IdsSurviveDeleteAndUndo) {
  Document document(drawing_of({{{0, 0}, {1, 0}}, {{0, 5}, {1, 5}}, {{0, 9}, {1, 9}}}));
  erase(document, {1});
  EXPECT_EQ(document.drawing()[2].a, (Point{0, 9}));
  EXPECT_EQ(pick(document.index(), {0, 5}, {}), std::nullopt);
  EXPECT_EQ(document.undo(), std::vector<SegmentId>{1});
  EXPECT_EQ(pick(document.index(), {0, 5}, {})->id, 1);
}

TEST(Document, ALineCanBeSplitInOnePlaceOverAndOver) {
  Document document(drawing_of({{{0, 0}, {1, 0}}, {{0, 5}, {1, 5}}}));
  for (int split = 0; split < 80; ++split) {
    const Drawing& drawing = document.drawing();
    PathEdit edit(drawing, "Split");
    edit.replace(path_of(drawing, 0), {{0, drawing[0]}, {no_segment, {{7, 7}, {8, 8}}}});
    document.submit(std::move(edit).finish());
    ASSERT_TRUE(well_formed(drawing));
    ASSERT_EQ(drawing.paint_order()[1], drawing.id_limit() - 1);
    ASSERT_EQ(drawing.paint_order().back(), 1);
  }
}

TEST(Document, ASnapshotDoesNotSeeLaterEdits) {
  Document document(drawing_of({{{0, 0}, {1, 0}}, {{0, 5}, {1, 5}}}));
  const Drawing snapshot = document.drawing();
  document.submit(widen(document, 0, 7));
  erase(document, {1});
  EXPECT_EQ(snapshot[0].style.width, 1);
  EXPECT_EQ(snapshot.size(), 2);
}

TEST(Document, AnEditThatChangesNothingIsNoStep) {
  Document document(drawing_of({{{0, 0}, {1, 0}}}));
  EXPECT_FALSE(document.submit(widen(document, 0, 1)));
  EXPECT_EQ(document.history().next_undo(), nullptr);
}

TEST(Document, AnEditPastALimitIsRefusedWhole) {
  Document document(drawing_of({{{0, 0}, {1, 0}}}));
  EXPECT_THAT([&] { document.submit(widen(document, 0, 2e15)); }, refuses("1e15"));
  EXPECT_EQ(document.drawing()[0].style.width, 1);
}

TEST(Document, HiddenLayersLeaveTheIndexAndComeBack) {
  Document document(drawing_of({{{0, 0}, {1, 0}}}));
  document.submit({.name = "Hide", .properties = Properties{.layers = {{"Layer 1", false}}}});
  EXPECT_EQ(document.index().size(), 0);
  document.undo();
  EXPECT_EQ(document.index().size(), 1);
}

TEST(History, ForgetsTheOldestStepsPastItsBudgetOfBytes) {
  const Drawing drawing = drawing_of({{{0, 0}, {1, 0}}});
  Document document(drawing, 3 * widen(Document(drawing), 0, 2).bytes());
  for (int width = 2; width <= 10; ++width) document.submit(widen(document, 0, width));
  while (document.history().next_undo() != nullptr) document.undo();
  EXPECT_EQ(document.drawing()[0].style.width, 7);
  EXPECT_NE(document.history().state(), Document(drawing).history().state());
}

TEST(DrawingBuilder, RefusesALayerThatIsNotThereAndDrawsNothingForNoPoints) {
  for (const LayerId layer : {1, 3, 65535}) {
    DrawingBuilder builder;
    builder.layer = layer;
    builder.polyline({{0, 0}, {1, 1}});
    EXPECT_THAT([&] { std::move(builder).finish(); }, refuses("never added"));
  }
  DrawingBuilder builder;
  builder.polyline({{0, 0}, {1, 1}, {2, 0}});
  builder.polyline({});
  builder.polygon({});
  EXPECT_EQ(std::move(builder).finish().size(), 2);
}

}  // namespace
}  // namespace linepick::test
