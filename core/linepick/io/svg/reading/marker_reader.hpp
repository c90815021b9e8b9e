// Reads SVG's `marker` elements, such as arrowheads, each into a small drawing of its own.
#pragma once

#include <linepick/io/svg/reading/content_reader.hpp>
#include <linepick/model/objects/object.hpp>

namespace linepick::svg {

class MarkerReader {
 public:
  MarkerReader(const ElementTree& tree, ContextResolver& contexts, ContentReader& content,
               LossReport& losses)
      : tree_(tree), contexts_(contexts), content_(content), losses_(losses) {}

  // Returns null if the shape has no marker that draws anything. `has_width` is false if the
  // shape is read as hairlines, whose markers must take their size from its stated width instead.
  std::shared_ptr<const Markers> markers_for(const Element& shape, const ElementContext& context,
                                             bool has_width);
  bool is_inside_a_marker() const { return !being_read_.empty(); }

 private:
  // A marker looks different on each shape only in what it takes from there: the colours of that
  // shape's stroke and fill, as packed bytes, and its opacity. The last member is how deeply it is
  // nested.
  using Variant = std::tuple<const Element*, std::uint32_t, std::uint32_t, double, std::size_t>;

  std::shared_ptr<const Marker> marker_for(const Element* element, const ElementContext& context,
                                           bool has_width);
  std::shared_ptr<const Marker> read(const Element& element, ElementContext context);

  const ElementTree& tree_;
  ContextResolver& contexts_;
  ContentReader& content_;
  LossReport& losses_;
  std::map<Variant, std::shared_ptr<const Marker>> known_;
  std::vector<const Element*> being_read_;  // outermost first
  std::shared_ptr<const Markers> latest_;   // the next shape often has the same
  double work_ = 0;  // the elements and segments so far, which count towards the limit on segments
};

}  // namespace linepick::svg
