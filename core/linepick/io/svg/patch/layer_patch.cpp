#include <linepick/io/svg/patch/layer_patch.hpp>

#include <map>
#include <unordered_map>

#include <linepick/io/svg/patch/rewrites/layer_groups.hpp>
#include <linepick/io/svg/reading/layers.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::svg {
namespace {

// Finds the groups that stand for the drawing's layers, and where each is to move. Layers are
// reordered only among those that have the same enclosing layer.
class LayerGroups {
 public:
  LayerGroups(const SourceMarkup& markup, const SavePlan& plan) {
    for (std::size_t id = 0; id < plan.layer_origins().size(); ++id) {
      const auto origin = plan.layer_origins()[id];
      if (!origin || plan.source().location_of_layer(*origin).kind != LayerLocation::Kind::stated)
        continue;
      in_order.push_back(&markup.element_at(plan.source().location_of_layer(*origin).begin));
      layer_of[in_order.back()] = id;
    }
    for (const Element* group : in_order) {
      const Element* const outer = enclosing_layer(*group);
      siblings_by_parent[outer != nullptr ? outer->bytes.begin : 0].push_back(group);
    }
    for (const auto& [outer, siblings] : siblings_by_parent) {
      std::vector<const Element*> slots = siblings;
      std::ranges::sort(slots, {}, [](const Element* group) { return group->bytes.begin; });
      for (std::size_t i = 0; i < slots.size(); ++i) slot_of[siblings[i]] = slots[i];
    }
  }

  // Returns null for a layer at the top level.
  const Element* enclosing_layer(const Element& group) const {
    const Element* outer = group.parent;
    while (outer != nullptr && !layer_of.contains(outer)) outer = outer->parent;
    return outer;
  }

  std::vector<const Element*> in_order;  // in the order of the drawing's layers
  std::unordered_map<const Element*, std::size_t> layer_of;
  // This lists each layer's sublayers in their new order, keyed by the layer's offset. Later
  // offsets come first, so inner groups are reordered before the text around them is copied.
  std::map<std::size_t, std::vector<const Element*>, std::greater<>> siblings_by_parent;
  // This maps each group to the sibling whose place in the file it is to take.
  std::unordered_map<const Element*, const Element*> slot_of;
};

void show(ElementDraft& group) {
  const ComputedStyle style = group.context().style;
  if (!style.displayed) group.declare(Attribute::display, "inline");
  if (!style.visible) group.declare(Attribute::visibility, "visible");
}

// Deletes the element, or as much of its content as can go. Other layers' lines stay, and so does
// whatever may be referred to. Returns whether anything stays.
bool delete_contents(SourceMarkup& markup, const Element& element, const LayerGroups& groups,
                     const SavePlan& plan) {
  const auto must_stay = [&](const Element& one) {
    return groups.layer_of.contains(&one) || one.tag == TagName::defs || is_a_definition(one.tag) ||
           one.tag == TagName::style || one.tag == TagName::symbol;
  };
  const auto keeps_lines = [&](PartIndex part) {
    return plan.stays(part) || plan.has_runs_beside(part);
  };
  if (must_stay(element)) return true;
  if (std::ranges::none_of(markup.subtree(element), must_stay) &&
      std::ranges::none_of(markup.parts_in(element), keeps_lines)) {
    markup.replace(element, {});
    return false;
  }
  // A group that stands for one path or one filled shape is kept whole, as a shape is.
  if (!is_container(element.tag) || element.find(Attribute::linepick_path) ||
      is_a_filled_shape(element))
    return true;
  for (const Element& child : element.children()) delete_contents(markup, child, groups, plan);
  return true;
}

// Deletes the group of a layer that is gone. If some of its content must stay, the group becomes an
// ordinary one, neither hidden nor locked.
void delete_group(SourceMarkup& markup, const Element& element, const LayerGroups& groups,
                  const SavePlan& plan) {
  if (!delete_contents(markup, element, groups, plan)) return;
  ElementDraft group(markup, element);
  using enum Attribute;
  for (const Attribute attribute : {group_mode, linepick_group, insensitive})
    group.remove(attribute);
  show(group);
  group.patch(markup.patches());
}

// Each attribute is left alone if the group already reads as it should. `outer` is the enclosing
// layer. A wall layer's lines are obstacles, and an output layer is sent to a plotter or cutter.
void set_layer_flags(ElementDraft& group, Layer layer, const Layer& outer,
                     bool is_output_by_default) {
  const auto update = [&](Attribute attribute) {
    group.set_or_remove(attribute, layer_attribute(layer, attribute));
  };
  const bool inherits_lock = layer.locked && outer.locked;
  if (is_locked_group(group.element()) != layer.locked && !inherits_lock)
    update(Attribute::insensitive);
  if (is_wall_group(group.element()) != layer.is_a_wall) update(Attribute::linepick_wall);
  if (stated_output(group.element()) != layer.output) group.remove(Attribute::linepick_output);
  // `linepick:cad` may also say that the layer is not plotted. Only an explicit value overrules
  // that.
  if (stated_output(group.element()) != layer.output) {
    layer.output = layer.output.value_or(is_output_by_default);
    update(Attribute::linepick_output);
  }
  if (!layer.source.is_unnamed) update(Attribute::linepick_unnamed);
}

}  // namespace

