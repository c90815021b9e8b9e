#include <linepick/io/dxf/reading/contents.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/clipping.hpp>
#include <linepick/io/dxf/reading/content_reader.hpp>
#include <linepick/io/dxf/reading/dimension_reader.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/io/dxf/reading/unread_content.hpp>
#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::dxf {
namespace {

// `kind` is "model_space" or "paper_space". These blocks are never inserted. R12 starts their names
// with $, and later versions with *.
bool is_a_space(std::string_view block_key, std::string_view kind) {
  return (block_key.starts_with('*') || block_key.starts_with('$')) &&
         block_key.substr(1).starts_with(kind);
}

// Looks for a length such as 12'-6", which suggests that the drawing is in inches.
bool has_feet_and_inches(std::string_view text) {
  const std::size_t feet = text.find("'-");
  return feet != std::string_view::npos && feet > 0 && feet + 2 < text.size() &&
         is_digit(text[feet - 1]) && is_digit(text[feet + 2]);
}

class ContentsScanner {
 public:
  ContentsScanner(std::string_view bytes, bool reads_objects)
      : records_(bytes), size_(bytes.size()), unread_(reads_objects) {
    contents_.has_objects = reads_objects;
  }

  Contents run(const Progress& progress) && {
    try {
      for (std::size_t count = 0; records_.read(record_); ++count) {
        if (count % 4096 == 0) report(progress, size_ - records_.bytes_left(), size_);
        read_record();
      }
      if (!section_.empty() && !records_.next_is("eof")) {
        throw Error("the file is cut short: it ends inside the section " + excerpt(section_));
      }
    } catch (const Error& error) {
      throw records_.error(error.what());
    }
    if (!has_sections_) throw Error("this is not DXF: it has no SECTION");
    contents_.losses.add(Loss::metadata, records_.starts_with_comments() ? 1 : 0);
    for (auto& [key, block] : contents_.blocks) {
      block.use_count = used_blocks_[key];
      if (block.use_count == 0 && !is_a_space(key, "model_space") &&
          !is_a_space(key, "paper_space"))
        contents_.losses.add(Loss::definitions);
    }
    assume_standard_linetypes();
    attach_clips();
    sort_blocks();
    contents_.groups = FileGroups(std::move(groups_));
    return std::move(contents_);
  }

 private:
  bool in(std::string_view section) const { return same_ignoring_case(section_, section); }

  void read_record() {
    const std::string_view type = record_.type;
    const bool frames_entities =
        type == "section" || type == "endsec" || type == "block" || type == "endblk";
    if (type == "dictionary" && contents_.has_objects) read_dictionary();
    if (contents_.group_dictionary != record_.begin)
      unread_.count(record_, (in("entities") || in("blocks")) && !frames_entities,
                    contents_.losses);
    if (type == "insert" || is_a_dimension(type) || type == "acad_table")
      ++used_blocks_[contents_.key_of(record_.text(2))];
    read_handle();
    if (type == "section") {
      section_ = record_.text(2);
      has_sections_ = true;
      if (in("header")) read_header();
      if (in("entities")) contents_.model.push_back({records_});
    } else if (type == "endsec") {
      section_ = {};
    } else if (type == "layer" && in("tables")) {
      contents_.layers.push_back(record_);
    } else if (type == "ltype") {
      contents_.linetypes.emplace(contents_.key_of(record_.text(2)), linetype_of(record_));
    } else if (type == "style" || type == "dimstyle") {
      contents_.styles.add(record_, contents_);
    } else if (type == "appid" && record_.text(2) == own_application) {
      contents_.own = own_file_data_of(record_);
    } else if (type == "block_record" &&
               is_a_space(contents_.key_of(record_.text(2)), "model_space")) {
      contents_.model_owner = record_.text(5);
    } else if (type == "block") {
      read_block();
    } else if (type == "insert") {
      contents_.has_inserts = true;
    } else if (type == "text" || type == "mtext") {
      contents_.says_feet_and_inches |= has_feet_and_inches(record_.text(1));
    } else if (in("objects")) {
      read_object();
    }
    note_uses();
  }

