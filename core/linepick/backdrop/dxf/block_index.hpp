// Which entities belong to the backdrop, and where each block has them. A block is gone through
// once, however often it is inserted.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf::backdrop {

enum class BackdropKind {
  none,
  text,
  attribute_tag,
  mtext,
  hatch,
  solid,
  leader,
  multileader,
  line,
  insert,
  dimension,
  table
};

// Lines are the editor's to show, except within an annotation: a dimension or a table.
enum class BlockScope { model, insert, annotation };

BackdropKind kind_of(const Record& entity, BlockScope scope);

// For the block of an INSERT.
constexpr BlockScope scope_of_insert(BlockScope parent) {
  return parent == BlockScope::model ? BlockScope::insert : parent;
}

class BlockIndex {
 public:
  // `step` is called for each entity that is read.
  BlockIndex(const Contents& contents, std::function<void()> step)
      : contents_(contents), step_(std::move(step)) {}

  // The places from which to read the entities that may show something.
  const std::vector<RecordCursor>& of(const Block& block, BlockScope scope) {
    return *look_up(block, scope, 0);
  }

 private:
  // Absent while the block is still being gone through.
  using Places = std::optional<std::vector<RecordCursor>>;

  const Places& look_up(const Block& block, BlockScope scope, std::size_t depth);
  bool may_show(const Record& entity, const RecordCursor& rest, BlockScope scope,
                std::size_t depth);

  const Contents& contents_;
  std::function<void()> step_;
  std::map<std::pair<const Block*, BlockScope>, Places> known_;
};

}  // namespace linepick::dxf::backdrop
