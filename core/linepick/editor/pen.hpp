// How new lines look, and the current layer: the one that they go on.
#pragma once

#include <linepick/model/editing/document.hpp>

namespace linepick {

class Pen {
 public:
  explicit Pen(const Document& document) : document_(document) {}

  // It is never tapered.
  const FullStyle& look() const { return full_style_; }
  void set_look(const FullStyle& look);
  const Style& style() const { return full_style_.style; }
  void set_style(const Style& style) { set_look({style, full_style_.detail}); }

  // Always one of the drawing's.
  LayerId layer_id() const { return layer_; }
  const Layer& layer() const { return layers()[layer_]; }
  void choose_layer(std::size_t id);
  // The same, and new lines then look like that layer's own, since to a machine another colour is
  // another operation.
  void choose_layer_and_style(std::size_t id);
  // Throws an Error if that layer is hidden or locked.
  void check_can_draw() const;

 private:
  friend class Workspace;

  const std::vector<Layer>& layers() const { return document_.drawing().properties().layers; }
  // New lines should look as if they belong. In an empty drawing they get the width.
  void match_drawing(double width);
  void on_document_changed() { choose_layer(layer_); }
  // After an undo, which may shift the layers.
  void stay_on_layer(const std::string& name);

  const Document& document_;
  FullStyle full_style_;
  LayerId layer_ = 0;
};

}  // namespace linepick
