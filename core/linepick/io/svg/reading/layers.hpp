// Decides which of a file's groups are layers, and which layer each shape goes on.
//
// If the file has Inkscape layers, those are its layers. Otherwise its outermost groups are, if
// there are few of them. The drawing paints layer by layer, so a group's shapes that follow one of
// its sublayers start another layer, which keeps the paint order. Shapes that are hidden on their
// own go on an extra layer named Hidden.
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
  // Whether the file says that the group is a layer, which is otherwise only a guess.
  bool is_stated_layer(const Element& group) const;
  bool is_inside_a_layer() const { return open_.size() > 1; }
  // `displayed` and `visible` are the CSS properties `display` and `visibility`. A child can
  // overrule only the second.
  void enter(const Element& group, bool displayed, bool visible);
  void leave();
  // Call this once the whole file has been read.
  void finish();

  // Returns the layer for the next shape, adding it to the drawing if need be.
  LayerId for_shape(bool displayed, bool visible);
  // Does the same for a text, a picture or an annotation.
  LayerId for_content(bool displayed, bool visible);

 private:
  struct OpenLayer {
    const Element* group = nullptr;
    Layer layer{};
    bool nameless = true;  // it needs a name such as "Layer 2"
    bool displayed = true;
    bool visible = true;
    std::optional<LayerId> id{};  // the latest layer of the drawing that was made from it
    std::optional<LayerId> first_id{};
    std::size_t first_item = 0;  // how many unpainted items were read before the group
  };

  LayerId choose_layer(bool displayed, bool visible);
  void name_nameless_layers();
  LayerId start_layer(std::size_t level);
  void add_to_drawing(OpenLayer& open);

  Importer& importer_;
  bool has_inkscape_layers_ = false;
  // In a file with no Inkscape layers, this element's child groups are the layers. It is null if
  // there are too many of them.
  const Element* parent_of_layers_ = nullptr;
  // These are the layers around the current element. The first is for shapes outside them all.
  std::vector<OpenLayer> open_;
  // These are the groups of `latest_`, the layer that was last added to the drawing, and of the
  // layers around it, outermost first.
  std::vector<const Element*> latest_groups_;
  std::optional<LayerId> latest_;
  std::optional<LayerId> hidden_;
  std::map<LayerId, LayerId> nameless_;  // each with the first layer that was made from its group
  std::set<LayerId> only_content_;       // the layers that have had no shape yet
};

bool is_locked_group(const Element& group);
// Whether the layer's lines are obstacles to collision tests and routes. By default they are.
bool is_wall_group(const Element& group);
// Returns whether the layer is sent to a plotter or cutter, or nothing if its group does not say.
std::optional<bool> stated_output(const Element& group);

// Returns the `id` that a layer's group has in a file that linepick writes from scratch.
std::string layer_id(LayerId layer);

}  // namespace linepick::svg