void patch_layers(SourceMarkup& markup, const SavePlan& plan, LossReport& losses) {
  const Source& source = plan.source();
  const std::vector<Layer>& layers = plan.drawing().properties().layers;
  // A layer's origin is its id in the source, which is the file as it was opened.
  const auto as_read = [&](std::size_t id) {
    return source.drawing.layer(*plan.layer_origins()[id]);
  };
  const auto keeps_its_position = [&](std::size_t id) {
    return plan.layer_origins()[id].value() == id || plan.layer_origins()[id] == unwritten_layer;
  };
  if (have_same_layers(plan.drawing(), source.drawing) &&
      std::ranges::all_of(std::views::iota(std::size_t{0}, layers.size()), keeps_its_position))
    return;
  const LayerGroups groups(markup, plan);
  for (const Element* element : groups.in_order) {
    const std::size_t id = groups.layer_of.at(element);
    const Element* const enclosing_layer = groups.enclosing_layer(*element);
    const Layer outer =
        enclosing_layer != nullptr ? layers[groups.layer_of.at(enclosing_layer)] : Layer{};
    const Layer& layer = layers[id];

    ElementDraft group(markup, *element);
    group.move_to(markup.scope_inside(groups.slot_of.at(element)->parent));
    if (layer.name != as_read(id).name) set_layer_name(group, layer);
    if (layer.visible && !as_read(id).visible) show(group);
    // A sublayer that was read as hidden may have been hidden only by the layer around it.
    const bool may_show =
        as_read(id).visible || source.drawing.layer(*plan.layer_origins()[id]).depth > 0;
    if (!layer.visible && outer.visible && may_show && group.context().style.displayed)
      group.declare_in_style(Attribute::display, "none");
    set_layer_flags(group, layer, outer, default_output_of(plan.drawing(), id));
    group.patch(markup.patches());
  }

  for (const LayerLocation& location : source.map.layers) {
    if (location.kind == LayerLocation::Kind::stated &&
        !groups.layer_of.contains(&markup.element_at(location.begin)))
      delete_group(markup, markup.element_at(location.begin), groups, plan);
  }
  for (std::size_t id = 0; id < layers.size(); ++id) {
    if (source.holds_hidden_shapes(*plan.layer_origins()[id]) && layers[id].visible)
      losses.add_notice("The shapes on the layer Hidden stay hidden in the file");
  }
}

void reorder_layers(SourceMarkup& markup, const SavePlan& plan) {
  const LayerGroups groups(markup, plan);
  for (const auto& [outer, siblings] : groups.siblings_by_parent) {
    std::vector<std::pair<ByteRange, std::string>> moves;
    for (const Element* group : siblings) {
      if (const Element* slot = groups.slot_of.at(group); slot != group)
        moves.emplace_back(slot->bytes, markup.patches().text_of(group->bytes));
    }
    for (auto& [slot, text] : moves) markup.patches().replace(slot, std::move(text));
  }
}

}  // namespace linepick::svg
