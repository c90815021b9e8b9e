// Makes a valid SVG of the first bytes of a big one, so that they can be shown while the rest
// loads. The text is cut after its last complete element, and the open elements are closed.
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/xml/xml.hpp>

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

}  // namespace linepick
