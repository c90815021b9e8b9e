// Tests the parsing and formatting of typed numbers, lengths and points.
#include <linepick/editor/quantities/quantity.hpp>

#include <gmock/gmock.h>

namespace linepick {
namespace {

TEST(Quantity, ALengthMayBeTypedInAnyUnitAndWithEitherDecimalMark) {
  EXPECT_EQ(parse_length("2,5", Unit::mm), 2.5);
  EXPECT_EQ(parse_length(" 3MM ", Unit::cm), 0.3);
  EXPECT_EQ(parse_length("1/8in", Unit::mm), 3.175);
  EXPECT_EQ(parse_length("-1 1/2\"", Unit::in), -1.5);
  EXPECT_EQ(parse_length("2 m", Unit::mm), 2000);
}

TEST(Quantity, NonsenseIsNoLength) {
  for (const char* text : {"", "mm", "3 apples", "1/0", "1.2.3", "nan", "1e99", "1 2"}) {
    EXPECT_EQ(parse_length(text, Unit::mm), std::nullopt) << text;
  }
  EXPECT_EQ(parse_length("3mm", Unit::none), std::nullopt);
}

TEST(Quantity, MayBeAnArithmeticExpression) {
  for (const auto& [text, value] : {std::pair{"210-2*15", 180.0},
                                    {"76+2mm", 78},
                                    {"1in - 0,4", 25},
                                    {"60/2/3/5", 2},
                                    {"-(1+2)*-3", 9},
                                    {"(1+1)cm/4", 5},
                                    {"2*1/8in", 6.35},
                                    {"1e2-1e-1*10", 99},
                                    {"10 -5", 5},
                                    {"1-1/2in", 38.1},
                                    {"1-1/2", 0.5},
                                    {"3'-6-1/2\"", 1079.5},
                                    {"1'6mm", 310.8},
                                    {"2'-1'", 304.8},
                                    {"1cm/2mm", 5}})
    EXPECT_DOUBLE_EQ(parse_length(text, Unit::mm).value_or(0), value) << text;
  EXPECT_EQ(parse_quantity("360/8°"), 45);
  for (const std::string& text : {std::string("1+"),
                                  {"(1"},
                                  {"1)"},
                                  {"2mm*3mm"},
                                  {"1/(2mm)"},
                                  {"1/(2-2)"},
                                  {"1e15*9"},
                                  {"1**2"},
                                  std::string(100'000, '(')})
    EXPECT_EQ(parse_length(text, Unit::mm), std::nullopt) << text.substr(0, 9);
}

TEST(Quantity, APointIsTwoLengthsAndACommaIsStillADecimalMark) {
  for (const auto& [text, point] : {std::pair{"10 20", Point{10, 20}},
                                    {"2,5;3", {2.5, 3}},
                                    {"2,5 -3,5", {2.5, -3.5}},
                                    {"10, 20", {10, 20}},
                                    {"10' 0", {3048, 0}},
                                    {"1 cm 2 cm", {10, 20}},
                                    {"10 - 5 7", {5, 7}},
                                    {"10 -5 ; 1", {5, 1}},
                                    {"10 210/2", {10, 105}}})
    EXPECT_EQ(parse_pair(text, Unit::mm), point) << text;
  for (const char* text : {"2,5", "1 1/2", "3 mm", "1 2 3", "1;", "10-5", "1.2.3"})
    EXPECT_EQ(parse_pair(text, Unit::mm), std::nullopt) << text;
  EXPECT_EQ(parse_size("2x1cm", Unit::mm), (Point{20, 10}));
  EXPECT_EQ(parse_size("2mm X 1cm", Unit::mm), (Point{2, 10}));
}

TEST(Quantity, IsShownBrieflyButWithItsWholePartWhole) {
  EXPECT_EQ(format_length(0.264583, Unit::mm), "0.2646 mm");
  EXPECT_EQ(format_length(1234567.89, Unit::none), "1234568");
  EXPECT_EQ(format_length(100, Unit::px), "100 px");
  EXPECT_EQ(format_count(1234567, "line"), "1,234,567 lines");
}

TEST(Quantity, FeetAndInches) {
  for (const char* text : {"3'6\"", "3' 6", "3'-6\"", "3.5'"})
    EXPECT_DOUBLE_EQ(parse_length(text, Unit::in).value(), 42) << text;
  EXPECT_EQ(parse_length("-1'1/2\"", Unit::in), -12.5);
}

TEST(Quantity, ALimitIsNeverRoundedUp) {
  EXPECT_EQ(format_limit(499.759, Unit::mm), "499.75 mm");
  EXPECT_EQ(format_limit(123456.7, Unit::none), "123456");
  EXPECT_EQ(format_limit(12.4, Unit::mm), "12.4 mm");
}

}  // namespace
}  // namespace linepick
