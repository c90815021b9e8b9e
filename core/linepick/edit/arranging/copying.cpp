#include <linepick/edit/arranging/copying.hpp>

#include <linepick/edit/arranging/object_copier.hpp>
#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// Calls `change` on each line, which may set its layer, and puts the chain on top of that layer.
// The copy of a line records which one it came from if `change` leaves it with an id, which must be
// one in the edit's own drawing.
template <class Change>
void add_copy(PathEdit& edit, ObjectCopier& objects, Chain chain, Change change) {
  edit.put_in(objects.membership_for_copy_of(chain, edit));
  for (Line& line : chain) {
    change(line);
    if (line.id != no_segment) line.id = edit.take_id_for_copy(line.id);
  }
  const LayerId layer = chain.front().segment.layer;
  edit.put_on_top(layer, std::move(chain));
}

// `change` must apply `transform` to each line, if it moves them.
template <class Change>
Edit copies_of(const Drawing& source, std::span<const SegmentId> ids, const Drawing& target,
               std::string name, const Transform& transform, Change change) {
  PathEdit edit(target, std::move(name));
  ObjectCopier objects(source, ids);
  objects.start(transform, /*scales_strokes=*/&source != &target);
  for_each_chain(source, ids,
                 [&](Chain chain) { add_copy(edit, objects, std::move(chain), change); });
  return std::move(edit).finish();
}

// Returns a new drawing of these lines. `layers` must be in ascending order, and include the layer
// of every line.
Drawing copy_on_layers(const Drawing& drawing, std::span<const SegmentId> ids,
                       std::span<const LayerId> layers, Properties properties,
                       const std::function<void(Line&)>& change) {
  properties.layers.clear();
  for (const LayerId id : layers) {
    const Layer& layer = drawing.layer(id);
    properties.layers.push_back({.name = layer.name,
                                 .is_a_wall = layer.is_a_wall,
                                 .output = standalone_output_flag(drawing, id),
                                 .source = {.cad = layer.source.cad}});
  }

  Drawing copy(std::move(properties));
  set_setup(copy,
            {.is_a_map = drawing.setup().is_a_map, .unit_evidence = drawing.setup().unit_evidence});
  Edit edit = copies_of(drawing, ids, copy, "", {}, [&](Line& line) {
    LayerId& layer = line.segment.layer;
    layer = static_cast<LayerId>(std::ranges::lower_bound(layers, layer) - layers.begin());
    if (change) change(line);
    line.id = no_segment;
  });
  copy.exchange(edit);
  return copy;
}

}  // namespace

std::vector<LayerId> layers_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<bool> is_used(drawing.properties().layers.size());
  for (const SegmentId id : ids) is_used[drawing[id].layer] = true;
  std::vector<LayerId> layers;
  for (std::size_t layer = 0; layer < is_used.size(); ++layer) {
    if (is_used[layer]) layers.push_back(static_cast<LayerId>(layer));
  }
  return layers;
}

Drawing drawing_of_lines(const Drawing& drawing, std::span<const SegmentId> ids) {
  return copy_on_layers(drawing, ids, layers_of(drawing, ids),
                        {.unit = drawing.properties().unit, .y_up = drawing.properties().y_up}, {});
}

Drawing drawing_of_layers(const Drawing& drawing, std::span<const LayerId> layers,
                          Properties properties, const std::function<void(Line&)>& change) {
  std::vector<SegmentId> ids;
  for (const LayerId layer : layers)
    std::ranges::copy(drawing.ids_in(drawing.layer_range(layer)), std::back_inserter(ids));
  return copy_on_layers(drawing, ids, layers, std::move(properties), change);
}

Edit duplicate_lines(const Drawing& drawing, std::span<const SegmentId> ids, Point offset) {
  const Transform shift = Transform::translation(offset);
  return copies_of(drawing, ids, drawing, "Duplicate", shift, [&](Line& line) {
    line = transformed(std::move(line), shift, drawing.properties().unit);
  });
}

Edit repeat_lines(const Drawing& drawing, std::span<const SegmentId> ids, std::size_t copies,
                  const std::function<Transform(std::size_t)>& transform_of) {
  check_segment_count(static_cast<double>(drawing.size()) +
                      static_cast<double>(ids.size()) * static_cast<double>(copies));
  PathEdit edit(drawing, "Array");
  ObjectCopier objects(drawing, ids);
  const std::vector<Chain> originals = chains_of(drawing, ids);
  for (std::size_t copy = 0; copy < copies; ++copy) {
    const Transform transform = transform_of(copy);
    edit.start_another_copy();
    objects.start(transform);
    for (const Chain& chain : originals) {
      add_copy(edit, objects, chain, [&](Line& line) {
        line = transformed(std::move(line), transform, drawing.properties().unit);
      });
    }
  }
  return std::move(edit).finish();
}

Edit paste_lines(const Drawing& drawing, std::vector<std::optional<LayerId>> layers,
                 const Drawing& source, const std::optional<Box>& view,
                 std::span<const SegmentId> originals) {
  const Properties& from = source.properties();
  const Properties& to = drawing.properties();
  const double scale = scale_between(from.unit, to.unit);
  Transform transform = Transform::scaling(scale, from.y_up == to.y_up ? scale : -scale);
  const Box bounds = painted_bounds(source);
  if (view && Box::around(transform(bounds.min), transform(bounds.max)).overlap(*view).empty())
    transform.origin = view->centre() - transform(bounds.centre());

  Properties properties = to;
  std::vector<SegmentId> ids;
  std::ranges::copy_if(source.paint_order(), std::back_inserter(ids),
                       [&](SegmentId id) { return source.layer_of(id).visible; });
  for (const LayerId layer : layers_of(source, ids)) {
    if (layers[layer]) continue;
    check_layer_count(properties.layers.size() + 1);
    layers[layer] = static_cast<LayerId>(properties.layers.size());
    const Layer& pasted = from.layers[layer];
    properties.layers.push_back(
        {.name = pasted.name, .is_a_wall = pasted.is_a_wall, .output = pasted.output});
  }

  Edit edit = copies_of(source, ids, drawing, "Paste", transform, [&](Line& line) {
    line = transformed(std::move(line), transform, to.unit);
    line.segment.style.width *= scale;
    line.stroke.scale_dashes(scale);
    line.segment.layer = *layers[line.segment.layer];
    line.id = originals.empty() ? no_segment : originals[source.position_of(line.id)];
  });
  if (properties.layers.size() > to.layers.size()) edit.properties = std::move(properties);
  return edit;
}

}  // namespace linepick
