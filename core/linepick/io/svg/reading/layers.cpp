#include <linepick/io/svg/reading/layers.hpp>

#include <charconv>
#include <utility>

#include <fmt/core.h>

#include <linepick/io/svg/extensions/cad_attribute.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// If there are more top-level groups than this, they are taken for objects and not for layers.
constexpr std::size_t most_plain_layers = 32;

bool is_inkscape_layer(const Element& element) {
  return element.tag == TagName::g && element[Attribute::group_mode] == "layer";
}

// Groups that a save has added are not counted, or they would change which others are layers.
bool is_a_plain_group(const Element& element) {
  return element.tag == TagName::g && !element.find(Attribute::linepick_group) &&
         !element.find(Attribute::linepick_path);
}

bool is_our_layer(const Element& element) {
  return element.tag == TagName::g && element[Attribute::linepick_group] == group_role::layer;
}

// Illustrator writes a layer's name as its id, with a space as _x20_, and so on.
std::string decode_illustrator_id(std::string_view id) {
  std::string name;
  while (!id.empty()) {
    unsigned byte = 0;
    const bool escape = id.size() >= 5 && id.starts_with("_x") && id[4] == '_' &&
                        std::from_chars(&id[2], &id[4], byte, 16).ptr == &id[4] && byte >= ' ' &&
                        byte < 127;
    name += escape ? static_cast<char>(byte) : id.front();
    id.remove_prefix(escape ? 5 : 1);
  }
  return name;
}

std::optional<std::string> name_of_group(const Element& group) {
  if (const auto whole = group.find(Attribute::linepick_name)) return percent_decoded(*whole);
  for (const Attribute attribute : {Attribute::label, Attribute::data_name, Attribute::id}) {
    if (const auto name = group.find(attribute))
      return attribute == Attribute::id ? decode_illustrator_id(*name) : std::string(*name);
  }
  return std::nullopt;
}

// Inkscape gives every group an id such as g123, which names nothing.
bool is_named(const Element& group) {
  const std::string name = name_of_group(group).value_or("g");
  return !name.starts_with('g') || !std::ranges::all_of(name.substr(1), is_digit);
}

std::vector<const Element*> groups_in(const Element& parent) {
  std::vector<const Element*> groups;
  for (const Element& child : parent.children()) {
    if (is_a_plain_group(child) && child.first_child != nullptr) groups.push_back(&child);
  }
  return groups;
}

// Programs wrap their named groups in nameless ones, to hold a transform or a style.
const Element* find_parent_of_layers(const Element& root) {
  const Element* inner = &root;
  std::vector<const Element*> groups = groups_in(root);
  const bool few_at_the_top = groups.size() <= most_plain_layers;
  while (groups.size() == 1 && !is_named(*groups.front())) {
    inner = groups.front();
    groups = groups_in(*inner);
  }
  const auto named = [](const Element* group) { return is_named(*group); };
  if (groups.size() <= most_plain_layers && std::ranges::any_of(groups, named)) return inner;
  return few_at_the_top ? &root : nullptr;
}

}  // namespace

LayerReader::LayerReader(const ElementTree& tree, Importer& importer)
    : importer_(importer),
      has_inkscape_layers_(std::ranges::any_of(tree.elements(), is_inkscape_layer)),
      parent_of_layers_(has_inkscape_layers_ ? nullptr : find_parent_of_layers(tree.root())),
      open_(1) {}

bool LayerReader::is_layer(const Element& group) const {
  if (is_our_layer(group)) return true;
  if (has_inkscape_layers_) return is_inkscape_layer(group);
  return is_a_plain_group(group) && group.parent == parent_of_layers_;
}

bool LayerReader::is_stated_layer(const Element& group) const {
  return has_inkscape_layers_ || is_our_layer(group);
}

void LayerReader::enter(const Element& group, bool displayed, bool visible) {
  const OpenLayer& outer = open_.back();
  const bool locked = is_locked_group(group);
  const auto name = name_of_group(group);
  // A sublayer that is hidden or locked only by the layer around it is read as hidden or locked
  // itself, which loses a setting.
  if ((displayed && !outer.displayed) || (!locked && outer.layer.locked))
    importer_.losses.add(Loss::settings);
  displayed = displayed && outer.displayed;
  open_.push_back({.group = &group,
                   .layer = {name.value_or(""), displayed && visible, locked || outer.layer.locked},
                   .nameless = !name,
                   .displayed = displayed,
                   .visible = visible,
                   .first_item = importer_.item_count()});
  // A group that is explicitly a layer is kept even if it is empty.
  if (is_stated_layer(group)) start_layer(open_.size() - 1);
}

// Gives the layer the unpainted items in its group that no sublayer has claimed.
void LayerReader::leave() {
  const OpenLayer& open = open_.back();
  for (std::size_t i = open.first_item; open.id && i < importer_.item_count(); ++i) {
    LayerId& layer = importer_.map->items[i].layer;
    if (layer == UnpaintedItem::no_layer) layer = *open.id;
  }
  open_.pop_back();
}

