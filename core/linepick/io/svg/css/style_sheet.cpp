#include <linepick/io/svg/css/style_sheet.hpp>

#include <map>
#include <ranges>
#include <utility>

#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::string without_comments(std::string_view css) {
  std::string plain;
  for (std::size_t start = 0; (start = css.find("/*")) != npos;) {
    plain.append(css.substr(0, start)) += ' ';
    const std::size_t end = css.find("*/", start + 2);
    css = end == npos ? "" : css.substr(end + 2);
  }
  return plain.append(css);
}

// Evaluates the queries of an @media rule for an ordinary screen. Returns nothing if the answer
// depends on the screen.
std::optional<bool> holds_on_screen(std::string_view queries) {
  std::optional<bool> holds = false;
  while (!queries.empty()) {
    // A query holds if nothing is left once the terms that always hold have been taken off its
    // front.
    std::string query = to_lower(take_outside_brackets(queries, ','));
    std::erase_if(query, is_space);
    for (const std::string_view always :
         {"only", "screen", "all", "and", "notprint", "(prefers-color-scheme:light)"}) {
      if (query.starts_with(always)) query.erase(0, always.size());
    }
    if (query.empty()) return true;
    if (!query.starts_with("print") && query != "(prefers-color-scheme:dark)") holds.reset();
  }
  return holds;
}

// Skips spaces, and the "<!--" and "-->" that CSS allows between rules.
std::string_view at_next_rule(std::string_view css) {
  for (css = trim(css); css.starts_with("<!--") || css.starts_with("-->");)
    css = trim(css.substr(css.front() == '<' ? 4 : 3));
  return css;
}

}  // namespace

StyleSheet::StyleSheet(const ElementTree& tree, LossReport& losses)
    : losses_(losses), css_(without_comments(tree.style_sheet())), matcher_(tree) {
  // The sheet's comments, if it has any, count as one loss.
  losses_.add(Loss::metadata, css_ == tree.style_sheet() ? 0 : 1);
  // A file that was pasted together repeats the same rule many times. Only the last one is kept.
  RulesByText by_text;
  read_rules(css_, by_text, 0);
  index_rules();
}

void StyleSheet::read_declarations(std::string_view block, std::vector<Declaration>& declarations) {
  while (!block.empty()) {
    std::string_view value = take_outside_brackets(block, ';');
    const std::string_view name = trim(take_until(value, ':'));
    const auto property =
        name.starts_with("--") ? Attribute::variable : attribute_named(to_lower(name));
    if (!property || !is_property(*property)) {
      losses_.add(Loss::attributes, name.empty() ? 0 : 1);
      continue;
    }
    // The fill rule is needed for masks, but the drawing itself does not keep it.
    if (property == Attribute::fill_rule) losses_.add(Loss::attributes);
    const std::string_view plain = trim(take_until(value, '!'));
    declarations.push_back({*property, plain, same_ignoring_case(trim(value), "important"), name});
  }
}

std::size_t StyleSheet::unused_rules() const {
  return static_cast<std::size_t>(std::ranges::count(rules_, false, &Rule::used));
}

bool StyleSheet::has_relative_rules() const {
  return std::ranges::any_of(rules_, &Selector::is_relative, &Rule::selector);
}

std::string StyleSheet::declarations_text_for(const Element& element) {
  find_matching_rules(element);
  std::string text;
  for (const std::size_t rule : matching_)
    text.append(trim(bodies_[rules_[rule].block])).append(text.ends_with(';') ? "" : ";");
  return text;
}

std::string StyleSheet::disabled_text() const {
  std::string text;
  std::size_t copied = 0;
  for (const std::string_view selector : selectors_) {
    const auto start = static_cast<std::size_t>(selector.data() - css_.data());
    text.append(css_, copied, start - copied).append(":not(*)");
    copied = start + selector.size();
  }
  return text.append(css_, copied);
}

