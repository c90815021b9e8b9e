// Tests the fast XML reader against expat, on samples, random mutations and real files. It may
// decline a file, but must never read one differently.
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/xml/start_tag.hpp>
#include <linepick/platform/disk.hpp>

#include "support/drawings.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"
#include "support/xml_record.hpp"

namespace linepick::test {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): two take more than a line
const std::vector<std::string> plain_samples{
    "<svg/>",
    "\xEF\xBB\xBF\n <?xml version='1.0' encoding=\"utf-8\" standalone='no' ?>\r\n<a b = 'c'\t/>\n",
    "<?xml version=\"1.0\"?><!DOCTYPE svg PUBLIC \"-//W3C//DTD SVG 1.1//EN\"\n  "
    "\"a/b.dtd\">\n<svg></svg >",
    "<!-- a\r\nb - c --><?go on?><!DOCTYPE a><a><?stop?><!---->x</a><!--\xC3\xA9-->",
    "<a x1='1' y1=\"it's\" x:y.z-0='a\r\nb\tc\rd\ne' "
    "e='&lt;&#10;&#x1F600;&quot;&amp;&apos;&gt;>'/>",
    "<a>\r\n <b>] ]] &#38;\r\xE2\x82\xAC\xF0\x9F\x98\x80></b><![CDATA[<&\r\n]]]>\r\n</a>"};
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(PlainXml, AcceptsOrdinaryFilesAndAgreesWithExpat) {
  for (const std::string& xml : plain_samples)
    EXPECT_EQ(XmlRecord::of_plain(xml), XmlRecord::by_expat(xml)) << xml;
}

TEST(PlainXml, NeverAcceptsWhatExpatReadsDifferently) {
  const std::vector<std::string> bits{"<",
                                      ">",
                                      "/",
                                      "&",
                                      ";",
                                      "#",
                                      "x",
                                      "'",
                                      "\"",
                                      "=",
                                      " ",
                                      "\r",
                                      "\n",
                                      "\t",
                                      "\v",
                                      "-",
                                      "--",
                                      "]]>",
                                      "?",
                                      "!",
                                      ":",
                                      "0",
                                      "xml",
                                      "\x7F",
                                      "\x80",
                                      "\xC0\x80",
                                      "\xC3",
                                      "&#0;",
                                      "&#X41;",
                                      "&#xD800;",
                                      "&nbsp;",
                                      " x1='2'",
                                      "<b>",
                                      "</a>",
                                      "<c/>",
                                      "[",
                                      "\xED\xA0\x80",
                                      "\xEF\xBF\xBE",
                                      "\xF4\x90\x80\x80",
                                      {'\0'}};
  Dice dice(18);
  int taken = 0;
  for (int turn = 0; turn < 20'000; ++turn) {
    std::string xml = plain_samples[dice.below(plain_samples.size())];
    for (std::size_t changes = 1 + dice.below(2); changes > 0; --changes)
      xml.replace(dice.below(xml.size() + 1), dice.below(3),
                  dice.one_in(6) ? "" : bits[dice.below(bits.size())]);
    const auto plain = XmlRecord::of_plain(xml);
    if (!plain) continue;
    ++taken;
    ASSERT_EQ(*plain, XmlRecord::by_expat(xml)) << xml;
  }
  EXPECT_GT(taken, 1000);
}

TEST(PlainXml, AcceptsMostRealFilesAndAgreesWithExpat) {
  const std::vector<fs::path> files = corpus("svg", ".svg");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  std::size_t taken = 0;
  for (const fs::path& file : files) {
    const std::string xml = read_bytes(file);
    const auto plain = XmlRecord::of_plain(xml);
    taken += plain ? 1 : 0;
    EXPECT_TRUE(!plain || *plain == XmlRecord::by_expat(xml)) << file;
  }
  EXPECT_GT(taken, files.size() * 3 / 4);
}

TEST(PlainXml, WhatWasReadBeforeItGaveUpCountsOnce) {
  const ReadResult read =
      read_svg(svg_file("<!-- a --><style>line{stroke:red}</style><line x2='1'/><\xC3\xA9/>"));
  EXPECT_EQ(read.drawing.size(), 1);
  EXPECT_EQ(read.losses.count(Loss::metadata), 1);
  EXPECT_EQ(read.losses.count(Loss::definitions), 0);
}

TEST(StartTags, TakeWhatOnlyExpatReads) {
  const std::string tag = "<\xC3\xA9:g :a\r\n=\t'\">' \xC3\xBC='&own;'\n  b=\"/\" ";
  const std::string xml = "<!DOCTYPE g [<!ENTITY own 'x'>]>" + tag + "/>";
  ASSERT_FALSE(XmlRecord::of_plain(xml));
  ASSERT_TRUE(XmlRecord::by_expat(xml).starts_with("\1open"));

  svg::StartTag start(tag + "/>");
  EXPECT_EQ(start.text(), tag);
  EXPECT_TRUE(start.closes_itself());
  EXPECT_EQ(start.name(), "\xC3\xA9:g");
  EXPECT_EQ(start.find("\xC3\xBC"), "&own;");
  start.remove("\xC3\xBC");
  start.set(":a", "'");
  start.set("c", "1");
  EXPECT_EQ(start.text(), "<\xC3\xA9:g :a\r\n=\t'&#39;'\n  b=\"/\"\n  c=\"1\" ");
}

}  // namespace
}  // namespace linepick::test