// A nameless layer is numbered. One that has only text and pictures is not, and is not counted, so
// that a script can name the others whether those are read or not.
void LayerReader::name_nameless_layers() {
  std::vector<Layer>& layers = importer_.builder.properties.layers;
  std::size_t number = 0;
  std::size_t text_layers = 0;
  const auto name_of_text_layer = [](std::size_t nth) {
    return nth == 1 ? std::string(name_of_a_text_layer)
                    : fmt::format("{} {}", name_of_a_text_layer, nth);
  };
  // This is the name of each first layer of a group, which the group's later ones share.
  std::map<LayerId, std::string> names;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const auto id = static_cast<LayerId>(index);
    const bool is_counted = !only_content_.contains(id);
    number += is_counted ? 1 : 0;
    const auto nameless = nameless_.find(id);
    if (nameless == nameless_.end()) continue;
    layers[id].name =
        is_counted
            ? names.try_emplace(nameless->second, fmt::format("Layer {}", number)).first->second
            : name_of_text_layer(++text_layers);
  }
}

// In a plot, layers that are marked as unnamed are not kept apart from one another. The mark means
// nothing if only one layer has it, so it is then cleared.
void LayerReader::finish() {
  name_nameless_layers();
  std::vector<Layer>& layers = importer_.builder.properties.layers;
  const auto is_unnamed = [](const Layer& layer) { return layer.source.is_unnamed; };
  if (std::ranges::count_if(layers, is_unnamed) > 1) return;
  for (Layer& layer : layers) layer.source.is_unnamed = false;
}

void LayerReader::add_to_drawing(OpenLayer& open) {
  DrawingBuilder& builder = importer_.builder;
  // A group stands for the first layer that is made from it. Any later one has no group of its own.
  const bool is_stated = open.group != nullptr && !open.id;
  latest_ = open.id = importer_.add_layer(
      open.layer, is_stated ? LayerLocation{LayerLocation::Kind::stated, open.group->bytes.begin}
                            : LayerLocation{});

  if (open.nameless) nameless_.emplace(*open.id, open.first_id.value_or(*open.id));
  if (!open.first_id) open.first_id = open.id;

  Layer& added = builder.properties.layers.back();
  added.depth = latest_groups_.size();
  // The layer Hidden is added wherever it is first needed, and must not separate a layer from its
  // sublayers.
  if (hidden_ && *hidden_ + 1 == *open.id) builder.properties.layers[*hidden_].depth = added.depth;
  if (open.group == nullptr) {
    added.source.is_unnamed = true;
    return;
  }
  added.source.is_unnamed =
      (*open.group)[Attribute::linepick_unnamed] == "yes" ||
      (!has_inkscape_layers_ && !is_our_layer(*open.group) && !is_named(*open.group));
  added.source.cad = parse_cad_layer((*open.group)[Attribute::linepick_cad]);
  added.output = stated_output(*open.group);
  added.is_a_wall = is_wall_group(*open.group);
  open.group->is_layer = true;
  open.group->keeps_id = open.group->keeps_id || (*open.group)[Attribute::id] == layer_id(*open.id);
}

// Adds the layer at that level of `open_`, and any around it that the drawing lacks. Shapes that
// follow a sublayer are painted over it, so they get another sublayer with their own layer's name.
LayerId LayerReader::start_layer(std::size_t level) {
  // This counts the open groups, from the outermost, that the latest layer is also inside.
  // `open_[0]` has no group, so the two lists are one out of step.
  std::size_t shared = 0;
  while (shared < std::min(level, latest_groups_.size()) &&
         latest_groups_[shared] == open_[shared + 1].group)
    ++shared;
  latest_groups_.resize(shared);
  if (shared == level) add_to_drawing(open_[level]);
  while (latest_groups_.size() < level) {
    OpenLayer& outer = open_[latest_groups_.size() + 1];
    add_to_drawing(outer);
    latest_groups_.push_back(outer.group);
  }
  return *open_[level].id;
}

LayerId LayerReader::for_shape(bool displayed, bool visible) {
  const LayerId layer = choose_layer(displayed, visible);
  if (!only_content_.empty()) only_content_.erase(layer);
  return layer;
}

LayerId LayerReader::for_content(bool displayed, bool visible) {
  const std::size_t count_before = importer_.builder.properties.layers.size();
  const LayerId layer = choose_layer(displayed, visible);
  if (layer >= count_before) only_content_.insert(layer);
  return layer;
}

LayerId LayerReader::choose_layer(bool displayed, bool visible) {
  const OpenLayer& inner = open_.back();
  if (!displayed || (!visible && inner.visible)) {
    importer_.losses.add(Loss::hidden_objects);
    if (!hidden_)
      hidden_ = importer_.add_layer({"Hidden", /*visible=*/false, inner.layer.locked},
                                    {LayerLocation::Kind::hidden});
    return *hidden_;
  }
  // A shape that overrules its layer's `visibility: hidden` goes with the shapes outside all
  // layers.
  const bool shows_alone = visible && inner.displayed && !inner.visible;
  const std::size_t level = shows_alone ? 0 : open_.size() - 1;
  return open_[level].id && open_[level].id == latest_ ? *latest_ : start_layer(level);
}

bool is_locked_group(const Element& group) {
  return group.find(Attribute::insensitive).value_or("false") != "false";
}

bool is_wall_group(const Element& group) {
  return group[Attribute::linepick_wall] != "no";
}

std::optional<bool> stated_output(const Element& group) {
  if (const auto stated = group.find(Attribute::linepick_output)) return *stated != "no";
  return says_unplotted(group[Attribute::linepick_cad]) ? std::optional(false) : std::nullopt;
}

std::string layer_id(LayerId layer) {
  return fmt::format("layer{}", layer + 1);
}

}  // namespace linepick::svg