// `depth` is the number of @media rules around the text.
void StyleSheet::read_rules(std::string_view css, RulesByText& by_text, int depth) {
  constexpr std::string_view media = "@media";
  constexpr int deepest_media = 2;
  for (css = at_next_rule(css); !css.empty(); css = at_next_rule(css)) {
    if (css.starts_with("@import") || css.starts_with("@charset") ||
        css.starts_with("@namespace")) {
      if (take_outside_brackets(css, ';').starts_with("@import")) losses_.add(Loss::references);
      continue;
    }
    std::string_view selectors = trim(take_outside_brackets(css, '{'));
    const std::string_view body = take_outside_brackets(css, '}');
    const auto holds = selectors.starts_with(media) && depth < deepest_media
                           ? holds_on_screen(selectors.substr(media.size()))
                           : std::nullopt;
    if (holds) {
      *holds ? read_rules(body, by_text, depth + 1) : losses_.add(Loss::definitions);
      continue;
    }
    if (selectors.starts_with('@')) {
      losses_.add(selectors.starts_with("@font-face") ? Loss::definitions : Loss::unread_styles);
      continue;
    }

    read_declarations(body, blocks_.emplace_back());
    bodies_.push_back(body);
    while (!blocks_.back().empty() && !selectors.empty()) {
      const std::string_view selector = take_outside_brackets(selectors, ',');
      auto parsed = Selector::parse(selector);
      if (!parsed) {
        losses_.add(Loss::unread_styles);
        continue;
      }
      const auto [known, is_new] = by_text.try_emplace({selector, body}, rules_.size());
      selectors_.push_back(selector);
      if (is_new) rules_.push_back({std::move(*parsed)});
      rules_[known->second].block = blocks_.size() - 1;
    }
  }
}

// Lists each rule under whichever of its ids and classes the fewest rules share.
void StyleSheet::index_rules() {
  struct IndexKey {
    std::string_view name;
    std::unordered_multimap<std::string_view, std::size_t>* table;
  };
  const auto keys_of = [this](const Rule& rule) {
    std::vector<IndexKey> keys;
    const std::vector<CompoundSelector>& compounds = rule.selector.compounds;
    for (std::size_t i = compounds.size(); i-- > 0;) {
      const CompoundSelector& compound = compounds[i];
      // The last compound, the subject, tests the element itself. One that tests a sibling is of no
      // use as a key.
      const bool is_the_subject = i + 1 == compounds.size();
      if (!is_the_subject && joins_siblings(compounds[i + 1].combinator)) continue;
      RuleIndex& index = is_the_subject ? by_subject_ : by_ancestor_;
      if (!compound.id.empty()) keys.push_back({compound.id, &index.by_id});
      for (const std::string_view name : compound.classes) keys.push_back({name, &index.by_class});
    }
    return keys;
  };
  std::unordered_map<std::string_view, std::size_t> uses;
  for (const Rule& rule : rules_) {
    for (const IndexKey& key : keys_of(rule)) ++uses[key.name];
  }
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    if (const std::vector<IndexKey> keys = keys_of(rules_[rule]); keys.empty()) {
      unindexed_.push_back(rule);
    } else {
      const IndexKey rarest =
          std::ranges::min(keys, {}, [&](const IndexKey& key) { return uses[key.name]; });
      rarest.table->emplace(rarest.name, rule);
    }
  }
}

void StyleSheet::RuleIndex::add_candidates(const Element& element,
                                           std::vector<std::size_t>& rules) const {
  const auto add = [&](const auto& table, std::string_view name) {
    for (auto [entry, end] = table.equal_range(name); entry != end; ++entry)
      rules.push_back(entry->second);
  };
  if (const auto id = element.find(Attribute::id)) add(by_id, *id);
  for (std::string_view classes = element[Attribute::classes]; !classes.empty();)
    add(by_class, take_word(classes));
}

void StyleSheet::find_matching_rules(const Element& element) {
  matching_ = unindexed_;
  by_subject_.add_candidates(element, matching_);
  for (const Element* above = element.parent; above != nullptr && !by_ancestor_.empty();
       above = above->parent)
    by_ancestor_.add_candidates(*above, matching_);
  std::ranges::sort(matching_, {}, [&](std::size_t rule) {
    return std::tuple{rules_[rule].selector.specificity, rules_[rule].block, rule};
  });
  matching_.erase(std::ranges::unique(matching_).begin(), matching_.end());
  std::erase_if(matching_, [&](std::size_t rule) {
    return !matcher_.matches(rules_[rule].selector, element);
  });
}

const std::vector<Declaration>& StyleSheet::cascade(const Element& element) {
  declared_.clear();
  element.for_each_attribute([&](Attribute attribute, std::string_view value) {
    if (is_property(attribute)) declared_.push_back({attribute, trim(value)});
  });

  if (!rules_.empty()) find_matching_rules(element);
  for (const std::size_t rule : matching_) {
    rules_[rule].used = true;
    const auto& block = blocks_[rules_[rule].block];
    declared_.insert(declared_.end(), block.begin(), block.end());
  }

  if (const auto style = element.find(Attribute::inline_style)) {
    inline_style_ = without_comments(*style);
    read_declarations(inline_style_, declared_);
  }
  if (std::ranges::any_of(declared_, &Declaration::important)) {
    std::ranges::stable_partition(declared_, std::not_fn(&Declaration::important));
  }
  return declared_;
}

}  // namespace linepick::svg
