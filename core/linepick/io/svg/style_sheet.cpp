#include <linepick/io/svg/style_sheet.hpp>

#include <map>
#include <ranges>
#include <utility>

#include <linepick/io/text.hpp>

namespace linepick::svg {
namespace {

using detail::trim;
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

std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const auto size = std::ranges::find_if(text, detail::is_space) - text.begin();
  const std::string_view word = text.substr(0, static_cast<std::size_t>(size));
  text.remove_prefix(word.size());
  return word;
}

std::string_view take_name(std::string_view& text) {
  const auto* const end = std::ranges::find_if_not(text, [](char c) {
    return detail::is_letter(c) || detail::is_digit(c) || c == '-' || c == '_' || (c & 0x80) != 0;
  });
  const std::string_view name(text.begin(), end);
  text.remove_prefix(name.size());
  return name;
}

bool has_class(const Element& element, std::string_view wanted) {
  for (std::string_view classes = element[Attribute::classes]; !classes.empty();) {
    if (take_word(classes) == wanted) return true;
  }
  return false;
}

// Between rules, CSS passes over the marks that once hid it from browsers which did not know it.
std::string_view at_next_rule(std::string_view css) {
  for (css = trim(css); css.starts_with("<!--") || css.starts_with("-->");)
    css = trim(css.substr(css.front() == '<' ? 4 : 3));
  return css;
}

}  // namespace

std::string_view take_outside_brackets(std::string_view& text, char separator) {
  int depth = 0;
  char quote = 0;
  std::size_t size = 0;
  for (; size < text.size(); ++size) {
    const char c = text[size];
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == separator && depth == 0) {
      break;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '(' || c == '{' || c == '[') {
      ++depth;
    } else if ((c == ')' || c == '}' || c == ']') && depth > 0) {
      --depth;
    }
  }
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(std::min(size + 1, text.size()));
  return taken;
}

StyleSheet::StyleSheet(std::string_view css, LossReport& losses)
    : losses_(losses), css_(without_comments(css)) {
  losses_.add(Loss::metadata, css_ == css ? 0 : 1);
  read_rules(css_);
  file_rules();
}

void StyleSheet::read_declarations(std::string_view block, std::vector<Declaration>& declarations) {
  while (!block.empty()) {
    std::string_view value = take_outside_brackets(block, ';');
    const std::string_view name = trim(detail::take_until(value, ':'));
    const auto property =
        name.starts_with("--") ? Attribute::variable : attribute_named(detail::to_lower(name));
    if (!property || !is_property(*property)) {
      losses_.add(Loss::attributes, name.empty() ? 0 : 1);
      continue;
    }
    if (property == Attribute::fill_rule) losses_.add(Loss::attributes);
    const std::string_view plain = trim(detail::take_until(value, '!'));
    declarations.push_back(
        {*property, plain, detail::same_ignoring_case(trim(value), "important"), name});
  }
}

std::size_t StyleSheet::unused_rules() const {
  return static_cast<std::size_t>(std::ranges::count(rules_, false, &Rule::used));
}

void StyleSheet::read_rules(std::string_view css) {
  // A file that was pasted together has the same rule many times, and only the last one counts.
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> by_text;
  for (css = at_next_rule(css); !css.empty(); css = at_next_rule(css)) {
    if (css.starts_with("@import") || css.starts_with("@charset") ||
        css.starts_with("@namespace")) {
      if (take_outside_brackets(css, ';').starts_with("@import")) losses_.add(Loss::references);
      continue;
    }
    std::string_view selectors = trim(take_outside_brackets(css, '{'));
    const std::string_view body = take_outside_brackets(css, '}');
    if (selectors.starts_with('@')) {
      losses_.add(selectors.starts_with("@font-face") ? Loss::definitions : Loss::unread_styles);
      continue;
    }

    read_declarations(body, blocks_.emplace_back());
    while (!blocks_.back().empty() && !selectors.empty()) {
      const std::string_view selector = take_outside_brackets(selectors, ',');
      auto rule = parse_selector(selector);
      if (!rule) {
        losses_.add(Loss::unread_styles);
        continue;
      }
      const auto [known, is_new] = by_text.try_emplace({selector, body}, rules_.size());
      if (is_new) rules_.push_back(std::move(*rule));
      rules_[known->second].block = blocks_.size() - 1;
    }
  }
}

