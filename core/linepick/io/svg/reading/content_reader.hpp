// Reads the elements that become a shape's content (model/content/content.hpp): `text`, `image`,
// and the annotations that linepick has written.
#pragma once

#include <linepick/io/svg/reading/text_reader.hpp>

namespace linepick::svg {

class ContentReader {
 public:
  // `shaper` may be null.
  ContentReader(const ElementTree& tree, ContextResolver& contexts, const Shaper* shaper)
      : tree_(tree), contexts_(contexts), shaper_(shaper) {}

  // Whether the element is one for `read`. `outer` is its parent's context.
  static bool is_content(const Element& element, const ElementContext& outer);
  // Returns the shape for the element, whose own context is given, or nothing if nothing of it
  // shows. The shape has the clips that cut it, and is in the context's group.
  std::optional<Object> read(const Element& element, const ElementContext& context);

  // Counts the pictures so far that are in other files, are damaged, or are too large.
  std::size_t placeholder_count() const { return placeholder_count_; }

 private:
  SharedText set(const Element& element, Text text);
  std::optional<Object> read_text_shape(const Element& element, const ElementContext& context);
  std::optional<Object> read_picture(const Element& element, const ElementContext& context);
  std::optional<Object> read_annotation(const Element& element, const ElementContext& context);
  void add_to(Annotation& annotation, const Element& element, const ElementContext& context);

  const ElementTree& tree_;
  ContextResolver& contexts_;
  const Shaper* shaper_;
  // Each `use` of an element shares what can be shared of it.
  std::pair<const Element*, SharedText> latest_text_;
  std::unordered_map<const Element*, Picture> files_;
  std::size_t placeholder_count_ = 0;
};

}  // namespace linepick::svg
