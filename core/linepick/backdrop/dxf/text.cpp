#include <linepick/backdrop/dxf/text.hpp>

#include <array>
#include <cstdlib>

namespace linepick::dxf::backdrop {
namespace {

using TextLine = std::span<const Letter>;

// The distance from one baseline to the next, in cap heights.
constexpr double line_pitch = 5.0 / 3;
// Widths are estimates, so a line that only just fits in the file's own font must not be wrapped.
constexpr double wrapping_slack = 1.05;

Transform slanted(double width_factor, double oblique_degrees) {
  const Point lean = direction_at(std::clamp(std::remainder(oblique_degrees, 180), -85.0, 85.0));
  return {{width_factor, 0}, {lean.y / lean.x, 1}};
}

// Returns the record without an attribute's own groups, which reuse some codes of its text.
Record text_groups_of(const Record& entity) {
  const auto starts_attribute = [](const Tag& tag) {
    return tag.code == 100 && trim(tag.bytes).starts_with("AcDbAttribute");
  };
  return {entity.type, {entity.tags.begin(), std::ranges::find_if(entity.tags, starts_attribute)}};
}

// Wraps the text greedily to `width`, unless that is 0. Lines break only at spaces, as in AutoCAD,
// or between Chinese or Japanese characters.
std::vector<TextLine> lines_of(TextLine letters, double width) {
  std::vector<TextLine> lines;
  std::size_t start = 0;
  std::size_t word = 0;
  double used = 0;
  const auto end_line = [&](std::size_t end, std::size_t next) {
    while (end > start && letters[end - 1].is_blank()) --end;
    lines.push_back(letters.subspan(start, end - start));
    start = word = next;
    used = 0;
  };
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const Letter& letter = letters[i];
    if (letter.character == '\n') {
      end_line(i, i + 1);
      continue;
    }
    const bool is_ideograph = letter.character >= 0x3040 && letter.character <= 0x9FFF;
    if (i > start && (is_ideograph || letters[i - 1].is_blank())) word = i;
    used += width_of({&letter, 1}) * letter.font.width_factor;
    if (width > 0 && used > width * wrapping_slack && word > start && !letter.is_blank()) {
      // Go back to the start of the word, which begins the next line.
      i = word - 1;
      end_line(word, word);
    }
  }
  if (start < letters.size()) end_line(letters.size(), letters.size());
  return lines;
}

}  // namespace

void draw_text(const Record& entity, int code, const Contents& contents,
               const PaintContext& paint) {
  // The first three are the values of group 72 that follow left, centre and right. The other two
  // are bits of group 71.
  constexpr int aligned = 3;
  constexpr int middle = 4;
  constexpr int fit = 5;
  constexpr int backward = 2;
  constexpr int upside_down = 4;
  // The height of the alignment point, in cap heights, for baseline, bottom, middle and top.
  constexpr std::array<double, 4> rises{0, -descender_depth, 0.5, 1};

  const Record text = text_groups_of(entity);
  const Tag* const value = entity.find(code);
  double height = text.number(40);
  if (value == nullptr || height <= 0) return;
  const Letters letters = letters_of_text(contents.to_text(value->bytes), {.color = paint.color});
  paint.builder.budget.charge_steps(static_cast<double>(letters.size()));
  if (letters.empty()) return;

  // The vertical alignment, an index into `rises`, is group 73 of a TEXT but 74 of an attribute.
  const int horizontal = std::clamp(text.integer(72), 0, fit);
  int vertical =
      horizontal == middle ? 2 : std::clamp(entity.integer(entity.type == "text" ? 73 : 74), 0, 3);
  // Left, centre and right are 0, 1 and 2 in the file and in `Align`. Aligned and fitted text get
  // theirs below.
  Align align = horizontal == middle ? Align::centre : static_cast<Align>(horizontal % aligned);
  double width_factor = text.number(41) == 0 ? 1 : text.number(41);
  double degrees = text.number(50);
  const Vector3 first = text.vector(10);
  const Vector3 second = text.vector(11, first);
  Vector3 at = horizontal == 0 && vertical == 0 ? first : second;

  // Both of these fill the distance between the two points. Aligned text changes its height to do
  // so, and fitted text its width factor.
  if (horizontal == aligned || horizontal == fit) {
    const Point baseline = (second - first).xy();
    at = (first + second) / 2;
    vertical = 0;
    align = baseline == Point{} ? Align::left : Align::centre;
    if (baseline != Point{}) {
      degrees = degrees_of(baseline);
      const double stretch = length(baseline) / (width_of(letters) * height * width_factor);
      (horizontal == aligned ? height : width_factor) *= stretch;
    }
  }

  const int mirrors = text.integer(71);
  const Transform frame =
      (paint.space * object_space(entity) * Transform3{.origin = at}).xy_plane() *
      Transform::rotation(degrees) *
      Transform::scaling((mirrors & backward) != 0 ? -height : height,
                         (mirrors & upside_down) != 0 ? -height : height) *
      Transform::translation({0, -rises[static_cast<std::size_t>(vertical)]}) *
      slanted(width_factor, text.number(51));
  paint.builder.write(letters, frame, align);
}

