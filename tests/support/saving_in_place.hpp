// Edits a file's text as `linepick edit` would, in memory.
#pragma once

#include <linepick/edit/setup/placing.hpp>
#include <linepick/editor/commands/steps.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick::test {

inline SharedSource source_of(std::string bytes) {
  const bool is_dxf = bytes.find("SECTION") != std::string::npos;
  return read_source(*format_of(is_dxf ? "a.dxf" : "a.svg"), std::move(bytes)).source;
}

inline Drawing after_steps(const Source& source, const std::vector<std::string>& steps) {
  return run_steps(source.drawing, parse_steps(steps), {0.5}, [](const std::string& /*words*/) {});
}

inline Drawing with_a_token(Drawing drawing) {
  Edit edit = set_token(drawing, "", Token{{3, 4}, 1, Point{5, 6}});
  drawing.exchange(edit);
  return drawing;
}

inline WriteResult saved_in_place(std::string bytes, const std::vector<std::string>& steps) {
  const SharedSource source = source_of(std::move(bytes));
  return save_in_place(*source, after_steps(*source, steps));
}

}  // namespace linepick::test
