// What each of a drawing's layers is called in the file, and what it gives the entities on it.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/patch/save_plan.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {

// What an entity needs to know of the layer that it goes on.
struct TargetLayer {
  std::string name;  // in the file's encoding
  CadPen pen = CadLayer{}.pen;
  std::uint8_t opacity = 255;
  std::string_view linetype = "CONTINUOUS";
  bool is_hidden = false;  // it is ours, and stands for the entities' own flag
};

constexpr bool names_a_layer(int code) {
  return code == 8 || code == 1003;
}

class LayerTable {
 public:
  // Settles the names, which may have to differ from the drawing's.
  LayerTable(PatchedFile& file, const SavePlan& plan, PatchResult& patched);

  const TargetLayer& operator[](LayerId layer) const { return target_layers_[layer]; }
  // For an entity that stays on the layer that the file names.
  TargetLayer own_layer_of(const EditableRecord& entity) const;
  // As it is in the source, but for the new names.
  CompoundEntity load(std::size_t offset, bool in_a_block = false) const;

  bool renames_any() const { return !renamings_.empty(); }
  // These two give null if there is none.
  const std::string* new_name_for(std::string_view bytes, bool in_model) const;
  const Record* record_with(const std::string& key) const;

 private:
  struct Renaming {
    std::string name;
    bool only_in_model;  // in a block, layer 0 means something else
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
  std::map<std::string, const Record*> records_;  // by key
  std::map<std::string, Renaming> renamings_;     // by the old key
};

}  // namespace linepick::dxf
