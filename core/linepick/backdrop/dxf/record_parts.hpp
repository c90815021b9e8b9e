// Some entities hold lists of things that use the same codes. These are cut apart where each
// starts, so the counts that a file states need not be right.
#pragma once

#include <algorithm>

#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf::backdrop {

// One for each tag with that code, up to the next.
inline std::vector<Record> parts_of(const Record& whole, int first_code) {
  std::vector<Record> parts;
  for (const Tag& tag : whole.tags) {
    if (tag.code == first_code) parts.emplace_back();
    if (!parts.empty()) parts.back().tags.push_back(tag);
  }
  return parts;
}

// All of it, if there is no tag with that code.
inline Record part_before(const Record& whole, int code) {
  return {whole.type, {whole.tags.begin(), std::ranges::find(whole.tags, code, &Tag::code)}};
}

inline Record part_from(const Record& whole, int code) {
  return {whole.type, {std::ranges::find(whole.tags, code, &Tag::code), whole.tags.end()}};
}

}  // namespace linepick::dxf::backdrop
