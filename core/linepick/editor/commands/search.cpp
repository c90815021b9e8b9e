#include <linepick/editor/commands/search.hpp>

#include <linepick/io/text/text.hpp>

namespace linepick {
namespace {

using Words = std::vector<std::string>;

// The ways in which typed text can match a command, best first.
enum class Match { whole, start, words, initials, help_words, subsequence, none };

// Splits at spaces and punctuation, and converts to lower case.
Words split_words(std::string_view text) {
  Words words{""};
  for (const char letter : text) {
    const bool is_separator =
        is_space(letter) || std::string_view("-_.,:;").find(letter) != std::string_view::npos;
    if (!is_separator) words.back() += to_lower(letter);
    if (is_separator && !words.back().empty()) words.emplace_back();
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::string concatenate(const Words& words, std::size_t letters_of_each = std::string::npos) {
  std::string text;
  for (const std::string& word : words) text += word.substr(0, letters_of_each);
  return text;
}

bool each_begins_one_of(const Words& typed, const Words& words) {
  return std::ranges::all_of(typed, [&](const std::string& start) {
    return std::ranges::any_of(words, [&](const auto& word) { return word.starts_with(start); });
  });
}

bool has_subsequence(std::string_view text, std::string_view letters) {
  for (const char letter : text) {
    if (letters.starts_with(letter)) letters.remove_prefix(1);
  }
  return letters.empty();
}

// The tests are made in the order of `Match`. The typed letters may be all of the label or the id,
// or its start. Each typed word may begin one of their words. The letters may begin the initials of
// the label. Each word may begin a word of the help. Lastly, the letters may occur in order in the
// label.
Match match_of(const ListedCommand& listed, const Words& typed) {
  const Command& command = listed.command;
  const std::string letters = concatenate(typed);
  const std::string label = concatenate(split_words(command.label));
  const std::string id = concatenate(split_words(command.id));
  if (letters == label || letters == id) return Match::whole;
  if (label.starts_with(letters) || id.starts_with(letters)) return Match::start;

  std::string searched(command.label);
  searched.append(" ").append(command.id);
  if (each_begins_one_of(typed, split_words(searched))) return Match::words;
  if (concatenate(split_words(command.label), /*letters_of_each=*/1).starts_with(letters))
    return Match::initials;
  searched.append(" ").append(listed.menu.name).append(" ").append(command.help);
  if (letters.size() > 2 && each_begins_one_of(typed, split_words(searched)))
    return Match::help_words;
  return label[0] == letters[0] && has_subsequence(label, letters) ? Match::subsequence
                                                                   : Match::none;
}

}  // namespace

std::vector<const ListedCommand*> search_commands(std::string_view typed) {
  const Words words = split_words(typed);
  std::vector<std::pair<Match, const ListedCommand*>> matches;
  for (const ListedCommand& listed : all_commands()) {
    if (const Match match = match_of(listed, words); match != Match::none)
      matches.emplace_back(match, &listed);
  }
  // Ties are broken by address, which is menu order.
  std::ranges::sort(matches);

  std::vector<const ListedCommand*> found;
  found.reserve(matches.size());
  for (const auto& [match, listed] : matches) found.push_back(listed);
  const std::string_view preferred =
      found.empty() ? "" : found[0]->command.traits.follows_in_search;
  const auto other = std::ranges::find(found, preferred, [](auto* one) { return one->command.id; });
  if (other != found.end()) std::rotate(found.begin(), other, other + 1);
  return found;
}

}  // namespace linepick
