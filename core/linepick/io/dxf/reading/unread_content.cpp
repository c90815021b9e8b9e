#include <linepick/io/dxf/reading/unread_content.hpp>

#include <algorithm>

#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/writing/skeleton.hpp>

namespace linepick::dxf {
namespace {

template <class... Codes>
constexpr bool is_one_of(int code, Codes... codes) {
  return ((code == codes) || ...);
}

// Handles, pointers and subclass markers only tie records together, so nothing is lost with them.
bool is_structure(int code) {
  return is_one_of(code, 5, 100, 102, 105, 330, 340, 347, 350, 360, 390);
}

// Whether the reader takes this tag of an entity into the drawing. The numbers are group codes.
bool is_understood(const Record& entity, const Tag& tag) {
  const int code = tag.code;
  const auto is = [&](auto... codes) { return is_one_of(code, codes...); };
  // Any entity may state its style, first point, elevation, thickness and extrusion direction.
  if (is(5, 100, 102, 330, 6, 8, 60, 62, 67, 370, 410, 420, 440, 10, 20, 30, 38, 39, 48, 210, 220,
         230))
    return true;
  const std::string& type = entity.type;
  if (type == "line") return is(11, 21, 31);
  if (type == "circle" || type == "arc") return is(40, 50, 51);
  if (type == "ellipse") return is(11, 21, 31, 40, 41, 42);
  // A new file sets the flag for continuous dashes exactly where a polyline has its own linetype.
  if (code == 70 && type.ends_with("polyline"))
    return (tag.integer() & ~(closed_flag | polyline_3d_flag |
                              (entity.find(6) != nullptr ? continuous_dashes_flag : 0))) == 0;
  if (type == "lwpolyline") return is(40, 41, 42, 43, 90);
  if (type == "polyline" || type == "vertex") return is(40, 41, 42, 66, 70);
  if (type == "spline") return (code >= 11 && code <= 44) || (code >= 70 && code <= 74);
  if (type == "insert") return is(2, 41, 42, 43, 44, 45, 50, 66, 70, 71);
  return false;
}

bool is_understood_of_a_layer(const Tag& tag) {
  constexpr int in_use_flag = 64;
  if (tag.code == 70)
    return (tag.integer() & ~(frozen_layer_flag | locked_layer_flag | in_use_flag)) == 0;
  return is_structure(tag.code) || is_one_of(tag.code, 2, 6, 62, 290, 370, 420);
}

bool same_value(const Tag& one, const Tag& other) {
  // `other` is from a new file, so it is text even if `one` is binary.
  if (one.code >= 10 && parse_number(other.bytes) && (one.binary || parse_number(one.bytes)))
    return one.number() == other.number();
  return same_ignoring_case(trim(one.bytes), trim(other.bytes));
}

// Whether `fixed` says everything that the record does.
bool is_covered_by(const Record& record, const Record& fixed) {
  if (record.type != fixed.type) return false;
  return std::ranges::all_of(record.tags, [&](const Tag& tag) {
    if (is_structure(tag.code) || tag.code >= first_extended_code) return true;
    // The viewport is recomputed from the drawing, and a solid linetype's description is no loss.
    const bool any_value =
        (record.type == "vport" && tag.code != 2) || (record.type == "ltype" && tag.code == 3);
    return std::ranges::any_of(fixed.tags, [&](const Tag& other) {
      return tag.code == other.code && (any_value || same_value(tag, other));
    });
  });
}

// Counts the header variables (group 9) that a new file would not have.
std::size_t other_variables(const Record& section, const Record& fixed_header) {
  return static_cast<std::size_t>(std::ranges::count_if(section.tags, [&](const Tag& tag) {
    return tag.code == 9 && std::ranges::count(dimension_variables, trim(tag.bytes)) == 0 &&
           std::ranges::none_of(fixed_header.tags, [&](const Tag& fixed) {
             return fixed.code == 9 && same_value(tag, fixed);
           });
  }));
}

// Counts the other programs that have extended data on the record. AutoCAD's on a dimension is its
// style.
std::size_t other_applications(const Record& record, bool reads_objects) {
  const bool reads_style = reads_objects && (record.type == "dimension" || record.type == "style");
  return static_cast<std::size_t>(std::ranges::count_if(record.tags, [&](const Tag& tag) {
    return tag.code == application_name_code && trim(tag.bytes) != own_application &&
           !(reads_style && trim(tag.bytes) == "ACAD");
  }));
}

}  // namespace

UnreadContent::UnreadContent(bool reads_objects) : reads_objects_(reads_objects) {
  Output out([this](std::string_view block) { empty_file_ += block; });
  write_up_to_entities({}, out);
  write_after_entities({}, out);
  out.flush();
  RecordCursor records(empty_file_);
  for (Record record; records.read(record);) fixed_records_.push_back(record);
}

bool UnreadContent::is_regenerated(const Record& record) const {
  // The first pass counts each unused block as a whole, so its framing records are not counted.
  const std::string& type = record.type;
  return type == "table" || type == "block" || type == "endblk" || type == "block_record" ||
         (type == "group" && reads_objects_) ||
         (type == "style" && reads_objects_ && record.number(40) == 0) ||
         (type == "ltype" && record.text(2).starts_with(own_linetype)) ||
         std::ranges::any_of(fixed_records_,
                             [&](const Record& fixed) { return is_covered_by(record, fixed); });
}

void UnreadContent::count(const Record& record, bool is_an_entity, LossReport& losses) const {
  losses.add(Loss::metadata, record.comments);
  const bool is_drawn =
      is_an_entity && (is_shape(record) || record.type == "vertex" || record.type == "insert");
  if (is_drawn || record.type == "layer") {
    losses.add(Loss::attributes,
               static_cast<std::size_t>(std::ranges::count_if(record.tags, [&](const Tag& tag) {
                 return tag.code < comment_code &&
                        !(is_drawn ? is_understood(record, tag) : is_understood_of_a_layer(tag));
               })));
  } else if (record.type == "section" && same_ignoring_case(record.text(2), "header")) {
    losses.add(Loss::settings, other_variables(record, fixed_records_.front()));
  } else if (is_an_entity ? record.type == "viewport" : !is_regenerated(record)) {
    return losses.add(Loss::settings);
  }
  losses.add(Loss::extended_data, other_applications(record, reads_objects_) +
                                      record.application_groups -
                                      (reads_objects_ && record.has_reactors ? 1 : 0));
}

}  // namespace linepick::dxf
