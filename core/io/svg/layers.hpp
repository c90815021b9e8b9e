// Decides which groups of a file are layers, and which layer each shape lands on.
#pragma once

#include <linepick/io/svg/tree.hpp>
#include <linepick/model/drawing_builder.hpp>

namespace linepick::svg {

class Layers {
 public:
  Layers(const Tree& tree, DrawingBuilder& builder);

  bool is_layer(const Element& group) const;
  // `displayed` and `visible` are the two CSS properties: a child can only take back the second.
  void enter(const Element& group, bool displayed, bool visible);
  void leave() { open_.pop_back(); }

  // The layer for the next shape, which is made if need be.
  LayerId for_shape(bool displayed, bool visible);

 private:
  struct Open {
    Layer layer{};
    bool nameless = true;
    bool displayed = true;
    bool visible = true;
    std::optional<LayerId> id{};
  };

  LayerId start(Open& open);

  DrawingBuilder& builder_;
  bool has_inkscape_layers_ = false;
  bool has_few_groups_ = false;
  // The layers around the present element. The first is for shapes outside them all.
  std::vector<Open> open_;
  std::optional<LayerId> latest_;
  std::optional<LayerId> hidden_;
};

// XML cannot hold most control characters. Such a name is also written, whole, in this form.
std::string percent_encoded(std::string_view name);

}  // namespace linepick::svg
