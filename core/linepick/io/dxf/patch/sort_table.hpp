// Updates model space's SORTENTSTABLE, in a file that has one. The order of the entities in such a
// file has no effect, so the table must record any change of the paint order.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/patch/save_plan.hpp>

namespace linepick::dxf {

// The handles of the entities that were written at one part, which is an entity of the original
// file that drew lines.
struct WrittenHandles {
  std::vector<std::uint64_t> before_or_within;  // those that went before the part, or in its place
  std::vector<std::uint64_t> after;
};

// Entities that go on top of all others are listed under `no_part`. The table is left alone if it
// still gives the right order.
void patch_sort_table(PatchedFile& file, const SavePlan& plan,
                      const std::map<PartIndex, WrittenHandles>& written);

}  // namespace linepick::dxf
