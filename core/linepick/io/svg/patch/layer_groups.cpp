#include <linepick/io/svg/patch/layer_groups.hpp>

#include <set>

#include <linepick/io/svg/layers.hpp>
#include <linepick/io/svg/outline_writer.hpp>
#include <linepick/io/svg/patch/draft.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::svg {
namespace {

using SiteKind = LayerSite::Kind;

void set_name(Draft& group, const std::string& name) {
  group.set(Attribute::label, name);
  fits_xml(name) ? group.remove(Attribute::own_name)
                 : group.set(Attribute::own_name, percent_encoded(name));
}

void set_wall(Draft& group, bool is_a_wall) {
  if (is_a_wall == (group[Attribute::own_wall] != "no")) return;
  is_a_wall ? group.remove(Attribute::own_wall) : group.set(Attribute::own_wall, "no");
}

void set_output(Draft& group, std::optional<bool> output, bool usual) {
  if (stated_output(group.element()) == output) return;
  group.remove(Attribute::own_output);
  if (stated_output(group.element()) != output)
    group.set(Attribute::own_output, output.value_or(usual) ? "yes" : "no");
}

Ids lines_on(const Source& source, std::size_t layer) {
  return source.drawing.ids_in(source.drawing.layer_range(static_cast<LayerId>(layer)));
}

// The origin of a layer that stays out of the file.
constexpr LayerId nowhere = UINT16_MAX;

// The layers of the source whose lines stand loose, and now need a group round them.
std::vector<LayerId> layers_to_wrap(const Source& source, const Drawing& drawing,
                                    const LayerOrigins& origins) {
  std::vector<std::size_t> order;
  for (const auto origin : origins) {
    if (!origin || (origin != nowhere && !source.holds_hidden_shapes(*origin)))
      order.push_back(origin ? *origin : SIZE_MAX);
  }
  const bool is_reordered = !std::ranges::is_sorted(order);
  std::vector<LayerId> layers;
  for (std::size_t id = 0; id < origins.size(); ++id) {
    const auto origin = origins[id];
    if (!origin || source.site_of(*origin).kind != SiteKind::implied ||
        lines_on(source, *origin).empty())
      continue;
    // A layer that only goes on after a sublayer has its name from that one's parent.
    const auto parent = parent_layer(source.drawing, *origin);
    const auto heir = parent ? std::ranges::find(origins, *parent) : origins.end();
    const bool loses_parent =
        parent &&
        (heir == origins.end() ||
         !has_same_settings(drawing.layer(static_cast<std::size_t>(heir - origins.begin())),
                            source.drawing.layer(*parent)));
    if (is_reordered || loses_parent ||
        !has_same_settings(drawing.layer(id), source.drawing.layer(*origin)))
      layers.push_back(*origin);
  }
  std::ranges::sort(layers);
  return layers;
}

class GroupMaker {
 public:
  GroupMaker(const Source& source, std::span<const LayerId> wrapped)
      : source_(source),
        ends_(parts_at_the_ends(source, wrapped)),
        markup_(source, [this](PartIndex part) { return ends_.contains(part); }) {
    for (const LayerSite& site : source.map.layers) {
      if (site.kind == SiteKind::stated) groups_.push_back(&markup_.element_at(site.begin));
    }
  }

  void wrap(LayerId layer) {
    const PartIndex first_part = source_.part_of(lines_on(source_, layer).front());
    const PartIndex last_part = source_.part_of(lines_on(source_, layer).back());
    const Element* first = &markup_.element_of(first_part);
    const Element* last = &markup_.element_of(last_part);
    while (!first->parent->bytes.holds(last->bytes.begin)) first = first->parent;
    while (last->parent != first->parent) last = last->parent;
    // The farther out it is, the more likely it is beside the other layers.
    const ByteRange room = room_around(first_part, last_part);
    for (const Element* outer = first->parent;
         outer->parent != nullptr && room.begin <= outer->bytes.begin &&
         outer->bytes.end <= room.end && !holds_a_group(outer->bytes);
         outer = outer->parent)
      first = last = outer;
    take_in_text_beside(first, last, room);

    const ByteRange range{first->bytes.begin, last->bytes.end};
    const std::string& name = source_.drawing.layer(layer).name;
    if (holds_a_group(range))
      throw Error(fmt::format("the lines of {} share a group with another layer", name));
    Draft group = new_group(*first->parent, name);
    if (source_.drawing.layer(layer).source.is_unnamed) group.set(Attribute::own_unnamed, "yes");
    markup_.insert_before(*first, {group.start_tag()});
    markup_.insert_after(*last, {group.end_tag()});
  }

