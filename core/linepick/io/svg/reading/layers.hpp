// Decides which groups of a file are layers, and which layer each shape lands on.
#pragma once

#include <string>
#include <vector>

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

class LayerReader {
 public:
  LayerReader(const ElementTree& tree, Importer& importer);

  bool is_layer(const Element& group) const;
  // `displayed` and `visible` are the two CSS properties: a child can only take back the second.
  void enter(const Element& group, bool displayed, bool visible);
  void leave();
  // Once all have been read.
  void finish();

  // The layer for the next shape, which is made if need be.
  LayerId for_shape(bool displayed, bool visible);

 private:
  struct OpenLayer {
    const Element* group = nullptr;
    Layer layer{};
    bool nameless = true;
    bool displayed = true;
    bool visible = true;
    std::optional<LayerId> id{};
    std::size_t first_item = 0;
  };

  LayerId start_layer(std::size_t level);
  void add_to_drawing(OpenLayer& open);

  Importer& importer_;
  bool has_inkscape_layers_ = false;
  const Element* parent_of_layers_ =
      nullptr;  // in a file with none of Inkscape's; null if too many
  // The layers around the present element. The first is for shapes outside them all.
  std::vector<OpenLayer> open_;
  // The groups of the latest layer and of those that it lies in, outermost first.
  std::vector<const Element*> latest_groups_;
  std::optional<LayerId> latest_;
  std::optional<LayerId> hidden_;
};

bool is_locked_group(const Element& group);
bool is_wall_group(const Element& group);
// What a layer's group says of whether it is sent to a machine.
std::optional<bool> stated_output(const Element& group);

// The id that a layer is saved with.
std::string layer_id(LayerId layer);

}  // namespace linepick::svg
