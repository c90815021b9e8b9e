#include <linepick/io/dxf/writing/skeleton.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/writing/group_records.hpp>
#include <linepick/io/dxf/writing/layer_records.hpp>

namespace linepick::dxf {
namespace {

// The handles of the fixed records. A table's entries have the handles that follow the table's.
enum Handle : std::size_t {
  root_dictionary = 1,
  group_dictionary,
  plot_style_dictionary,
  normal_plot_style,
  view_table,
  ucs_table,
  viewport_table = 0x8,
  linetype_table = 0xA,
  style_table = 0x10,
  application_table = 0x12,
  dimension_style_table = 0x18,
  block_table = model_handle - 1,
  first_block = 0x30,
  layer_table = first_layer_handle - 1,
};

// Prints one table. `add` prints the groups that all records share, and the caller prints the rest.
class SymbolTableWriter {
 public:
  SymbolTableWriter(Output& out, std::string_view type, std::size_t handle, std::size_t size)
      : out_(out), type_(type), handle_(handle), last_(handle) {
    out.print("0\nTABLE\n2\n{}\n5\n{:X}\n330\n0\n100\nAcDbSymbolTable\n70\n{}\n", type, handle,
              std::min<std::size_t>(size, INT16_MAX));
    if (handle == dimension_style_table) out.print("100\nAcDbDimStyleTable\n");
  }

  void add(std::string_view kind, std::string_view name, int flags = 0) {
    out_.print("0\n{}\n{}\n{:X}\n330\n{:X}\n100\nAcDbSymbolTableRecord\n", type_,
               handle_ == dimension_style_table ? 105 : 5, ++last_, handle_);
    out_.print("100\nAcDb{}TableRecord\n2\n{}\n70\n{}\n", kind, name, flags);
  }

  // Gives the next record this handle.
  void continue_from(std::size_t handle) { last_ = handle - 1; }
  void end() { out_.print("0\nENDTAB\n"); }

