// Adds one SVG shape to the drawing that is being read: its lines and, if objects are wanted, the
// `Object` that holds its fill, gradients, clip and markers.
//
// A stroked shape gives its centre line, and one with only a fill gives its outline as a hairline
// (a line of width 0). Lines are cut to their clips, so that a machine draws only what is seen. The
// fill of a shape that is cut, or of a page's background, gets a boundary
// (model/objects/object.hpp).
#pragma once

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/reading/context.hpp>

namespace linepick::svg {

class MarkerReader;

struct ShapeOutcome {
  bool is_decorated = false;  // it has a fill or markers
  bool is_clipped = false;    // a clip hides some of it
  bool is_background = false;
};

class ShapeReader {
 public:
  // Returns the layer for a shape, given its CSS properties `display` and `visibility`.
  using ChooseLayer = std::function<LayerId(bool displayed, bool visible)>;

  ShapeReader(Importer& importer, ContextResolver& contexts, MarkerReader* markers,
              ChooseLayer choose_layer)
      : importer_(importer),
        contexts_(contexts),
        markers_(markers),
        choose_layer_(std::move(choose_layer)) {}

  // If the context has an `open_shape`, the lines only join that.
  ShapeOutcome read(const Element& shape, const ElementContext& context);

  // Starts a shape with the fill of this element, whose lines are to come from others. With
  // `as_boundary` the element's own outline bounds the fill, and otherwise those lines will.
  // Returns `no_object` if the element has no fill, or objects are not wanted.
  ObjectId read_fill(const Element& shape, const ElementContext& context, bool as_boundary);

 private:
  // What is known of a shape before it is drawn.
  struct ShapeJob {
    // As an aggregate, the whole job would first be filled with zeros, which is measurably slower.
    ShapeJob(const Element& shape, const ElementContext& its_context, ShapeStyle its_style)
        : element(shape), context(its_context), style(std::move(its_style)) {}

    const Element& element;
    const ElementContext& context;
    ShapeStyle style;
    std::optional<StatedTaper> taper;
    bool is_an_edge = false;  // it has `linepick:edge`: see `prepare`

    bool is_stroked() const { return style.stroked || taper; }
  };

  // What is learnt by drawing it.
  struct Drawn {
    bool is_valid = true;  // it has no faulty value
    bool has_area = false;
  };

  ShapeJob prepare(const Element& shape, const ElementContext& context);
  bool draw_into(PathSink& sink, const ShapeJob& job) const;
  bool fills_the_page(const Element& shape, const ElementContext& context) const;
  Object describe(const ShapeJob& job);
  void draw_boundary(const Element& shape, const ElementContext& context, ObjectId id);
  void draw_cut_lines(const PlacedOutline& outline);
  Drawn draw_whole_lines(const ShapeJob& job);
  std::optional<PlacedOutline> apply_clips(const ShapeJob& job, Object& object, Drawn& drawn);
  void count_losses(const ShapeJob& job, const Object& object, bool has_area);

  Importer& importer_;
  ContextResolver& contexts_;
  MarkerReader* markers_;
  ChooseLayer choose_layer_;
};

}  // namespace linepick::svg
