#include <linepick/io/dxf/patch/layer_patch.hpp>

#include <numeric>

#include <linepick/io/dxf/writing/layer_records.hpp>

namespace linepick::dxf {
namespace {

bool has_frozen_layers(const Drawing& drawing) {
  return std::ranges::any_of(drawing.properties().layers, [](const Layer& layer) {
    return layer.source.cad && layer.source.cad->frozen;
  });
}

void set_flags(EditableRecord& record, const Layer& was, const Layer& layer) {
  int flags = record.integer(70);
  if (layer.visible != was.visible) {
    const int color = std::max(std::abs(std::max(record.integer(62, 7), -999)), 1);
    record.set(62, layer.visible ? color : -color, 70);
    flags &= ~frozen_layer_flag;
  }
  record.set_unless_default(
      0, 70, layer.locked ? flags | locked_layer_flag : flags & ~locked_layer_flag, 2);
}

class LayerPatcher {
 public:
  LayerPatcher(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
               PatchResult& patched)
      : file_(file),
        plan_(plan),
        layers_(layers),
        patched_(patched),
        old_layers_(plan.source().drawing.properties().layers),
        is_in_order_(std::ranges::is_sorted(plan.origins()) && plan.origins().front()) {}

  void patch() {
    if (have_same_layers(plan_.drawing(), plan_.source().drawing) && is_in_order_) return;
    find_deleted();
    if (!deleted_.empty() || layers_.renames_any()) patch_uses();
    drop_deleted_records();
    write_records();
  }

 private:
  void find_deleted() {
    const Source& source = plan_.source();
    for (std::size_t id = 0; id < source.map.layers.size(); ++id) {
      if (!source.holds_hidden_shapes(id)) deleted_.insert(case_folded(old_layers_[id].name));
    }
    for (const auto origin : plan_.origins()) {
      if (origin) deleted_.erase(case_folded(old_layers_[*origin].name));
    }
  }

  // Then it is written by what takes its place.
  bool is_replaced(PartIndex part) const {
    return plan_.is_gone(part) ||
           (!plan_.is_untouched(part) &&
            plan_.source().map.parts[part].kind() == SourcePart::Kind::plain);
  }

  void patch_uses() {
    const std::vector<SourcePart>& parts = plan_.source().map.parts;
    // They are listed as they are drawn, which a table may make another order than the file's.
    std::vector<PartIndex> by_place(parts.size());
    std::iota(by_place.begin(), by_place.end(), 0);
    std::ranges::sort(by_place, {}, [&](PartIndex part) { return parts[part].begin(); });
    auto next = by_place.begin();
    bool in_entities = false;
    for (std::size_t offset = file_.syntax.first_offset();;) {
      while (next != by_place.end() && parts[*next].bytes().end <= offset) ++next;
      const bool is_a_part = next != by_place.end() && parts[*next].bytes().holds(offset);
      const CompoundEntity old = load_entity(file_.syntax, offset);
      const std::string type = old.head.type();
      if (old.head.fields.empty() || type.starts_with("eof")) return;
      offset = old.range().end;
      if (type == "section") in_entities = same_ignoring_case(old.head.text(2), "entities");
      const bool is_backdrop = !is_a_part && in_entities && old.head.integer(67) != 1 &&
                               type != "section" && type != "endsec";

      if (is_backdrop && deleted_.contains(file_.contents.key_of(old.head.text(8, "0")))) {
        drop(old);
      } else if (!is_a_part || !is_replaced(*next)) {
        patch_names(old.head, is_a_part || is_backdrop);
        for (const EditableRecord& member : old.members)
          patch_names(member, is_a_part || is_backdrop);
      }
    }
  }

  void patch_names(const EditableRecord& entity, bool in_model) {
    if (const std::string* name =
            in_model && !entity.has(8) ? layers_.new_name_for("0", true) : nullptr)
      file_.patches.insert(entity.range_of(entity.fields.front()).end,
                           EditableRecord(file_.syntax, {{8, *name}}).bytes());
    for (const Field& field : entity.fields) {
      if (!names_a_layer(field.code)) continue;
      const std::string_view old_name = trim(field.value);
      if (const std::string* const name = layers_.new_name_for(old_name, in_model)) {
        file_.patches.replace(entity.range_of(field),
                              EditableRecord(file_.syntax, {{field.code, *name}}).bytes());
      } else if (!deleted_.empty()) {
        still_named_.insert(file_.contents.key_of(old_name));
      }
    }
  }

