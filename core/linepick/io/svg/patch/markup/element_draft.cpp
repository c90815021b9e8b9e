#include <linepick/io/svg/patch/markup/element_draft.hpp>

#include <set>

#include <fmt/core.h>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

using AttributeValue = std::pair<Attribute, std::string>;

// These attributes can be huge, and seldom affect the style, so `element()` usually leaves them
// out.
bool is_geometry_data(Attribute attribute) {
  return attribute == Attribute::d || attribute == Attribute::points ||
         attribute == Attribute::linepick_exact || attribute == Attribute::linepick_taper;
}

// Returns the `style` text with the declaration added. With `in_place`, it replaces the value of
// the last declaration of that name, if there is one.
std::string with_declaration(std::string_view style, std::string_view name, std::string_view value,
                             bool in_place) {
  std::optional<std::string_view> old;
  for (std::string_view rest = style; in_place && !rest.empty();) {
    std::string_view one = take_outside_brackets(rest, ';');
    if (same_ignoring_case(trim(take_until(one, ':')), name)) old = trim(one);
  }
  if (old)
    return fmt::format("{}{}{}", std::string_view(style.begin(), old->begin()), value,
                       std::string_view(old->end(), style.end()));
  const bool is_ended = trim(style).empty() || trim(style).ends_with(';');
  return fmt::format("{}{}{}:{}", style, is_ended ? "" : ";", name, value);
}

// Returns the value that cancels a rule, as if the property had not been declared.
std::string_view undeclared_value_of(Attribute property) {
  switch (property) {
    using enum Attribute;
    case display: return "inline";
    case opacity: return "1";
    case transform: return "matrix(1,0,0,1,0,0)";
    case transform_origin: return "0 0";
    case transform_box: return "view-box";
    case overflow: return "hidden";
    case clip_path:
    case mask:
    case filter:
    case vector_effect: return "none";
    default: return "inherit";
  }
}

// Products of transforms have noise in their last digit, and where there should be a zero.
double without_rounding_noise(double value, double scale) {
  return std::abs(value) < 1e-14 * scale ? 0 : *parse_number(fmt::format("{:.15g}", value));
}

}  // namespace

ElementDraft::ElementDraft(SourceMarkup& markup, const Element& element)
    : markup_(&markup),
      scope_(&markup.scope_inside(element.parent)),
      tag_(markup.text().substr(element.bytes.begin)),
      original_tag_{element.bytes.begin, element.bytes.begin + tag_.text().size()},
      element_{.first_child = element.first_child, .bytes = element.bytes, .tag = element.tag} {
  element.for_each_attribute(
      [&](Attribute attribute, std::string_view value) { values_.emplace_back(attribute, value); });
  if (tag_.closes_itself()) return;
  const std::size_t end_tag = markup.text().rfind('<', element.bytes.end - 1);
  const std::size_t after_start_tag = original_tag_.end + 1;  // past its `>`
  content_ = ByteRange{after_start_tag, end_tag}.of(markup.text());
}

ElementDraft::ElementDraft(SourceMarkup& markup, TagName tag, const ParentScope& scope)
    : markup_(&markup),
      scope_(&scope),
      tag_(fmt::format("<{}/>", with_prefix_of(markup.root_tag().name(), tag))),
      element_{.tag = tag} {}

std::optional<std::string_view> ElementDraft::find(Attribute attribute) const {
  const auto found = std::ranges::find(values_, attribute, &AttributeValue::first);
  return found != values_.end() ? std::optional<std::string_view>(found->second) : std::nullopt;
}

// Returns whether the style may depend on the geometry, as through a bounding box or `pathLength`.
bool ElementDraft::needs_geometry() const {
  return markup_->source().map.has_relative_styles || find(Attribute::path_length);
}

const Element& ElementDraft::element() {
  if (!packed_) {
    const auto is_packed = [all = packs_geometry_ || needs_geometry()](Attribute attribute) {
      return all || !is_geometry_data(attribute);
    };
    std::size_t size = 0;
    for (const auto& [attribute, value] : values_)
      size += is_packed(attribute) ? Element::packed_size(value) : 0;
    char* end = packed_.emplace(size, '\0').data();
    element_ = {.first_child = element_.first_child, .bytes = element_.bytes, .tag = element_.tag};
    for (const auto& [attribute, value] : values_) {
      if (is_packed(attribute)) end = element_.pack(attribute, value, end);
    }
  }
  element_.parent = scope_->parent;
  element_.packed = packed_->data();
  return element_;
}

ElementContext ElementDraft::context() {
  if (!context_) {
    ElementContext own = scope_->context;
    markup_->contexts().enter(element(), own);
    context_ = std::move(own);
  }
  return *context_;
}

// Most edits change only the geometry, and the context is costly, so it is kept if it cannot depend
// on that.
void ElementDraft::clear_caches_for(Attribute changed) {
  packed_.reset();
  const bool is_geometry = is_geometry_data(changed) || changed == Attribute::x1 ||
                           changed == Attribute::y1 || changed == Attribute::x2 ||
                           changed == Attribute::y2;
  if (!is_geometry || needs_geometry()) context_.reset();
}

