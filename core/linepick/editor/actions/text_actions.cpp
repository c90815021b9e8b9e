#include <linepick/editor/actions/text_actions.hpp>

#include <fmt/core.h>

#include <linepick/edit/text/dimensioning.hpp>
#include <linepick/editor/actions/proposed_edit.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/text/installed_fonts.hpp>
#include <linepick/text/stroke_fonts.hpp>

namespace linepick {
namespace {

std::size_t count_final_backslashes(auto&& text) {
  return text.size() - (text.find_last_not_of('\\') + 1);
}

}  // namespace

bool submit_text_edit(Workspace& workspace, Edit edit, bool keeps_selection) {
  std::vector<SegmentId> kept;
  if (keeps_selection)
    kept.assign(workspace.selection.ids().begin(), workspace.selection.ids().end());
  if (!submit_proposal(workspace, {std::move(edit), "", ProposedEdit::NewLines::replace_selection}))
    return false;
  workspace.selection.add(std::move(kept));
  return true;
}

ProposedEdit propose_dimension(const Workspace& workspace, Dimension::Kind kind, Point from,
                               Point to, Point line_point) {
  workspace.pen.check_can_draw();
  const Content content = make_dimension(workspace.drawing(), kind, from, to, line_point,
                                         workspace.options.text.height);
  return {add_text(workspace.drawing(), workspace.pen.layer_id(), content, workspace.pen.style()),
          "", ProposedEdit::NewLines::replace_selection};
}

std::optional<PlacedText> text_at(const Workspace& workspace, Point place) {
  const Document& document = workspace.document();
  const Drawing& drawing = workspace.drawing();
  if (drawing.objects() == nullptr) return std::nullopt;
  const auto text_of = [&](SegmentId id) -> std::optional<PlacedText> {
    std::vector<PlacedText> found = texts_among(document, std::span(&id, 1));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
  };
  PickOptions options = workspace.pick_options();
  for (const ObjectHit& hit : pick_all_objects(document, place, options, workspace.shown())) {
    if (auto text = text_of(hit.id)) return text;
  }
  // The place may be between the strokes of a lettering.
  constexpr double farthest_stroke = 80;  // in screen points
  options.tolerance = farthest_stroke / workspace.camera.zoom;
  options.within_ends = false;
  options.accept = [&](SegmentId id) { return lettering_group_of(drawing, id) != no_object; };
  const auto nearest = pick_line(document, place, options, workspace.shown());
  const auto text = nearest ? text_of(nearest->id) : std::nullopt;
  return text && text->content.is_at(place, 0) ? text : std::nullopt;
}

TextFormat current_text_format(const Workspace& workspace) {
  const std::span<const PlacedText> texts = workspace.selection.texts();
  return texts.empty() ? workspace.options.text : format_of_text(texts.front().content);
}

std::string note_on_missing_font(std::span<const PlacedText> texts) {
  for (const PlacedText& text : texts) {
    if (!text.content.text->has_a_substitute_font) continue;
    for (const TextSpan& span : text.content.text->text.spans) {
      if (span.style.fonts.empty() || !installed_fonts().metrics_of(span.style).is_substitute)
        continue;
      return fmt::format(
          "The font {} is not installed, or is damaged. Another is shown in its "
          "place, but the file keeps its name.",
          span.style.fonts.front());
    }
  }
  return "";
}

std::vector<std::string> font_choices() {
  std::vector<std::string> names(stroke_font_names().begin(), stroke_font_names().end());
  names.insert(names.end(), {"sans-serif", "serif", "monospace"});
  std::ranges::move(installed_font_families(), std::back_inserter(names));
  return names;
}

std::string escaped_wording(std::u32string_view wording) {
  std::string typed;
  for (const char32_t letter : wording) {
    if (letter == 'n' || letter == '\n') typed.append(count_final_backslashes(typed), '\\');
    typed += letter == '\n' ? "\\n" : to_utf8(letter);
  }
  return typed;
}

std::u32string unescaped_wording(std::string_view typed) {
  std::u32string wording;
  while (!typed.empty()) {
    const char32_t letter = take_character(typed);
    const std::size_t backslashes = letter == 'n' ? count_final_backslashes(wording) : 0;
    wording.resize(wording.size() - (backslashes + 1) / 2);
    wording += backslashes % 2 == 1 ? U'\n' : letter;
  }
  return wording;
}

}  // namespace linepick
