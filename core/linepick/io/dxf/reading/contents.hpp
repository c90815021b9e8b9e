// What a first pass through a DXF file finds: its header and tables, and where its entities are.
#pragma once

#include <map>
#include <set>

#include <linepick/io/dxf/reading/draw_order.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/reading.hpp>

namespace linepick::dxf {

// An entity, with the vertices or attributes that follow it.
struct SortedEntity {
  RecordCursor start;
  std::uint64_t handle = 0;
};

// A run of entities: a block's, or the model's own.
struct Block {
  RecordCursor start;
  Vector3 base{};
  bool in_another_file = false;
  std::uint64_t owner = 0;  // the handle of its record
  // Its entities, lowest first, if a table sorts them. Otherwise they are drawn as they come.
  std::vector<SortedEntity> draw_order{};
  std::optional<SortTable> sort_table{};
};

// Whether another entity of the run comes next.
bool more_entities(const RecordCursor& records);
// Whether the next record belongs to the entity before it, as a vertex or an attribute does.
bool member_comes_next(const RecordCursor& records);

struct Contents {
  std::optional<AcadVersion> stated_version;
  int unit_number = 0;
  std::optional<bool> metric;
  double linetype_scale = 1;
  std::string encoding = "UTF-8";
  std::vector<Record> layers;
  // These three go by `key_of` the name.
  std::map<std::string, Linetype> linetypes{
      {"", {}}, {"continuous", {}}, {"bylayer", {}}, {"byblock", {}}};
  std::map<std::string, Block> blocks;
  std::set<std::string> used_layers;           // by the model's own entities
  std::vector<std::string> assumed_linetypes;  // the standard ones that it uses and does not define
  std::map<std::uint64_t, Record> multiline_styles;  // by handle
  // By the handle of the INSERT that each clips, and in its block's coordinates.
  std::map<std::uint64_t, std::vector<Point>> clip_boundaries;

  std::vector<Block> model;
  std::string_view model_owner;    // the handle that its entities give for their owner
  std::uint64_t free_handle = 0;   // none from here up is in use; 0 if the file has no handles
  std::optional<OwnFileData> own;  // if it registers our application
  bool has_inserts = false;
  bool says_feet_and_inches = false;
  LossReport losses;

  AcadVersion version() const { return stated_version.value_or(AcadVersion::r12); }
  // The bytes as they are, if they are not in the file's encoding.
  std::string to_text(std::string_view bytes) const;
  std::string key_of(std::string_view bytes) const;
  // These two are null if the file does not hold it.
  const Linetype* linetype_named(std::string_view bytes) const;
  const Block* block_of(const Record& insert) const;
};

Contents scan_contents(std::string_view bytes, const Progress& progress);

bool is_in_paper_space(const Record& entity);

}  // namespace linepick::dxf
