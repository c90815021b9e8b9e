#include <linepick/editor/quantity.hpp>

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
