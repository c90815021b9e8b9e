#include <linepick/io/svg/patch/rewrites/layer_groups.hpp>

#include <set>

#include <fmt/core.h>

#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::svg {
namespace {

SegmentIds lines_on(const Source& source, std::size_t layer) {
  return source.drawing.ids_in(source.drawing.layer_range(static_cast<LayerId>(layer)));
}

std::size_t count_new_layers(const LayerOrigins& origins) {
  return static_cast<std::size_t>(std::ranges::count(origins, std::optional<LayerId>()));
}

// Returns the source's layers whose shapes have no group, and now need one.
std::vector<LayerId> layers_to_wrap(const Source& source, const Drawing& drawing,
                                    const LayerOrigins& origins) {
  // This lists the layers' old positions in their new order. A new layer belongs after them all.
  std::vector<std::size_t> order;
  for (const auto origin : origins) {
    if (!origin || (origin != unwritten_layer && !source.holds_hidden_shapes(*origin)))
      order.push_back(origin ? *origin : SIZE_MAX);
  }
  const bool is_reordered = !std::ranges::is_sorted(order);
  std::vector<LayerId> layers;
  for (std::size_t id = 0; id < origins.size(); ++id) {
    const auto origin = origins[id];
    if (!origin || source.location_of_layer(*origin).kind != LayerLocation::Kind::implied ||
        lines_on(source, *origin).empty())
      continue;
    // Shapes that follow a sublayer were read as a layer with their parent's settings. They need
    // their own group if that parent has changed.
    const auto parent = parent_layer(source.drawing, *origin);
    const auto current_parent = parent ? std::ranges::find(origins, *parent) : origins.end();
    const bool loses_parent =
        parent && (current_parent == origins.end() ||
                   !has_same_settings(
                       drawing.layer(static_cast<std::size_t>(current_parent - origins.begin())),
                       source.drawing.layer(*parent)));
    if (is_reordered || loses_parent ||
        !has_same_settings(drawing.layer(id), source.drawing.layer(*origin)))
      layers.push_back(*origin);
  }
  std::ranges::sort(layers);
  return layers;
}

class LayerGroupAdder {
 public:
  LayerGroupAdder(const Source& source, std::span<const LayerId> wrapped)
      : source_(source),
        ends_(parts_at_the_ends(source, wrapped)),
        markup_(source, [this](PartIndex part) { return ends_.contains(part); }) {
    for (const LayerLocation& location : source.map.layers) {
      if (location.kind == LayerLocation::Kind::stated)
        groups_.push_back(&markup_.element_at(location.begin));
    }
  }

  // Puts a new group around the shapes of a layer that has none.
  void wrap(LayerId layer) {
    const PartIndex first_part = source_.part_of(lines_on(source_, layer).front());
    const PartIndex last_part = source_.part_of(lines_on(source_, layer).back());
    // The two ends climb until they are siblings.
    const Element* first = &markup_.element_of(first_part);
    const Element* last = &markup_.element_of(last_part);
    while (!first->parent->bytes.holds(last->bytes.begin)) first = first->parent;
    while (last->parent != first->parent) last = last->parent;
    // The group goes as far out as it can, so that it is likely to be a sibling of the other
    // layers.
    const ByteRange free_range = range_between_neighbours(first_part, last_part);
    for (const Element* outer = first->parent;
         outer->parent != nullptr && free_range.begin <= outer->bytes.begin &&
         outer->bytes.end <= free_range.end && !markup_.holds_a_layer(outer->bytes);
         outer = outer->parent)
      first = last = outer;

    const ByteRange range{first->bytes.begin, last->bytes.end};
    const Layer& wrapped = source_.drawing.layer(layer);
    if (markup_.holds_a_layer(range))
      throw Error(fmt::format("the lines of {} share a group with another layer", wrapped.name));
    ElementDraft group = new_group(*first->parent, wrapped);
    group.set_or_remove(Attribute::linepick_unnamed,
                        layer_attribute(wrapped, Attribute::linepick_unnamed));
    markup_.insert_before(*first, {group.start_tag()});
    markup_.insert_after(*last, {group.end_tag()});
  }

