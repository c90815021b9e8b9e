// Divides a line into the runs that HarfBuzz can shape, each of which has one direction and one
// script. FriBidi gives the embedding levels of Unicode's bidirectional algorithm (UAX #9).
#pragma once

#include <string_view>
#include <vector>

#include <hb.h>

namespace linepick {

struct ScriptRun {
  std::size_t first = 0;
  std::size_t last = 0;  // excluded
  int level = 0;
  hb_script_t script = HB_SCRIPT_COMMON;

  bool is_right_to_left() const { return level % 2 == 1; }
};

// Returns the runs from left to right. Digits, spaces and punctuation take the script of the
// letters before them.
std::vector<ScriptRun> find_script_runs(std::u32string_view line, bool is_right_to_left);

}  // namespace linepick