  // Beside the others if it can be, so that they can change places.
  void add(const std::string& name) {
    const Element* container = &markup_.tree().root();
    if (!groups_.empty() && !source_.map.parts.empty() &&
        groups_.front()->parent->bytes.holds(source_.map.parts.back().begin()) &&
        groups_.front()->parent->bytes.holds(groups_.back()->bytes.begin))
      container = groups_.front()->parent;
    markup_.append_to(*container, {new_group(*container, name).text()});
  }

  std::string bytes() { return markup_.bytes(); }

 private:
  static std::set<PartIndex> parts_at_the_ends(const Source& source,
                                               std::span<const LayerId> layers) {
    std::set<PartIndex> parts;
    for (const LayerId layer : layers)
      parts.insert({source.part_of(lines_on(source, layer).front()),
                    source.part_of(lines_on(source, layer).back())});
    return parts;
  }

  bool holds_a_group(ByteRange range) const {
    return std::ranges::any_of(
        groups_, [&](const Element* group) { return range.holds(group->bytes.begin); });
  }

  ByteRange room_around(PartIndex first, PartIndex last) const {
    const std::vector<SourcePart>& parts = source_.map.parts;
    return {first > 0 ? parts[first - 1].bytes().end : 0,
            last + 1U < parts.size() ? parts[last + 1].begin() : SIZE_MAX};
  }

  // It is then hidden with the lines.
  static void take_in_text_beside(const Element*& first, const Element*& last, ByteRange room) {
    const auto is_taken = [&](const Element* element) {
      return element != nullptr && (element->tag == Tag::text || element->tag == Tag::image) &&
             !element->find(Attribute::own_picture) && room.holds(element->bytes.begin);
    };
    const Element* start = nullptr;
    for (const Element* one = first->parent->first_child; one != first; one = one->next_sibling)
      start = !is_taken(one) ? nullptr : (start != nullptr ? start : one);
    if (start != nullptr) first = start;
    while (is_taken(last->next_sibling)) last = last->next_sibling;
  }

  // One of Inkscape's would keep plain groups from being taken for layers.
  Draft new_group(const Element& container, const std::string& name) {
    const bool has_plain_layers = std::ranges::any_of(
        groups_, [](const Element* group) { return (*group)[Attribute::group_mode] != "layer"; });
    Draft group(markup_, Tag::g, markup_.site_in(&container));
    group.set(has_plain_layers ? Attribute::own_group : Attribute::group_mode, "layer");
    set_name(group, name);
    group.cancel_matching_rules();
    return group;
  }

  const Source& source_;
  std::set<PartIndex> ends_;
  Markup markup_;
  std::vector<const Element*> groups_;
};

// The groups that stand for layers of the drawing.
class Groups {
 public:
  Groups(const Markup& markup, const SavePlan& plan) {
    for (std::size_t id = 0; id < plan.origins().size(); ++id) {
      const auto origin = plan.origins()[id];
      if (!origin || plan.source().site_of(*origin).kind != SiteKind::stated) continue;
      in_order.push_back(&markup.element_at(plan.source().site_of(*origin).begin));
      layer_of[in_order.back()] = id;
    }
    for (const Element* group : in_order) {
      const Element* const outer = around(*group);
      families[outer != nullptr ? outer->bytes.begin : 0].push_back(group);
    }
    for (const auto& [outer, family] : families) {
      std::vector<const Element*> slots = family;
      std::ranges::sort(slots, {}, [](const Element* group) { return group->bytes.begin; });
      for (std::size_t i = 0; i < slots.size(); ++i) slot_of[family[i]] = slots[i];
    }
  }

  // Null for one that is no sublayer.
  const Element* around(const Element& group) const {
    const Element* outer = group.parent;
    while (outer != nullptr && !layer_of.contains(outer)) outer = outer->parent;
    return outer;
  }

