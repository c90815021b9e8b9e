// A file's CSS rules, and the cascade that settles which declarations hold for an element.
#pragma once

#include <vector>

#include <linepick/io/loss_report.hpp>
#include <linepick/io/svg/css/selectors.hpp>
#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

struct Declaration {
  Attribute property;
  std::string_view value;
  bool important = false;
  std::string_view name{};  // empty for an attribute
};

class StyleSheet {
 public:
  // Counts the rules and the properties that it cannot read.
  StyleSheet(const ElementTree& tree, LossReport& losses);
  StyleSheet(const StyleSheet&) = delete;
  StyleSheet& operator=(const StyleSheet&) = delete;

  // Everything that is declared for the element, by attribute, rule or `style`, weakest first.
  // The answer is good until the next call.
  const std::vector<Declaration>& cascade(const Element& element);
  // Those that no cascade so far has had a use for.
  std::size_t unused_rules() const;

  // Whether some rule's selector `is_relative`.
  bool has_relative_rules() const;
  // The bodies of the rules that hold for the element, weakest first, as one list of declarations.
  std::string declarations_text_for(const Element& element);
  // The sheet's text, with each rule that has been read made to match nothing.
  std::string disabled_text() const;

 private:
  struct Rule {
    Selector selector;
    std::size_t block = 0;  // the later wins
    bool used = false;
  };

  // Each rule is filed under one id or class that it needs, so that an element tries few.
  struct RuleIndex {
    std::unordered_multimap<std::string_view, std::size_t> by_id;
    std::unordered_multimap<std::string_view, std::size_t> by_class;

    bool empty() const { return by_id.empty() && by_class.empty(); }
    void add_candidates(const Element& element, std::vector<std::size_t>& rules) const;
  };

  using RulesByText = std::map<std::pair<std::string_view, std::string_view>, std::size_t>;

  void read_rules(std::string_view css, RulesByText& by_text, int depth);
  void read_declarations(std::string_view block, std::vector<Declaration>& declarations);
  void index_rules();

  void find_matching_rules(const Element& element);

  LossReport& losses_;
  std::string css_;
  std::vector<std::vector<Declaration>> blocks_;
  std::vector<std::string_view> bodies_;     // of the blocks
  std::vector<std::string_view> selectors_;  // that have been read, in the sheet's order
  SelectorMatcher matcher_;
  std::vector<Rule> rules_;
  RuleIndex by_subject_;
  RuleIndex by_ancestor_;
  std::vector<std::size_t> unindexed_;

  std::vector<std::size_t> matching_;
  std::vector<Declaration> declared_;
  std::string inline_style_;
};

}  // namespace linepick::svg
