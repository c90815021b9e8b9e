// Keeps the model's SORTENTSTABLE true, in a file that has one. There the order in which entities
// are written says nothing, so it is the table that must say what Raise and Lower have done.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/patch/save_plan.hpp>

namespace linepick::dxf {

// The handles of what has been written in a part's place, and after it.
struct WrittenHandles {
  std::vector<std::uint64_t> up_to_it;
  std::vector<std::uint64_t> after;
};

// What is to go on top of all is listed under `no_part`. A table that still gives the right order
// is left as it is.
void patch_sort_table(PatchedFile& file, const SavePlan& plan,
                      const std::map<PartIndex, WrittenHandles>& written);

}  // namespace linepick::dxf
