// CSS: rules with element, class and id selectors, grouped, and nested by descendant or child.
#pragma once

#include <vector>

#include <linepick/io/loss_report.hpp>
#include <linepick/io/svg/tree.hpp>

namespace linepick::svg {

struct Declaration {
  Attribute property;
  std::string_view value;
  bool important = false;
  std::string_view name{};  // empty for an attribute
};

// Like take_until, but blind to what is inside quotes and brackets.
std::string_view take_outside_brackets(std::string_view& text, char separator);

class StyleSheet {
 public:
  // Counts the rules and the properties that it cannot read.
  StyleSheet(std::string_view css, LossReport& losses);
  StyleSheet(const StyleSheet&) = delete;
  StyleSheet& operator=(const StyleSheet&) = delete;

  // Everything that is declared for the element, by attribute, rule or `style`, weakest first.
  // The answer is good until the next call.
  const std::vector<Declaration>& cascade(const Element& element);
  // Those that no cascade so far has had a use for.
  std::size_t unused_rules() const;

 private:
  // As in `g.pen#first`.
  struct Compound {
    std::optional<Tag> tag;
    std::string_view id;
    std::vector<std::string_view> classes;
    bool root = false;
    bool child_of_previous = false;
  };

  struct Rule {
    std::vector<Compound> selector;
    std::array<int, 3> specificity{};
    std::size_t block = 0;  // the later wins
    bool used = false;
  };

  // Each rule is filed under one id or class that it needs, so that an element tries few.
  struct Files {
    std::unordered_multimap<std::string_view, std::size_t> by_id;
    std::unordered_multimap<std::string_view, std::size_t> by_class;

    bool empty() const { return by_id.empty() && by_class.empty(); }
    void add_those_of(const Element& element, std::vector<std::size_t>& rules) const;
  };

  enum class Match { yes, no, nor_any_ancestor };

  void read_rules(std::string_view css);
  void read_declarations(std::string_view block, std::vector<Declaration>& declarations);
  static std::optional<Rule> parse_selector(std::string_view text);
  static std::optional<Compound> parse_compound(std::string_view text);
  void file_rules();
  static Match match(const Rule& rule, std::size_t compound, const Element& element);
  void find_matching_rules(const Element& element);

  LossReport& losses_;
  std::string css_;
  std::vector<std::vector<Declaration>> blocks_;
  std::vector<Rule> rules_;
  Files by_subject_;
  Files by_ancestor_;
  std::vector<std::size_t> unfiled_;

  std::vector<std::size_t> matching_;
  std::vector<Declaration> declared_;
  std::string inline_style_;
};

}  // namespace linepick::svg