  std::vector<const Element*> in_order;
  std::unordered_map<const Element*, std::size_t> layer_of;
  // The sublayers of each, in order. The innermost come first.
  std::map<std::size_t, std::vector<const Element*>, std::greater<>> families;
  // The one of its family whose place it is to take.
  std::unordered_map<const Element*, const Element*> slot_of;
};

void show(Draft& group) {
  const ComputedStyle style = group.context().style;
  if (!style.displayed) group.declare(Attribute::display, "inline");
  if (!style.visible) group.declare(Attribute::visibility, "visible");
}

bool holds_lines_that_stay(const Element& element, const SavePlan& plan) {
  const std::vector<SourcePart>& parts = plan.source().map.parts;
  for (auto part = std::ranges::lower_bound(parts, element.bytes.begin, {}, &SourcePart::begin);
       part != parts.end() && part->begin() < element.bytes.end; ++part) {
    const auto index = static_cast<PartIndex>(part - parts.begin());
    if (plan.stays(index) || plan.has_something_beside(index)) return true;
  }
  return false;
}

// Other layers' lines stay, and so does whatever may be referred to. Returns whether anything does.
bool empty_out(Markup& markup, const Element& element, const Groups& groups, const SavePlan& plan) {
  const auto must_stay = [&](const Element& one) {
    return groups.layer_of.contains(&one) || one.tag == Tag::defs || is_a_definition(one.tag) ||
           one.tag == Tag::style || one.tag == Tag::symbol;
  };
  if (must_stay(element)) return true;
  if (std::ranges::none_of(markup.subtree(element), must_stay) &&
      !holds_lines_that_stay(element, plan)) {
    markup.replace(element, {});
    return false;
  }
  if (element.tag >= Tag::use || element.find(Attribute::own_path) || is_a_filled_shape(element))
    return true;
  for (const Element* child = element.first_child; child != nullptr; child = child->next_sibling)
    empty_out(markup, *child, groups, plan);
  return true;
}

void delete_group(Markup& markup, const Element& element, const Groups& groups,
                  const SavePlan& plan) {
  if (!empty_out(markup, element, groups, plan)) return;
  Draft group(markup, element);
  using enum Attribute;
  for (const Attribute attribute : {group_mode, own_group, insensitive}) group.remove(attribute);
  show(group);
  group.patch(markup.patches());
}

void set_lock(Draft& group, const Layer& layer, const Layer& outer) {
  const bool is_locked = group.find(Attribute::insensitive).value_or("false") != "false";
  if (layer.locked && !outer.locked && !is_locked) group.set(Attribute::insensitive, "true");
  if (!layer.locked && is_locked) group.remove(Attribute::insensitive);
}

void set_details(Draft& group, const Drawing& drawing, std::size_t layer) {
  const Layer& wanted = drawing.layer(layer);
  set_wall(group, wanted.is_a_wall);
  set_output(group, wanted.output, is_usually_output(drawing, layer));
  if (!wanted.source.is_unnamed) group.remove(Attribute::own_unnamed);
}

}  // namespace

LayerOrigins origins_among_groups(const Source& source, const Drawing& drawing) {
  LayerOrigins origins = layer_origins(source, drawing);
  for (std::size_t id = 0; id < origins.size(); ++id) {
    std::optional<LayerId>& origin = origins[id];
    if (!origin || source.site_of(*origin).kind == SiteKind::stated ||
        !lines_on(source, *origin).empty())
      continue;
    const bool is_changed = !has_same_settings(drawing.layer(id), source.drawing.layer(*origin));
    // With no other layer about, its lines can simply go in the root.
    const bool has_lines_to_place =
        origins.size() > 1 && drawing.layer_range(static_cast<LayerId>(id)).size() > 0;
    origin = is_changed || has_lines_to_place ? std::nullopt : std::optional(nowhere);
  }
  return origins;
}

std::optional<std::string> with_layer_groups(const Source& source, const Drawing& drawing,
                                             const LayerOrigins& origins) {
  const std::vector<LayerId> wrapped = layers_to_wrap(source, drawing, origins);
  if (wrapped.empty() && std::ranges::count(origins, std::optional<LayerId>()) == 0)
    return std::nullopt;
  GroupMaker maker(source, wrapped);
  for (const LayerId layer : wrapped) maker.wrap(layer);
  for (std::size_t id = 0; id < origins.size(); ++id) {
    if (!origins[id]) maker.add(drawing.layer(id).name);
  }
  return maker.bytes();
}

