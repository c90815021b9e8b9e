// Reads TEXT, ATTRIB, ATTDEF and MTEXT into a `Text`, whose sizes are the heights of capitals.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/dxf/text/text_codes.hpp>

namespace linepick::dxf {

// An MTEXT's baselines are this many times its height apart, unless it states another spacing.
inline constexpr double usual_line_pitch = 5.0 / 3;

// These are the values of a TEXT's group 72 that follow left, centre and right, and the bits of its
// group 71.
inline constexpr int aligned_text = 3;
inline constexpr int middle_text = 4;
inline constexpr int fitted_text = 5;
inline constexpr int backward_text_flag = 2;
inline constexpr int upside_down_text_flag = 4;

// These are what a TEXT's vertical alignment stands for, and the rows of an MTEXT's attachment.
inline constexpr std::array text_attachments{Text::Attachment::first_baseline,
                                             Text::Attachment::descender, Text::Attachment::middle,
                                             Text::Attachment::top};
inline constexpr std::array mtext_attachments{Text::Attachment::top, Text::Attachment::middle,
                                              Text::Attachment::last_baseline};

inline bool is_a_text_type(std::string_view type) {
  return type == "text" || type == "mtext" || type == "attrib" || type == "attdef";
}

// A text as its entity states it. Its string has not been decoded, since that may exceed a limit,
// which unlike a malformed number must not be passed over.
struct StatedText {
  std::string string{};  // in UTF-8, with its codes
  TextKind kind = TextKind::text;
  TextStyle style{};  // that which the string starts in
  Text layout{};      // with no spans
  // From the text's own coordinates, in which y points down, to those of the entity's block.
  Transform3 plane{};

  Text decoded() const;
};

// Returns the group that has the string: an ATTDEF shows its tag, unless it is in a block.
int string_code_of(const Record& entity, bool in_a_block);
// Throws an Error if the entity is malformed.
StatedText read_text_entity(const Record& entity, const Contents& contents, bool in_a_block);

// What an MTEXT and a MULTILEADER's text have in common.
struct Paragraphs {
  std::string string;
  TextStyle style;
  Vector3 at;
  Vector3 direction;
  Vector3 normal;
  double height;   // of a capital
  double width;    // 0 if the lines are not wrapped
  double spacing;  // a multiple of the usual line spacing
  int attachment;  // which point of the text is at `at`: 1 (top left), row by row, to 9
};
StatedText read_paragraphs(const Paragraphs& paragraphs);

}  // namespace linepick::dxf
