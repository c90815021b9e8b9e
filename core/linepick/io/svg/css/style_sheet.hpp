// Parses a file's CSS rules, and runs the cascade that orders the declarations for an element.
//
// Exported files can have a rule for each of thousands of shapes. So the rules are indexed by id
// and class, and an element is tested only against those that it might match.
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
  std::string_view name{};  // as written in CSS; empty for a presentation attribute
};

class StyleSheet {
 public:
  // The rules and properties that cannot be read are counted in `losses`.
  StyleSheet(const ElementTree& tree, LossReport& losses);
  StyleSheet(const StyleSheet&) = delete;
  StyleSheet& operator=(const StyleSheet&) = delete;

  // Returns all that attributes, rules and `style` declare for the element, weakest first. The
  // result is valid until the next call.
  const std::vector<Declaration>& cascade(const Element& element);
  // Counts the rules that no call of `cascade` has matched.
  std::size_t unused_rules() const;

  // Returns whether any rule's selector `is_relative`.
  bool has_relative_rules() const;
  // Returns the bodies of the rules that match the element, weakest first, in the form of a `style`
  // attribute.
  std::string declarations_text_for(const Element& element);
  // Returns the sheet's text, with each selector that was understood changed to match nothing.
  std::string disabled_text() const;

 private:
  struct Rule {
    Selector selector;
    std::size_t block = 0;  // an index into `blocks_`; the later wins a tie of specificity
    bool used = false;
  };

  // A rule is listed under one id or class that its selector requires, either of the element itself
  // (`by_subject_`) or of an ancestor (`by_ancestor_`). A rule that requires none is in
  // `unindexed_`.
  struct RuleIndex {
    std::unordered_multimap<std::string_view, std::size_t> by_id;
    std::unordered_multimap<std::string_view, std::size_t> by_class;

    bool empty() const { return by_id.empty() && by_class.empty(); }
    void add_candidates(const Element& element, std::vector<std::size_t>& rules) const;
  };

  // Maps the text of a selector and of its block to an index into `rules_`.
  using RulesByText = std::map<std::pair<std::string_view, std::string_view>, std::size_t>;

  void read_rules(std::string_view css, RulesByText& by_text, int depth);
  void read_declarations(std::string_view block, std::vector<Declaration>& declarations);
  void index_rules();

  void find_matching_rules(const Element& element);

  LossReport& losses_;
  std::string css_;
  std::vector<std::vector<Declaration>> blocks_;
  std::vector<std::string_view> bodies_;     // the text of each block
  std::vector<std::string_view> selectors_;  // those that were understood, in the sheet's order
  SelectorMatcher matcher_;
  std::vector<Rule> rules_;
  RuleIndex by_subject_;
  RuleIndex by_ancestor_;
  std::vector<std::size_t> unindexed_;

  std::vector<std::size_t> matching_;  // the result of `find_matching_rules`, weakest first
  std::vector<Declaration> declared_;  // the result of `cascade`
  std::string inline_style_;  // the latest `style` attribute, which `declared_` points into
};

}  // namespace linepick::svg
