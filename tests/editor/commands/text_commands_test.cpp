// Tests the steps of the Text menu, and what the styling steps do to a text.
#include <linepick/edit/text/text_edits.hpp>
#include <linepick/editor/actions/text_actions.hpp>
#include <linepick/model/layers.hpp>

#include "support/object_scenes.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

class TextSteps : public Stepping {
 protected:
  Drawing made(const std::vector<std::string>& steps, bool y_up = false) {
    const Drawing drawing = after(drawing_of({}, {.unit = Unit::mm, .y_up = y_up}), steps);
    EXPECT_TRUE(objects_are_valid(drawing));
    return drawing;
  }

  static std::vector<PlacedText> texts_in(const Drawing& drawing) {
    return texts_among(Document(drawing), drawing.paint_order());
  }
  static std::u32string wording_in(const Drawing& drawing) {
    const std::vector<PlacedText> texts = texts_in(drawing);
    return texts.size() == 1 ? wording_of(texts[0].content.text->text) : U"(not one text)";
  }
  static Box box_of_lines(const Drawing& drawing) {
    return bounds_of_centre_lines(drawing, drawing.visible_ids());
  }
  static std::size_t count_paths_in(const Drawing& drawing) {
    return paths_of(drawing, drawing.visible_ids()).size();
  }
  // Returns the paths that a text becomes, if it is put in a drawing as it is.
  static Drawing as_paths(const Content& content, std::shared_ptr<const Clip> clip = nullptr) {
    Document document;
    Edit edit = add_text(document.drawing(), 0, content, {});
    edit.objects.at(0).object.clip = std::move(clip);
    document.submit(std::move(edit));
    document.submit(
        texts_to_paths(document.drawing(),
                       texts_and_annotations_among(document, document.drawing().paint_order())));
    EXPECT_TRUE(well_formed(document.drawing()));
    EXPECT_TRUE(objects_are_valid(document.drawing()));
    return document.drawing();
  }
};

TEST_F(TextSteps, ANewTextIsUprightOnItsBaselineWithCapitalsOfItsHeight) {
  for (const bool y_up : {false, true}) {
    for (const char* font : {"font=Liberation Sans", "font=Hershey Sans"}) {
      const Box box = box_of_lines(made({font, "text=10,50,8,HE", "text-to-paths"}, y_up));
      EXPECT_NEAR(box.min.y, y_up ? 50 : 42, 1e-9);
      EXPECT_NEAR(box.max.y, y_up ? 58 : 50, 1e-9);
      EXPECT_NEAR(box.min.x, 11, 0.7);
    }
  }
}

TEST_F(TextSteps, AStringMayHoldCommasAndNewLinesAndAnEmptyOneDeletes) {
  EXPECT_EQ(wording_in(made({"text=0,0,5,a, b=é"})), U"a, b=é");
  EXPECT_EQ(wording_in(made({"text=0,0,5,a", R"(set-text=b\nc\P\\n)"})), U"b\nc\\P\\n");
  EXPECT_EQ(made({"text=0,0,5,a", "set-text="}).size(), 0);
  EXPECT_EQ(made({"font=Hershey Sans", "text=0,0,5,a", "set-text="}).size(), 0);
  for (const std::u32string wording : {U"\\\n", U"\\\\n\\", U"n\nn"})
    EXPECT_EQ(unescaped_wording(escaped_wording(wording)), wording);
}

TEST_F(TextSteps, AreRefusedWithTheCause) {
  const auto trying = [&](const std::vector<std::string>& steps) {
    return [=, this] { made(steps); };
  };
  EXPECT_THAT(trying({"text=0,0,0,a"}), refuses("more than 0"));
  EXPECT_THAT(trying({"text=0,0,5,"}), refuses("empty"));
  EXPECT_THAT(trying({"select-text"}), refuses("selects nothing"));
  EXPECT_THAT(trying({"line=0,0,1,1", "set-text=a"}), refuses("no text is selected"));
  EXPECT_THAT(trying({"text=0,0,5,a漢", "text-to-strokes"}), refuses("漢"));
  EXPECT_THAT(trying({"text=0,0,5,a", "text-to-strokes=Arial"}), refuses("single-stroke"));
  EXPECT_THAT(trying({"text=0,0,5,a", "thickness=1"}), refuses("no lines"));
}

