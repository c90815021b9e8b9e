// An editable copy of one element: its start tag, whose bytes change only where it is edited, and
// its content.
//
// A draft can say at any moment how linepick's SVG reader would interpret it, with style sheets and
// inheritance applied. So callers need not predict the cascade. They look at the present result,
// and declare what differs from what they want.
#pragma once

#include <fmt/core.h>

#include <linepick/io/svg/patch/markup/source_markup.hpp>
#include <linepick/io/svg/writing/definitions.hpp>

namespace linepick::svg {

class ElementDraft {
 public:
  // Makes a draft of an element of the tree, in its present place.
  ElementDraft(SourceMarkup& markup, const Element& element);
  // Makes a draft of a new element. The scope must outlive it.
  ElementDraft(SourceMarkup& markup, TagName tag, const ParentScope& scope);

  SourceMarkup& markup() const { return *markup_; }
  const ParentScope& scope() const { return *scope_; }
  TagName tag() const { return element_.tag; }
  std::optional<std::string_view> find(Attribute attribute) const;
  std::string_view operator[](Attribute attribute) const { return find(attribute).value_or(""); }
  // Returns the property's value if an attribute, a rule or `style` declares it for this element.
  std::optional<std::string> declared(Attribute property);
  // Returns the value that is in force for the element. The property must be one of the
  // `inherited_properties`.
  std::string inherited_or_declared(Attribute property);

  // These say how the reader would interpret the draft as it stands. The element is valid until the
  // next change. `inside` gives what its children would inherit.
  const Element& element();
  ElementContext context();
  ShapeStyle shape_style() { return markup_->contexts().resolve_shape_style(element(), context()); }
  ParentScope inside() { return markup_->scope_inside(element(), *scope_); }

  // From now on `element` has the path data too, which it usually leaves out.
  void keep_geometry_packed() {
    if (!std::exchange(packs_geometry_, true)) packed_.reset();
  }

  void set(Attribute attribute, std::string_view value);
  // Adding zero turns -0 into 0.
  void set(Attribute attribute, double value) { set(attribute, fmt::format("{}", value + 0.0)); }
  void remove(Attribute attribute);
  void set_or_remove(Attribute attribute, const std::optional<std::string>& value) {
    value ? set(attribute, *value) : remove(attribute);
  }
  // Sets `href` if the element has that, and otherwise `xlink:href`.
  void set_address(std::string_view address);
  // A foreign attribute is one that has no `Attribute` value, because the reader ignores it. Its
  // name is given with the namespace's usual prefix, as in `inkscape:original-d`.
  std::optional<std::string_view> find_foreign(std::string_view name) const {
    return has_foreign(name) ? tag_.find(as_written(name)) : std::nullopt;
  }
  bool has_foreign(std::string_view name) const;
  void remove_foreign(std::string_view name) {
    if (has_foreign(name)) tag_.remove(as_written(name));
  }
  // Gives a property this value, as an attribute or in `style`. It uses an attribute if one sets
  // the property already, or if nothing sets it and the element has no `style`.
  void declare(Attribute property, std::string_view value);
  void declare_in_style(Attribute property, std::string_view value);
  // Restates the transform as a plain matrix, so that it no longer depends on the bounding box.
  void pin_transform() { state_transform(context().transform); }
  // Sets `transform` so that the whole mapping from its user space to the drawing is `wanted`.
  void set_transform(const Transform& wanted);

  // These two keep the element's style, even if other rules of the style sheet then match it.
  void rename(TagName tag);
  void remove_id();
  // Moves it to another parent, keeping its position in the picture and the style that it
  // inherited.
  void move_to(const ParentScope& scope);

  // Moves it to another parent. It keeps its own declarations, and inherits from the new parent.
  void put_in(const ParentScope& scope);
  // Cancels any rule of the style sheet that happens to match a group that the save has added.
  void cancel_matching_rules();

  // Removes its clip path and its mask.
  void drop_clip();
  // Removes the element's content, which for a shape is its titles and animations.
  void drop_children() { set_children({}); }
  void set_children(std::string markup) { new_content_ = std::move(markup); }
  std::string text() const;
  // Returns the start tag, the fragments as its indented content, and the end tag.
  Fragments wrap(const Fragments& fragments) const;
  std::string start_tag() const { return tag_.text() + '>'; }
  std::string end_tag() const { return fmt::format("</{}>", tag_.name()); }
  // Replaces the original element's start tag with the draft's, if they differ.
  void patch(PatchedText& patches) const;

 private:
  // Returns the declaration that wins, or null. It is valid until a style is next computed.
  const Declaration* declaration_of(Attribute property);
  std::optional<std::string_view> prefix_for(std::string_view usual_name) const;
  std::string as_written(std::string_view name) const;
  void store_value(Attribute attribute, std::string_view value);
  void clear_caches_for(Attribute changed);
  bool needs_geometry() const;
  void declare_only(const std::map<Attribute, std::string>& wanted);
  void state_transform(const Transform& wanted);
  void declare_prefix_of(std::string_view name);
  template <class Change>
  void keeping_declarations(Change change);

  SourceMarkup* markup_;
  const ParentScope* scope_;
  StartTag tag_;              // the start tag's text, as it will be written
  ByteRange original_tag_{};  // where it is in the file, without its closing `>` or `/>`
  std::string_view content_{};
  std::optional<std::string> new_content_;  // replaces that

  // The same attributes as the reader sees them, with their character references decoded.
  std::vector<std::pair<Attribute, std::string>> values_;
  Element element_;
  bool packs_geometry_ = false;
  // These are caches, which are filled on demand and cleared by a change.
  std::optional<std::string> packed_;  // the storage for `element_`'s attributes
  std::optional<ElementContext> context_;
};

}  // namespace linepick::svg
