#include <linepick/io/dxf/reading/contents.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/clipping.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/io/dxf/reading/unread_content.hpp>
#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::dxf {
namespace {

bool is_a_space(std::string_view block_key, std::string_view kind = "") {
  if (kind.empty())
    return is_a_space(block_key, "model_space") || is_a_space(block_key, "paper_space");
  return (block_key.starts_with('*') || block_key.starts_with('$')) &&
         block_key.substr(1).starts_with(kind);
}

// As in 12'-6".
bool has_feet_and_inches(std::string_view text) {
  const std::size_t mark = text.find("'-");
  return mark != std::string_view::npos && mark > 0 && mark + 2 < text.size() &&
         is_digit(text[mark - 1]) && is_digit(text[mark + 2]);
}

class Surveyor {
 public:
  explicit Surveyor(std::string_view bytes) : records_(bytes), size_(bytes.size()) {}

  Contents run(const Progress& progress) && {
    try {
      for (std::size_t count = 0; records_.read(record_); ++count) {
        if (count % 4096 == 0) report(progress, size_ - records_.bytes_left(), size_);
        take_record();
      }
      if (!section_.empty() && !records_.next_is("eof")) {
        throw Error("the file is cut short: it ends inside the section " + excerpt(section_));
      }
    } catch (const Error& error) {
      throw records_.error(error.what());
    }
    if (!has_sections_) throw Error("this is not DXF: it has no SECTION");
    found_.losses.add(Loss::metadata, records_.starts_with_comments() ? 1 : 0);
    for (const auto& [key, block] : found_.blocks) {
      if (!used_blocks_.contains(key) && !is_a_space(key)) found_.losses.add(Loss::definitions);
    }
    assume_standard_linetypes();
    attach_clips();
    sort_blocks();
    return std::move(found_);
  }

 private:
  bool in(std::string_view section) const { return same_ignoring_case(section_, section); }

  void take_record() {
    const std::string_view type = record_.type;
    const bool frames_entities =
        type == "section" || type == "endsec" || type == "block" || type == "endblk";
    unread_.count(record_, (in("entities") || in("blocks")) && !frames_entities, found_.losses);
    if (type == "insert" || type == "dimension")
      used_blocks_.insert(found_.key_of(record_.text(2)));
    take_handle();
    if (type == "section") {
      section_ = record_.text(2);
      has_sections_ = true;
      if (in("header")) take_header();
      if (in("entities")) found_.model.push_back({records_});
    } else if (type == "endsec") {
      section_ = {};
    } else if (type == "layer" && in("tables")) {
      found_.layers.push_back(record_);
    } else if (type == "ltype") {
      found_.linetypes.emplace(found_.key_of(record_.text(2)), linetype_of(record_));
    } else if (type == "appid" && record_.text(2) == own_application) {
      found_.own = own_frame_of(record_);
    } else if (type == "block_record" &&
               is_a_space(found_.key_of(record_.text(2)), "model_space")) {
      found_.model_owner = record_.text(5);
    } else if (type == "block") {
      take_block();
    } else if (type == "insert") {
      found_.has_inserts = true;
    } else if (type == "text" || type == "mtext") {
      found_.says_feet_and_inches |= has_feet_and_inches(record_.text(1));
    } else if (in("objects")) {
      take_object();
    }
    note_what_it_uses();
  }

  void note_what_it_uses() {
    const std::string_view type = record_.type;
    if (const std::string_view linetype = record_.text(6);
        linetype != last_linetype_ && type != "section")
      used_linetypes_.insert(last_linetype_ = linetype);

    const bool is_part = type == "vertex" || type == "attrib" || type == "seqend";
    const bool draws = is_shape(record_) || type == "insert";
    if (draws && in("entities") &&
        std::exchange(last_layer_, record_.text(8, "0")) != record_.text(8, "0")) {
      found_.used_layers.insert(found_.key_of(last_layer_));
    }

    if (type == "endblk") in_a_layout_ = false;
    if (in_a_layout_ && !is_part && type != "block" && type != "viewport")
      found_.losses.add(Loss::paper_space);
  }

  void take_object() {
    const std::uint64_t handle = handle_in(record_.text(5));
    if (record_.type == "dictionary") owners_[handle] = handle_in(record_.text(330));
    if (record_.type == "mlinestyle") found_.multiline_styles.emplace(handle, record_);
    if (record_.type == "sortentstable") sort_tables_.emplace_back(record_);
    if (record_.type == "spatial_filter")
      filters_.emplace_back(handle_in(record_.text(330)), boundary_of_clip(record_));
  }

  void assume_standard_linetypes() {
    const bool metric = found_.metric.value_or(is_metric(unit_numbered(found_.unit_number).unit));
    for (const std::string_view name : used_linetypes_) {
      auto standard = standard_linetype(found_.key_of(name), metric);
      if (standard && found_.linetypes.emplace(found_.key_of(name), std::move(*standard)).second)
        found_.assumed_linetypes.emplace_back(name);
    }
  }