TEST_F(TextSteps, AMissingFontIsNamedAndKept) {
  const Drawing drawing = made({"text=0,0,5,a", "font=No Such Font"});
  EXPECT_THAT(said, testing::HasSubstr("No Such Font is not installed"));
  EXPECT_EQ(format_of_text(texts_in(drawing).at(0).content).font, "No Such Font");
}

TEST_F(TextSteps, SetTheFormatOfEitherKindOfTextAfterItHasBeenTurned) {
  for (const char* font : {"serif", "Hershey Serif"}) {
    const Drawing drawing = made({"text=0,0,5,Lid", fmt::format("font={}", font), "rotate=30",
                                  "scale=2", "text-height=7", "text-align=right", "set-text=Base"});
    const Content content = texts_in(drawing).at(0).content;
    EXPECT_EQ(wording_in(drawing), U"Base");
    EXPECT_EQ(format_of_text(content).font, font);
    EXPECT_NEAR(format_of_text(content).height, 7, 1e-9);
    EXPECT_EQ(format_of_text(content).align, TextAlign::end);
    EXPECT_NEAR(degrees_of(content.to_drawing.x_axis), -30, 1e-9);
  }
}

TEST_F(TextSteps, ALetteringIsLinesAndGoesBackToTextWhereItWas) {
  for (const bool y_up : {false, true}) {
    for (const std::string wording : {"I", "-", "L", "Top\\nplate"}) {
      const Drawing lettered =
          made({"text=3,4,5," + wording, "color=red", "font=Hershey Sans"}, y_up);
      EXPECT_EQ(lettered.visible_ids().size(), lettered.size());
      const Drawing back = after(lettered, {"font=serif"});
      const Object& shape = object_of(back, back.paint_order()[0]);
      EXPECT_EQ(shape.fill->color, (Color{255, 0, 0}));
      EXPECT_LT(distance(shape.content->to_drawing.origin, {3, 4}), 1e-9);
      EXPECT_EQ(shape.content->to_drawing.y_axis, (Point{0, y_up ? -1.0 : 1.0}));
      EXPECT_NEAR(shape.content->text->cap_height(), 5, 1e-9);
    }
  }
}

TEST_F(TextSteps, ALetteringSurvivesOrderingButNotReshaping) {
  const Drawing lettered = made({"font=Hershey Sans", "text=0,0,21,HELLO there"});
  EXPECT_EQ(wording_in(after(lettered, {"order"})), U"HELLO there");
  EXPECT_EQ(wording_in(after(lettered, {"flip-vertical", "resize=50,50"})), U"HELLO there");
  EXPECT_THAT(texts_in(after(lettered, {"select=4,-5", "move=0,3"})), testing::IsEmpty());
  EXPECT_THAT(texts_in(after(lettered, {"select=4,-5", "delete"})), testing::IsEmpty());
  EXPECT_THAT(texts_in(after(lettered, {"ungroup"})), testing::IsEmpty());
}

TEST_F(TextSteps, TextToStrokesKeepsThePlaceAndTheSize) {
  const Drawing text = made({"font=Liberation Sans", "text=10,50,8,THE KITCHEN", "rotate=90"});
  const Box outlines = box_of_lines(after(text, {"text-to-paths"}));
  const Drawing strokes = after(text, {"text-to-strokes"});
  EXPECT_LT(distance(box_of_lines(strokes).min, outlines.min), 1.5);
  EXPECT_LT(distance(box_of_lines(strokes).max, outlines.max), 1.5);
  EXPECT_EQ(count_fills(strokes), 0);
  EXPECT_EQ(wording_in(strokes), U"THE KITCHEN");
}

TEST_F(TextSteps, AWrappedTextKeepsItsLinesInSingleStrokes) {
  Text text = plain_text(U"one two  three\nfour", {.font = "Liberation Sans", .height = 10});
  text.wrap_width = 52;
  Document document;
  document.submit(add_text(document.drawing(), 0, {typeset(text, nullptr)}, {}));
  EXPECT_EQ(wording_in(after(document.drawing(), {"text-to-strokes"})), U"one two\nthree\nfour");
}