const Declaration* ElementDraft::declaration_of(Attribute property) {
  return winning_declaration(property, markup_->contexts().styles().declared_for(element()));
}

std::optional<std::string> ElementDraft::declared(Attribute property) {
  const Declaration* const winner = declaration_of(property);
  return winner != nullptr ? std::optional<std::string>(winner->value) : std::nullopt;
}

std::string ElementDraft::inherited_or_declared(Attribute property) {
  const auto* const entry = std::ranges::find(inherited_properties, property,
                                              &std::pair<Attribute, std::string_view>::first);
  return inside().inherited[static_cast<std::size_t>(entry - inherited_properties.begin())];
}

std::optional<std::string_view> ElementDraft::prefix_for(std::string_view usual_name) const {
  const auto own = tag_.prefix_for(usual_name);
  return own ? own : markup_->root_tag().prefix_for(usual_name);
}

// Translates a name's usual prefix into the one that this file uses.
std::string ElementDraft::as_written(std::string_view name) const {
  const std::size_t colon = name.find(':');
  if (colon == std::string_view::npos) return std::string(name);
  const std::string_view usual_name = name.substr(0, colon);
  return fmt::format("{}{}", prefix_for(usual_name).value_or(usual_name), name.substr(colon));
}

// Resolving the prefix means searching the root's tag. A look for the local name usually avoids it.
bool ElementDraft::has_foreign(std::string_view name) const {
  return tag_.text().find(name.substr(name.find(':') + 1)) != std::string_view::npos &&
         tag_.find(as_written(name));
}

// A prefix that the root lacks is declared on this element, so that the root need not change.
void ElementDraft::declare_prefix_of(std::string_view name) {
  const std::size_t colon = name.find(':');
  const std::string_view usual_name = name.substr(0, colon);
  if (colon == std::string_view::npos || usual_name == "xml" || prefix_for(usual_name)) return;
  for (const std::string_view uri :
       {inkscape_namespace, sodipodi_namespace, xlink_namespace, linepick_namespace}) {
    if (usual_prefix(uri) == usual_name) tag_.set(fmt::format("xmlns:{}", usual_name), uri);
  }
}

void ElementDraft::set(Attribute attribute, std::string_view value) {
  if (find(attribute) == value) return;
  declare_prefix_of(name_of(attribute));
  tag_.set(as_written(name_of(attribute)), value,
           {.to_ascii = !markup_->tree().is_in_utf8(),
            .keeps_line_breaks = is_geometry_data(attribute)});
  store_value(attribute, value);
}

void ElementDraft::set_address(std::string_view address) {
  if (!tag_.find("href")) declare_prefix_of("xlink:href");
  tag_.set(tag_.find("href") ? "href" : as_written("xlink:href"), address,
           {.to_ascii = !markup_->tree().is_in_utf8()});
  store_value(Attribute::href, address);
}

void ElementDraft::store_value(Attribute attribute, std::string_view value) {
  AttributeValue changed{attribute, value};  // copied first, as it may point into what is cleared
  clear_caches_for(attribute);
  std::erase_if(values_, [&](const AttributeValue& one) { return one.first == attribute; });
  values_.push_back(std::move(changed));
}

void ElementDraft::remove(Attribute attribute) {
  if (std::erase_if(values_, [&](const AttributeValue& one) { return one.first == attribute; }) ==
      0)
    return;
  clear_caches_for(attribute);
  tag_.remove(as_written(name_of(attribute)));
  if (attribute == Attribute::id) tag_.remove("xml:id");
  if (attribute == Attribute::href) remove_foreign("xlink:href");
}

void ElementDraft::declare(Attribute property, std::string_view value) {
  const Declaration* const winner = declaration_of(property);
  // A declaration that comes from an attribute has no CSS name.
  const bool is_an_attribute =
      winner != nullptr ? winner->name.empty() : !find(Attribute::inline_style);
  const bool is_only_css = property == Attribute::inkscape_stroke ||
                           property == Attribute::marker || property == Attribute::font;
  const bool is_never_css = property == Attribute::xml_space;
  is_never_css || (is_an_attribute && !is_only_css) ? set(property, value)
                                                    : declare_in_style(property, value);
}

void ElementDraft::declare_in_style(Attribute property, std::string_view value) {
  const Declaration* const winner = declaration_of(property);
  const bool is_important = winner != nullptr && winner->important;
  set(Attribute::inline_style,
      with_declaration((*this)[Attribute::inline_style], name_of(property),
                       fmt::format("{}{}", value, is_important ? " !important" : ""),
                       winner != nullptr && winner->property == property));
}

void ElementDraft::set_transform(const Transform& wanted) {
  if (wanted != context().transform) state_transform(wanted);
}

