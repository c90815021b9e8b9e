#include <linepick/io/svg/css/selectors.hpp>

#include <algorithm>
#include <charconv>

#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/svg/xml/start_tag.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

using Specificity = std::array<int, 3>;

std::string_view take_name(std::string_view& text) {
  const auto* const end = std::ranges::find_if_not(text, [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || (c & 0x80) != 0;
  });
  const std::string_view name(text.begin(), end);
  text.remove_prefix(name.size());
  return name;
}

// Takes a name that has CSS escapes: a backslash, and then a character or up to six hex digits. If
// the name has no escape, it takes nothing and returns nothing.
std::optional<std::string> take_escaped_name(std::string_view& text) {
  std::string_view rest = text;
  std::string name(take_name(rest));
  if (!rest.starts_with('\\')) return std::nullopt;
  while (rest.size() > 1 && rest.starts_with('\\')) {
    unsigned code = static_cast<unsigned char>(rest[1]);
    const std::string_view digits = rest.substr(1, 6);
    const auto count = static_cast<std::size_t>(
        std::from_chars(digits.begin(), digits.end(), code, 16).ptr - digits.begin());

    rest.remove_prefix(1 + std::max<std::size_t>(count, 1));
    if (count > 0 && rest.starts_with(' ')) rest.remove_prefix(1);
    name += count > 0 ? to_utf8(code) : std::string(1, static_cast<char>(code));
    name += take_name(rest);
  }
  text = rest;
  return name;
}

bool has_word(std::string_view words, std::string_view wanted) {
  while (!words.empty()) {
    if (take_word(words) == wanted) return true;
  }
  return false;
}

// Parses the text between the square brackets. A namespace prefix is written `a|b` or `a\:b`.
AttributeTest parse_attribute_test(std::string_view text) {
  const bool has_a_value = text.find('=') != std::string_view::npos;
  std::string_view name = trim(take_until(text, '='));
  AttributeTest test{"", has_a_value ? '=' : '\0'};
  if (has_a_value && !name.empty() &&
      std::string_view("~|^$*").find(name.back()) != std::string_view::npos) {
    test.comparison = name.back();
    name = trim(name.substr(0, name.size() - 1));
  }
  test.name = name.starts_with("*|") ? name.substr(2) : name;
  std::erase(test.name, '\\');
  std::ranges::replace(test.name, '|', ':');

  text = trim(text);
  if (text.starts_with('"') || text.starts_with('\'')) {
    const char quote = text.front();
    text.remove_prefix(1);
    test.value = take_until(text, quote);
  } else {
    test.value = take_word(text);
  }
  test.ignores_case = same_ignoring_case(trim(text), "i");
  return test;
}

// Parses the argument of :nth-child(), such as "odd", "3", "2n + 1" or "-n+3".
std::optional<PositionTest> parse_position(std::string_view argument) {
  std::string text = to_lower(argument);
  std::erase_if(text, [](char c) { return is_space(c) || c == '+'; });
  if (text == "odd" || text == "even") return PositionTest{2, text == "odd" ? 1 : 0};

  const auto whole_number = [](std::string_view digits) -> std::optional<int> {
    int number = 0;
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), number);
    return fault == std::errc{} && end == digits.end() ? std::optional(number) : std::nullopt;
  };
  const std::size_t n = text.find('n');
  const std::string before = n == std::string::npos ? "0" : text.substr(0, n);
  const std::string after = n == std::string::npos ? text : text.substr(n + 1);
  const auto step = whole_number(before.empty() || before == "-" ? before + '1' : before);
  const auto offset = whole_number(after.empty() && !text.empty() ? "0" : after);
  return step && offset ? std::optional(PositionTest{*step, *offset}) : std::nullopt;
}

class SelectorParser {
 public:
  SelectorParser(std::string_view text, int depth) : rest_(trim(text)), depth_(depth) {}

  std::optional<Selector> parse() && {
    for (Combinator combinator = Combinator::descendant; !rest_.empty();
         combinator = take_combinator()) {
      const std::size_t size_before = rest_.size();
      selector_.compounds.emplace_back().combinator = combinator;
      if (!take_compound() || rest_.size() == size_before ||
          selector_.compounds.size() > most_compounds)
        return std::nullopt;
    }
    return selector_.compounds.empty() ? std::nullopt : std::optional(std::move(selector_));
  }

 private:
  // These are the indices into a `Specificity`.
  static constexpr std::size_t id_count = 0;
  static constexpr std::size_t class_count = 1;
  static constexpr std::size_t tag_count = 2;
  // These limits keep the recursion of parsing and matching shallow.
  static constexpr std::size_t most_compounds = 1000;
  static constexpr int deepest_list = 4;

  CompoundSelector& compound() { return selector_.compounds.back(); }

