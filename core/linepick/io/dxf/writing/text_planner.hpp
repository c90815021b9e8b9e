// Decides what entities stand for a text, for the writer of new files and for the patcher.
//
//   one line in one style       a TEXT
//   lines, or several styles    an MTEXT, or before R13 a TEXT for each line
//   letters placed one by one   one of those for each piece of its layout
#pragma once

#include <linepick/io/dxf/text/text_entities.hpp>
#include <linepick/io/dxf/writing/planned_entity.hpp>
#include <linepick/io/loss_report.hpp>
#include <linepick/model/content/text_layout.hpp>

namespace linepick::dxf {

// The entity that a text was read from, which is to be kept as far as it can be.
struct OldText {
  StatedText stated;
  std::string style_name;
  TextStyle style;       // what that STYLE gives
  Transform to_plane{};  // from the file's coordinates to the entity's own
  bool is_an_attribute = false;
};

class TextPlanner {
 public:
  // Returns the name of a STYLE that has the font and is otherwise plain, adding one if need be.
  using NameStyle = std::function<std::string(const FontChoice&)>;

  TextPlanner(AcadVersion version, std::string encoding, NameStyle name_style, LossReport& losses)
      : version_(version),
        encoding_(std::move(encoding)),
        name_style_(std::move(name_style)),
        losses_(losses) {}

  // `to_file` leads from the text's own coordinates. An attribute always gets exactly one TEXT.
  std::vector<PlannedEntity> plan(const TypesetText& set, const Transform& to_file,
                                  const OldText* old = nullptr);

  // Returns a string as the file must hold it: in its encoding, and with nothing that a reader
  // would take for the code of a character.
  std::string in_file(std::string_view string) const;

 private:
  // A text whose sizes, widths and slants are those that its entity must state.
  struct StatedForm {
    Text text;
    Point at;
    Point along;  // a unit vector
    bool is_mirrored;
  };

  static StatedForm stated_form_of(const TypesetText& set, const Transform& to_file);
  PlannedEntity plan_whole(const TypesetText& set, const Transform& to_file, const OldText* old);
  PlannedEntity plan_single_line(const StatedForm& form, double width, const OldText* old);
  PlannedEntity plan_paragraphs(StatedForm form, const OldText* old);
  std::pair<std::string, TextStyle> choose_style(const TextStyle& wanted, const OldText* old);
  bool is_one_text_entity(const Text& text) const;

  AcadVersion version_;
  std::string encoding_;
  NameStyle name_style_;
  LossReport& losses_;
};

}  // namespace linepick::dxf
