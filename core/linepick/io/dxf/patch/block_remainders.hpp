// Keeps the text and dimensions of an exploded INSERT. An INSERT is exploded when its lines have
// been edited separately, and so must be saved as entities of their own. Then the INSERT stays,
// with its attributes, and refers to a copy of its block with no lines or fills. That copy is the
// block's remainder, and is named NAME_REST.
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
};

}  // namespace linepick::dxf
