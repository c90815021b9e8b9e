// Tests how shapes, fills and groups fare through edits that know only about lines, and through
// undo.
#include <linepick/model/objects/objects.hpp>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/edit/arranging/moving.hpp>
#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/edit/layering.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/io/io.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

#include "support/drawings.hpp"
#include "support/random_edits.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

class Objects : public testing::Test {
 protected:
  static constexpr Color red{255, 0, 0};
  static constexpr Color blue{0, 0, 255};

  void open(std::string_view body) {
    document = Document(read_memory(svg_file(body), "svg", {.objects = true}).drawing);
  }
  const Drawing& drawing() const { return document.drawing(); }
  void submit(Edit edit) {
    document.submit(std::move(edit));
    EXPECT_TRUE(well_formed(drawing()));
  }
  std::vector<SegmentId> all() const {
    return {drawing().paint_order().begin(), drawing().paint_order().end()};
  }
  void transform(std::span<const SegmentId> ids, const Transform& by) {
    submit(transform_lines(document, IdSet(ids), {by}, false, "Move"));
  }

  // Finds the topmost fill through the index, and returns its colour at that point.
  std::optional<Color> fill_at(Point point) const {
    SegmentIds top;
    document.shape_index().search(drawing(), {point, point}, [&](SegmentIds run) {
      const bool is_higher =
          top.empty() || drawing().position_of(run.front()) > drawing().position_of(top.front());
      if (is_higher && fill_inside(drawing(), run.front()) != nullptr &&
          fill_contains(drawing(), run, point))
        top = run;
      return true;
    });
    if (top.empty()) return std::nullopt;
    const Fill& fill = *fill_inside(drawing(), top.front());
    return fill.gradient ? fill.gradient->color_at(point) : fill.color;
  }

  Document document;
};

const std::string red_ring = "<path fill='red' fill-rule='evenodd' d='M0 0H9V9H0ZM3 3H6V6H3Z'/>";
const std::string red_to_blue =
    "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' "
    "stop-color='blue'/></linearGradient>";

TEST_F(Objects, AFillFollowsItsOutlineWhenThatIsReshapedOrLosesAHole) {
  open(red_ring);
  EXPECT_EQ(fill_at({4, 4}), std::nullopt);
  EXPECT_EQ(fill_at({15, 1}), std::nullopt);
  transform(std::vector<SegmentId>{1}, Transform::translation({10, 0}));
  EXPECT_EQ(fill_at({15, 1}), red);
  submit(delete_segments(drawing(), std::vector<SegmentId>{4, 5, 6, 7}, "Delete"));
  EXPECT_EQ(fill_at({4, 4}), red);
  EXPECT_FALSE(has_boundaries(drawing()));
}

TEST_F(Objects, AFillGetsABoundaryThatIsNoLineWhenItsOutlineComesApart) {
  open("<path d='M0 4H20'/>" + red_ring + "<path d='M0 5H20'/>");
  submit(delete_segments(drawing(), std::vector<SegmentId>{1, 3}, "Delete"));
  EXPECT_EQ(fill_at({1, 1}), red);
  EXPECT_EQ(fill_at({4, 4}), std::nullopt);
  EXPECT_EQ(count_lines(drawing()), 8);
  EXPECT_EQ(document.index().size(), 8);
  EXPECT_EQ(lines_only(drawing()).size(), 8);
  EXPECT_FALSE(is_boundary(drawing(), all()[0]));
  EXPECT_TRUE(is_boundary(drawing(), all()[1])) << "it lies just under its own lines";

  document.undo();
  EXPECT_EQ(drawing().size(), 10);
  EXPECT_FALSE(object_of(drawing(), 1).has_boundary);
  EXPECT_EQ(fill_at({1, 1}), red);
}

TEST_F(Objects, JoiningTwoOutlinesLeavesBothFillsAsTheyWere) {
  open("<path fill='red' d='M0 0H9V9'/><path fill='blue' d='M9 9H18V18'/>");
  submit(join_paths(drawing(), all()));
  EXPECT_EQ(path_of(drawing(), 0).size(), 4);
  EXPECT_EQ(fill_at({8, 1}), red);
  EXPECT_EQ(fill_at({17, 10}), blue);
}

TEST_F(Objects, DeletingAllOfAShapeDeletesItsFillUnlessTheEditKeepsIt) {
  open(red_ring);
  submit(delete_segments(drawing(), all(), "Delete"));
  EXPECT_EQ(fill_at({1, 1}), std::nullopt);
  document.undo();
  Edit edit = remove_segments(drawing(), all(), "Hide");
  edit.keeps_fills_of = {0};
  submit(std::move(edit));
  EXPECT_EQ(fill_at({1, 1}), red);
  EXPECT_EQ(count_lines(drawing()), 0);
}

TEST_F(Objects, ABoundaryFindsRoomWhereThePaintOrderHasNone) {
  open("<path d='M0 4H20'/>" + red_ring);
  Edit crowding{"Crowd"};
  crowding.set(0, drawing()[0]).order = drawing()[1].order - 1;
  submit(std::move(crowding));
  submit(delete_segments(drawing(), std::vector<SegmentId>{2, 4}, "Delete"));
  EXPECT_EQ(all().front(), 0);
  EXPECT_EQ(run_of(drawing(), all()[1]).size(), 8);
  EXPECT_EQ(fill_at({1, 1}), red);
}