  bool take(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  Combinator take_combinator() {
    rest_ = trim(rest_);
    Combinator combinator = Combinator::descendant;
    if (take('>')) {
      combinator = Combinator::child;
    } else if (take('+')) {
      combinator = Combinator::next_sibling;
    } else if (take('~')) {
      combinator = Combinator::later_sibling;
    }
    rest_ = trim(rest_);
    return combinator;
  }

  // A `CompoundSelector` only points into the text, so a class or an id that has escapes becomes an
  // attribute test, which owns its string.
  bool take_compound() {
    if (const std::string_view name = take('*') ? "" : take_name(rest_); !name.empty()) {
      compound().tag = tag_named(name);
      ++selector_.specificity[tag_count];
    }
    for (;;) {
      if (take('[')) {
        compound().attributes.push_back(parse_attribute_test(take_outside_brackets(rest_, ']')));
        ++selector_.specificity[class_count];
      } else if (take('.')) {
        if (auto name = take_escaped_name(rest_)) {
          compound().attributes.push_back({"class", '~', std::move(*name)});
        } else if (compound().classes.emplace_back(take_name(rest_)).empty()) {
          return false;
        }
        ++selector_.specificity[class_count];
      } else if (take('#')) {
        if (auto name = take_escaped_name(rest_)) {
          compound().attributes.push_back({"id", '=', std::move(*name)});
        } else if (compound().id = take_name(rest_); compound().id.empty()) {
          return false;
        }
        ++selector_.specificity[id_count];
      } else if (!take(':')) {
        return true;
      } else if (!take_pseudo_class()) {
        return false;
      }
    }
  }

  bool take_pseudo_class() {
    const std::string name = to_lower(take_name(rest_));
    const std::string_view argument = take('(') ? take_outside_brackets(rest_, ')') : "";
    if (name == "not" || name == "is" || name == "where") return add_list(name, argument);

    ++selector_.specificity[class_count];
    if (name == "root") return compound().root = true;
    const bool among_its_type = name.ends_with("-of-type");
    if (!among_its_type && !name.ends_with("-child")) return false;
    const std::string which = name.substr(0, name.rfind(among_its_type ? "-of-type" : "-child"));
    const auto test = which.starts_with("nth") ? parse_position(argument) : PositionTest{};
    const bool from_the_start = which == "first" || which == "nth" || which == "only";
    const bool from_the_end = which == "last" || which == "nth-last" || which == "only";
    if (test && from_the_start)
      compound().positions.push_back(
          {test->step, test->offset, /*from_the_end=*/false, among_its_type});
    if (test && from_the_end)
      compound().positions.push_back(
          {test->step, test->offset, /*from_the_end=*/true, among_its_type});
    return test && (from_the_start || from_the_end);
  }

  // :not() and :is() add the specificity of their most specific argument. :where() adds none.
  bool add_list(std::string_view name, std::string_view list) {
    ListTest test{{}, name == "not"};
    Specificity most{};
    while (!list.empty() && depth_ < deepest_list) {
      auto inner = SelectorParser(take_outside_brackets(list, ','), depth_ + 1).parse();
      if (!inner) return false;
      if (name != "where") most = std::max(most, inner->specificity);
      test.any_of.push_back(std::move(*inner));
    }
    std::ranges::transform(selector_.specificity, most, selector_.specificity.begin(), std::plus{});
    return !compound().lists.emplace_back(std::move(test)).any_of.empty();
  }

  std::string_view rest_;
  int depth_;
  Selector selector_;
};

}  // namespace

std::optional<Selector> Selector::parse(std::string_view text) {
  return SelectorParser(text, 0).parse();
}

bool Selector::is_relative() const {
  return std::ranges::any_of(compounds, [](const CompoundSelector& one) {
    return joins_siblings(one.combinator) || !one.attributes.empty() || !one.positions.empty() ||
           !one.lists.empty();
  });
}

SelectorMatcher::Siblings& SelectorMatcher::siblings_of(const Element& element) {
  const Element* const first =
      element.parent != nullptr ? element.parent->first_child : &tree_.root();
  const auto [known, is_new] = siblings_.try_emplace(first);
  Siblings& siblings = known->second;
  if (!is_new || first == nullptr) return siblings;

  for (const Element* child = first; child != nullptr; child = child->next_sibling)
    siblings.all.push_back({child->bytes.begin, child, siblings.counts[child->tag]++});
  if (!dropped_) dropped_.emplace(tree_.dropped_children().begin(), tree_.dropped_children().end());
  for (auto [one, end] = dropped_->equal_range(first->parent); one != end; ++one)
    siblings.all.push_back({one->second});
  std::ranges::stable_sort(siblings.all, {}, &Sibling::begin);
  return siblings;
}

