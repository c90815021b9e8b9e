// The layers of a DXF file that is being patched, which means saved by changing only the bytes that
// an edit affects. `LayerTable` maps each layer of the edited drawing to its name in the file, and
// to what ByLayer means there. `patch_layers` then makes the file agree with it.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/patch/save_plan.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {

// What an entity needs to know of the layer that it goes on.
struct TargetLayer {
  std::string name;             // in the file's encoding
  CadPen pen = CadLayer{}.pen;  // its colour and lineweight
  std::uint8_t opacity = 255;
  std::string_view linetype = "CONTINUOUS";
  // The reader gathers invisible entities (group 60) on a layer named Hidden, which the file does
  // not have. This is set for that layer.
  bool is_hidden = false;
};

// Group 8 is an entity's layer, and group 1003 is a layer's name in extended data.
constexpr bool names_a_layer(int code) {
  return code == 8 || code == 1003;
}

class LayerTable {
 public:
  // Chooses a legal, distinct name for each new or renamed layer, and stores it in `patched`.
  LayerTable(PatchedFile& file, const SavePlan& plan, PatchResult& patched);

  const TargetLayer& operator[](LayerId layer) const { return target_layers_[layer]; }
  // Returns the layer that the entity's own group 8 names.
  TargetLayer own_layer_of(const EditableRecord& entity) const;
  // Loads an entity from the source, with the layers that it names renamed.
  CompoundEntity load(std::size_t offset, bool in_a_block = false) const;

  bool renames_any() const { return !renamings_.empty(); }
  // Returns null if the layer is not renamed. `bytes` is its old name as the file has it, and
  // `in_model` says whether the name is on an entity in model space.
  const std::string* new_name_for(std::string_view bytes, bool in_model) const;
  // Returns the source's LAYER record with this case-folded name, or null if there is none.
  const Record* record_with(const std::string& key) const;

 private:
  struct Renaming {
    std::string name;
    bool only_in_model;  // in a block, layer 0 stands for the INSERT's layer
  };

  bool is_renamed(std::size_t id) const;
  std::set<std::string> taken_names() const;
  TargetLayer old_target_layer(std::size_t id) const;
  std::string legal_for_version(std::string_view name) const;
  void assign_new_name(std::size_t id, std::set<std::string>& taken);

  PatchedFile& file_;
  const SavePlan& plan_;
  PatchResult& patched_;
  const std::vector<Layer>& old_layers_;
  std::vector<TargetLayer> target_layers_;
  std::map<std::string, const Record*> records_;  // by case-folded name
  std::map<std::string, Renaming> renamings_;     // by the old case-folded name
};

// Renames, deletes, adds and reorders the LAYER records, and updates the untouched records that
// name those layers.
void patch_layers(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                  PatchResult& patched);

}  // namespace linepick::dxf
