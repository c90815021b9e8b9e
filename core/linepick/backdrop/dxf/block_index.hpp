// Finds the entities of each block that belong to the backdrop: the text and the annotations
// that are painted under the editable lines. A block is scanned once, however often it is inserted,
// so INSERTs of blocks that hold only lines cost almost nothing.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf::backdrop {

enum class BackdropKind {
  none,
  text,
  attribute_tag,  // an ATTDEF in model space, which shows its tag and not its value
  mtext,
  fill,
  leader,
  multileader,
  line,
  insert,
  dimension,
  table
};

// Where an entity is. The lines and fills in an annotation, which is the block of a dimension or a
// table, belong to the backdrop. All others are in the drawing itself.
enum class BlockScope { model, insert, annotation };

BackdropKind kind_of(const Record& entity, BlockScope scope);

// Returns the scope of the entities that an INSERT in `parent` brings in.
constexpr BlockScope scope_of_insert(BlockScope parent) {
  return parent == BlockScope::model ? BlockScope::insert : parent;
}

class BlockIndex {
 public:
  // `step` is called for each entity that is read.
  BlockIndex(const Contents& contents, std::function<void()> step)
      : contents_(contents), step_(std::move(step)) {}

  // Returns a cursor for each entity of the block that may show something.
  const std::vector<RecordCursor>& of(const Block& block, BlockScope scope) {
    return *look_up(block, scope, 0);
  }

 private:
  // The list is absent while its block is being scanned, which stops a cycle.
  using Places = std::optional<std::vector<RecordCursor>>;

  const Places& look_up(const Block& block, BlockScope scope, std::size_t depth);
  bool may_show(const Record& entity, const RecordCursor& rest, BlockScope scope,
                std::size_t depth);

  const Contents& contents_;
  std::function<void()> step_;
  std::map<std::pair<const Block*, BlockScope>, Places> known_;
};

}  // namespace linepick::dxf::backdrop