TEST_F(TextSteps, TextToPathsGivesClosedCurvesInTheTextsPlaceAndSelectsThem) {
  const Drawing drawing = made({"line=0,0,1,0", "text=0,20,8,Bo", "fill=blue", "line=0,1,1,1",
                                "select-all", "group", "text-to-paths", "move=100,0"});
  const auto ids = drawing.paint_order();
  EXPECT_EQ(count_paths_in(drawing), 2 + 3 + 2);
  EXPECT_EQ(drawing[ids.front()].a, (Point{0, 0}));
  EXPECT_EQ(drawing[ids.back()].a, (Point{0, 1}));
  EXPECT_NE(drawing.curves(), nullptr);
  for (const SegmentId id : ids.subspan(1, ids.size() - 2)) {
    ASSERT_TRUE(drawing[id].joined_a && drawing[id].joined_b && drawing[id].a.x > 100);
    ASSERT_EQ(fill_inside(drawing, id)->color, (Color{0, 0, 255}));
    ASSERT_EQ(group_around(drawing, id), group_around(drawing, ids.front()));
  }
}

TEST_F(TextSteps, GlyphsThatOverlapBecomeOneOutline) {
  Text text = plain_text(U"HH", {.font = "Liberation Sans", .height = 10});
  text.spans[0].style.letter_spacing = -3;
  EXPECT_EQ(count_paths_in(as_paths({typeset(text, nullptr)})), 1);
  text = plain_text(U"| H.", {.font = "Liberation Sans", .height = 10});
  text.spans[0].style.is_underlined = true;
  EXPECT_EQ(count_paths_in(as_paths({typeset(text, nullptr)})), 3);
}

TEST_F(TextSteps, PathsAreCutToTheClip) {
  const std::array corners = Box{{0, -5}, {99, 99}}.corners();
  FilledShape area;
  for (std::size_t i = 0; i < 4; ++i) area.edges.push_back({{corners[i], corners[(i + 1) % 4]}});
  const Clip clip{
      {std::make_shared<const ClipArea>(std::vector{area}, std::vector<SharedCurve>{})}};
  const Drawing drawing =
      as_paths(make_text(U"O", {.height = 10}, {}, false), std::make_shared<const Clip>(clip));
  EXPECT_NEAR(box_of_lines(drawing).min.y, -5, 1e-6);
  EXPECT_EQ(count_paths_in(drawing), 1);
}

TEST_F(TextSteps, AnAnnotationBecomesLinesAndFills) {
  const auto shared = [](const Outline& outline) {
    return std::make_shared<const Outline>(outline);
  };
  const Annotation annotation{
      {{shared(Outline::polyline({{0, 0}, {50, 0}})), {}, {}, 0.0},
       {shared(Outline::polygon({{0, 0}, {3, 1}, {3, -1}}))}},
      {{make_text(U"7", {.height = 5}, {}, false).text, Transform::translation({20, 9})}}};
  const Drawing drawing = as_paths({.annotation = std::make_shared<const Annotation>(annotation)});
  EXPECT_EQ(count_paths_in(drawing), 3);
  EXPECT_EQ(count_groups(drawing), 1);
  EXPECT_EQ(fill_inside(drawing, drawing.paint_order().front()), nullptr);
  EXPECT_NE(fill_inside(drawing, drawing.paint_order().back()), nullptr);
}

TEST_F(TextSteps, ColourRecoloursATextButTheStepsForFillsLeaveItAlone) {
  const Drawing drawing = made({"text=0,0,5,a", "rectangle=9,9,5,5", "fill=red", "select-all"});
  const auto text_color = [&](const std::vector<std::string>& steps) {
    const Drawing changed = after(drawing, steps);
    EXPECT_EQ(wording_in(changed), U"a");
    return object_of(changed, 0).fill->color;
  };
  EXPECT_EQ(text_color({"color=blue"}), (Color{0, 0, 255}));
  EXPECT_EQ(text_color({"select-text", "fill=lime"}), (Color{0, 255, 0}));
  EXPECT_EQ(text_color({"fill-rule=evenodd", "fill=none"}), Color{});
  EXPECT_EQ(text_color({"select-filled", "delete"}), Color{});
}

}  // namespace
}  // namespace linepick::test