TEST_F(Objects, AGradientTurnsWithItsShapeAndIsFittedAgainWhenItIsReshaped) {
  open(red_to_blue + "<rect width='10' height='10' fill='url(#g)'/>");
  const Color quarter = *fill_at({2.5, 5});
  EXPECT_EQ(quarter, (Color{191, 0, 64}));
  transform(all(), Transform::rotation(90));
  EXPECT_EQ(fill_at({-5, 2.5}), quarter);
  transform(std::vector<SegmentId>{1}, Transform::translation({0, 10}));
  EXPECT_EQ(fill_at({-5, 5}), quarter);
  submit(duplicate_lines(drawing(), all(), {100, 100}));
  EXPECT_EQ(fill_at({95, 105}), quarter);
  EXPECT_EQ(fill_at({-5, 5}), quarter);
}

TEST_F(Objects, TheEdgeOfAFillRecoloursItAndGainsAStrokeWithAWidth) {
  open("<rect width='9' height='9' fill='red' stroke='none'/>");
  submit(restyle(drawing(), all(), "Colour", [](FullStyle& one) { one.style.color = blue; }));
  EXPECT_EQ(fill_at({1, 1}), blue);
  EXPECT_FALSE(is_stroked(drawing(), 0));
  submit(restyle(drawing(), all(), "Thickness", [](FullStyle& one) { one.style.width = 2; }));
  EXPECT_TRUE(is_stroked(drawing(), 0));
  submit(restyle(drawing(), all(), "Colour", [](FullStyle& one) { one.style.color = red; }));
  EXPECT_EQ(fill_at({1, 1}), blue);
}

TEST_F(Objects, ACopyIsInACopyOfEachGroupThatWasCopiedWhole) {
  open(svg_layer("A", "<g><g>" + red_ring + "</g><path d='M0 20H9'/></g>"));
  const std::vector<ObjectId> groups = groups_around(drawing(), 0);
  ASSERT_EQ(groups.size(), 2);
  EXPECT_EQ(document.members().of(groups[0]).size(), 8);
  EXPECT_EQ(document.members().of(groups[1]).size(), 9);

  submit(duplicate_lines(drawing(), std::vector<SegmentId>{0, 1, 2, 3, 4, 5, 6, 7}, {20, 0}));
  const std::vector<ObjectId> copied = groups_around(drawing(), all().back());
  ASSERT_EQ(copied.size(), 1);
  EXPECT_EQ(document.members().of(copied[0]).size(), 8);
  EXPECT_EQ(document.members().of(groups[1]).size(), 9);

  submit(duplicate_lines(drawing(), std::vector<SegmentId>{0, 1}, {40, 0}));
  EXPECT_EQ(membership_of(drawing(), all().back()), Membership{})
      << "half an outline is only lines";
}

TEST_F(Objects, TheDamageOfAnEditCoversAllOfTheFillThatItChanges) {
  open("<path fill='red' d='M0 0H100V100'/>");
  submit(delete_segments(drawing(), std::vector<SegmentId>{1}, "Delete"));
  EXPECT_TRUE(document.take_damage().contains({60, 50}));
}

TEST_F(Objects, MarkersBisectTheirCornersAndScaleWithTheStroke) {
  open(
      "<marker id='m' orient='auto' overflow='visible'><path d='M0 0H1' stroke='red'/></marker>"
      "<path d='M0 0H10V10' stroke-width='2' style='marker:url(#m)'/>");
  const std::vector<PlacedMarker> placed = place_markers(drawing(), all());
  ASSERT_EQ(placed.size(), 3);
  EXPECT_EQ(placed[0].to_drawing({1, 0}), (Point{2, 0}));
  EXPECT_LT(distance(placed[1].to_drawing({1, 0}), {10 + std::sqrt(2), std::sqrt(2)}), 1e-9);
  EXPECT_EQ(placed[2].to_drawing({1, 0}), (Point{10, 12}));
}

TEST_F(Objects, AnyEditsLeaveTheIndexRightAndAreUndoneExactly) {
  const std::string scene =
      red_to_blue + "<clipPath id='c'><circle cx='60' cy='60' r='22'/></clipPath>" + red_ring +
      "<g opacity='.5'><circle cx='30' cy='30' r='20' fill='url(#g)' stroke='none'/><path d='M0 "
      "40H90'/></g>"
      "<rect x='40' y='40' width='40' height='40' fill='blue' clip-path='url(#c)'/><path "
      "fill='tan' d='M0 70h9v9zM20 70h9v9z'/>";
  for (unsigned seed = 0; seed < 60 && !HasFailure(); ++seed) {
    open(scene);
    const Drawing original = drawing();
    RandomEditor editor(document, seed, seed % 2 == 0);
    for (int count = 0; count < 6; ++count) {
      SCOPED_TRACE(fmt::format(
          "seed {}: {}", seed,
          count % 2 == 0 ? editor.edit(RandomEditor::Reach::everything) : editor.edit_an_object()));
      ASSERT_TRUE(well_formed(drawing()));
      const auto runs_in = [&](const ShapeIndex& index, const Box& area) {
        std::set<std::pair<SegmentId, std::size_t>> found;
        index.search(drawing(), area,
                     [&](SegmentIds run) { return found.emplace(run.front(), run.size()).second; });
        return found;
      };
      for (const Box area :
           {Box{{0, 0}, {30, 30}}, Box{{50, 50}, {60, 60}}, Box{{-1e9, -1e9}, {1e9, 1e9}}})
        EXPECT_EQ(runs_in(document.shape_index(), area), runs_in(ShapeIndex(drawing()), area));
    }
    while (document.history().next_undo() != nullptr) document.undo();
    EXPECT_EQ(write_memory(drawing(), "svg").bytes, write_memory(original, "svg").bytes) << seed;
  }
}

}  // namespace
}  // namespace linepick::test
