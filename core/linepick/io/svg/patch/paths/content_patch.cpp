#include <linepick/io/svg/patch/paths/content_patch.hpp>

#include <linepick/io/svg/patch/markup/element_copies.hpp>
#include <linepick/io/svg/patch/paths/paint_patch.hpp>
#include <linepick/io/svg/patch/paths/rewording.hpp>
#include <linepick/io/svg/patch/rewrites/unlinking.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/svg/writing/content_element.hpp>
#include <linepick/io/text/css_color.hpp>

namespace linepick::svg {
namespace {

// Returns the style that all of the letters that show have, or null if they differ.
const TextStyle* only_style_of(const Text& text) {
  const TextStyle* only = nullptr;
  for (const TextSpan& span : text.spans) {
    if (is_blank(span.letters)) continue;
    if (only != nullptr && *only != span.style) return nullptr;
    only = &span.style;
  }
  return only;
}

bool has_the_same_styles(const Text& one, const Text& other) {
  return std::ranges::equal(one.spans, other.spans, {}, &TextSpan::style, &TextSpan::style);
}

bool is_same_placing(const Transform& one, const Transform& other) {
  return distance(one.x_axis, other.x_axis) + distance(one.y_axis, other.y_axis) <=
         1e-13 * length(one.x_axis);
}

class ContentPatcher {
 public:
  ContentPatcher(ElementDraft draft, const ContentJob& job, Definitions& definitions)
      : draft_(std::move(draft)),
        markup_(draft_.markup()),
        job_(job),
        content_(*job.shape.content),
        definitions_(definitions),
        children_(markup_.text()) {}

  std::string write() && {
    const bool is_patched =
        job_.element != nullptr && (content_.text ? try_to_patch_text() : try_to_patch_other());
    if (is_patched) {
      patch_descendants();
    } else {
      write_afresh();
    }
    const bool keeps_its_clip = is_patched && job_.stays && job_.shape.clip == job_.as_read->clip;
    if (!keeps_its_clip) set_clip(draft_, job_.shape.clip.get(), definitions_);
    return draft_.text();
  }

 private:
  bool has_another_fill() const {
    const Fill& fill = *job_.shape.fill;
    return fill.color != job_.as_read->fill->color ||
           !fill.gradient != !job_.as_read->fill->gradient;
  }

  // `anchor` is where the content's origin is in the element's user space.
  void place(Point anchor, bool may_set_position) {
    const ElementContext context = draft_.context();
    const Transform wanted = content_.to_drawing * Transform::translation(-anchor);
    const Point by = to_user_space_of(draft_)(content_.to_drawing.origin) - anchor;
    const ComputedStyle& style = context.style;
    // Paint servers, clips and the like lie in the user space, so only a transform moves them too.
    const bool uses_user_space = style.clipped || style.masked || style.filtered ||
                                 style.fill.server != nullptr || style.stroke.server != nullptr;
    if (!is_same_placing(wanted, context.transform)) return draft_.set_transform(wanted);
    if (length(by) <= 1e-13 * length(anchor)) return;
    if (!may_set_position || uses_user_space) return draft_.set_transform(wanted);
    const Point moved = without_float_noise(anchor + by);
    if (moved.x != anchor.x) draft_.set(Attribute::x, moved.x);
    if (moved.y != anchor.y) draft_.set(Attribute::y, moved.y);
  }

  bool try_to_patch_other() {
    if (!are_alike(content_, *job_.as_read->content) || has_another_fill()) return false;
    if (content_.annotation && !draft_.scope().context.has_no_lines &&
        !draft_.find(Attribute::linepick_annotation))
      draft_.set(Attribute::linepick_annotation, "yes");
    LengthReader lengths(draft_.element(), markup_.contexts().length_basis_of(draft_.context()));
    place(content_.picture ? lengths.point(Attribute::x, Attribute::y) : Point{},
          /*may_set_position=*/content_.picture != nullptr);
    return true;
  }

  bool try_to_patch_text() {
    const Element& element = *job_.element;
    const std::optional<ReadText> old = read_text(element, markup_.scope_inside(&element).context,
                                                  markup_.tree(), markup_.contexts());
    if (!old) return false;
    const Text& wanted = content_.text->text;
    const Text& was = job_.as_read->content->text->text;
    // If the file's page has changed, lengths in per cent no longer read as they did.
    if (!is_same_text(old->text, was) || !try_to_restyle(was, wanted) ||
        !try_to_reword(markup_, *old, wanted, children_))
      return false;
    for (const auto& [property, value] : declarations_) draft_.declare(property, value);
    const auto is_one_length = [&](Attribute attribute) {
      return !element.find(attribute) || parse_length(element[attribute]);
    };
    place(old->anchor, element.first_child == nullptr && is_one_length(Attribute::x) &&
                           is_one_length(Attribute::y));
    return true;
  }

