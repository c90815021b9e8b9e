#include <linepick/editor/tools/text/text_tool.hpp>

#include <linepick/edit/text/text_changes.hpp>
#include <linepick/editor/actions/text_actions.hpp>
#include <linepick/editor/editor.hpp>
#include <linepick/editor/tools/shared/snapping.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/text/graphemes.hpp>

namespace linepick {
namespace {

// A wording has a '\n' where a file starts a row by placing a letter, in place of any space there.
std::vector<Caret> carets_of_wording(const TypesetText& set, std::u32string_view wording) {
  const std::vector<Caret> of_letters = place_carets(set);
  const std::u32string letters = set.text.letters();
  std::vector<Caret> carets;
  std::size_t next = 0;
  for (const char32_t letter : wording) {
    const bool is_there =
        next < letters.size() && (letters[next] == letter || letters[next] == ' ');
    // The end of such a row has no caret of its own, so the row's last piece gives one.
    const auto piece = is_there ? set.pieces.end()
                                : std::ranges::lower_bound(set.pieces, next, {}, &TextPiece::last);
    carets.push_back(piece == set.pieces.end()
                         ? of_letters[next]
                         : Caret{piece->placing({piece->box.max.x, piece->box.min.y}),
                                 piece->placing(piece->box.max)});
    if (is_there) ++next;
  }
  carets.push_back(of_letters.back());
  return carets;
}

}  // namespace

TextTool::TextTool(Editor& editor) : Tool(editor.workspace), editor_(editor) {}

void TextTool::begin(PlacedText text) {
  workspace().selection.set(text.ids);
  workspace().feedback.set_hover({});
  const Content content = text.content;
  typing_ = {.original = std::move(text),
             .buffer = TextBuffer(wording_of(content.text->text)),
             .version = workspace().version()};
  show(content);
}

void TextTool::edit(PlacedText text, std::string_view next_tool) {
  begin(std::move(text));
  typing_->buffer.select({0, typing_->buffer.letters().size()});
  typing_->next_tool = next_tool;
}

void TextTool::finish() {
  const std::string_view next_tool = typing_->next_tool;
  cancel();
  if (!next_tool.empty()) editor_.use_tool(next_tool);
}

bool TextTool::cancel() {
  is_dragging_ = false;
  if (!std::exchange(typing_, std::nullopt)) return false;
  workspace().feedback.drop_preview();
  return true;
}

void TextTool::catch_up() {
  if (!typing_) return;
  Typing& typing = *typing_;
  if (typing.version == workspace().version()) {
    const bool has_no_letters = typing.original.ids.empty() && !typing.has_an_edit;
    if (has_no_letters && format_of_text(typing.shown) != workspace().options.text)
      show(content_for(typing.buffer.letters()));
    return;
  }
  const std::span<const PlacedText> texts = workspace().selection.texts();
  if (texts.size() != 1 || wording_of(texts[0].content.text->text) != typing.buffer.letters())
    return void(cancel());
  typing.original = texts[0];
  typing.version = workspace().version();
  typing.has_an_edit = false;
  show(typing.original.content);
}

Content TextTool::content_for(std::u32string_view wording) const {
  const PlacedText& original = typing_->original;
  if (!original.ids.empty()) return reworded(original.content, wording);
  return make_text(wording, workspace().options.text, original.content.to_drawing.origin,
                   workspace().properties().y_up);
}

void TextTool::show(Content content) {
  typing_->carets = carets_of_wording(*content.text, typing_->buffer.letters());
  typing_->shown = std::move(content);
}

void TextTool::show_caret() {
  const auto caret_at = [&](std::size_t place) {
    const Caret& own = typing_->carets[place];
    return Caret{typing_->shown.to_drawing(own.top), typing_->shown.to_drawing(own.bottom)};
  };
  TypingPreview shown{caret_at(typing_->buffer.caret())};
  const IndexRange selected = typing_->buffer.selected();
  constexpr std::size_t most_highlighted = 5000;
  for (std::size_t i = selected.first;
       i < std::min(selected.last, selected.first + most_highlighted); ++i) {
    const Caret from = caret_at(i);
    const Caret to = caret_at(i + 1);
    // The next letter may be on another row.
    const Point down = from.bottom - from.top;
    if (std::abs(dot(to.bottom - from.bottom, down)) < dot(down, down) / 2)
      shown.highlights.push_back({from.top, to.top, to.bottom, from.bottom});
  }
  workspace().feedback.set_typing(std::move(shown));
}

// If the text cannot be changed, the notice says why, and the typing goes on as it was.
void TextTool::commit(TextBuffer changed) {
  Workspace& space = workspace();
  Typing& typing = *typing_;
  Content content;
  if (!try_or_report(space.notice, [&] { content = content_for(changed.letters()); })) return;

  if (typing.has_an_edit) space.undo();
  bool has_an_edit = false;
  space.notice.clear();
  try_or_report(space.notice, [&] {
    const auto to_content = [&](const Content& /*old*/) { return content; };
    const bool is_new = typing.original.ids.empty();
    if (is_new) space.pen.check_can_draw();
    space.selection.set(typing.original.ids);
    has_an_edit = submit_text_edit(
        space,
        is_new ? add_text(space.drawing(), space.pen.layer_id(), content, space.pen.style())
               : replace_texts(space.drawing(), std::span(&typing.original, 1), to_content,
                               space.pen.style(), "Edit Text"),
        /*keeps_selection=*/true);
  });
  if (!space.notice.is_error()) {
    typing.has_an_edit = has_an_edit;
    typing.buffer = std::move(changed);
    show(std::move(content));
  } else if (typing.has_an_edit) {
    space.redo();
  }
  typing.version = space.version();
}

std::size_t TextTool::place_nearest_to(Point own) const {
  const std::u32string& letters = typing_->buffer.letters();
  // A caret on the same row is better than a nearer one on another.
  const auto cost_of = [&](std::size_t place) {
    const auto [top, bottom] = typing_->carets[place];
    const Point middle = midpoint(top, bottom);
    const double height = distance(top, bottom);
    const double off_row =
        height > 0 ? std::abs(dot(own - middle, bottom - top)) / height - height / 2 : 0;
    return distance(own, middle) + 100 * std::max(off_row, 0.0);
  };
  std::size_t best = letters.size();
  for (std::size_t place = 0; place < letters.size(); place = end_of_grapheme(letters, place)) {
    if (cost_of(place) < cost_of(best)) best = place;
  }
  return best;
}

std::size_t TextTool::place_under(const Pointer& pointer) const {
  return place_nearest_to(
      typing_->shown.to_drawing.inverse().value_or(Transform{})(place_of(pointer)));
}

void TextTool::press(const Pointer& pointer) {
  catch_up();
  workspace().settings.show_backdrop = true;  // or the typing would not show
  const Point place = place_of(pointer);
  const bool is_double = last_press_ && is_double_click(*last_press_, pointer);
  last_press_ = pointer;
  const bool extends = typing_ && pointer.modifiers.shift;
  if (typing_ && !typing_->shown.is_at(place, 0)) {
    // The click only finishes a text that has letters. An empty one is just moved. The text is
    // deselected, so that the sidebar is then for the next one.
    workspace().selection.clear();
    if (!typing_->buffer.letters().empty() || !typing_->next_tool.empty()) return finish();
    cancel();
  }
  if (!typing_) {
    std::optional<PlacedText> text = text_at(workspace(), place);
    if (!text) workspace().pen.check_can_draw();
    const Point anchor = snap_point(workspace(), place, pointer.modifiers).point;
    begin(text ? std::move(*text)
               : PlacedText{.content = make_text(U"", workspace().options.text, anchor,
                                                 workspace().properties().y_up)});
  }
  TextBuffer& buffer = typing_->buffer;
  buffer.move_to(place_under(pointer), extends);
  is_dragging_ = !is_double;
  if (!is_double) return;
  buffer.move_to(buffer.next_word(/*forwards=*/true), /*extends=*/false);
  buffer.select({buffer.next_word(/*forwards=*/false), buffer.caret()});
}

void TextTool::move(const Pointer& pointer) {
  catch_up();
  if (typing_) {
    if (is_dragging_) typing_->buffer.move_to(place_under(pointer), /*extends=*/true);
    return workspace().feedback.set_snap({});
  }
  const std::optional<PlacedText> text = text_at(workspace(), place_of(pointer));
  workspace().feedback.set_hover(text ? std::span(text->ids) : std::span<const SegmentId>());
  workspace().feedback.set_snap(
      text ? std::nullopt : snap_point(workspace(), place_of(pointer), pointer.modifiers).snap);
}

void TextTool::release(const Pointer& pointer) {
  move(pointer);
  is_dragging_ = false;
}

void TextTool::type(std::u32string_view letters) {
  catch_up();
  if (!typing_) return;
  TextBuffer changed = typing_->buffer;
  changed.insert(letters);
  commit(std::move(changed));
}

// Returns where the key moves the caret, or to where it deletes.
std::optional<std::size_t> TextTool::place_for_key(const KeyDown& key) const {
  const TextBuffer& buffer = typing_->buffer;
  const bool goes_far = key.modifiers.control;
  const auto step = [&](bool forwards) {
    return goes_far ? buffer.next_word(forwards) : buffer.next_letter(forwards);
  };
  const auto [top, bottom] = typing_->carets[buffer.caret()];
  const bool leaves_selection = buffer.selected().size() > 0 && !key.modifiers.shift;
  switch (key.key) {
    case Key::backspace: return step(false);
    case Key::del: return step(true);
    case Key::left: return leaves_selection ? buffer.selected().first : step(false);
    case Key::right: return leaves_selection ? buffer.selected().last : step(true);
    case Key::home: return goes_far ? 0 : buffer.end_of_line(false);
    case Key::end: return goes_far ? buffer.letters().size() : buffer.end_of_line(true);
    case Key::up: return place_nearest_to(lerp(top, bottom, -0.6));
    case Key::down: return place_nearest_to(lerp(top, bottom, 1.6));
    default: return std::nullopt;
  }
}

// Handles a key that is pressed with Ctrl, and returns whether it is one for the clipboard.
bool TextTool::use_clipboard(Key key) {
  const TextBuffer& buffer = typing_->buffer;
  if (key == key_for('v')) {
    type(from_utf8(editor_.host.clipboard()));
    return true;
  }
  if (key != key_for('c') && key != key_for('x')) return false;
  const IndexRange range = buffer.selected();
  if (range.size() == 0) return true;
  editor_.host.set_clipboard(to_utf8(buffer.letters().substr(range.first, range.size())));
  if (key == key_for('x')) type(U"");
  return true;
}

bool TextTool::key_down(const KeyDown& key) {
  catch_up();
  if (!typing_) return false;
  TextBuffer& buffer = typing_->buffer;
  const std::optional<std::size_t> place = place_for_key(key);
  if (key.key == Key::backspace || key.key == Key::del) {
    TextBuffer changed = buffer;
    if (changed.selected().size() == 0) changed.move_to(*place, /*extends=*/true);
    changed.insert(U"");
    commit(std::move(changed));
  } else if (place) {
    buffer.move_to(*place, key.modifiers.shift);
  } else if (key.key == Key::escape || (key.key == Key::enter && key.modifiers.control)) {
    finish();
  } else if (key.key == Key::enter) {
    type(U"\n");
  } else if (key.modifiers.control && key.key == key_for('a')) {
    buffer.select({0, buffer.letters().size()});
  } else if (key.modifiers.control) {
    return use_clipboard(key.key);
  }
  // Any other key either types a letter, which comes as an event of its own, or does nothing.
  return true;
}

bool TextTool::advance(double /*seconds*/) {
  catch_up();
  if (typing_) show_caret();
  return false;
}

std::string TextTool::hint() const {
  return typing_ ? "Type the text. Enter starts a new line. Esc or a click elsewhere finishes."
                 : "Click where a new text should start, or click in a text to change it.";
}

}  // namespace linepick