  // Notes the linetype (group 6) and the layer (8) that the record uses, and counts what is in
  // paper space. Neighbouring records mostly use the same ones, so a repeat is skipped.
  void note_uses() {
    const std::string_view type = record_.type;
    if (const std::string_view linetype = record_.text(6);
        linetype != last_linetype_ && type != "section")
      used_linetypes_.insert(last_linetype_ = linetype);

    const bool is_member = type == "vertex" || type == "attrib" || type == "seqend";
    const bool draws = is_shape(record_) || type == "insert" ||
                       (contents_.has_objects &&
                        (is_a_fill(type) || is_a_text_type(type) || is_an_annotation(record_)));
    if (draws && in("entities")) {
      const std::string_view layer = record_.text(8, "0");
      if (std::exchange(last_layer_, layer) != layer)
        contents_.used_layers.insert(contents_.key_of(layer));
    }

    if (type == "endblk") in_a_layout_ = false;
    if (in_a_layout_ && !is_member && type != "block" && type != "viewport")
      contents_.losses.add(Loss::paper_space);
  }

  // Each entry of a dictionary is a name (group 3) and a handle. The root dictionary comes first,
  // and its entry ACAD_GROUP is the dictionary of groups.
  void read_dictionary() {
    if (group_dictionary_ != 0 && parse_handle(record_.text(5)) == group_dictionary_)
      contents_.group_dictionary = record_.begin;
    for (std::size_t i = 1; i < record_.tags.size() && group_dictionary_ == 0; ++i) {
      const Tag& name = record_.tags[i - 1];
      if (name.code == 3 && trim(name.bytes) == "ACAD_GROUP")
        group_dictionary_ = parse_handle(record_.tags[i].bytes);
    }
  }

  void read_object() {
    const std::uint64_t handle = parse_handle(record_.text(5));
    if (record_.type == "dictionary") owners_[handle] = parse_handle(record_.text(330));
    if (record_.type == "mlinestyle") contents_.multiline_styles.emplace(handle, record_);
    if (record_.type == "sortentstable") sort_tables_.emplace_back(record_);
    if (record_.type == "group" && contents_.has_objects) groups_.emplace_back(record_);
    if (record_.type == "spatial_filter")
      filters_.emplace_back(parse_handle(record_.text(330)), boundary_of_clip(record_));
  }

  void assume_standard_linetypes() {
    const bool metric = contents_.has_metric_standards();
    for (const std::string_view name : used_linetypes_) {
      auto standard = standard_linetype(contents_.key_of(name), metric);
      if (standard &&
          contents_.linetypes.emplace(contents_.key_of(name), std::move(*standard)).second)
        contents_.assumed_linetypes.emplace_back(name);
    }
  }

  // A SPATIAL_FILTER is owned by a dictionary, which is owned by the INSERT's extension dictionary.
  void attach_clips() {
    for (auto& [dictionary, boundary] : filters_) {
      const std::uint64_t insert = owners_[owners_[dictionary]];
      if (insert != 0 && !boundary.empty()) contents_.clip_boundaries[insert] = std::move(boundary);
    }
  }

  // Gives each sort table to its block. If several name one block, the first is used.
  void sort_blocks() {
    std::map<std::uint64_t, Block*> by_owner;
    for (auto& [key, block] : contents_.blocks) by_owner[block.owner] = &block;
    if (!contents_.model.empty())
      by_owner[parse_handle(contents_.model_owner)] = &contents_.model.back();
    by_owner.erase(0);
    for (SortTable& table : sort_tables_) {
      if (auto sorted = by_owner.extract(table.block))
        sort_block(*sorted.mapped(), std::move(table));
    }
  }

  // Raises `free_handle` above the record's handle. In the header, group 5 is $HANDSEED, which is
  // itself free. $HANDSEED alone is not enough, because some programs do not keep it up to date.
  // Only a DIMSTYLE has its handle in group 105.
  void read_handle() {
    const std::uint64_t handle = parse_handle(record_.text(record_.type == "dimstyle" ? 105 : 5));
    if (handle != 0)
      contents_.free_handle =
          std::max(contents_.free_handle, handle + (record_.type == "section" ? 0 : 1));
  }

