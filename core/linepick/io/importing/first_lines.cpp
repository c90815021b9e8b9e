#include <linepick/io/importing/first_lines.hpp>

#include <linepick/io/svg/xml/xml.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {
namespace {

// Remembers where the last complete element ended, and which elements were still open there.
class OpenElements : public svg::XmlListener {
 public:
  void truncate_and_close(std::string& start) const {
    start.resize(last_end_);
    for (std::size_t depth = depth_at_last_end_; depth-- > 0;) start += "</" + names_[depth] + '>';
  }

  void open(std::string_view name, std::span<const svg::XmlAttribute> /*attributes*/,
            std::size_t /*begin*/) override {
    names_.emplace_back(name);
  }
  void close(std::size_t end) override {
    names_.pop_back();
    last_end_ = end;
    depth_at_last_end_ = names_.size();
  }
  void add_text(std::string_view /*text*/) override {}
  void note_comment(std::string_view /*text*/) override {}
  void note_instruction(std::string_view /*target*/) override {}
  void note_encoding(std::string_view /*declared*/) override {}
  void note_external_entity() override {}

 private:
  std::vector<std::string> names_;
  std::size_t last_end_ = 0;
  std::size_t depth_at_last_end_ = 0;
};

}  // namespace

void close_truncated_svg(std::string& start, const Progress& progress) {
  OpenElements elements;
  svg::read_plain_xml(start, elements, progress);
  elements.truncate_and_close(start);
}

// Puts EOF in place of the last entity. An entity starts with the group code 0 and then a word. A
// value of 0 cannot be mistaken for that, because a numeric group code always follows it.
void close_truncated_dxf(std::string& start, const Progress& /*progress*/) {
  for (std::size_t end = start.size(); end > 8; --end) {
    if (start[end - 2] != '\n' || !is_letter(start[end - 1])) continue;
    const std::size_t code = start.rfind('\n', end - 3) + 1;
    if (trim(std::string_view(start).substr(code, end - 1 - code)) != "0") continue;
    start.replace(end - 1, std::string::npos, "EOF\n");
    return;
  }
}

void drop_partial_line(std::string& start, const Progress& /*progress*/) {
  start.resize(start.find_last_of("\r\n") + 1);
}

std::optional<Drawing> first_lines(const Format& format, std::string start,
                                   const ReadOptions& options) {
  if (format.close_truncated == nullptr) return std::nullopt;
  try {
    format.close_truncated(start, options.progress);
    return format.read(start, options, nullptr).drawing;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace linepick
