// Decides what element stands for a text, a picture or an annotation, for the writer of fresh files
// and for the patcher.
//
// SVG has no line breaks, wrapping or heights of capitals. So a text that has those is first
// restated from its layout, with a position for each line.
#pragma once

#include <linepick/io/svg/css/font_properties.hpp>
#include <linepick/io/svg/writing/definitions.hpp>

namespace linepick::svg {

// What the place where an element is to stand gives it.
struct ContentScope {
  Transform to_user_space{};  // from the drawing
  // The style that text would have there. Its colour is ignored, since a fill is always stated.
  TextStyle inherited{};
  bool is_right_to_left = false;
  double opacity = 1;         // what the elements around it apply
  double hairline = 0;        // the width that stands in for 0, in the drawing's unit
  std::string_view prefix{};  // of the file's tags, such as "svg:"
  bool to_ascii = false;      // the file's encoding may not have every character
};

struct ContentElement {
  TagName tag{};
  PropertyValues attributes{};  // not yet escaped
  std::string children{};       // markup

  std::string text(const ContentScope& scope) const;
};

// The shape must have content.
ContentElement plan_content(const Object& shape, const ContentScope& scope,
                            Definitions& definitions);

// Returns the properties of paint that give text the wanted style where it would inherit the other.
// An absent colour in either stands for `own`.
PropertyValues text_paint_differences(const TextStyle& wanted, const TextStyle& inherited,
                                      Color own, double group_opacity);

}  // namespace linepick::svg
