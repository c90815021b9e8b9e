// Parses and matches CSS selectors: by element, class, id, attribute and position, with :not(),
// :is() and :where(), joined by any of the four combinators. Selectors for a state, such as :hover,
// are not read.
//
// Matching goes from right to left, as in a browser. Each parent's children are listed once, so a
// test of position costs a binary search.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

// A test such as [data-cut="no" i].
struct AttributeTest {
  std::string name;
  // This is '=', or the character before it in `~=`, `^=` and the like. It is 0 if the attribute
  // only has to be present.
  char comparison = 0;
  std::string value{};
  bool ignores_case = false;
};

// A test such as :nth-child(2n+1). It accepts the children whose numbers are step * n + offset, for
// any n from 0 up.
struct PositionTest {
  long long step = 0;
  long long offset = 1;
  bool from_the_end = false;
  bool among_its_type = false;
};

struct Selector;

// A test such as :is(a, b), :where(a, b) or :not(a, b).
struct ListTest {
  std::vector<Selector> any_of;
  bool is_negated = false;
};

enum class Combinator { descendant, child, next_sibling, later_sibling };

constexpr bool joins_siblings(Combinator combinator) {
  return combinator == Combinator::next_sibling || combinator == Combinator::later_sibling;
}

// The tests on one element, such as `g.pen#first`.
struct CompoundSelector {
  Combinator combinator = Combinator::descendant;  // joins it to the compound before it
  std::optional<TagName> tag;
  std::string_view id;
  std::vector<std::string_view> classes;
  bool root = false;
  std::vector<AttributeTest> attributes;
  std::vector<PositionTest> positions;
  std::vector<ListTest> lists;
};

// A selector points into the text that it was parsed from, which must outlive it.
struct Selector {
  // Returns nothing if the selector is malformed, or of a kind that is not supported.
  static std::optional<Selector> parse(std::string_view text);

  // Returns whether it tests more than the tags, ids and classes of an element and its ancestors.
  bool is_relative() const;

  std::vector<CompoundSelector> compounds;
  std::array<int, 3> specificity{};  // counts of ids, of classes and the like, and of tags
};

class SelectorMatcher {
 public:
  explicit SelectorMatcher(const ElementTree& tree) : tree_(tree) {}

  // An element that is not yet among its parent's children, such as a new one in a patch, counts as
  // coming after them.
  bool matches(const Selector& selector, const Element& element) {
    return match(selector, selector.compounds.size() - 1, element) == MatchResult::yes;
  }

 private:
  enum class MatchResult { yes, no, nor_any_ancestor };

  struct Sibling {
    std::size_t begin = 0;             // its offset in the file
    const Element* element = nullptr;  // null for one that the tree does not keep
    long long before_of_its_type = 0;
  };
  struct Siblings {
    std::vector<Sibling> all;
    std::map<TagName, long long> counts;
    // For each compound that follows a `~`, this caches the index of the first sibling that matches
    // the selector before it.
    std::map<const CompoundSelector*, std::size_t> first_matches;
  };

  MatchResult match(const Selector& selector, std::size_t compound, const Element& element);
  bool follows_a_match(const Selector& selector, std::size_t compound, const Element& element);
  bool matches_compound(const CompoundSelector& wanted, const Element& element);
  bool passes(const AttributeTest& test, const Element& element) const;
  bool passes(const PositionTest& test, const Element& element);
  Siblings& siblings_of(const Element& element);
  static std::size_t index_among(const Siblings& siblings, const Element& element);

  const ElementTree& tree_;
  std::map<const Element*, Siblings> siblings_;  // keyed by the first sibling
  // This indexes the tree's `dropped_children` by parent, and is built on first use.
  std::optional<std::multimap<const Element*, std::size_t>> dropped_;
};

}  // namespace linepick::svg