// Returns the number of siblings if the element is not among them.
std::size_t SelectorMatcher::index_among(const Siblings& siblings, const Element& element) {
  const auto found =
      std::ranges::lower_bound(siblings.all, element.bytes.begin, {}, &Sibling::begin);
  const bool is_there = found != siblings.all.end() && found->begin == element.bytes.begin;
  return is_there ? static_cast<std::size_t>(found - siblings.all.begin()) : siblings.all.size();
}

bool SelectorMatcher::passes(const PositionTest& test, const Element& element) {
  Siblings& siblings = siblings_of(element);
  const std::size_t index = index_among(siblings, element);
  const long long count =
      test.among_its_type ? siblings.counts[element.tag] : std::ssize(siblings.all);
  long long before = count;
  if (index < siblings.all.size())
    before = test.among_its_type ? siblings.all[index].before_of_its_type
                                 : static_cast<long long>(index);

  const long long past_offset =
      (test.from_the_end ? std::max(count - before, 1LL) : before + 1) - test.offset;
  return test.step == 0 ? past_offset == 0
                        : past_offset % test.step == 0 && past_offset / test.step >= 0;
}

// The tree keeps only the attributes that it knows, so any other is looked for in the file's text.
bool SelectorMatcher::passes(const AttributeTest& test, const Element& element) const {
  std::optional<std::string> found;
  const std::string_view text = element.bytes.of(tree_.text());
  if (const auto known = attribute_named(test.name);
      known && name_of(*known) == test.name && known != Attribute::ignorable) {
    found = element.find(*known);
  } else if (text.starts_with('<')) {
    found = StartTag(text).find(test.name);
  }
  if (!found) return false;

  const std::string value = test.ignores_case ? to_lower(*found) : *found;
  const std::string wanted = test.ignores_case ? to_lower(test.value) : std::string(test.value);
  switch (test.comparison) {
    case '=': return value == wanted;
    case '|': return value == wanted || value.starts_with(wanted + '-');
    case '~': return !wanted.empty() && has_word(value, wanted);
    case '^': return !wanted.empty() && value.starts_with(wanted);
    case '$': return !wanted.empty() && value.ends_with(wanted);
    case '*': return !wanted.empty() && value.find(wanted) != std::string::npos;
    default: return true;
  }
}

bool SelectorMatcher::matches_compound(const CompoundSelector& wanted, const Element& element) {
  const auto passes_it = [&](const auto& test) { return passes(test, element); };
  const auto is_in_list = [&](const ListTest& test) {
    return std::ranges::any_of(test.any_of, [&](const Selector& one) {
             return matches(one, element);
           }) != test.is_negated;
  };
  return wanted.tag.value_or(element.tag) == element.tag &&
         (!wanted.root || element.parent == nullptr) &&
         (wanted.id.empty() || wanted.id == element[Attribute::id]) &&
         std::ranges::all_of(
             wanted.classes,
             [&](auto name) { return has_word(element[Attribute::classes], name); }) &&
         std::ranges::all_of(wanted.attributes, passes_it) &&
         std::ranges::all_of(wanted.positions, passes_it) &&
         std::ranges::all_of(wanted.lists, is_in_list);
}

// Returns whether the previous sibling (for `+`), or any earlier one (for `~`), matches the part of
// the selector that comes before the compound.
bool SelectorMatcher::follows_a_match(const Selector& selector, std::size_t compound,
                                      const Element& element) {
  Siblings& siblings = siblings_of(element);
  const std::size_t index = index_among(siblings, element);
  const auto is_a_match = [&](const Sibling& one) {
    return one.element != nullptr &&
           match(selector, compound - 1, *one.element) == MatchResult::yes;
  };
  const CompoundSelector& own = selector.compounds[compound];
  if (own.combinator == Combinator::next_sibling)
    return index > 0 && is_a_match(siblings.all[index - 1]);
  if (!siblings.first_matches.contains(&own))
    siblings.first_matches[&own] = static_cast<std::size_t>(
        std::ranges::find_if(siblings.all, is_a_match) - siblings.all.begin());
  return siblings.first_matches[&own] < index;
}

// Matches the selector up to and including that compound. `nor_any_ancestor` means that the search
// ran out of ancestors, so trying again from higher up cannot succeed. Stopping there keeps the
// cost linear in the depth.
SelectorMatcher::MatchResult SelectorMatcher::match(const Selector& selector, std::size_t compound,
                                                    const Element& element) {
  const CompoundSelector& wanted = selector.compounds[compound];
  if (!matches_compound(wanted, element)) return MatchResult::no;
  if (compound == 0) return MatchResult::yes;
  if (joins_siblings(wanted.combinator))
    return follows_a_match(selector, compound, element) ? MatchResult::yes : MatchResult::no;
  for (const Element* above = element.parent; above != nullptr; above = above->parent) {
    const MatchResult result = match(selector, compound - 1, *above);
    if (result != MatchResult::no || wanted.combinator == Combinator::child) return result;
  }
  return MatchResult::nor_any_ancestor;
}

}  // namespace linepick::svg
