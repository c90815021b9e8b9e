#include <linepick/io/importing/first_lines.hpp>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/xml/xml.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {
namespace {

// Knows how the XML so far would end, after the last element that is whole.
class XmlEnding : public svg::XmlListener {
 public:
  void end(std::string& start) const {
    start.resize(whole_up_to_);
    for (std::size_t depth = depth_then_; depth-- > 0;) start += "</" + names_[depth] + '>';
  }

  void open(std::string_view name, std::span<const svg::XmlAttribute> /*attributes*/,
            std::size_t /*begin*/) override {
    names_.emplace_back(name);
  }
  void close(std::size_t end) override {
    names_.pop_back();
    whole_up_to_ = end;
    depth_then_ = names_.size();
  }
  void add_text(std::string_view /*text*/) override {}
  void note_comment(std::string_view /*text*/) override {}
  void note_instruction(std::string_view /*target*/) override {}
  void note_encoding(std::string_view /*declared*/) override {}
  void note_external_entity() override {}

 private:
  std::vector<std::string> names_;
  std::size_t whole_up_to_ = 0;
  std::size_t depth_then_ = 0;
};

void end_svg(std::string& start, const Progress& progress) {
  XmlEnding ending;
  svg::read_plain_xml(start, ending, progress);
  ending.end(start);
}

// Before the last line that begins with a word and follows a 0: a value is followed by a number.
void end_dxf(std::string& start) {
  for (std::size_t end = start.size(); end > 8; --end) {
    if (start[end - 2] != '\n' || !is_letter(start[end - 1])) continue;
    const std::size_t code = start.rfind('\n', end - 3) + 1;
    if (trim(std::string_view(start).substr(code, end - 1 - code)) != "0") continue;
    start.replace(end - 1, std::string::npos, "EOF\n");
    return;
  }
}

}  // namespace

std::optional<Drawing> first_lines(const Format& format, std::string start,
                                   const ReadOptions& options) {
  try {
    if (format.read == read_svg) {
      end_svg(start, options.progress);
      return read_svg(start, options).drawing;
    }
    if (format.read != read_dxf && format.read != read_csv) return std::nullopt;
    format.read == read_dxf ? end_dxf(start) : start.resize(start.find_last_of("\r\n") + 1);
    return format.read(start, options, nullptr).drawing;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace linepick
