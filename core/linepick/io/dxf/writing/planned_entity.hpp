// The entities and blocks that stand for text and annotations, as plain DXF text. The writer of new
// files prints them, and the patcher turns them into its file's own syntax.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include <linepick/geometry/segment.hpp>
#include <linepick/io/dxf/syntax/codes.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

struct PlannedEntity {
  std::string_view type{};
  std::string body{};            // the groups that are particular to its type
  std::optional<Color> color{};  // if this is absent, it has that of its shape
};

struct PlannedBlock {
  std::string name{};
  std::string owner{};  // the handle of its BLOCK_RECORD
  std::vector<PlannedEntity> entities{};
};

// `new_handle` may return "", for a file that has none.
using NewHandle = std::function<std::string()>;
void write_block_entities(const PlannedBlock& block, AcadVersion version,
                          const NewHandle& new_handle, Output& out);
// These two go before and after those.
void write_block_start(const PlannedBlock& block, const NewHandle& new_handle, Output& out);
void write_block_end(const PlannedBlock& block, const NewHandle& new_handle, Output& out);

// Returns what `print` writes.
std::string printed(const std::function<void(Output&)>& print);

}  // namespace linepick::dxf