 private:
  Output& out_;
  std::string_view type_;
  std::size_t handle_;
  std::size_t last_;
};

void write_header(const Skeleton& skeleton, const Box& box, Output& out) {
  out.print("0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1021\n9\n$DWGCODEPAGE\n3\nANSI_1252\n");
  out.print("9\n$EXTMIN\n10\n{}\n20\n{}\n30\n0\n", box.min.x, box.min.y);
  out.print("9\n$EXTMAX\n10\n{}\n20\n{}\n30\n0\n", box.max.x, box.max.y);
  out.print("9\n$HANDSEED\n5\n{:X}\n", skeleton.handle_limit);
  if (const auto& values = skeleton.dimension_values) {
    for (std::size_t i = 0; i < values->size(); ++i)
      out.print("9\n{}\n40\n{}\n", dimension_variables[i], (*values)[i]);
  }
  if (skeleton.metric) out.print("9\n$MEASUREMENT\n70\n{:d}\n", *skeleton.metric);
  out.print("9\n$LWDISPLAY\n290\n1\n9\n$INSUNITS\n70\n{}\n0\nENDSEC\n", skeleton.unit_number);
}

// The initial view has an aspect ratio of 1.5, and shows the whole drawing with a tenth to spare.
void write_viewports(const Box& box, Output& out) {
  SymbolTableWriter table(out, "VPORT", viewport_table, 1);
  table.add("Viewport", "*Active");
  const double height = 1.1 * std::max(box.size().y, box.size().x / 1.5);
  out.print("10\n0\n20\n0\n11\n1\n21\n1\n12\n{}\n22\n{}\n", box.centre().x, box.centre().y);
  out.print("16\n0\n26\n0\n36\n1\n40\n{}\n41\n1.5\n", height > 0 ? height : 1);
  table.end();
}

void write_linetypes(const Skeleton& skeleton, Output& out) {
  SymbolTableWriter table(out, "LTYPE", linetype_table, 3 + skeleton.patterns.size());
  for (const char* name : {"ByBlock", "ByLayer", "Continuous"}) {
    table.add("Linetype", name);
    write_pattern({}, out);
  }
  table.continue_from(first_layer_handle + skeleton.layers.size());
  for (std::size_t i = 0; i < skeleton.patterns.size(); ++i) {
    table.add("Linetype", fmt::format("{}{}", own_linetype, i + 1));
    write_pattern(skeleton.patterns[i], out);
  }
  table.end();
}

void write_layers(std::span<const Layer> layers, Output& out) {
  SymbolTableWriter table(out, "LAYER", layer_table, layers.size());
  for (const Layer& layer : layers) {
    const CadLayer cad = layer.source.cad.value_or(CadLayer{});
    // A hidden layer is hidden in the way that its source had it, and is otherwise turned off.
    const bool frozen = !layer.visible && cad.frozen;
    const bool off = !layer.visible && (cad.off || !cad.frozen);
    table.add("Layer", layer.name,
              (frozen ? frozen_layer_flag : 0) | (layer.locked ? locked_layer_flag : 0));
    // A negative colour index (group 62) turns the layer off.
    const int index =
        cad.pen.color_index >= 1 && cad.pen.color_index <= 255 ? cad.pen.color_index : 7;
    out.print("62\n{}\n", off ? -index : index);
    if (cad.pen.true_color) out.print("420\n{}\n", *cad.pen.true_color);
    const bool is_output = layer.output.value_or(true);
    const bool has_plot_flag = is_output && may_have_plot_flag(layer.name);
    out.print("6\nContinuous\n{}370\n{}\n390\n{:X}\n", has_plot_flag ? "" : "290\n0\n",
              cad.pen.lineweight, std::size_t{normal_plot_style});
    write_own_data({.is_a_wall = layer.is_a_wall,
                    .output = output_to_state(is_output, has_plot_flag, layer.name)},
                   out);
  }
  table.end();
}

void write_standard_tables(const Skeleton& skeleton, Output& out) {
  SymbolTableWriter styles(out, "STYLE", style_table, 1 + skeleton.styles.size());
  styles.add("TextStyle", "Standard");
  out.print("40\n0\n41\n1\n50\n0\n71\n0\n42\n2.5\n3\ntxt\n4\n\n");
  styles.continue_from(skeleton.first_style_handle);
  for (const auto& [name, font] : skeleton.styles) {
    styles.add("TextStyle", name);
    write_text_style(font, /*has_extended_data=*/true, out);
  }
  styles.end();
  SymbolTableWriter(out, "VIEW", view_table, 0).end();
  SymbolTableWriter(out, "UCS", ucs_table, 0).end();

  SymbolTableWriter applications(out, "APPID", application_table, 2);
  applications.add("RegApp", "ACAD");
  applications.add("RegApp", own_application);
  write_own_file_data({.grid = skeleton.grid,
                       .confirmed_unit = skeleton.is_unit_confirmed ? skeleton.unit_number : 0},
                      out);
  applications.end();
  SymbolTableWriter dimension_styles(out, "DIMSTYLE", dimension_style_table, 1);
  dimension_styles.add("DimStyle", "Standard");
  dimension_styles.end();
}

// Writes the table of blocks and the blocks, of which those for model space and paper space are
// empty.
void write_blocks(const Skeleton& skeleton, Output& out) {
  constexpr std::array spaces{"*Model_Space", "*Paper_Space"};
  SymbolTableWriter table(out, "BLOCK_RECORD", block_table, spaces.size() + skeleton.blocks.size());
  for (const char* name : spaces) table.add("Block", name);
  for (const PlannedBlock& block : skeleton.blocks) {
    table.continue_from(static_cast<std::size_t>(parse_handle(block.owner)));
    table.add("Block", block.name);
  }
  table.end();

  out.print("0\nENDSEC\n0\nSECTION\n2\nBLOCKS\n");
  for (std::size_t i = 0; i < spaces.size(); ++i) {
    const auto start = [&](std::string_view type, std::size_t handle) {
      out.print("0\n{}\n5\n{:X}\n330\n{:X}\n100\nAcDbEntity\n8\n0\n", type, handle,
                model_handle + i);
    };
    start("BLOCK", first_block + 2 * i);
    out.print("100\nAcDbBlockBegin\n2\n{0}\n70\n0\n10\n0\n20\n0\n30\n0\n3\n{0}\n1\n\n", spaces[i]);
    start("ENDBLK", first_block + 2 * i + 1);
    out.print("100\nAcDbBlockEnd\n");
  }
  out.print("{}", skeleton.block_records);
}

}  // namespace

void write_up_to_entities(const Skeleton& skeleton, Output& out) {
  const Box box = skeleton.bounds.empty() ? Box::around({}, {}) : skeleton.bounds;
  write_header(skeleton, box, out);
  out.print("0\nSECTION\n2\nCLASSES\n0\nENDSEC\n0\nSECTION\n2\nTABLES\n");
  write_viewports(box, out);
  write_linetypes(skeleton, out);
  write_layers(skeleton.layers, out);
  write_standard_tables(skeleton, out);
  write_blocks(skeleton, out);
  out.print("0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
}

void write_after_entities(std::span<const NewGroup> groups, Output& out) {
  const auto object = [&](std::string_view type, std::size_t handle, std::size_t owner) {
    out.print("0\n{}\n5\n{:X}\n330\n{:X}\n", type, handle, owner);
  };
  const auto entry = [&](std::string_view name, std::size_t handle) {
    out.print("3\n{}\n350\n{:X}\n", name, handle);
  };
  const auto dictionary = [&](std::string_view type, std::size_t handle, std::size_t owner) {
    object(type, handle, owner);
    out.print("100\nAcDbDictionary\n281\n1\n");
  };

  out.print("0\nENDSEC\n0\nSECTION\n2\nOBJECTS\n");
  dictionary("DICTIONARY", root_dictionary, 0);
  entry("ACAD_GROUP", group_dictionary);
  entry("ACAD_PLOTSTYLENAME", plot_style_dictionary);
  dictionary("DICTIONARY", group_dictionary, root_dictionary);
  for (std::size_t i = 0; i < groups.size(); ++i)
    entry(fmt::format("*A{}", i + 1), groups[i].handle);
  for (const NewGroup& group : groups) {
    out.print("0\nGROUP\n5\n{0:X}\n102\n{1}\n330\n{2:X}\n102\n}}\n330\n{2:X}\n", group.handle,
              reactors_group, std::size_t{group_dictionary});
    write_group_members(group.members, out);
  }
  dictionary("ACDBDICTIONARYWDFLT", plot_style_dictionary, root_dictionary);
  entry("Normal", normal_plot_style);
  out.print("100\nAcDbDictionaryWithDefault\n340\n{:X}\n", std::size_t{normal_plot_style});
  object("ACDBPLACEHOLDER", normal_plot_style, plot_style_dictionary);
  out.print("0\nENDSEC\n0\nEOF\n");
}

}  // namespace linepick::dxf
