#include <linepick/io/dxf/writing/text_planner.hpp>

#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/content/restating.hpp>

namespace linepick::dxf {
namespace {

double tidy_degrees(Point direction) {
  return wrap_degrees(std::round(degrees_of(direction) * 1e11) / 1e11);
}

// Returns the style without what a TEXT's codes can switch on and off.
TextStyle undecorated(TextStyle style) {
  style.is_underlined = style.is_overlined = style.is_struck = false;
  return style;
}

bool has_looks_that_dxf_lacks(const TextSpan& span) {
  const TextStyle& style = span.style;
  return style.stroke || style.letter_spacing != 0 || style.word_spacing != 0 || style.rise != 0;
}

template <class Attachments>
std::ptrdiff_t index_among(const Attachments& attachments, Text::Attachment wanted) {
  return std::ranges::find(attachments, wanted) - attachments.begin();
}

}  // namespace

std::string TextPlanner::in_file(std::string_view string) const {
  std::string guarded;
  for (std::size_t i = 0; i < string.size(); ++i) {
    const bool starts_a_code = i > 0 && string[i - 1] == '\\' &&
                               string.substr(i + 1).starts_with('+') &&
                               (to_lower(string[i]) == 'u' || to_lower(string[i]) == 'm');
    guarded +=
        starts_a_code ? fmt::format("\\U+{:04X}", int{string[i]}) : std::string(1, string[i]);
  }
  return encode_name(guarded, encoding_);
}

// The transform's rotation and translation go to the entity, and the rest into its letters.
TextPlanner::StatedForm TextPlanner::stated_form_of(const TypesetText& set,
                                                    const Transform& to_file) {
  const double stretch = length(to_file.x_axis);
  StatedForm form{set.text, to_file.origin, to_file.x_axis / stretch,
                  cross(to_file.x_axis, to_file.y_axis) > 0};
  const double scale = std::abs(cross(form.along, to_file.y_axis));
  const double shear = -dot(form.along, to_file.y_axis) / scale;
  Text& text = form.text;
  // DXF has neither other baselines nor a direction, so the first line says where the anchor is.
  if (text.attachment == Text::Attachment::first_baseline && text.wrap_width == 0 &&
      !set.pieces.empty())
    form.at = to_file({0, set.pieces.front().placing.origin.y});
  for (TextSpan& span : text.spans) {
    TextStyle& style = span.style;
    const Point lean = direction_at(style.slant_degrees);
    const double slant = degrees_of({1, lean.y / lean.x * stretch / scale + shear});
    style.slant_degrees =
        std::abs(slant - style.slant_degrees) < 1e-9 ? style.slant_degrees : slant;
    style.width_factor = without_float_noise(style.width_factor * stretch / scale);
    style.size = without_float_noise(style.size * scale *
                                     (style.size_is_cap_height ? 1 : set.cap_height_in_ems));
    style.size_is_cap_height = true;
    if (text.is_right_to_left)
      style.align = static_cast<TextAlign>(2 - static_cast<int>(style.align));
  }
  if (!set.text.first_style().size_is_cap_height) text.line_spacing /= set.cap_height_in_ems;
  text.wrap_width = without_float_noise(text.wrap_width * stretch);
  if (text.fitted_length) *text.fitted_length *= stretch;
  form.at = without_float_noise(form.at);
  return form;
}

// Returns the name of the STYLE, and what it gives a text. The old one is kept while the text
// starts in the same font as it did.
std::pair<std::string, TextStyle> TextPlanner::choose_style(const TextStyle& wanted,
                                                            const OldText* old) {
  const FontChoice font = FontChoice::of(wanted);
  if (old != nullptr && font == FontChoice::of(old->stated.decoded().first_style()))
    return {old->style_name, old->style};
  TextStyle plain{.size_is_cap_height = true};
  font.apply_to(plain);
  return {name_style_(font), plain};
}

// `width` is that of the line, in the file's unit.
PlannedEntity TextPlanner::plan_single_line(const StatedForm& form, double width,
                                            const OldText* old) {
  const Text& text = form.text;
  const TextStyle style = undecorated(text.first_style());
  const std::string string =
      old != nullptr ? reencode_text(old->stated.string, text.spans, TextKind::text, style)
                     : encode_text(text.spans, TextKind::text, style);
  // Mirrored text is said to be backward if that leaves it upright.
  const bool is_backward = form.is_mirrored && form.along.x < 0 && !text.fitted_length;
  const int mirrors =
      is_backward ? backward_text_flag : (form.is_mirrored ? upside_down_text_flag : 0);
  const auto vertical = text.fitted_length ? 0 : index_among(text_attachments, text.attachment) % 4;
  const int fit = text.fit == Text::Fit::size ? aligned_text : fitted_text;
  const int horizontal = text.fitted_length ? fit : static_cast<int>(style.align);

  // Group 10 is the left end of the baseline, which CAD programs work out again from group 11.
  constexpr std::array rises{0.0, -0.3, 0.5, 1.0};
  const Point up = perpendicular(form.along) * (form.is_mirrored ? -style.size : style.size);
  const Point start =
      without_float_noise(form.at - form.along * (width * share_before(style.align)) -
                          up * rises[static_cast<std::size_t>(vertical)]);
  const Point anchor =
      text.fitted_length ? without_float_noise(start + form.along * *text.fitted_length) : form.at;
  std::string body = fmt::format(
      "100\nAcDbText\n10\n{}\n20\n{}\n30\n0\n40\n{}\n1\n{}\n50\n{}\n41\n{}\n51\n{}\n7\n{}\n71\n{}"
      "\n72\n{}\n",
      start.x, start.y, style.size, in_file(string),
      tidy_degrees(is_backward ? -form.along : form.along), style.width_factor, style.slant_degrees,
      choose_style(style, old).first, mirrors, horizontal);
  if (horizontal != 0 || vertical != 0)
    body += fmt::format("11\n{}\n21\n{}\n31\n0\n", anchor.x, anchor.y);
  body += fmt::format("100\nAcDbText\n73\n{}\n", vertical);
  return {"TEXT", std::move(body), style.color};
}

PlannedEntity TextPlanner::plan_paragraphs(StatedForm form, const OldText* old) {
  Text& text = form.text;
  const TextStyle& first = text.first_style();
  const bool keeps_string = old != nullptr && old->stated.kind == TextKind::mtext;
  // With no width, each line is aligned on the anchor.
  const bool keeps_column =
      text.wrap_width > 0 ||
      (keeps_string && old->stated.decoded().first_style().align == first.align);
  if (!keeps_column) text.column_align = first.align;
  auto row = index_among(mtext_attachments, text.attachment);
  if (text.attachment == Text::Attachment::first_baseline)
    form.at = form.at + perpendicular(form.along) * (form.is_mirrored ? -first.size : first.size);
  if (row == 3) row = text.attachment == Text::Attachment::descender ? 2 : 0;

  auto [name, style] = choose_style(first, old);
  style.size = keeps_string ? without_float_noise(first.size * old->stated.style.size /
                                                  old->stated.decoded().first_style().size)
                            : first.size;
  style.align = text.column_align;
  const std::string string =
      in_file(keeps_string ? reencode_text(old->stated.string, text.spans, TextKind::mtext, style)
                           : encode_text(text.spans, TextKind::mtext, style));

  std::string body =
      fmt::format("100\nAcDbMText\n10\n{}\n20\n{}\n30\n0\n40\n{}\n41\n{}\n71\n{}\n",
                  without_float_noise(form.at.x), without_float_noise(form.at.y), style.size,
                  text.wrap_width, 1 + 3 * row + static_cast<int>(text.column_align));
  // A group holds at most 250 bytes, and must not end inside a character or a caret's code.
  constexpr std::size_t longest_chunk = 250;
  std::string_view rest = string;
  while (rest.size() > longest_chunk) {
    std::size_t size = longest_chunk;
    while (size > longest_chunk - 8 && ((rest[size] & 0xC0) == 0x80 || rest[size - 1] == '^'))
      --size;
    body += fmt::format("3\n{}\n", rest.substr(0, size));
    rest.remove_prefix(size);
  }
  const Point along = without_float_noise(direction_at(tidy_degrees(form.along)));
  body += fmt::format("1\n{}\n7\n{}\n210\n0\n220\n0\n230\n{}\n11\n{}\n21\n{}\n31\n0\n44\n{}\n",
                      rest, name, form.is_mirrored ? -1 : 1, along.x, along.y,
                      without_float_noise(text.line_spacing / usual_line_pitch));
  return {"MTEXT", std::move(body)};
}

bool TextPlanner::is_one_text_entity(const Text& text) const {
  const auto is_like_the_first = [&](const TextSpan& span) {
    return (version_ < AcadVersion::r13 ||
            undecorated(span.style) == undecorated(text.first_style())) &&
           span.letters.find('\n') == std::u32string::npos;
  };
  return text.wrap_width == 0 && std::ranges::all_of(text.spans, is_like_the_first);
}

PlannedEntity TextPlanner::plan_whole(const TypesetText& set, const Transform& to_file,
                                      const OldText* old) {
  const bool stays_an_mtext = old != nullptr && old->stated.kind == TextKind::mtext;
  const bool is_an_attribute = old != nullptr && old->is_an_attribute;
  if (!is_an_attribute && (stays_an_mtext || !is_one_text_entity(set.text)))
    return plan_paragraphs(stated_form_of(*typeset(without_fit(set), set.shaper), to_file), old);
  const StatedForm form = stated_form_of(set, old != nullptr ? old->to_plane * to_file : to_file);
  const double width = set.pieces.empty() ? 0 : set.pieces.front().box.max.x;
  return plan_single_line(form, width * length(to_file.x_axis), old);
}

std::vector<PlannedEntity> TextPlanner::plan(const TypesetText& set, const Transform& to_file,
                                             const OldText* old) {
  if (std::ranges::any_of(set.text.spans, has_looks_that_dxf_lacks)) losses_.add(Loss::text_looks);
  const SharedText lines = as_plain_lines(set);
  const bool has_mtext =
      version_ >= AcadVersion::r13 || (old != nullptr && old->stated.kind == TextKind::mtext);
  if (old != nullptr && old->is_an_attribute) return {plan_whole(set, to_file, old)};
  if (lines && (has_mtext || is_one_text_entity(lines->text)))
    return {plan_whole(*lines, to_file, old)};

  std::vector<PlannedEntity> entities;
  for (const auto& [piece, placing] : pieces_of(set))
    entities.push_back(plan_whole(*piece, to_file * placing, entities.empty() ? old : nullptr));
  losses_.add(Loss::split_text);
  return entities;
}

}  // namespace linepick::dxf