  // A new group goes beside the other layers if it can, so that they can change places.
  void add(const Layer& layer) {
    const Element* container = &markup_.tree().root();
    if (!groups_.empty() && !source_.map.parts.empty() &&
        groups_.front()->parent->bytes.holds(source_.map.parts.back().begin()) &&
        groups_.front()->parent->bytes.holds(groups_.back()->bytes.begin))
      container = groups_.front()->parent;
    markup_.append_to(*container, {new_group(*container, layer).text()});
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

  // Returns the bytes from the end of the part before `first` to the start of the one after `last`.
  ByteRange range_between_neighbours(PartIndex first, PartIndex last) const {
    const std::vector<SourcePart>& parts = source_.map.parts;
    return {first > 0 ? parts[first - 1].bytes().end : 0,
            last + 1U < parts.size() ? parts[last + 1].begin() : SIZE_MAX};
  }

  // In a file whose layers are plain groups, an Inkscape layer would stop those being read as
  // layers.
  ElementDraft new_group(const Element& container, const Layer& layer) {
    const bool has_plain_layers = std::ranges::any_of(
        groups_, [](const Element* group) { return (*group)[Attribute::group_mode] != "layer"; });
    ElementDraft group(markup_, TagName::g, markup_.scope_inside(&container));
    group.set(has_plain_layers ? Attribute::linepick_group : Attribute::group_mode, "layer");
    set_layer_name(group, layer);
    group.cancel_matching_rules();
    return group;
  }

  const Source& source_;
  std::set<PartIndex> ends_;  // the first and last shapes of each layer that is to be wrapped
  SourceMarkup markup_;
  std::vector<const Element*> groups_;  // the groups of the layers that have one
};

}  // namespace

LayerOrigins svg_layer_origins(const Source& source, const Drawing& drawing) {
  LayerOrigins origins = layer_origins(source, drawing);
  for (std::size_t id = 0; id < origins.size(); ++id) {
    std::optional<LayerId>& origin = origins[id];
    if (!origin || source.location_of_layer(*origin).kind == LayerLocation::Kind::stated ||
        !lines_on(source, *origin).empty())
      continue;
    const bool is_changed = !has_same_settings(drawing.layer(id), source.drawing.layer(*origin));
    // The lines of an only layer can simply go in the root.
    const bool has_lines_to_place =
        origins.size() > 1 && drawing.layer_range(static_cast<LayerId>(id)).size() > 0;
    origin = is_changed || has_lines_to_place ? std::nullopt : std::optional(unwritten_layer);
  }
  return origins;
}

std::optional<std::string> add_layer_groups(const Source& source, const Drawing& drawing,
                                            const LayerOrigins& origins) {
  const std::vector<LayerId> wrapped = layers_to_wrap(source, drawing, origins);
  if (wrapped.empty() && count_new_layers(origins) == 0) return std::nullopt;
  LayerGroupAdder adder(source, wrapped);
  for (const LayerId layer : wrapped) adder.wrap(layer);
  for (std::size_t id = 0; id < origins.size(); ++id) {
    if (!origins[id]) adder.add(drawing.layer(id));
  }
  return adder.bytes();
}

// A layer with lines is found again by its first line's id. Empty layers are matched in order, and
// the new ones come last.
LayerOrigins remap_layer_origins(const Source& reread, const Source& source, LayerOrigins origins) {
  const auto empty_layers = [](const Source& of) {
    std::vector<LayerId> layers;
    for (std::size_t id = 0; id < of.map.layers.size(); ++id) {
      if (of.location_of_layer(id).kind == LayerLocation::Kind::stated && lines_on(of, id).empty())
        layers.push_back(static_cast<LayerId>(id));
    }
    return layers;
  };
  const std::vector<LayerId> empty_before = empty_layers(source);
  const std::vector<LayerId> empty_now = empty_layers(reread);
  std::size_t next_new = empty_before.size();
  if (reread.drawing.size() != source.drawing.size() ||
      empty_now.size() != next_new + count_new_layers(origins))
    throw Error("its groups cannot be made to say that");

  for (std::optional<LayerId>& origin : origins) {
    if (origin == unwritten_layer) continue;
    if (!origin) {
      origin = empty_now[next_new++];
    } else if (const SegmentIds lines = lines_on(source, *origin); !lines.empty()) {
      origin = reread.drawing[lines.front()].layer;
    } else {
      const auto found = std::ranges::lower_bound(empty_before, *origin);
      origin = empty_now[static_cast<std::size_t>(found - empty_before.begin())];
    }
  }
  return origins;
}

void set_layer_name(ElementDraft& group, const Layer& layer) {
  for (const Attribute attribute : {Attribute::label, Attribute::linepick_name})
    group.set_or_remove(attribute, layer_attribute(layer, attribute));
}

}  // namespace linepick::svg
