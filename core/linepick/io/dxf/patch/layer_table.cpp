#include <linepick/io/dxf/patch/layer_table.hpp>

#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/io/dxf/writing/layer_records.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::dxf {
namespace {

TargetLayer target_layer_for(const Record& layer) {
  return {std::string(layer.text(2, "0")), pen_of(layer, TargetLayer{}.pen),
          opacity_of_layer(layer), layer.text(6, "CONTINUOUS")};
}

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
    const bool is_old = plan.origins()[id].has_value();
    // A file with no layers is given one, and its lines go where they would in any other program.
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

// Before 2000 a name had at most 31 characters, and no spaces or marks. Not every program takes an
// escape for a character that the code page lacks.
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
  const auto origin = plan_.origins()[id];
  return origin && old_layers_[*origin].name != patched_.properties.layers[id].name;
}

// The old names that are not given up, and those of the deleted layers, whose records may stay.
std::set<std::string> LayerTable::taken_names() const {
  std::set<std::string> taken{"0", "defpoints"};
  for (const auto& [key, record] : records_) taken.insert(key);
  for (const Layer& layer : old_layers_) taken.insert(case_folded(layer.name));
  for (std::size_t id = 0; id < plan_.origins().size(); ++id) {
    const std::string key =
        is_renamed(id) ? case_folded(old_layers_[*plan_.origins()[id]].name) : "0";
    if (!is_reserved_layer(key)) taken.erase(key);
  }
  return taken;
}

TargetLayer LayerTable::old_target_layer(std::size_t id) const {
  const auto origin = plan_.origins()[id];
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
  if (const auto origin = plan_.origins()[id]) {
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
    compound.head.set(8, "0", 0);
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

}  // namespace linepick::dxf
