// After seeded edits have been saved in place, ezdxf (ezdxf_texts.py) must find each of the
// drawing's texts in its place, and each dimension with the length that it states.
#include <nlohmann/json.hpp>

#include "support/contents.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

// Programs differ in the spaces and the marks that they put round a stacked fraction.
std::string letters_and_digits(std::string words) {
  std::erase_if(words, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; });
  return words;
}

// Returns steps that select a text, a dimension or a line that one measures, and then change it.
std::vector<std::string> any_steps(const Drawing& drawing, Dice& dice) {
  const std::vector<Content> contents = contents_of(drawing);
  if (contents.empty()) return {};
  const Content& content = contents[dice.below(contents.size())];
  const double size = length(content.to_drawing.of_vector(content.bounds().size()));
  const Point step = dice.step(size / 4);
  const std::string move = fmt::format("move={},{}", step.x, step.y);
  if (content.dimension() != nullptr && dice.one_in(2)) {
    const Point point = content.to_drawing(content.dimension()->points.front());
    return {fmt::format("select={},{}", point.x, point.y), move};
  }
  const Box box = content.to_drawing.bounds_of(content.bounds()).grown(size / 100);
  const std::array<std::string, 9> changes{
      move,        "rotate=33", "scale=1.5",      "flip-horizontal", "flip-vertical",
      "duplicate", "delete",    "set-text=Den 2", "convert-unit=cm"};
  return {fmt::format("select-area={},{},{},{}", box.min.x, box.min.y, box.max.x, box.max.y),
          changes[dice.below(changes.size())]};
}

class EzdxfTexts : public testing::Test {
 protected:
  std::string run_script(const std::string& script, const std::string& arguments) const {
    const Outcome outcome =
        shell(folder, "/usr/bin/python3 '" LINEPICK_TESTS "/io/" + script + "' " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.errors;
    return outcome.out;
  }

  static void expect_to_be_found(const Content& content, const nlohmann::json& found) {
    const Dimension* const dimension = content.dimension();
    if (content.text) {
      const auto is_it = [&](const nlohmann::json& text) {
        const Point at{text["at"][0].get<double>(), text["at"][1].get<double>()};
        return distance(at, content.to_drawing.origin) <= 1e-6 * (1 + length(at)) &&
               letters_and_digits(text["words"]) == letters_and_digits(words_of(content.text));
      };
      EXPECT_TRUE(std::ranges::any_of(found["texts"], is_it))
          << words_of(content.text) << " at " << content.to_drawing.origin;
    } else if (dimension != nullptr && dimension->kind != Dimension::Kind::other) {
      std::string words;
      for (const Label& label : content.annotation->labels) words += words_of(label.text);
      const auto is_it = [&](const nlohmann::json& one) {
        return std::abs(one["length"].get<double>() - dimension->stated_length()) <=
                   1e-6 * dimension->stated_length() &&
               (one["words"].get<std::string>().empty() ||
                letters_and_digits(one["words"]) == letters_and_digits(words));
      };
      EXPECT_TRUE(std::ranges::any_of(found["dimensions"], is_it))
          << words << " for " << dimension->stated_length();
    }
  }

  // Returns how many of the saved files differ from the original.
  int expect_edits_to_be_saved(const fs::path& file, unsigned rounds) const {
    const SharedSource source = read_source(file).source;
    std::vector<std::pair<std::string, Drawing>> saved{{"as read", source->drawing}};
    std::string files = fmt::format("'{}'", file.string());
    int changed = 0;
    for (unsigned seed = 0; seed < rounds; ++seed) {
      Dice dice(seed);
      auto& [edits, drawing] = saved.emplace_back("", source->drawing);
      for (int count = 0; count < 3; ++count) {
        const std::vector<std::string> steps = any_steps(drawing, dice);
        try {
          drawing = run_steps(drawing, parse_steps(steps), {0.5}, [](const std::string&) {});
          edits += fmt::format(" '{}'", fmt::join(steps, "' '"));
        } catch (const Error&) {
          continue;  // it may be locked, or have no line at its point
        }
      }
      std::string bytes = source->bytes;
      EXPECT_NO_THROW(bytes = save_in_place(*source, drawing).bytes) << file << edits;
      changed += bytes != source->bytes ? 1 : 0;
      files += ' ' + folder.write(fmt::format("{}.dxf", seed), bytes).filename().string();
    }

    run_script("save_in_place/ezdxf_judge.py", "judge " + files);
    const auto found = nlohmann::json::parse(run_script("ezdxf_texts.py", files));
    for (std::size_t i = 0; i < saved.size(); ++i) {
      SCOPED_TRACE(fmt::format("{} {}", file.filename().string(), saved[i].first));
      for (const Content& content : contents_of(saved[i].second))
        expect_to_be_found(content, found[i]);
    }
    return changed;
  }

  Scratch folder;
};

TEST_F(EzdxfTexts, AreAsWeReadThemAndAsWeSaveThemInPlace) {
  run_script("save_in_place/ezdxf_judge.py", "samples");
  for (const char* name : {"R12-asc.dxf", "R2010-bin.dxf", "R2018-asc.dxf"})
    EXPECT_GT(expect_edits_to_be_saved(folder / name, 20), 10);
}

TEST_F(EzdxfTexts, OfTheCorpusAreAsWeReadThemAndAsWeSaveThemInPlace) {
  std::vector<fs::path> files = corpus("dxf", ".dxf");
  std::ranges::copy(corpus("mixed", ".dxf"), std::back_inserter(files));
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) {
    if (has_content(read_source(file).drawing))
      expect_edits_to_be_saved(file, fs::file_size(file) > 500'000 ? 3 : 6);
  }
}

}  // namespace
}  // namespace linepick::test
