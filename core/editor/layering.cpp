#include <linepick/editor/layering.hpp>

#include <algorithm>

#include <linepick/editor/quantity.hpp>

namespace linepick {
namespace {

// The lines of one layer take another's number.
void renumber(Edit& edit, const Drawing& drawing, std::size_t from, std::size_t to) {
  for (const SegmentId id : drawing.ids_in(drawing.layer_stretch(static_cast<LayerId>(from)))) {
    edit.set(id, drawing[id]);
    edit.segments.back().layer = static_cast<LayerId>(to);
  }
}

const char* name_of_change(const Layer& before, const Layer& after) {
  if (before.visible != after.visible) return after.visible ? "Show Layer" : "Hide Layer";
  if (before.locked != after.locked) return after.locked ? "Lock Layer" : "Unlock Layer";
  return "Rename Layer";
}

}  // namespace

void add_layer(Workspace& space) {
  Edit edit{.name = "Add Layer", .properties = space.properties()};
  std::vector<Layer>& layers = edit.properties->layers;
  std::string name;
  for (std::size_t number = layers.size() + 1;
       name.empty() || std::ranges::count(layers, name, &Layer::name) > 0; ++number) {
    name = "Layer " + std::to_string(number);
  }
  layers.push_back({name});
  if (space.submit(std::move(edit)))
    space.pen_layer = static_cast<LayerId>(space.properties().layers.size() - 1);
}

void change_layer(Workspace& space, LayerId id, const Layer& changed) {
  Edit edit{.name = name_of_change(space.properties().layers[id], changed),
            .properties = space.properties()};
  edit.properties->layers[id] = changed;
  space.submit(std::move(edit));
}

void move_layer(Workspace& space, LayerId id, Way way) {
  if (way == Way::up ? id + 1U == space.properties().layers.size() : id == 0) return;
  const auto other = static_cast<LayerId>(way == Way::up ? id + 1 : id - 1);
  Edit edit{.name = "Reorder Layers", .properties = space.properties()};
  std::swap(edit.properties->layers[id], edit.properties->layers[other]);
  renumber(edit, space.drawing(), id, other);
  renumber(edit, space.drawing(), other, id);
  space.submit(std::move(edit));
  if (space.pen_layer == id || space.pen_layer == other)
    space.pen_layer = space.pen_layer == id ? other : id;
}

void delete_layer(Workspace& space, LayerId id) {
  const std::size_t count = space.properties().layers.size();
  if (count == 1 || space.properties().layers[id].locked) {
    space.notice = count == 1 ? "A drawing needs one layer" : "That layer is locked";
    return;
  }
  Edit edit{.name = "Delete Layer", .properties = space.properties()};
  edit.properties->layers.erase(edit.properties->layers.begin() + id);
  for (const SegmentId line : space.drawing().ids_in(space.drawing().layer_stretch(id)))
    edit.set(line, absent_segment);
  space.notice = "Deleted " + space.properties().layers[id].name + " and its " +
                 format_count(edit.ids.size(), "line");
  for (std::size_t above = id + 1U; above < count; ++above)
    renumber(edit, space.drawing(), above, above - 1);

  if (space.pen_layer >= id && space.pen_layer > 0) --space.pen_layer;
  space.submit(std::move(edit));
}

void move_selection_to_layer(Workspace& space, LayerId id) {
  const Drawing& drawing = space.drawing();
  std::vector<SegmentId> ids;
  std::ranges::copy_if(space.selection.ids(), std::back_inserter(ids),
                       [&](SegmentId line) { return drawing[line].layer != id; });

  PathEdit edit(drawing, "Move to Layer");
  take_out(edit, drawing, ids);
  for (Chain& chain : chains_of(drawing, ids)) edit.put_on_top(id, std::move(chain));
  if (space.submit(std::move(edit).finish()))
    space.notice =
        "Moved " + format_count(ids.size(), "line") + " to " + space.properties().layers[id].name;
}

}  // namespace linepick
