#include <linepick/io/dxf/patch/layer_table.hpp>

#include <numeric>

#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/io/dxf/writing/layer_records.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::dxf {
namespace {

TargetLayer target_layer_for(const Record& layer) {
  return {std::string(layer.text(2, "0")), pen_of(layer, TargetLayer{}.pen),
          opacity_of_layer(layer), layer.text(6, "CONTINUOUS")};
}

bool has_frozen_layers(const Drawing& drawing) {
  return std::ranges::any_of(drawing.properties().layers, [](const Layer& layer) {
    return layer.source.cad && layer.source.cad->frozen;
  });
}

// A layer is turned off by negating its colour index (group 62), which therefore must not be 0. The
// bound of -999 keeps `abs` from overflowing.
void set_visible_and_locked(EditableRecord& record, const Layer& was, const Layer& layer) {
  int flags = record.integer(70);
  if (layer.visible != was.visible) {
    const int color = std::max(std::abs(std::max(record.integer(62, 7), -999)), 1);
    record.set(62, layer.visible ? color : -color, /*after=*/70);
    flags &= ~frozen_layer_flag;
  }
  record.set_unless_default({.code = 70, .default_value = 0},
                            layer.locked ? flags | locked_layer_flag : flags & ~locked_layer_flag,
                            /*after=*/2);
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
        // A new layer has no origin, which sorts first, so only the front needs testing for one.
        is_in_order_(std::ranges::is_sorted(plan.layer_origins()) && plan.layer_origins().front()) {
  }

  void patch() {
    if (have_same_layers(plan_.drawing(), plan_.source().drawing) && is_in_order_) return;
    find_deleted();
    if (!deleted_.empty() || layers_.renames_any()) patch_uses();
    drop_deleted_records();
    write_records();
  }

 private:
  // `origins` gives, for each layer of the edited drawing, its id in the source if it had one. A
  // layer of the source that is no layer's origin has been deleted.
  void find_deleted() {
    const Source& source = plan_.source();
    for (std::size_t id = 0; id < source.map.layers.size(); ++id) {
      if (!source.holds_hidden_shapes(id)) deleted_.insert(case_folded(old_layers_[id].name));
    }
    for (const auto origin : plan_.layer_origins()) {
      if (origin) deleted_.erase(case_folded(old_layers_[*origin].name));
    }
  }

  // Whether the part, which is an entity of the source that draws lines or a fill, is deleted or
  // rewritten by `EntityRewriter`, and so must not be patched here too.
  bool is_replaced(PartIndex part) const {
    return plan_.is_gone(part) ||
           (!plan_.is_untouched(part) &&
            plan_.source().map.parts[part].kind() != SourcePart::Kind::reference);
  }

  // Goes through the whole file to rename layers, and to drop the unpainted entities on deleted
  // ones.
  void patch_uses() {
    const std::vector<SourcePart>& parts = plan_.source().map.parts;
    // The parts are listed in draw order, which differs from the file's if it has a sort table.
    std::vector<PartIndex> by_offset(parts.size());
    std::iota(by_offset.begin(), by_offset.end(), 0);
    std::ranges::sort(by_offset, {}, [&](PartIndex part) { return parts[part].begin(); });
    auto next = by_offset.begin();
    bool in_entities = false;
    for (std::size_t offset = file_.syntax.first_offset();;) {
      while (next != by_offset.end() && parts[*next].bytes().end <= offset) ++next;
      const bool is_a_part = next != by_offset.end() && parts[*next].bytes().holds(offset);
      const CompoundEntity old = load_entity(file_.syntax, offset);
      const std::string type = old.head.type();
      if (old.head.fields.empty() || type.starts_with("eof")) return;
      offset = old.range().end;
      if (type == "section") in_entities = same_ignoring_case(old.head.text(2), "entities");
      // Group 67 is 1 in paper space.
      const bool is_unpainted = !is_a_part && in_entities && old.head.integer(67) != 1 &&
                                type != "section" && type != "endsec";

      if (is_unpainted && deleted_.contains(file_.contents.key_of(old.head.text(8, "0")))) {
        drop(old);
      } else if (!is_a_part || !is_replaced(*next)) {
        patch_names(old.head, is_a_part || is_unpainted);
        for (const EditableRecord& member : old.members)
          patch_names(member, is_a_part || is_unpainted);
      }
    }
  }

  // Renames the layers that the record names, and notes the others as still in use. An entity with
  // no group 8 is on layer 0, so it gains one if that layer is renamed.
  void patch_names(const EditableRecord& entity, bool in_model) {
    if (const std::string* name =
            in_model && !entity.has(8) ? layers_.new_name_for("0", /*in_model=*/true) : nullptr)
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

  // Records whether the layer is sent to a plotter or cutter. Sets the plot flag (group 290) if
  // possible, and returns what is left for `OwnData::output` to state. Files before version 2000
  // have no such flag.
  std::optional<bool> set_plotting(EditableRecord& record, LayerId layer) const {
    const bool wanted = is_output(plan_.drawing(), layer);
    const std::string& name = patched_.properties.layers[layer].name;
    const auto left_to_state = [&] {
      return output_to_state(wanted, record.integer(290, 1) != 0, name);
    };
    if (left_to_state() && (file_.is_at_least(AcadVersion::r2000) || record.has(290)) &&
        may_have_plot_flag(name))
      record.set_unless_default({.code = 290, .default_value = 1}, wanted ? 1 : 0, /*after=*/6);
    return left_to_state();
  }

  // `old` is the layer's record in the source, or null if it has none.
  EditableRecord record_for(LayerId layer, const Record* old) {
    const auto origin = plan_.layer_origins()[layer];
    const std::string& name = layers_[layer].name;
    EditableRecord record = old != nullptr
                                ? EditableRecord(file_.syntax, old->begin)
                                : file_.new_table_record("LAYER", "AcDbLayerTableRecord", name);
    if (old == nullptr) {
      record.set(62, 7);  // the default colour
      record.set(6, file_.solid_linetype());
      // AutoCAD refuses a layer with no plot style (390), so the first layer's is used.
      if (const std::vector<Record>& others = file_.contents.layers;
          !others.empty() && others.front().find(390) != nullptr) {
        constexpr int default_lineweight = -3;
        record.set(370, default_lineweight);
        record.set(390, others.front().text(390));
      }
    }
    record.set(2, name);
    set_visible_and_locked(record, origin ? old_layers_[*origin] : Layer{},
                           patched_.properties.layers[layer]);
    file_.set_own_data(record, {.is_a_wall = plan_.drawing().layer(layer).is_a_wall,
                                .output = set_plotting(record, layer)});
    return record;
  }

  // Writes the records in the drawing's order, first into the places that the old records had, and
  // then at the end of the table.
  void write_records() {
    std::vector<ByteRange> slots;
    std::vector<std::string> records;
    for (std::size_t index = 0; index < plan_.layer_origins().size(); ++index) {
      const auto id = static_cast<LayerId>(index);
      const auto origin = plan_.layer_origins()[id];
      const Layer& layer = patched_.properties.layers[id];
      if (layers_[id].is_hidden && layer.visible)
        patched_.losses.add_notice("The entities on the layer Hidden stay invisible in the file");
      const std::string key = origin ? case_folded(old_layers_[*origin].name) : "";
      const Record* const old = layers_.record_with(key);
      // A layer that only its entities name gets a record only if there is something to state.
      const bool stays_implied = old == nullptr && is_in_order_ &&
                                 has_same_settings(plan_.drawing().layer(id), old_layers_[*origin]);
      if (layers_[id].is_hidden || stays_implied) continue;

      EditableRecord record = record_for(id, old);
      // The records of 0 and Defpoints must stay, so renaming one of those adds a copy.
      if (old != nullptr && is_reserved_layer(key) &&
          layers_.new_name_for(key, /*in_model=*/true) != nullptr) {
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
  bool is_in_order_;                   // no layer has been added or reordered
  std::set<std::string> deleted_;      // this and the next hold case-folded names
  std::set<std::string> still_named_;  // layers that a surviving record refers to
};

}  // namespace

LayerTable::LayerTable(PatchedFile& file, const SavePlan& plan, PatchResult& patched)
    : file_(file),
      plan_(plan),
      patched_(patched),
      old_layers_(plan.source().drawing.properties().layers) {
  for (const Record& record : file.contents.layers)
    records_.try_emplace(file.contents.key_of(record.text(2, "0")), &record);

  std::vector<Layer>& layers = patched.properties.layers;
  std::set<std::string> taken = taken_names();
  for (std::size_t id = 0; id < layers.size(); ++id) {
    target_layers_.push_back(old_target_layer(id));
    const bool is_old = plan.layer_origins()[id].has_value();
    // The reader gives a file with no layers a default one. Other programs call that layer 0.
    if (is_old && plan.source().map.layers.empty() && layers.size() == 1 && layers == old_layers_) {
      layers[id].name = target_layers_[id].name = "0";
    } else if (!is_old || is_renamed(id)) {
      assign_new_name(id, taken);
    }
  }
}

const Record* LayerTable::record_with(const std::string& key) const {
  const auto found = records_.find(key);
  return found != records_.end() ? found->second : nullptr;
}

// Before version 2000 a name had no spaces or punctuation, and at most 31 characters, of which 25
// are used here to leave room for a number. Characters that the code page lacks become _, because
// not every program understands the escapes for them.
std::string LayerTable::legal_for_version(std::string_view name) const {
  const bool is_old =
      file_.contents.stated_version.value_or(AcadVersion::r2000) < AcadVersion::r2000;
  const std::string legal = legal_name(name);
  std::string plain;
  std::size_t room = is_old ? 25 : legal.size();
  for (std::string_view rest = legal; !rest.empty() && room > 0; --room) {
    const std::string one = to_utf8(take_character(rest));
    const char c = one.front();
    const bool is_allowed = one.size() > 1
                                ? encode(one, file_.contents.encoding).has_value()
                                : !is_old || is_letter(c) || is_digit(c) || c == '$' || c == '-';
    plain += is_allowed ? one : "_";
  }
  return plain;
}

bool LayerTable::is_renamed(std::size_t id) const {
  const auto origin = plan_.layer_origins()[id];
  return origin && old_layers_[*origin].name != patched_.properties.layers[id].name;
}

// Returns the names that a new or renamed layer may not have. They include those of deleted layers,
// whose records may have to stay.
std::set<std::string> LayerTable::taken_names() const {
  std::set<std::string> taken{"0", "defpoints"};
  for (const auto& [key, record] : records_) taken.insert(key);
  for (const Layer& layer : old_layers_) taken.insert(case_folded(layer.name));
  for (std::size_t id = 0; id < plan_.layer_origins().size(); ++id) {
    if (!is_renamed(id)) continue;
    // Renaming a layer frees its old name.
    const std::string old_key = case_folded(old_layers_[*plan_.layer_origins()[id]].name);
    if (!is_reserved_layer(old_key)) taken.erase(old_key);
  }
  return taken;
}

TargetLayer LayerTable::old_target_layer(std::size_t id) const {
  const auto origin = plan_.layer_origins()[id];
  if (!origin) return {};
  if (plan_.source().holds_hidden_shapes(*origin)) return {.name = "0", .is_hidden = true};
  const std::string& name = old_layers_[*origin].name;
  const Record* const record = record_with(case_folded(name));
  return record != nullptr ? target_layer_for(*record)
                           : TargetLayer{encode_name(name, file_.contents.encoding)};
}

void LayerTable::assign_new_name(std::size_t id, std::set<std::string>& taken) {
  std::string& wanted = patched_.properties.layers[id].name;
  const std::string legal = legal_for_version(wanted);
  std::string name = claim_layer_name(
      legal, id, taken, [&](std::size_t number) { return fmt::format("{}_{}", legal, number); });
  target_layers_[id].name = encode_name(name, file_.contents.encoding);
  name = file_.contents.to_text(target_layers_[id].name);
  if (name != wanted)
    patched_.losses.add_notice(fmt::format("The layer {} is named {} in the file", wanted, name));
  wanted = name;
  if (const auto origin = plan_.layer_origins()[id]) {
    const std::string old_key = case_folded(old_layers_[*origin].name);
    renamings_[old_key] = {target_layers_[id].name, is_reserved_layer(old_key)};
  }
}

TargetLayer LayerTable::own_layer_of(const EditableRecord& entity) const {
  const std::string_view name = entity.text(8, "0");
  const auto found = std::ranges::find(target_layers_, name, &TargetLayer::name);
  if (found != target_layers_.end() && !found->is_hidden) return *found;
  const Record* const record = record_with(file_.contents.key_of(name));
  TargetLayer layer = record != nullptr ? target_layer_for(*record) : TargetLayer{};
  layer.name = name;
  return layer;
}

const std::string* LayerTable::new_name_for(std::string_view bytes, bool in_model) const {
  if (renamings_.empty()) return nullptr;
  const auto found = renamings_.find(file_.contents.key_of(bytes.empty() ? "0" : bytes));
  const bool applies = found != renamings_.end() && (in_model || !found->second.only_in_model);
  return applies ? &found->second.name : nullptr;
}

CompoundEntity LayerTable::load(std::size_t offset, bool in_a_block) const {
  CompoundEntity compound = load_entity(file_.syntax, offset);
  if (!compound.head.has(8) && new_name_for("0", !in_a_block) != nullptr)
    compound.head.set(8, "0", /*after=*/0);
  const auto rename = [&](EditableRecord& entity) {
    for (Field& field : entity.fields) {
      const std::string* const name =
          names_a_layer(field.code) ? new_name_for(trim(field.value), !in_a_block) : nullptr;
      if (name != nullptr) field = {field.code, *name, {}, field.is_auxiliary};
    }
  };
  rename(compound.head);
  std::ranges::for_each(compound.members, rename);
  return compound;
}

void patch_layers(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                  PatchResult& patched) {
  LayerPatcher(file, plan, layers, patched).patch();
}

}  // namespace linepick::dxf
