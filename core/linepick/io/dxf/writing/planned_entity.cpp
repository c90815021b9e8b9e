#include <linepick/io/dxf/writing/planned_entity.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::dxf {
namespace {

// On layer 0, a block's entity takes the layer of whatever shows the block.
void write_start(std::string_view type, const PlannedBlock& block, const NewHandle& new_handle,
                 Output& out) {
  out.print("0\n{}\n", type);
  if (const std::string handle = new_handle(); !handle.empty()) out.print("5\n{}\n", handle);
  if (!block.owner.empty()) out.print("330\n{}\n", block.owner);
  out.print("100\nAcDbEntity\n8\n0\n");
}

}  // namespace

void write_block_entities(const PlannedBlock& block, AcadVersion version,
                          const NewHandle& new_handle, Output& out) {
  for (const auto& [type, body, color] : block.entities) {
    write_start(type, block, new_handle, out);
    // The colour index 0 is ByBlock.
    const int index = color ? nearest_index(*color) : 0;
    out.print("62\n{}\n", index);
    if (color && version >= AcadVersion::r2004 && indexed_color(index) != with_alpha(*color, 255))
      out.print("420\n{}\n", rgb_of(*color));
    out.print("{}", body);
  }
}

// Flag 1 says that the block is anonymous, which one whose name starts with * must be.
void write_block_start(const PlannedBlock& block, const NewHandle& new_handle, Output& out) {
  write_start("BLOCK", block, new_handle, out);
  out.print("100\nAcDbBlockBegin\n2\n{0}\n70\n{1:d}\n10\n0\n20\n0\n30\n0\n3\n{0}\n1\n\n",
            block.name, block.name.starts_with("*D"));
}

void write_block_end(const PlannedBlock& block, const NewHandle& new_handle, Output& out) {
  write_start("ENDBLK", block, new_handle, out);
  out.print("100\nAcDbBlockEnd\n");
}

std::string printed(const std::function<void(Output&)>& print) {
  std::string text;
  Output out([&](std::string_view block) { text += block; });
  print(out);
  out.flush();
  return text;
}

}  // namespace linepick::dxf
