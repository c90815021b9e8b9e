// When an INSERT's lines become entities of their own, the rest of what it showed must stay: its
// attributes, and its block's text and hatches. So it goes on as an INSERT of a block with no
// lines.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>

namespace linepick::dxf {

class BlockRemainders {
 public:
  BlockRemainders(PatchedFile& file, const LayerTable& layers) : file_(file), layers_(layers) {}

  // Makes it refer to such a block. Returns false if there is nothing left for it to show.
  bool strip_lines_from(CompoundEntity& insert);

 private:
  struct Remainder {
    std::vector<CompoundEntity> entities;
    std::string name{};  // once the block has been written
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
