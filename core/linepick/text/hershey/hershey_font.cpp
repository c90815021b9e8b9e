#include <linepick/text/hershey/hershey_font.hpp>

#include <array>
#include <span>

#include <hb.h>

#include <linepick/geometry/transform.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/text/hershey/font_files.hpp>

namespace linepick {
namespace {

// A line of a file is a glyph. After eight columns of numbers, each character is a coordinate,
// counted from 'R'. The first pair are the glyph's two sides, and the pair " R" lifts the pen.
std::vector<HersheyGlyph> read_hershey_file(std::string_view file) {
  std::vector<HersheyGlyph> glyphs;
  for (LineReader lines(file); const auto line = lines.next();) {
    const auto number_at = [&](std::size_t column) { return 1.0 * (line->at(column) - 'R'); };
    HersheyGlyph& glyph = glyphs.emplace_back(HersheyGlyph{number_at(8), number_at(9), {{}}});
    for (std::size_t i = 10; i + 1 < line->size(); i += 2) {
      const Point point{number_at(i), number_at(i + 1)};
      if ((*line)[i] == ' ') {
        glyph.strokes.emplace_back();
      } else if (glyph.strokes.back().empty() || glyph.strokes.back().back() != point) {
        glyph.strokes.back().push_back(point);
      }
    }
    std::erase_if(glyph.strokes, [](const std::vector<Point>& one) { return one.size() < 2; });
  }
  return glyphs;
}

// Reads the notation of the tables below, in which a ';' lifts the pen.
HersheyGlyph drawn_glyph(std::string_view strokes, double half_width = 0) {
  HersheyGlyph glyph{-half_width, half_width};
  while (!strokes.empty()) {
    std::vector<Point>& stroke = glyph.strokes.emplace_back();
    for (std::string_view points = take_until(strokes, ';'); !points.empty();) {
      const double x = *parse_number(take_until(points, ','));
      stroke.push_back({x, *parse_number(take_until(points, ' '))});
    }
  }
  return glyph;
}

void add_strokes(HersheyGlyph& glyph, const HersheyGlyph& more, const Transform& placing = {}) {
  for (std::vector<Point> stroke : more.strokes) {
    std::ranges::transform(stroke, stroke.begin(), placing);
    glyph.strokes.push_back(std::move(stroke));
  }
}

HersheyGlyph placed_glyph(const HersheyGlyph& glyph, const Transform& placing) {
  const auto [left, right] = std::minmax({placing({glyph.left, 0}).x, placing({glyph.right, 0}).x});
  HersheyGlyph placed{left, right};
  add_strokes(placed, glyph, placing);
  return placed;
}

HersheyGlyph side_by_side(HersheyGlyph first, const HersheyGlyph& second, double overlap) {
  const double shift = first.right - overlap - second.left;
  add_strokes(first, second, Transform::translation({shift, 0}));
  first.right = second.right + shift;
  return first;
}

Box bounds_of_strokes(std::span<const std::vector<Point>> strokes) {
  Box box;
  for (const std::vector<Point>& stroke : strokes) {
    for (const Point point : stroke) box.include(point);
  }
  return box;
}

HersheyGlyph without_its_dot(HersheyGlyph glyph) {
  const auto is_a_dot = [](const std::vector<Point>& stroke) {
    const Box box = bounds_of_strokes(std::span(&stroke, 1));
    return box.max.y < -7 || (box.max.y < -3 && length(box.size()) < 5);
  };
  glyph.strokes.erase(glyph.strokes.begin(), std::ranges::find_if_not(glyph.strokes, is_a_dot));
  return glyph;
}

struct DrawnSign {
  std::u32string_view letters;  // all of these look alike
  double half_width;
  std::string_view strokes;
};

// clang-format off
constexpr auto drawn_signs = std::to_array<DrawnSign>({
    {U"^", 8, "-5,-5 0,-12 5,-5"},
    {U"-\u2010\u2011", 8, "-5,1 5,1"},  // the files' own is as long as a minus sign
    {U"−–", 13, "-9,0 9,0"},
    {U"—", 16, "-15,0 15,0"},
    {U"°º", 7, "-1,-12 -3,-11 -4,-9 -4,-7 -3,-5 -1,-4 1,-4 3,-5 4,-7 4,-9 3,-11 1,-12 -1,-12"},
    {U"±", 12, "0,-9 0,5;-8,-2 8,-2;-8,9 8,9"},
    {U"×", 11, "-6,-6 6,6;6,-6 -6,6"},
    {U"÷", 13, "-9,0 9,0;0,-7 -1,-6 0,-5 1,-6 0,-7;0,5 -1,6 0,7 1,6 0,5"},
    {U"·", 5, "0,-1 -1,0 0,1 1,0 0,-1"},
    {U"•", 7, "-1,-3 -3,-1 -3,1 -1,3 1,3 3,1 3,-1 1,-3 -1,-3;0,-1 -1,0 0,1 1,0 0,-1"},
    {U"≤", 12, "8,-10 -8,-3 8,4;-8,9 8,9"},
    {U"≥", 12, "-8,-10 8,-3 -8,4;-8,9 8,9"},
    {U"≠", 13, "-9,-3 9,-3;-9,3 9,3;5,-9 -5,9"},
    {U"≈", 12, "-8,-2 -6,-4 -3,-4 3,-2 6,-2 8,-4;-8,4 -6,2 -3,2 3,4 6,4 8,2"},
    {U"⌀∅", 12, "-2,-9 -6,-7 -8,-3 -8,1 -6,5 -2,7 2,7 6,5 8,1 8,-3 6,-7 2,-9 -2,-9;9,-11 -9,9"},
    {U"←", 13, "9,-1 -9,-1;-4,-6 -9,-1 -4,4"},
    {U"→", 13, "-9,-1 9,-1;4,-6 9,-1 4,4"},
    {U"↔", 15, "-11,-1 11,-1;-6,-6 -11,-1 -6,4;6,-6 11,-1 6,4"},
    {U"↑", 9, "0,9 0,-12;-5,-7 0,-12 5,-7"},
    {U"↓", 9, "0,-12 0,9;-5,4 0,9 5,4"},
    {U"‘", 4, "1,-12 0,-11 -1,-9 -1,-6"},
    {U"’", 4, "1,-12 1,-9 0,-7 -1,-6"},
    {U"‚", 4, "1,7 1,10 0,12 -1,13"},
    {U"′´", 4, "1,-12 -1,-5"},
    {U"‹", 6, "3,-3 -3,2 3,7"},
    {U"›", 6, "-3,-3 3,2 -3,7"},
    {U"ß", 10, "-6,9 -6,-7 -5,-10 -3,-12 1,-12 3,-11 4,-9 4,-7 3,-5 0,-3 3,-2 6,0 7,3 7,5 6,7 4,9 1,9 -1,8"},
    {U"£", 10, "6,-9 5,-11 3,-12 1,-12 -1,-11 -2,-8 -2,3 -3,7 -6,9 7,9;-6,-1 3,-1"},
    {U"¬", 12, "-8,-2 8,-2 8,4"},
});

// The origin of each is on the top of the letter or, if it goes underneath, on the baseline.
constexpr auto drawn_accents = std::to_array<std::pair<char32_t, std::string_view>>({
    {0x300, "-2,-7 2,-3"},                                                    // grave
    {0x301, "2,-7 -2,-3"},                                                    // acute
    {0x302, "-4,-3 0,-7 4,-3"},                                               // circumflex
    {0x303, "-5,-4 -3,-6 -1,-6 1,-4 3,-4 5,-6"},                              // tilde
    {0x304, "-4,-4 4,-4"},                                                    // macron
    {0x306, "-4,-7 -3,-4 -1,-3 1,-3 3,-4 4,-7"},                              // breve
    {0x307, "0,-6 -1,-5 0,-4 1,-5 0,-6"},                                     // dot
    {0x308, "-3,-6 -4,-5 -3,-4 -2,-5 -3,-6;3,-6 2,-5 3,-4 4,-5 3,-6"},        // diaeresis
    {0x309, "-2,-7 0,-8 2,-7 2,-5 0,-4 0,-3"},                                // hook
    {0x30A, "-1,-7 -2,-6 -2,-4 -1,-3 1,-3 2,-4 2,-6 1,-7 -1,-7"},             // ring
    {0x30B, "0,-7 -3,-3;5,-7 2,-3"},                                          // double acute
    {0x30C, "-4,-7 0,-3 4,-7"},                                               // caron
    {0x31B, "3,1 6,0 7,-2 7,-4"},                                             // horn
    {0x323, "0,3 -1,4 0,5 1,4 0,3"},                                          // dot below
    {0x326, "1,3 1,5 -1,7"},                                                  // comma below
    {0x327, "0,0 -1,3 1,3 2,4 2,5 1,6 -2,6"},                                 // cedilla
    {0x328, "5,0 3,2 2,4 3,6 6,6"},                                           // ogonek
});

struct OverstruckLetter {
  char32_t letter;
  char32_t base;
  std::string_view strokes;
};

constexpr auto overstruck_letters = std::to_array<OverstruckLetter>({
    {U'Ø', 'O', "8,-13 -8,10"},   {U'ø', 'o', "6,-6 -6,10"},    {U'Ł', 'L', "-9,2 0,-4"},
    {U'ł', 'l', "-3,1 3,-4"},     {U'Đ', 'D', "-10,-2 -1,-2"},  {U'Ð', 'D', "-10,-2 -1,-2"},
    {U'đ', 'd', "1,-9 9,-9"},     {U'¢', 'c', "0,-8 0,12"},     {U'¥', 'Y', "-5,0 5,0;-5,4 5,4"},
    {U'€', 'C', "-10,-4 3,-4;-10,1 2,1"},
});
// clang-format on

// Returns whether there is such an accent.
bool add_accent(HersheyGlyph& glyph, char32_t mark) {
  const auto* const accent =
      std::ranges::find(drawn_accents, mark, &std::pair<char32_t, std::string_view>::first);
  if (accent == drawn_accents.end() || glyph.strokes.empty()) return false;
  const HersheyGlyph strokes = drawn_glyph(accent->second);
  const Box box = bounds_of_strokes(glyph.strokes);
  const bool goes_underneath = bounds_of_strokes(strokes.strokes).min.y >= 0;
  add_strokes(glyph, strokes,
              Transform::translation(
                  {box.centre().x, goes_underneath ? HersheyGlyph::baseline : box.min.y}));
  return true;
}

}  // namespace

HersheyFont::HersheyFont(std::string_view file) {
  const std::vector<HersheyGlyph> ascii = read_hershey_file(file);
  for (char32_t letter = ' '; letter <= '~'; ++letter) glyphs_[letter] = ascii.at(letter - ' ');
  // The files' space is half as wide again as that of other fonts.
  glyphs_[' '] = drawn_glyph("", 6);
  add_greek_and_cyrillic();
  add_signs();
  add_combinations();
}

void HersheyFont::add_greek_and_cyrillic() {
  // Each letter is in the place of the ASCII one that is given for it.
  const auto take = [&](std::string_view file, std::u32string_view letters,
                        std::string_view places) {
    const std::vector<HersheyGlyph> all = read_hershey_file(file);
    for (std::size_t i = 0; i < letters.size(); ++i)
      glyphs_[letters[i]] = all.at(static_cast<std::size_t>(places[i] - ' '));
  };
  using namespace hershey_files;
  take(hershey_greek(), U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρστυφχψωµ∆",
       "ABCDEFGHIJKLMNOPQRSTUVWXabcdefghijklmnopqrstuvwxlD");
  take(hershey_cyrillic(), U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩабвгдежзийклмнопрстуфхцчшщ",
       "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
  take(hershey_more_cyrillic(), U"ЪЫЬЭЮЯъыьюя", "]$_CU^|&~u}");
  const Transform to_lower_case =
      Transform::scaling(0.8, 2.0 / 3).about({0, HersheyGlyph::baseline});
  glyphs_[U'э'] = placed_glyph(glyphs_[U'Э'], to_lower_case);
  glyphs_[U'Є'] = placed_glyph(glyphs_[U'Э'], Transform::scaling(-1, 1));
  glyphs_[U'є'] = placed_glyph(glyphs_[U'Є'], to_lower_case);
  glyphs_[U'ς'] = drawn_glyph("6,-4 3,-5 0,-5 -3,-4 -5,-1 -5,3 -3,6 2,9 3,11 2,13 -1,14", 8);
}

void HersheyFont::add_signs() {
  for (const auto& [letters, half_width, strokes] : drawn_signs) {
    for (const char32_t letter : letters) glyphs_[letter] = drawn_glyph(strokes, half_width);
  }
  for (const auto& [letter, base, strokes] : overstruck_letters)
    add_strokes(glyphs_[letter] = glyphs_[base], drawn_glyph(strokes));
}

void HersheyFont::add_combinations() {
  std::map<char32_t, HersheyGlyph>& all = glyphs_;
  for (const std::u32string_view pair : {U"\u00A0 ", U"\u2009 ", U"\u202F ", U"ІI", U"іi", U"ЈJ"})
    all[pair[0]] = all[pair[1]];
  all[U'ı'] = without_its_dot(all['i']);
  for (const std::u32string_view parts :
       {U"“‘‘", U"”’’", U"„‚‚", U"″′′", U"«‹‹", U"»››", U"æae", U"œoe", U"ÆAE", U"ŒOE"})
    all[parts[0]] = side_by_side(all[parts[1]], all[parts[2]], parts[1] < 'a' ? 6 : 4);
  all[U'…'] = side_by_side(side_by_side(all['.'], all['.'], 0), all['.'], 0);
  for (const std::u32string_view pair : {U"¡!", U"¿?"})
    all[pair[0]] = placed_glyph(all[pair[1]], Transform::scaling(-1, -1).about({0, 2}));

  const auto small = [&](char32_t letter, double fixed_y) {
    return placed_glyph(all[letter], Transform::scaling(0.55, 0.55).about({0, fixed_y}));
  };
  constexpr double top = HersheyGlyph::baseline - HersheyGlyph::cap_height;
  for (const std::u32string_view pair : {U"¹1", U"²2", U"³3", U"ªa"})
    all[pair[0]] = small(pair[1], top);
  all[U'™'] = side_by_side(small('T', top), small('M', top), 0);
  for (const std::u32string_view parts : {U"½12", U"¼14", U"¾34", U"⅛18", U"⅜38", U"⅝58", U"⅞78"})
    all[parts[0]] =
        side_by_side(side_by_side(small(parts[1], top), drawn_glyph("6,-12 -6,9", 2), 0),
                     small(parts[2], HersheyGlyph::baseline), 0);
  for (const std::u32string_view pair : {U"©C", U"®R"}) {
    HersheyGlyph& circled = all[pair[0]] = {-14, 14, {{}}};
    for (int step = 0; step <= 24; ++step)
      circled.strokes[0].push_back(Point{0, -1.5} + direction_at(15 * step) * 11);
    add_strokes(circled, small(pair[1], -1.5));
  }
}

std::optional<HersheyGlyph> HersheyFont::glyph_of(char32_t letter) const {
  if (const auto found = glyphs_.find(letter); found != glyphs_.end()) return found->second;
  hb_codepoint_t base = 0;
  hb_codepoint_t mark = 0;
  if (hb_unicode_decompose(hb_unicode_funcs_get_default(), letter, &base, &mark) == 0)
    return std::nullopt;
  return mark == 0 ? glyph_of(base) : glyph_of(std::u32string{base, mark});
}

std::optional<HersheyGlyph> HersheyFont::glyph_of(std::u32string_view letters) const {
  const bool loses_its_dot =
      letters.size() > 1 && (letters[0] == 'i' || letters[0] == U'і') && letters[1] < 0x31B;
  std::optional<HersheyGlyph> glyph = glyph_of(loses_its_dot ? U'ı' : letters[0]);
  // Each accent is placed by all that is there already, so their number is limited.
  if (letters.size() > 8) return std::nullopt;
  for (const char32_t mark : letters.substr(1)) {
    if (!glyph || !add_accent(*glyph, mark)) return std::nullopt;
  }
  return glyph;
}

}  // namespace linepick
