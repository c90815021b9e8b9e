// Reads the text styles (STYLE) and dimension styles (DIMSTYLE) in a DXF file's tables.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf::backdrop {

struct TextStyle {
  double width_factor = 1;
  double oblique_degrees = 0;
};

// The groups of a DIMSTYLE that shape a LEADER.
struct LeaderStyle {
  double scale = 1;            // DIMSCALE, which multiplies the next two
  double arrow_size = 0.18;    // DIMASZ; this default and the next are AutoCAD's
  double text_gap = 0.09;      // DIMGAP
  bool text_is_above = false;  // DIMTAD
};

class StyleTables {
 public:
  StyleTables(std::string_view bytes, const Contents& file);

  const Contents& contents;

  // These return the default style if the file does not define the one that is asked for.
  TextStyle text_named(std::string_view name) const;
  TextStyle text_with_handle(std::string_view handle) const;
  // Returns the leader's dimension style, with the leader's own overrides applied.
  LeaderStyle of_leader(const Record& leader) const;

 private:
  std::map<std::string, TextStyle> text_by_key_;
  std::map<std::string_view, TextStyle> text_by_handle_;
  std::map<std::string, LeaderStyle> leaders_by_key_;
};

}  // namespace linepick::dxf::backdrop