LayerOrigins origins_in(const Source& again, const Source& source, LayerOrigins origins) {
  const auto empty_layers = [](const Source& of) {
    std::vector<LayerId> layers;
    for (std::size_t id = 0; id < of.map.layers.size(); ++id) {
      if (of.site_of(id).kind == SiteKind::stated && lines_on(of, id).empty())
        layers.push_back(static_cast<LayerId>(id));
    }
    return layers;
  };
  const std::vector<LayerId> empty_before = empty_layers(source);
  const std::vector<LayerId> empty_now = empty_layers(again);
  std::size_t next_new = empty_before.size();
  if (again.drawing.size() != source.drawing.size() ||
      empty_now.size() != next_new + static_cast<std::size_t>(
                                         std::ranges::count(origins, std::optional<LayerId>())))
    throw Error("its groups cannot be made to say that");

  for (std::optional<LayerId>& origin : origins) {
    if (origin == nowhere) continue;
    if (!origin) {
      origin = empty_now[next_new++];
    } else if (const Ids lines = lines_on(source, *origin); !lines.empty()) {
      origin = again.drawing[lines.front()].layer;
    } else {
      const auto found = std::ranges::lower_bound(empty_before, *origin);
      origin = empty_now[static_cast<std::size_t>(found - empty_before.begin())];
    }
  }
  return origins;
}

void patch_layers(Markup& markup, const SavePlan& plan, LossReport& losses) {
  const Source& source = plan.source();
  const std::vector<Layer>& layers = plan.drawing().properties().layers;
  const auto as_read = [&](std::size_t id) { return source.drawing.layer(*plan.origins()[id]); };
  const auto numbered_as_read = [&](std::size_t id) {
    return plan.origins()[id].value() == id || plan.origins()[id] == nowhere;
  };
  if (have_same_layers(plan.drawing(), source.drawing) &&
      std::ranges::all_of(std::views::iota(std::size_t{0}, layers.size()), numbered_as_read))
    return;
  const Groups groups(markup, plan);
  for (const Element* element : groups.in_order) {
    const std::size_t id = groups.layer_of.at(element);
    const Element* const around = groups.around(*element);
    const Layer outer = around != nullptr ? layers[groups.layer_of.at(around)] : Layer{};
    const Layer& layer = layers[id];

    Draft group(markup, *element);
    group.move_to(markup.site_in(groups.slot_of.at(element)->parent));
    if (layer.name != as_read(id).name) set_name(group, layer.name);
    if (layer.visible && !as_read(id).visible) show(group);
    // A sublayer may have been hidden only by the layer around it.
    const bool may_show =
        as_read(id).visible || source.drawing.layer(*plan.origins()[id]).depth > 0;
    if (!layer.visible && outer.visible && may_show && group.context().style.displayed)
      group.declare_in_style(Attribute::display, "none");
    set_lock(group, layer, outer);
    set_details(group, plan.drawing(), id);
    group.patch(markup.patches());
  }

  for (const LayerSite& site : source.map.layers) {
    if (site.kind == SiteKind::stated && !groups.layer_of.contains(&markup.element_at(site.begin)))
      delete_group(markup, markup.element_at(site.begin), groups, plan);
  }
  for (std::size_t id = 0; id < layers.size(); ++id) {
    if (source.holds_hidden_shapes(*plan.origins()[id]) && layers[id].visible)
      losses.add_notice("The shapes on the layer Hidden stay hidden in the file");
  }
}

void reorder_layers(Markup& markup, const SavePlan& plan) {
  const Groups groups(markup, plan);
  for (const auto& [outer, family] : groups.families) {
    std::vector<std::pair<ByteRange, std::string>> moves;
    for (const Element* group : family) {
      if (const Element* slot = groups.slot_of.at(group); slot != group)
        moves.emplace_back(slot->bytes, markup.patches().text_of(group->bytes));
    }
    for (auto& [slot, text] : moves) markup.patches().replace(slot, std::move(text));
  }
}

}  // namespace linepick::svg