// Works as `set_transform` does, even if the mapping is already right. A transform that comes from
// CSS can be overruled only in `style`. Any other is written as the shortest attribute.
void ElementDraft::state_transform(const Transform& wanted) {
  const Transform to_parent_space = FileCoordinateMapper(scope_->context.transform).from_drawing();
  Transform own = to_parent_space * wanted;
  for (Point* axis : {&own.x_axis, &own.y_axis})
    *axis = {without_rounding_noise(axis->x, length(*axis)),
             without_rounding_noise(axis->y, length(*axis))};
  const double offset_size = length(to_parent_space.origin);
  own.origin = {without_rounding_noise(own.origin.x, offset_size),
                without_rounding_noise(own.origin.y, offset_size)};

  if (declared(Attribute::transform_origin)) declare(Attribute::transform_origin, "0 0");
  if (declared(Attribute::transform_box)) declare(Attribute::transform_box, "view-box");
  remove(Attribute::transform);
  const std::string matrix = matrix_text(own);
  if (declared(Attribute::transform)) {
    declare_in_style(Attribute::transform, matrix);
  } else if (own != Transform::translation(own.origin)) {
    set(Attribute::transform, matrix);
  } else if (own != Transform{}) {
    set(Attribute::transform, fmt::format("translate({},{})", own.origin.x, own.origin.y));
  }
}

// Declares what it takes for exactly these properties to apply, whichever rules match. CSS
// variables (`--name`) are left alone: they draw nothing, and all share one `Attribute` value.
void ElementDraft::declare_only(const std::map<Attribute, std::string>& wanted) {
  std::set<Attribute> unwanted;
  for (const Declaration& one : markup_->contexts().styles().declared_for(element())) {
    if (one.property != Attribute::variable && !wanted.contains(one.property))
      unwanted.insert(one.property);
  }
  for (const Attribute property : unwanted) {
    if (declared(property) != undeclared_value_of(property))
      declare(property, undeclared_value_of(property));
  }
  for (const auto& [property, value] : wanted) {
    if (declared(property) != value) declare(property, value);
  }
}

void ElementDraft::cancel_matching_rules() {
  if (markup_->tree().style_sheet().empty()) return;
  std::map<Attribute, std::string> own;
  for (const auto& [attribute, value] : values_) {
    if (is_property(attribute)) own[attribute] = value;
  }
  declare_only(own);
}

// Makes a change that may alter which rules match, and then restores the declared values.
template <class Change>
void ElementDraft::keeping_declarations(Change change) {
  if (markup_->tree().style_sheet().empty()) return change();
  std::map<Attribute, std::string> before;
  for (const Declaration& one : markup_->contexts().styles().declared_for(element())) {
    if (one.property != Attribute::variable) before[one.property] = one.value;
  }
  change();
  declare_only(before);
}

void ElementDraft::rename(TagName tag) {
  if (tag == element_.tag) return;
  keeping_declarations([&] {
    tag_.rename(with_prefix_of(tag_.name(), tag));
    element_.tag = tag;
    context_.reset();
  });
}

void ElementDraft::remove_id() {
  if (find(Attribute::id)) keeping_declarations([&] { remove(Attribute::id); });
}

void ElementDraft::drop_clip() {
  for (const Attribute property : {Attribute::clip_path, Attribute::mask}) {
    remove(property);
    if (declared(property).value_or("none") != "none") declare(property, "none");
  }
}

void ElementDraft::put_in(const ParentScope& scope) {
  keeping_declarations([&] {
    scope_ = &scope;
    context_.reset();
  });
}

void ElementDraft::move_to(const ParentScope& scope) {
  if (scope_ == &scope) return;
  const ParentScope& old = *scope_;
  const ElementContext before = context();
  put_in(scope);
  for (std::size_t i = 0; i < inherited_properties.size(); ++i) {
    const Attribute property = inherited_properties[i].first;
    if (old.inherited[i] != scope.inherited[i] &&
        declared(property).value_or("inherit") == "inherit")
      declare(property, old.inherited[i]);
  }
  if (context().style.font_size != before.style.font_size)
    declare(Attribute::font_size, fmt::format("{}px", before.style.font_size));
  for (const auto& [property, initial] : font_properties) {
    const bool may_hold_text = !is_shape(tag()) && tag() != TagName::image;
    if (may_hold_text && context().style.font[property] != before.style.font[property])
      declare(property, before.style.font[property]);
  }
  set_transform(before.transform);
}

std::string ElementDraft::text() const {
  const std::string_view content = new_content_ ? std::string_view(*new_content_) : content_;
  if (content.empty()) return tag_.text() + "/>";
  return start_tag().append(content) + end_tag();
}

Fragments ElementDraft::wrap(const Fragments& fragments) const {
  Fragments all{start_tag()};
  for (const std::string& fragment : fragments) all.push_back("  " + fragment);
  all.push_back(end_tag());
  return all;
}

void ElementDraft::patch(PatchedText& patches) const {
  if (tag_.text() != original_tag_.of(markup_->text())) patches.replace(original_tag_, tag_.text());
}

}  // namespace linepick::svg
