#include <linepick/io/dxf/syntax/records.hpp>

#include <algorithm>

#include <fmt/format.h>

#include <linepick/model/limits.hpp>

namespace linepick::dxf {

const Tag* Record::find(int code) const {
  const auto found = std::ranges::find(tags, code, &Tag::code);
  return found == tags.end() ? nullptr : &*found;
}

std::string_view Record::text(int code, std::string_view otherwise) const {
  const Tag* tag = find(code);
  return tag == nullptr || trim(tag->bytes).empty() ? otherwise : trim(tag->bytes);
}

double Record::number(int code, double otherwise) const {
  const Tag* tag = find(code);
  return tag == nullptr ? otherwise : tag->number();
}

int Record::integer(int code, int otherwise) const {
  const Tag* tag = find(code);
  return tag == nullptr ? otherwise : tag->integer();
}

Vector3 Record::vector(int code, Vector3 otherwise) const {
  return {number(code, otherwise.x), number(code + 10, otherwise.y),
          number(code + 20, otherwise.z)};
}

std::vector<double> Record::numbers(int code) const {
  std::vector<double> found;
  for (const Tag& tag : tags) {
    if (tag.code == code) found.push_back(tag.number());
  }
  return found;
}

std::vector<Vector3> Record::vectors(int code) const {
  std::vector<Vector3> found;
  for (const Tag& tag : tags) {
    if (tag.code == code) found.push_back({tag.number()});
    if (tag.code == code + 10 && !found.empty()) found.back().y = tag.number();
    if (tag.code == code + 20 && !found.empty()) found.back().z = tag.number();
  }
  return found;
}

std::vector<Record> split_record(const Record& whole, int first_code) {
  std::vector<Record> parts;
  for (const Tag& tag : whole.tags) {
    if (tag.code == first_code) parts.emplace_back();
    if (!parts.empty()) parts.back().tags.push_back(tag);
  }
  return parts;
}

Record tags_before(const Record& whole, int code) {
  return {whole.type, {whole.tags.begin(), std::ranges::find(whole.tags, code, &Tag::code)}};
}

Record tags_from(const Record& whole, int code) {
  return {whole.type, {std::ranges::find(whole.tags, code, &Tag::code), whole.tags.end()}};
}

RecordCursor::RecordCursor(std::string_view bytes) : tags_(bytes) {
  if (bytes.starts_with("AC10")) throw Error("this is a DWG file, not DXF; save it as DXF");
  if (!tags_.is_binary()) check_is_text(bytes);

  try {
    // Reading a dummy record skips any leading comments, and finds the first real record's type.
    Record before_the_first;
    next_start_.emplace();
    read(before_the_first);
    starts_with_comments_ = before_the_first.comments > 0;
  } catch (const Error& failure) {
    throw error(failure.what());
  }
}

bool RecordCursor::read(Record& record) {
  if (at_end()) return false;
  record.type = to_lower(trim(next_start_->bytes));
  record.tags.clear();
  record.comments = 0;
  position_ = next_position_;
  record.begin = next_begin_;

  AuxiliaryTags auxiliary;
  for (;;) {
    next_begin_ = tags_.offset();
    const std::optional<Tag> tag = next_tag();
    if (!tag || tag->code == 0) {
      next_start_ = tag;
      break;
    }
    if (tag->code == comment_code && !is_own_comment(*tag)) ++record.comments;
    if (auxiliary.includes(*tag)) continue;
    // The members are copied one by one. Copying the whole tag causes a store-forwarding stall,
    // which makes reading a fifth slower.
    const auto& [code, bytes, binary] = *tag;
    Tag& kept = record.tags.emplace_back();
    kept.code = code;
    kept.bytes = {bytes.data(), bytes.size()};
    kept.binary = binary;
  }
  record.application_groups = auxiliary.count();
  record.has_reactors = auxiliary.has_reactors();
  next_position_ = tags_.position();
  return true;
}

bool RecordCursor::next_is(std::string_view type) const {
  if (!next_start_) return false;
  // MS-DOS ended its files with Ctrl+Z.
  return same_ignoring_case(trim(next_start_->bytes.substr(0, next_start_->bytes.find('\x1a'))),
                            type);
}

Error RecordCursor::error(std::string_view cause) const {
  return Error(fmt::format("{} {}: {}", tags_.is_binary() ? "byte" : "line", position_, cause));
}

std::optional<Tag> RecordCursor::next_tag() {
  try {
    return tags_.next();
  } catch (const Error&) {
    position_ = tags_.position();
    throw;
  }
}

}  // namespace linepick::dxf