Paragraphs paragraphs_of(const Record& mtext, const StyleTables& styles) {
  // The text comes in chunks, in groups 3 and 1. They are joined before decoding, because one may
  // end inside a character or a code.
  std::string bytes;
  for (const Tag& tag : mtext.tags) {
    if (tag.code == 3 || tag.code == 1) bytes += tag.bytes;
  }
  // The DXF reference says that this angle is in radians, but real files have degrees.
  const Point turned = direction_at(mtext.number(50));
  return {.text = styles.contents.to_text(bytes),
          .style = styles.text_named(mtext.text(7, "Standard")),
          .at = mtext.vector(10),
          .direction =
              mtext.vector(11).normalised_or(object_space(mtext).of_vector({turned.x, turned.y})),
          .normal = mtext.vector(210, z_up),
          .height = mtext.number(40),
          .width = mtext.number(41),
          .spacing = mtext.number(44, 1),
          .attachment = mtext.integer(71, 1)};
}

void draw_paragraphs(const Paragraphs& paragraphs, const PaintContext& paint) {
  if (paragraphs.height <= 0) return;
  const Letters letters = letters_of_mtext(
      paragraphs.text, {paragraphs.height, paragraphs.style.width_factor, paint.color});
  paint.builder.budget.charge_steps(static_cast<double>(letters.size()));
  const std::vector<TextLine> lines = lines_of(letters, paragraphs.width);

  const double pitch = line_pitch * (paragraphs.spacing > 0 ? paragraphs.spacing : 1);
  std::vector<double> depths;  // of the baselines, below the top
  double height = paragraphs.height;
  for (const TextLine line : lines) {
    if (!line.empty()) height = height_of(line);
    depths.push_back(depths.empty() ? height : depths.back() + height * pitch);
  }

  // The quotient is the attachment's row, from 0 at the top to 2, and the remainder its column.
  const std::div_t cell = std::div(std::clamp(paragraphs.attachment, 1, 9) - 1, 3);
  const auto attached = static_cast<Align>(cell.rem);
  const Vector3 x_axis = paragraphs.direction.normalised_or({1, 0, 0});
  const Vector3 y_axis = paragraphs.normal.cross(x_axis).normalised_or({0, 1, 0});
  const Transform plane =
      (paint.space * Transform3{x_axis, y_axis, z_up, paragraphs.at}).xy_plane();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty()) continue;
    const Font& font = lines[i].front().font;
    const Align align = paragraphs.width > 0 ? font.align.value_or(attached) : attached;
    const Point start{(share_before(align) - share_before(attached)) * paragraphs.width,
                      depths.back() * cell.quot / 2 - depths[i]};
    paint.builder.write(lines[i],
                        plane * Transform::translation(start) *
                            slanted(font.width_factor, paragraphs.style.oblique_degrees),
                        align);
  }
}

}  // namespace linepick::dxf::backdrop
