// The pen is the style that new lines are given, and the current layer, which they are put on.
#pragma once

#include <linepick/model/editing/document.hpp>

namespace linepick {

class Pen {
 public:
  explicit Pen(const Document& document) : document_(document) {}

  // The style for new lines. It never has a taper.
  const FullStyle& full_style() const { return full_style_; }
  void set_full_style(const FullStyle& full_style);
  const Style& style() const { return full_style_.style; }
  void set_style(const Style& style) { set_full_style({style, full_style_.detail}); }

  // The current layer, which always exists in the drawing.
  LayerId layer_id() const { return layer_; }
  const Layer& layer() const { return layers()[layer_]; }
  void choose_layer(std::size_t id);
  // Chooses the layer, and also adopts the style that is typical of the layer, since a plotter or a
  // cutter treats a line of another colour as a separate operation.
  void choose_layer_and_style(std::size_t id);
  // Throws an Error if the current layer is hidden or locked.
  void check_can_draw() const;

 private:
  friend class Workspace;

  const std::vector<Layer>& layers() const { return document_.drawing().properties().layers; }
  // Takes the style and the layer of a typical line, so that new lines look as if they belong.
  // `width` is used if the drawing has no editable lines.
  void match_drawing(double width);
  void on_document_changed() { choose_layer(layer_); }
  // Finds the layer again by its name, since an undo or a redo may have renumbered the layers.
  void stay_on_layer(const std::string& name);

  const Document& document_;
  FullStyle full_style_;
  LayerId layer_ = 0;
};

}  // namespace linepick