  // Such a length would change with the font's size.
  bool has_lengths_in_ems() const {
    using enum Attribute;
    return std::ranges::any_of(markup_.subtree(*job_.element), [](const Element& inner) {
      return std::ranges::any_of(std::array{x, y, dx, dy, text_length}, [&](Attribute length) {
        return inner[length].find("em") != std::string::npos ||
               inner[length].find("ex") != std::string::npos;
      });
    });
  }

  // Lists the declarations that turn one text's styles into the other's, if the same will do for
  // all of its spans.
  bool try_to_restyle(const Text& was, const Text& wanted) {
    if (has_the_same_styles(was, wanted) && !has_another_fill()) return true;
    const TextStyle* const old = only_style_of(was);
    const TextStyle* const now = only_style_of(wanted);
    if (old == nullptr || now == nullptr || job_.shape.fill->gradient || now->size_is_cap_height ||
        now->width_factor != 1 || now->slant_degrees != 0 || now->rise != old->rise ||
        now->path != old->path || (now->size != old->size && has_lengths_in_ems()))
      return false;
    TextStyle present = *old;
    // An alpha of 0 makes the colour be stated whatever it is.
    present.color = job_.as_read->fill->gradient ? Color{.alpha = 0} : job_.as_read->fill->color;
    declarations_ = font_differences(*now, *old);
    std::ranges::move(
        text_paint_differences(*now, present, job_.shape.fill->color, draft_.context().opacity),
        std::back_inserter(declarations_));
    return true;
  }

  // A span that states one of the changed properties for itself gets the new value too. A copy's
  // spans lose their ids, and a text path may need a path of its own.
  void patch_descendants() {
    if (StartTag(job_.element->bytes.of(markup_.text())).closes_itself()) return;
    for (const Element& inner : markup_.subtree(*job_.element).next()) {
      if (markup_.is_from_an_entity(inner)) continue;
      ElementDraft span(markup_, inner);
      if (!job_.keeps_id) span.remove_id();
      for (const auto& [property, value] : declarations_) {
        if (span.declared(property) || span.declared(Attribute::font))
          span.declare(property, value);
      }
      const Element* const path = markup_.tree().target_of(inner[Attribute::href]);
      if (inner.tag == TagName::text_path && path != nullptr &&
          !keeps_its_outline(markup_, job_.plan, *path))
        span.set_address('#' + define_copy(markup_, *path, {}));
      span.patch(children_);
    }
    const ByteRange all = job_.element->bytes;
    const std::string whole = children_.text_of(all);
    const std::size_t first = StartTag(all.of(markup_.text())).text().size() + 1;
    draft_.set_children(whole.substr(first, whole.rfind('<') - first));
  }

  void write_afresh() {
    using enum Attribute;
    for (const Attribute geometry :
         {x,  y,  dx, dy, rotate, text_length, length_adjust, d,      points, x1, y1, x2,
          y2, cx, cy, r,  rx,     ry,          width,         height, href})
      draft_.remove(geometry);
    draft_.rename(content_.text ? TagName::text : (content_.picture ? TagName::image : TagName::g));
    if (job_.element == nullptr) draft_.cancel_matching_rules();
    draft_.set_transform(draft_.scope().context.transform);

    const ElementContext context = draft_.context();
    const std::string prefix(
        markup_.root_tag().name().substr(0, markup_.root_tag().name().find(':') + 1));
    ContentScope scope{.to_user_space = to_user_space_of(draft_),
                       .inherited = text_style_in(context, markup_.contexts()),
                       .is_right_to_left = context.style.font.is_right_to_left(),
                       .opacity = context.opacity,
                       .hairline = job_.hairline,
                       .prefix = prefix,
                       .to_ascii = !markup_.tree().is_in_utf8()};
    // The fill's own opacity is what matters, and not that of the paint that is being replaced.
    scope.inherited.color->alpha = to_byte(context.style.fill_opacity * context.opacity);
    ContentElement planned = plan_content(job_.shape, scope, definitions_);
    for (const auto& [attribute, value] : planned.attributes) {
      if (attribute == href) {
        draft_.set_address(value);
      } else {
        is_property(attribute) ? draft_.declare(attribute, value) : draft_.set(attribute, value);
      }
    }
    if (content_.annotation && context.style.dashes) draft_.declare(stroke_dasharray, "none");
    if (content_.annotation && context.style.has_markers()) draft_.declare(marker, "none");
    draft_.set_children(std::move(planned.children));
  }

  ElementDraft draft_;
  SourceMarkup& markup_;
  const ContentJob& job_;
  const Content& content_;
  Definitions& definitions_;
  PropertyValues declarations_;  // those that change the text's style
  PatchedText children_;         // the changes to what the element holds
};

}  // namespace

std::string write_content(ElementDraft draft, const ContentJob& job, Definitions& definitions) {
  return ContentPatcher(std::move(draft), job, definitions).write();
}

}  // namespace linepick::svg
