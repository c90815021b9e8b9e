// The Text menu: adding and changing texts and dimensions, and turning them into lines. With no
// text selected, the commands for the font, the height and the like change the format of new text
// instead.
#include <fmt/core.h>

#include <linepick/edit/text/text_changes.hpp>
#include <linepick/editor/actions/text_actions.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/platform/encodings.hpp>
#include <linepick/text/stroke_fonts.hpp>

namespace linepick::menu_definitions {
namespace {

void check_text_height(double height) {
  if (height <= 0) throw Error("the height must be more than 0");
  check_number(height);
}

ProposedEdit draw_text(const Workspace& workspace, double x, double y, double height,
                       const std::string& typed) {
  check_text_height(height);
  workspace.pen.check_can_draw();
  TextFormat format = workspace.options.text;
  format.height = height;
  const Content content =
      make_text(unescaped_wording(typed), format, {x, y}, workspace.properties().y_up);
  if (is_blank(content.text->text.letters())) throw Error("a new text cannot be empty");
  return {add_text(workspace.drawing(), workspace.pen.layer_id(), content, workspace.pen.style()),
          note_on_missing_font(std::array{PlacedText{.content = content}}),
          ProposedEdit::NewLines::replace_selection};
}

ProposedEdit draw_dimension_at(const Workspace& workspace, double x, double y, double other_x,
                               double other_y, double offset) {
  const Point from{x, y};
  const Point to{other_x, other_y};
  if (from == to) throw Error("the two points are the same");
  const Point left = perpendicular(to - from) / distance(from, to);
  return propose_dimension(workspace, Dimension::Kind::aligned, from, to,
                           from + left * (workspace.properties().y_up ? offset : -offset));
}

void change_selected_texts(Workspace& workspace, std::string name, const TextChange& change) {
  submit_text_edit(workspace,
                   replace_texts(workspace.drawing(), workspace.selection.texts(), change,
                                 workspace.pen.style(), std::move(name)),
                   /*keeps_selection=*/true);
}

void set_wording(const Call& call, const std::string& typed) {
  if (call.workspace.selection.texts().empty()) throw Error("no text is selected");
  const std::u32string wording = unescaped_wording(typed);
  change_selected_texts(call.workspace, "Edit Text",
                        [&](const Content& content) { return reworded(content, wording); });
}

// In the window, the next new text gets what was last chosen, even if that was for another text.
template <class Value, class Change>
void set_format(const Call& call, std::string name, Value TextFormat::* member, const Value& value,
                Change change) {
  const bool is_for_new_text = !call.script || call.workspace.selection.texts().empty();
  change_selected_texts(call.workspace, std::move(name),
                        [&](const Content& content) { return change(content, value); });
  if (is_for_new_text) call.workspace.options.text.*member = value;
}

void set_font(const Call& call, const std::string& name) {
  const std::string font(find_stroke_font(name).value_or(trim(name)));
  set_format(call, "Font", &TextFormat::font, font, in_font);
  if (!call.workspace.notice.is_error())
    call.workspace.notice.say(note_on_missing_font(call.workspace.selection.texts()));
}

void set_text_height(const Call& call, double height) {
  check_text_height(height);
  set_format(call, "Text Height", &TextFormat::height, height, with_cap_height);
}

void set_text_alignment(const Call& call, int index) {
  set_format(call, "Text Alignment", &TextFormat::align, static_cast<TextAlign>(index),
             with_alignment);
}

void toggle_bold(const Call& call) {
  set_format(call, "Bold", &TextFormat::is_bold, !current_text_format(call.workspace).is_bold,
             with_bold);
}

void toggle_italic(const Call& call) {
  set_format(call, "Italic", &TextFormat::is_italic, !current_text_format(call.workspace).is_italic,
             with_italic);
}

void select_texts(const Call& call) {
  std::vector<SegmentId> ids;
  for (const PlacedText& text :
       texts_among(call.workspace.document(), editable_segments(call.workspace.drawing())))
    ids.insert(ids.end(), text.ids.begin(), text.ids.end());
  if (ids.empty()) throw Error("there is no text that can be selected");
  call.workspace.selection.set(std::move(ids));
}

// Letterings that are lines already are selected along with the new paths.
template <class Convert>
void convert_selected_texts(Workspace& workspace, Convert convert) {
  const std::vector<PlacedText> texts =
      texts_and_annotations_among(workspace.document(), workspace.selection.ids());
  if (texts.empty()) throw Error("no text is selected");
  if (!submit_text_edit(workspace, convert(texts), /*keeps_selection=*/false)) {
    if (!workspace.notice.is_error()) workspace.notice.say("That text is lines already");
    return;
  }
  std::vector<SegmentId> unchanged;
  for (const PlacedText& text : texts)
    unchanged.insert(unchanged.end(), text.ids.begin(), text.ids.end());
  workspace.selection.add(std::move(unchanged));
}

void convert_to_paths(const Call& call) {
  convert_selected_texts(call.workspace, [&](std::span<const PlacedText> texts) {
    return texts_to_paths(call.workspace.drawing(), texts);
  });
}

void convert_to_strokes(const Call& call, const std::string& name) {
  const auto font = find_stroke_font(name);
  if (!font) throw Error(excerpt(name) + " is not a single-stroke font, such as Hershey Sans");
  convert_selected_texts(call.workspace, [&](std::span<const PlacedText> texts) {
    return texts_to_strokes(call.workspace.drawing(), texts, std::string(*font),
                            call.workspace.pen.style());
  });
}

ParameterOf<std::string> takes_wording() {
  const auto read = [](std::string_view text, const Workspace& /*workspace*/) -> Argument {
    if (!text.empty() && !decode(text, "UTF-8")) throw Error(excerpt(text) + " is not UTF-8 text");
    return std::string(text);
  };
  return ParameterOf<std::string>{{"STRING", "Text", read, "Text"}}.taking_commas();
}

ParameterOf<std::string> takes_font(std::string_view symbol, std::string_view example) {
  const auto read = [](std::string_view text, const Workspace& workspace) -> Argument {
    auto name = std::get<std::string>(takes::name().read(trim(text), workspace));
    if (std::ranges::any_of(from_utf8(name),
                            [](char32_t c) { return c == '\n' || !is_a_text_letter(c); }))
      throw Error(excerpt(text) + " is not the name of a font");
    return name;
  };
  return ParameterOf<std::string>{{symbol, "Font", read, example}}.taking_commas();
}

// Gives the value of a `TextAlign`.
ParameterOf<int> takes_alignment() {
  const auto read = [](std::string_view text, const Workspace& /*workspace*/) -> Argument {
    const std::string name = to_lower(trim(text));
    if (name == "left") return 0;
    if (name == "centre" || name == "center") return 1;
    if (name == "right") return 2;
    throw Error(excerpt(text) + " is not left, centre or right");
  };
  return ParameterOf<int>{{"SIDE", "Alignment", read, "centre"}}.offering(
      {"left", "centre", "right"});
}

std::string current_wording(Editor& editor) {
  const std::span<const PlacedText> texts = editor.workspace.selection.texts();
  return texts.empty() ? "" : escaped_wording(wording_of(texts.front().content.text->text));
}

std::string current_font(Editor& editor) {
  return current_text_format(editor.workspace).font;
}

double current_text_height(Editor& editor) {
  return without_float_noise(current_text_format(editor.workspace).height);
}

}  // namespace

// clang-format off
Menu text_menu() {
  // These commands do not end the typing of a text.
  const CommandTraits formats{.keeps_gesture = true};
  const auto shows = [](bool TextFormat::* member) {
    return CommandTraits{.keeps_gesture = true, .checked = [=](const Editor& editor) {
      return current_text_format(editor.workspace).*member;
    }};
  };
  const auto all_fonts = [](const Workspace& /*workspace*/) { return font_choices(); };
  const std::vector<std::string> stroke_fonts(stroke_font_names().begin(), stroke_font_names().end());
  return {"Text", {{
    {"text", "Add Text at Point", {}, Needs::nothing,
     {draw_text, takes::length("X", "x"), takes::length("Y", "y"),
      takes::size("HEIGHT", "Height").prefilled_with(current_text_height), takes_wording()},
     "Adds a text whose baseline starts at the point, with capitals of that height, and selects it.",
     {.follows_in_search = "text-tool"}},
    {"set-text", "Change Text", {}, Needs::selection, {set_wording, takes_wording().prefilled_with(current_wording)},
     "Gives the selected texts new words, in which \\n starts a line. With none, it deletes them."},
    {"select-text", "Select Text", {}, Needs::nothing, select_texts,
     "Selects every text, including those in single-stroke fonts.", {.selects = true}},
  }, {
    {"font", "Font", {}, Needs::nothing,
     {set_font, takes_font("NAME", "sans-serif").prefilled_with(current_font).offering(all_fonts)},
     "Sets the font of the selected texts, or else of new text. Text in a Hershey font is single strokes, ready to plot.", formats},
    {"text-height", "Text Height", {}, Needs::nothing,
     {set_text_height, takes::size("HEIGHT", "Height").prefilled_with(current_text_height)},
     "Sets the height of capitals in the selected texts, or else in the Text tool's next one.", formats},
    {"text-align", "Text Alignment", {}, Needs::nothing, {set_text_alignment, takes_alignment()},
     "Puts the left, centre or right of each line on its anchor, in the selected texts or else in new text.", formats},
    {"bold", "Bold", {}, Needs::nothing, toggle_bold,
     "Turns bold on or off, in the selected texts or else in new text.", shows(&TextFormat::is_bold)},
    {"italic", "Italic", {}, Needs::nothing, toggle_italic,
     "Turns italics on or off, in the selected texts or else in new text.", shows(&TextFormat::is_italic)},
  }, {
    {"dimension", "Add Dimension by Points", {}, Needs::nothing,
     {draw_dimension_at, takes::length("X", "From x"), takes::length("Y", "From y"), takes::length("X", "To x").with_example("100"),
      takes::length("Y", "To y"), takes::length("OFFSET", "Offset").with_example("10")},
     "Adds a dimension between two points, that far to the left of the way from the first to the second, and selects it.",
     {.follows_in_search = "measure-tool"}},
  }, {
    {"text-to-paths", "Text to Paths", {}, Needs::selection, convert_to_paths,
     "Replaces the selected texts and dimensions with filled outlines that a machine can follow, and selects those."},
    {"text-to-strokes", "Text to Strokes", {}, Needs::selection,
     {convert_to_strokes, takes_font("FONT", stroke_font_names().front()).optional().offering(stroke_fonts)},
     "Replaces them with lines in a single-stroke font, in the same place and size, for a pen or an engraver."},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
