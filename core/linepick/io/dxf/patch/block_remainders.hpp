// Keeps the attributes of an exploded INSERT, and whatever linepick cannot paint of its block. An
// INSERT is exploded when its lines have been edited separately, and so must be saved as entities
// of their own. Then the INSERT stays, and refers to a copy of its block without those entities.
// That copy is the block's remainder, and is named NAME_REST.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>

namespace linepick::dxf {

class BlockRemainders {
 public:
  BlockRemainders(PatchedFile& file, const LayerTable& layers) : file_(file), layers_(layers) {}

  // Points the INSERT at the remainder of its block, which is added to the file on first use.
  // Returns false if the INSERT would then show nothing.
  bool strip_lines_from(CompoundEntity& insert);

 private:
  struct Remainder {
    std::vector<CompoundEntity> entities;
    std::string name{};  // empty until the block has been written
  };

  Remainder& remainder_of(const Block& block);
  std::string write_block(std::string_view old_name, const Block& block,
                          std::vector<CompoundEntity> entities);

  PatchedFile& file_;
  const LayerTable& layers_;
  std::map<const Block*, Remainder> remainders_;
  std::set<std::string> new_names_;
  std::set<std::size_t> painted_;  // the offsets of the texts and annotations that were read
};

}  // namespace linepick::dxf
