// Reads a `text` element, with its spans and text paths, into a `Text`.
//
// The letters are first collected with their white space collapsed. The lists of positions are then
// applied to them, those of outer elements first, as section 11.5 of SVG 2 describes.
#pragma once

#include <linepick/io/svg/reading/context.hpp>
#include <linepick/model/content/text.hpp>

namespace linepick::svg {

// The characters between two tags of a text.
struct TextNode {
  const Element* parent = nullptr;
  const Element* previous = nullptr;  // the element just before them, or null if they come first
  IndexRange letters{};               // those that they give
};

struct ReadText {
  Text text{};
  Point anchor{};  // where the text's origin is in the element's user space
  // The element whose fill is the text's own, with its context. Spans of that fill have no colour.
  const Element* filled = nullptr;
  ElementContext fill_context{};
  std::vector<TextNode> nodes{};  // only those that give letters
};

// `context` is the element's own. Returns nothing if the text is blank. Throws an Error if it
// exceeds the limit on letters.
std::optional<ReadText> read_text(const Element& element, const ElementContext& context,
                                  const ElementTree& tree, ContextResolver& contexts);

// Returns the style of the letters that are directly in an element with this context. Its colour is
// always set.
TextStyle text_style_in(const ElementContext& context, ContextResolver& contexts);

}  // namespace linepick::svg