std::optional<StyleSheet::Rule> StyleSheet::parse_selector(std::string_view text) {
  Rule rule;
  for (bool child = false; !text.empty(); child = true) {
    std::string_view descendants = trim(detail::take_until(text, '>'));
    while (!descendants.empty()) {
      auto compound = parse_compound(take_word(descendants));
      if (!compound) return std::nullopt;
      compound->child_of_previous = std::exchange(child, false);
      rule.specificity[0] += compound->id.empty() ? 0 : 1;
      rule.specificity[1] += static_cast<int>(compound->classes.size()) + (compound->root ? 1 : 0);
      rule.specificity[2] += compound->tag ? 1 : 0;
      rule.selector.push_back(std::move(*compound));
    }
  }
  if (rule.selector.empty()) return std::nullopt;
  return rule;
}

std::optional<StyleSheet::Compound> StyleSheet::parse_compound(std::string_view text) {
  Compound compound;
  if (text.starts_with('*')) {
    text.remove_prefix(1);
  } else if (const std::string_view name = take_name(text); !name.empty()) {
    compound.tag = tag_named(name);
  }
  while (!text.empty()) {
    const char sign = text.front();
    text.remove_prefix(1);
    const std::string_view name = take_name(text);
    if (name.empty()) return std::nullopt;
    if (sign == '.') {
      compound.classes.push_back(name);
    } else if (sign == '#') {
      compound.id = name;
    } else if (sign == ':' && name == "root") {
      compound.root = true;
    } else {
      return std::nullopt;
    }
  }
  return compound;
}

// Under whichever of its names the fewest rules have.
void StyleSheet::file_rules() {
  struct Key {
    std::string_view name;
    std::unordered_multimap<std::string_view, std::size_t>* file;
  };
  const auto keys_of = [this](const Rule& rule) {
    std::vector<Key> keys;
    for (const Compound& compound : std::views::reverse(rule.selector)) {
      Files& files = &compound == &rule.selector.back() ? by_subject_ : by_ancestor_;
      if (!compound.id.empty()) keys.push_back({compound.id, &files.by_id});
      for (const std::string_view name : compound.classes) keys.push_back({name, &files.by_class});
    }
    return keys;
  };
  std::unordered_map<std::string_view, std::size_t> uses;
  for (const Rule& rule : rules_) {
    for (const Key& key : keys_of(rule)) ++uses[key.name];
  }
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    if (const std::vector<Key> keys = keys_of(rules_[rule]); keys.empty()) {
      unfiled_.push_back(rule);
    } else {
      const Key rarest = std::ranges::min(keys, {}, [&](const Key& key) { return uses[key.name]; });
      rarest.file->emplace(rarest.name, rule);
    }
  }
}

void StyleSheet::Files::add_those_of(const Element& element,
                                     std::vector<std::size_t>& rules) const {
  const auto add = [&](const auto& file, std::string_view name) {
    for (auto [entry, end] = file.equal_range(name); entry != end; ++entry)
      rules.push_back(entry->second);
  };
  if (const auto id = element.find(Attribute::id)) add(by_id, *id);
  for (std::string_view classes = element[Attribute::classes]; !classes.empty();)
    add(by_class, take_word(classes));
}

// Once the ancestors run out, starting from higher up cannot help: saying so keeps this linear.
StyleSheet::Match StyleSheet::match(const Rule& rule, std::size_t compound,
                                    const Element& element) {
  const Compound& wanted = rule.selector[compound];
  const bool fits =
      wanted.tag.value_or(element.tag) == element.tag &&
      (!wanted.root || element.parent == nullptr) &&
      (wanted.id.empty() || wanted.id == element[Attribute::id]) &&
      std::ranges::all_of(wanted.classes, [&](auto name) { return has_class(element, name); });
  if (!fits) return Match::no;
  if (compound == 0) return Match::yes;

  for (const Element* above = element.parent; above != nullptr; above = above->parent) {
    const Match result = match(rule, compound - 1, *above);
    if (result != Match::no || wanted.child_of_previous) return result;
  }
  return Match::nor_any_ancestor;
}

void StyleSheet::find_matching_rules(const Element& element) {
  matching_ = unfiled_;
  by_subject_.add_those_of(element, matching_);
  for (const Element* above = element.parent; above != nullptr && !by_ancestor_.empty();
       above = above->parent)
    by_ancestor_.add_those_of(*above, matching_);
  std::ranges::sort(matching_, {}, [&](std::size_t rule) {
    return std::tuple{rules_[rule].specificity, rules_[rule].block, rule};
  });
  matching_.erase(std::ranges::unique(matching_).begin(), matching_.end());
  std::erase_if(matching_, [&](std::size_t rule) {
    return match(rules_[rule], rules_[rule].selector.size() - 1, element) != Match::yes;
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
