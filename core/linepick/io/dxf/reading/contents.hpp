// The first pass over a DXF file. It collects the header, the tables and the objects, and notes
// where the entities of each block are, so that the second pass can draw them in any order.
#pragma once

#include <map>
#include <set>

#include <linepick/io/dxf/reading/draw_order.hpp>
#include <linepick/io/dxf/reading/groups.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/text/styles.hpp>
#include <linepick/io/reading.hpp>

namespace linepick::dxf {

// An entity's position in the file. Its vertices or attributes, if it has any, come straight after.
struct SortedEntity {
  RecordCursor start;
  std::uint64_t handle = 0;
};

// A list of entities: a block definition, or model space.
struct Block {
  RecordCursor start;
  Vector3 base{};
  bool in_another_file = false;
  std::uint64_t owner = 0;    // the handle of its BLOCK_RECORD
  std::size_t use_count = 0;  // how many INSERTs, dimensions and tables name it
  // If the block has a sort table, this lists its entities from the bottom up. Otherwise it is
  // empty, and they are drawn in the file's order.
  std::vector<SortedEntity> draw_order{};
  std::optional<SortTable> sort_table{};
};

// Whether the cursor is at another entity of the same block or section.
bool more_entities(const RecordCursor& records);
// Whether the next record belongs to the entity before it, as a vertex or an attribute does.
bool member_comes_next(const RecordCursor& records);

struct Contents {
  // A file that states no version is taken for R12.
  std::optional<AcadVersion> stated_version;
  int unit_number = 0;         // $INSUNITS
  std::optional<bool> metric;  // $MEASUREMENT
  double linetype_scale = 1;   // $LTSCALE
  std::string encoding = "UTF-8";
  // The LAYER records, in the file's order.
  std::vector<Record> layers;
  // The next three are keyed by `key_of` the name.
  std::map<std::string, Linetype> linetypes{
      {"", {}}, {"continuous", {}}, {"bylayer", {}}, {"byblock", {}}};
  std::map<std::string, Block> blocks;
  std::set<std::string> used_layers;           // the layers of the entities in model space
  std::vector<std::string> assumed_linetypes;  // standard ones that are used but not defined
  StyleTables styles;
  std::map<std::uint64_t, Record> multiline_styles;  // by handle
  // The key is the handle of the clipped INSERT, and the points are in its block's coordinates.
  std::map<std::uint64_t, std::vector<Point>> clip_boundaries;

  // These three are filled in only if objects are read. The dictionary is the one that lists the
  // GROUPs, and is given by its offset.
  bool has_objects = false;
  FileGroups groups;
  std::optional<std::size_t> group_dictionary;
  // Model space may be in two places: the block *Model_Space, and the ENTITIES section.
  std::vector<Block> model;
  std::string_view model_owner;    // the handle of model space's BLOCK_RECORD
  std::uint64_t free_handle = 0;   // above every handle in use; 0 if the file has no handles
  std::optional<OwnFileData> own;  // linepick's settings, if the file has its APPID record
  bool has_inserts = false;
  bool says_feet_and_inches = false;  // some text has a length such as 12'-6"
  LossReport losses;                  // what the file holds that a newly written file would lack

  AcadVersion version() const { return stated_version.value_or(AcadVersion::r12); }
  // Whether standard linetypes and hatch patterns have their sizes for mm, and not for inches.
  bool has_metric_standards() const;
  // Converts a name or a text from the file's encoding to UTF-8.
  std::string to_text(std::string_view bytes) const;
  // Returns the decoded, case-folded name, by which layers, blocks and linetypes are looked up.
  std::string key_of(std::string_view bytes) const;
  // These two return null if the file does not define the linetype or the block.
  const Linetype* linetype_named(std::string_view bytes) const;
  const Block* block_of(const Record& insert) const;
};

// Throws an Error if the bytes are not well-formed DXF. The result points into them.
Contents scan_contents(std::string_view bytes, const Progress& progress,
                       bool reads_objects = false);

bool is_in_paper_space(const Record& entity);

}  // namespace linepick::dxf