  void drop(const CompoundEntity& record) {
    file_.mark_deleted(record);
    file_.patches.replace(record.range(), "");
  }

  void drop_deleted_records() {
    for (const std::string& key : deleted_) {
      const Record* const record = layers_.record_with(key);
      if (record == nullptr || is_reserved_layer(key)) continue;
      if (!still_named_.contains(key)) {
        drop({EditableRecord(file_.syntax, record->begin)});
        continue;
      }
      patched_.losses.add_notice(
          fmt::format("The layer {} is kept, as a block, a layout or a setting still uses it",
                      file_.contents.to_text(record->text(2))));
    }
  }

  // Returns what the record's flag and name leave for our own data to say. Files before 2000 have
  // no such flag, and AutoCAD refuses a Defpoints that has it set.
  std::optional<bool> set_plotting(EditableRecord& record, LayerId layer) const {
    const bool wanted = is_output(plan_.drawing(), layer);
    const std::string& name = patched_.properties.layers[layer].name;
    const auto left_to_state = [&] {
      return output_to_state(wanted, record.integer(290, 1) != 0, name);
    };
    if (left_to_state() && (file_.is_at_least(AcadVersion::r2000) || record.has(290)) &&
        may_have_plot_flag(name))
      record.set_unless_default(1, 290, wanted ? 1 : 0, 6);
    return left_to_state();
  }

  // `old` is what it is to be like, or null.
  EditableRecord record_for(LayerId layer, const Record* old) {
    const auto origin = plan_.origins()[layer];
    const std::string& name = layers_[layer].name;
    EditableRecord record = old != nullptr
                                ? EditableRecord(file_.syntax, old->begin)
                                : file_.new_table_record("LAYER", "AcDbLayerTableRecord", name);
    if (old == nullptr) {
      record.set(62, 7);
      record.set(6, file_.solid_linetype());
      // AutoCAD refuses a layer with no plot style.
      if (const std::vector<Record>& others = file_.contents.layers;
          !others.empty() && others.front().find(390) != nullptr) {
        record.set(370, -3);
        record.set(390, others.front().text(390));
      }
    }
    record.set(2, name);
    set_flags(record, origin ? old_layers_[*origin] : Layer{}, patched_.properties.layers[layer]);
    file_.set_own_data(record, {.is_a_wall = plan_.drawing().layer(layer).is_a_wall,
                                .output = set_plotting(record, layer)});
    return record;
  }

  // In the drawing's order, to the places that they had and then to the end of the table.
  void write_records() {
    std::vector<ByteRange> slots;
    std::vector<std::string> records;
    for (std::size_t index = 0; index < plan_.origins().size(); ++index) {
      const auto id = static_cast<LayerId>(index);
      const auto origin = plan_.origins()[id];
      const Layer& layer = patched_.properties.layers[id];
      if (layers_[id].is_hidden && layer.visible)
        patched_.losses.add_notice("The entities on the layer Hidden stay invisible in the file");
      const std::string key = origin ? case_folded(old_layers_[*origin].name) : "";
      const Record* const old = layers_.record_with(key);
      if (layers_[id].is_hidden ||
          (old == nullptr && is_in_order_ &&
           has_same_settings(plan_.drawing().layer(id), old_layers_[*origin])))
        continue;

      EditableRecord record = record_for(id, old);
      if (old != nullptr && is_reserved_layer(key) && layers_.new_name_for(key, true) != nullptr) {
        file_.detach_copy(record);
      } else if (old != nullptr) {
        slots.push_back(record.range);
      }
      records.push_back(record.bytes());
      if (origin && layer.visible != old_layers_[*origin].visible)
        patched_.lines_may_change_layer = has_frozen_layers(plan_.source().drawing);
    }
    std::ranges::sort(slots, {}, &ByteRange::begin);
    for (std::size_t i = 0; i < records.size(); ++i)
      i < slots.size() ? file_.patches.replace(slots[i], std::move(records[i]))
                       : file_.add_to_table("LAYER", records[i]);
  }

  PatchedFile& file_;
  const SavePlan& plan_;
  const LayerTable& layers_;
  PatchResult& patched_;
  const std::vector<Layer>& old_layers_;
  bool is_in_order_;
  std::set<std::string> deleted_;  // by key, as is the next
  std::set<std::string> still_named_;
};

}  // namespace

void patch_layers(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                  PatchResult& patched) {
  LayerPatcher(file, plan, layers, patched).patch();
}

}  // namespace linepick::dxf