  // A filter is in a dictionary, which is in the one that the INSERT owns.
  void attach_clips() {
    for (auto& [dictionary, boundary] : filters_) {
      const std::uint64_t insert = owners_[owners_[dictionary]];
      if (insert != 0 && !boundary.empty()) found_.clip_boundaries[insert] = std::move(boundary);
    }
  }

  void sort_blocks() {
    std::map<std::uint64_t, Block*> by_owner;
    for (auto& [key, block] : found_.blocks) by_owner[block.owner] = &block;
    if (!found_.model.empty()) by_owner[handle_in(found_.model_owner)] = &found_.model.back();
    by_owner.erase(0);
    for (SortTable& table : sort_tables_) {
      if (auto sorted = by_owner.extract(table.block))
        sort_block(*sorted.mapped(), std::move(table));
    }
  }

  // The header's one is $HANDSEED, which is free itself but is not always kept up to date.
  void take_handle() {
    const std::uint64_t handle = handle_in(record_.text(record_.type == "dimstyle" ? 105 : 5));
    if (handle != 0)
      found_.free_handle =
          std::max(found_.free_handle, handle + (record_.type == "section" ? 0 : 1));
  }

  // Each variable is a tag with its name, and then one with its value.
  void take_header() {
    const auto variable = [&](std::string_view name) -> const Tag* {
      for (std::size_t i = 1; i < record_.tags.size(); ++i) {
        const Tag& label = record_.tags[i - 1];
        if (label.code == 9 && same_ignoring_case(trim(label.bytes), name)) return &record_.tags[i];
      }
      return nullptr;
    };
    if (const Tag* unit = variable("$INSUNITS")) found_.unit_number = unit->integer();
    if (const Tag* measurement = variable("$MEASUREMENT"))
      found_.metric = measurement->integer() != 0;
    if (const Tag* scale = variable("$LTSCALE"); scale != nullptr && scale->number() > 0)
      found_.linetype_scale = scale->number();

    // From 2007 on the text is UTF-8, whatever code page is named.
    const Tag* version = variable("$ACADVER");
    const Tag* page = variable("$DWGCODEPAGE");
    const std::string name = version != nullptr ? to_lower(trim(version->bytes)) : "";
    if (int number = 0;
        name.starts_with("ac") &&
        std::from_chars(name.data() + 2, name.data() + name.size(), number).ec == std::errc{})
      found_.stated_version = static_cast<Version>(number);
    if (name >= "ac1021") return;
    if (version != nullptr || page != nullptr)
      found_.encoding = encoding_of(page != nullptr ? trim(page->bytes) : "ANSI_1252");
  }

  void take_block() {
    constexpr int external = 4;
    const std::string key = found_.key_of(record_.text(2));
    found_.blocks.insert({key,
                          {records_, record_.vector(10), (record_.integer(70) & external) != 0,
                           handle_in(record_.text(330))}});
    in_a_layout_ = is_a_space(key, "paper_space");
    if (key == "*model_space" || key == "$model_space") found_.model.push_back({records_});
  }

  Records records_;
  std::size_t size_;
  Record record_;
  UnreadContent unread_;
  std::set<std::string> used_blocks_;
  std::set<std::string_view> used_linetypes_;
  std::string_view last_linetype_;
  std::map<std::uint64_t, std::uint64_t> owners_;                      // of the dictionaries
  std::vector<std::pair<std::uint64_t, std::vector<Point>>> filters_;  // with their dictionaries
  std::vector<SortTable> sort_tables_;
  std::string_view section_;
  std::string_view last_layer_;
  bool has_sections_ = false;
  bool in_a_layout_ = false;
  Contents found_;
};

}  // namespace

bool more_entities(const Records& records) {
  return !records.at_end() && !records.next_is("endblk") && !records.next_is("endsec") &&
         !records.next_is("block") && !records.next_is("section");
}

bool member_comes_next(const Records& records) {
  return records.next_is("vertex") || records.next_is("attrib") || records.next_is("seqend");
}

std::string Contents::name_of(std::string_view bytes) const {
  // A name must be text, whatever its bytes. In Latin-1 any bytes are, and names stay distinct.
  const auto name = decoded(bytes, encoding);
  return name ? *name : decoded(bytes, "ISO-8859-1").value_or("?");
}

std::string Contents::key_of(std::string_view bytes) const {
  return folded(name_of(bytes));
}

const Linetype* Contents::linetype_named(std::string_view bytes) const {
  const auto found = linetypes.find(key_of(bytes));
  return found != linetypes.end() ? &found->second : nullptr;
}

const Block* Contents::block_of(const Record& insert) const {
  const auto found = blocks.find(key_of(insert.text(2)));
  return found == blocks.end() || found->second.in_another_file ? nullptr : &found->second;
}

Contents survey(std::string_view bytes, const Progress& progress) {
  return Surveyor(bytes).run(progress);
}

bool is_in_paper_space(const Record& entity) {
  return entity.integer(67) == 1;
}

}  // namespace linepick::dxf
