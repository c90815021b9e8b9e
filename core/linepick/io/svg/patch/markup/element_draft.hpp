// An element that is being changed or made. At any moment it can say how a reader would take it,
// style sheets and all, so a change is made by looking and then declaring what differs.
#pragma once

#include <fmt/core.h>

#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

std::string matrix_text(const Transform& transform);

class ElementDraft {
 public:
  // Of one in the tree, where it is.
  ElementDraft(SourceMarkup& markup, const Element& element);
  // The site must outlast it.
  ElementDraft(SourceMarkup& markup, TagName tag, const ParentScope& scope);

  SourceMarkup& markup() const { return *markup_; }
  TagName tag() const { return element_.tag; }
  std::optional<std::string_view> find(Attribute attribute) const;
  std::string_view operator[](Attribute attribute) const { return find(attribute).value_or(""); }
  // The value of a property that is declared for the element itself.
  std::optional<std::string> declared(Attribute property);
  // For one of the `inherited_properties`.
  std::string inherited_or_declared(Attribute property);

  // These are good until the next change.
  const Element& element();
  ElementContext context();
  ShapeStyle shape_style() { return markup_->contexts().resolve_shape_style(element(), context()); }
  ParentScope inside() { return markup_->scope_inside(element(), *scope_); }

  void set(Attribute attribute, std::string_view value);
  void set(Attribute attribute, double value) { set(attribute, fmt::format("{}", value + 0.0)); }
  void remove(Attribute attribute);
  void set_or_remove(Attribute attribute, const std::optional<std::string>& value) {
    value ? set(attribute, *value) : remove(attribute);
  }
  // Its `href`, under the name that it has.
  void set_address(std::string_view address) {
    tag_.set(tag_.find("href") ? "href" : as_written("xlink:href"), address);
  }
  // For an attribute that reading passes over. It goes by its usual prefix.
  std::optional<std::string_view> find_foreign(std::string_view name) const {
    return has_foreign(name) ? tag_.find(as_written(name)) : std::nullopt;
  }
  bool has_foreign(std::string_view name) const;
  void remove_foreign(std::string_view name) {
    if (has_foreign(name)) tag_.remove(as_written(name));
  }
  // Where the element has it already, and else wherever will win.
  void declare(Attribute property, std::string_view value);
  void declare_in_style(Attribute property, std::string_view value);
  // States its transform so that it no longer depends on the element's own box.
  void pin_transform() { state_transform(context().transform); }
  // From its user space into the drawing.
  void set_transform(const Transform& wanted);

  // Each of these keeps its look, whichever rules then stop applying to it.
  void rename(TagName tag);
  void remove_id();
  // It also keeps its place in the picture, and what it inherited.
  void move_to(const ParentScope& scope);

  // It keeps only what is declared for it, and inherits from its new place.
  void put_in(const ParentScope& scope);
  // Cancels any rule of the style sheet that happens to match a group that the save has added.
  void cancel_matching_rules();

  // Its clip and its mask.
  void drop_clip();
  // Its titles and animations.
  void drop_children() { content_ = {}; }
  std::string text() const;
  // With the rows for its content.
  Fragments wrap(const Fragments& fragments) const;
  std::string start_tag() const { return tag_.text() + '>'; }
  std::string end_tag() const { return fmt::format("</{}>", tag_.name()); }
  // Puts its start tag in the place of the one that it was made from, if that differs.
  void patch(PatchedText& patches) const;

 private:
  // Null if there is none. It is good until the next question about a style.
  const Declaration* declaration_of(Attribute property);
  std::optional<std::string_view> prefix_for(std::string_view usual_name) const;
  std::string as_written(std::string_view name) const;
  void note_change(Attribute attribute);
  bool needs_geometry() const;
  void declare_only(const std::map<Attribute, std::string>& wanted);
  void state_transform(const Transform& wanted);
  void declare_prefix_of(std::string_view name);
  template <class Change>
  void keeping_declarations(Change change);

  SourceMarkup* markup_;
  const ParentScope* scope_;
  StartTag tag_;
  ByteRange original_tag_{};
  std::string_view content_{};

  std::vector<std::pair<Attribute, std::string>> values_;
  Element element_;
  // These follow from the rest, and are made when they are asked for.
  std::optional<std::string> packed_;
  std::optional<ElementContext> context_;
};

}  // namespace linepick::svg