  // A header variable is a tag of code 9 with its name, followed by a tag with its value.
  void read_header() {
    const auto variable = [&](std::string_view name) -> const Tag* {
      for (std::size_t i = 1; i < record_.tags.size(); ++i) {
        const Tag& label = record_.tags[i - 1];
        if (label.code == 9 && same_ignoring_case(trim(label.bytes), name)) return &record_.tags[i];
      }
      return nullptr;
    };
    if (const Tag* unit = variable("$INSUNITS")) contents_.unit_number = unit->integer();
    if (const Tag* measurement = variable("$MEASUREMENT"))
      contents_.metric = measurement->integer() != 0;
    if (const Tag* scale = variable("$LTSCALE"); scale != nullptr && scale->number() > 0)
      contents_.linetype_scale = scale->number();

    // From 2007 on the text is UTF-8, whatever code page is named.
    const Tag* version = variable("$ACADVER");
    const Tag* page = variable("$DWGCODEPAGE");
    const std::string name = version != nullptr ? to_lower(trim(version->bytes)) : "";
    if (int number = 0;
        name.starts_with("ac") &&
        std::from_chars(name.data() + 2, name.data() + name.size(), number).ec == std::errc{})
      contents_.stated_version = static_cast<AcadVersion>(number);
    if (name >= "ac1021") return;
    if (version != nullptr || page != nullptr)
      contents_.encoding = encoding_of(page != nullptr ? trim(page->bytes) : "ANSI_1252");
  }

  void read_block() {
    constexpr int external_reference_flag = 4;
    const std::string key = contents_.key_of(record_.text(2));
    contents_.blocks.insert(
        {key,
         {records_, record_.vector(10), (record_.integer(70) & external_reference_flag) != 0,
          parse_handle(record_.text(330))}});
    in_a_layout_ = is_a_space(key, "paper_space");
    if (key == "*model_space" || key == "$model_space") contents_.model.push_back({records_});
  }

  RecordCursor records_;
  std::size_t size_;
  Record record_;
  UnreadContent unread_;
  std::map<std::string, std::size_t> used_blocks_;  // with the number of uses
  std::set<std::string_view> used_linetypes_;
  std::string_view last_linetype_;
  std::map<std::uint64_t, std::uint64_t> owners_;  // by each dictionary's handle
  std::vector<std::pair<std::uint64_t, std::vector<Point>>> filters_;  // owner and boundary
  std::vector<SortTable> sort_tables_;
  std::vector<FileGroup> groups_;
  std::uint64_t group_dictionary_ = 0;  // its handle
  std::string_view section_;
  std::string_view last_layer_;
  bool has_sections_ = false;
  bool in_a_layout_ = false;
  Contents contents_;
};

}  // namespace

bool more_entities(const RecordCursor& records) {
  return !records.at_end() && !records.next_is("endblk") && !records.next_is("endsec") &&
         !records.next_is("block") && !records.next_is("section");
}

bool member_comes_next(const RecordCursor& records) {
  return records.next_is("vertex") || records.next_is("attrib") || records.next_is("seqend");
}

bool Contents::has_metric_standards() const {
  return metric.value_or(is_metric(unit_numbered(unit_number).unit));
}

std::string Contents::to_text(std::string_view bytes) const {
  // Any bytes are valid Latin-1, so falling back to it keeps different names different.
  const auto name = decode_name(bytes, encoding);
  return name ? *name : decode_name(bytes, "ISO-8859-1").value_or("?");
}

std::string Contents::key_of(std::string_view bytes) const {
  return case_folded(to_text(bytes));
}

const Linetype* Contents::linetype_named(std::string_view bytes) const {
  const auto found = linetypes.find(key_of(bytes));
  return found != linetypes.end() ? &found->second : nullptr;
}

const Block* Contents::block_of(const Record& insert) const {
  const auto found = blocks.find(key_of(insert.text(2)));
  return found == blocks.end() || found->second.in_another_file ? nullptr : &found->second;
}

Contents scan_contents(std::string_view bytes, const Progress& progress, bool reads_objects) {
  return ContentsScanner(bytes, reads_objects).run(progress);
}

bool is_in_paper_space(const Record& entity) {
  return entity.integer(67) == 1;
}

}  // namespace linepick::dxf
